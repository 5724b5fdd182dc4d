//! Five-in-a-row game records, as real programs write them.
//!
//! A [`Reader`] takes SGF, RenLib's libraries, Piskvork's psq, Gomotur's rec, Yixin-Board's sav
//! and lists of moves, and tells the format and the text encoding from the content.
//!
//! Each game is a [`Tree`], which a [`Writer`] writes.

#![forbid(unsafe_code)]

mod board;
mod collection;
mod decision;
mod decode;
mod diagram;
mod draft;
mod encoding;
mod error;
mod limits;
mod notice;
mod pos;
mod psq;
mod reader;
mod renlib;
mod rows;
mod rule_names;
mod sav;
mod sgf;
mod text;
mod tree;
mod writer;

pub use collection::Collection;
pub use decision::Decision;
pub use encoding::Encoding;
pub use error::{Cause, Error};
pub use limits::{MAX_BYTES, MAX_GAMES, MAX_NESTING};
pub use notice::{Loss, Notice};
pub use reader::Reader;
pub use tree::{Info, Mark, Move, NodeId, Tree};
pub use writer::{FileFormat, Saved, Writer};
