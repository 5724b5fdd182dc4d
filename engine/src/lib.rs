//! Five-in-a-row in fixed memory.

#![no_std]
#![forbid(unsafe_code)]

#[cfg(test)]
extern crate std;

mod class;
mod colour;
mod error;
mod foul;
mod game;
mod level;
mod limits;
mod modern;
mod notation;
mod observer;
mod outcome;
mod pattern;
mod player;
mod point;
mod point_set;
mod position;
mod protocol;
mod random;
mod rule;
mod score;
mod swap2;
mod table;
mod teaching;

pub use colour::Colour;
pub use error::Error;
pub use foul::Foul;
pub use game::Game;
pub use level::Level;
pub use limits::Limits;
#[cfg(feature = "training")]
#[doc(hidden)]
pub use modern::training;
pub use modern::{Attack, Desktop, Engine, Profile, Small, Tiny, Verdict};
pub use notation::parse_pos;
pub use observer::{Event, EventKind, Node, Observer};
pub use outcome::{Outcome, WinningLine};
pub use player::{Line, Player, Progress};
pub use point::Point;
pub use position::{Position, Threat};
pub use protocol::{Protocol, Status};
pub use rule::Rule;
pub use score::Score;
pub use swap2::{Swap2, Swap2Choice};
pub use table::TableEntry;
pub use teaching::{Breadth, MonteCarlo, MoveOrder, PlayerName, TreeSearch};
