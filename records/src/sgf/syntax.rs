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

/// A file's bytes, cut after each game, before it is known what they are in. No encoding has a
/// round bracket within a character, though some have `]` or `\`, which can join two games here.
pub(crate) fn games(mut rest: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let (mut depth, mut is_in_value, mut at) = (0_usize, false, 0);
        while let Some(&byte) = rest.get(at) {
            at += 1;
            let opens_game = || {
                let after = skip_space(ahead(&rest[at..]));
                after.starts_with(b";") || starts_property(after)
            };
            match byte {
                b'\n' if depth > 0 && starts_game(&rest[at..]) => break,
                b'\\' if is_in_value => at += 1,
                b']' => is_in_value = false,
                _ if is_in_value => {}
                b'[' => is_in_value = depth > 0,
                b'(' if depth > 0 || opens_game() => depth += 1,
                b')' if depth == 1 => break,
                b')' => depth = depth.saturating_sub(1),
                _ => {}
            }
        }
        let game;
        (game, rest) = rest.split_at(at.min(rest.len()));
        (!game.is_empty()).then_some(game)
    })
}

/// What a game's `CA` names.
pub(crate) fn declared_encoding(game: &[u8]) -> Option<Encoding> {
    let is_name = |at: usize| at == 0 || !game[at - 1].is_ascii_alphabetic();
    let mut names = game.windows(3).enumerate();
    let (at, _) = names.find(|&(at, it)| it.eq_ignore_ascii_case(b"CA[") && is_name(at))?;
    let label = ahead(&game[at + 3..]).split(|&byte| byte == b']').next()?;
    str::from_utf8(label).ok()?.parse().ok().filter(|it: &Encoding| it.0.is_ascii_compatible())
}

/// Whether a tree starts here with what only a game's first node has.
fn starts_game(bytes: &[u8]) -> bool {
    let node = bytes.strip_prefix(b"(").and_then(|it| skip_space(ahead(it)).strip_prefix(b";"));
    let name = node.map(skip_space).and_then(|node| node.first_chunk());
    name.is_some_and(|name| [b"FF[", b"GM[", b"SZ[", b"CA[", b"AP["].contains(&name))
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
        let mut line_ends = self.rest.match_indices('\n').map(|(at, _)| at);
        let next = line_ends.find(|&at| starts_game(&self.rest.as_bytes()[at + 1..]));
        self.advance(next.unwrap_or(self.rest.len()));
    }

    /// The text that is left.
    pub(super) fn rest(&self) -> &'a str {
        self.rest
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
