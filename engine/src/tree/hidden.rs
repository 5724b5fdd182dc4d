//! What kept the solver from seeing the whole tree below a node that failed.

use core::ops::{BitOr, BitOrAssign};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hidden(u8);

impl Hidden {
    pub(crate) const NOTHING: Self = Self(0);
    /// Some of the attacker's moves were left for a later iteration.
    pub(crate) const BY_NARROWING: Self = Self(1);
    /// The five would come too late for the caller's depth, or for the node stack.
    pub(crate) const BY_HORIZON: Self = Self(2);
    /// The arena had no room for every move.
    pub(crate) const BY_ARENA: Self = Self(4);
    pub(crate) const BITS: u32 = 3;

    pub(crate) fn has(self, cause: Self) -> bool {
        self.0 & cause.0 != 0
    }

    pub(crate) fn only_if(self, applies: bool) -> Self {
        if applies { self } else { Self::NOTHING }
    }

    pub(crate) fn bits(self) -> u32 {
        self.0.into()
    }

    pub(crate) fn from_bits(bits: u32) -> Self {
        Self(bits as u8 & ((1 << Self::BITS) - 1))
    }
}

impl BitOr for Hidden {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Hidden {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
