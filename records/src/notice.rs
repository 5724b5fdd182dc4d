//! What a user should be told of a record that was read or written all the same.

use std::fmt;

use stackstone_engine::{Colour, Rule};

/// Something to tell the user about a record that was opened.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// The file holds this many games, and the first was opened.
    Games(usize),
    /// The game has this many variations beside its main line, which was opened.
    Variations(usize),
    /// Stones are set up after this many moves, so the game was opened from there on.
    LateSetUp(usize),
    /// The record names this rule, which is not known, so the usual one applies.
    UnknownRule(String),
    /// The record's board is of this size, which stands though another was asked for.
    OwnSize(u8),
    /// This line names a point, but was taken for words and not for moves.
    SkippedLine(usize),
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Games(count) => write!(f, "opened the first of {count} games"),
            Self::Variations(1) => f.write_str("opened the main line, and left out 1 variation"),
            Self::Variations(count) => {
                write!(f, "opened the main line, and left out {count} variations")
            }
            Self::LateSetUp(moves) => {
                write!(f, "stones are set up after move {moves}, so the game starts from there")
            }
            Self::UnknownRule(name) => write!(f, "the rule \"{name}\" is not known"),
            Self::OwnSize(size) => write!(f, "kept the record's own board of {size}x{size}"),
            Self::SkippedLine(line) => write!(f, "took line {line} for words, not moves"),
        }
    }
}

/// Something of a record that the format it was written in cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Loss {
    /// This rule, which is not freestyle.
    Rule(Rule),
    /// This size, which is not 15.
    Size(u8),
    /// The set-up, whose stones were written as moves.
    SetUp,
    /// The passes, so the moves were reordered to alternate.
    Passes,
    /// This many stones, which the other side has no moves to alternate with.
    Stones(usize),
    /// That it is this side's turn.
    Turn(Colour),
    /// The players' names.
    Names,
    /// The comments.
    Comments,
    /// The [`Decision`](crate::Decision).
    Decision,
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("this format cannot hold ")?;
        match self {
            Self::Rule(rule) => write!(f, "the rule, {rule}"),
            Self::Size(size) => write!(f, "the size, {size}"),
            Self::SetUp => f.write_str("a set-up, so its stones are written as moves"),
            Self::Passes => f.write_str("passes, so the moves are reordered to alternate"),
            Self::Stones(count) => write!(f, "stones that do not alternate: {count} left out"),
            Self::Turn(colour) => write!(f, "that {colour} is to move"),
            Self::Names => f.write_str("the players' names"),
            Self::Comments => f.write_str("comments"),
            Self::Decision => f.write_str("the result"),
        }
    }
}
