//! A line of a list, parted into its moves, its remarks and its result.

use super::tokens::{Kind, tokens};
use crate::{decision::Decision, text::fold};

const OPENING: [char; 6] = ['(', '[', '{', '（', '［', '【'];
const CLOSING: [char; 6] = [')', ']', '}', '）', '］', '】'];
/// The bytes at the end of a line in which a result is looked for.
const LONGEST_RESULT: usize = 32;

pub(super) enum Part<'a> {
    Moves(&'a str),
    /// Points alone in brackets, which may be moves or alternatives.
    Bracketed(&'a str),
    Remark(&'a str),
}

/// The parts of a line, in order.
pub(super) fn parts(line: &str) -> impl Iterator<Item = Part<'_>> {
    let is_plain =
        line.bytes().all(|it| it.is_ascii() && !matches!(it, b'#' | b'/' | b'(' | b'[' | b'{'));
    let (mut rest, remark) = if is_plain { (line, None) } else { split_off_remark(line) };
    let mut bracketed = None;
    let parts = std::iter::from_fn(move || {
        if let Some(inside) = bracketed.take() {
            return Some(in_brackets(inside));
        }
        if rest.is_empty() {
            return None;
        }
        let before;
        (before, bracketed, rest) =
            (!is_plain).then(|| split_brackets(rest)).flatten().unwrap_or((rest, None, ""));
        Some(Part::Moves(before))
    });
    parts.chain(remark.map(Part::Remark))
}

/// `#` or `//` starts a remark, but `#1` is a move's number.
fn split_off_remark(line: &str) -> (&str, Option<&str>) {
    let starts_remark = |&(at, _): &(usize, &str)| {
        let rest = &line[at..];
        let is_hash = rest.starts_with('#') && !rest[1..].starts_with(|c: char| c.is_ascii_digit());
        (at == 0 || line[..at].ends_with(char::is_whitespace))
            && (is_hash || rest.starts_with("//"))
    };
    match line.match_indices(['#', '/']).find(starts_remark) {
        Some((at, _)) => (&line[..at], Some(line[at..].trim_start_matches(['#', '/']))),
        None => (line, None),
    }
}

/// What stands before, within and after the first pair of brackets.
fn split_brackets(text: &str) -> Option<(&str, Option<&str>, &str)> {
    let (before, rest) = text.split_once(OPENING)?;
    let mut depth = 1;
    let (inside, after) = rest.split_once(|c| {
        depth += i32::from(OPENING.contains(&c)) - i32::from(CLOSING.contains(&c));
        depth == 0
    })?;
    Some((before, Some(inside), after))
}

fn in_brackets(inside: &str) -> Part<'_> {
    let text = fold(inside);
    let kinds = || tokens(&text).map(|token| token.kind);
    if text.trim().parse::<u16>().is_ok() {
        // A move's number, before or after it.
        Part::Remark("")
    } else if kinds().any(Kind::is_point)
        && !kinds().any(|it| matches!(it, Kind::Word | Kind::Other))
    {
        Part::Bracketed(inside)
    } else {
        Part::Remark(inside)
    }
}

/// Folded text without the result that ends it, and that result.
pub(super) fn split_off_result(text: &str) -> (&str, Option<Decision>) {
    let text = text.trim_end_matches([' ', '.', '*']);
    let near_end = text.len().saturating_sub(LONGEST_RESULT)..text.len();
    let starts_word = |&at: &usize| at == 0 || matches!(text.as_bytes()[at - 1], b' ' | b',');
    let may_start = |&at: &usize| Decision::may_start(text.as_bytes()[at]);
    let result = near_end.filter(starts_word).filter(may_start).find_map(|at| {
        // A lone number, letter or colour is part of the list.
        let kinds = tokens(&text[at..]).map(|token| token.kind);
        let is_result = !kinds.clone().any(Kind::is_point)
            && (kinds.clone().nth(1).is_some() || kinds.clone().eq([Kind::Word]));
        Some((&text[..at], Some(is_result.then(|| Decision::parse(&text[at..]))??)))
    });
    result.unwrap_or((text, None))
}

/// What a line is made of, its remarks aside.
#[derive(Clone, Copy, Default)]
pub(super) struct Census {
    /// Passes too.
    pub(super) moves: usize,
    pub(super) bracketed: usize,
    pub(super) colours: usize,
    words: usize,
    /// Colours, and words such as `move`.
    list_words: usize,
    has_letters: bool,
    /// The first token that is no number, colour or filler.
    pub(super) first: Option<Kind>,
    /// The number before that.
    pub(super) number: Option<usize>,
    pub(super) result: Option<Decision>,
    /// Whether there are only remarks.
    pub(super) is_blank: bool,
}

impl Census {
    pub(super) fn of(line: &str) -> Self {
        let mut census = Self { is_blank: true, ..Self::default() };
        for part in parts(line) {
            let (Part::Moves(text) | Part::Bracketed(text)) = &part else { continue };
            let text = fold(text);
            let (text, result) = split_off_result(&text);
            let before = census.moves;
            tokens(text).for_each(|token| census.count(token.kind));
            if matches!(part, Part::Bracketed(_)) {
                census.bracketed += census.moves - before;
            }
            census.result = result.or(census.result);
            census.has_letters |= text.contains(char::is_alphabetic);
        }
        census
    }

    fn count(&mut self, kind: Kind) {
        self.is_blank = false;
        match kind {
            Kind::Number(number) if self.first.is_none() => drop(self.number.get_or_insert(number)),
            Kind::Colour(_) | Kind::Filler => self.list_words += 1,
            _ => drop(self.first.get_or_insert(kind)),
        }
        self.moves += usize::from(kind.is_point() || kind == Kind::Pass);
        self.colours += usize::from(matches!(kind, Kind::Colour(_)));
        self.words += usize::from(kind == Kind::Word);
    }

    /// Whether this is a title or a remark, rather than moves with a mistake among them.
    pub(super) fn is_prose(&self) -> bool {
        let leads_with_point = self.first.is_some_and(Kind::is_point);
        match self.moves {
            0 => self.words + self.list_words > 0 || !self.has_letters,
            _ if self.words == 0 || self.number.is_some() && leads_with_point => false,
            1 if !leads_with_point => self.words > 1 || self.number != Some(1),
            moves => self.words + self.list_words >= 2 * moves,
        }
    }
}
