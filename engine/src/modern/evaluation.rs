//! The shape evaluation: what a position is worth to the side to move, from a count of its shapes.
//!
//! Each shape has a row of 8-bit weights. A colour's accumulator sums the rows of its empty points. Lane 0
//! of the mover's, lane 1 of the other's and a term for their strongest threats are the linear
//! evaluation. Wider accumulators also feed a small network. All of it is integer arithmetic in plain
//! loops, which the compiler vectorises and every target computes alike.
//!
//! A set of weights is, in order: the rows; the threat terms; and for a network the input biases,
//! the hidden weights, the hidden biases and the output weights. All but the rows are 16 bits,
//! little-endian.

use core::hint::black_box;

use super::{
    board::Board,
    frame::Frame,
    ordering::{self, Context},
    search::{Evaluator, Tuning},
    value::MAX_ESTIMATE,
};
use crate::{
    Colour, Point,
    patterns::{FORCES, SHAPES},
    player::score::POINTS_PER_LOGIT,
};

pub(crate) const LINEAR: usize = 2;
pub(crate) const NARROW: usize = 16;
pub(crate) const WIDE: usize = 32;
pub(crate) const HIDDEN: usize = 16;

/// Rows, accumulators, biases and activations have this many bits after the point.
pub(crate) const ACTIVATION_BITS: u32 = 7;
/// The layers' weights have this many.
pub(crate) const WEIGHT_BITS: u32 = 8;
/// Bounds activations and the layers' weights, so that no sum of products overflows.
pub(crate) const MAX_FACTOR: i16 = 2047;

/// Beyond this no bias brings a sum back within the activations' range.
const MAX_SUM: i32 = 2 * MAX_FACTOR as i32;

/// A row's weights are stored with this added, so that none is negative.
pub(crate) const ROW_BIAS: i16 = 128;

type Word = [u8; 2];

pub(crate) const fn set_length(lanes: usize) -> usize {
    let network = if lanes == LINEAR { 0 } else { 2 * lanes * (1 + HIDDEN) + 2 * HIDDEN };
    SHAPES * lanes + size_of::<Word>() * (FORCES * FORCES + network)
}

/// Runs `$body` with `$lanes` as a constant, so that its loops have a known length.
macro_rules! with_lanes {
    ($width:expr, $lanes:ident => $body:expr) => {
        match $width {
            LINEAR => with_lanes!(@ LINEAR, $lanes, $body),
            NARROW => with_lanes!(@ NARROW, $lanes, $body),
            _ => with_lanes!(@ WIDE, $lanes, $body),
        }
    };
    (@ $width:ident, $lanes:ident, $body:expr) => {{
        const $lanes: usize = $width;
        $body
    }};
}

/// The weights for one rule, and both colours' accumulators at each ply of the line being searched.
pub(crate) struct ShapeEvaluator<'a> {
    pub(super) lanes: usize,
    pub(super) sets: [&'a [u8]; 2],
    pub(super) ordering: [&'a [u8]; 2],
    pub(super) accumulators: &'a mut [i16],
}

impl Evaluator for ShapeEvaluator<'_> {
    #[inline(always)]
    fn tuning(&self) -> &Tuning {
        &Tuning::FOR_SHAPES
    }

    #[inline]
    fn advance(&mut self, board: &Board, ply: usize) {
        with_lanes!(self.lanes, LANES => self.advance_lanes::<LANES>(board, ply));
    }

    #[inline]
    fn value(&mut self, board: &Board, node: &Frame) -> i16 {
        self.value_at(board, node.ply.into())
    }

    #[inline(always)]
    fn for_each_move(&mut self, board: &Board, node: &Frame, mut visit: impl FnMut(Point, i16)) {
        let (context, weights) = (Context::of(board), self.ordering[board.to_move() as usize]);
        ordering::for_each_candidate(
            board,
            node.danger,
            node.is_root(),
            #[inline(always)]
            |point, patterns| visit(point, context.score(weights, point, patterns)),
        );
    }
}

impl ShapeEvaluator<'_> {
    /// Sums the whole board, for ply 0.
    pub(crate) fn reset(&mut self, board: &Board) {
        for (colour, sum) in Colour::BOTH.into_iter().zip(self.accumulators.chunks_mut(self.lanes))
        {
            sum.fill(0);
            for point in board.position().points() {
                let shape = board.pattern(point, colour).shape();
                let row = &self.sets[colour as usize][shape * self.lanes..];
                for (lane, &weight) in sum.iter_mut().zip(row) {
                    *lane = lane.wrapping_add(i16::from(weight) - ROW_BIAS);
                }
            }
        }
    }

    /// The value of the board, whose accumulators are those of `ply`.
    #[inline]
    pub(crate) fn value_at(&self, board: &Board, ply: usize) -> i16 {
        let logits = with_lanes!(self.lanes, LANES => self.logits::<LANES>(board, ply));
        let limit = i32::from(MAX_ESTIMATE);
        ((logits * POINTS_PER_LOGIT) >> ACTIVATION_BITS).clamp(-limit, limit) as i16
    }

    /// Carries the accumulators of the ply before over the move that has only just been made.
    #[inline(never)]
    fn advance_lanes<const LANES: usize>(&mut self, board: &Board, ply: usize) {
        let accumulators = self.accumulators.as_chunks_mut::<LANES>().0;
        for colour in Colour::BOTH {
            let rows = self.sets[colour as usize].as_chunks::<LANES>().0;
            // Two lanes to a word: adding whole words spares widening each byte, and what the low
            // lanes carry into the high ones is taken out at the end.
            let (mut words, mut highs) = ([0u16; WIDE / 2], [0u16; WIDE / 2]);
            for [before, after] in board.last_changes(colour) {
                let [before, after] = [before, after].map(|it| rows[it.shape()].as_chunks().0);
                for pair in 0..LANES / 2 {
                    let [old, new] = [before[pair], after[pair]].map(u16::from_le_bytes);
                    words[pair] = words[pair].wrapping_add(new).wrapping_sub(old);
                    highs[pair] = highs[pair].wrapping_add(new >> 8).wrapping_sub(old >> 8);
                }
            }
            let mut sum = accumulators[2 * (ply - 1) + colour as usize];
            for (pair, [low, high]) in sum.as_chunks_mut().0.iter_mut().enumerate() {
                *low = low.wrapping_add_unsigned(words[pair].wrapping_sub(highs[pair] << 8));
                *high = high.wrapping_add_unsigned(highs[pair]);
            }
            accumulators[2 * ply + colour as usize] = sum;
        }
    }

    #[inline(never)]
    fn logits<const LANES: usize>(&self, board: &Board, ply: usize) -> i32 {
        let (own, opponent) = (board.to_move(), board.to_move().opponent());
        let accumulators = self.accumulators.as_chunks::<LANES>().0;
        let accumulators = [own, opponent].map(|colour| &accumulators[2 * ply + colour as usize]);
        let words = self.sets[own as usize][SHAPES * LANES..].as_chunks().0;
        let (threat_terms, network) = words.split_at(FORCES * FORCES);
        let threats = threat_terms[threat_term(board)];
        let linear = i32::from(accumulators[0][0]) + i32::from(accumulators[1][1]) + widen(threats);
        if LANES == LINEAR { linear } else { linear + network_logits(accumulators, network) }
    }
}

/// Which term goes with the two sides' strongest threats.
#[inline(always)]
pub(crate) fn threat_term(board: &Board) -> usize {
    board.strongest(board.to_move()) * FORCES + board.strongest(board.to_move().opponent())
}

/// Each `black_box` keeps the compiler to multiplying along a unit's weights, pair by pair. Left to
/// itself it vectorises across the units, which is several times slower.
#[inline(always)]
fn network_logits<const LANES: usize>(accumulators: [&[i16; LANES]; 2], words: &[Word]) -> i32 {
    let (layer, words) = words.split_at(2 * LANES * (1 + HIDDEN));
    let (input_biases, hidden_weights) = layer.as_chunks::<LANES>().0.split_at(2);
    let [hidden_biases, output_weights] = [0, 1].map(|row| &words.as_chunks::<HIDDEN>().0[row]);

    let mut inputs = [[0; LANES]; 2];
    for side in 0..2 {
        activate(&mut inputs[side], accumulators[side], &input_biases[side]);
    }
    let [own, opponent] = black_box(&inputs);
    let mut products = [0; HIDDEN];
    for (product, weights) in products.iter_mut().zip(hidden_weights.as_chunks().0) {
        let [own_weights, opponent_weights] = black_box(weights);
        *product = dot(own, own_weights).wrapping_add(dot(opponent, opponent_weights));
    }
    let products = products.map(|sum| (sum >> WEIGHT_BITS).clamp(-MAX_SUM, MAX_SUM) as i16);
    let mut hidden = [0; HIDDEN];
    activate(&mut hidden, &products, hidden_biases);
    dot(black_box(&hidden), output_weights) >> WEIGHT_BITS
}

#[inline(always)]
fn activate<const UNITS: usize>(
    out: &mut [i16; UNITS],
    accumulators: &[i16; UNITS],
    biases: &[Word; UNITS],
) {
    for unit in 0..UNITS {
        out[unit] =
            accumulators[unit].wrapping_add(i16::from_le_bytes(biases[unit])).clamp(0, MAX_FACTOR);
    }
}

#[inline(always)]
pub(crate) fn dot<const UNITS: usize>(inputs: &[i16; UNITS], weights: &[Word; UNITS]) -> i32 {
    let mut sum = 0i32;
    for unit in 0..UNITS {
        let weight = i16::from_le_bytes(weights[unit]);
        sum = sum.wrapping_add(i32::from(inputs[unit]) * i32::from(weight));
    }
    sum
}

#[inline(always)]
fn widen(word: Word) -> i32 {
    i16::from_le_bytes(word).into()
}
