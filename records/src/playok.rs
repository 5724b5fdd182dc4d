//! PlayOK's export: lines of `[Key "value"]`, then numbered pairs of turns and the result.
//!
//! The turns alternate between two seats, and the stones from Black. The tag `Black` names the
//! first seat, which a choice under Swap2 may leave with the white stones.

use stackstone_engine::Colour;

use crate::{
    board::{Wishes, side},
    collection::{Collector, Found},
    decision::Decision,
    draft::Draft,
    error::{Cause, Error},
    limits::MAX_LINES,
    notice::Notice,
    pos,
    text::{Line, excerpt},
    tree::Info,
};

/// The key and the value of `[Key "value"]`.
pub(crate) fn tag<'a>(line: &Line<'a>) -> Option<(&'a str, &'a str)> {
    let (key, value) = line.text.strip_prefix('[')?.strip_suffix(']')?.split_once('"')?;
    Some((key.trim(), value.trim_end().strip_suffix('"')?))
}

pub(crate) fn has_tags<'a>(lines: impl Iterator<Item = Line<'a>>) -> bool {
    lines.take(MAX_LINES).filter_map(|line| tag(&line)).any(|(key, value)| {
        key.eq_ignore_ascii_case("GameType") || value.eq_ignore_ascii_case("PlayOK")
    })
}

pub(crate) fn read<'a>(
    wishes: &Wishes,
    lines: impl Iterator<Item = Line<'a>>,
    games: &mut Collector,
) -> Result<(), Error> {
    let mut lines = lines.peekable();
    let title = std::iter::from_fn(|| lines.next_if(|line| tag(line).is_none()));
    title.for_each(|line| games.tell(Notice::SkippedLine(line.number)));
    while let Some(&first) = lines.peek() {
        let mut take = |tags: bool| {
            let run = std::iter::from_fn(|| lines.next_if(|line| tag(line).is_some() == tags));
            let run: Vec<Line> = run.take(MAX_LINES + 1).collect();
            run.get(MAX_LINES).map_or(Ok(()), |it| Err(Cause::TooManyLines.at(it.number)))?;
            Ok(run)
        };
        let (tags, turns) = (take(true)?, take(false)?);
        games.offer_at(first.text, || read_game(wishes, &tags, &turns))?;
    }
    Ok(())
}

fn read_game(wishes: &Wishes, tags: &[Line], turns: &[Line]) -> Result<Found, Error> {
    let value = |wanted: &str| {
        let found = tags.iter().filter_map(tag).find(|(key, _)| key.eq_ignore_ascii_case(wanted));
        found.map_or("", |(_, value)| value)
    };
    let size = value("GameType").split(',').nth(1).map(|it| side(&[it], tags[0].number));
    let mut draft = Draft::new(wishes, None, size.transpose()?)?;
    let (mut turn, mut is_swapped, mut result) = (0_usize, false, value("Result"));
    for line in turns {
        for word in line.text.split_whitespace() {
            // A move's number may have no space after it.
            let numbered = word.split_once('.').filter(|(it, _)| it.parse::<u16>().is_ok());
            match &*numbered.map_or(word, |(_, rest)| rest).to_ascii_lowercase() {
                "" | "*" => continue,
                "1-0" | "0-1" | "1/2-1/2" => result = word,
                "--" => {}
                "black" => is_swapped = !turn.is_multiple_of(2),
                "white" => is_swapped = turn.is_multiple_of(2),
                point => pos::play_all(&mut draft, point, line.number)?,
            }
            turn += 1;
        }
    }
    let (first, second) = (value("Black"), value("White"));
    let (black, white) = if is_swapped { (second, first) } else { (first, second) };
    draft.name_players(black, white);
    draft.tree.set_info(Info::Event, value("Event").trim_matches('?'));
    draft.tree.set_info(Info::Date, &value("Date").replace('.', "-"));
    draft.decision = Decision::parse(result);
    // Nobody has confirmed whether `1-0` means the first seat or Black.
    let is_win = |it: &mut Decision| matches!(it.winner(), Some(Colour::Black | Colour::White));
    if is_swapped && draft.decision.take_if(is_win).is_some() && draft.game().outcome().is_none() {
        draft.notices.push(Notice::SeatOrColour(excerpt(result)));
    }
    Ok(Found { lost_details: true, ..draft.finish() })
}
