//! Five-in-a-row game records, as real programs write them.
//!
//! A [`Reader`] takes SGF, Piskvork's psq, Gomotur's rec, Yixin-Board's sav and pos strings, and
//! tells the format and the text encoding from the content. [`Record::write`] gives SGF, psq or a
//! pos string. Each [`Error`], [`Notice`] and [`Loss`] prints in English, and can be matched on to
//! say it in another language.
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

mod draft;
mod error;
mod notice;
mod pos;
mod psq;
mod reader;
mod record;
mod rows;
mod sav;
mod sgf;
mod text;
mod writer;

pub use error::{Cause, Error};
pub use notice::{Loss, Notice};
pub use reader::{Opened, Reader};
pub use record::{Decision, Record};
pub use writer::{Format, Written};

/// The longest input that is read: 16 MiB, or some 10,000 games.
pub const MAX_BYTES: usize = 16 << 20;
/// The deepest that SGF variations may nest: twice a fork at every point of the largest board.
pub const MAX_NESTING: usize = 1_000;
