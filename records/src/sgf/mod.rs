//! The Smart Game Format. Points are two letters, column then row, from `a` at the top left.

mod read;
mod syntax;
mod write;

pub(crate) use read::read;
pub(crate) use syntax::{declared_encoding, find, games};
