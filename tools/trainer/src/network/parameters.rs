//! Rows of weights that are sums of shared factors, and the optimiser that moves those factors.
//!
//! A batch touches few of the rows, so only those are worked out, and only their factors move.

use stackstone_engine::training::network::LANES;

use super::aligned::AlignedRows;
use crate::fit::Storage;

pub type Lanes = [f32; LANES];

const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.99;
/// Keeps a factor that is seldom seen from taking full strides.
const DAMPING: f32 = 1e-5;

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
    gradient: Lanes,
    mean: Lanes,
    mean_square: Lanes,
    /// The weight that the running mean square has gathered, from 0 towards 1.
    warmth: f32,
    learning: Learning,
    touched: bool,
}

impl Factor {
    pub fn new(value: Lanes, learning: Learning) -> Self {
        let zeros = [0.0; LANES];
        let (gradient, mean, mean_square) = (zeros, zeros, zeros);
        Self { value, gradient, mean, mean_square, warmth: 0.0, learning, touched: false }
    }

    fn step(&mut self, rate: f32) {
        let rate = rate * self.learning.rate;
        self.warmth += (1.0 - SQUARE_DECAY) * (1.0 - self.warmth);
        let (kept, warming) = (1.0 - rate * self.learning.decay, 1.0 / self.warmth);
        let gradient = std::mem::take(&mut self.gradient);
        for (lane, slope) in gradient.into_iter().enumerate() {
            // Decaying into denormal numbers would be very slow.
            let slope = slope + 1e-15;
            self.mean[lane] += (1.0 - MEAN_DECAY) * (slope - self.mean[lane]);
            self.mean_square[lane] +=
                (1.0 - SQUARE_DECAY) * (slope * slope - self.mean_square[lane]);
            let stride = self.mean[lane] / ((self.mean_square[lane] * warming).sqrt() + DAMPING);
            self.value[lane] = self.value[lane] * kept - rate * stride;
        }
        self.touched = false;
    }
}

/// One row of the weights file.
pub struct Row {
    pub factors: Vec<u32>,
    pub storage: Storage,
}

pub struct Parameters {
    pub weights: AlignedRows<LANES>,
    pub gradients: AlignedRows<LANES>,
    /// The rows that the next batch uses.
    pub wanted: Vec<bool>,
    rows: Vec<Row>,
    /// What each row's factors are added to: zero, or an earlier fit.
    bases: AlignedRows<LANES>,
    factors: Vec<Factor>,
}

impl Parameters {
    pub fn new(rows: Vec<Row>, factors: Vec<Factor>) -> Self {
        let [weights, gradients, bases] = [(); 3].map(|()| AlignedRows::zeros(rows.len()));
        let wanted = vec![false; rows.len()];
        Self { weights, gradients, wanted, rows, bases, factors }
    }

    /// Sets the rows to those that [`store`](Self::store) gave. The factors then learn what to add.
    pub fn resume_from(&mut self, bytes: &[u8]) {
        self.factors.iter_mut().for_each(|factor| factor.value = [0.0; LANES]);
        let mut bytes = bytes.iter().copied();
        for (row, base) in self.rows.iter().zip(&mut *self.bases) {
            base.fill_with(|| row.storage.read(&mut bytes));
        }
    }

    /// Works out the wanted rows: within their limits and, if asked, rounded as they are stored.
    pub fn work_out(&mut self, rounded: bool) {
        for (((row, &base), weights), _) in self
            .rows
            .iter()
            .zip(&*self.bases)
            .zip(&mut *self.weights)
            .zip(&self.wanted)
            .filter(|(_, wanted)| **wanted)
        {
            let mut sum = base;
            row.factors.iter().for_each(|&at| add(&mut sum, &self.factors[at as usize].value));
            *weights = sum.map(|weight| row.storage.as_stored(weight, rounded));
        }
    }

    /// Moves the wanted rows' factors down the gradient, and starts the next batch.
    #[inline(never)]
    pub fn step(&mut self, rate: f32) {
        let mut touched = Vec::new();
        for (index, wanted) in self.wanted.iter_mut().enumerate() {
            if !std::mem::take(wanted) {
                continue;
            }
            let (row, mut gradient) =
                (&self.rows[index], std::mem::take(&mut self.gradients[index]));
            // A weight at its limit is not pushed further, or it would be slow to come back.
            let limit = row.storage.largest();
            for (slope, weight) in gradient.iter_mut().zip(self.weights[index]) {
                *slope = if weight.abs() >= limit && weight * *slope < 0.0 { 0.0 } else { *slope };
            }
            for &at in &row.factors {
                let factor = &mut self.factors[at as usize];
                add(&mut factor.gradient, &gradient);
                if !std::mem::replace(&mut factor.touched, true) {
                    touched.push(at);
                }
            }
        }
        touched.into_iter().for_each(|at| self.factors[at as usize].step(rate));
    }

    /// Works out every row as it is stored, and returns the bytes.
    pub fn store(&mut self) -> Vec<u8> {
        self.wanted.fill(true);
        self.work_out(true);
        self.wanted.fill(false);
        let rows = self.rows.iter().zip(&*self.weights);
        rows.flat_map(|(row, weights)| weights.iter().flat_map(|&it| row.storage.bytes(it)))
            .collect()
    }
}

#[inline(always)]
pub fn add(to: &mut Lanes, from: &Lanes) {
    *to = std::array::from_fn(|lane| to[lane] + from[lane]);
}
