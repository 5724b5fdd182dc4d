//! Work for the host to run on its storage, and what comes of it.

use std::sync::Arc;

use serde_json::{Map, Value};
use stackstone_memory::{Errand, Report};

use super::{
    backup::{Backup, Restored},
    game_file::{Listed, StoredGame},
    memory::{self, MemoryFolder},
    names::GameFolder,
    shelf::{SCORES, Shelf, Storage, Trouble},
    start::SETTINGS,
    writing::{self, Writing, Written},
};
use crate::model::{Scores, Settings, Stamp};

#[derive(Clone, Debug)]
pub enum Task {
    Write(Writing),
    Amend {
        name: &'static str,
        all: Map<String, Value>,
        changed: Vec<String>,
    },
    Discard(String),
    /// Moves a kept game among the deleted ones, or removes one of those for good.
    Delete(GameFolder, String),
    /// A deleted game comes back to My games.
    Open(GameFolder, String),
    /// Opens a game that could not be stored.
    Reopen(Writing),
    Scores,
    Names(GameFolder),
    Summaries {
        folder: GameFolder,
        names: Vec<String>,
        with_comments: bool,
    },
    BackUp(Backup),
    Restore(Arc<Backup>),
    Memory(Errand),
}

#[derive(Debug)]
pub enum Answer {
    Done,
    /// The game of this writing is now kept under this name.
    Written(Stamp, String),
    /// This writing held nothing that was entered, and another window has gone on with its game.
    Overtaken(Stamp, StoredGame),
    /// The scores of all windows.
    Scores(Scores),
    /// It is to be tried again.
    Failed(Box<Task>),
    Opened(Option<StoredGame>),
    Names(GameFolder, Vec<String>),
    Summaries(GameFolder, Vec<Listed>),
    /// The backup's file.
    BackedUp(Vec<u8>),
    Restored(Restored),
    /// With where the memory is, in case of a failure.
    Memory(Report, String),
}

/// Some reading and writing of the game's own files.
///
/// A host whose storage can't answer at once may run copies of it, and report on the last.
#[derive(Clone, Debug)]
pub struct StoreJob(pub(super) Box<Task>);

/// What came of a [`StoreJob`].
#[derive(Debug)]
pub struct StoreReport {
    pub(super) answer: Answer,
    pub(super) troubles: Vec<Trouble>,
}

impl StoreJob {
    /// Does the job. No other window may use the storage until it returns.
    pub fn run(self, storage: &mut dyn Storage) -> StoreReport {
        let shelf = &mut Shelf::new(storage);
        let answer = self.0.run(shelf).unwrap_or(Answer::Failed(self.0));
        StoreReport { answer, troubles: std::mem::take(&mut shelf.troubles) }
    }
}

impl Task {
    /// `None` if it is to be tried again.
    fn run(&self, shelf: &mut Shelf) -> Option<Answer> {
        Some(match self {
            Self::Write(writing) => {
                let (written, filing) = (writing.write(shelf), &writing.filing);
                match shelf.saved(&GameFolder::Kept.path(&filing.name), written)? {
                    Written::Under(name) => Answer::Written(filing.stamp, name),
                    Written::Overtaken(Some(game)) => Answer::Overtaken(filing.stamp, game),
                    Written::Overtaken(None) => Answer::Done,
                }
            }
            Self::Amend { name, all, changed } => {
                let scores = shelf.amend(name, all, changed)?.remove(SCORES);
                let scores = scores.and_then(|it| serde_json::from_value(it).ok());
                scores.map_or(Answer::Done, Answer::Scores)
            }
            Self::Discard(name) => {
                writing::discard(shelf, name);
                Answer::Done
            }
            Self::Delete(folder, name) => {
                let deleted = match folder {
                    GameFolder::Kept => GameFolder::Deleted.take_in(name, shelf.storage).map(drop),
                    GameFolder::Deleted => shelf.storage.remove(&folder.path(name)),
                };
                shelf.granted(&folder.path(name), deleted);
                Answer::Done
            }
            Self::Open(folder, name) => {
                let kept = match folder {
                    GameFolder::Kept => Ok(name.clone()),
                    GameFolder::Deleted => GameFolder::Kept.take_in(name, shelf.storage),
                };
                let kept = shelf.granted(&folder.path(name), kept);
                Answer::Opened(kept.and_then(|name| StoredGame::read(shelf, &name)))
            }
            Self::Reopen(writing) => {
                Answer::Opened(StoredGame::of(&writing.filing.name, &writing.bytes))
            }
            Self::Scores => Answer::Scores(shelf.peek::<Settings>(SETTINGS).scores),
            &Self::Names(folder) => {
                let names = folder.list(shelf.storage);
                Answer::Names(folder, shelf.granted(folder.name(), names).unwrap_or_default())
            }
            &Self::Summaries { folder, ref names, with_comments } => {
                let read = |name: &String| Listed::read(shelf, folder, name, with_comments);
                Answer::Summaries(folder, names.iter().filter_map(read).collect())
            }
            Self::Memory(errand) => {
                let report = errand.run(&mut MemoryFolder(shelf.storage));
                Answer::Memory(report, shelf.storage.place(memory::FOLDER))
            }
            Self::BackUp(backup) => Answer::BackedUp(backup.clone().complete(shelf)),
            Self::Restore(backup) => {
                let restored = backup.restore_games(shelf.storage);
                shelf
                    .granted(GameFolder::Kept.name(), restored)
                    .map_or(Answer::Done, Answer::Restored)
            }
        })
    }
}
