//! What the game wants shown, apart from how it looks.

use core::fmt::{self, Write};

use heapless::String;
use stackstone_engine::Colour;

/// The largest board that a handheld offers.
pub(super) const MAX_SIZE: usize = 15;

/// All that shows on one point of the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    /// The stone on it.
    pub stone: Option<Colour>,
    /// What is pointed out about it.
    pub mark: Option<Mark>,
    /// Whether the cursor is in its row, which is then lit.
    pub cursor_row: bool,
    /// Whether the cursor is in its column.
    pub cursor_column: bool,
}

/// Something to point out about a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The last move.
    Last,
    /// A stone of the winning row.
    Winning,
    /// A point that renju forbids Black.
    Foul,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    Plain,
    Quiet,
    Loud,
    Chosen,
}

/// One line of text.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Text {
    pub(super) style: Style,
    letters: String<28>,
}

impl Text {
    pub(super) fn new(style: Style, words: fmt::Arguments<'_>) -> Self {
        let mut letters = String::new();
        // What does not fit would be off the screen anyway.
        let _ = letters.write_fmt(words);
        Self { style, letters }
    }

    pub(super) fn as_str(&self) -> &str {
        &self.letters
    }
}

macro_rules! text {
    ($style:expr, $($words:tt)*) => { Text::new($style, format_args!($($words)*)) };
}
pub(super) use text;
