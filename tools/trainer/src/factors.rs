//! Weights as sums of factors, so that rare shapes and rare rules borrow from common ones.
//!
//! A set's weights are what all sets share plus its own part. A shape's row is its own part plus a
//! row for each of its four lines and for each pair of them.

use stackstone_engine::training::{self, SETS, SHAPES};

const CLASSES: usize = 16;
const FACTOR_ROWS: usize = CLASSES + CLASSES * CLASSES;
/// A factor counts in many points at once, so it is scaled down to move no faster than the rest.
const LINE_SCALE: f32 = 0.07;
const PAIR_SCALE: f32 = 0.17;

/// A set is `tables` tables, each a row of `lanes` for each shape, and then `rest` other weights.
#[derive(Clone, Copy)]
pub struct Layout {
    pub tables: usize,
    pub lanes: usize,
    pub rest: usize,
    /// Whether the sets have no part of their own in the tables.
    pub shares_rows: bool,
}

impl Layout {
    pub fn rows_length(self) -> usize {
        self.tables * SHAPES * self.lanes
    }

    pub fn length(self) -> usize {
        self.rows_length() + self.rest
    }

    fn length_with_factors(self) -> usize {
        self.length() + self.tables * FACTOR_ROWS * self.lanes
    }

    /// Calls `link` with the start of each shape's row and of each factor's row that it includes.
    fn for_each_link(self, mut link: impl FnMut(usize, usize)) {
        for table in 0..self.tables {
            for (shape, lines) in training::shape_lines().iter().enumerate().skip(1) {
                let row = (table * SHAPES + shape) * self.lanes;
                let factor =
                    |index: usize| self.length() + (table * FACTOR_ROWS + index) * self.lanes;
                let lines = lines.map(usize::from);
                for (place, &class) in lines.iter().enumerate() {
                    link(row, factor(class));
                    lines[..place]
                        .iter()
                        .for_each(|other| link(row, factor(CLASSES * (1 + other) + class)));
                }
            }
        }
    }
}

/// Numbers that Adam moves, with its running means.
#[derive(Clone)]
struct Moving {
    values: Vec<f32>,
    mean: Vec<f32>,
    mean_square: Vec<f32>,
    steps: i32,
}

const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.999;
/// Keeps a weight that is seldom seen from taking full strides.
const DAMPING: f32 = 2e-5;
/// How hard a set's own part is pulled towards zero.
const SET_DECAY: f32 = 1.0;
/// A set's own part moves at this share of the rate.
const SET_RATE: f32 = 0.3;

impl Moving {
    fn new(values: Vec<f32>) -> Self {
        let zeros = vec![0.0; values.len()];
        Self { values, mean: zeros.clone(), mean_square: zeros, steps: 0 }
    }

    fn step(&mut self, gradient: &[f32], rate: f32) {
        self.steps += 1;
        let warm_up =
            (1.0 - SQUARE_DECAY.powi(self.steps)).sqrt() / (1.0 - MEAN_DECAY.powi(self.steps));
        let means = self.mean.iter_mut().zip(&mut self.mean_square);
        for ((value, (mean, square)), &slope) in self.values.iter_mut().zip(means).zip(gradient) {
            // Decaying into denormal numbers would be very slow.
            *mean = flushed(*mean + (1.0 - MEAN_DECAY) * (slope - *mean));
            *square = flushed(*square + (1.0 - SQUARE_DECAY) * (slope * slope - *square));
            *value -= rate * warm_up * *mean / (square.sqrt() + DAMPING);
        }
    }
}

fn flushed(number: f32) -> f32 {
    if number.abs() < 1e-20 { 0.0 } else { number }
}

fn shrink(values: &mut [f32], share: f32) {
    values.iter_mut().for_each(|value| *value = flushed(*value * (1.0 - share)));
}

pub struct Factors {
    layout: Layout,
    shared: Moving,
    shape_decay: f32,
    own: [Moving; SETS],
}

impl Factors {
    /// `initial` is a whole set, for every set to start from.
    pub fn new(layout: Layout, mut initial: Vec<f32>, shape_decay: f32) -> Self {
        initial.resize(layout.length_with_factors(), 0.0);
        let own = Moving::new(vec![0.0; initial.len()]);
        Self {
            layout,
            shape_decay,
            shared: Moving::new(initial),
            own: std::array::from_fn(|_| own.clone()),
        }
    }

    /// One set's weights, with the factors added in.
    pub fn weights(&self, set: usize) -> Vec<f32> {
        let parts = self.shared.values.iter().zip(&self.own[set].values);
        let mut weights: Vec<f32> = parts.map(|(shared, own)| shared + own).collect();
        let factor_rows = weights[self.layout.length()..].chunks_mut(self.layout.lanes);
        for (index, row) in factor_rows.enumerate() {
            let scale = if index % FACTOR_ROWS < CLASSES { LINE_SCALE } else { PAIR_SCALE };
            row.iter_mut().for_each(|weight| *weight *= scale);
        }
        self.layout.for_each_link(|row, factor| {
            let (rows, factors) = weights.split_at_mut(factor);
            add(&mut rows[row..][..self.layout.lanes], factors);
        });
        weights.truncate(self.layout.length());
        weights
    }

    /// Moves one set's weights down their gradient.
    pub fn step(&mut self, set: usize, mut gradient: Vec<f32>, rate: f32) {
        gradient.resize(self.layout.length_with_factors(), 0.0);
        self.layout.for_each_link(|row, factor| {
            let (rows, factors) = gradient.split_at_mut(factor);
            add(factors, &rows[row..][..self.layout.lanes]);
        });
        self.shared.step(&gradient, rate);
        if self.layout.shares_rows {
            gradient[..self.layout.rows_length()].fill(0.0);
            gradient[self.layout.length()..].fill(0.0);
        }
        self.own[set].step(&gradient, rate * SET_RATE);
        shrink(&mut self.shared.values[..self.layout.rows_length()], rate * self.shape_decay);
        shrink(&mut self.own[set].values, rate * SET_RATE * SET_DECAY);
    }
}

pub fn add(to: &mut [f32], from: &[f32]) {
    to.iter_mut().zip(from).for_each(|(to, from)| *to += from);
}
