//! The words and signs of a list of moves.

use stackstone_engine::Colour;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// A column and a row, from 0.
    Point(i64, i64),
    Pass,
    Number(usize),
    Colour(Colour),
    Filler,
    Word,
    Other,
}

impl Kind {
    pub(super) fn is_point(self) -> bool {
        matches!(self, Self::Point(..))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub(super) kind: Kind,
    pub(super) text: &'a str,
    /// From the token to the end of the text.
    pub(super) onwards: &'a str,
}

/// The tokens of [folded](crate::text::fold) text.
pub(super) fn tokens(mut rest: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    let is_separator = |c: char| " ,;.:-_/|\"'()[]{}>→⇒–—…·•‘’“”\u{fe0f}".contains(c);
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c: char| !c.is_ascii_alphanumeric() && is_separator(c));
        let (kind, end) = next(rest, rest.chars().next()?);
        let token = Token { kind, text: &rest[..end], onwards: rest };
        rest = &rest[end..];
        if kind.is_point() {
            rest = rest.trim_start_matches(['!', '?']);
        }
        Some(token)
    })
}

fn span(text: &str, is: impl Fn(char) -> bool) -> usize {
    text.len() - text.trim_start_matches(is).len()
}

/// The first token, and its length.
fn next(text: &str, first: char) -> (Kind, usize) {
    let digits_from = |at: usize| at + text[at..].bytes().take_while(u8::is_ascii_digit).count();
    if first.is_ascii_digit() {
        let end = digits_from(0);
        return match text[..end].parse::<u16>() {
            // A size, as in `15x15`.
            Ok(_) if text[end..].starts_with('x') => (Kind::Word, digits_from(end + 1)),
            Ok(number) => (Kind::Number(number.into()), end),
            Err(_) => (Kind::Other, end),
        };
    }
    // Chinese and Japanese put no space between a word and a point.
    let is_eastern = |c: char| c >= '\u{2e80}';
    let letters = span(text, |c| c.is_alphabetic() && is_eastern(c) == is_eastern(first));
    let word = &text[..letters.max(first.len_utf8())];
    if letters == 1 {
        let row = 1 + span(&text[1..], |c| matches!(c, ' ' | ',' | '-'));
        let end = digits_from(row);
        if let Ok(number) = text[row..end].parse::<u16>() {
            return (Kind::Point(first as i64 - 'a' as i64, i64::from(number) - 1), end);
        }
    }
    if let Some(kind) = list_word(word) {
        return (kind, word.len());
    }
    match digits_from(letters) {
        // Two letters and a number are more likely a slip of the finger than a word.
        end if letters > 2 || (letters == 2 && end == 2) => (Kind::Word, end),
        end => (Kind::Other, end.max(word.len())),
    }
}

/// A word that a list may put among its moves.
fn list_word(word: &str) -> Option<Kind> {
    // As in `第1手黑`.
    Some(match word.strip_prefix('手').filter(|rest| !rest.is_empty()).unwrap_or(word) {
        "black" | "b" | "黑" | "黑方" | "黑棋" | "黒" | "黒番" | "흑" | "●" | "⚫" => {
            Kind::Colour(Colour::Black)
        }
        "white" | "w" | "白" | "白方" | "白棋" | "白番" | "백" | "○" | "⚪" => {
            Kind::Colour(Colour::White)
        }
        "pass" | "passes" | "パス" | "停着" => Kind::Pass,
        "move" | "moves" | "plays" | "at" | "第" | "手" | "步" | "着" | "目" | "수" => {
            Kind::Filler
        }
        _ => return None,
    })
}
