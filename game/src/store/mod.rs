//! What the game keeps for itself: the settings, the puzzles solved, the window, and My games.
//!
//! The [`Keeper`] notices what has changed and makes jobs of it. The host runs each job on its
//! [`Storage`], with no other window in between, so a job can look before it writes.

mod format_1;
mod game_file;
mod job;
mod keeper;
mod shelf;
mod start;

pub use game_file::Listed;
pub use job::{Answer as StoreAnswer, StoreJob, StoreReport};
pub use keeper::Keeper;
pub use shelf::Storage;
pub use start::Stored;
