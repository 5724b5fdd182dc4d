//! One memory of positions, which analyses, reviews, hints and the solver all read and write.
//!
//! A position is known by its rule, size, stones and side to move, in any image and move order. For
//! each of its moves the deepest result stays, and a proof outranks any estimate. A [`Memory`] holds
//! only the positions of the line in hand. The rest lie in files, which it reaches by [`Errand`]s
//! that its owner runs.
//!
//! ```
//! use stackstone_engine::{Game, Rule};
//! use stackstone_memory::{Memory, Search};
//! use stackstone_review::{Rating, Worth};
//!
//! let after = |point: &str| {
//!     let mut game = Game::new(Rule::Renju, 15)?;
//!     game.play(point.parse()?).map(|()| game)
//! };
//! let found = Rating { worth: Worth::estimate(420), line: vec!["h9".parse()?] };
//! let mut memory = Memory::default();
//! memory.note(after("g8")?.position(), Search { lines: &[found], depth: 20, left_out: &[] });
//!
//! let (mirrored, depth) = memory.value(after("i8")?.position()).unwrap();
//! assert_eq!((mirrored.worth.permille, depth), (420, 20));
//! # Ok::<(), stackstone_engine::Error>(())
//! ```

#![forbid(unsafe_code)]

mod engine;
mod errand;
mod knowledge;
mod link;
mod memory;
mod shard;

pub use errand::{Errand, Files, Report, Size};
pub use knowledge::Known;
pub use memory::{Memory, Search, USUAL_LIMIT};
