//! The verdicts on positions evaluated lately. Each iteration meets the last one's positions again.

use super::Verdict;
use crate::board::Key;

const ENTRIES: usize = 1 << 14;
/// No position's check is this.
const UNUSED: u32 = 0;

pub(super) struct Cache([(u32, Verdict); ENTRIES]);

impl Cache {
    pub(super) const EMPTY: Self = Self([(UNUSED, Verdict::ZERO); ENTRIES]);

    pub(super) fn clear(&mut self) {
        self.0.fill((UNUSED, Verdict::ZERO));
    }

    #[inline(always)]
    pub(super) fn find(&self, key: Key) -> Option<Verdict> {
        let (place, check) = place_and_check(key);
        let (held, verdict) = self.0[place];
        (held == check).then_some(verdict)
    }

    #[inline(always)]
    pub(super) fn store(&mut self, key: Key, verdict: Verdict) {
        let (place, check) = place_and_check(key);
        self.0[place] = (check, verdict);
    }
}

#[inline(always)]
fn place_and_check(key: Key) -> (usize, u32) {
    let [place, check] = key.halves();
    (place as usize % ENTRIES, check | 1)
}
