//! The user's way through the puzzles.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use stackstone_engine::{Colour, Game, Point, parse_pos};
use stackstone_records::{Folding, PositionKey};

use super::rating::Rating;

/// What can happen in a puzzle. Of two that windows note at once, the first here is rated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PuzzleEvent {
    WrongTry,
    /// A hint or the solution was shown.
    Hinted,
    /// It was opened in Analyse. That is help, but a slip of the finger must cost no rating.
    Analysed,
    SolvedWithHelp,
    Solved,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct LogEntry {
    /// Higher than any that its window knew of.
    number: u32,
    event: PuzzleEvent,
    key: String,
    /// The puzzle's, if this entry is to be rated.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    difficulty: Option<u16>,
}

/// The best that the user has done with a puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mastery {
    #[default]
    Untried,
    Unsolved,
    WithHelp,
    Alone,
}

/// How the next puzzle compares with the rating.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Challenge {
    Easier,
    #[default]
    Even,
    Harder,
}

/// What the log says of one puzzle.
#[derive(Clone, Copy, Debug, Default)]
pub struct PuzzleRecord {
    pub mastery: Mastery,
    /// Higher for one that was begun later.
    pub order: usize,
    pub rating_change: Option<i32>,
}

/// What the whole log comes to.
#[derive(Default)]
pub struct Achievements<'a> {
    pub rating: Rating,
    /// The rating before each rated puzzle, and then as it stands.
    pub history: Vec<i32>,
    records: BTreeMap<&'a str, PuzzleRecord>,
}

impl Achievements<'_> {
    pub fn of(&self, key: &str) -> PuzzleRecord {
        self.records.get(key).copied().unwrap_or_default()
    }
}

/// A puzzle's key is its rule, size and moves, so that the book may change.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Progress {
    /// Those solved alone, and all that were solved before help was noted.
    pub solved: BTreeSet<String>,
    /// It only grows, so that any two merge. The rating is worked out from it, and never stored.
    #[serde(default)]
    pub log: BTreeSet<LogEntry>,
    #[serde(default)]
    pub challenge: Challenge,
    pub current: String,
    /// The moves so far in the current puzzle, as a pos string.
    #[serde(default)]
    pub attempt: String,
    /// The rule of the user's game when the puzzles were last on show.
    pub rule: Option<String>,
    /// Puzzles from the user's own games, as lines of the book.
    #[serde(default)]
    pub mistakes: Vec<String>,
}

impl Progress {
    /// Takes in what was solved and found elsewhere.
    pub fn merge(&mut self, other: &Self) {
        self.solved.extend(other.solved.iter().cloned());
        self.log.extend(other.log.iter().cloned());
        let known: BTreeSet<_> = self.mistakes.iter().cloned().collect();
        self.mistakes.extend(other.mistakes.iter().filter(|it| !known.contains(*it)).cloned());
    }

    /// `difficulty` is there for a rated puzzle. Only the first thing to happen in one is rated.
    pub fn note(&mut self, key: &str, difficulty: Option<u16>, event: PuzzleEvent) {
        let latest = self.log.iter().rfind(|it| it.key == key).map(|it| it.event);
        if latest != Some(event) {
            let difficulty = difficulty.filter(|_| latest.is_none() && !self.solved.contains(key));
            let number = self.log.last().map_or(0, |it| it.number.saturating_add(1));
            self.log.insert(LogEntry { number, event, key: key.into(), difficulty });
        }
        if event == PuzzleEvent::Solved {
            self.solved.insert(key.into());
        }
    }

    /// Help counts until the puzzle has been solved with it, and the user has worked on another.
    pub fn is_helped(&self, key: &str) -> bool {
        let mut has_moved_on = false;
        for entry in self.log.iter().rev() {
            match entry.event {
                _ if entry.key != key => has_moved_on = true,
                PuzzleEvent::Hinted | PuzzleEvent::Analysed => return true,
                PuzzleEvent::SolvedWithHelp => return !has_moved_on,
                PuzzleEvent::Solved => return false,
                PuzzleEvent::WrongTry => {}
            }
        }
        false
    }

    pub fn achievements(&self) -> Achievements<'_> {
        let Achievements { mut rating, mut history, mut records } = Achievements::default();
        for (order, entry) in (1..).zip(&self.log) {
            let record = records.entry(&*entry.key).or_insert_with(|| {
                let before = rating.value;
                let rated = entry.difficulty.filter(|_| entry.event != PuzzleEvent::Analysed);
                if let Some(difficulty) = rated {
                    history.push(before);
                    rating = rating.after(difficulty, entry.event == PuzzleEvent::Solved);
                }
                let rating_change = rated.map(|_| rating.value - before);
                PuzzleRecord { mastery: Mastery::Unsolved, order, rating_change }
            });
            if entry.event == PuzzleEvent::SolvedWithHelp {
                record.mastery = Mastery::WithHelp;
            }
        }
        for key in &self.solved {
            records.entry(key).or_default().mastery = Mastery::Alone;
        }
        history.push(rating.value);
        Achievements { rating, history, records }
    }

    /// Keeps the position before a mistake: a win in `plies`, or one that `save` would have stopped.
    /// A puzzle is a list of moves, so a game with a set-up or a pass gives none.
    pub fn add_mistake(&mut self, before: &Game, plies: u32, save: Option<Point>) {
        let start = before.start_position();
        let pos: Option<String> = before.moves().map(|it| Some(it?.to_string())).collect();
        let is_plain = start.stone_count() == 0 && start.to_move() == Colour::Black;
        let Some(pos) = pos.filter(|_| is_plain) else { return };
        let first = save.map_or("0".into(), |point| point.to_string());
        let line = format!("{first} {} {} {plies} {pos}", start.rule(), start.size());
        let is_same = |known: &String| key_of(known) == Some(Folding::of(before.position()).key());
        if !self.mistakes.contains(&line) && !self.mistakes.iter().any(is_same) {
            self.mistakes.push(line);
        }
    }
}

/// Of a kept mistake's position, which is the same however the board was turned.
fn key_of(mistake: &str) -> Option<PositionKey> {
    let [_, rule, size, _, pos] = Vec::from_iter(mistake.split(' '))[..] else { return None };
    let mut folding = Folding::new(rule.parse().ok()?, size.parse().ok()?);
    for (point, colour) in parse_pos(pos).zip([Colour::Black, Colour::White].into_iter().cycle()) {
        folding.play(colour, Some(point.ok()?));
    }
    Some(folding.key())
}
