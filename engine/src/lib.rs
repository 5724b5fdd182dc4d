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
//! | Prove a forced win | [`Engine::start_solving`], [`Engine::step_proof`] |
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
mod engine;
mod error;
mod eval;
mod opening;
mod patterns;
mod player;
mod protocol;
mod random;
mod rules;
mod search;
mod solver;
mod teaching;
mod tree;

#[doc(hidden)]
pub use engine::custom;
#[cfg(feature = "host")]
#[doc(hidden)]
pub use engine::host;
#[cfg(feature = "training")]
#[doc(hidden)]
pub use engine::training;
pub use engine::{Desktop, Engine, Micro, Occupancy, Profile, Small, Tiny};
pub use error::Error;
pub use opening::{
    named::NamedOpening,
    opener::Opener,
    referee::{Opening, OpeningAction, OpeningError, OpeningStage},
    rule::{OpeningRule, Zone},
    swap2::{Swap2, Swap2Choice},
};
pub use player::{
    Line, Player, Progress,
    level::Level,
    limits::Limits,
    observer::{Event, EventKind, Node, Observer},
    reason::Reason,
    score::Score,
    technique::Technique,
};
pub use protocol::{Protocol, Status};
pub use rules::{
    colour::Colour,
    foul::Foul,
    game::Game,
    notation::parse_pos,
    outcome::{Outcome, WinningLine},
    point::Point,
    position::{Position, Threat},
    rule::Rule,
    symmetry::Symmetry,
};
pub use solver::{Attack, ProofStep, Verdict};
pub use teaching::{Breadth, MonteCarlo, MoveOrder, PlayerName, TreeSearch};
pub use tree::transposition_table::TableEntry;
