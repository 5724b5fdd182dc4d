//! The engine's evaluation in floating point, with its gradient.

use fastrand::Rng;
use stackstone_engine::training::{
    self, ACTIVATION_BITS, FORCES, MAX_FACTOR, ROW_BIAS, SHAPES, WEIGHT_BITS,
};

use crate::{
    factors::Layout,
    fit::{Model, Storage},
    samples::{Sample, Samples, logistic, surprise},
};

const MAX_ACTIVATION: f32 = MAX_FACTOR as f32 / (1 << ACTIVATION_BITS) as f32;
/// The rows start this far from zero at most, since a position sums about a hundred of them.
const ROW_SPREAD: f32 = 0.03;
/// Every unit starts switched on.
const INITIAL_BIAS: f32 = 0.2;

pub struct Evaluation<const LANES: usize>;

/// What a forward pass leaves for the backward one.
struct Pass<const LANES: usize> {
    inputs: [[f32; LANES]; 2],
    /// There are no more units than lanes.
    hidden: [f32; LANES],
    logits: f32,
}

impl<const LANES: usize> Evaluation<LANES> {
    const HIDDEN: usize = training::hidden_units(LANES);

    // Where each part of a set starts.
    const THREAT_TERMS: usize = SHAPES * LANES;
    const INPUT_BIASES: usize = Self::THREAT_TERMS + FORCES * FORCES;
    const HIDDEN_WEIGHTS: usize = Self::INPUT_BIASES + 2 * LANES;
    const HIDDEN_BIASES: usize = Self::HIDDEN_WEIGHTS + 2 * LANES * Self::HIDDEN;
    const OUTPUT_WEIGHTS: usize = Self::HIDDEN_BIASES + 2 * FORCES * Self::HIDDEN;
    const END: usize = Self::OUTPUT_WEIGHTS + Self::HIDDEN;

    /// Where the hidden biases for the mover's strongest threat start, and those for the other side's.
    fn hidden_biases(sample: &Sample) -> [usize; 2] {
        let term = usize::from(sample.threat_term);
        [term / FORCES, FORCES + term % FORCES].map(|row| Self::HIDDEN_BIASES + row * Self::HIDDEN)
    }

    fn forward(samples: &Samples, sample: &Sample, weights: [&[f32]; 2]) -> Pass<LANES> {
        let mut sums = [[0.0; LANES]; 2];
        for ((sum, tallies), set) in sums.iter_mut().zip(samples.tallies(sample)).zip(weights) {
            let rows = set.as_chunks::<LANES>().0;
            for tally in tallies {
                add_scaled(sum, &rows[usize::from(tally.shape)], tally.count.into());
            }
        }
        let set = weights[0];
        let linear =
            sums[0][0] + sums[1][1] + set[Self::THREAT_TERMS + usize::from(sample.threat_term)];
        let mut pass = Pass { inputs: sums, hidden: [0.0; LANES], logits: linear };
        let [own, other] = Self::hidden_biases(sample);
        let inputs = pass.inputs.as_flattened_mut();
        add_scaled(inputs, &set[Self::INPUT_BIASES..], 1.0);
        inputs.iter_mut().for_each(|input| *input = input.clamp(0.0, MAX_ACTIVATION));
        for (unit, hidden) in pass.hidden[..Self::HIDDEN].iter_mut().enumerate() {
            let sum = dot(inputs, &set[Self::HIDDEN_WEIGHTS + unit * 2 * LANES..]);
            *hidden = (sum + set[own + unit] + set[other + unit]).clamp(0.0, MAX_ACTIVATION);
        }
        pass.logits += dot(&pass.hidden[..Self::HIDDEN], &set[Self::OUTPUT_WEIGHTS..]);
        pass
    }

    /// Adds the network's slopes to `gradient`, and returns those of the sums.
    fn backward(
        pass: &Pass<LANES>,
        sample: &Sample,
        slope: f32,
        set: &[f32],
        gradient: &mut [f32],
    ) -> [[f32; LANES]; 2] {
        let mut slopes = [[0.0; LANES]; 2];
        let (inputs, input_slopes) = (pass.inputs.as_flattened(), slopes.as_flattened_mut());
        add_scaled(&mut gradient[Self::OUTPUT_WEIGHTS..], &pass.hidden, slope);
        for unit in (0..Self::HIDDEN).filter(|&unit| is_live(pass.hidden[unit])) {
            let slope = slope * set[Self::OUTPUT_WEIGHTS + unit];
            let row = Self::HIDDEN_WEIGHTS + unit * 2 * LANES;
            Self::hidden_biases(sample).iter().for_each(|row| gradient[row + unit] += slope);
            add_scaled(&mut gradient[row..][..2 * LANES], inputs, slope);
            add_scaled(input_slopes, &set[row..][..2 * LANES], slope);
        }
        for (slope, &input) in input_slopes.iter_mut().zip(inputs) {
            *slope = if is_live(input) { *slope } else { 0.0 };
        }
        add_scaled(&mut gradient[Self::INPUT_BIASES..], input_slopes, 1.0);
        slopes[0][0] += slope;
        slopes[1][1] += slope;
        slopes
    }
}

impl<const LANES: usize> Model for Evaluation<LANES> {
    const RATE: f32 = 0.002;
    const SHAPE_DECAY: f32 = 2.0;

    fn layout(&self) -> Layout {
        Layout {
            tables: 1,
            lanes: LANES,
            rest: Self::END - Self::THREAT_TERMS,
            shares_rows: training::shares_rows(LANES),
        }
    }

    fn initial(&self, random: &mut Rng) -> Vec<f32> {
        let mut around_zero = |spread: f32| spread * (2.0 * random.f32() - 1.0);
        let weight = |index: usize| match index {
            // Shape 0 stays at zero.
            _ if index < LANES => 0.0,
            _ if index < Self::THREAT_TERMS => around_zero(ROW_SPREAD),
            _ if index < Self::INPUT_BIASES => 0.0,
            _ if index < Self::HIDDEN_WEIGHTS => INITIAL_BIAS,
            _ if index < Self::HIDDEN_BIASES => around_zero((1.5 / LANES as f32).sqrt()),
            _ if index < Self::OUTPUT_WEIGHTS => INITIAL_BIAS / 2.0,
            _ => around_zero((3.0 / Self::HIDDEN as f32).sqrt()),
        };
        (0..Self::END).map(weight).collect()
    }

    fn storage(&self) -> Vec<Storage> {
        let storage = |index: usize| {
            let is_factor = (Self::HIDDEN_WEIGHTS..Self::HIDDEN_BIASES).contains(&index)
                || index >= Self::OUTPUT_WEIGHTS;
            Storage {
                bits: if is_factor { WEIGHT_BITS } else { ACTIVATION_BITS },
                limit: if index < Self::THREAT_TERMS { i8::MAX.into() } else { MAX_FACTOR },
                bias: if index < Self::THREAT_TERMS { ROW_BIAS } else { 0 },
            }
        };
        (0..Self::END).map(storage).collect()
    }

    fn loss(
        &self,
        samples: &Samples,
        sample: &Sample,
        weights: [&[f32]; 2],
        gradients: &mut [Vec<f32>; 2],
    ) -> Option<f32> {
        let pass = Self::forward(samples, sample, weights);
        let (chance, target) = (logistic(pass.logits), sample.target);
        let slope = chance - target;
        gradients[0][Self::THREAT_TERMS + usize::from(sample.threat_term)] += slope;
        let slopes = Self::backward(&pass, sample, slope, weights[0], &mut gradients[0]);
        for ((slopes, tallies), gradient) in
            slopes.iter().zip(samples.tallies(sample)).zip(gradients)
        {
            let rows = gradient.as_chunks_mut::<LANES>().0;
            for tally in tallies {
                add_scaled(&mut rows[usize::from(tally.shape)], slopes, tally.count.into());
            }
        }
        Some(surprise(target, chance))
    }
}

fn is_live(activation: f32) -> bool {
    activation > 0.0 && activation < MAX_ACTIVATION
}

#[inline(always)]
pub fn add_scaled(to: &mut [f32], from: &[f32], scale: f32) {
    to.iter_mut().zip(from).for_each(|(to, from)| *to += scale * from);
}

/// In eight running sums, which the compiler may not make of one by itself.
#[inline(always)]
pub fn dot(left: &[f32], right: &[f32]) -> f32 {
    let mut sums = [0.0; 8];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
        (0..8).for_each(|lane| sums[lane] += left[lane] * right[lane]);
    }
    sums.iter().sum()
}

#[cfg(test)]
mod tests {
    use stackstone_engine::{
        Position, Rule, parse_pos,
        training::{Inputs, ORDERING_LENGTH, POINTS_PER_LOGIT, SETS, Trainee},
    };

    use super::*;
    use crate::fit::{as_stored, to_bytes};

    fn example() -> (Position, Samples, Sample) {
        let mut position = Position::new(Rule::Freestyle, 15).unwrap();
        parse_pos("h8i9h9h10i8g8j7g10k6").for_each(|point| position.play(point.unwrap()).unwrap());
        let (mut samples, mut inputs) = (Samples::default(), Box::<Inputs>::default());
        inputs.reset(&position);
        let sample = samples.sample(&inputs, position.to_move(), 0.3, None);
        (position, samples, sample)
    }

    fn assert_engine_agrees<const LANES: usize>() {
        let (position, samples, sample) = example();
        let (model, ordering) = (Evaluation::<LANES>, vec![0; SETS * ORDERING_LENGTH]);
        for seed in 0..10 {
            let set = as_stored(model.initial(&mut Rng::with_seed(seed)), &model.storage(), true);
            let file = to_bytes(&set, &model.storage()).repeat(SETS);
            let file: (Vec<_>, Vec<_>) =
                stackstone_engine::training::unpack_shapes(LANES, &file).unwrap();
            let mut trainee = Box::<Trainee>::default();
            trainee.load(LANES, &file, &ordering, None).unwrap();
            let engine = trainee.evaluate(&position, |_, _| {});
            let logits = Evaluation::<LANES>::forward(&samples, &sample, [&set, &set]).logits;
            let trainer = logits * POINTS_PER_LOGIT as f32;
            assert!((f32::from(engine) - trainer).abs() < 6.0, "{engine} against {trainer}");
        }
    }

    #[test]
    fn the_engine_computes_what_the_trainer_fits() {
        assert_engine_agrees::<8>();
        assert_engine_agrees::<16>();
        assert_engine_agrees::<32>();
    }

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        const NUDGE: f32 = 1e-4;
        let (_, samples, sample) = example();
        let model = Evaluation::<16>;
        let set = model.initial(&mut Rng::with_seed(1));
        let measure = |set: &[f32]| {
            let mut gradients = [vec![0.0; set.len()], vec![0.0; set.len()]];
            (model.loss(&samples, &sample, [set, set], &mut gradients).unwrap(), gradients)
        };
        let (_, [own, other]) = measure(&set);
        let steep: Vec<usize> =
            (0..set.len()).filter(|&at| (own[at] + other[at]).abs() > 0.02).collect();
        assert!(steep.len() > 50);
        for index in steep {
            let [above, below] = [NUDGE, -NUDGE].map(|nudge| {
                let mut nudged = set.clone();
                nudged[index] += nudge;
                measure(&nudged).0
            });
            let ratio = (above - below) / (2.0 * NUDGE) / (own[index] + other[index]);
            assert!((ratio - 1.0).abs() < 0.1, "weight {index}: {ratio}");
        }
    }
}
