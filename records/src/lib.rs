//! Five-in-a-row game records, as real programs write them.
//!
//! A [`Reader`] takes SGF, RenLib's libraries, Piskvork's psq, Gomotur's rec, Yixin-Board's sav
//! and lists of moves, and tells the format and the text encoding from the content.
//!
//! | For | Read with | You get | Write with |
//! |---|---|---|---|
//! | One line of one game | [`Reader::read`] | A [`Record`] | [`Record::write`] |
//! | Every game, variation and note | [`Reader::read_trees`] | A [`Tree`] for each game | [`Writer`] |
//!
//! Each [`Error`], [`Notice`] and [`Loss`] prints in English, and can be matched on to say it in
//! another language.
//!
//! ```
//! use stackstone_records::{Format, Loss, Reader};
//!
//! let opened = Reader::new().read(b"(;SZ[15]RU[Renju];B[hh];W[ig])")?;
//! let written = opened.record.write(Format::Pos);
//! assert_eq!(written.text, "h8i9\n");
//! assert!(matches!(written.losses[..], [Loss::Rule(_)]));
//! # Ok::<(), stackstone_records::Error>(())
//! ```

#![forbid(unsafe_code)]

mod board;
mod collection;
mod decision;
mod decode;
mod diagram;
mod draft;
mod encoding;
mod error;
mod format;
mod limits;
mod notice;
mod pos;
mod psq;
mod reader;
mod record;
mod renlib;
mod rows;
mod rule_names;
mod sav;
mod sgf;
mod text;
mod tree;
mod writer;

pub use collection::{Collection, Opened};
pub use decision::Decision;
pub use encoding::Encoding;
pub use error::{Cause, Error};
pub use format::{Format, Written};
pub use limits::{MAX_BYTES, MAX_GAMES, MAX_NESTING};
pub use notice::{Loss, Notice};
pub use reader::Reader;
pub use record::Record;
pub use tree::{Info, Mark, Move, NodeId, Tree};
pub use writer::{FileFormat, Saved, Writer};
