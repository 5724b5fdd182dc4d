//! The engine with what a computer adds to it: a table on the heap, threads, and the best vector
//! instructions that the processor has.
//!
//! One [`Searcher`] plays, analyses and solves. It can also hold a smaller profile, a teaching player
//! or a player of your own. On a web page it has one thread.
//!
//! ```
//! use stackstone_engine::{Attack, Limits, Player, Position, Progress, Rule, Solver, Verdict};
//! use stackstone_host::Searcher;
//!
//! let position = Position::new(Rule::Freestyle, 15)?;
//! let mut searcher = Searcher::new();
//! searcher.set_threads(2);
//! searcher.start(&position, Limits::new().depth(4))?;
//! // It has a transposition table of its own, so it is lent none.
//! while searcher.step(&mut [], 256, 0) == Progress::Pending {}
//! assert!(searcher.best_move().is_some());
//!
//! searcher.start_solving(&position, Attack::Fours, Limits::new())?;
//! while searcher.step(&mut [], 256, 0) == Progress::Pending {}
//! assert_eq!(searcher.verdict(), Verdict::None);
//! # Ok::<(), stackstone_engine::Error>(())
//! ```

mod explanation;
mod helpers;
mod instructions;
mod searcher;
mod table;
mod weights;

pub use explanation::{Explanation, Fact, describe, explain, plies};
pub use instructions::vector_instructions;
pub use searcher::Searcher;
pub use weights::Weights;
