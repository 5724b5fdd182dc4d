//! What one move does, by the rules alone.

use stackstone_engine::{Colour, Point, Position, Score, Threat};

use crate::screens::explanation::{Deed, Explanation, has_four, is_foul};

#[derive(Clone, Debug)]
pub struct Remark {
    pub side: Colour,
    pub point: Point,
    /// `None` for a foul, and for a move that needlessly lets the opponent make five.
    pub deed: Option<Deed>,
    /// Whether it makes neither a four nor an open three.
    pub is_quiet: bool,
    /// The foul that alone would block the four that it makes.
    pub trap: Option<Point>,
    /// The ends of the rows that it makes or blocks, and whose they are.
    pub rows: Vec<[Point; 2]>,
    pub owner: Colour,
}

impl Remark {
    /// With a winning `score`, what the move makes goes before what it blocks.
    pub fn of(before: &Position, point: Point, score: Option<Score>) -> Self {
        let (side, mut after) = (before.to_move(), before.clone());
        // Nothing is too late for a side that could make five itself.
        let is_fair =
            |it: &Explanation| !matches!(it.deed, Deed::TooLate(_)) || !has_four(before, side);
        let explanation = Explanation::of(before, point, score).filter(is_fair);
        let makes_four = before.threat(point, side) == Some(Threat::Four);
        let is_played = after.play(point).is_ok();
        let blocks = if makes_four && is_played && explanation.is_some() {
            blocks(&after)
        } else {
            Vec::new()
        };
        let is_trap = blocks.iter().all(|&block| is_foul(&after, block));
        let is_defence = explanation.as_ref().is_some_and(Explanation::is_defence);
        Self {
            side,
            point,
            deed: explanation.as_ref().map(|it| it.deed),
            is_quiet: before.threat(point, side).is_none(),
            trap: blocks.first().copied().filter(|_| is_trap && !has_four(&after, side.opponent())),
            rows: explanation.map(|it| it.rows).unwrap_or_default(),
            owner: if is_defence { side.opponent() } else { side },
        }
    }

    /// Whether it threatens nothing at once, and blocks no three or four.
    pub fn is_idle(&self) -> bool {
        self.is_quiet && matches!(self.deed, Some(Deed::Quiet | Deed::Forestalls))
    }

    /// Whether it makes more than one stone can answer.
    pub fn is_fork(&self) -> bool {
        matches!(self.deed, Some(Deed::FourAndThree | Deed::TwoThrees))
    }
}

/// The points where a stone of `colour` would make this.
pub fn making(position: &Position, colour: Colour, threat: Threat) -> Vec<Point> {
    position.points().filter(|&point| position.threat(point, colour) == Some(threat)).collect()
}

/// The points where the side to move would stop the other's four, fouls included.
pub fn blocks(position: &Position) -> Vec<Point> {
    let other = position.to_move().opponent();
    let fives = making(position, other, Threat::Five);
    let stops = |&point: &Point| {
        let mut after = position.clone();
        after.play(point).is_ok()
            && fives.iter().all(|&five| after.threat(five, other) != Some(Threat::Five))
    };
    position.points().filter(|_| !fives.is_empty()).filter(stops).collect()
}
