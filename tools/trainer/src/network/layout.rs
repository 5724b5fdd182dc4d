//! The rows of the network's file, and the factors that each is the sum of.
//!
//! Rare lines, shapes and rules borrow from common ones through the factors that they share.

use std::collections::HashMap;

use fastrand::Rng;
use stackstone_engine::training::{
    self, FORCES, SCORE_BITS, SETS, SHAPES,
    network::{
        self, BOTH, GAIN, HIDDEN, KERNEL, LANES, LINE_REACH, LINE_ROWS, MAX_KERNEL, MAX_UNIT,
        MAX_WEIGHT, ORDERING_BYTES, OUTPUTS, POINT_FEATURES, POOLED, ROW_BITS, SIGNAL, SIGNAL_BITS,
        UNIT_BITS, WEIGHT_BITS,
    },
};

use super::parameters::{Factor, Learning, Parameters, Row};
use crate::fit::Storage;

/// How many rows a line has, and a shape for one colour.
pub const LINE_PARTS: usize = KERNEL + 1;
pub const SHAPE_PARTS: usize = GAIN + 1;

// Where each part starts within a set, in rows. The shapes come first.
pub const CENTRES: usize = 2 * SHAPES * SHAPE_PARTS;
pub const BIASES: usize = CENTRES + BOTH / LANES;
pub const HIDDEN_WEIGHTS: usize = BIASES + BOTH / LANES;
pub const HIDDEN_BIASES: usize = HIDDEN_WEIGHTS + HIDDEN * POOLED / LANES;
pub const VALUE_WEIGHTS: usize = HIDDEN_BIASES + FORCES * FORCES * HIDDEN / LANES;
pub const POLICY_WEIGHTS: usize = VALUE_WEIGHTS + OUTPUTS * HIDDEN / LANES;
pub const POLICY_BIASES: usize = POLICY_WEIGHTS + POINT_FEATURES * HIDDEN / LANES;
pub const ORDERING: usize = POLICY_BIASES + POINT_FEATURES / LANES;
pub const SET_ROWS: usize = ORDERING + ORDERING_BYTES / LANES;

pub const fn set_start(set: usize) -> usize {
    2 * LINE_ROWS * LINE_PARTS + set * SET_ROWS
}

const COMMON: Learning = Learning { rate: 1.0, decay: 0.01 };
/// For a factor that counts in many points at once.
const WIDESPREAD: Learning = Learning { rate: 0.3, decay: 0.01 };
/// For what belongs to one line or one shape alone.
const PARTICULAR: Learning = Learning { rate: 1.0, decay: 0.4 };
/// For what one rule adds to the weights of all.
const ONE_RULE: Learning = Learning { rate: 0.3, decay: 0.3 };

/// A point sums some fifty factors. Those of its signal, its gain and its kernels start this far from
/// zero at most.
const FACTOR_SPREADS: [f32; LINE_PARTS] = [0.06, 0.03, 0.02];
/// A kernel weighs the sum of several signals, and so takes shorter strides.
const KERNEL_RATE: f32 = 0.5;
/// Every hidden unit starts switched on.
const INITIAL_BIAS: f32 = 0.3;

const WALL: u8 = 3;
type Line = [u8; 2 * LINE_REACH + 1];

/// What a factor stands for.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Name {
    /// A run of a line's cells, from a place in it: on straight lines, on diagonals, or on both.
    Cells { table: Option<usize>, from: usize, cells: Vec<u8> },
    /// One or two of a shape's line classes, for one colour's half of its row.
    Classes { half: usize, classes: Vec<u8> },
    /// A row of one set, or of all.
    SetRow { set: Option<usize>, row: usize },
    /// What a row of hidden biases has whatever the threats.
    Biases(usize),
}

struct Builder<'a> {
    /// By the row of a line or a shape that a factor is for, and its name.
    names: HashMap<(usize, Name), u32>,
    part: usize,
    factors: Vec<Factor>,
    random: &'a mut Rng,
}

impl Builder<'_> {
    /// The factor of this name. A new one starts within `spread` of `middle`.
    fn factor(&mut self, name: Name, learning: Learning, [middle, spread]: [f32; 2]) -> u32 {
        *self.names.entry((self.part, name)).or_insert_with(|| {
            let value = std::array::from_fn(|_| middle + spread * (2.0 * self.random.f32() - 1.0));
            let rate = learning.rate * if self.part == KERNEL { KERNEL_RATE } else { 1.0 };
            self.factors.push(Factor::new(value, Learning { rate, ..learning }));
            self.factors.len() as u32 - 1
        })
    }

    /// A line is the sum of itself, and of its runs of five and seven cells through the middle.
    fn line(&mut self, table: usize, line: &Line, part: usize) -> Row {
        self.part = part;
        let runs = [
            (5, Some(table), WIDESPREAD, FACTOR_SPREADS[part]),
            (7, None, COMMON, 0.0),
            (9, Some(table), PARTICULAR, 0.0),
        ];
        let mut factors = Vec::new();
        for (length, table, learning, spread) in runs {
            for (from, run) in line.windows(length).enumerate() {
                let mirrored = (line.len() - length - from, run.iter().rev().copied().collect());
                let (from, cells) = (from, run.to_vec()).min(mirrored);
                factors.push(self.factor(
                    Name::Cells { table, from, cells },
                    learning,
                    [0.0, spread],
                ));
            }
        }
        let limit = if part == KERNEL { MAX_KERNEL } else { i8::MAX.into() };
        Row { factors, storage: stored(ROW_BITS, limit) }
    }

    fn set_row(&mut self, set: usize, row: usize) -> Row {
        self.part = if row < CENTRES { row % SHAPE_PARTS } else { SIGNAL };
        let byte = |bits| stored(bits, i8::MAX.into());
        let fan_in = |inputs: usize| [0.0, (1.5 / inputs as f32).sqrt()];
        let (storage, learning, start) = match row {
            ..CENTRES => (byte(ROW_BITS), PARTICULAR, [0.0; 2]),
            CENTRES..BIASES => (stored(ROW_BITS, MAX_KERNEL), COMMON, [0.3, 0.6]),
            BIASES..HIDDEN_WEIGHTS => {
                (stored(SIGNAL_BITS + ROW_BITS, i16::MAX / 2), COMMON, [0.0; 2])
            }
            HIDDEN_WEIGHTS..HIDDEN_BIASES => {
                (stored(WEIGHT_BITS, MAX_WEIGHT), WIDESPREAD, fan_in(4 * POOLED))
            }
            HIDDEN_BIASES..VALUE_WEIGHTS => (stored(UNIT_BITS, MAX_UNIT), COMMON, [0.0; 2]),
            VALUE_WEIGHTS..POLICY_WEIGHTS => {
                (stored(WEIGHT_BITS, MAX_WEIGHT), COMMON, fan_in(HIDDEN))
            }
            POLICY_WEIGHTS..POLICY_BIASES => {
                (stored(WEIGHT_BITS, MAX_WEIGHT), WIDESPREAD, fan_in(8 * HIDDEN))
            }
            POLICY_BIASES..ORDERING => (stored(UNIT_BITS, MAX_UNIT), COMMON, [0.0, 0.3]),
            ORDERING.. => (byte(SCORE_BITS), COMMON, [0.0; 2]),
        };
        let own = Learning { rate: learning.rate * ONE_RULE.rate, ..ONE_RULE };
        let mut factors = vec![
            self.factor(Name::SetRow { set: None, row }, learning, start),
            self.factor(Name::SetRow { set: Some(set), row }, own, [0.0; 2]),
        ];
        if row < CENTRES {
            let (shape, spread) = (row / SHAPE_PARTS, FACTOR_SPREADS[self.part] / 2.0);
            let (half, lines) = (shape % 2, training::shape_lines()[shape / 2]);
            for (place, &class) in lines.iter().enumerate() {
                let pairs = lines[..place].iter().map(|&other| vec![other, class]);
                for classes in pairs.chain([vec![class]]) {
                    let name = Name::Classes { half, classes };
                    factors.push(self.factor(name, WIDESPREAD, [0.0, spread]));
                }
            }
        } else if (HIDDEN_BIASES..VALUE_WEIGHTS).contains(&row) {
            let name = Name::Biases((row - HIDDEN_BIASES) % (HIDDEN / LANES));
            factors.push(self.factor(name, COMMON, [INITIAL_BIAS, 0.0]));
        }
        Row { factors, storage }
    }
}

fn stored(bits: u32, limit: i16) -> Storage {
    Storage { bits, limit, bias: 0 }
}

/// The cells of each row's line, with wall behind the first wall.
fn lines() -> Vec<Line> {
    let mut lines = vec![Line::default(); LINE_ROWS];
    let half_patterns = 1 << (2 * LINE_REACH);
    for pattern in 0..3 * half_patterns * half_patterns {
        let halves = [pattern % half_patterns, pattern / half_patterns % half_patterns];
        let centre = pattern / half_patterns / half_patterns;
        let mut line = [WALL; 2 * LINE_REACH + 1];
        line[LINE_REACH] = centre as u8;
        for (half, way) in halves.into_iter().zip([-1, 1]) {
            let cells = (0..LINE_REACH).map(|distance| (half >> (2 * distance) & 3) as u8);
            for (steps, cell) in (1..).zip(cells.take_while(|&cell| cell != WALL)) {
                line[LINE_REACH.wrapping_add_signed(way * steps)] = cell;
            }
        }
        lines[network::line_row(centre, halves)] = line;
    }
    lines
}

/// A network that has learnt nothing.
pub fn initial(random: &mut Rng) -> Parameters {
    let mut builder = Builder { names: HashMap::new(), part: SIGNAL, factors: Vec::new(), random };
    let (mut rows, lines) = (Vec::new(), lines());
    for table in 0..2 {
        for line in &lines {
            rows.extend((0..LINE_PARTS).map(|part| builder.line(table, line, part)));
        }
    }
    for set in 0..SETS {
        rows.extend((0..SET_ROWS).map(|row| builder.set_row(set, row)));
    }
    Parameters::new(rows, builder.factors)
}
