//! The point network in floating point, with its gradient.

use std::array::from_fn;

use stackstone_engine::training::network::{
    BOTH, HIDDEN, LANES, MAX_UNIT, OUTPUTS, POINT_FEATURES, POOL_SHIFT, POOLED, UNIT_BITS,
};

use super::{
    example::Example,
    layout::{
        HIDDEN_BIASES, HIDDEN_WEIGHTS, ORDERING, POLICY_BIASES, POLICY_WEIGHTS, VALUE_WEIGHTS,
        set_start,
    },
    parameters::Lanes,
    points::{Points, Slopes, within},
};
use crate::{
    evaluation::{add_scaled, dot},
    samples::{logistic, logit, softmax, surprise},
};

const UNIT_LIMIT: f32 = MAX_UNIT as f32 / (1 << UNIT_BITS) as f32;
const POOL_SCALE: f32 = 1.0 / (1 << POOL_SHIFT) as f32;

/// The share of positions whose value falls by more than its downside, and likewise for its upside.
const TAIL: f32 = 0.125;
/// Beyond this many logits, a difference in value is no cause for doubt.
const DECIDED: f32 = 4.0;
pub const LOSSES: usize = 3;

/// What a forward pass leaves for the backward one.
pub struct Pass {
    points: Points,
    pooled: [f32; POOLED],
    hidden: [f32; HIDDEN],
    policy: [f32; POINT_FEATURES],
    /// The value, its downside and its upside.
    pub logits: [f32; OUTPUTS],
    pub move_logits: Vec<f32>,
}

/// The slope of the pinball loss in a quantile that was passed by `overshoot`.
fn quantile_slope(overshoot: f32) -> f32 {
    TAIL - f32::from(overshoot > 0.0)
}

fn output_row(output: usize) -> usize {
    VALUE_WEIGHTS * LANES + output * HIDDEN
}

impl Pass {
    pub fn new() -> Self {
        Self {
            points: Points::new(),
            pooled: [0.0; POOLED],
            hidden: [0.0; HIDDEN],
            policy: [0.0; POINT_FEATURES],
            logits: [0.0; OUTPUTS],
            move_logits: Vec::new(),
        }
    }

    pub fn forward(&mut self, weights: &[Lanes], example: &Example) {
        let set = weights[set_start(example.sets[0])..].as_flattened();
        self.points.first_layer(weights, example);
        self.points.convolve(weights, example);
        let features = &self.points.features[..example.points.len()];
        let (sums, peaks) = pool(features);
        self.pooled[..POINT_FEATURES]
            .copy_from_slice(&sums.map(|sum| (sum * POOL_SCALE).min(UNIT_LIMIT)));
        self.pooled[POINT_FEATURES..].copy_from_slice(&peaks);

        let biases = &set[HIDDEN_BIASES * LANES + example.threat_term * HIDDEN..];
        self.hidden = from_fn(|unit| {
            let sum = dot(&self.pooled, &set[HIDDEN_WEIGHTS * LANES + unit * POOLED..][..POOLED]);
            within(sum + biases[unit], 0.0, UNIT_LIMIT)
        });
        self.logits = from_fn(|output| dot(&self.hidden, &set[output_row(output)..][..HIDDEN]));
        self.logits[0] += example.shape_logits;
        self.policy = from_fn(|unit| {
            let sum = dot(&self.hidden, &set[POLICY_WEIGHTS * LANES + unit * HIDDEN..][..HIDDEN]);
            within(sum + set[POLICY_BIASES * LANES + unit], -UNIT_LIMIT, UNIT_LIMIT)
        });
        self.move_logits.clear();
        self.move_logits.extend(example.moves.iter().map(|it| {
            let linear =
                it.ordering.iter().map(|&index| set[ORDERING * LANES + usize::from(index)]);
            dot(&features[usize::from(it.active)], &self.policy) + linear.sum::<f32>()
        }));
    }

    /// By how much the value's fall and its rise to the target pass the downside and the upside.
    fn overshoots(&self, example: &Example) -> [f32; 2] {
        let [value, downside, upside] = self.logits;
        let [value, target] =
            [value, logit(example.target)].map(|logits| logits.clamp(-DECIDED, DECIDED));
        [value - target - downside, target - value - upside]
    }

    /// The loss of the value, that of the moves if there are any, and that of the doubt.
    pub fn losses(&self, example: &Example) -> [Option<f32>; LOSSES] {
        let moves = example.moves.iter().zip(softmax(&self.move_logits));
        let chosen = moves
            .filter(|(it, _)| it.target > 0.0)
            .map(|(it, chance)| it.target * (it.target / chance).ln())
            .reduce(|sum, loss| sum + loss);
        let doubt = self.overshoots(example).map(|by| -by * quantile_slope(by)).iter().sum();
        [Some(surprise(example.target, logistic(self.logits[0]))), chosen, Some(doubt)]
    }

    /// Adds the slopes of the losses, each times its share. That of the doubt takes the value as given.
    pub fn backward(
        &mut self,
        weights: &[Lanes],
        example: &Example,
        [value_share, move_share, doubt_share]: [f32; LOSSES],
        gradients: &mut [Lanes],
    ) {
        let set = weights[set_start(example.sets[0])..].as_flattened();
        let gradient = gradients[set_start(example.sets[0])..].as_flattened_mut();

        let mut move_slopes = vec![0.0; example.points.len()];
        let mut policy_slopes = [0.0; POINT_FEATURES];
        for (it, chance) in example.moves.iter().zip(softmax(&self.move_logits)) {
            let slope = move_share * (chance - it.target);
            move_slopes[usize::from(it.active)] = slope;
            add_scaled(&mut policy_slopes, &self.points.features[usize::from(it.active)], slope);
            it.ordering
                .iter()
                .for_each(|&index| gradient[ORDERING * LANES + usize::from(index)] += slope);
        }
        let mut hidden_slopes = [0.0; HIDDEN];
        let overshoots = self.overshoots(example);
        let mut through = |row: usize, slope: f32| {
            add_scaled(&mut gradient[row..][..HIDDEN], &self.hidden, slope);
            add_scaled(&mut hidden_slopes, &set[row..][..HIDDEN], slope);
        };
        through(output_row(0), value_share * (logistic(self.logits[0]) - example.target));
        for (output, by) in (1..).zip(overshoots) {
            through(output_row(output), doubt_share * quantile_slope(by));
        }
        for (unit, &slope) in policy_slopes.iter().enumerate() {
            through(POLICY_WEIGHTS * LANES + unit * HIDDEN, slope);
        }
        add_scaled(&mut gradient[POLICY_BIASES * LANES..], &policy_slopes, 1.0);

        let mut pooled_slopes = [0.0; POOLED];
        for unit in
            (0..HIDDEN).filter(|&unit| 0.0 < self.hidden[unit] && self.hidden[unit] < UNIT_LIMIT)
        {
            let (row, slope) = (HIDDEN_WEIGHTS * LANES + unit * POOLED, hidden_slopes[unit]);
            gradient[HIDDEN_BIASES * LANES + example.threat_term * HIDDEN + unit] += slope;
            add_scaled(&mut gradient[row..][..POOLED], &self.pooled, slope);
            add_scaled(&mut pooled_slopes, &set[row..][..POOLED], slope);
        }
        for (slope, &pooled) in pooled_slopes[..POINT_FEATURES].iter_mut().zip(&self.pooled) {
            *slope *= if pooled < UNIT_LIMIT { POOL_SCALE } else { 0.0 };
        }
        let slopes = Slopes { pooled: &pooled_slopes, moves: &move_slopes, policy: &self.policy };
        let peaks = &self.pooled[POINT_FEATURES..];
        self.points.back_through_responses(weights, example, (&slopes, peaks), gradients);
        self.points.back_through_first_layer(example, gradients);
    }

    /// Makes ready for a position with other points.
    pub fn clear(&mut self, example: &Example) {
        self.points.clear(example);
    }
}

/// The sum of each feature, and the greatest of each response.
#[inline(never)]
fn pool(features: &[[f32; POINT_FEATURES]]) -> ([f32; POINT_FEATURES], [f32; BOTH]) {
    let (mut sums, mut peaks) = ([0.0; POINT_FEATURES], [0.0; BOTH]);
    for features in features {
        sums = from_fn(|lane| sums[lane] + features[lane]);
        peaks = from_fn(|lane| within(peaks[lane], features[BOTH + lane], f32::INFINITY));
    }
    (sums, peaks)
}
