//! Proof and disproof numbers: estimates of the work that it would take to prove a win from a node,
//! and to rule one out.

/// The bits that hold one number, in the arena and in the table.
pub(super) const BITS: u32 = 22;
/// A threshold that no number reaches.
pub(super) const UNLIMITED: u32 = (1 << BITS) - 1;
pub(super) const LARGEST: u32 = UNLIMITED - 1;

/// Both are at least 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Numbers {
    pub(super) proof: u32,
    pub(super) disproof: u32,
}

impl Numbers {
    pub(super) const UNLIMITED: Self = Self { proof: UNLIMITED, disproof: UNLIMITED };

    pub(super) fn reach(self, thresholds: Self) -> bool {
        self.proof >= thresholds.proof || self.disproof >= thresholds.disproof
    }

    /// The number that one side wants small, and then the other.
    pub(super) fn seen_by(self, attacker: bool) -> (u32, u32) {
        if attacker { (self.proof, self.disproof) } else { (self.disproof, self.proof) }
    }

    /// The inverse of [`seen_by`](Self::seen_by).
    pub(super) fn of(attacker: bool, own: u32, other: u32) -> Self {
        let (proof, disproof) = if attacker { (own, other) } else { (other, own) };
        Self { proof, disproof }
    }
}
