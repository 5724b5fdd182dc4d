//! Yixin-Board's sav: the height, the width and the move count, then `row column` from 0.

use crate::{
    board::{Place, Wishes, side},
    collection::{Collector, Found},
    draft::Draft,
    error::{Cause, Error},
    limits::MAX_LINES,
    rows::{is_row, numbers},
    text::Line,
};

const HEADER_LINES: usize = 3;

/// The last three lone numbers before the first move, and how many lines stand above them.
fn header<'a>(lines: impl Iterator<Item = Line<'a>>) -> Option<([i64; HEADER_LINES], usize)> {
    let mut run = Vec::new();
    let mut end = 0;
    for line in lines.take(MAX_LINES) {
        match numbers(&line).as_deref() {
            Some(&[number]) => run.push(number),
            _ if run.len() >= HEADER_LINES => break,
            _ => run.clear(),
        }
        end += 1;
    }
    Some((*run.last_chunk()?, end - HEADER_LINES))
}

pub(crate) fn has_header<'a>(lines: impl Iterator<Item = Line<'a>> + Clone) -> bool {
    // The names and the code that end a rec could be three numbers too.
    header(lines.clone()).is_some_and(|(_, above)| lines.take(above).filter(is_row).count() < 2)
}

pub(crate) fn read<'a>(
    wishes: &Wishes,
    mut lines: impl Iterator<Item = Line<'a>> + Clone,
    games: &mut Collector,
) -> Result<(), Error> {
    let mut next = header(lines.clone());
    while let Some((fields, above)) = next {
        // Three more lone numbers start another game.
        let start = above + HEADER_LINES;
        let following = header(lines.clone().skip(start));
        let length = following.map_or(usize::MAX, |(_, moves)| start + moves);
        let first = lines.clone().next().map_or("", |line| line.text);
        games.offer_at(first, || read_game(wishes, fields, above, lines.clone().take(length)))?;
        lines.nth(length - 1);
        next = following.map(|(fields, _)| (fields, 0));
    }
    Ok(())
}

fn read_game<'a>(
    wishes: &Wishes,
    [height, width, stated]: [i64; HEADER_LINES],
    above: usize,
    mut lines: impl Iterator<Item = Line<'a>>,
) -> Result<Found, Error> {
    let title: Vec<Line> = lines.by_ref().take(above).collect();
    let at: Vec<usize> = lines.by_ref().take(HEADER_LINES).map(|line| line.number).collect();
    let stated = usize::try_from(stated).map_err(|_| Cause::UnknownFormat.at(at[2]))?;
    let size = side(&[&width.to_string(), &height.to_string()], at[0])?;
    let mut draft = Draft::new(wishes, None, Some(size))?;
    title.iter().for_each(|line| draft.comment(line.text));
    for (count, line) in lines.enumerate() {
        if count == MAX_LINES - HEADER_LINES {
            return Err(Cause::TooManyLines.at(line.number));
        }
        let next = draft.move_count() as i64 + 1;
        let (row, column) = match numbers(&line).as_deref() {
            Some(&[row, column]) => (row, column),
            Some(&[number, row, column]) if number == next => (row, column),
            None if draft.move_count() == stated => {
                draft.comment(line.text);
                continue;
            }
            _ => return Err(draft.not_a_move(line.text, line.number)),
        };
        draft.play(Place::FromTop(column, row), &format!("{row} {column}"), line.number)?;
    }
    match draft.move_count() {
        found if found == stated => Ok(draft.finish()),
        found => Err(Cause::MoveCount { stated, found }.at(at[2])),
    }
}
