//! The small network above the shape evaluation's accumulators: one hidden layer, and an output.

use core::hint::black_box;

use heapless::Vec;

use super::layout::WIDE;
use crate::{eval::dot::dot, patterns::FORCES};

/// The layers' weights have this many.
pub(crate) const WEIGHT_BITS: u32 = 8;
/// Bounds activations and the layers' weights, so that no sum of products overflows.
pub(crate) const MAX_FACTOR: i16 = 2047;

/// Beyond this no bias brings a sum back within the activations' range.
const MAX_SUM: i32 = 3 * MAX_FACTOR as i32;

/// The hidden units whose sums a small processor can keep in its registers.
const UNITS_AT_ONCE: usize = 4;

/// Numbers for the mover's lanes and for the other side's.
type Sides<const LANES: usize> = [[i16; LANES]; 2];

pub(super) struct Layers<'a, const LANES: usize, const HIDDEN: usize> {
    input_biases: &'a Sides<LANES>,
    /// Each hidden unit's weights.
    units: &'a [Sides<LANES>],
    /// By the mover's strongest threat, and by the other side's.
    hidden_biases: [&'a [i16; HIDDEN]; 2],
    output_weights: &'a [i16; HIDDEN],
}

impl<'a, const LANES: usize, const HIDDEN: usize> Layers<'a, LANES, HIDDEN> {
    #[inline(always)]
    pub(super) fn of(words: &'a [i16], [own, opponent]: [usize; 2]) -> Self {
        let (layer, words) = words.split_at(2 * LANES * (1 + HIDDEN));
        let (biases, units) = layer.as_chunks().0.as_chunks().0.split_at(1);
        let rows = &words.as_chunks().0[..=2 * FORCES];
        let (hidden_biases, output_weights) =
            ([&rows[own], &rows[FORCES + opponent]], &rows[2 * FORCES]);
        Self { input_biases: &biases[0], units, hidden_biases, output_weights }
    }

    #[inline(always)]
    pub(super) fn logits(&self, accumulators: [&[i16; LANES]; 2]) -> i32 {
        let has_vectors = !crate::rules::selection::IS_MICROCONTROLLER;
        let sum = if has_vectors { self.dense(accumulators) } else { self.sparse(accumulators) };
        sum >> WEIGHT_BITS
    }

    /// Each `black_box` keeps the compiler to multiplying along a unit's weights, pair by pair. Left
    /// to itself it vectorises across the units, which is several times slower.
    #[inline(always)]
    fn dense(&self, accumulators: [&[i16; LANES]; 2]) -> i32 {
        let inputs = [0, 1].map(|side| activated(accumulators[side], &self.input_biases[side]));
        let [own, opponent] = black_box(&inputs);
        let mut sums = [0; HIDDEN];
        for (sum, weights) in sums.iter_mut().zip(self.units) {
            let [own_weights, opponent_weights] = black_box(weights);
            *sum = dot(own, |at| own_weights[at])
                .wrapping_add(dot(opponent, |at| opponent_weights[at]));
        }
        let biases = core::array::from_fn(|unit| self.hidden_bias(unit));
        dot(black_box(&activated(&sums.map(narrowed), &biases)), |at| self.output_weights[at])
    }

    #[inline(always)]
    fn hidden_bias(&self, unit: usize) -> i16 {
        self.hidden_biases[0][unit].wrapping_add(self.hidden_biases[1][unit])
    }

    /// The same for a processor with no vector instructions, where it pays to pass over the inputs
    /// that are zero. Each `black_box` keeps a loop from being unrolled, which would only take room.
    #[inline(always)]
    fn sparse(&self, accumulators: [&[i16; LANES]; 2]) -> i32 {
        let mut inputs = Vec::<u32, { 2 * WIDE }>::new();
        let (mut index, sides) = (0, accumulators.into_iter().zip(self.input_biases));
        for (sums, biases) in sides {
            for (&sum, &bias) in black_box(&sums[..]).iter().zip(biases) {
                let input = activation(sum, bias);
                if input > 0 {
                    let _ = inputs.push((input as u32) << 16 | index);
                }
                index += 1;
            }
        }
        let mut output = 0i32;
        let groups = black_box(self.units.as_chunks::<UNITS_AT_ONCE>().0);
        for (first, units) in (0..HIDDEN).step_by(UNITS_AT_ONCE).zip(groups) {
            let mut sums = [0i32; UNITS_AT_ONCE];
            for &packed in &inputs {
                let (index, input) = (packed as usize % (2 * LANES), (packed >> 16) as i32);
                for unit in 0..UNITS_AT_ONCE {
                    let weight = units[unit].as_flattened()[index];
                    sums[unit] = sums[unit].wrapping_add(i32::from(weight) * input);
                }
            }
            for (unit, sum) in (first..).zip(sums) {
                let hidden = i32::from(activation(narrowed(sum), self.hidden_bias(unit)));
                output = output.wrapping_add(hidden * i32::from(self.output_weights[unit]));
            }
        }
        output
    }
}

#[inline(always)]
fn narrowed(sum: i32) -> i16 {
    (sum >> WEIGHT_BITS).clamp(-MAX_SUM, MAX_SUM) as i16
}

#[inline(always)]
fn activation(sum: i16, bias: i16) -> i16 {
    sum.wrapping_add(bias).clamp(0, MAX_FACTOR)
}

#[inline(always)]
fn activated<const UNITS: usize>(sums: &[i16; UNITS], biases: &[i16; UNITS]) -> [i16; UNITS] {
    let mut out = [0; UNITS];
    for unit in 0..UNITS {
        out[unit] = activation(sums[unit], biases[unit]);
    }
    out
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{eval::shapes::layout::NARROW, random::Random};

    #[test]
    fn passing_over_zeros_changes_no_output() {
        const HIDDEN: usize = 16;
        let mut random = Random::new(1);
        let mut number = || random.below(600) as i16 - 300;
        for _ in 0..20 {
            let words =
                [0; 2 * NARROW * (1 + HIDDEN) + (2 * FORCES + 1) * HIDDEN].map(|_| number());
            let [own, opponent] = [[0; NARROW]; 2].map(|side| side.map(|_| 8 * number()));
            let (layers, accumulators) =
                (Layers::<NARROW, HIDDEN>::of(&words, [1, 4]), [&own, &opponent]);
            assert_eq!(layers.sparse(accumulators), layers.dense(accumulators));
            assert_ne!(layers.dense(accumulators), 0);
        }
    }
}
