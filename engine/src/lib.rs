//! Five-in-a-row (Gomoku, renju and caro) in fixed memory.
//!
//! The engine never allocates, recurses or reads a clock. The caller owns its memory and its time,
//! and steps a search a few nodes at a time, so a plain main loop stays live with no thread. The
//! same input gives the same moves and node counts on every target.
//!
//! A [`Bot`] is the shortest way to a move:
//!
//! ```
//! use stackstone_engine::{Bot, Engine, Game, Level, Limits, Rule, TableEntry, Tiny};
//!
//! let (game, mut engine) = (Game::new(Rule::Freestyle, 15)?, Engine::<Tiny>::new());
//! let mut bot = Bot::new(game, &mut engine, [TableEntry::EMPTY; 256]);
//! bot.play("h8".parse()?)?;
//! let reply = bot.choose_move(Limits::new().level(Level::new(3)?))?;
//! bot.play(reply)?;
//! # Ok::<(), stackstone_engine::Error>(())
//! ```
//!
//! Underneath, any [`Player`] is started, stepped until it is done, and asked for its move:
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
//! # The layers
//!
//! Each uses only those above it. Every name is also here at the root.
//!
//! | Module | To | Start with |
//! |---|---|---|
//! | [`rules`] | Keep a game by the rules | [`Game`], and [`Position`] for any set-up |
//! | [`player`] | Run or watch a search, or write a player | [`Player`], [`Limits`], [`Level`], [`Observer`] |
//! | [`solver`] | Prove a forced win | [`Solver`], [`Attack`] |
//! | [`engine`] | Play as well as the memory allows | [`Engine`], in a [`Profile`] |
//! | [`teaching`] | Study the textbook's searches | [`TreeSearch`], [`MonteCarlo`] |
//! | [`opening`] | Play an opening rule | [`Opening`] as the referee, [`Opener`] for the computer's turns |
//! | [`protocol`] | Speak the Gomocup protocol | [`Protocol`] |
//!
//! The source has five more, from which [`Engine`] is built: `patterns`, `board`, `tree`, `eval` and
//! `search`. The crate `stackstone-host` adds threads and a table on the heap.
//!
//! # Building less
//!
//! Two Cargo features are on by default. Firmware turns them off with `default-features = false`.
//!
//! | Feature | Adds |
//! |---|---|
//! | `proof-numbers` | `Attack::AllThreats`, the solver's search for wins with quiet moves |
//! | `study` | `Limits::without`, `frames` and `arena`, which take a [`Technique`] or memory from a search |
//!
//! Firmware can leave out more by variables in the `[env]` table of its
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
