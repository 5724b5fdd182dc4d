//! An independent judge of what the engine says, and seeded positions to try it on. It shares no
//! code with the engine's rules or searches. The game's and the command line's tests use it too.
#![allow(dead_code, reason = "each crate's tests use a part of it")]

mod board;
pub mod checker;
pub mod exhaustive;
pub mod judge;
pub mod positions;
pub mod random;
pub mod reader;

pub use board::Board;
