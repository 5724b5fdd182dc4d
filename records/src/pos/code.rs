//! Position codes, which give each side's stones apart: renjutool's `H8H9{C3}{D4}` and quintet's
//! `F6,G6/F7`.

use stackstone_engine::{Colour, Position};

use super::{
    labels::Labels,
    parts::Census,
    tokens::{Kind, tokens},
};
use crate::{
    board::{Place, Wishes, off_board},
    collection::Collector,
    draft::Draft,
    error::{Cause, Error},
    notice::Notice,
    text::{Line, excerpt, fold},
};

/// Set-up stones, and the moves that follow them. Each is a list of points.
#[derive(Default)]
pub(crate) struct Code {
    pub(crate) moves: String,
    pub(crate) stones: [String; 2],
    pub(crate) white_first: bool,
}

/// How many points a text has, if it has nothing else.
pub(crate) fn count(text: &str) -> Option<usize> {
    tokens(&fold(text)).map(|token| token.kind.is_point().then_some(1)).sum()
}

/// Makes the moves of a text that has nothing else.
pub(crate) fn play_all(draft: &mut Draft, text: &str, line: usize) -> Result<(), Error> {
    tokens(&fold(text)).try_for_each(|token| match token.kind {
        Kind::Point(column, row) => draft.play(Place::FromBottom(column, row), token.text, line),
        Kind::Pass => draft.pass(line),
        _ => Err(draft.not_a_move(token.text, line)),
    })
}

impl Code {
    /// The code on a line, if it is one. Points that are parted as in a code, but not quite, are
    /// an error, since reading them as moves could give them the wrong colours.
    fn on(line: &Line) -> Option<Result<Self, Error>> {
        if !line.text.contains(['{', '/', '｛', '／']) {
            return None;
        }
        let text = fold(line.text);
        count(&text)?;
        let code = |moves: &str, black: &str, white: &str| {
            let stones = [black.into(), white.into()];
            Some(Ok(Self { moves: moves.into(), stones, white_first: false }))
        };
        let is_unbroken = |moves: &str| !moves.trim().contains([' ', ',']);
        let is_listed = |side: &str| side.split(',').all(|it| count(it).is_some_and(|it| it <= 1));
        let groups: Vec<&str> = text.split(['{', '}']).map(str::trim).collect();
        match (&groups[..], text.split('/').collect::<Vec<_>>().as_slice()) {
            ([moves, black, "", white, ""], [_]) => code(moves, black, white),
            ([moves, black, ""], [_]) if is_unbroken(moves) && is_unbroken(black) => {
                code(moves, black, "")
            }
            // Slashes may part moves too.
            ([_], [_, _, _, ..]) => None,
            ([_], [black, white]) if [black, white].map(|it| count(it)) == [Some(1); 2] => None,
            ([_], [black, white]) if is_listed(black) && is_listed(white) => code("", black, white),
            _ => Some(Err(Cause::StonesOrMoves.at(line.number))),
        }
    }

    pub(crate) fn lay_out(&self, draft: &mut Draft, line: usize) -> Result<(), Error> {
        let mut start: Position = draft.game().position().clone();
        let mut counts = [0; 2];
        for (side, colour) in [Colour::Black, Colour::White].into_iter().enumerate() {
            for token in tokens(&fold(&self.stones[side])) {
                let Kind::Point(column, row) = token.kind else {
                    return Err(Cause::NotAMove(excerpt(token.text)).at(line));
                };
                let point = Place::FromBottom(column, row).on(start.size());
                let point = point.ok_or_else(|| off_board(token.text, start.size()).at(line))?;
                start.place(point, colour).map_err(|_| Cause::Occupied(point).at(line))?;
                counts[side] += 1;
            }
        }
        let is_unsaid = !self.white_first && self.moves.trim().is_empty() && counts != [0; 2];
        if self.white_first || is_unsaid && counts[0] > counts[1] {
            start.set_to_move(Colour::White);
        }
        draft.notices.extend(is_unsaid.then_some(Notice::AssumedTurn(start.to_move())));
        draft.set_up(start);
        play_all(draft, &self.moves, line)
    }
}

pub(super) fn is_code(line: &Line) -> bool {
    Code::on(line).is_some()
}

/// Each code is a game, with any title and moves on the lines before it.
pub(super) fn read<'a>(
    wishes: &Wishes,
    labels: &Labels,
    lines: impl Iterator<Item = Line<'a>>,
    games: &mut Collector,
) -> Result<(), Error> {
    let (mut title, mut moves) = (Vec::new(), None::<Line>);
    for line in lines {
        let Some(code) = Code::on(&line) else {
            if Census::of(line.text).moves == 0 {
                title.push(line);
            } else if count(line.text).is_none() || moves.replace(line).is_some() {
                return Err(Cause::StonesOrMoves.at(line.number));
            }
            continue;
        };
        let (title, moves) = (std::mem::take(&mut title), moves.take());
        games.offer_at(line.text, || {
            let (mut code, mut draft) = (code?, labels.draft(wishes)?);
            if let Some(moves) = moves {
                if !code.moves.is_empty() || line.text.contains(['/', '／']) {
                    return Err(Cause::StonesOrMoves.at(moves.number));
                }
                code.moves = moves.text.into();
            }
            title.iter().for_each(|line| draft.comment(line.text));
            code.lay_out(&mut draft, line.number)?;
            Ok(draft.finish())
        })?;
    }
    title.first().into_iter().for_each(|line| games.tell(Notice::TrailingText(line.number)));
    moves.map_or(Ok(()), |line| Err(Cause::StonesOrMoves.at(line.number)))
}
