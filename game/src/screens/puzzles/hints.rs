//! Hints that give a move away by stages.

use stackstone_engine::{Point, Position, Score};

use super::remark::Remark;

/// The side of the square that the second hint shows.
const AREA: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// What kind of move to look for.
    Idea,
    /// Where on the board it lies.
    Area,
    Move,
}

pub struct Clue {
    pub stage: Stage,
    pub remark: Remark,
    /// The lower left and upper right corners of a square that holds the move.
    pub area: [Point; 2],
}

impl Clue {
    pub fn new(stage: Stage, position: &Position, point: Point, score: Option<Score>) -> Self {
        // The move's place in the square must not always be the same.
        let mut random =
            fastrand::Rng::with_seed(position.stone_count() as u64 * 31 + u64::from(point.row()));
        let [left, bottom] = [point.column(), point.row()]
            .map(|it| it.saturating_sub(random.u8(..AREA)).min(position.size() - AREA));
        let area = [0, AREA - 1].map(|it| Point::new(left + it, bottom + it).unwrap_or(point));
        Self { stage, remark: Remark::of(position, point, score), area }
    }

    pub fn advance(&mut self) {
        self.stage = if self.stage == Stage::Idea { Stage::Area } else { Stage::Move };
    }
}
