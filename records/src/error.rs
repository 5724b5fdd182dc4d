//! Why a record was refused, and where.

use std::{fmt, io};

use stackstone_engine::{Point, Position};

use crate::{MAX_BYTES, MAX_NESTING};

/// Why a record was refused, and where. It prints as one line, which leaves out the file's name.
#[derive(Debug)]
#[non_exhaustive]
pub struct Error {
    /// What is wrong.
    pub cause: Cause,
    /// The line that is at fault, from 1.
    pub line: Option<usize>,
    /// The move that is at fault, from 1.
    pub move_number: Option<usize>,
}

/// What is wrong with a record. Text quoted from it is short, and has no control characters.
#[derive(Debug)]
#[non_exhaustive]
pub enum Cause {
    /// The file could not be read.
    Io(io::Error),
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
    #[non_exhaustive]
    OffBoard {
        /// The point, as the record writes it.
        point: String,
        /// The side of the board.
        size: u8,
    },
    /// The record has another number of moves than it says.
    #[non_exhaustive]
    MoveCount {
        /// What it says.
        stated: usize,
        /// What it has.
        found: usize,
    },
    /// The game has more passes than can be held.
    TooManyPasses,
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
            Self::Io(error) => error.fmt(f),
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
