//! Notices what has changed, and makes jobs for the storage of it.

use std::{
    collections::{BTreeMap, HashMap},
    mem::take,
};

use serde::Serialize;
use serde_json::{Map, Value};
use stackstone_memory::Memory;

use super::{
    backup::Backup,
    format_2,
    game_file::Listed,
    job::{Answer, StoreJob, StoreReport, Task},
    names::GameFolder,
    shelf::Trouble,
    start::{PUZZLES, Place, SETTINGS, Stored, WINDOW, Window},
    writing::Writing,
};
use crate::{
    action::Screen,
    model::{Change, Contest, Model},
};

/// A game of up to this many bytes is stored at each change.
const SMALL_GAME: usize = 256 << 10;
/// A larger one waits a millisecond for each so many of its bytes, so that typing stays quick.
const BYTES_A_MS: usize = 4 << 10;
/// How many games' headings one job reads, so that a long list never holds up the window.
const SUMMARIES_A_JOB: usize = 250;

#[derive(Default)]
pub struct Keeper {
    pub window_size: Option<(u32, u32)>,
    jobs: Vec<Task>,
    /// How many jobs the host has.
    unanswered: usize,
    troubles: Vec<Trouble>,
    /// What this window last put in each small file, or found there.
    held: HashMap<&'static str, Map<String, Value>>,
    /// Jobs that failed, and are tried again with the next change.
    failed: Vec<Task>,
    /// Whether a run of failures has been reported.
    failing: bool,
    /// Whether a failure of the memory of positions has been, which is not reported again.
    has_memory_failed: bool,
    /// The writer of a large game, and when that may next be stored.
    rest: Option<(u64, u64)>,
    /// The games whose headings have yet to be read.
    unlisted: Option<(GameFolder, Vec<String>)>,
    /// Whether the list is being read again for a search, which looks into comments too.
    lists_comments: bool,
}

fn fields(data: &impl Serialize) -> Map<String, Value> {
    let Ok(Value::Object(fields)) = serde_json::to_value(data) else { unreachable!("a struct") };
    fields
}

impl Keeper {
    pub fn new(stored: &mut Stored) -> Self {
        let held = HashMap::from([
            (SETTINGS, fields(&stored.settings)),
            (PUZZLES, fields(&stored.progress)),
            (WINDOW, fields(&stored.window)),
        ]);
        // Only now, so that the first job stores the move, with both its halves in one file.
        let store = stored.window.place.as_ref().map_or("", |place| &place.game);
        format_2::move_scores(&mut stored.settings, store);
        Self {
            window_size: stored.window.size,
            held,
            troubles: take(&mut stored.troubles),
            ..Self::default()
        }
    }

    pub fn take_jobs(&mut self) -> impl Iterator<Item = StoreJob> + use<> {
        self.unanswered += self.jobs.len();
        take(&mut self.jobs).into_iter().map(Box::new).map(StoreJob)
    }

    pub fn has_news(&self) -> bool {
        !self.jobs.is_empty() || !self.troubles.is_empty()
    }

    /// Whether the host has answered every job.
    pub fn is_idle(&self) -> bool {
        self.jobs.is_empty() && self.unanswered == 0
    }

    /// Whether what failed before is being tried again.
    pub fn is_retrying(&self) -> bool {
        self.failing && !self.is_idle()
    }

    /// Whether anything that the user made has failed to be stored. A window's place is not that.
    pub fn has_failed(&self) -> bool {
        self.failed.iter().any(|task| match task {
            Task::Write(writing) => !writing.filing.blank,
            Task::Amend { name, .. } => *name != WINDOW,
            _ => false,
        })
    }

    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        take(&mut self.troubles)
    }

    /// When a change that is being held back is due.
    pub fn due_ms(&self, contest: &Contest) -> Option<u64> {
        let (writer, due_ms) = self.rest?;
        let waits =
            writer == contest.filing.stamp.writer && contest.document.unsaved > Change::None;
        waits.then_some(due_ms)
    }

    /// Has a large game stored with the next [`keep`](Self::keep), and tries again what failed.
    pub fn hurry(&mut self) {
        self.rest = None;
        self.jobs.append(&mut self.failed);
    }

    /// Stores whatever has changed.
    pub fn keep(&mut self, model: &mut Model, tab: Screen, now_ms: u64) {
        // Nothing is left to try again, so the next failure is news.
        self.failing &= self.failed.len() + self.jobs.len() + self.unanswered > 0;
        let (before, date) = (self.jobs.len(), &model.date);
        for mut contest in take(&mut model.closed) {
            if contest.filing.blank && contest.document.unsaved < Change::Major {
                self.forget_failure(contest.filing.stamp.writer);
                self.jobs.push(Task::Discard(contest.filing.name));
            } else {
                // Its clock has run on since it was stored.
                let is_timed = contest.running_ms().is_some();
                contest.document.mark(if is_timed { Change::Minor } else { Change::None });
                self.write(&mut contest, date, now_ms);
            }
        }
        if self.due_ms(&model.contest).is_none_or(|due_ms| due_ms <= now_ms) {
            self.write(&mut model.contest, date, now_ms);
        }
        model.aside.iter_mut().for_each(|contest| self.write(contest, date, now_ms));
        let place = Some(Place::of(model.aside.as_ref().unwrap_or(&model.contest)));
        self.amend(SETTINGS, fields(&model.settings));
        self.amend(PUZZLES, fields(&model.progress));
        self.amend(WINDOW, fields(&Window { size: self.window_size, tab, place }));
        if self.jobs.len() > before {
            self.jobs.splice(before..before, take(&mut self.failed));
        }
    }

    fn write(&mut self, contest: &mut Contest, date: &str, now_ms: u64) {
        let (change, writer) = (contest.document.unsaved, contest.filing.stamp.writer);
        if change == Change::None {
            return;
        }
        contest.document.mark(self.forget_failure(writer));
        // Only what is entered makes a new version. Else a review in one window would clash with
        // the next move in another.
        if change == Change::Major {
            contest.filing.stamp.count += 1;
            contest.filing.blank = false;
            date.clone_into(&mut contest.filing.changed);
        }
        let writing = Writing::of(contest);
        if writing.bytes.len() > SMALL_GAME {
            self.rest = Some((writer, now_ms + (writing.bytes.len() / BYTES_A_MS) as u64));
        }
        self.jobs.push(Task::Write(writing));
        contest.document.unsaved = Change::None;
    }

    /// Drops a game's failed writing, and says how much it held.
    fn forget_failure(&mut self, writer: u64) -> Change {
        let mut change = Change::None;
        self.failed.retain(|task| match task {
            Task::Write(writing) if writing.filing.stamp.writer == writer => {
                change = change.max(writing.change);
                false
            }
            _ => true,
        });
        change
    }

    fn amend(&mut self, name: &'static str, all: Map<String, Value>) {
        let held = self.held.insert(name, all.clone()).unwrap_or_default();
        let mut changed: Vec<_> =
            all.keys().filter(|&key| held.get(key) != all.get(key)).cloned().collect();
        if changed.is_empty() {
            return;
        }
        self.failed.retain_mut(|task| match task {
            Task::Amend { name: it, changed: earlier, .. } if *it == name => {
                changed.append(earlier);
                false
            }
            _ => true,
        });
        changed.sort();
        changed.dedup();
        self.jobs.push(Task::Amend { name, all, changed });
    }

    /// Has what the memory of positions wants fetched, and stores what is due or, in a hurry, all.
    pub fn tend(&mut self, memory: &mut Memory, now_ms: u64, hurry: bool) {
        self.jobs.extend(memory.errand(now_ms, hurry).map(Task::Memory));
    }

    /// Starts to read a folder's games, which come as [`Answer::Summaries`].
    pub fn list(&mut self, folder: GameFolder, with_comments: bool) {
        (self.unlisted, self.lists_comments) = (None, with_comments);
        self.jobs.push(Task::Names(folder));
    }

    pub fn is_listing(&self) -> bool {
        self.unlisted.as_ref().is_some_and(|(_, names)| !names.is_empty())
    }

    pub fn list_more(&mut self) {
        let Some((folder, names)) = &mut self.unlisted else { return };
        let names = names.split_off(names.len().saturating_sub(SUMMARIES_A_JOB));
        let (folder, with_comments) = (*folder, self.lists_comments);
        self.jobs.push(Task::Summaries { folder, names, with_comments });
    }

    /// Reads a game, which comes as [`Answer::Opened`].
    pub fn open(&mut self, folder: GameFolder, name: String) {
        let unstored =
            self.unstored().remove(&*name).filter(|_| folder == GameFolder::Kept).cloned();
        self.jobs.push(unstored.map_or(Task::Open(folder, name), Task::Reopen));
    }

    /// Reads what other windows have scored, which comes as [`Answer::Scores`].
    pub fn read_scores(&mut self) {
        self.jobs.push(Task::Scores);
    }

    /// The latest writing of each game that could not be stored.
    fn unstored(&self) -> BTreeMap<&str, &Writing> {
        let writings = self.failed.iter().filter_map(|task| match task {
            Task::Write(writing) => Some((&*writing.filing.name, writing)),
            _ => None,
        });
        writings.collect()
    }

    pub fn delete(&mut self, folder: GameFolder, name: String) {
        self.jobs.push(Task::Delete(folder, name));
    }

    /// Makes a backup, which comes as [`Answer::BackedUp`]. It has what could not be stored too.
    pub fn back_up(&mut self, model: &Model) {
        self.jobs.push(Task::BackUp(Backup::new(model, self.unstored().into_values())));
    }

    /// Merges a backup into what is stored, and ends with [`Answer::Restored`].
    pub fn restore(&mut self, backup: Backup, model: &mut Model) {
        backup.merge_into(model);
        self.jobs.push(Task::Restore(backup.into()));
    }

    /// Takes what came of a job, and returns what is not the keeper's own business.
    pub fn receive(&mut self, StoreReport { answer, troubles }: StoreReport) -> Option<Answer> {
        self.unanswered = self.unanswered.saturating_sub(1);
        for trouble in troubles {
            let is_failure = matches!(trouble, Trouble::NotSaved { .. });
            if !(is_failure && std::mem::replace(&mut self.failing, true)) {
                self.troubles.push(trouble);
            }
        }
        match answer {
            Answer::Done => {}
            Answer::Memory(mut report, place) => {
                if let Some(cause) = report.failure.take()
                    && !std::mem::replace(&mut self.has_memory_failed, true)
                    && !self.failing
                {
                    self.troubles.push(Trouble::NotSaved { place: place.clone(), cause });
                }
                return Some(Answer::Memory(report, place));
            }
            Answer::Failed(task) => self.failed.push(*task),
            Answer::Names(folder, names) => {
                self.unlisted = Some((folder, names));
                self.list_more();
            }
            Answer::Written(stamp, _) => {
                self.forget_failure(stamp.writer);
                return Some(answer);
            }
            Answer::Summaries(GameFolder::Kept, mut listed) => {
                let unstored = self.unstored();
                listed.retain(|game| !unstored.contains_key(&*game.name));
                listed.extend(unstored.iter().filter_map(|(name, it)| Listed::of(name, &it.bytes)));
                return Some(Answer::Summaries(GameFolder::Kept, listed));
            }
            answer => return Some(answer),
        }
        None
    }
}
