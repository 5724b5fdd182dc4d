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
//! | Play an opening rule | [`Opening`] as the referee, and [`Opener`] for the computer's turns |
//! | Prove a forced win | [`Solver`] |
//! | Speak the Gomocup protocol | [`Protocol`] |
//! | Study a search | [`TreeSearch`], [`MonteCarlo`], an [`Observer`], and [`Technique`]s to switch off |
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
//!
//! # Building less
//!
//! Firmware can leave out what it does not use, by variables in the `[env]` table of its
//! `.cargo/config.toml`. None of them changes a move or a node count.
//!
//! | Variable | Example | Effect |
//! |---|---|---|
//! | `STACKSTONE_RULES` | `"freestyle,renju"` | [`Rule::ALL`] lists only these, and the others are refused with [`Error::RuleLeftOut`] |
//! | `STACKSTONE_MAX_SIZE` | `"15"` | Lowers [`Position::MAX_SIZE`]. Up to 15, the engine is smaller, and quicker on 32 bits |
//! | `STACKSTONE_JOURNAL` | `"128"` | Halves the record from which moves are unmade: 768 bytes less RAM, for some speed |
//!
//! [`custom_profile!`] sets the size of the search's buffers.

#![no_std]
#![forbid(unsafe_code)]

#[cfg(test)]
extern crate std;

mod board;
mod bot;
pub mod engine;
mod eval;
pub mod opening;
mod patterns;
pub mod player;
pub mod protocol;
mod random;
pub mod rules;
mod search;
pub mod solver;
pub mod teaching;
mod tree;

pub use bot::Bot;
pub use engine::*;
pub use opening::*;
pub use player::*;
pub use protocol::{Protocol, Status};
pub use rules::*;
pub use solver::*;
pub use teaching::*;
