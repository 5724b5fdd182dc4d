//! The toolkit that Stackstone's game is drawn with.

#![forbid(unsafe_code)]
#![allow(missing_docs)]

pub mod draw;
pub mod input;
mod program;
pub mod ui;

pub use program::{Command, Grid, Program, Travel, Word};
