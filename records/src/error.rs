//! Why a record was refused, and where.

use std::fmt;

use stackstone_engine::{Colour, Point, Position};

use crate::limits::{MAX_BYTES, MAX_GAMES, MAX_LINES, MAX_NESTING, MAX_NODES};

/// Why a record was refused, and where. It prints as one line, which leaves out the file's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// What is wrong.
    pub cause: Cause,
    /// The line that is at fault, from 1.
    pub line: Option<usize>,
    /// The move that is at fault, from 1.
    pub move_number: Option<usize>,
}

/// What is wrong with a record. Text quoted from it is short, and has no control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The input is longer than [`MAX_BYTES`].
    TooLarge,
    /// Variations nest deeper than [`MAX_NESTING`].
    TooDeep,
    /// The input is blank.
    Empty,
    /// The input is in none of the formats.
    UnknownFormat,
    /// The record stops short: an SGF bracket is never closed.
    Unclosed,
    /// This text has no place in SGF.
    Unexpected(String),
    /// This text stands where a move should.
    NotAMove(String),
    /// This text is not the size of a square board of 5 to 22.
    Size(String),
    /// The point already has a stone.
    Occupied(Point),
    /// The point lies beyond the edge.
    OffBoard {
        /// The point, as the record writes it.
        point: String,
        /// The side of the board.
        size: u8,
    },
    /// The record has another number of moves than it says.
    MoveCount {
        /// What it says.
        stated: usize,
        /// What it has.
        found: usize,
    },
    /// The game has more passes than can be held.
    TooManyPasses,
    /// The input has more games than [`MAX_GAMES`].
    TooManyGames,
    /// The input has more nodes than [`MAX_NODES`], or more text than any record needs.
    TooManyNodes,
    /// One game of a format that is made of lines has more than 10,000 of them.
    TooManyLines,
    /// The game that was asked for is not among the input's, of which there are this many.
    NoSuchGame(usize),
    /// No text encoding has this name.
    UnknownEncoding(String),
    /// A RenLib library or a `.db` cannot be read on from this byte, counted from 0.
    DamagedLibrary(usize),
    /// A RenLib library is of this major and minor version, which is newer than 3.4.
    LibraryVersion(u8, u8),
    /// A table of numbers does not show where its coordinates start.
    BareTable,
    /// A list gives a move to this side, whose turn it is not.
    OutOfTurn(Colour),
    /// The input has zero bytes, as pictures and UTF-16 without a byte-order mark do.
    NotText,
    /// Points are parted by braces or a slash, but not as any position code has them.
    StonesOrMoves,
    /// A list names a rule or a size that differs from one that it has named before.
    TwoBoards,
    /// A link was cut short, or is damaged.
    CutLink,
    /// A link is longer than 32,000 characters.
    LongLink,
    /// A link holds no game, or only names one on its site.
    LinkWithoutMoves,
    /// This field of a link has a value that it cannot have.
    LinkField(String),
    /// The input is XML, a `.db` or compressed, and the feature `databases` is off.
    Database,
    /// XML is damaged, or was cut short.
    DamagedXml,
    /// A compressed file is damaged, or was cut short.
    DamagedPacking,
    /// A compressed file unpacks to more than [`MAX_BYTES`].
    TooLargeUnpacked,
    /// The [`Watcher`](crate::Watcher) stopped the reader.
    Stopped,
}

impl Cause {
    pub(crate) fn at(self, line: usize) -> Error {
        Error { cause: self, line: Some(line), move_number: None }
    }

    pub(crate) fn at_move(self, line: usize, number: usize) -> Error {
        Error { move_number: Some(number), ..self.at(line) }
    }

    pub(crate) fn anywhere(self) -> Error {
        Error { cause: self, line: None, move_number: None }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge => write!(f, "a record may be at most {} MiB", MAX_BYTES >> 20),
            Self::TooDeep => write!(f, "variations may nest at most {MAX_NESTING} deep"),
            Self::Empty => f.write_str("the record is empty"),
            Self::UnknownFormat => {
                f.write_str("this is not SGF, psq, rec, sav or a pos string such as h8i9")
            }
            Self::Unclosed => f.write_str("the record is cut short: a bracket is never closed"),
            Self::Unexpected(text) => write!(f, "\"{text}\" has no place in SGF"),
            Self::NotAMove(text) => write!(f, "\"{text}\" is not a move"),
            Self::Size(text) => {
                let (least, most) = (Position::MIN_SIZE, Position::MAX_SIZE);
                write!(f, "the board must be square and of size {least} to {most}, not \"{text}\"")
            }
            Self::Occupied(point) => write!(f, "{point} is occupied"),
            Self::OffBoard { point, size } => write!(f, "{point} is off the {size}x{size} board"),
            Self::MoveCount { stated, found } => {
                write!(f, "the record says that it has {stated} moves, but has {found}")
            }
            Self::TooManyPasses => f.write_str("the game has too many passes"),
            Self::TooManyGames => write!(f, "at most {MAX_GAMES} games can be opened at once"),
            Self::TooManyNodes => write!(
                f,
                "at most {} million moves can be unpacked at once: open a larger library as a reference",
                MAX_NODES / 1_000_000
            ),
            Self::Stopped => f.write_str("the reading was stopped"),
            Self::TooManyLines => write!(f, "a game may have at most {MAX_LINES} lines"),
            Self::NoSuchGame(1) => f.write_str("there is only 1 game"),
            Self::NoSuchGame(games) => write!(f, "there are only {games} games"),
            Self::UnknownEncoding(name) => {
                write!(f, "\"{name}\" is not an encoding such as utf-8, gbk or windows-1250")
            }
            Self::DamagedLibrary(offset) => write!(f, "the library is damaged at byte {offset}"),
            Self::LibraryVersion(major, minor) => {
                write!(f, "the library is of version {major}.{minor}, and 3.4 is the last known")
            }
            Self::OutOfTurn(colour) => write!(f, "it is not {colour}'s turn"),
            Self::NotText => f.write_str(
                "this is no record, or is UTF-16 with no byte-order mark: name the encoding then",
            ),
            Self::StonesOrMoves => f.write_str(
                "these points may be moves or each side's stones: write moves as h8i9, and stones \
                 as {F6G6}{F7} or F6,G6/F7",
            ),
            Self::TwoBoards => f.write_str("a list may name only one rule and one size"),
            Self::CutLink => f.write_str("the link is damaged, or was cut short"),
            Self::LongLink => f.write_str("the link is too long"),
            Self::LinkWithoutMoves => {
                f.write_str("this link holds no moves: save the game from its site, and open that")
            }
            Self::LinkField(field) => write!(f, "a link cannot have {field}"),
            Self::Database => f.write_str(
                "XML, db and compressed files do not open here: open it in the desktop's Stackstone",
            ),
            Self::DamagedXml => f.write_str("the XML is damaged, or was cut short"),
            Self::DamagedPacking => f.write_str("the compressed file is damaged, or was cut short"),
            Self::TooLargeUnpacked => {
write!(f, "a record may unpack to at most {} MiB", MAX_BYTES >> 20)
            }
            Self::BareTable => f.write_str(
                "a table of numbers does not show which corner it counts from, nor whether from 0 \
                 or 1: give points such as h8",
            ),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.move_number) {
            (Some(line), Some(number)) => write!(f, "line {line}, move {number}: ")?,
            (Some(line), None) => write!(f, "line {line}: ")?,
            (None, Some(number)) => write!(f, "move {number}: ")?,
            (None, None) => {}
        }
        self.cause.fmt(f)
    }
}

impl std::error::Error for Error {}
