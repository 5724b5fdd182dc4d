//! An independent judge of what the engine says, and seeded positions to try it on. It shares no
//! code with the engine's rules or searches. The game's and the command line's tests use it too.

mod board;
pub mod checker;
pub mod exhaustive;
pub mod positions;
pub mod random;

pub use board::Board;
