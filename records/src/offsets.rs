//! Piskvork's and Gomocup's lists of openings: one a line, each stone as `dx,dy` from the centre.

use crate::{
    board::{Place, Wishes},
    collection::Collector,
    draft::Draft,
    error::{Cause, Error},
    notice::Notice,
    text::{Line, excerpt, fold},
};

fn numbers(line: &Line) -> Option<Vec<i8>> {
    let text = fold(line.text);
    let fields = text.split([',', ';', ' ', '"']).filter(|field| !field.is_empty());
    fields.map(|field| field.parse().ok()).collect()
}

/// Words, and not an opening with a slip in it.
fn is_title(line: &Line) -> bool {
    let numbers = line.text.split(',').filter(|field| field.trim().parse::<i8>().is_ok());
    line.text.contains(char::is_alphabetic) && numbers.count() < 3
}

/// Other tables of numbers have no pair that is negative, and no line of several that starts at 0.
pub(crate) fn is_list<'a>(lines: impl Iterator<Item = Line<'a>>) -> bool {
    const SAMPLE: usize = 1_000;
    // An opening with a slip in it is passed over here, so that its error can name the line.
    let is_paired = |row: &Vec<i8>| row.len().is_multiple_of(2);
    let has_slip = |line: &Line| {
        line.text.matches(',').count() > 2 && !numbers(line).is_some_and(|row| is_paired(&row))
    };
    let lines = lines.take(SAMPLE).filter(|line| !is_title(line) && !has_slip(line));
    let mut rows = lines.map_while(|line| numbers(&line));
    let tells = |row: &Vec<i8>| row.iter().any(|&it| it < 0) || matches!(row[..], [0, 0, _, _, ..]);
    rows.by_ref().take_while(is_paired).any(|row| tells(&row))
}

pub(crate) fn read<'a>(
    wishes: &Wishes,
    lines: impl Iterator<Item = Line<'a>>,
    games: &mut Collector,
) -> Result<(), Error> {
    for line in lines {
        if is_title(&line) && (games.is_at_first() || line.text.starts_with('#')) {
            games.tell(Notice::SkippedLine(line.number));
            continue;
        }
        games.offer_at(line.text, || {
            let row = numbers(&line).filter(|row| row.len().is_multiple_of(2));
            let row = row.ok_or_else(|| Cause::NotAMove(excerpt(line.text)).at(line.number))?;
            let mut draft = Draft::new(wishes, None, None)?;
            let size = draft.tree.size();
            draft.notices.extend(wishes.size.is_none().then_some(Notice::AssumedSize(size)));
            for pair in row.chunks(2) {
                let [x, y] = [pair[0], pair[1]].map(|it| i64::from(it) + i64::from(size / 2));
                draft.play(
                    Place::FromTop(x, y),
                    &format!("{},{}", pair[0], pair[1]),
                    line.number,
                )?;
            }
            Ok(draft.finish())
        })?;
    }
    Ok(())
}
