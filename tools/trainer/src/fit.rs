//! The loop that fits any model to the samples.

use fastrand::Rng;
use stackstone_engine::training::SETS;

use crate::{
    factors::{Factors, Layout, add},
    samples::{Sample, Samples},
};

const BATCH: usize = 512;
/// From this share of the steps on, the fit sees the weights as they will be stored.
const ROUNDED_FROM: f32 = 0.6;

/// How one weight is stored.
#[derive(Clone, Copy)]
pub struct Storage {
    /// The bits after the point.
    pub bits: u32,
    /// The largest magnitude. Up to 127 it takes one byte, and otherwise two.
    pub limit: i16,
    /// Added to the stored number.
    pub bias: i16,
}

impl Storage {
    fn unit(self) -> f32 {
        (1 << self.bits) as f32
    }

    pub fn largest(self) -> f32 {
        f32::from(self.limit) / self.unit()
    }

    /// The weight within its limit and, if asked, rounded too.
    #[inline(always)]
    pub fn as_stored(self, weight: f32, rounded: bool) -> f32 {
        let units = (weight * self.unit()).clamp(-f32::from(self.limit), self.limit.into());
        (if rounded { units.round_ties_even() } else { units }) / self.unit()
    }

    /// Takes one weight off what [`bytes`](Self::bytes) gave.
    pub fn read(self, bytes: &mut impl Iterator<Item = u8>) -> f32 {
        let mut next = || bytes.next().unwrap_or(0);
        let stored = if self.limit > i8::MAX.into() {
            i16::from_le_bytes([next(), next()]) - self.bias
        } else {
            next().wrapping_sub(self.bias as u8).cast_signed().into()
        };
        f32::from(stored) / self.unit()
    }

    pub fn bytes(self, weight: f32) -> impl Iterator<Item = u8> {
        let width = if self.limit > i8::MAX.into() { 2 } else { 1 };
        let stored = (self.as_stored(weight, true) * self.unit()) as i16 + self.bias;
        stored.to_le_bytes().into_iter().take(width)
    }
}

pub trait Model {
    /// The rate that the fit starts at.
    const RATE: f32;
    /// How hard a shape's own row is pulled towards zero, and so towards its factors.
    const SHAPE_DECAY: f32;

    fn layout(&self) -> Layout;
    fn initial(&self, random: &mut Rng) -> Vec<f32>;
    /// How each weight of a set is stored.
    fn storage(&self) -> Vec<Storage>;
    /// The loss on one sample, if it has one. Its slope is added to `gradients`. Each pair is the
    /// mover's set and the other side's.
    fn loss(
        &self,
        samples: &Samples,
        sample: &Sample,
        weights: [&[f32]; 2],
        gradients: &mut [Vec<f32>; 2],
    ) -> Option<f32>;
}

pub struct Fitted {
    /// All the sets, as the engine reads them.
    pub bytes: Vec<u8>,
    /// Each kind of loss by name: each set's mean, on the fitted and on the held-out games.
    pub losses: Vec<(&'static str, Losses)>,
}

pub type Losses = [[Option<f32>; 2]; SETS];

pub fn fit<M: Model>(model: &M, samples: &Samples, epochs: usize, seed: u64) -> Fitted {
    let mut random = Rng::with_seed(seed);
    let (layout, storage) = (model.layout(), model.storage());
    let mut factors = Factors::new(layout, model.initial(&mut random), M::SHAPE_DECAY);
    let mut shuffled = samples.groups.each_ref().map(|group| Vec::from_iter(&group.fitted));
    for epoch in 0..epochs {
        shuffled.iter_mut().for_each(|group| random.shuffle(group));
        let mut batches: Vec<([usize; 2], &[&Sample])> = (samples.groups.iter().zip(&shuffled))
            .flat_map(|(group, order)| order.chunks(BATCH).map(|batch| (group.sets, batch)))
            .collect();
        random.shuffle(&mut batches);
        for (index, &(sets, batch)) in batches.iter().enumerate() {
            let progress = (epoch as f32 + index as f32 / batches.len() as f32) / epochs as f32;
            let weights_of =
                |set| as_stored(factors.weights(set), &storage, progress >= ROUNDED_FROM);
            let (own, other) =
                (weights_of(sets[0]), (sets[0] != sets[1]).then(|| weights_of(sets[1])));
            let weights = [&own[..], other.as_ref().unwrap_or(&own)];
            let (_, [mut gradient, other_gradient]) = measure(model, samples, batch, weights);
            let rate = M::RATE * (1.0 - progress);
            if other.is_some() {
                factors.step(sets[1], other_gradient, rate);
            } else {
                add(&mut gradient, &other_gradient);
            }
            factors.step(sets[0], gradient, rate);
        }
    }

    let sets: [Vec<f32>; SETS] =
        std::array::from_fn(|set| as_stored(factors.weights(set), &storage, true));
    let losses = samples.groups.each_ref().map(|group| {
        let weights = group.sets.map(|set| &sets[set][..]);
        [&group.fitted, &group.held_out]
            .map(|part| measure(model, samples, &Vec::from_iter(part), weights).0)
    });
    let bytes = sets.iter().flat_map(|set| to_bytes(set, &storage)).collect();
    Fitted { bytes, losses: vec![("loss", losses)] }
}

/// The mean loss and its gradients.
fn measure(
    model: &impl Model,
    samples: &Samples,
    batch: &[&Sample],
    weights: [&[f32]; 2],
) -> (Option<f32>, [Vec<f32>; 2]) {
    let mut gradients = weights.map(|set| vec![0.0; set.len()]);
    let losses =
        batch.iter().filter_map(|sample| model.loss(samples, sample, weights, &mut gradients));
    let (total, count) =
        losses.fold((0.0, 0), |(total, count), loss| (total + f64::from(loss), count + 1));
    gradients.iter_mut().flatten().for_each(|slope| *slope /= BATCH as f32);
    ((count > 0).then(|| (total / f64::from(count)) as f32), gradients)
}

/// The weights within their limits and, if asked, rounded too.
pub fn as_stored(mut weights: Vec<f32>, storage: &[Storage], rounded: bool) -> Vec<f32> {
    for (weight, storage) in weights.iter_mut().zip(storage) {
        *weight = storage.as_stored(*weight, rounded);
    }
    weights
}

pub fn to_bytes(weights: &[f32], storage: &[Storage]) -> Vec<u8> {
    weights.iter().zip(storage).flat_map(|(&weight, storage)| storage.bytes(weight)).collect()
}
