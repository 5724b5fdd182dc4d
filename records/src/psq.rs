//! Piskvork's psq and its forerunner, Gomotur's rec: a line of `x,y,ms` for each move.

use std::{fmt::Write, iter::Peekable};

use stackstone_engine::{Colour, Point, Rule};

use crate::{
    board::{Place, Wishes, side},
    collection::{Collector, Found},
    decision::Decision,
    draft::Draft,
    error::{Cause, Error},
    limits::MAX_LINES,
    notice::Notice,
    rows::{is_row, numbers},
    rule_names::rule_named,
    text::{Line, excerpt, fold},
    tree::{Info, Tree},
};

const SIGNATURE: &str = "piskvorky";
const REC_SIZE: u8 = 20;
const QUOTE: &str = "'";
/// Piskvork's codes for a bad reply and a timeout. Those for other ends are not above 0.
const ERROR_CODES: [i64; 2] = [BAD_REPLY, 15];
const BAD_REPLY: i64 = 3;
/// What Piskvork's psq has for a bad reply.
const ENGINE_ERROR: i64 = -2;

/// The numbers in `Piskvorky 15x15, 11:11, 0`: the size, the kinds of player, and who began.
fn header_fields(line: &Line) -> Option<Vec<String>> {
    let start = line.text.trim_start_matches('"');
    let text = start.starts_with(['P', 'p', 'Ｐ', 'ｐ']).then(|| fold(start))?;
    let rest = text.strip_prefix(SIGNATURE)?;
    let is_field = |c: char| c.is_ascii_digit() || c == '-';
    let fields = rest.split(|c| !is_field(c)).filter(|field| !field.is_empty());
    let after_width = rest.trim_start_matches(|c| is_field(c) || " ,;:".contains(c));
    after_width.starts_with('x').then(|| fields.map(str::to_owned).take(5).collect())
}

pub(crate) fn is_header(line: &Line) -> bool {
    header_fields(line).is_some()
}

pub(crate) fn read<'a>(
    wishes: &Wishes,
    lines: impl Iterator<Item = Line<'a>>,
    games: &mut Collector,
) -> Result<(), Error> {
    let mut lines = lines.peekable();
    let mut title = up_to_header(&mut lines)?;
    while let Some(header) = lines.next() {
        let body = up_to_header(&mut lines)?;
        games.offer_at(header.text, || read_psq_game(wishes, &title, &header, &body))?;
        title.clear();
    }
    Ok(())
}

fn up_to_header<'a>(
    lines: &mut Peekable<impl Iterator<Item = Line<'a>>>,
) -> Result<Vec<Line<'a>>, Error> {
    let mut taken = Vec::new();
    while let Some(line) = lines.next_if(|line| !is_header(line)) {
        push_line(&mut taken, line)?;
    }
    Ok(taken)
}

fn push_line<'a>(game: &mut Vec<Line<'a>>, line: Line<'a>) -> Result<(), Error> {
    game.push(line);
    if game.len() > MAX_LINES { Err(Cause::TooManyLines.at(line.number)) } else { Ok(()) }
}

fn read_psq_game(
    wishes: &Wishes,
    title: &[Line],
    header: &Line,
    body: &[Line],
) -> Result<Found, Error> {
    let fields = header_fields(header).unwrap_or_default();
    let sides: Vec<&str> = fields.iter().map(String::as_str).take(2).collect();
    let size = side(&sides, header.number)?;
    let (moves, rest) = split_moves(body);
    let trailer = Trailer::new(rest);

    let mut draft = Draft::new(wishes, trailer.rule, Some(size))?;
    title.iter().for_each(|line| draft.comment(line.text));
    let untimed = play(&mut draft, moves, 1, trailer.is_refereed)?;
    trailer.check(&draft)?;
    trailer.name_players(&mut draft, fields.get(4).is_some_and(|slot| slot == "1"));
    trailer.decide(&mut draft, untimed);
    if trailer.verdict.is_some() && untimed < draft.move_count() {
        draft.tree.set_prescribed_moves(untimed);
    }
    Ok(draft.finish())
}

/// A rec has no header: two names, then the moves, from 0, on a board of 20.
pub(crate) fn read_rec<'a>(
    wishes: &Wishes,
    lines: impl Iterator<Item = Line<'a>>,
    games: &mut Collector,
) -> Result<(), Error> {
    // The game's lines so far, and where among them its names are.
    let (mut game, mut start) = (Vec::new(), None);
    let (mut rows, mut is_at_row) = (0, false);
    for line in lines {
        let follows_row = std::mem::replace(&mut is_at_row, is_row(&line));
        if is_at_row {
            if !follows_row && game.last().is_some_and(is_heading) {
                return Err(Cause::BareTable.at(line.number));
            }
            if let [.., black, white] = game[..]
                && !follows_row
                && is_name(&white)
                && is_name(&black)
            {
                if let Some(start) = start {
                    games.offer_at(line.text, || {
                        read_rec_game(wishes, &game[..game.len() - 2], start)
                    })?;
                    game = vec![black, white];
                }
                start = Some(game.len() - 2);
            }
            // Without the names these may as well be a psq's moves, which count from 1. One row
            // above them may be a date, but more are moves.
            rows += 1;
            if start.is_none() && rows > 1 {
                break;
            }
        }
        push_line(&mut game, line)?;
    }
    let start = start.ok_or(Cause::UnknownFormat.anywhere())?;
    games.offer(|| read_rec_game(wishes, &game, start))
}

fn read_rec_game(wishes: &Wishes, lines: &[Line], start: usize) -> Result<Found, Error> {
    let (moves, mut rest) = split_moves(&lines[start + 2..]);
    let counts = |(line, number): (&Line, i64)| {
        numbers(line).is_some_and(|row| row.len() == 3 && row[0] == number)
    };
    let counts_from = |first| moves.iter().zip(first..).all(counts);
    if moves.len() > 1 && (counts_from(0) || counts_from(1)) {
        return Err(Cause::BareTable.at(moves[0].number));
    }
    let mut draft = Draft::new(wishes, None, Some(wishes.size.unwrap_or(REC_SIZE)))?;
    lines[..start].iter().for_each(|line| draft.comment(line.text));
    let code = rest.first().and_then(numbers);
    play(&mut draft, moves, 0, code.as_deref() == Some(&[BAD_REPLY]))?;
    draft.lost_details |= !rest.is_empty();
    if let [first, after @ ..] = rest
        && let Some(&[code]) = numbers(first).as_deref()
        && !after.iter().any(is_row)
    {
        // Any other may as well be the start of a move.
        if code > 0 && !ERROR_CODES.contains(&code) {
            draft.tell_once(Notice::TrailingText(first.number));
        }
        rest = after;
    }
    Trailer::new(rest).check(&draft)?;
    draft.notices.extend(rest.first().map(|line| Notice::TrailingText(line.number)));
    draft.name_players(name(&lines[start]), name(&lines[start + 1]));
    Ok(draft.finish())
}

/// Whether a line names a table's columns, as `move,x,y` does.
fn is_heading(line: &Line) -> bool {
    let text = fold(line.text);
    let has =
        |names: &[&str]| text.split(|c: char| !c.is_alphabetic()).any(|it| names.contains(&it));
    has(&["x", "col", "column", "列"]) && has(&["y", "row", "行"])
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

/// Plays rows whose coordinates count from `origin`. Returns how many at the start took no time.
///
/// A referee writes down the illegal move that loses a game, and stops there.
fn play(draft: &mut Draft, moves: &[Line], origin: i64, is_refereed: bool) -> Result<usize, Error> {
    let mut untimed = 0;
    for line in moves {
        let next = draft.move_count() as i64 + 1;
        let (x, y, ms) = match numbers(line).as_deref() {
            Some(&[x, y]) => (x, y, 0),
            Some(&[x, y, ms]) => (x, y, ms),
            Some(&[number, x, y, ms]) if number == next => (x, y, ms),
            _ => return Err(draft.not_a_move(line.text, line.number)),
        };
        match draft.play(Place::FromTop(x - origin, y - origin), &format!("{x},{y}"), line.number) {
            Err(error) if is_refereed && draft.move_count() + 1 == moves.len() => {
                let winner = draft.game().position().to_move().opponent();
                draft.decision = draft.game().outcome().is_none().then_some(Decision::Win(winner));
                draft.notices.push(Notice::IllegalEnd(error));
                break;
            }
            played => played?,
        }
        if ms != 0 {
            draft.tell_once(Notice::ThinkTimes);
        } else if untimed + 1 == draft.move_count() {
            untimed += 1;
        }
    }
    Ok(untimed)
}

/// What follows the moves: two names, a code, and from Gomocup's judge a line such as `2,Renju`.
/// Each may be missing.
struct Trailer<'a> {
    lines: &'a [Line<'a>],
    names: &'a [Line<'a>],
    /// 1 if the side that moved first after the opening won, 2 if the other did, 0 for a draw.
    verdict: Option<u8>,
    rule: Option<Rule>,
    /// Whether the judge wrote it, or Piskvork after a bad reply.
    is_refereed: bool,
}

impl<'a> Trailer<'a> {
    fn new(lines: &'a [Line<'a>]) -> Self {
        // An engine may be named by a number, and then the code comes third.
        let is_code = |line: &Line| numbers(line).is_some();
        let named = lines.get(2).is_some_and(is_code);
        let code = if named { 2 } else { lines.iter().take_while(|line| !is_code(line)).count() };
        let judged = lines.get(code + 1).and_then(|line| line.text.split_once([',', ';', '\t']));
        let verdict = judged.and_then(|(who, _)| who.trim().parse().ok()).filter(|&who| who <= 2);
        let ending = lines.get(code).and_then(numbers);
        Self {
            is_refereed: verdict.is_some() || ending.as_deref() == Some(&[ENGINE_ERROR]),
            lines,
            names: &lines[..code],
            verdict,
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
            return Err(draft.not_a_move(first.text, first.number));
        }
        Ok(())
    }

    fn name_players(&self, draft: &mut Draft, second_began: bool) {
        draft.lost_details |= self.lines.len() > self.names.len() + 1;
        let understood = self.names.len() + 1 + usize::from(self.verdict.is_some());
        draft.notices.extend(self.lines.get(understood).map(|it| Notice::TrailingText(it.number)));
        let [first, second] = self.names else {
            return self.names.iter().for_each(|line| draft.comment(line.text));
        };
        // The judge lists Black first, and Piskvork the players as its window has them.
        let first_is_black = self.verdict.is_some() || !second_began;
        let (black, white) = if first_is_black { (first, second) } else { (second, first) };
        draft.name_players(name(black), name(white));
    }

    /// Gives the judge's result to a game that the board leaves open.
    fn decide(&self, draft: &mut Draft, opening: usize) {
        let is_open = draft.game().outcome().is_none() && draft.decision.is_none();
        let Some(verdict) = self.verdict.filter(|_| is_open) else {
            return;
        };
        // An engine's first move may take no time either, so the opening's length is a guess. It
        // is believed if the loser is the side that failed to move.
        let is_black = opening.is_multiple_of(2) == (verdict == 1);
        let winner = if is_black { Colour::Black } else { Colour::White };
        match (verdict, self.lines.get(self.names.len() + 1)) {
            (0, _) => draft.decision = Some(Decision::Draw),
            _ if winner != draft.game().position().to_move() => {
                draft.decision = Some(Decision::Win(winner));
            }
            (_, line) => {
                draft.notices.extend(line.map(|it| Notice::UnsureVerdict(excerpt(it.text))))
            }
        }
    }
}

fn name<'a>(line: &Line<'a>) -> &'a str {
    let quoted =
        line.text.strip_prefix(['"', '\'']).and_then(|rest| rest.strip_suffix(['"', '\'']));
    quoted.unwrap_or(line.text)
}

pub(crate) fn write(tree: &Tree, moves: &[Point]) -> String {
    let size = tree.size();
    // Piskvork is a Windows program.
    let mut text = format!("Piskvorky {size}x{size}, 0:0, 0\r\n");
    for point in moves {
        let _ = write!(text, "{},{},0\r\n", point.column() + 1, size - point.row());
    }
    let names = [Info::Black, Info::White].map(|info| tree.info(info));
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
