//! The toolkit that Stackstone's game is drawn with.

#![forbid(unsafe_code)]
#![allow(missing_docs)]

pub mod draw;
