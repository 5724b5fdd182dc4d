//! Seeded chance, the same on every target, from 32-bit arithmetic alone.

/// Spreads each bit of `value` over the whole result. No two values give the same result.
#[inline]
pub(crate) const fn scramble(mut value: u32) -> u32 {
    value = (value ^ value >> 16).wrapping_mul(0x85eb_ca6b);
    value = (value ^ value >> 13).wrapping_mul(0xc2b2_ae35);
    value ^ value >> 16
}

/// 2^32 over the golden ratio: steps of it visit every value, evenly spread.
const STRIDE: u32 = 0x9e37_79b9;

#[derive(Clone, Debug)]
pub(crate) struct Random(u32);

impl Random {
    pub(crate) const fn new(seed: u32) -> Self {
        Self(scramble(seed))
    }

    pub(crate) fn next(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(STRIDE);
        scramble(self.0)
    }

    /// A number from 0 up to, but not including, `bound`.
    pub(crate) fn below(&mut self, bound: u16) -> u16 {
        (((self.next() >> 16) * u32::from(bound)) >> 16) as u16
    }
}
