//! A game, and what is said of it.

use std::collections::BTreeMap;

use stackstone_engine::{Colour, Game};

/// A game with its players and comments.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The rule, the size, the set-up and the main line.
    pub game: Game,
    /// Black's name; empty where it is not known.
    pub black: String,
    /// White's name; empty where it is not known.
    pub white: String,
    /// Comments, by the number of the move that they follow. The one at 0 is on the whole game.
    pub comments: BTreeMap<usize, String>,
    /// The result, where the board does not show it.
    pub decision: Option<Decision>,
}

impl Record {
    /// A record of the game alone.
    pub fn new(game: Game) -> Self {
        let (black, white) = Default::default();
        Self { game, black, white, comments: BTreeMap::new(), decision: None }
    }
}

/// A result that was reached off the board. The colour is always the winner's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Decision {
    /// The other side resigned.
    Resignation(Colour),
    /// The other side ran out of time.
    Time(Colour),
    /// A win for another reason, or for none that is given.
    Win(Colour),
    /// A draw.
    Draw,
}

impl Decision {
    /// The side that won; `None` for a draw.
    pub const fn winner(self) -> Option<Colour> {
        match self {
            Self::Resignation(winner) | Self::Time(winner) | Self::Win(winner) => Some(winner),
            Self::Draw => None,
        }
    }
}
