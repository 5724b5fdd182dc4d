//! Seeded chance, so that the engine needs no further dependency.

use std::ops::RangeInclusive;

/// A linear congruential generator, of which only the good, high half is used.
pub struct Rng(u64);

impl Rng {
    pub fn with_seed(seed: u64) -> Self {
        Self(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29))
    }

    pub fn usize(&mut self, range: RangeInclusive<usize>) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        range.start() + (self.0 >> 33) as usize % (range.end() - range.start() + 1)
    }

    pub fn u8(&mut self, range: RangeInclusive<u8>) -> u8 {
        self.usize(usize::from(*range.start())..=usize::from(*range.end())) as u8
    }

    pub fn chance(&mut self, percent: u8) -> bool {
        self.u8(1..=100) <= percent
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|last| items.swap(last, self.usize(0..=last)));
    }
}
