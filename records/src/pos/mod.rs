//! Pos strings, from `h8i9j10` to a numbered list under a title.

use stackstone_engine::Point;

use crate::{
    Cause, Error, Notice, Opened, Reader,
    draft::{Draft, Place},
    text::{Line, fold},
};

/// What may end a list of moves.
const RESULTS: [&str; 8] = ["1-0", "0-1", "1:0", "0:1", "1/2-1/2", "1/2", "0.5-0.5", "*"];
/// A line with fewer moves is part of a game, and never a whole one.
const SHORTEST_GAME: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// A column and a row, from 0.
    Point(i64, i64),
    Number(usize),
    Word,
    Other,
}

#[derive(Clone, Copy)]
struct Token<'a> {
    kind: Kind,
    text: &'a str,
    /// From the token to the end of the line.
    onwards: &'a str,
}

/// The tokens of a [folded](fold) line.
fn tokens(line: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    let is_separator = |c: char| " ,;.:-|\"'()[]>→–".contains(c);
    let span = |text: &str, is: fn(char) -> bool| text.len() - text.trim_start_matches(is).len();
    let is_result = |rest: &&str| rest.is_empty() || rest.ends_with([' ', ',']);
    let without_result = RESULTS.iter().find_map(|end| line.strip_suffix(end).filter(is_result));
    let mut rest = without_result.unwrap_or(line);
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(is_separator);
        let first = rest.chars().next()?;
        let letters = span(rest, char::is_alphabetic);
        let is_column = letters == 1;
        let gap = if is_column { span(&rest[1..], |c| c == ' ') } else { 0 };
        let end = letters + gap + span(&rest[letters + gap..], |c| c.is_ascii_digit());
        let number = rest[letters + gap..end].parse::<u16>();
        let (kind, end) = match number {
            Ok(row) if is_column => {
                (Kind::Point(first as i64 - 'a' as i64, i64::from(row) - 1), end)
            }
            // A size, as in `15x15`.
            Ok(_) if letters == 0 && rest[end..].starts_with('x') => {
                (Kind::Word, end + 1 + span(&rest[end + 1..], |c| c.is_ascii_digit()))
            }
            Ok(number) if letters == 0 => (Kind::Number(number.into()), end),
            // Two letters and a number are more likely a slip of the finger than a word.
            _ if letters > 2 || (letters == 2 && end == 2) => (Kind::Word, end),
            _ => (Kind::Other, end.max(first.len_utf8())),
        };
        let token = Token { kind, text: &rest[..end], onwards: rest };
        rest = &rest[end..];
        Some(token)
    })
}

/// What a line is made of.
#[derive(Default)]
struct Census {
    points: usize,
    words: usize,
    has_letters: bool,
    /// The first token that is no move number.
    first: Option<Kind>,
    starts_at_one: bool,
}

impl Census {
    fn of(line: &str) -> Self {
        let kinds = tokens(line).map(|token| token.kind);
        Self {
            points: kinds.clone().filter(|kind| matches!(kind, Kind::Point(..))).count(),
            words: kinds.clone().filter(|&kind| kind == Kind::Word).count(),
            has_letters: line.contains(char::is_alphabetic),
            first: kinds.clone().find(|kind| !matches!(kind, Kind::Number(_))),
            starts_at_one: kinds.clone().next() == Some(Kind::Number(1)),
        }
    }

    /// Whether this is a title or a remark, rather than moves with a mistake among them.
    fn is_prose(&self) -> bool {
        let leads_with_point = matches!(self.first, Some(Kind::Point(..)));
        match self.points {
            0 => self.words > 0 || !self.has_letters,
            1 if !leads_with_point => self.words > 0,
            points => self.words >= 2 * points,
        }
    }
}

/// The points on a line, unless it is prose.
pub(crate) fn count_points(line: &Line) -> usize {
    let census = Census::of(&fold(&line.text));
    if census.is_prose() { 0 } else { census.points }
}

pub(crate) fn read<'a>(
    reader: &Reader,
    lines: impl Iterator<Item = Line<'a>>,
) -> Result<Opened, Error> {
    let mut draft = Draft::new(reader, None, None)?;
    let mut opening: Option<Census> = None;
    // The first line of words since the last move.
    let mut remark: Option<Line> = None;
    let mut games = 1;
    for line in lines {
        let text = fold(&line.text);
        let census = Census::of(&text);
        // Among the moves, a lone number is a point that lost its letter.
        let is_stray = opening.is_some() && games == 1 && text.parse::<u16>().is_ok();
        if census.is_prose() && !is_stray {
            if games == 1 {
                draft.comment(&line.text);
                if census.points > 0 && !matches!(draft.notices[..], [.., Notice::SkippedLine(_)]) {
                    draft.notices.push(Notice::SkippedLine(line.number));
                }
            }
            // A rule of dashes parts nothing.
            if line.text.contains(char::is_alphanumeric) {
                remark.get_or_insert(line);
            }
        } else if opening.as_ref().is_some_and(|first| starts_again(first, &census, &draft)) {
            games += 1;
        } else if games == 1 {
            // Words in the midst of the moves may be a move gone wrong.
            if let Some(remark) = remark.take().filter(|_| opening.is_some()) {
                return Err(draft.not_a_move(&remark.text, remark.number));
            }
            play(&mut draft, &text, line.number)?;
            opening.get_or_insert(census);
        }
    }
    match (draft.move_count(), draft.record.comments.is_empty() && opening.is_none()) {
        (0, true) => Err(Cause::Empty.anywhere()),
        (0, false) => Err(Cause::UnknownFormat.anywhere()),
        _ => Ok(draft.finish(games)),
    }
}

/// Whether a line begins another game, and cannot be the same one going on.
fn starts_again(first: &Census, line: &Census, draft: &Draft) -> bool {
    let renumbered = first.starts_at_one && line.starts_at_one && draft.move_count() > 1;
    let long_enough = first.points.min(line.points) >= SHORTEST_GAME;
    renumbered || (long_enough && line.first == first.first)
}

fn play(draft: &mut Draft, text: &str, line: usize) -> Result<(), Error> {
    let mut tokens = tokens(text).peekable();
    while let Some(token) = tokens.next() {
        let played = draft.move_count();
        // Lists number each move or each pair. Any other number is a point that lost its letter.
        let is_next = |number: usize| number == played + 1 || number == played / 2 + 1;
        match token.kind {
            Kind::Point(column, row) => {
                draft.play(Place::FromBottom(column, row), token.text, line)?;
            }
            Kind::Number(number) if is_next(number) && tokens.peek().is_some() => {}
            _ => {
                let word = token.onwards.split([' ', ',']).next().unwrap_or_default();
                return Err(draft.not_a_move(word, line));
            }
        }
    }
    Ok(())
}

pub(crate) fn write(moves: &[Point]) -> String {
    moves.iter().map(Point::to_string).collect::<String>() + "\n"
}
