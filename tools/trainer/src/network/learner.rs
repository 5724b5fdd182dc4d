//! One step of the network's fit, on every core.

use std::ops::RangeInclusive;

use fastrand::Rng;
use rayon::prelude::*;
use stackstone_engine::training::{Inputs, SETS, Trainee};

use super::{
    example::Example,
    layout,
    model::{LOSSES, Pass},
    parameters::{Gradient, Parameters},
};
use crate::{Failure, folder::Folder, lesson::Lesson};

/// What the losses of the value, the moves and the doubt count for.
const SHARES: [f32; LOSSES] = [1.0, 0.1, 0.1];
/// The rate rises over this share of the steps, and then falls to zero.
const WARM_UP: f32 = 0.02;
/// From this share of the steps on, the fit sees the weights as they will be stored.
const ROUNDED_FROM: f32 = 0.7;

/// The sum and the count of each loss, for each set of weights.
#[derive(Clone, Copy, Default)]
pub struct Losses([[(f64, u32); LOSSES]; SETS]);

impl Losses {
    pub fn plus(mut self, other: Self) -> Self {
        for (own, (sum, count)) in self.0.iter_mut().flatten().zip(other.0.as_flattened()) {
            *own = (own.0 + sum, own.1 + count);
        }
        self
    }

    pub fn mean(&self, sets: RangeInclusive<usize>, head: usize) -> Option<f32> {
        let totals = self.0[sets].iter().map(|heads| heads[head]);
        let (sum, count) = totals.fold((0.0, 0), |all, its| (all.0 + its.0, all.1 + its.1));
        (count > 0).then(|| (sum / f64::from(count)) as f32)
    }
}

/// Works on one part of each batch.
struct Worker<'a> {
    shapes: Box<Trainee<'a>>,
    inputs: Box<Inputs>,
    examples: Vec<Example>,
    pass: Pass,
    gradient: Gradient,
}

impl Worker<'_> {
    fn load(&mut self, lessons: &[Lesson]) {
        self.gradient.clear();
        self.examples.resize_with(lessons.len(), Example::default);
        for (example, lesson) in self.examples.iter_mut().zip(lessons) {
            example.set_to(&mut self.shapes, &mut self.inputs, lesson);
            example.want(&mut self.gradient.wanted);
        }
    }

    /// Adds to the gradient too, if the losses have `shares`.
    fn run(&mut self, parameters: &Parameters, shares: Option<[f32; LOSSES]>) -> Losses {
        let (mut losses, weights) = (Losses::default(), &*parameters.weights);
        for example in &self.examples {
            self.pass.forward(weights, example);
            let totals = &mut losses.0[example.sets[0]];
            for ((sum, count), loss) in totals.iter_mut().zip(self.pass.losses(example)) {
                *sum += f64::from(loss.unwrap_or(0.0));
                *count += u32::from(loss.is_some());
            }
            if let Some(shares) = shares {
                self.pass.backward(weights, example, shares, &mut self.gradient.slopes);
            }
            self.pass.clear(example);
        }
        losses
    }
}

/// A network that is being fitted to add to a folder's shape evaluation.
pub struct Learner<'a> {
    pub is_resumed: bool,
    parameters: Parameters,
    workers: Vec<Worker<'a>>,
}

impl<'a> Learner<'a> {
    /// It starts from nothing, or else resumes from the folder's network.
    pub fn new(folder: &'a Folder, is_resumed: bool, seed: u64) -> Result<Self, Failure> {
        let mut parameters = layout::initial(&mut Rng::with_seed(seed));
        if is_resumed {
            parameters.resume_from(&[folder.network()?]);
        }
        let worker = |_| {
            let (shapes, gradient) = (folder.trainee()?, parameters.no_gradient());
            let (inputs, examples, pass) = (Box::default(), Vec::new(), Pass::new());
            Ok::<_, Failure>(Worker { shapes, inputs, examples, pass, gradient })
        };
        let workers = (0..rayon::current_num_threads()).map(worker).collect::<Result<_, _>>()?;
        Ok(Self { is_resumed, parameters, workers })
    }

    /// Takes one step when `progress` of the fit is done, and returns the losses before it.
    pub fn learn(&mut self, batch: &[Lesson], peak_rate: f32, progress: f32) -> Losses {
        let shares = SHARES.map(|share| share / batch.len() as f32);
        let losses = self.run(batch, progress >= ROUNDED_FROM, Some(shares));
        let rate = peak_rate * (progress / WARM_UP).min(1.0 - progress);
        self.parameters.step(&gradients(&self.workers), rate);
        losses
    }

    pub fn measure(&mut self, batch: &[Lesson]) -> Losses {
        self.run(batch, true, None)
    }

    pub fn file(&mut self) -> Vec<u8> {
        self.parameters.store()
    }

    fn run(&mut self, batch: &[Lesson], rounded: bool, shares: Option<[f32; LOSSES]>) -> Losses {
        let count = self.workers.len();
        let part = |at: usize| &batch[batch.len() * at / count..batch.len() * (at + 1) / count];
        self.workers.par_iter_mut().enumerate().for_each(|(at, worker)| worker.load(part(at)));
        self.parameters.prepare(&gradients(&self.workers), rounded);
        let parts = self.workers.par_iter_mut().map(|worker| worker.run(&self.parameters, shares));
        parts.reduce(Losses::default, Losses::plus)
    }
}

fn gradients<'a>(workers: &'a [Worker]) -> Vec<&'a Gradient> {
    workers.iter().map(|worker| &worker.gradient).collect()
}
