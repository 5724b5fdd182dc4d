//! The layers above the first: a convolution along the lines, pooling, and the two heads.
//!
//! Every loop runs over lanes of a fixed length, and is inlined into its caller, so that the
//! compiler turns it into whichever vector instructions that caller may use.

use core::hint::black_box;

use super::{
    features::{CELLS, EARSHOT, Features, STRIDE, Signal, cell_of},
    layout::{
        BOTH, FEATURE_BITS, HIDDEN, LANES, MAX_FEATURE, MAX_UNIT, POINT_FEATURES, POOL_SHIFT,
        POOLED, SIGNAL_BITS, SIGNAL_REACH, Set, UNIT_BITS, WEIGHT_BITS, Word,
    },
};
use crate::{
    Colour, Point,
    eval::{dot::dot, ordering::SCORE_BITS},
    player::score::POINTS_PER_LOGIT,
};

/// This many points' features fit a 16-bit sum.
const POINTS_A_SUM: usize = 32;
/// From one cell to the next along each direction, whichever way that is.
const STEPS: [usize; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];

/// What a point makes of the signals that it hears: Black's lanes, and White's.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Response(pub(super) [i16; BOTH]);

/// The sum of the signals along one line through the middle one, as far as a byte holds it.
#[inline(always)]
fn heard(signals: &[Signal], step: usize) -> [u8; BOTH] {
    let mut sum = [0u8; BOTH];
    for distance in 1..=SIGNAL_REACH {
        let (before, after) =
            (&signals[EARSHOT - distance * step], &signals[EARSHOT + distance * step]);
        for (lane, sum) in sum.iter_mut().enumerate() {
            *sum = sum.saturating_add(before.0[lane].saturating_add(after.0[lane]));
        }
    }
    sum
}

/// Works out the `active` points' responses, and returns the sums and peaks of their features, with
/// Black's lanes first.
#[inline(always)]
fn convolve(
    features: &Features,
    (centre, bias): (&[i16; BOTH], &[i16; BOTH]),
    active: &[Point],
    responses: &mut [Response; CELLS],
) -> [[i32; BOTH]; 3] {
    let (mut totals, mut peaks) = ([[0; BOTH]; 3], [0; BOTH]);
    for points in active.chunks(POINTS_A_SUM) {
        let (mut signal_sums, mut response_sums) = ([0i16; BOTH], [0i16; BOTH]);
        for &point in points {
            let cell = cell_of(point);
            let (signals, receiver) = features.around(cell);
            let line = |way: usize| heard(signals, STEPS[way]);
            let lines = [line(0), line(1), line(2), line(3)];
            let mut response = [0; BOTH];
            for lane in 0..BOTH {
                let along = |way: usize| {
                    i16::from(lines[way][lane]) * i16::from(receiver.kernels[way][lane] as i8)
                };
                let signal = i16::from(signals[EARSHOT].0[lane]);
                // Grouped so that a turn of the board changes nothing, even where a sum is cut off.
                let sum = (along(0).wrapping_add(along(1)))
                    .saturating_add(along(2).wrapping_add(along(3)))
                    .saturating_add(signal.wrapping_mul(centre[lane]).wrapping_add(bias[lane]));
                response[lane] = high_product(sum.max(0), receiver.gain[lane]).min(MAX_FEATURE);
                signal_sums[lane] = signal_sums[lane].wrapping_add(signal);
                response_sums[lane] = response_sums[lane].wrapping_add(response[lane]);
                peaks[lane] = peaks[lane].max(response[lane]);
            }
            responses[cell] = Response(response);
        }
        for lane in 0..BOTH {
            totals[0][lane] += i32::from(signal_sums[lane]) << (FEATURE_BITS - SIGNAL_BITS);
            totals[1][lane] += i32::from(response_sums[lane]);
        }
    }
    for lane in 0..BOTH {
        totals[2][lane] = i32::from(peaks[lane]) << POOL_SHIFT;
    }
    totals
}

/// From the mover's lanes and the other side's to Black's and White's, or back.
#[inline(always)]
fn reorder<T>(lanes: &mut [T], own: Colour) {
    if own == Colour::White {
        for both in lanes.as_chunks_mut::<BOTH>().0 {
            let (first, second) = both.split_at_mut(LANES);
            first.swap_with_slice(second);
        }
    }
}

/// Sums up the `active` points, and passes that through the hidden layer.
#[inline(always)]
pub(super) fn hidden_layer(
    features: &Features,
    set: &Set,
    own: Colour,
    (active, responses): (&[Point], &mut [Response; CELLS]),
    threat_term: usize,
) -> [i16; HIDDEN] {
    let (mut centre, mut bias) = ([0; BOTH], [0; BOTH]);
    for lane in 0..BOTH {
        centre[lane] = (set.centres.as_flattened()[lane] as i8).into();
        bias[lane] = i16::from_le_bytes(set.biases.as_flattened()[lane]);
    }
    reorder(&mut centre, own);
    reorder(&mut bias, own);
    let totals = convolve(features, (&centre, &bias), active, responses);
    let mut pooled = [0; POOLED];
    for (pooled, total) in pooled.iter_mut().zip(totals.as_flattened()) {
        *pooled = (total >> (POOL_SHIFT + FEATURE_BITS - UNIT_BITS)).min(MAX_UNIT.into()) as i16;
    }
    reorder(&mut pooled, own);
    dense(&pooled, set.hidden_weights, &set.hidden_biases[threat_term], 0)
}

/// In evaluation points.
#[inline(always)]
pub(super) fn output(weights: &[Word; HIDDEN], hidden: &[i16; HIDDEN]) -> i32 {
    let logits = dot(hidden, |unit| i16::from_le_bytes(weights[unit])) >> WEIGHT_BITS;
    (logits * POINTS_PER_LOGIT) >> UNIT_BITS
}

/// What each feature of a point is worth to a move there, in this position. Black's lanes are first.
#[inline(always)]
pub(super) fn policy(set: &Set, own: Colour, hidden: &[i16; HIDDEN]) -> [i16; POINT_FEATURES] {
    let mut policy = dense(hidden, set.policy_weights, set.policy_biases, -MAX_UNIT);
    reorder(&mut policy, own);
    policy
}

#[inline(always)]
pub(super) fn move_score(
    features: &Features,
    responses: &[Response; CELLS],
    policy: &[i16; POINT_FEATURES],
    point: Point,
) -> i16 {
    let cell = cell_of(point);
    let (signal, response) = (&features.around(cell).0[EARSHOT], &responses[cell]);
    let mut features = [0; POINT_FEATURES];
    for lane in 0..BOTH {
        features[lane] = i16::from(signal.0[lane]) << (FEATURE_BITS - SIGNAL_BITS);
        features[BOTH + lane] = response.0[lane];
    }
    let features = black_box(&features);
    // Or the compiler widens the policy once, and then multiplies 32 bits at a time.
    let sum = dot(black_box(policy), |index| features[index]);
    (sum >> (FEATURE_BITS + UNIT_BITS - SCORE_BITS)).clamp(-MAX_MOVE_SCORE, MAX_MOVE_SCORE) as i16
}

/// Leaves room for what the search adds to a score.
const MAX_MOVE_SCORE: i32 = 4096;

/// `black_box` keeps the compiler to multiplying along a unit's weights, pair by pair. Left to
/// itself it vectorises across the units, which is several times slower.
#[inline(always)]
fn dense<const INPUTS: usize, const UNITS: usize>(
    inputs: &[i16; INPUTS],
    weights: &[[Word; INPUTS]; UNITS],
    biases: &[Word; UNITS],
    least: i16,
) -> [i16; UNITS] {
    let inputs = black_box(inputs);
    let mut sums = [0; UNITS];
    for unit in 0..UNITS {
        let weights = black_box(&weights[unit]);
        sums[unit] = dot(inputs, |input| i16::from_le_bytes(weights[input]));
    }
    let mut units = [0; UNITS];
    for unit in 0..UNITS {
        let sum = (sums[unit] >> WEIGHT_BITS) + i32::from(i16::from_le_bytes(biases[unit]));
        units[unit] = sum.clamp(least.into(), MAX_UNIT.into()) as i16;
    }
    units
}

#[inline(always)]
fn high_product(one: i16, other: i16) -> i16 {
    ((i32::from(one) * i32::from(other)) >> 16) as i16
}
