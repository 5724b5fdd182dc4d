//! A node's numbers from its children's, and the thresholds of the child that is searched next.
//!
//! The side to move needs one child to go its way, so its own number is the least of theirs. The
//! other side needs them all, so its number is their sum.

use super::{
    agenda::Child,
    numbers::{LARGEST, Numbers, UNLIMITED},
    tuning,
};

pub(super) struct Tally {
    attacking: bool,
    /// The index of the child with the least own number, once its reluctance is counted.
    pub(super) chosen: usize,
    least: u32,
    second_least: u32,
    /// Of the other side's numbers.
    greatest: u32,
    total: u32,
}

impl Tally {
    #[inline(always)]
    pub(super) fn of(children: impl Iterator<Item = Child>, attacking: bool) -> Self {
        let (mut least, mut second_least, mut chosen) = (UNLIMITED, UNLIMITED, 0);
        let (mut sum, mut greatest) = (0, 0);
        for (index, child) in children.enumerate() {
            let (own, other) = child.numbers.seen_by(attacking);
            let own = (own * child.reluctance / 16).min(LARGEST);
            if own < least {
                (second_least, least, chosen) = (least, own, index);
            } else {
                second_least = second_least.min(own);
            }
            sum += other;
            greatest = greatest.max(other);
        }
        let others = (sum - greatest).min(LARGEST) * tuning::SHARE_OF_SUM[usize::from(attacking)];
        let total = (greatest + others.div_ceil(16)).min(LARGEST);
        Self { attacking, chosen, least, second_least, greatest, total }
    }

    pub(super) fn numbers(&self) -> Numbers {
        Numbers::of(self.attacking, self.least, self.total)
    }

    /// The chosen child is left once another is clearly better, or once the node would reach its
    /// own `thresholds`, which it has not yet. Both are above the child's numbers.
    pub(super) fn thresholds_for(&self, child: Child, thresholds: Numbers) -> Numbers {
        let side = usize::from(self.attacking);
        let (own, other) = child.numbers.seen_by(self.attacking);
        let (own_limit, other_limit) = thresholds.seen_by(self.attacking);
        let switch_at = self.second_least + self.second_least * tuning::PATIENCE[side] / 16 + 1;
        let own_limit = match own_limit.min(switch_at) {
            UNLIMITED => UNLIMITED,
            limit => (16 * limit).div_ceil(child.reluctance).max(own + 1),
        };
        // Until it is the greatest, only a share of the child's growth shows in the total.
        let (slack, share) = (other_limit - self.total, tuning::SHARE_OF_SUM[side]);
        let unseen = (self.greatest - other).min(slack * (16 - share) / share);
        let other_limit = match other_limit {
            UNLIMITED => UNLIMITED,
            _ => (other + slack + unseen).min(UNLIMITED),
        };
        Numbers::of(self.attacking, own_limit, other_limit)
    }
}
