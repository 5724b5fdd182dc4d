//! SGF's brackets. They are read from bytes, since each value may have an encoding of its own.

use crate::{
    Cause, Error, MAX_NESTING,
    text::{decode, excerpt},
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
        name: &'a [u8],
        raw: &'a [u8],
    },
}

/// The tokens of one game tree, each with its line.
#[derive(Clone)]
pub(super) struct Tree<'a> {
    rest: &'a [u8],
    line: usize,
    depth: usize,
    /// The property that a further value would belong to.
    name: &'a [u8],
    /// Whether the whole file is UTF-8, in which no character hides a bracket.
    is_utf8: bool,
}

/// Where the first game tree starts.
pub(crate) fn find(bytes: &[u8]) -> Option<usize> {
    let first = bytes.len() - bytes.trim_ascii_start().len();
    (0..bytes.len()).filter(|&at| bytes[at] == b'(').find(|&at| {
        let rest = skip_space(ahead(&bytes[at + 1..]));
        match rest.strip_prefix(b";") {
            Some(node) => at == first || continues_tree(node),
            // Some writers leave out the root's semicolon.
            None => at == first && starts_property(rest),
        }
    })
}

fn ahead(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.len().min(LOOK_AHEAD)]
}

fn skip_space(bytes: &[u8]) -> &[u8] {
    &bytes[bytes.iter().take_while(|&&byte| byte.is_ascii_whitespace() || byte == b',').count()..]
}

fn name_length(bytes: &[u8]) -> usize {
    bytes.iter().take(LONGEST_NAME).take_while(|byte| byte.is_ascii_alphabetic()).count()
}

fn starts_property(bytes: &[u8]) -> bool {
    let length = name_length(bytes);
    length > 0 && skip_space(&bytes[length..]).starts_with(b"[")
}

/// Whether nothing but brackets and semicolons stands before the next property or the end.
fn continues_tree(bytes: &[u8]) -> bool {
    let bytes = ahead(bytes);
    let marks = bytes.iter().take_while(|b| b.is_ascii_whitespace() || b"();,".contains(b)).count();
    let ends_tree = bytes.starts_with(b")\n");
    ends_tree || marks == bytes.len() || starts_property(&bytes[marks..])
}

impl<'a> Tree<'a> {
    /// The tree whose opening bracket is at `start`.
    pub(super) fn new(bytes: &'a [u8], start: usize) -> Self {
        let is_utf8 = str::from_utf8(bytes).is_ok();
        let mut tree = Self { rest: bytes, line: 1, depth: 0, name: &[], is_utf8 };
        tree.advance(start);
        tree
    }

    /// Moves on from the end of a tree to the next one, if there is one.
    pub(super) fn next_tree(&mut self) -> bool {
        find(self.rest).map(|start| self.advance(start)).is_some()
    }

    /// Whether nothing but space and surplus closing brackets is left.
    pub(super) fn is_at_end(&self) -> bool {
        self.rest.iter().all(|byte| byte.is_ascii_whitespace() || b"),".contains(byte))
    }

    pub(super) fn depth(&self) -> usize {
        self.depth
    }

    fn advance(&mut self, count: usize) -> &'a [u8] {
        let (passed, rest) = self.rest.split_at(count);
        self.line += passed.iter().filter(|&&byte| byte == b'\n').count();
        self.rest = rest;
        passed
    }

    fn skip_space(&mut self) {
        self.advance(self.rest.len() - skip_space(self.rest).len());
    }

    pub(super) fn token(&mut self) -> Result<(Token<'a>, usize), Error> {
        let last_line = self.line;
        self.skip_space();
        let line = self.line;
        let token = match self.rest.first() {
            None => return Err(Cause::Unclosed.at(last_line)),
            Some(b'(') if self.depth == MAX_NESTING => return Err(Cause::TooDeep.at(line)),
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
        self.name = &[];
        self.advance(1);
        Ok((token, line))
    }

    fn value(&mut self) -> Result<Token<'a>, Error> {
        if starts_property(self.rest) {
            self.name = self.advance(name_length(self.rest));
            self.skip_space();
        } else if self.rest[name_length(self.rest)..].trim_ascii_start().is_empty() {
            return Err(Cause::Unclosed.at(self.line));
        } else if self.name.is_empty() || !self.rest.starts_with(b"[") {
            let text = ahead(self.rest).split(|&byte| byte == b'\n').next().unwrap_or_default();
            return Err(Cause::Unexpected(excerpt(&decode(text, None))).at(self.line));
        }
        self.advance(1);
        let length = value_length(self.rest, self.is_utf8).ok_or(Cause::Unclosed.at(self.line))?;
        let raw = &self.advance(length + 1)[..length];
        Ok(Token::Value { name: self.name, raw })
    }
}

/// The bytes up to a value's closing bracket.
///
/// In GBK, Big5 and Shift JIS the second byte of a character may be `]` or `\`. In Latin-1 the same
/// two bytes are a letter and a true bracket. So beside such bytes, what follows decides.
fn value_length(bytes: &[u8], file_is_utf8: bool) -> Option<usize> {
    let closes = |at: usize| bytes[at + 1..].starts_with(b"[") || continues_tree(&bytes[at + 1..]);
    let mut at = 0;
    let mut is_utf8 = true;
    loop {
        let byte = *bytes.get(at)?;
        at += match byte {
            b']' if is_utf8 || bytes[at - 1] != b'\\' || closes(at) => return Some(at),
            b'\\' if bytes.get(at + 1)?.is_ascii() => 2,
            _ if byte.is_ascii() || file_is_utf8 => 1,
            _ => match utf8_length(&bytes[at..]).filter(|_| is_utf8) {
                // Three bytes of UTF-8 may also be a character and a half of GBK.
                Some(3) if bytes[at + 3..].starts_with(b"]") && !closes(at + 3) => 4,
                Some(length) => length,
                None => {
                    is_utf8 = false;
                    match &bytes[at + 1..] {
                        [b']', ..] if closes(at + 1) => return Some(at + 1),
                        // A writer that knows only bytes has escaped the second one.
                        [b'\\', b'\\', ..] => 3,
                        _ => 2,
                    }
                }
            },
        };
    }
}

fn utf8_length(bytes: &[u8]) -> Option<usize> {
    let chunk = bytes[..bytes.len().min(4)].utf8_chunks().next()?;
    chunk.valid().chars().next().map(char::len_utf8)
}

/// Takes out the escapes, and the line ends that they hide.
pub(super) fn unescape(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        plain.extend(if c == '\\' { chars.next().filter(|&next| next != '\n') } else { Some(c) });
    }
    plain
}

/// A property's name in capitals. Old files pad it with small letters, which do not count.
pub(super) fn short_name(name: &[u8]) -> Vec<u8> {
    if name.len() <= 2 {
        name.to_ascii_uppercase()
    } else {
        name.iter().copied().filter(u8::is_ascii_uppercase).collect()
    }
}
