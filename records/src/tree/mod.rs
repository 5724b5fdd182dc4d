//! A game with all its variations and notes.

mod nodes;
mod notes;
mod opening;
pub(crate) mod properties;
mod replay;
mod reread;
mod transform;
pub(crate) mod values;

pub use nodes::{Move, NodeId, Tree};
pub use notes::{Info, Mark};
pub(crate) use replay::{append, set_up_values, turns};
