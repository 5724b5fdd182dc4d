//! The Zobrist key of a position, with each feature's number computed and not looked up.

use crate::{Colour, Point, Rule, random::scramble};

/// A position's hash: one half picks the place in the table, and the other tells whose it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Key {
    pub(crate) place: u32,
    pub(crate) check: u32,
}

impl Key {
    pub(crate) const ZERO: Self = Self { place: 0, check: 0 };

    /// Differs by all that is not a stone, so that one table can serve any mix of games.
    pub(crate) fn of_empty_board(rule: Rule, size: u8, to_move: Colour) -> Self {
        let game = 1 << 24 | (rule as u32) << 16 | u32::from(size) << 8;
        Self::ZERO.mixed(game).handed_over_if(to_move == Colour::White)
    }

    #[inline]
    pub(crate) fn with_stone(self, point: Point, colour: Colour) -> Self {
        self.mixed(u32::from(point.bits()) << 1 | colour as u32)
    }

    #[inline]
    pub(crate) fn handed_over_if(self, turn_changes: bool) -> Self {
        if turn_changes { self.mixed(1 << 25) } else { self }
    }

    /// Mixing in the same feature again takes it out.
    #[inline]
    pub(crate) fn mixed(self, feature: u32) -> Self {
        Self { place: self.place ^ scramble(feature), check: self.check ^ scramble(!feature) }
    }

    pub(crate) fn bits(self) -> u32 {
        self.check
    }

    pub(crate) fn halves(self) -> [u32; 2] {
        [self.place, self.check]
    }
}
