//! The desktop engine with what a computer adds to it: threads, and the best vector instructions
//! that the processor has.
//!
//! ```
//! use stackstone_engine::{Limits, Player, Position, Progress, Rule};
//! use stackstone_host::Searcher;
//!
//! let mut searcher = Searcher::new();
//! searcher.set_threads(2);
//! searcher.start(&Position::new(Rule::Freestyle, 15)?, Limits::new().depth(4))?;
//! // It has a transposition table of its own, so it is lent none.
//! while searcher.step(&mut [], 256, 0) == Progress::Pending {}
//! assert!(searcher.best_move().is_some());
//! # Ok::<(), stackstone_engine::Error>(())
//! ```

mod helpers;
mod instructions;
mod searcher;
mod table;

pub use searcher::Searcher;
