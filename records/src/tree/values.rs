//! SGF's values, which a tree keeps as they are written, so that those it doesn't know survive.

use std::borrow::Cow;

use stackstone_engine::{Colour, Point};

use crate::{
    board::{Place, off_board},
    error::Cause,
    text::{excerpt, unix_line_ends},
};

/// On boards up to this size `tt` is a pass.
const LARGEST_WITH_TT_PASS: u8 = 19;

/// The bytes before a value's closing bracket.
pub(crate) fn length(text: &str) -> Option<usize> {
    let mut at = 0;
    loop {
        at += match text.as_bytes().get(at)? {
            b']' => return Some(at),
            b'\\' => 2,
            _ => 1,
        };
    }
}

/// Each value of a run such as `AB[aa][bb]C[text]`, with its property's name.
pub(crate) fn split(mut text: &str) -> impl Iterator<Item = (&str, &str)> + Clone {
    let mut name = "";
    std::iter::from_fn(move || {
        let open = text.bytes().position(|byte| byte == b'[')?;
        if open > 0 {
            name = &text[..open];
        }
        let (value, rest) = text[open + 1..].split_at(length(&text[open + 1..])?);
        text = &rest[1..];
        Some((name, value))
    })
}

/// The reverse of [`split`].
pub(crate) fn join<'a>(values: impl Iterator<Item = (&'a str, impl AsRef<str>)>) -> String {
    let (mut text, mut last) = (String::new(), "");
    for (name, value) in values {
        text.extend([if name == last { "" } else { name }, "[", value.as_ref(), "]"]);
        last = name;
    }
    text
}

/// Whether a terminal would act on a character that is no part of plain text.
pub(crate) fn is_unprintable(c: char) -> bool {
    c.is_control() && !matches!(c, '\n' | '\t')
}

/// A value that stays text, whatever is in it.
pub(crate) fn escape(text: &str) -> String {
    let mut value = String::with_capacity(text.len());
    for c in unix_line_ends(text.into()).chars() {
        value.extend(matches!(c, '\\' | ']').then_some('\\'));
        value.push(if is_unprintable(c) { ' ' } else { c });
    }
    value
}

/// Takes out the escapes, and the line ends that they hide.
pub(crate) fn unescape(value: &str) -> Cow<'_, str> {
    if !value.contains('\\') {
        return value.into();
    }
    let mut plain = String::with_capacity(value.len());
    let mut chars = value.chars();
    while let Some(c) = chars.next() {
        plain.extend(if c == '\\' { chars.next().filter(|&next| next != '\n') } else { Some(c) });
    }
    plain.into()
}

/// A point of the board as two letters: the column, then the row from the top.
pub(crate) fn letters(point: Point, size: u8) -> [char; 2] {
    [point.column(), size - 1 - point.row()].map(|at| char::from(b'a' + at))
}

pub(crate) fn spell(point: Point, size: u8) -> String {
    letters(point, size).iter().collect()
}

/// Two letters, in either case; or a point such as `h8`, as some sites write.
pub(crate) fn point(value: &str, size: u8) -> Result<Point, Cause> {
    let mut signs = value.bytes().filter(|&byte| !byte.is_ascii_whitespace() && byte != b',');
    let index = |letter: u8| i64::from(letter - b'a');
    let digit = |digit: u8| i64::from(digit - b'0');
    let place = match [(); 4].map(|()| signs.next().map(|byte| byte.to_ascii_lowercase())) {
        [Some(column @ b'a'..=b'z'), Some(row @ b'a'..=b'z'), None, _] => {
            Place::FromTop(index(column), index(row))
        }
        [Some(column @ b'a'..=b'z'), Some(row @ b'1'..=b'9'), None, _] => {
            Place::FromBottom(index(column), digit(row) - 1)
        }
        [Some(column @ b'a'..=b'z'), Some(tens @ b'0'..=b'9'), Some(units @ b'0'..=b'9'), None] => {
            Place::FromBottom(index(column), digit(tens) * 10 + digit(units) - 1)
        }
        _ => return Err(Cause::NotAMove(excerpt(value.trim()))),
    };
    place.on(size).ok_or_else(|| off_board(value.trim(), size))
}

/// The point of a move; `None` for a pass.
pub(crate) fn move_point(value: &str, size: u8) -> Result<Option<Point>, Cause> {
    let is = |word: &str| value.trim().eq_ignore_ascii_case(word);
    if is("") || is("pass") || (is("tt") && size <= LARGEST_WITH_TT_PASS) {
        return Ok(None);
    }
    point(value, size).map(Some)
}

/// The side that `PL` names.
pub(crate) fn colour(value: &str) -> Option<Colour> {
    match value.trim() {
        "B" | "b" | "1" => Some(Colour::Black),
        "W" | "w" | "2" => Some(Colour::White),
        _ => None,
    }
}

/// One point, or those between two corners, as in `aa:cc`.
#[derive(Clone, Copy)]
pub(crate) struct Rectangle(pub(crate) Point, pub(crate) Point);

impl Rectangle {
    pub(crate) fn parse(value: &str, size: u8) -> Result<Self, Cause> {
        let (from, to) = value.split_once(':').unwrap_or((value, value));
        Ok(Self(point(from, size)?, point(to, size)?))
    }

    pub(crate) fn columns(self) -> std::ops::RangeInclusive<u8> {
        self.0.column().min(self.1.column())..=self.0.column().max(self.1.column())
    }

    pub(crate) fn rows(self) -> std::ops::RangeInclusive<u8> {
        self.0.row().min(self.1.row())..=self.0.row().max(self.1.row())
    }

    pub(crate) fn points(self) -> impl Iterator<Item = Point> {
        let row = move |row| self.columns().filter_map(move |column| Point::new(column, row));
        self.rows().flat_map(row)
    }
}
