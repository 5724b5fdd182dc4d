//! The layers that work on each point, in floating point, with their gradient.

use std::array::from_fn;

use stackstone_engine::training::network::{
    BOTH, FEATURE_BITS, GAIN, KERNEL, LANES, MAX_FEATURE, MAX_GAIN, POINT_FEATURES, POOLED,
    ROW_BITS, SIGNAL, SIGNAL_BITS, SIGNAL_REACH,
};

use super::{
    aligned::AlignedRows,
    example::{CELLS, EARSHOT, Example, STRIDE},
    layout::{BIASES, CENTRES, SHAPE_PARTS, set_start},
    parameters::{Lanes, add},
};
use crate::evaluation::add_scaled;

const SIGNAL_LIMIT: f32 = u8::MAX as f32 / (1 << SIGNAL_BITS) as f32;
const GAIN_LIMIT: f32 = MAX_GAIN as f32 / (1 << ROW_BITS) as f32;
const SUM_LIMIT: f32 = i16::MAX as f32 / (1 << (SIGNAL_BITS + ROW_BITS)) as f32;
const FEATURE_LIMIT: f32 = MAX_FEATURE as f32 / (1 << FEATURE_BITS) as f32;
/// What the engine loses on average, by rounding down.
const SIGNAL_ROUNDING: f32 = 0.5 / (1 << ROW_BITS) as f32;
const RESPONSE_ROUNDING: f32 = 0.5 / (1 << FEATURE_BITS) as f32;
/// From one cell to the next along each direction.
const STEPS: [usize; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];

/// Both sides' lanes, the mover's first.
type Both = [f32; BOTH];

/// What a forward pass leaves for the backward one. The grids are zero between positions.
pub struct Points {
    /// On the grid.
    signals: AlignedRows<BOTH>,
    /// A grid for each direction: the slope of the loss in what each point hears along it.
    heard_slopes: [AlignedRows<BOTH>; 4],
    gains: AlignedRows<BOTH>,
    /// What each point hears along each of its four lines.
    heard: AlignedRows<{ 4 * BOTH }>,
    /// Each point's convolution, before its gain.
    sums: AlignedRows<BOTH>,
    /// The slope of the loss in each point's signal through its own convolution, and in its gain.
    slopes: AlignedRows<POINT_FEATURES>,
    /// Each point's signal, and its response.
    pub features: AlignedRows<POINT_FEATURES>,
}

/// The slopes of the loss that come down from the heads.
pub struct Slopes<'a> {
    pub pooled: &'a [f32; POOLED],
    /// In each point's logit as a move, which is its features times the policy.
    pub moves: &'a [f32],
    pub policy: &'a [f32; POINT_FEATURES],
}

impl Points {
    pub fn new() -> Self {
        let grid = || AlignedRows::zeros(CELLS);
        Self {
            signals: grid(),
            heard_slopes: from_fn(|_| grid()),
            gains: grid(),
            heard: AlignedRows::zeros(CELLS),
            sums: grid(),
            slopes: AlignedRows::zeros(CELLS),
            features: AlignedRows::zeros(CELLS),
        }
    }

    // The loops over the points are kept apart, since each then vectorises well.

    #[inline(never)]
    pub fn first_layer(&mut self, weights: &[Lanes], example: &Example) {
        let signals = &mut *self.signals;
        for (point, gain) in example.points.iter().zip(&mut *self.gains) {
            let signal = &mut signals[usize::from(point.cell)];
            let lanes = signal.as_chunks_mut().0.iter_mut().zip(gain.as_chunks_mut().0);
            for (side, (signal, gain)) in lanes.enumerate() {
                let ([a, b, c, d], [e, f]) =
                    (point.line_rows(side), point.shape_rows(side, example.sets));
                let sum = |part: usize, mut sum: Lanes| {
                    [a, b, c, d, e, f].iter().for_each(|row| add(&mut sum, &weights[row + part]));
                    sum
                };
                *signal = sum(SIGNAL, [-SIGNAL_ROUNDING; LANES]);
                *gain = sum(GAIN, [1.0; LANES]);
            }
        }
        for (point, gain) in example.points.iter().zip(&mut *self.gains) {
            let signal = &mut signals[usize::from(point.cell)];
            *signal = from_fn(|lane| within(signal[lane], 0.0, SIGNAL_LIMIT));
            *gain = from_fn(|lane| within(gain[lane], 0.0, GAIN_LIMIT));
        }
    }

    #[inline(never)]
    pub fn convolve(&mut self, weights: &[Lanes], example: &Example) {
        let [centre, bias] =
            [CENTRES, BIASES].map(|part| both(weights, set_start(example.sets[0]) + part));
        let signals = &*self.signals;
        for (point, heard) in example.points.iter().zip(&mut *self.heard) {
            let near = around(signals, point.cell);
            for (heard, step) in heard.as_chunks_mut::<BOTH>().0.iter_mut().zip(STEPS) {
                let sum = along(near, step);
                *heard = from_fn(|lane| at_most(sum[lane], SIGNAL_LIMIT));
            }
        }
        let inputs = example.points.iter().zip(&*self.gains).zip(&*self.heard);
        let outputs = self.sums.iter_mut().zip(&mut *self.features);
        for (((point, gain), heard), (kept, features)) in inputs.zip(outputs) {
            let signal = signals[usize::from(point.cell)];
            let mut sum: Both = from_fn(|lane| signal[lane] * centre[lane] + bias[lane]);
            for (side, sum) in sum.as_chunks_mut::<LANES>().0.iter_mut().enumerate() {
                for (way, row) in point.line_rows(side).into_iter().enumerate() {
                    let (kernel, heard) =
                        (&weights[row + KERNEL], &heard.as_chunks::<LANES>().0[2 * way + side]);
                    *sum = from_fn(|lane| sum[lane] + heard[lane] * kernel[lane]);
                }
            }
            for lane in 0..BOTH {
                kept[lane] = at_most(sum[lane], SUM_LIMIT);
                features[lane] = signal[lane];
                let response = kept[lane] * gain[lane] - RESPONSE_ROUNDING;
                features[BOTH + lane] = within(response, 0.0, FEATURE_LIMIT);
            }
        }
    }

    /// Carries the slopes back through the responses, to the kernels and the gains.
    #[inline(never)]
    pub fn back_through_responses(
        &mut self,
        weights: &[Lanes],
        example: &Example,
        (from_above, peaks): (&Slopes, &[f32]),
        gradients: &mut [Lanes],
    ) {
        let set = set_start(example.sets[0]);
        let (centre, peaks): (Both, Both) =
            (both(weights, set + CENTRES), from_fn(|lane| peaks[lane]));
        let (mut centre_slopes, mut bias_slopes) = ([0.0; BOTH], [0.0; BOTH]);
        // Of points that tie for a peak, the first takes its slope.
        let mut peak_slopes: Both = from_fn(|lane| from_above.pooled[POINT_FEATURES + lane]);
        let (heard, gains, sums) = (&*self.heard, &*self.gains, &*self.sums);
        let (features, own_slopes) = (&*self.features, &mut *self.slopes);
        let heard_slopes = self.heard_slopes.each_mut().map(|grid| &mut **grid);
        for (place, (point, &as_move)) in example.points.iter().zip(from_above.moves).enumerate() {
            let (features, gain, sum) = (features[place], gains[place], sums[place]);
            let (mut slopes, mut own) = ([0.0; BOTH], [0.0; POINT_FEATURES]);
            for lane in 0..BOTH {
                let (signal, response) = (features[lane], features[BOTH + lane]);
                let peak = only_if(response == peaks[lane], peak_slopes[lane]);
                peak_slopes[lane] -= peak;
                let direct = |at: usize| from_above.pooled[at] + as_move * from_above.policy[at];
                let slope = only_if(is_inside(response, FEATURE_LIMIT), direct(BOTH + lane) + peak);
                slopes[lane] = only_if(sum[lane] < SUM_LIMIT, slope * gain[lane]);
                centre_slopes[lane] += slopes[lane] * signal;
                bias_slopes[lane] += slopes[lane];
                own[lane] = direct(lane) + slopes[lane] * centre[lane];
                own[BOTH + lane] = only_if(gain[lane] < GAIN_LIMIT, slope * sum[lane]);
            }
            own_slopes[place] = own;
            let heard = heard[place].as_chunks::<LANES>().0;
            for (side, slopes) in slopes.as_chunks::<LANES>().0.iter().enumerate() {
                for (way, row) in point.line_rows(side).into_iter().enumerate() {
                    let (kernel, heard) = (&weights[row + KERNEL], &heard[2 * way + side]);
                    add(&mut gradients[row + KERNEL], &from_fn(|lane| slopes[lane] * heard[lane]));
                    heard_slopes[way][usize::from(point.cell)].as_chunks_mut().0[side] =
                        from_fn::<_, LANES, _>(|lane| {
                            only_if(heard[lane] < SIGNAL_LIMIT, slopes[lane]) * kernel[lane]
                        });
                }
            }
        }
        add_scaled(gradients[set + CENTRES..].as_flattened_mut(), &centre_slopes, 1.0);
        add_scaled(gradients[set + BIASES..].as_flattened_mut(), &bias_slopes, 1.0);
    }

    /// Carries them on to the rows that make up the signals and the gains.
    #[inline(never)]
    pub fn back_through_first_layer(&self, example: &Example, gradients: &mut [Lanes]) {
        let heard_slopes = self.heard_slopes.each_ref().map(|grid| &**grid);
        for ((point, own), features) in
            example.points.iter().zip(&*self.slopes).zip(&*self.features)
        {
            let mut slopes: Both = from_fn(|lane| own[lane]);
            // A point is heard by the very points that it hears.
            for (grid, step) in heard_slopes.into_iter().zip(STEPS) {
                let heard = along(around(grid, point.cell), step);
                slopes = from_fn(|lane| slopes[lane] + heard[lane]);
            }
            for side in 0..2 {
                let signal = from_fn(|lane| {
                    let at = side * LANES + lane;
                    only_if(is_inside(features[at], SIGNAL_LIMIT), slopes[at])
                });
                let gain = from_fn(|lane| own[BOTH + side * LANES + lane]);
                let ([a, b, c, d], [e, f]) =
                    (point.line_rows(side), point.shape_rows(side, example.sets));
                for row in [a, b, c, d, e, f] {
                    let rows = &mut gradients[row..][..SHAPE_PARTS];
                    add(&mut rows[SIGNAL], &signal);
                    add(&mut rows[GAIN], &gain);
                }
            }
        }
    }

    /// Leaves the grids zero, for a position with other points.
    pub fn clear(&mut self, example: &Example) {
        for grid in self.heard_slopes.iter_mut().chain([&mut self.signals]).map(|grid| &mut **grid)
        {
            example.points.iter().for_each(|point| grid[usize::from(point.cell)] = [0.0; BOTH]);
        }
    }
}

fn both(weights: &[Lanes], row: usize) -> Both {
    from_fn(|lane| weights[row..].as_flattened()[lane])
}

#[inline(always)]
fn around(grid: &[Both], cell: u16) -> &[Both] {
    &grid[usize::from(cell) - EARSHOT..][..=2 * EARSHOT]
}

/// The sum of the cells along one line through the middle one.
#[inline(always)]
fn along(near: &[Both], step: usize) -> Both {
    let mut sum = [0.0; BOTH];
    for distance in 1..=SIGNAL_REACH {
        let (before, after) = (&near[EARSHOT - distance * step], &near[EARSHOT + distance * step]);
        for lane in 0..BOTH {
            sum[lane] += before[lane] + after[lane];
        }
    }
    sum
}

/// As `clamp`, in the form that compiles to one instruction for each end.
#[inline(always)]
pub fn within(number: f32, least: f32, most: f32) -> f32 {
    at_most(if number > least { number } else { least }, most)
}

#[inline(always)]
fn at_most(number: f32, most: f32) -> f32 {
    if number < most { number } else { most }
}

#[inline(always)]
fn is_inside(number: f32, limit: f32) -> bool {
    (0.0 < number) & (number < limit)
}

#[inline(always)]
fn only_if(holds: bool, number: f32) -> f32 {
    if holds { number } else { 0.0 }
}
