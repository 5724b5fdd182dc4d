//! The accumulators, and adding rows of 8-bit weights to one, four lanes at a time.

use super::layout::WIDE;
use crate::patterns::{Pattern, SHAPES};

/// The low byte of each half of a number.
const LOW_BYTES: u32 = 0x00ff_00ff;

/// Both colours' sums, for the last few plies of the line being searched.
///
/// They are a ring, of a power of two plies. Where a deep line has overwritten those that the search
/// comes back to, the board is summed afresh.
pub(crate) struct Accumulators<Lanes: ?Sized = [i16]> {
    /// The first ply that is still here.
    pub(super) oldest: u8,
    lanes: Lanes,
}

impl<const LENGTH: usize> Accumulators<[i16; LENGTH]> {
    pub(crate) const UNSET: Self = Self { oldest: 0, lanes: [0; LENGTH] };
}

impl Accumulators {
    #[inline(always)]
    pub(super) fn plies<const LANES: usize>(&self) -> usize {
        self.lanes.len() / (2 * LANES)
    }

    #[inline(always)]
    pub(super) fn at<const LANES: usize>(&mut self, ply: usize) -> &mut [[i16; LANES]; 2] {
        let place = ply & (self.plies::<LANES>() - 1);
        &mut self.lanes.as_chunks_mut().0.as_chunks_mut().0[place]
    }
}

/// One set's rows, cut to their length so that no look-up has to check it twice.
#[derive(Clone, Copy)]
pub(super) struct Rows<'a, const LANES: usize>(&'a [u32]);

impl<'a, const LANES: usize> Rows<'a, LANES> {
    #[inline(always)]
    pub(super) fn of(quads: &'a [u32]) -> Self {
        Self(&quads[..SHAPES * (LANES / 4)])
    }

    /// The pattern's row, by its groups of four lanes.
    #[inline(always)]
    pub(super) fn get(self, pattern: Pattern) -> impl Fn(usize) -> u32 {
        let shape = pattern.shape();
        assert!(shape < SHAPES);
        let row = &self.0[shape * (LANES / 4)..][..LANES / 4];
        #[inline(always)]
        move |quad| row[quad]
    }
}

/// A change to an accumulator, of at most 128 rows. Adding whole numbers spares widening each byte,
/// and what the lanes carry into each other is taken out at the end.
#[derive(Default)]
pub(super) struct Change {
    wholes: [u32; WIDE / 4],
    /// The second and fourth lanes of each alone, in sixteen bits.
    odds: [u32; WIDE / 4],
}

impl Change {
    #[inline(always)]
    pub(super) fn add<const LANES: usize>(
        &mut self,
        old: impl Fn(usize) -> u32,
        new: impl Fn(usize) -> u32,
    ) {
        // The compiler does not vectorise the loop below for WebAssembly.
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        if LANES >= 16 {
            return (0..LANES / 16).for_each(|group| self.add_sixteen(4 * group, &old, &new));
        }
        for quad in 0..LANES / 4 {
            let (old, new, odd) = (old(quad), new(quad), |four: u32| four >> 8 & LOW_BYTES);
            self.wholes[quad] = self.wholes[quad].wrapping_add(new).wrapping_sub(old);
            self.odds[quad] = self.odds[quad].wrapping_add(odd(new)).wrapping_sub(odd(old));
        }
    }

    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    #[inline(always)]
    fn add_sixteen(
        &mut self,
        first: usize,
        old: impl Fn(usize) -> u32,
        new: impl Fn(usize) -> u32,
    ) {
        use core::arch::wasm32::{u16x8_shr, u32x4, u32x4_add, u32x4_extract_lane, u32x4_sub};

        macro_rules! four {
            ($at:expr) => {
                u32x4($at(first), $at(first + 1), $at(first + 2), $at(first + 3))
            };
        }
        let (old, new) = (four!(old), four!(new));
        let changes = [u32x4_sub(new, old), u32x4_sub(u16x8_shr(new, 8), u16x8_shr(old, 8))];
        for (sums, change) in [&mut self.wholes, &mut self.odds].into_iter().zip(changes) {
            let at = |quad: usize| sums[quad];
            let sum = u32x4_add(four!(at), change);
            sums[first..first + 4].copy_from_slice(&[
                u32x4_extract_lane::<0>(sum),
                u32x4_extract_lane::<1>(sum),
                u32x4_extract_lane::<2>(sum),
                u32x4_extract_lane::<3>(sum),
            ]);
        }
    }

    #[inline(always)]
    pub(super) fn apply_to<const LANES: usize>(&self, sum: &mut [i16; LANES]) {
        // A negative low half has borrowed from the high one.
        let halves = |pair: u32| [pair as i16, (pair.wrapping_add(0x8000) >> 16) as i16];
        for quad in 0..LANES / 4 {
            let [first, third] = halves(self.wholes[quad].wrapping_sub(self.odds[quad] << 8));
            let [second, fourth] = halves(self.odds[quad]);
            for (lane, change) in sum[4 * quad..].iter_mut().zip([first, second, third, fourth]) {
                *lane = lane.wrapping_add(change);
            }
        }
    }
}
