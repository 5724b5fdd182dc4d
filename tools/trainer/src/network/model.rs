//! The point network in floating point, with its gradient.

use std::array::from_fn;

use stackstone_engine::training::network::{
    FEATURE_BITS, HIDDEN, LANES, MAX_FEATURE, MAX_UNIT, POINT_FEATURES, POOL_SHIFT, POOLED,
    UNIT_BITS,
};

use super::{
    aligned::AlignedRows,
    example::{CELLS, Example, STRIDE},
    layout::{
        HIDDEN_BIASES, HIDDEN_WEIGHTS, KERNELS, ORDERING, POLICY_BIASES, POLICY_WEIGHTS,
        VALUE_WEIGHTS, set_start,
    },
    parameters::{Lanes, add},
};
use crate::{
    evaluation::{add_scaled, dot},
    samples::{logistic, surprise},
};

const FEATURE_LIMIT: f32 = MAX_FEATURE as f32 / (1 << FEATURE_BITS) as f32;
const UNIT_LIMIT: f32 = MAX_UNIT as f32 / (1 << UNIT_BITS) as f32;
const POOL_SCALE: f32 = 1.0 / (1 << POOL_SHIFT) as f32;
/// The engine rounds each of the convolution's three products down.
const ROUNDING_LOSS: f32 = 1.5 / (1 << FEATURE_BITS) as f32;

/// Both sides' lanes, the mover's first.
const BOTH: usize = 2 * LANES;
type Both = [f32; BOTH];

/// What a forward pass leaves for the backward one.
pub struct Pass {
    /// The first layer, on the grid.
    cells: AlignedRows<BOTH>,
    /// The slope of the loss in each cell's convolution.
    cell_slopes: AlignedRows<BOTH>,
    features: AlignedRows<POINT_FEATURES>,
    pooled: [f32; POOLED],
    hidden: [f32; HIDDEN],
    policy: [f32; POINT_FEATURES],
    pub logits: f32,
    pub move_logits: Vec<f32>,
}

/// The chance that a softmax gives each logit.
fn softmax(logits: &[f32]) -> Vec<f32> {
    let top = logits.iter().copied().fold(f32::MIN, f32::max);
    // The floor keeps the slopes clear of denormal numbers.
    let odds: Vec<f32> = logits.iter().map(|logit| (logit - top).max(-20.0).exp()).collect();
    let total: f32 = odds.iter().sum();
    odds.into_iter().map(|odds| odds / total).collect()
}

impl Pass {
    pub fn new() -> Self {
        Self {
            cells: AlignedRows::zeros(CELLS),
            cell_slopes: AlignedRows::zeros(CELLS),
            features: AlignedRows::zeros(CELLS),
            pooled: [0.0; POOLED],
            hidden: [0.0; HIDDEN],
            policy: [0.0; POINT_FEATURES],
            logits: 0.0,
            move_logits: Vec::new(),
        }
    }

    pub fn forward(&mut self, weights: &[Lanes], example: &Example) {
        let set = weights[set_start(example.set)..].as_flattened();
        first_layer(weights, example, &mut self.cells);
        convolve(&kernels(set), example, &self.cells, &mut self.features);
        let (sums, peaks) = pool(&self.features[..example.active]);
        self.pooled[..POINT_FEATURES]
            .copy_from_slice(&sums.map(|sum| (sum * POOL_SCALE).min(UNIT_LIMIT)));
        self.pooled[POINT_FEATURES..].copy_from_slice(&peaks);

        let biases = &set[HIDDEN_BIASES * LANES + example.threat_term * HIDDEN..];
        self.hidden = from_fn(|unit| {
            let sum = dot(&self.pooled, &set[HIDDEN_WEIGHTS * LANES + unit * POOLED..][..POOLED]);
            within(sum + biases[unit], 0.0, UNIT_LIMIT)
        });
        self.logits =
            example.shape_logits + dot(&self.hidden, &set[VALUE_WEIGHTS * LANES..][..HIDDEN]);
        self.policy = from_fn(|unit| {
            let sum = dot(&self.hidden, &set[POLICY_WEIGHTS * LANES + unit * HIDDEN..][..HIDDEN]);
            within(sum + set[POLICY_BIASES * LANES + unit], -UNIT_LIMIT, UNIT_LIMIT)
        });
        self.move_logits.clear();
        self.move_logits.extend(example.moves.iter().map(|it| {
            let linear =
                it.ordering.iter().map(|&index| set[ORDERING * LANES + usize::from(index)]);
            dot(&self.features[usize::from(it.active)], &self.policy) + linear.sum::<f32>()
        }));
    }

    /// The loss of the value, and that of the moves if there are any.
    pub fn losses(&self, example: &Example) -> [Option<f32>; 2] {
        let chosen = softmax(&self.move_logits).first().map(|chance| -chance.ln());
        [Some(surprise(example.target, logistic(self.logits))), chosen]
    }

    /// Adds the slopes of the two losses, each times its share.
    pub fn backward(
        &mut self,
        weights: &[Lanes],
        example: &Example,
        [value_share, move_share]: [f32; 2],
        gradients: &mut [Lanes],
    ) {
        let set = weights[set_start(example.set)..].as_flattened();
        let gradient = gradients[set_start(example.set)..].as_flattened_mut();

        let mut move_slopes = vec![0.0; example.active];
        let mut policy_slopes = [0.0; POINT_FEATURES];
        for (rank, (it, chance)) in example.moves.iter().zip(softmax(&self.move_logits)).enumerate()
        {
            let slope = move_share * (chance - f32::from(rank == 0));
            move_slopes[usize::from(it.active)] = slope;
            add_scaled(&mut policy_slopes, &self.features[usize::from(it.active)], slope);
            it.ordering
                .iter()
                .for_each(|&index| gradient[ORDERING * LANES + usize::from(index)] += slope);
        }
        let mut hidden_slopes = [0.0; HIDDEN];
        let mut through = |row: usize, slope: f32| {
            add_scaled(&mut gradient[row..][..HIDDEN], &self.hidden, slope);
            add_scaled(&mut hidden_slopes, &set[row..][..HIDDEN], slope);
        };
        through(VALUE_WEIGHTS * LANES, value_share * (logistic(self.logits) - example.target));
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
        self.through_points(set, example, &pooled_slopes, &move_slopes, gradients);
    }

    /// Carries the slopes back through the convolution, to the kernels and the rows.
    #[inline(never)]
    fn through_points(
        &mut self,
        set: &[f32],
        example: &Example,
        pooled_slopes: &[f32; POOLED],
        move_slopes: &[f32],
        gradients: &mut [Lanes],
    ) {
        let mut kernel_slopes = [[0.0; BOTH]; 4];
        // Of points that tie for a peak, the first takes its slope.
        let mut peak_slopes: Both = from_fn(|lane| pooled_slopes[POINT_FEATURES + lane]);
        for ((seen, features), move_slope) in
            example.seen.iter().zip(&*self.features).zip(move_slopes)
        {
            let mut slopes = [0.0; BOTH];
            for lane in 0..BOTH {
                let feature = features[BOTH + lane];
                let peak =
                    only_if(feature == self.pooled[POINT_FEATURES + lane], peak_slopes[lane]);
                peak_slopes[lane] -= peak;
                let slope =
                    pooled_slopes[BOTH + lane] + move_slope * self.policy[BOTH + lane] + peak;
                slopes[lane] = only_if((0.0 < feature) & (feature < FEATURE_LIMIT), slope);
            }
            add_scaled(&mut kernel_slopes[3], &slopes, 1.0);
            self.cell_slopes[usize::from(seen.cell)] = slopes;
        }

        let [centre, sides, corners, _] = kernels(set);
        for (place, seen) in example.seen.iter().enumerate() {
            // The kernel is symmetric, so the way back is the same convolution.
            let [own, beside, across] = around(&self.cell_slopes, usize::from(seen.cell));
            let (cell, mut slopes) = (self.cells[usize::from(seen.cell)], [0.0; BOTH]);
            let (pooled, move_slope) = move_slopes.get(place).map_or((0.0, 0.0), |&it| (1.0, it));
            for lane in 0..BOTH {
                kernel_slopes[0][lane] += cell[lane] * own[lane];
                kernel_slopes[1][lane] += cell[lane] * beside[lane];
                kernel_slopes[2][lane] += cell[lane] * across[lane];
                let direct = pooled * pooled_slopes[lane] + move_slope * self.policy[lane];
                let slope = own[lane] * centre[lane]
                    + beside[lane] * sides[lane]
                    + across[lane] * corners[lane]
                    + only_if(cell[lane] < FEATURE_LIMIT, direct);
                slopes[lane] = only_if(cell[lane] > 0.0, slope);
            }
            for (slopes, rows) in slopes.as_chunks::<LANES>().0.iter().zip(seen.rows) {
                rows.iter().for_each(|&row| add(&mut gradients[usize::from(row)], slopes));
            }
        }
        for (part, slopes) in kernel_slopes.iter().enumerate() {
            for (side, slopes) in slopes.chunks(LANES).enumerate() {
                let row = set_start(example.set) + KERNELS + 4 * side + part;
                add_scaled(&mut gradients[row], slopes, 1.0);
            }
        }
    }

    /// Leaves the grids zero, for a position with other points.
    pub fn clear(&mut self, example: &Example) {
        for seen in &example.seen {
            (self.cells[usize::from(seen.cell)], self.cell_slopes[usize::from(seen.cell)]) =
                ([0.0; BOTH], [0.0; BOTH]);
        }
    }
}

// The three loops over the points are kept apart, since each then vectorises well.

#[inline(never)]
fn first_layer(weights: &[Lanes], example: &Example, cells: &mut [Both]) {
    for seen in &example.seen {
        for (lanes, rows) in
            cells[usize::from(seen.cell)].as_chunks_mut().0.iter_mut().zip(seen.rows)
        {
            let mut sum = [0.0; LANES];
            rows.iter().for_each(|&row| add(&mut sum, &weights[usize::from(row)]));
            *lanes = sum.map(|sum| within(sum, 0.0, f32::MAX));
        }
    }
}

#[inline(never)]
fn convolve(
    [centre, sides, corners, bias]: &[Both; 4],
    example: &Example,
    cells: &[Both],
    features: &mut [[f32; POINT_FEATURES]],
) {
    for (seen, features) in example.seen[..example.active].iter().zip(features) {
        let [own, beside, across] = around(cells, seen.cell.into());
        for lane in 0..BOTH {
            let sum = own[lane] * centre[lane]
                + beside[lane] * sides[lane]
                + across[lane] * corners[lane]
                + (bias[lane] - ROUNDING_LOSS);
            features[lane] = within(own[lane], 0.0, FEATURE_LIMIT);
            features[BOTH + lane] = within(sum, 0.0, FEATURE_LIMIT);
        }
    }
}

/// The sum of each feature, and the greatest of each convolved one.
#[inline(never)]
fn pool(features: &[[f32; POINT_FEATURES]]) -> ([f32; POINT_FEATURES], Both) {
    let (mut sums, mut peaks) = ([0.0; POINT_FEATURES], [0.0; BOTH]);
    for features in features {
        sums = from_fn(|lane| sums[lane] + features[lane]);
        peaks = from_fn(|lane| within(peaks[lane], features[BOTH + lane], f32::INFINITY));
    }
    (sums, peaks)
}

/// The weight of a point itself, of those beside it and of those at its corners, and the bias.
fn kernels(set: &[f32]) -> [Both; 4] {
    from_fn(|part| from_fn(|at| set[(KERNELS + 4 * (at / LANES) + part) * LANES + at % LANES]))
}

/// A cell, the sum of the four beside it, and the sum of the four at its corners.
#[inline(always)]
fn around(grid: &[Both], cell: usize) -> [Both; 3] {
    let grid = &grid[cell - STRIDE - 1..][..2 * STRIDE + 3];
    let mut sums = [grid[STRIDE + 1], [0.0; BOTH], [0.0; BOTH]];
    for lane in 0..BOTH {
        let sum = |[a, b, c, d]: [usize; 4]| {
            (grid[a][lane] + grid[b][lane]) + (grid[c][lane] + grid[d][lane])
        };
        sums[1][lane] = sum([1, STRIDE, STRIDE + 2, 2 * STRIDE + 1]);
        sums[2][lane] = sum([0, 2, 2 * STRIDE, 2 * STRIDE + 2]);
    }
    sums
}

/// As `clamp`, in the form that compiles to one instruction for each end.
#[inline(always)]
fn within(number: f32, least: f32, most: f32) -> f32 {
    let number = if number > least { number } else { least };
    if number < most { number } else { most }
}

#[inline(always)]
fn only_if(holds: bool, number: f32) -> f32 {
    if holds { number } else { 0.0 }
}
