//! How the user has done against each level, and which to try next.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use stackstone_engine::Level;

/// A level is too hard once it has won so many games more than it has lost.
const TOO_HARD: u32 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub struct Score {
    pub won: u32,
    pub lost: u32,
}

/// What one game adds to a level's score.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Tally {
    /// The name that the game is kept under.
    pub game: String,
    pub level: u8,
    #[serde(flatten)]
    pub score: Score,
}

impl Tally {
    pub fn of_game(name: &str, level: Level, won: bool) -> Self {
        let score = Score { won: won.into(), lost: (!won).into() };
        Self { game: name.into(), level: level.number(), score }
    }
}

/// A set, so that those of two windows or devices can be joined, and no game counts twice.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scores(pub BTreeSet<Tally>);

/// Where a game stands with the scores.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scoring {
    /// It is not a whole game of one person against a level.
    #[default]
    Never,
    Due,
    Done(Tally),
}

impl Scores {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn at(&self, level: Level) -> Option<Score> {
        let scores = self.0.iter().filter(|it| it.level == level.number()).map(|it| it.score);
        scores.reduce(|sum, it| Score {
            won: sum.won.saturating_add(it.won),
            lost: sum.lost.saturating_add(it.lost),
        })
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
