//! What the game keeps for itself: the settings, the puzzles solved, the window, and My games.
//!
//! The [`Keeper`] notices what has changed and makes jobs of it. The host runs each job on its
//! [`Storage`], with no other window in between, so a job can look before it writes.

mod backup;
mod format_1;
mod format_2;
mod game_file;
mod job;
mod keeper;
mod memory;
mod names;
mod shelf;
mod start;
mod writing;

pub use backup::{Backup, Restored};
pub use game_file::{Listed, StoredGame};
pub use job::{Answer as StoreAnswer, StoreJob, StoreReport};
pub use keeper::Keeper;
pub use names::{GameFolder, split_version};
pub use shelf::{Flaw, Storage};
pub use start::{Place, Stored};
