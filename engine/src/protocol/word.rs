//! A word of input, and the commands that words name.

use core::fmt;

/// Holds the longest word that means anything, `TIME_INCREMENT`.
const CAPACITY: usize = 14;

/// The start of a word of any length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Word {
    text: [u8; CAPACITY],
    /// One over the capacity for every longer word.
    len: u8,
}

impl Word {
    pub(super) const EMPTY: Self = Self { text: [0; CAPACITY], len: 0 };

    pub(super) fn push(&mut self, byte: u8) {
        match self.text.get_mut(usize::from(self.len)) {
            Some(place) => *place = byte,
            // What is cut off must not leave a number behind unless it was one.
            None if !byte.is_ascii_digit() => self.text[CAPACITY - 1] = byte,
            None => {}
        }
        self.len = (self.len + 1).min(CAPACITY as u8 + 1);
    }

    pub(super) fn is(&self, name: &str) -> bool {
        self.text.get(..self.len.into()) == Some(name.as_bytes())
    }

    /// The one at `place` of `names`, each of which ends in a space. One such text takes a third of
    /// the flash of a table of texts, and these loops a fifth of that of `split`.
    #[inline(never)]
    pub(super) fn nth(names: &str, mut place: u8) -> Self {
        let mut word = Self::EMPTY;
        for byte in names.bytes() {
            match (byte, place) {
                (b' ', _) => place = place.wrapping_sub(1),
                (_, 0) => word.push(byte),
                _ => {}
            }
        }
        word
    }

    /// Its place among such `names`.
    #[inline(never)]
    pub(super) fn place_in(&self, names: &str) -> Option<usize> {
        let (mut name, mut place) = (Self::EMPTY, 0);
        for byte in names.bytes() {
            if byte != b' ' {
                name.push(byte.to_ascii_uppercase());
            } else if name == *self {
                return Some(place);
            } else {
                (name, place) = (Self::EMPTY, place + 1);
            }
        }
        None
    }

    /// Whether one of the engine's own replies starts with this word, a move apart.
    pub(super) fn starts_reply(&self) -> bool {
        self.kept().starts_with(b"NAME=")
            || self.place_in("OK ERROR UNKNOWN MESSAGE FORBID SWAP ").is_some()
    }

    pub(super) fn starts_with_digit(&self) -> bool {
        self.text[0].is_ascii_digit()
    }

    /// The word as a whole number. One that was cut short is still far beyond every limit.
    pub(super) fn number(&self) -> Option<i64> {
        let (sign, digits) = match self.kept() {
            [b'-', digits @ ..] => (-1, digits),
            digits => (1, digits),
        };
        if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
            return None;
        }
        let size = digits.iter().fold(0, |size, digit| size * 10 + i64::from(digit - b'0'));
        Some(sign * if self.is_cut() { i64::MAX } else { size })
    }

    fn is_cut(&self) -> bool {
        usize::from(self.len) > CAPACITY
    }

    fn kept(&self) -> &[u8] {
        &self.text[..usize::from(self.len).min(CAPACITY)]
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown = if self.is_cut() { &self.text[..CAPACITY - 1] } else { self.kept() };
        shown.iter().try_for_each(|&byte| fmt::Write::write_char(f, byte.into()))?;
        f.write_str(if self.is_cut() { "..." } else { "" })
    }
}

/// A command's first word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verb {
    Unknown,
    About,
    Begin,
    Board,
    End,
    Info,
    Play,
    RectStart,
    Restart,
    Start,
    Swap2Board,
    Takeback,
    Turn,
    YxBoard,
    YxHashClear,
    YxNBest,
    YxShowForbid,
    YxStop,
}

impl Verb {
    /// In the order of the variants.
    const NAMES: &str = "ABOUT BEGIN BOARD END INFO PLAY RECTSTART RESTART START \
        SWAP2BOARD TAKEBACK TURN YXBOARD YXHASHCLEAR YXNBEST YXSHOWFORBID YXSTOP ";
    #[rustfmt::skip]
    const NAMED: [Self; 17] = [
        Self::About, Self::Begin, Self::Board, Self::End, Self::Info, Self::Play,
        Self::RectStart, Self::Restart, Self::Start, Self::Swap2Board, Self::Takeback, Self::Turn,
        Self::YxBoard, Self::YxHashClear, Self::YxNBest, Self::YxShowForbid, Self::YxStop,
    ];

    pub(super) fn named(word: &Word) -> Self {
        word.place_in(Self::NAMES)
            .and_then(|at| Self::NAMED.get(at))
            .map_or(Self::Unknown, |&verb| verb)
    }

    pub(super) fn name(self) -> Word {
        Word::nth(Self::NAMES, (self as u8).wrapping_sub(1))
    }

    /// Whether a list of stones follows, up to `DONE`.
    pub(super) fn lists_stones(self) -> bool {
        matches!(self, Self::Board | Self::YxBoard | Self::Swap2Board)
    }

    /// The fewest and the most numbers that follow, or that make up each stone, and their form.
    pub(super) fn numbers(self) -> (u8, u8, &'static str) {
        match self {
            Self::Start => (1, 2, "a size"),
            Self::RectStart => (2, 2, "width,height"),
            Self::Play | Self::Takeback | Self::Turn | Self::Swap2Board | Self::Unknown => {
                (2, 2, "x,y")
            }
            Self::Board | Self::YxBoard => (3, 3, "x,y,1 or x,y,2"),
            Self::YxNBest => (1, 1, "a count from 1"),
            _ => (0, 0, "nothing after it"),
        }
    }
}
