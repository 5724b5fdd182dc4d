//! Piskvork's psq and its forerunner, Gomotur's rec: a line of `x,y,ms` for each move.

use std::fmt::Write;

use stackstone_engine::{Colour, Point, Rule};

use crate::{
    Cause, Decision, Error, Opened, Reader, Record,
    draft::{Draft, Place, rule_named, side},
    rows::{is_row, numbers},
    text::{Line, fold, one_line},
};

const SIGNATURE: &str = "piskvorky";
const REC_SIZE: u8 = 20;
const QUOTE: &str = "'";
/// Far more lines than a game on the largest board has. Those beyond are not kept.
const MAX_LINES: usize = 100_000;

/// The numbers in `Piskvorky 15x15, 11:11, 0`: the size, the kinds of player, and who began.
fn header_fields(line: &Line) -> Option<Vec<String>> {
    let text = fold(&line.text);
    let rest = text.trim_start_matches('"').strip_prefix(SIGNATURE)?;
    let is_field = |c: char| c.is_ascii_digit() || c == '-';
    let fields = rest.split(|c| !is_field(c)).filter(|field| !field.is_empty());
    let after_width = rest.trim_start_matches(|c| is_field(c) || " ,;:".contains(c));
    after_width.starts_with('x').then(|| fields.map(str::to_owned).take(5).collect())
}

pub(crate) fn is_header(line: &Line) -> bool {
    header_fields(line).is_some()
}

pub(crate) fn read<'a>(
    reader: &Reader,
    lines: impl Iterator<Item = Line<'a>> + Clone,
) -> Result<Opened, Error> {
    let mut from_header = lines.clone().skip_while(|line| !is_header(line));
    let header = from_header.next().ok_or(Cause::UnknownFormat.anywhere())?;
    let fields = header_fields(&header).unwrap_or_default();
    let sides: Vec<&str> = fields.iter().map(String::as_str).take(2).collect();
    let size = side(&sides, header.number)?;
    let games = 1 + from_header.clone().filter(is_header).count();
    let body: Vec<Line> = from_header.take_while(|line| !is_header(line)).take(MAX_LINES).collect();
    let (moves, rest) = split_moves(&body);
    let trailer = Trailer::new(rest);

    let mut draft = Draft::new(reader, trailer.rule, Some(size))?;
    lines.take_while(|line| !is_header(line)).for_each(|line| draft.comment(&line.text));
    play(&mut draft, moves, 1)?;
    trailer.check(&draft)?;
    trailer.name_players(&mut draft, fields.get(4).is_some_and(|slot| slot == "1"));
    Ok(draft.finish(games))
}

/// A rec has no header: two names, then the moves, from 0, on a board of 20.
pub(crate) fn read_rec<'a>(
    reader: &Reader,
    lines: impl Iterator<Item = Line<'a>>,
) -> Result<Opened, Error> {
    let lines: Vec<Line> = lines.take(MAX_LINES).collect();
    let starts_game = |three: &[Line]| match three {
        [black, white, first] => is_name(black) && is_name(white) && is_row(first),
        _ => false,
    };
    let mut starts = lines.windows(3).enumerate().filter(|(_, three)| starts_game(three));
    // Without the names these may as well be a psq's moves, which count from 1. One row above
    // them may be a date, but more are moves.
    let start =
        starts.next().filter(|&(at, _)| lines[..at].iter().filter(|it| is_row(it)).count() < 2);
    let (start, names) = start.ok_or(Cause::UnknownFormat.anywhere())?;
    let later: Vec<usize> = starts.map(|(at, _)| at).collect();
    let body = &lines[start + 2..later.first().copied().unwrap_or(lines.len())];
    let (moves, rest) = split_moves(body);

    let mut draft = Draft::new(reader, None, Some(reader.size.unwrap_or(REC_SIZE)))?;
    lines[..start].iter().for_each(|line| draft.comment(&line.text));
    play(&mut draft, moves, 0)?;
    Trailer::new(rest).check(&draft)?;
    (draft.record.black, draft.record.white) = (name(&names[0]), name(&names[1]));
    draft.lost_details |= !rest.is_empty();
    Ok(draft.finish(1 + later.len()))
}

fn split_moves<'a>(body: &'a [Line<'a>]) -> (&'a [Line<'a>], &'a [Line<'a>]) {
    body.split_at(body.iter().take_while(|line| is_row(line)).count())
}

/// Whether a line is words, and not a move or a header that is sound or damaged.
fn is_name(line: &Line) -> bool {
    let is_number = |field: &str| field.trim().parse::<u32>().is_ok();
    let has_numeric_field = line.text.contains(',') && line.text.split(',').any(is_number);
    line.text.starts_with(QUOTE) || !(has_numeric_field || is_row(line))
}

/// Plays rows whose coordinates count from `origin`.
fn play(draft: &mut Draft, moves: &[Line], origin: i64) -> Result<(), Error> {
    for line in moves {
        let next = draft.move_count() as i64 + 1;
        let (x, y, ms) = match numbers(line).as_deref() {
            Some(&[x, y]) => (x, y, 0),
            Some(&[x, y, ms]) => (x, y, ms),
            Some(&[number, x, y, ms]) if number == next => (x, y, ms),
            _ => return Err(draft.not_a_move(&line.text, line.number)),
        };
        draft.play(Place::FromTop(x - origin, y - origin), &format!("{x},{y}"), line.number)?;
        draft.lost_details |= ms != 0;
    }
    Ok(())
}

/// What follows the moves: two names, a code, and from Gomocup's judge a line such as `2,Renju`.
/// Each may be missing.
struct Trailer<'a> {
    lines: &'a [Line<'a>],
    names: &'a [Line<'a>],
    /// Which name won, from 1; 0 for a draw.
    verdict: Option<u8>,
    rule: Option<Rule>,
}

impl<'a> Trailer<'a> {
    fn new(lines: &'a [Line<'a>]) -> Self {
        // An engine may be named by a number, and then the code comes third.
        let is_code = |line: &Line| numbers(line).is_some();
        let named = lines.get(2).is_some_and(is_code);
        let code = if named { 2 } else { lines.iter().take_while(|line| !is_code(line)).count() };
        let judged = lines.get(code + 1).and_then(|line| line.text.split_once([',', ';', '\t']));
        Self {
            lines,
            names: &lines[..code],
            verdict: judged.and_then(|(who, _)| who.trim().parse().ok()).filter(|&who| who <= 2),
            rule: judged.and_then(|(_, league)| rule_named(league)),
        }
    }

    /// Piskvork stops at the first line that is no move, which would hide a damaged one.
    fn check(&self, draft: &Draft) -> Result<(), Error> {
        let Some(first) = self.lines.first() else { return Ok(()) };
        let moves_follow = self.lines.iter().any(is_row);
        let is_part_of_move = match numbers(first).as_deref() {
            Some(&[number]) => number > 0 && self.names.is_empty(),
            _ => !is_name(first),
        };
        if moves_follow || is_part_of_move {
            return Err(draft.not_a_move(&first.text, first.number));
        }
        Ok(())
    }

    fn name_players(&self, draft: &mut Draft, second_began: bool) {
        draft.lost_details |= self.lines.len() > self.names.len() + 1;
        let [first, second] = self.names else {
            return self.names.iter().for_each(|line| draft.comment(&line.text));
        };
        let outcome = draft.record.game.outcome();
        // The judge lists the names in an order of its own, which only its verdict gives away.
        let first_is_black = match (self.verdict, outcome.and_then(|end| end.winner())) {
            (None, _) => !second_began,
            (Some(who @ 1..), Some(winner)) => (who == 1) == (winner == Colour::Black),
            (Some(who), _) => {
                draft.record.decision = (who == 0 && outcome.is_none()).then_some(Decision::Draw);
                return draft.comment(&format!("{} - {}", name(first), name(second)));
            }
        };
        let (black, white) = if first_is_black { (first, second) } else { (second, first) };
        (draft.record.black, draft.record.white) = (name(black), name(white));
    }
}

fn name(line: &Line) -> String {
    let quoted =
        line.text.strip_prefix(['"', '\'']).and_then(|rest| rest.strip_suffix(['"', '\'']));
    one_line(quoted.unwrap_or(&line.text))
}

pub(crate) fn write(record: &Record, moves: &[Point]) -> String {
    let size = record.game.position().size();
    // Piskvork is a Windows program.
    let mut text = format!("Piskvorky {size}x{size}, 0:0, 0\r\n");
    for point in moves {
        let _ = write!(text, "{},{},0\r\n", point.column() + 1, size - point.row());
    }
    let names = [&record.black, &record.white].map(|name| one_line(name));
    if names.iter().any(|name| !name.is_empty()) {
        for name in names {
            let is_plain = name.starts_with(char::is_alphabetic)
                && name.ends_with(char::is_alphanumeric)
                && !name.contains(',')
                && !fold(&name).starts_with(SIGNATURE);
            // Quotes keep any other from being read as a move, a code or a header.
            let quote = if is_plain { "" } else { QUOTE };
            let _ = write!(text, "{quote}{name}{quote}\r\n");
        }
    }
    text + "-1\r\n"
}
