//! Points by their names: from the pos string `h8i9j10` to a numbered list with remarks under a
//! title, and the codes that other programs give a position.

mod code;
mod labels;
mod list;
mod parts;
mod tokens;

pub(crate) use code::{Code, count, play_all};
use labels::{Labels, unlabelled};
pub(crate) use list::count_points;
use stackstone_engine::Point;

use crate::{board::Wishes, collection::Collector, error::Error, text::Line};

pub(crate) fn read<'a>(
    wishes: &Wishes,
    lines: impl Iterator<Item = Line<'a>> + Clone,
    games: &mut Collector,
) -> Result<(), Error> {
    let labels = Labels::of(lines.clone())?;
    let is_labelled = lines.clone().next().is_some();
    let lines = lines.filter_map(unlabelled);
    if is_labelled && lines.clone().next().is_none() {
        games.offer(|| Ok(labels.draft(wishes)?.finish()))
    } else if lines.clone().any(|line| code::is_code(&line)) {
        code::read(wishes, &labels, lines, games)
    } else {
        list::read(wishes, &labels, lines, games)
    }
}

pub(crate) fn write(moves: impl IntoIterator<Item = Point>) -> String {
    moves.into_iter().map(|point| point.to_string()).collect()
}
