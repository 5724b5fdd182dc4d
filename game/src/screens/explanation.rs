//! Why a move is good, from what the engine says of the position before it and after it.

use stackstone_engine::{Colour, Point, Position, Score, Threat};

use super::rows::{Row, rows};
use crate::language::{Language, say, winners_moves};

/// The plainest thing that a move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Five,
    /// The opponent makes five next, whatever is played.
    TooLate(Unstoppable),
    BlocksFour,
    OpenFour,
    FourAndThree,
    TwoThrees,
    BlocksThree,
    Four,
    Three,
    /// It takes a point where the opponent would make a three or better.
    Forestalls,
    Quiet,
}

/// Why no move stops a five.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unstoppable {
    OpenFour,
    SeveralFours,
    BlockIsFoul,
}

impl Unstoppable {
    /// For a position where the opponent has a four. `None` if a move stops it.
    fn of(position: &Position) -> Option<Self> {
        let (mover, other) = (position.to_move(), position.to_move().opponent());
        let stops = |&point: &Point| {
            let mut after = position.clone();
            after.place(point, mover).is_ok() && !has_four(&after, other)
        };
        let blocks: Vec<_> = position.points().filter(stops).collect();
        match lines(position, other, Threat::Five).len() {
            _ if blocks.iter().any(|&block| !is_foul(position, block)) => None,
            _ if !blocks.is_empty() => Some(Self::BlockIsFoul),
            1 => Some(Self::OpenFour),
            _ => Some(Self::SeveralFours),
        }
    }

    fn in_words(self, language: Language, other: Colour) -> String {
        match self {
            Self::OpenFour => say!(language, why_too_late_open_four, other),
            Self::SeveralFours => say!(language, why_too_late_several_fours, other),
            Self::BlockIsFoul => say!(language, why_too_late_block_is_foul, other),
        }
    }
}

pub struct Explanation {
    pub deed: Deed,
    /// The ends of the rows that the move makes, or else of those that it blocks.
    pub rows: Vec<[Point; 2]>,
    mover: Colour,
    /// What the search made of the move, if it got that far.
    score: Option<Score>,
}

/// One row for each line that has a row which one more stone turns into `makes`.
fn lines(position: &Position, colour: Colour, makes: Threat) -> Vec<Row> {
    let mut all = rows(position, colour);
    all.retain(|row| row.makes == makes);
    all.sort_by_key(|row| row.ends.map(|end| (end.column(), end.row())));
    all.dedup_by_key(|row| row.ends);
    all
}

pub fn has_four(position: &Position, colour: Colour) -> bool {
    position.points().any(|point| position.threat(point, colour) == Some(Threat::Five))
}

/// For the side to move.
pub fn is_foul(position: &Position, point: Point) -> bool {
    position.to_move() == Colour::Black && position.foul(point).is_some()
}

fn ends<'a>(rows: impl IntoIterator<Item = &'a Row>) -> Vec<[Point; 2]> {
    rows.into_iter().map(|row| row.ends).collect()
}

impl Explanation {
    /// `None` if nothing speaks for the move: it cannot be played, or it leaves a four that could be
    /// stopped.
    pub fn of(before: &Position, point: Point, score: Option<Score>) -> Option<Self> {
        let (mover, mut after) = (before.to_move(), before.clone());
        after.place(point, mover).ok().filter(|()| !is_foul(before, point))?;
        let other = mover.opponent();
        let made = |makes| {
            let mut rows = lines(&after, mover, makes);
            rows.retain(|row| row.ends.contains(&point) || is_between(point, row.ends));
            // A stone at the end of a row that grows into two fours is in only one, so in no open three.
            rows.retain(|row| row.ends.iter().all(|&end| point.distance_to(end) < 5));
            rows
        };
        let (mut fives, their_fours) =
            (rows(before, mover), ends(&lines(before, other, Threat::Five)));
        fives.retain(|row| row.grows_at == point && row.makes == Threat::Five);
        // A three is blocked only if none is left on its line.
        let (mut blocked, left) =
            (lines(before, other, Threat::OpenFour), lines(&after, other, Threat::OpenFour));
        blocked.retain(|three| {
            let shares_line = |it: &Row| it.ends.iter().all(|&end| three.is_in_line_with(end));
            three.is_in_line_with(point) && !left.iter().any(shares_line)
        });
        let (fours, mut threes) = (made(Threat::Five), made(Threat::OpenFour));
        threes.retain(|three| fours.iter().all(|four| four.direction() != three.direction()));
        let crosses = threes.iter().any(|three| three.direction() != threes[0].direction());
        let own = ends(fours.iter().chain(&threes));
        let wins = matches!(score.and_then(Score::win_in), Some(1..));

        let (deed, rows) = match (before.threat(point, mover), before.threat(point, other)) {
            (Some(Threat::Five), _) => (Deed::Five, ends(&fives)),
            _ if has_four(&after, other) => (Deed::TooLate(Unstoppable::of(before)?), their_fours),
            _ if has_four(before, other) => (Deed::BlocksFour, their_fours),
            (Some(Threat::OpenFour), _) => (Deed::OpenFour, own),
            (Some(Threat::Four), _) if !threes.is_empty() => (Deed::FourAndThree, own),
            _ if !blocked.is_empty() && !wins => (Deed::BlocksThree, ends(&blocked)),
            (Some(Threat::Four), _) => (Deed::Four, own),
            (Some(Threat::Three), _) if crosses => (Deed::TwoThrees, own),
            (Some(Threat::Three), _) if !threes.is_empty() => (Deed::Three, own),
            (_, Some(_)) if !wins => (Deed::Forestalls, Vec::new()),
            _ => (Deed::Quiet, Vec::new()),
        };
        Some(Self { deed, rows, mover, score })
    }

    pub fn is_defence(&self) -> bool {
        matches!(self.deed, Deed::TooLate(_) | Deed::BlocksFour | Deed::BlocksThree)
    }

    pub fn in_words(&self, language: Language) -> String {
        let other = self.mover.opponent();
        let deed = match self.deed {
            Deed::Five => return say!(language, why_makes_five_row),
            Deed::TooLate(why) => return why.in_words(language, other),
            Deed::BlocksFour => say!(language, why_deed_blocks_four),
            Deed::OpenFour => {
                say!(language, why_deed_open_four)
            }
            Deed::FourAndThree => say!(language, why_deed_four_three),
            Deed::TwoThrees => say!(language, why_deed_two_threes),
            Deed::BlocksThree => say!(language, why_deed_blocks_three),
            Deed::Four => say!(language, why_deed_four),
            Deed::Three => say!(language, why_deed_three),
            Deed::Forestalls => {
                say!(language, why_deed_forestalls, other)
            }
            Deed::Quiet => return self.outlook(language),
        };
        match self.score.and_then(Score::win_in) {
            Some(plies @ 1..) => {
                let length = winners_moves(plies);
                say!(language, why_deed_and_win, deed, length)
            }
            Some(_) => say!(language, why_deed_but_loss, deed, other),
            None => say!(language, why_deed_alone, deed),
        }
    }

    /// For a move that makes and blocks nothing at once.
    fn outlook(&self, language: Language) -> String {
        let other = self.mover.opponent();
        match self.score.map(|score| (score.win_in(), score.win_permille())) {
            Some((Some(plies @ 1..), _)) => {
                let length = winners_moves(plies);
                say!(language, why_starts_win, length)
            }
            Some((Some(_), _)) => say!(language, why_force_win_but, other),
            Some((None, permille)) => {
                let percent = stackstone_review::percent(permille);
                say!(language, why_gives_best_chance, percent)
            }
            None => say!(language, why_best_move_found),
        }
    }
}

/// Whether a point lies on the line between two others.
fn is_between(point: Point, ends: [Point; 2]) -> bool {
    let [(x, y), (u, v)] = ends.map(|end| {
        (
            i32::from(end.column()) - i32::from(point.column()),
            i32::from(end.row()) - i32::from(point.row()),
        )
    });
    x * v == y * u && x * u + y * v < 0
}

#[cfg(test)]
mod tests;
