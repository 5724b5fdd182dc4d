//! SGF's brackets.

use std::borrow::Cow;

use crate::{
    encoding::Encoding,
    error::{Cause, Error},
    text::excerpt,
    tree::values,
};

/// The longest name of a property, which old files spell out: `AddBlack`.
const LONGEST_NAME: usize = 32;
/// How far ahead to look for what follows a bracket.
const LOOK_AHEAD: usize = 256;

pub(super) enum Token<'a> {
    Open,
    Close,
    Node,
    /// One value of a property, with its escapes still in.
    Value {
        name: &'a str,
        raw: &'a str,
    },
}

/// The tokens of a file's game trees, each with its line.
#[derive(Clone)]
pub(super) struct Tokens<'a> {
    rest: &'a str,
    line: usize,
    depth: usize,
    deepest: usize,
    /// The property that a further value would belong to.
    name: &'a str,
}

/// Where the first game tree starts.
pub(crate) fn find(text: &str) -> Option<usize> {
    let first = text.len() - text.trim_start().len();
    text.match_indices('(').map(|(at, _)| at).find(|&at| {
        let rest = skip_space(ahead(&text.as_bytes()[at + 1..]));
        match rest.strip_prefix(b";") {
            Some(node) => at == first || continues_tree(node),
            // Some writers leave out the root's semicolon.
            None => at == first && starts_property(rest),
        }
    })
}

/// A file in pieces that each lie within one game, with the encoding that `CA` last declared.
/// No encoding has `(` or `;` within a character.
pub(crate) fn by_declared_encoding(
    bytes: &[u8],
) -> impl Iterator<Item = (&[u8], Option<Encoding>)> + Clone {
    let may_start_game = |at: usize| {
        let node = skip_space(ahead(&bytes[at + 1..])).strip_prefix(b";").map(skip_space);
        node.is_some_and(|node| !matches!(node, [b'B' | b'W', b'[', ..]))
    };
    let starts = (1..bytes.len()).filter(move |&at| bytes[at] == b'(' && may_start_game(at));
    starts.chain([bytes.len()]).scan((0, None), |(start, declared), end| {
        let piece = &bytes[std::mem::replace(start, end)..end];
        let is_name = |at: usize| at == 0 || !piece[at - 1].is_ascii_alphabetic();
        let mut names = piece.windows(3).enumerate();
        if let Some((at, _)) =
            names.find(|&(at, it)| it.eq_ignore_ascii_case(b"CA[") && is_name(at))
        {
            let label = ahead(&piece[at + 3..]).split(|&byte| byte == b']').next();
            *declared = label.and_then(|label| str::from_utf8(label).ok()?.parse().ok());
        }
        Some((piece, *declared))
    })
}

fn ahead(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.len().min(LOOK_AHEAD)]
}

fn skip_space(bytes: &[u8]) -> &[u8] {
    &bytes[bytes.iter().take_while(|&&byte| byte.is_ascii_whitespace() || byte == b',').count()..]
}

/// The standard allows only letters, but RenLib has `5A`.
fn name_length(bytes: &[u8]) -> usize {
    bytes.iter().take(LONGEST_NAME).take_while(|byte| byte.is_ascii_alphanumeric()).count()
}

fn starts_property(bytes: &[u8]) -> bool {
    let (name, rest) = bytes.split_at(name_length(bytes));
    name.iter().any(u8::is_ascii_alphabetic) && skip_space(rest).starts_with(b"[")
}

/// Whether nothing but brackets and semicolons stands before the next property or the end.
fn continues_tree(bytes: &[u8]) -> bool {
    let marks = bytes.iter().take_while(|b| b.is_ascii_whitespace() || b"();,".contains(b)).count();
    bytes.starts_with(b")\n") || marks == bytes.len() || starts_property(&bytes[marks..])
}

/// Where text that is no part of a tree has a move, such as `;B[`.
pub(super) fn find_move(text: &str) -> Option<usize> {
    text.match_indices(';').map(|(at, _)| at).find(|&at| {
        let node = skip_space(ahead(&text.as_bytes()[at + 1..]));
        matches!(node, [b'B' | b'W' | b'b' | b'w', rest @ ..] if skip_space(rest).starts_with(b"["))
    })
}

/// The error for text that stands where it cannot.
pub(super) fn unexpected(text: &str, line: usize) -> Error {
    Cause::Unexpected(excerpt(text.lines().next().unwrap_or_default())).at(line)
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str, deepest: usize) -> Self {
        Self { rest: text, line: 1, depth: 0, deepest, name: "" }
    }

    /// Moves on to the next tree, or to the end. Returns the text on the way, and its first line.
    pub(super) fn skip_to_tree(&mut self) -> (&'a str, usize) {
        // Surplus closing brackets hide nothing, and joined files leave byte-order marks within.
        let is_filler =
            |c: char| c.is_whitespace() || matches!(c, ')' | ',' | '\u{feff}' | '\u{1a}');
        self.advance(self.rest.len() - self.rest.trim_start_matches(is_filler).len());
        (self.depth, self.name) = (0, "");
        let line = self.line;
        (self.advance(find(self.rest).unwrap_or(self.rest.len())), line)
    }

    /// Moves on from a fault to the next line that starts with a game's first properties.
    pub(super) fn skip_damage(&mut self) {
        let starts_game = |&at: &usize| {
            let node = skip_space(ahead(&self.rest.as_bytes()[at + 2..])).strip_prefix(b";");
            let name = node.map(skip_space).and_then(|node| node.get(..3));
            name.is_some_and(|name| {
                [b"FF[", b"GM[", b"SZ[", b"CA[", b"AP["].iter().any(|it| *it == name)
            })
        };
        let next = self.rest.match_indices("\n(").map(|(at, _)| at).find(starts_game);
        self.advance(next.unwrap_or(self.rest.len()));
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.rest.is_empty()
    }

    pub(super) fn depth(&self) -> usize {
        self.depth
    }

    fn advance(&mut self, count: usize) -> &'a str {
        let (passed, rest) = self.rest.split_at(count);
        self.line += passed.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
        passed
    }

    fn skip_space(&mut self) {
        self.advance(self.rest.len() - skip_space(self.rest.as_bytes()).len());
    }

    pub(super) fn next(&mut self) -> Result<(Token<'a>, usize), Error> {
        let last_line = self.line;
        self.skip_space();
        let line = self.line;
        let token = match self.rest.as_bytes().first() {
            None => return Err(Cause::Unclosed.at(last_line)),
            Some(b'(') if self.depth == self.deepest => return Err(Cause::TooDeep.at(line)),
            Some(b'(') => {
                self.depth += 1;
                Token::Open
            }
            Some(b')') => {
                self.depth = self.depth.saturating_sub(1);
                Token::Close
            }
            Some(b';') => Token::Node,
            Some(_) => return Ok((self.value()?, line)),
        };
        (self.name, self.rest) = ("", &self.rest[1..]);
        Ok((token, line))
    }

    fn value(&mut self) -> Result<Token<'a>, Error> {
        let length = name_length(self.rest.as_bytes());
        if starts_property(self.rest.as_bytes()) {
            self.name = self.advance(length);
            self.skip_space();
        } else if self.rest[length..].trim_ascii_start().is_empty() {
            return Err(Cause::Unclosed.at(self.line));
        } else if self.name.is_empty() || !self.rest.starts_with('[') {
            return Err(unexpected(self.rest, self.line));
        }
        let Some(length) = values::length(&self.rest[1..]) else {
            self.rest = "";
            return Err(Cause::Unclosed.at(self.line));
        };
        Ok(Token::Value { name: self.name, raw: &self.advance(length + 2)[1..=length] })
    }
}

/// A property's name in capitals. Old files pad it with small letters, which do not count.
pub(super) fn short_name(name: &str) -> Cow<'_, str> {
    if !name.bytes().any(|byte| byte.is_ascii_lowercase()) {
        name.into()
    } else if name.len() <= 2 || !name.bytes().any(|byte| byte.is_ascii_uppercase()) {
        name.to_ascii_uppercase().into()
    } else {
        name.replace(|c: char| c.is_ascii_lowercase(), "").into()
    }
}
