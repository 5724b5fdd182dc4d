//! The user's way through the puzzles.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use stackstone_engine::{Colour, Game, Point};

/// A puzzle's key is its rule, size and moves, so that the book may change.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Progress {
    pub solved: BTreeSet<String>,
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
        let known: BTreeSet<_> = self.mistakes.iter().cloned().collect();
        self.mistakes.extend(other.mistakes.iter().filter(|it| !known.contains(*it)).cloned());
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
        if !self.mistakes.contains(&line) {
            self.mistakes.push(line);
        }
    }
}
