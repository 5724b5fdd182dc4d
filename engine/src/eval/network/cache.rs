//! The values of positions evaluated lately. Each iteration meets the last one's positions again.

use crate::board::Key;

const ENTRIES: usize = 1 << 14;
/// An entry holds the value in this many low bits, and bits of the key above them.
const VALUE_BITS: u32 = 13;
const KEY_BITS: u32 = u32::BITS - VALUE_BITS;

pub(super) struct Cache([u32; ENTRIES]);

impl Cache {
    pub(super) const EMPTY: Self = Self([0; ENTRIES]);

    pub(super) fn clear(&mut self) {
        self.0.fill(0);
    }

    #[inline(always)]
    pub(super) fn find(&self, key: Key) -> Option<i16> {
        let [place, check] = key.halves();
        let entry = self.0[place as usize % ENTRIES];
        ((entry ^ check) >> VALUE_BITS == 0 && entry != 0)
            .then_some(((entry << KEY_BITS) as i32 >> KEY_BITS) as i16)
    }

    #[inline(always)]
    pub(super) fn store(&mut self, key: Key, value: i16) {
        let [place, check] = key.halves();
        self.0[place as usize % ENTRIES] =
            check >> VALUE_BITS << VALUE_BITS | (value as u32) << KEY_BITS >> KEY_BITS;
    }
}
