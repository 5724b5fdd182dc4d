//! The rules of the game: the board, whose turn it is, what is a foul, and how a game ends.
//!
//! A [`Position`] is any set of stones under a [`Rule`]. A [`Game`] adds the moves that led to it, undo,
//! and the [`Outcome`].

pub(crate) mod colour;
mod error;
pub(crate) mod foul;
pub(crate) mod game;
pub(crate) mod notation;
pub(crate) mod outcome;
pub(crate) mod point;
pub(crate) mod point_set;
pub(crate) mod position;
pub(crate) mod rule;
pub(crate) mod selection;
pub(crate) mod symmetry;

pub use colour::Colour;
pub use error::Error;
pub use foul::Foul;
pub use game::Game;
pub use notation::parse_pos;
pub use outcome::{Outcome, WinningLine};
pub use point::Point;
pub use position::{Position, Threat};
pub use rule::Rule;
pub use symmetry::Symmetry;
