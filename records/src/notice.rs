//! What a user should be told of a record that was read or written all the same.

use std::fmt;

use stackstone_engine::{Colour, Rule};

use crate::{encoding::Encoding, error::Error, limits::MAX_BYTES};

/// Something to tell the user about a record that was opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// The file holds this many games, and the first was opened.
    Games(usize),
    /// The record names this rule, which is not known, so it counts as stating none.
    UnknownRule(String),
    /// The record's board is of this size, which stands though another was asked for.
    OwnSize(u8),
    /// This line names a point, but was taken for words and not for moves.
    SkippedLine(usize),
    /// The text names no encoding that fits and is not sound UTF-8, so it was taken to be in this one.
    GuessedEncoding(Encoding),
    /// Some bytes mean nothing in this encoding, and were replaced.
    DamagedText(Encoding),
    /// The record gives this result, which is not understood. A tree keeps it as text.
    UnknownResult(String),
    /// The text from this line on stands outside any game, and was left out.
    TrailingText(usize),
    /// A value on this line ends in what looks like a move, so its bracket may be missing.
    SwallowedMove(usize),
    /// The moves from this line on stand apart, but were read as part of the same game.
    JoinedLines(usize),
    /// This line has points in brackets among its moves, which were taken for moves too.
    BracketedMoves(usize),
    /// The record's think times were left out.
    ThinkTimes,
    /// A library's bytes from this one on, counted from 0, are no whole node of its tree.
    TrailingBytes(usize),
    /// A game of a collection, counted from 1, could not be read and was left out.
    BrokenGame(usize, Error),
    /// SGF's `PL` has this value, which names no side, so the stones decide whose turn it is.
    UnknownTurn(String),
    /// A position code does not say whose turn it is, and by the stones it is this side's.
    AssumedTurn(Colour),
    /// A list of openings counts from the centre of a board whose size it does not state.
    AssumedSize(u8),
    /// Each pos string on a line of its own was taken for a game.
    GameALine,
    /// A refereed game ends in this illegal move, which lost it and was left out.
    IllegalEnd(Error),
    /// A judge's verdict counts from an opening whose length is not known, so it was left out.
    UnsureVerdict(String),
    /// PlayOK's result may count by seat or by colour, which differ here, so it was left out.
    SeatOrColour(String),
    /// This many lines of a `.db` stop at a position that goes on under another order of moves.
    Transpositions(usize),
    /// There is this much more to tell.
    More(usize),
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Games(count) => write!(f, "opened the first of {count} games"),
            Self::UnknownRule(name) => write!(f, "the rule \"{name}\" is not known"),
            Self::OwnSize(size) => write!(f, "kept the record's own board of {size}x{size}"),
            Self::SkippedLine(line) => write!(f, "took line {line} for words, not moves"),
            Self::GuessedEncoding(encoding) => write!(f, "took the text to be in {encoding}"),
            Self::DamagedText(encoding) => {
                write!(f, "replaced some bytes that are not text in {encoding}")
            }
            Self::UnknownResult(text) => write!(f, "the result \"{text}\" is not understood"),
            Self::TrailingText(line) => {
                write!(f, "left out the text after the game, from line {line}")
            }
            Self::SwallowedMove(line) => {
                write!(f, "line {line}: took a move for text, so a bracket may be missing")
            }
            Self::JoinedLines(line) => {
                write!(f, "took the moves from line {line} for more of the same game")
            }
            Self::BracketedMoves(line) => {
                write!(f, "line {line}: took the points in brackets for moves")
            }
            Self::ThinkTimes => f.write_str("left out the think times"),
            Self::TrailingBytes(offset) => {
                write!(f, "left out the end of the library, from byte {offset}")
            }
            Self::BrokenGame(number, error) => write!(f, "left out game {number}: {error}"),
            Self::UnknownTurn(text) => {
                write!(f, "PL[{text}] names no side, so the stones decide whose turn it is")
            }
            Self::AssumedTurn(colour) => {
                write!(f, "the code does not say whose turn it is, so it is {colour}'s")
            }
            Self::AssumedSize(size) => {
                write!(f, "the list states no size, so the board is {size}x{size}")
            }
            Self::GameALine => {
                f.write_str("took each line for a game; put the moves on one line to have one game")
            }
            Self::IllegalEnd(error) => {
                write!(f, "the game was lost by an illegal move, which is left out: {error}")
            }
            Self::UnsureVerdict(text) => write!(
                f,
                "the winner cannot be told from \"{text}\": the judge counts from the end of the \
                 opening, and the file does not show where that is"
            ),
            Self::SeatOrColour(text) => write!(
                f,
                "the winner cannot be told from \"{text}\": the players swapped, and it may count \
                 by seat or by colour"
            ),
            Self::Transpositions(count) => {
                write!(f, "lines that go on only under another order of the same moves: {count}")
            }
            Self::More(count) => write!(f, "and {count} more notes"),
        }
    }
}

impl Notice {
    /// Whether the input may hold something that what was opened does not.
    pub(crate) fn tells_of_loss(&self) -> bool {
        // A tree keeps the words that it does not understand.
        !matches!(
            self,
            Self::OwnSize(_)
                | Self::UnknownRule(_)
                | Self::UnknownResult(_)
                | Self::UnknownTurn(_)
                | Self::AssumedTurn(_)
        )
    }
}

/// Something of a record that the format it was written in cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// This rule, which is not the one that the format is read under.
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
    /// This many games after the first.
    Games(usize),
    /// That these many games are apart: they were merged into one tree.
    Merged(usize),
    /// This many variations.
    Variations(usize),
    /// This many moves, which lie off a board of 15 or follow such a move or a removal of stones.
    Moves(usize),
    /// Labels on points.
    Labels,
    /// Marks on points, or their shapes.
    Marks,
    /// The event, the date, and other facts about the game.
    Details,
    /// SGF properties that this crate keeps without knowing them.
    Properties,
    /// Some characters, which this encoding lacks.
    Characters(Encoding),
    /// Nothing is lost, but a library's text fits no code page. It is UTF-8, which RenLib garbles.
    CodePage,
    /// Nothing is lost, but the file is longer than [`MAX_BYTES`], so a reader will refuse it.
    Length,
    /// The opening rule, with its swaps and offers.
    Opening,
}

impl Loss {
    /// Adds this to a list, unless it is there.
    pub(crate) fn add_to(self, losses: &mut Vec<Self>) {
        losses.extend((!losses.contains(&self)).then_some(self));
    }
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !matches!(self, Self::CodePage | Self::Length) {
            f.write_str("this format cannot hold ")?;
        }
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
            Self::Games(count) => write!(f, "more than one game: {count} left out"),
            Self::Merged(count) => write!(f, "separate games, so the {count} are merged"),
            Self::Variations(count) => write!(f, "variations: {count} left out"),
            Self::Moves(count) => {
                write!(f, "lines that leave a 15x15 board or remove stones: {count} moves left out")
            }
            Self::Labels => f.write_str("labels"),
            Self::Marks => f.write_str("marks"),
            Self::Details => f.write_str("the event, the date and other details of the game"),
            Self::Opening => f.write_str("the opening rule, with its swaps and offers"),
            Self::Properties => f.write_str("SGF's other properties"),
            Self::Characters(encoding) => write!(f, "characters that {encoding} lacks"),
            Self::CodePage => f.write_str(
                "the text fits no one Windows code page, so it is UTF-8, which RenLib cannot show",
            ),
            Self::Length => {
                write!(f, "the file is over {} MiB, too long to open here again", MAX_BYTES >> 20)
            }
        }
    }
}
