//! Each side's threats, counted as the patterns change.

use crate::{
    Point,
    patterns::{Pattern, class::Force},
    rules::point_set::PointSet,
};

#[derive(Clone)]
pub(super) struct Tally {
    /// How many empty points give each colour each [`Force`].
    pub(super) forces: [[u16; 16]; 2],
    /// Where each colour would make a four or better.
    pub(super) fours: [PointSet; 2],
    /// 2^16 over the size, rounded up, to divide with.
    size_reciprocal: u16,
    size: u8,
}

impl Tally {
    pub(super) const UNSET: Self =
        Self { forces: [[0; 16]; 2], fours: [PointSet::EMPTY; 2], size_reciprocal: 0, size: 0 };

    /// For a board on which every pattern is [`Pattern::NONE`].
    pub(super) fn reset(&mut self, size: u8) {
        let size_reciprocal = (1u32 << 16).div_ceil(size.into()) as u16;
        *self = Self { size_reciprocal, size, ..Self::UNSET };
        for forces in &mut self.forces {
            forces[Force::Quiet as usize] = u16::from(size) * u16::from(size);
        }
    }

    /// The one place where a pattern changes.
    #[inline(always)]
    pub(super) fn set(&mut self, patterns: &mut [Pattern], slot: usize, after: Pattern) {
        let before = core::mem::replace(&mut patterns[slot], after);
        if before.differs_in_force(after) {
            self.count(slot, before, after);
        }
    }

    #[inline(always)]
    fn count(&mut self, slot: usize, before: Pattern, after: Pattern) {
        let colour = slot & 1;
        self.forces[colour][before.force()] -= 1;
        self.forces[colour][after.force()] += 1;
        let from_four = |pattern: Pattern| pattern.force() as i32 - Force::Four as i32;
        if from_four(before) ^ from_four(after) < 0 {
            let point = self.point_of(slot);
            self.fours[colour].toggle(point);
        }
    }

    #[inline(always)]
    pub(super) fn point_of(&self, slot: usize) -> Point {
        let index = (slot / 2) as u32;
        let row = (index * u32::from(self.size_reciprocal)) >> 16;
        Point::at((index - row * u32::from(self.size)) as u8, row as u8)
    }
}
