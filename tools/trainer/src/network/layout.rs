//! The rows of the network's file, and the factors that each is the sum of.
//!
//! Rare lines, shapes and rules borrow from common ones through the factors that they share.

use std::collections::HashMap;

use fastrand::Rng;
use stackstone_engine::training::{
    self, FORCES, SCORE_BITS, SETS, SHAPES,
    network::{
        self, FEATURE_BITS, HIDDEN, KERNEL_BITS, LANES, LINE_REACH, LINE_ROWS, MAX_FEATURE,
        MAX_UNIT, MAX_WEIGHT, ORDERING_BYTES, POINT_FEATURES, POOLED, ROW_BITS, UNIT_BITS,
        WEIGHT_BITS,
    },
};

use super::parameters::{Factor, Learning, Parameters, Row};
use crate::fit::Storage;

// Where each part starts within a set, in rows. The shapes come first.
pub const KERNELS: usize = 2 * SHAPES;
pub const HIDDEN_WEIGHTS: usize = KERNELS + 2 * 4;
pub const HIDDEN_BIASES: usize = HIDDEN_WEIGHTS + HIDDEN * POOLED / LANES;
pub const VALUE_WEIGHTS: usize = HIDDEN_BIASES + FORCES * FORCES * HIDDEN / LANES;
pub const POLICY_WEIGHTS: usize = VALUE_WEIGHTS + HIDDEN / LANES;
pub const POLICY_BIASES: usize = POLICY_WEIGHTS + POINT_FEATURES * HIDDEN / LANES;
pub const ORDERING: usize = POLICY_BIASES + POINT_FEATURES / LANES;
pub const SET_ROWS: usize = ORDERING + ORDERING_BYTES / LANES;

pub const fn set_start(set: usize) -> usize {
    2 * LINE_ROWS + set * SET_ROWS
}

const COMMON: Learning = Learning { rate: 1.0, decay: 0.01 };
/// For a factor that counts in many points at once.
const WIDESPREAD: Learning = Learning { rate: 0.3, decay: 0.01 };
/// For what belongs to one line or one shape alone.
const PARTICULAR: Learning = Learning { rate: 1.0, decay: 0.4 };
/// For what one rule adds to the weights of all.
const ONE_RULE: Learning = Learning { rate: 0.3, decay: 0.3 };

/// A point sums some fifty factors, which start this far from zero at most.
const FACTOR_SPREAD: f32 = 0.06;
/// Every hidden unit starts switched on.
const INITIAL_BIAS: f32 = 0.3;

/// Crowded lines are most of the file and are seldom met. Stored coarsely, they let the file compress
/// far better, which the web page needs.
const STEPS_BY_STONES: [u8; 7] = [1, 1, 2, 4, 8, 16, 32];
const SHAPE_STEP: u8 = 2;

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
    names: HashMap<Name, u32>,
    factors: Vec<Factor>,
    random: &'a mut Rng,
}

impl Builder<'_> {
    /// The factor of this name. A new one starts within `spread` of `middle`.
    fn factor(&mut self, name: Name, learning: Learning, [middle, spread]: [f32; 2]) -> u32 {
        *self.names.entry(name).or_insert_with(|| {
            let value = std::array::from_fn(|_| middle + spread * (2.0 * self.random.f32() - 1.0));
            self.factors.push(Factor::new(value, learning));
            self.factors.len() as u32 - 1
        })
    }

    /// A line is the sum of itself, and of its runs of five and seven cells through the middle.
    fn line(&mut self, table: usize, line: &Line) -> Row {
        let runs = [
            (5, Some(table), WIDESPREAD, FACTOR_SPREAD),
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
        let stones = line.iter().filter(|&&cell| cell != 0 && cell != WALL).count();
        let step = STEPS_BY_STONES[stones.min(STEPS_BY_STONES.len() - 1)];
        Row { factors, storage: byte(ROW_BITS, step) }
    }

    fn set_row(&mut self, set: usize, row: usize) -> Row {
        let word = |bits, limit| Storage { bits, limit, bias: 0, step: 1 };
        let fan_in = |inputs: usize| [0.0, (1.5 / inputs as f32).sqrt()];
        let (storage, learning, start) = match row {
            ..KERNELS => (byte(ROW_BITS, SHAPE_STEP), PARTICULAR, [0.0; 2]),
            KERNELS..HIDDEN_WEIGHTS => match (row - KERNELS) % 4 {
                0 => (word(KERNEL_BITS, i16::MAX), COMMON, [0.3, 0.6]),
                3 => (word(FEATURE_BITS, MAX_FEATURE), COMMON, [0.0; 2]),
                _ => (word(KERNEL_BITS, i16::MAX), WIDESPREAD, [0.05, 0.2]),
            },
            HIDDEN_WEIGHTS..HIDDEN_BIASES => {
                (word(WEIGHT_BITS, MAX_WEIGHT), WIDESPREAD, fan_in(4 * POOLED))
            }
            HIDDEN_BIASES..VALUE_WEIGHTS => (word(UNIT_BITS, MAX_UNIT), COMMON, [0.0; 2]),
            VALUE_WEIGHTS..POLICY_WEIGHTS => {
                (word(WEIGHT_BITS, MAX_WEIGHT), COMMON, fan_in(HIDDEN))
            }
            POLICY_WEIGHTS..POLICY_BIASES => {
                (word(WEIGHT_BITS, MAX_WEIGHT), WIDESPREAD, fan_in(8 * HIDDEN))
            }
            POLICY_BIASES..ORDERING => (word(UNIT_BITS, MAX_UNIT), COMMON, [0.0, 0.3]),
            ORDERING.. => (byte(SCORE_BITS, 1), COMMON, [0.0; 2]),
        };
        let own = Learning { rate: learning.rate * ONE_RULE.rate, ..ONE_RULE };
        let mut factors = vec![
            self.factor(Name::SetRow { set: None, row }, learning, start),
            self.factor(Name::SetRow { set: Some(set), row }, own, [0.0; 2]),
        ];
        if row < KERNELS {
            let (half, lines) = (row % 2, training::shape_lines()[row / 2]);
            for (place, &class) in lines.iter().enumerate() {
                let pairs = lines[..place].iter().map(|&other| vec![other, class]);
                for classes in pairs.chain([vec![class]]) {
                    let name = Name::Classes { half, classes };
                    factors.push(self.factor(name, WIDESPREAD, [0.0, FACTOR_SPREAD / 2.0]));
                }
            }
        } else if (HIDDEN_BIASES..VALUE_WEIGHTS).contains(&row) {
            let name = Name::Biases((row - HIDDEN_BIASES) % (HIDDEN / LANES));
            factors.push(self.factor(name, COMMON, [INITIAL_BIAS, 0.0]));
        }
        Row { factors, storage }
    }
}

fn byte(bits: u32, step: u8) -> Storage {
    Storage { bits, limit: (i8::MAX as u8 / step * step).into(), bias: 0, step }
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
    let mut builder = Builder { names: HashMap::new(), factors: Vec::new(), random };
    let (mut rows, lines) = (Vec::new(), lines());
    for table in 0..2 {
        rows.extend(lines.iter().map(|line| builder.line(table, line)));
    }
    for set in 0..SETS {
        rows.extend((0..SET_ROWS).map(|row| builder.set_row(set, row)));
    }
    Parameters::new(rows, builder.factors)
}
