//! How the user has done against each level, and which to try next.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use stackstone_engine::Level;

/// A level is too hard once it has won so many games more than it has lost.
const TOO_HARD: u32 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Score {
    pub won: u32,
    pub lost: u32,
}

/// By the level's number.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scores(BTreeMap<u8, Score>);

/// Where a game stands with the scores.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scoring {
    /// It is not a whole game of one person against a level.
    #[default]
    Never,
    Due,
    /// Its first ending has counted. No other will, after an undo.
    Done,
}

impl Scores {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn at(&self, level: Level) -> Option<Score> {
        self.0.get(&level.number()).copied()
    }

    pub fn add(&mut self, level: Level, won: bool) {
        let score = self.0.entry(level.number()).or_default();
        let count = if won { &mut score.won } else { &mut score.lost };
        *count = count.saturating_add(1);
    }

    /// The level to try after a game at `level`, if it is another.
    pub fn suggestion(&self, level: Level, has_won: bool) -> Option<Level> {
        let Score { won, lost } = self.at(level)?;
        match has_won {
            true if won > lost => Level::new(level.number() + 1).ok(),
            false if lost.saturating_sub(won) >= TOO_HARD => Level::new(level.number() - 1).ok(),
            _ => None,
        }
    }
}
