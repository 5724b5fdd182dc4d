//! Which points have caused cut-offs in this search, wherever in the tree.

use crate::{Colour, Point};

/// A merit never passes this, in either direction.
const MAX_MERIT: i32 = 127;

/// Points 16 columns or rows apart share a place, and are seldom both in play.
pub(super) struct History([[i8; 256]; 2]);

impl History {
    pub(super) const EMPTY: Self = Self([[0; 256]; 2]);

    #[inline(always)]
    pub(super) fn merit(&self, colour: Colour, point: Point) -> i32 {
        self.0[colour as usize][place(point)].into()
    }

    /// Adds `amount`, or less the nearer the merit is to that end, so that old results fade.
    pub(super) fn credit(&mut self, colour: Colour, point: Point, amount: i32) {
        let merit = self.merit(colour, point);
        let merit = merit + amount - merit * amount.abs() / (MAX_MERIT + 1);
        self.0[colour as usize][place(point)] = merit.clamp(-MAX_MERIT, MAX_MERIT) as i8;
    }
}

#[inline(always)]
fn place(point: Point) -> usize {
    usize::from(point.row() << 4 | point.column() & 15)
}
