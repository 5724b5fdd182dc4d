//! Five-in-a-row game records, as real programs write them.
//!
//! A game is a [`Tree`]: its moves with all their variations and notes. A [`Reader`] takes the bytes
//! of a file or of pasted text, tells the format from the content, and gives a [`Collection`] of
//! trees. A [`Writer`] gives bytes again, and says what its format could not hold. The crate opens
//! no file itself.
//!
//! ```
//! use stackstone_engine::Rule;
//! use stackstone_records::{FileFormat, Loss, Reader, Writer};
//!
//! let games = Reader::new().read_trees(b"(;SZ[15]RU[Renju];B[hh];W[ig])")?.games;
//! assert_eq!(games[0].game(games[0].end())?.moves().len(), 2);
//!
//! let saved = Writer::new(FileFormat::Pos).write(&games)?;
//! assert_eq!(saved.bytes, b"h8i9\n");
//! assert_eq!(saved.losses, [Loss::Rule(Rule::Renju)]);
//! # Ok::<(), stackstone_records::Error>(())
//! ```
//!
//! | | Formats |
//! |---|---|
//! | Read and written | SGF, RenLib's libraries, Piskvork's psq, pos strings, and Stackstone's [links](link) |
//! | Read | Lists of moves and of openings, Gomotur's rec, Yixin-Board's sav, PlayOK's export, and the position codes and links of renjutool, quintet, renju-note, Gomocalc and PlayOK |
//! | Read with the feature `databases`, which is on by default | RenjuNet's rif, renjuoffline's XML, Yixin-Board's db, and any format in gzip |
//! | Drawn | A numbered [`Diagram`] |
//!
//! A library or a collection of any size is best read as a [`Reference`], which takes an eighth of the
//! memory, and finds a position in any orientation and order of moves.
//!
//! Nothing is assumed in silence. [`Tree::states_rule`] says if the rule was the record's own,
//! [`Source::doubt`] if the text's encoding was a guess, and a [`Notice`] tells of the rest. Each
//! [`Error`], [`Notice`] and [`Loss`] prints in English, and can be matched on to say it in another
//! language.

#![forbid(unsafe_code)]

mod board;
mod collection;
#[cfg(feature = "databases")]
mod databases;
mod decision;
mod decode;
mod diagram;
mod draft;
mod encoding;
mod error;
mod key;
mod limits;
pub mod link;
mod notice;
mod offsets;
mod playok;
mod pos;
mod progress;
mod psq;
mod reader;
mod reference;
mod renlib;
mod rows;
mod rule_names;
mod sav;
mod sgf;
mod text;
mod tree;
mod writer;

pub use collection::{Collection, Source};
pub use decision::Decision;
pub use diagram::{Diagram, Figure, star_points};
pub use encoding::Encoding;
pub use error::{Cause, Error};
pub use key::{Folding, PositionKey};
pub use limits::{MAX_BYTES, MAX_GAMES, MAX_NESTING, MAX_NODES};
pub use notice::{Loss, Notice};
pub use progress::Watcher;
pub use reader::Reader;
pub use reference::{Comment, Findings, Occurrence, Reference, Reply, Tally};
pub use tree::{Info, Mark, Move, NodeId, Tree};
pub use writer::{FileFormat, Saved, Writer};
