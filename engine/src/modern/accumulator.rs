//! Adding rows of 8-bit weights to an accumulator, four lanes at a time.

use super::shape_weights::{LINEAR, ShapeWeights, WIDE};
use crate::patterns::{Pattern, SHAPES};

/// The low byte of each half of a number.
const LOW_BYTES: u32 = 0x00ff_00ff;

/// One set's rows, cut to their length so that no look-up has to check it twice.
#[derive(Clone, Copy)]
pub(super) struct Rows<'a, const LANES: usize>(ShapeWeights<'a>);

impl<'a, const LANES: usize> Rows<'a, LANES> {
    #[inline(always)]
    pub(super) fn of(ShapeWeights { quads, words }: ShapeWeights<'a>) -> Self {
        let words = if LANES == LINEAR { &words[..SHAPES] } else { &[] };
        Self(ShapeWeights { quads: &quads[..SHAPES * (LANES / 4)], words })
    }

    /// The pattern's row, by its groups of four lanes.
    #[inline(always)]
    pub(super) fn get(self, pattern: Pattern) -> impl Fn(usize) -> u32 {
        let shape = pattern.shape();
        assert!(shape < SHAPES);
        #[inline(always)]
        move |quad| match LANES {
            LINEAR => (self.0.words[shape] as u16).into(),
            _ => self.0.quads[shape * (LANES / 4) + quad],
        }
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
        for quad in 0..LANES.div_ceil(4) {
            let (old, new, odd) = (old(quad), new(quad), |four: u32| four >> 8 & LOW_BYTES);
            self.wholes[quad] = self.wholes[quad].wrapping_add(new).wrapping_sub(old);
            self.odds[quad] = self.odds[quad].wrapping_add(odd(new)).wrapping_sub(odd(old));
        }
    }

    #[inline(always)]
    pub(super) fn apply_to<const LANES: usize>(&self, sum: &mut [i16; LANES]) {
        // A negative low half has borrowed from the high one.
        let halves = |pair: u32| [pair as i16, (pair.wrapping_add(0x8000) >> 16) as i16];
        for quad in 0..LANES.div_ceil(4) {
            let [first, third] = halves(self.wholes[quad].wrapping_sub(self.odds[quad] << 8));
            let [second, fourth] = halves(self.odds[quad]);
            for (lane, change) in sum[4 * quad..].iter_mut().zip([first, second, third, fourth]) {
                *lane = lane.wrapping_add(change);
            }
        }
    }
}
