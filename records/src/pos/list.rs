//! From the lines of a list to its games.

use stackstone_engine::Colour;

use super::{
    labels::Labels,
    parts::{Census, Part, parts, split_off_result},
    tokens::{Kind, tokens},
};
use crate::{
    board::{Place, Wishes},
    collection::Collector,
    draft::Draft,
    error::{Cause, Error},
    limits::MAX_LINES,
    notice::Notice,
    text::{Line, fold},
};

/// A line with fewer moves is part of a game, and never a whole one.
const SHORTEST_GAME: usize = 3;

/// The moves on a line, unless it is prose.
pub(crate) fn count_points(line: &Line) -> usize {
    let census = Census::of(line.text);
    if census.is_prose() { 0 } else { census.moves }
}

pub(super) fn read<'a>(
    wishes: &Wishes,
    labels: &Labels,
    mut lines: impl Iterator<Item = Line<'a>> + Clone,
    games: &mut Collector,
) -> Result<(), Error> {
    if lines.clone().next().is_none() {
        return Err(Cause::Empty.anywhere());
    }
    let is_a_game_a_line = wishes.is_a_game_a_line || is_list_of_strings(lines.clone());
    while let Some(length) = first_game_length(lines.clone(), is_a_game_a_line, games)? {
        games.offer_at(lines.clone().next().map_or("", |line| line.text), || {
            let mut list = List { draft: labels.draft(wishes)?, words: None, last: None };
            lines.clone().take(length).try_for_each(|line| list.add(line))?;
            Ok(list.draft.finish())
        })?;
        lines.nth(length - 1);
    }
    Ok(())
}

/// Whether all the moves stand in unbroken pos strings, as in a list of openings.
fn is_list_of_strings<'a>(lines: impl Iterator<Item = Line<'a>>) -> bool {
    let lines = lines.take(MAX_LINES).map(|line| (line.text, count_points(&line)));
    let mut strings = lines.filter(|&(_, points)| points > 0);
    let longest = strings.try_fold(0, |longest, (text, points)| {
        fold(text).bytes().all(|byte| byte.is_ascii_alphanumeric()).then(|| longest.max(points))
    });
    longest >= Some(SHORTEST_GAME)
}

/// The lines up to the next game or its title, or `None` past the last game.
fn first_game_length<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    is_a_game_a_line: bool,
    games: &mut Collector,
) -> Result<Option<usize>, Error> {
    let first_word = |line: Line<'a>| line.text.split(|c: char| !c.is_alphabetic()).next();
    let (mut opening, mut moves) = (None::<Census>, 0);
    let (mut title, mut is_titled_again) = (None, false);
    let (mut seen, mut length) = (0, 0);
    for line in lines {
        let census = Census::of(line.text);
        seen += 1;
        if seen > MAX_LINES {
            let cause = if opening.is_some() { Cause::TooManyLines } else { Cause::UnknownFormat };
            return Err(cause.at(line.number));
        }
        match opening {
            None if census.is_prose() => title = title.or(first_word(line)),
            Some(_) if census.is_prose() => {
                is_titled_again |= title != Some("") && title == first_word(line);
                length = if census.result.is_some() { seen } else { length };
            }
            Some(first) if starts_again(&first, &census, moves, is_titled_again) => {
                return Ok(Some(length));
            }
            Some(_) if is_a_game_a_line && census.moves > 0 => {
                games.tell(Notice::GameALine);
                return Ok(Some(length));
            }
            _ => {
                opening.get_or_insert(census);
                (moves, length, is_titled_again) = (moves + census.moves, seen, false);
            }
        }
    }
    match opening {
        None if games.is_at_first() => Err(Cause::UnknownFormat.anywhere()),
        _ => Ok(opening.map(|_| seen)),
    }
}

/// Whether a line begins another game, and cannot be the same one going on.
fn starts_again(first: &Census, line: &Census, moves: usize, is_titled: bool) -> bool {
    // Where each pair has a number, White's first move may have it again.
    let renumbered = first.number == Some(1) && line.number == Some(1) && moves > 1;
    let long_enough = first.moves.min(line.moves) >= SHORTEST_GAME;
    renumbered || long_enough && (line.first == first.first || is_titled && line.number.is_none())
}

/// One game of a list.
struct List<'a> {
    draft: Draft,
    /// The first line of words since the last move.
    words: Option<Line<'a>>,
    /// The last line of moves.
    last: Option<Census>,
}

impl<'a> List<'a> {
    fn add(&mut self, line: Line<'a>) -> Result<(), Error> {
        let census = Census::of(line.text);
        self.draft.decision = census.result.or(self.draft.decision);
        // Among the moves, a lone number is a point that lost its letter.
        let is_stray = || self.last.is_some() && fold(line.text).parse::<u16>().is_ok();
        if census.is_prose() && !is_stray() {
            self.add_prose(line, &census);
            return Ok(());
        }
        if let Some(last) = self.last {
            let played = self.draft.move_count();
            let none_missing = census.number.is_some_and(|number| {
                number == played + 1 && last.number.is_some_and(|it| it + last.moves == number)
                    || 2 * number == played + 2
            });
            // Words in the midst of the moves may be a move gone wrong.
            if let Some(words) = self.words.filter(|_| !none_missing) {
                return Err(self.draft.not_a_move(words.text, words.number));
            }
            if census.number.is_none() && last.moves.min(census.moves) >= SHORTEST_GAME {
                self.draft.tell_once(Notice::JoinedLines(line.number));
            }
        }
        (self.words, self.last) = (None, Some(census));
        self.add_moves(line, &census)
    }

    fn add_prose(&mut self, line: Line<'a>, census: &Census) {
        self.draft.comment(line.text);
        if census.moves > 0 {
            self.draft.tell_once(Notice::SkippedLine(line.number));
        }
        // A rule of dashes parts nothing, and a remark says that it is one.
        if !census.is_blank && line.text.contains(char::is_alphanumeric) {
            self.words.get_or_insert(line);
        }
    }

    fn add_moves(&mut self, line: Line, census: &Census) -> Result<(), Error> {
        let mut turns = Turns { first: self.draft.move_count(), ..Turns::default() };
        turns.is_paired = census.colours == census.moves;
        turns.is_numbered = census.number.is_some();
        turns.is_single = census.moves == 1;
        let is_mixed = census.bracketed < census.moves;
        for part in parts(line.text) {
            match part {
                Part::Remark(text) => self.draft.comment(text),
                // A variation, as chess books give them.
                Part::Bracketed(text) if is_mixed && Census::of(text).number.is_some() => {
                    self.draft.comment(text);
                }
                Part::Bracketed(text) => {
                    if is_mixed {
                        self.draft.tell_once(Notice::BracketedMoves(line.number));
                    }
                    self.play(text, line.number, &mut turns)?;
                }
                Part::Moves(text) => self.play(text, line.number, &mut turns)?,
            }
        }
        match turns.open_number {
            Some(number) => Err(self.draft.not_a_move(&number.to_string(), line.number)),
            None => Ok(()),
        }
    }

    fn play(&mut self, text: &str, line: usize, turns: &mut Turns) -> Result<(), Error> {
        let folded = fold(text);
        let moves = split_off_result(&folded).0;
        for token in tokens(moves) {
            let played = self.draft.move_count();
            match token.kind {
                Kind::Point(column, row) => {
                    self.draft.play(Place::FromBottom(column, row), token.text, line)?;
                }
                Kind::Pass => self.draft.pass(line)?,
                Kind::Number(number) if turns.is_single && turns.has_moved && number == played => {}
                // Lists number each move or each pair. Any other number has lost its letter.
                Kind::Number(number) if number == played + 1 || number == played / 2 + 1 => {
                    (turns.open_number, turns.colour) = (Some(number), None);
                }
                Kind::Colour(colour) if turns.is_paired => {
                    check_turn(colour, turns.first, line)?;
                    turns.first += 1;
                }
                Kind::Colour(colour) => turns.colour = Some(colour),
                Kind::Filler => {}
                // The next number will show if these words stand for a move.
                Kind::Word
                    if turns.is_numbered
                        && turns.open_number.is_none()
                        && turns.has_moved
                        && !tokens(token.onwards).any(|later| later.kind.is_point()) =>
                {
                    let before = moves[..moves.len() - token.onwards.len()].chars().count();
                    self.draft.comment(&text.chars().skip(before).collect::<String>());
                    break;
                }
                _ => {
                    let word = token.onwards.split([' ', ',']).next().unwrap_or_default();
                    return Err(self.draft.not_a_move(word, line));
                }
            }
            if self.draft.move_count() > played {
                (turns.open_number, turns.has_moved) = (None, true);
                turns.colour.map_or(Ok(()), |colour| check_turn(colour, played, line))?;
            }
        }
        Ok(())
    }
}

/// What a line has said so far about its moves.
#[derive(Default)]
struct Turns {
    is_numbered: bool,
    /// Whether it has one move, whose number may then come after it.
    is_single: bool,
    has_moved: bool,
    /// Whether each move has its colour, before or after it.
    is_paired: bool,
    /// If so, the moves before the first whose colour is still to come.
    first: usize,
    /// Otherwise, the colour of all that follow.
    colour: Option<Colour>,
    /// A number that no move has followed yet.
    open_number: Option<usize>,
}

fn check_turn(colour: Colour, played: usize, line: usize) -> Result<(), Error> {
    match played.is_multiple_of(2) == (colour == Colour::Black) {
        true => Ok(()),
        false => Err(Cause::OutOfTurn(colour).at_move(line, played + 1)),
    }
}
