//! Rows of weights that are sums of shared factors, and the optimiser that moves those factors.
//!
//! A batch touches few of the rows, so only those are worked out, and only their factors move.

use rayon::prelude::*;
use stackstone_engine::training::network::{HEADER, LANES};

use super::aligned::AlignedRows;
use crate::fit::Storage;

pub type Lanes = [f32; LANES];

const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.99;
/// Keeps a factor that is seldom seen from taking full strides.
const DAMPING: f32 = 1e-5;

const FACTORS_A_TASK: usize = 512;

/// How a factor learns.
#[derive(Clone, Copy)]
pub struct Learning {
    /// Its share of the fit's rate.
    pub rate: f32,
    /// How hard each step pulls it towards zero.
    pub decay: f32,
}

/// A row of numbers that Adam moves, with its running means.
#[repr(C, align(32))]
pub struct Factor {
    value: Lanes,
    mean: Lanes,
    mean_square: Lanes,
    /// The weight that the running mean square has gathered, from 0 towards 1.
    warmth: f32,
    learning: Learning,
    /// Those that it is a part of.
    rows: Vec<u32>,
}

impl Factor {
    pub fn new(value: Lanes, learning: Learning) -> Self {
        let (mean, mean_square) = ([0.0; LANES], [0.0; LANES]);
        Self { value, mean, mean_square, warmth: 0.0, learning, rows: Vec::new() }
    }

    fn step(&mut self, gradient: Lanes, rate: f32) {
        let rate = rate * self.learning.rate;
        self.warmth += (1.0 - SQUARE_DECAY) * (1.0 - self.warmth);
        let (kept, warming) = (1.0 - rate * self.learning.decay, 1.0 / self.warmth);
        for (lane, slope) in gradient.into_iter().enumerate() {
            // Decaying into denormal numbers would be very slow.
            let slope = slope + 1e-15;
            self.mean[lane] += (1.0 - MEAN_DECAY) * (slope - self.mean[lane]);
            self.mean_square[lane] +=
                (1.0 - SQUARE_DECAY) * (slope * slope - self.mean_square[lane]);
            let stride = self.mean[lane] / ((self.mean_square[lane] * warming).sqrt() + DAMPING);
            self.value[lane] = self.value[lane] * kept - rate * stride;
        }
    }
}

/// One row of the weights file.
pub struct Row {
    pub factors: Vec<u32>,
    pub storage: Storage,
}

/// What one thread makes of its part of a batch.
pub struct Gradient {
    /// The rows that it uses. The others have no slope.
    pub wanted: Vec<bool>,
    pub slopes: AlignedRows<LANES>,
}

impl Gradient {
    pub fn clear(&mut self) {
        for (wanted, slopes) in self.wanted.iter_mut().zip(&mut *self.slopes) {
            if std::mem::take(wanted) {
                *slopes = [0.0; LANES];
            }
        }
    }
}

pub struct Parameters {
    pub weights: AlignedRows<LANES>,
    /// That of the whole batch.
    gradient: Gradient,
    rows: Vec<Row>,
    /// What each row's factors are added to: zero, or an earlier fit.
    bases: AlignedRows<LANES>,
    factors: Vec<Factor>,
}

impl Parameters {
    pub fn new(rows: Vec<Row>, mut factors: Vec<Factor>) -> Self {
        for (index, row) in (0..).zip(&rows) {
            row.factors.iter().for_each(|&at| factors[at as usize].rows.push(index));
        }
        let [weights, bases] = [(); 2].map(|()| AlignedRows::zeros(rows.len()));
        Self { weights, gradient: no_gradient(rows.len()), rows, bases, factors }
    }

    pub fn no_gradient(&self) -> Gradient {
        no_gradient(self.rows.len())
    }

    /// Sets the rows to the mean of files that [`store`](Self::store) gave. The factors then learn what
    /// to add.
    pub fn resume_from(&mut self, files: &[&[u8]]) {
        self.factors.iter_mut().for_each(|factor| factor.value = [0.0; LANES]);
        let mut readers =
            Vec::from_iter(files.iter().map(|file| file[HEADER.len()..].iter().copied()));
        for (row, base) in self.rows.iter().zip(&mut *self.bases) {
            base.fill_with(|| {
                let sum: f32 = readers.iter_mut().map(|bytes| row.storage.read(bytes)).sum();
                sum / files.len() as f32
            });
        }
    }

    /// Works out the rows that the parts of a batch want.
    pub fn prepare(&mut self, parts: &[&Gradient], rounded: bool) {
        self.gradient.wanted.fill(false);
        for part in parts {
            self.gradient.wanted.iter_mut().zip(&part.wanted).for_each(|(all, &its)| *all |= its);
        }
        self.work_out(rounded);
    }

    /// Works out the wanted rows: within their limits and, if asked, rounded as they are stored.
    fn work_out(&mut self, rounded: bool) {
        let rows = self.weights.par_iter_mut().enumerate();
        rows.filter(|&(index, _)| self.gradient.wanted[index]).for_each(|(index, weights)| {
            let (row, mut sum) = (&self.rows[index], self.bases[index]);
            row.factors.iter().for_each(|&at| add(&mut sum, &self.factors[at as usize].value));
            *weights = sum.map(|weight| row.storage.as_stored(weight, rounded));
        });
    }

    /// Moves the wanted rows' factors down the gradient.
    pub fn step(&mut self, parts: &[&Gradient], rate: f32) {
        let Gradient { wanted, slopes } = &mut self.gradient;
        let rows = slopes.par_iter_mut().enumerate().filter(|&(index, _)| wanted[index]);
        rows.for_each(|(index, sum)| {
            *sum = [0.0; LANES];
            let parts = parts.iter().filter(|part| part.wanted[index]);
            parts.for_each(|part| add(sum, &part.slopes[index]));
            // A weight at its limit is not pushed further, or it would be slow to come back.
            let limit = self.rows[index].storage.largest();
            for (slope, weight) in sum.iter_mut().zip(self.weights[index]) {
                *slope = if weight.abs() >= limit && weight * *slope < 0.0 { 0.0 } else { *slope };
            }
        });
        let slopes = &**slopes;
        // The first factors are in far more rows than the others.
        self.factors.par_iter_mut().with_max_len(FACTORS_A_TASK).for_each(|factor| {
            let mut sum = None;
            for &row in factor.rows.iter().filter(|&&row| wanted[row as usize]) {
                add(sum.get_or_insert_default(), &slopes[row as usize]);
            }
            if let Some(sum) = sum {
                factor.step(sum, rate);
            }
        });
    }

    /// Works out every row as it is stored, and returns the file.
    pub fn store(&mut self) -> Vec<u8> {
        self.gradient.wanted.fill(true);
        self.work_out(true);
        let rows = self.rows.iter().zip(&*self.weights);
        let bytes =
            rows.flat_map(|(row, weights)| weights.iter().flat_map(|&it| row.storage.bytes(it)));
        HEADER.into_iter().chain(bytes).collect()
    }
}

fn no_gradient(rows: usize) -> Gradient {
    Gradient { wanted: vec![false; rows], slopes: AlignedRows::zeros(rows) }
}

#[inline(always)]
pub fn add(to: &mut Lanes, from: &Lanes) {
    *to = std::array::from_fn(|lane| to[lane] + from[lane]);
}
