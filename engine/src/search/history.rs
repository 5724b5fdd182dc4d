//! The history heuristic: which points have caused cut-offs in this search, wherever in the tree.

use crate::{Colour, Point};

/// A score never passes this, in either direction.
const MAX_SCORE: i32 = 127;

/// Points 16 columns or rows apart share a place, and are seldom both in play.
pub(super) struct History([[i8; 256]; 2]);

impl History {
    pub(super) const EMPTY: Self = Self([[0; 256]; 2]);

    #[inline(always)]
    pub(super) fn score(&self, colour: Colour, point: Point) -> i32 {
        self.0[colour as usize][place(point)].into()
    }

    /// Adds `bonus`, or less the nearer the score is to that end, so that old results fade. That is
    /// known as history gravity.
    pub(super) fn update(&mut self, colour: Colour, point: Point, bonus: i32) {
        let score = self.score(colour, point);
        let score = score + bonus - score * bonus.abs() / (MAX_SCORE + 1);
        self.0[colour as usize][place(point)] = score.clamp(-MAX_SCORE, MAX_SCORE) as i8;
    }
}

#[inline(always)]
fn place(point: Point) -> usize {
    usize::from(point.row() << 4 | point.column() & 15)
}
