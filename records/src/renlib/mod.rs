//! RenLib's libraries: one tree on a board of 15, depth first, at two bytes a node and its text.

mod layout;
mod merge;
mod read;
mod write;

pub(crate) use read::{is_library, read};
pub(crate) use write::write;
