//! The layers above the points' features: a convolution, pooling, and the two heads.
//!
//! Every loop runs over lanes of a fixed length, and is inlined into its caller, so that the
//! compiler turns it into whichever vector instructions that caller may use.

use core::hint::black_box;

use super::{
    features::{Features, HEADROOM_BITS, Lanes},
    layout::{
        FEATURE_BITS, HIDDEN, KERNEL_BITS, LANES, MAX_FEATURE, MAX_UNIT, POINT_FEATURES,
        POOL_SHIFT, POOLED, ROW_BITS, Set, UNIT_BITS, WEIGHT_BITS, Word,
    },
};
use crate::{
    Colour, Point,
    eval::{dot::dot, ordering::SCORE_BITS},
    player::score::POINTS_PER_LOGIT,
};

static_assertions::const_assert!(ROW_BITS + HEADROOM_BITS + KERNEL_BITS - 16 == FEATURE_BITS);

/// This many points' features fit a 16-bit sum.
const POINTS_A_SUM: usize = 32;

/// The mover's features and the other side's, and then both after the convolution.
#[inline(always)]
fn point_features(features: &Features, set: &Set, own: Colour, point: Point) -> [Lanes; 4] {
    let [below, level, above] = features.around(point);
    let mut out = [[0; LANES]; 4];
    for side in 0..2 {
        let colour = side ^ own as usize;
        let [centre, sides, corners, bias] = &set.kernels[side];
        for lane in 0..LANES {
            let at = |row: &[super::features::Cell], column: usize| row[column].0[colour][lane];
            let sum = |[a, b, c, d]: [i16; 4]| a.wrapping_add(b).wrapping_add(c).wrapping_add(d);
            let beside = sum([at(below, 1), at(level, 0), at(level, 2), at(above, 1)]);
            let across = sum([at(below, 0), at(below, 2), at(above, 0), at(above, 2)]);
            let convolved = sum([
                high_product(at(level, 1), centre[lane]),
                high_product(beside, sides[lane]),
                high_product(across, corners[lane]),
                i16::from_le_bytes(bias[lane]),
            ]);
            let feature = at(level, 1) >> (ROW_BITS + HEADROOM_BITS - FEATURE_BITS);
            out[side][lane] = feature.min(MAX_FEATURE);
            out[2 + side][lane] = convolved.clamp(0, MAX_FEATURE);
        }
    }
    out
}

/// Sums up the `active` points, and passes that through the hidden layer.
#[inline(always)]
pub(super) fn hidden_layer(
    features: &Features,
    set: &Set,
    own: Colour,
    active: &[Point],
    threat_term: usize,
) -> [i16; HIDDEN] {
    let mut totals = [0i32; POINT_FEATURES];
    let mut peaks = [0i16; 2 * LANES];
    for points in active.chunks(POINTS_A_SUM) {
        let mut sums = [0i16; POINT_FEATURES];
        for &point in points {
            let features = point_features(features, set, own, point);
            let features = features.as_flattened();
            for index in 0..POINT_FEATURES {
                sums[index] = sums[index].wrapping_add(features[index]);
            }
            for index in 0..2 * LANES {
                peaks[index] = peaks[index].max(features[2 * LANES + index]);
            }
        }
        for index in 0..POINT_FEATURES {
            totals[index] += i32::from(sums[index]);
        }
    }
    let mut pooled = [0; POOLED];
    for index in 0..POINT_FEATURES {
        let mean = totals[index] >> (POOL_SHIFT + FEATURE_BITS - UNIT_BITS);
        pooled[index] = mean.min(MAX_UNIT.into()) as i16;
    }
    for index in 0..2 * LANES {
        pooled[POINT_FEATURES + index] = peaks[index] << (UNIT_BITS - FEATURE_BITS);
    }
    dense(&pooled, set.hidden_weights, &set.hidden_biases[threat_term], 0)
}

/// In evaluation points.
#[inline(always)]
pub(super) fn value(set: &Set, hidden: &[i16; HIDDEN]) -> i32 {
    let logits = dot(hidden, |unit| i16::from_le_bytes(set.value_weights[unit])) >> WEIGHT_BITS;
    (logits * POINTS_PER_LOGIT) >> UNIT_BITS
}

/// What each feature of a point is worth to a move there, in this position.
#[inline(always)]
pub(super) fn policy(set: &Set, hidden: &[i16; HIDDEN]) -> [i16; POINT_FEATURES] {
    dense(hidden, set.policy_weights, set.policy_biases, -MAX_UNIT)
}

#[inline(always)]
pub(super) fn move_score(
    features: &Features,
    set: &Set,
    own: Colour,
    policy: &[i16; POINT_FEATURES],
    point: Point,
) -> i16 {
    let features = point_features(features, set, own, point);
    let features = black_box(&features).as_flattened();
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
fn high_product(feature: i16, weight: Word) -> i16 {
    ((i32::from(feature) * i32::from(i16::from_le_bytes(weight))) >> 16) as i16
}
