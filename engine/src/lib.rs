//! Five-in-a-row (Gomoku, renju and caro) in fixed memory.
//!
//! The engine never allocates, recurses or reads a clock. The caller owns its memory and its time,
//! and steps a search a few nodes at a time, so a plain main loop stays live with no thread. The
//! same input gives the same moves and node counts on every target.
//!
//! | To | Use |
//! |---|---|
//! | Keep a game by the rules | [`Game`], and [`Position`] for any set-up |
//! | Choose a move | [`Engine`] in a [`Profile`], through [`Player`], within [`Limits`] or at a [`Level`] |
//! | Prove a forced win | [`Engine::start_solving`], [`Engine::step_proof`] |
//! | Speak the Gomocup protocol | [`Protocol`] |
//! | Study a search | [`TreeSearch`], [`MonteCarlo`] and an [`Observer`] |
//!
//! ```
//! use stackstone_engine::{Engine, Game, Level, Limits, Player, Progress, Rule, TableEntry, Tiny};
//!
//! let mut engine = Engine::<Tiny>::new();
//! let mut table = [TableEntry::EMPTY; 256];
//! let mut game = Game::new(Rule::Freestyle, 9)?;
//! while game.outcome().is_none() {
//!     engine.start(game.position(), Limits::new().level(Level::WEAKEST))?;
//!     while engine.step(&mut table, 100, 0) == Progress::Pending {}
//!     game.play(engine.best_move().expect("a started search has a move"))?;
//! }
//! # Ok::<(), stackstone_engine::Error>(())
//! ```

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
mod swap2_referee;
mod symmetry;
mod table;
mod teaching;

pub use colour::Colour;
pub use error::Error;
pub use foul::Foul;
pub use game::Game;
pub use level::Level;
pub use limits::Limits;
#[cfg(feature = "host")]
#[doc(hidden)]
pub use modern::host;
#[cfg(feature = "training")]
#[doc(hidden)]
pub use modern::training;
pub use modern::{Attack, Desktop, Engine, Profile, ProofStep, Small, Tiny, Verdict};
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
pub use swap2_referee::{Swap2Referee, Swap2Stage};
pub use symmetry::Symmetry;
pub use table::TableEntry;
pub use teaching::{Breadth, MonteCarlo, MoveOrder, PlayerName, TreeSearch};
