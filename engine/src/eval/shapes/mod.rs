//! The shape evaluation: what a position is worth to the side to move, from a count of its shapes.
//!
//! Each shape has a row of 8-bit weights. A colour's accumulator sums the rows of its empty points. Lane 0
//! of the mover's, lane 1 of the other's and a term for their strongest threats are a linear
//! evaluation, to which a small network over all the lanes adds. All of it is integer arithmetic in plain
//! loops, which the compiler vectorises and every target computes alike.

mod accumulator;
pub(crate) mod layers;
pub(crate) mod layout;

pub(crate) use accumulator::Accumulators;
use accumulator::{Change, Rows};
use layers::Layers;
use layout::{NARROW, SLIM, ShapeWeights, WIDE};

use crate::{
    Colour, board::Board, patterns::FORCES, player::score::POINTS_PER_LOGIT,
    tree::value::MAX_ESTIMATE,
};

/// Rows, accumulators, biases and activations have this many bits after the point.
pub(crate) const ACTIVATION_BITS: u32 = 7;
/// A row's weights are stored with this added, so that none is negative.
pub(crate) const ROW_BIAS: i16 = 128;

/// Runs `$body` with `$lanes` as a constant, so that its loops have a known length.
macro_rules! with_lanes {
    ($width:expr, $lanes:ident => $body:expr) => {
        match $width {
            SLIM => with_lanes!(@ SLIM, $lanes, $body),
            NARROW => with_lanes!(@ NARROW, $lanes, $body),
            _ => with_lanes!(@ WIDE, $lanes, $body),
        }
    };
    (@ $width:ident, $lanes:ident, $body:expr) => {{
        const $lanes: usize = $width;
        $body
    }};
}

/// The weights for one rule, and the accumulators.
pub(crate) struct ShapeEvaluator<'a> {
    pub(crate) lanes: usize,
    pub(crate) sets: [ShapeWeights<'a>; 2],
    pub(crate) ordering: [&'a [u8]; 2],
    pub(crate) accumulators: &'a mut Accumulators,
}

impl ShapeEvaluator<'_> {
    /// Takes in the move that has only just been made, which led to `ply`.
    #[inline]
    pub(crate) fn advance(&mut self, board: &Board, ply: usize) {
        with_lanes!(self.lanes, LANES => self.advance_lanes::<LANES>(board, ply));
    }

    /// Sums the whole board, for ply 0. Inlined where the width is a constant, so that the others drop out.
    #[inline(always)]
    pub(crate) fn reset(&mut self, board: &Board) {
        with_lanes!(self.lanes, LANES => self.sum_afresh::<LANES>(board, 0));
    }

    /// The value of the board, whose accumulators are those of `ply`.
    #[inline]
    pub(crate) fn value_at(&mut self, board: &Board, ply: usize) -> i16 {
        with_lanes!(self.lanes, LANES => self.value_lanes::<LANES>(board, ply))
    }

    #[inline(always)]
    pub(crate) fn value_lanes<const LANES: usize>(&mut self, board: &Board, ply: usize) -> i16 {
        let logits = self.logits::<LANES>(board, ply);
        let limit = i32::from(MAX_ESTIMATE);
        ((logits * POINTS_PER_LOGIT) >> ACTIVATION_BITS).clamp(-limit, limit) as i16
    }

    /// Sums the whole board for `ply`. The sums of the ply before move by as much, which makes them
    /// right too where these have only just been carried over from them.
    #[inline(never)]
    fn sum_afresh<const LANES: usize>(&mut self, board: &Board, ply: usize) {
        for colour in Colour::BOTH {
            let (rows, mut sum) = (Rows::<LANES>::of(self.sets[colour as usize].quads), [0; LANES]);
            for row in 0..board.position().size() {
                let mut change = Change::default();
                let unbiased = u32::from_le_bytes([ROW_BIAS as u8; 4]);
                // Most points have the shape that counts for nothing.
                let patterns = board.row(row).iter().map(|patterns| patterns[colour as usize]);
                for pattern in patterns.filter(|pattern| pattern.shape() != 0) {
                    change.add::<LANES>(|_| unbiased, rows.get(pattern));
                }
                change.apply_to(&mut sum);
            }
            let wrong = core::mem::replace(&mut self.accumulators.at(ply)[colour as usize], sum);
            let before = &mut self.accumulators.at::<LANES>(ply.wrapping_sub(1))[colour as usize];
            for lane in 0..LANES {
                before[lane] = before[lane].wrapping_add(sum[lane]).wrapping_sub(wrong[lane]);
            }
        }
        self.accumulators.oldest = ply.saturating_sub(1) as u8;
    }

    /// Carries the accumulators of the ply before over the move that has only just been made.
    #[inline(never)]
    pub(crate) fn advance_lanes<const LANES: usize>(&mut self, board: &Board, ply: usize) {
        for colour in Colour::BOTH {
            let (rows, mut change) =
                (Rows::<LANES>::of(self.sets[colour as usize].quads), Change::default());
            board.for_each_change(
                colour,
                #[inline(always)]
                |before, after| change.add::<LANES>(rows.get(before), rows.get(after)),
            );
            let mut sum = self.accumulators.at::<LANES>(ply - 1)[colour as usize];
            change.apply_to(&mut sum);
            self.accumulators.at(ply)[colour as usize] = sum;
        }
        let oldest = usize::from(self.accumulators.oldest);
        if ply <= oldest {
            self.sum_afresh::<LANES>(board, ply);
        } else if ply == oldest + self.accumulators.plies::<LANES>() {
            self.accumulators.oldest += 1;
        }
    }

    #[inline(never)]
    fn logits<const LANES: usize>(&mut self, board: &Board, ply: usize) -> i32 {
        // Only the root is valued without a move that leads to it.
        if ply < self.accumulators.oldest.into() {
            self.sum_afresh::<LANES>(board, ply);
        }
        let (own, opponent) = (board.to_move(), board.to_move().opponent());
        let sums = &*self.accumulators.at::<LANES>(ply);
        let sums = [&sums[own as usize], &sums[opponent as usize]];
        let (threat_terms, network) = self.sets[own as usize].words.split_at(FORCES * FORCES);
        let threats = [board.strongest(own), board.strongest(opponent)];
        let threat_term = threat_terms[threats[0] * FORCES + threats[1]];
        let linear = i32::from(sums[0][0]) + i32::from(sums[1][1]) + i32::from(threat_term);
        linear
            + match const { layout::hidden_units(LANES) } {
                SLIM => Layers::<LANES, SLIM>::of(network, threats).logits(sums),
                _ => Layers::<LANES, NARROW>::of(network, threats).logits(sums),
            }
    }
}

/// Which term goes with the two sides' strongest threats.
#[inline(always)]
pub(crate) fn threat_term(board: &Board) -> usize {
    board.strongest(board.to_move()) * FORCES + board.strongest(board.to_move().opponent())
}
