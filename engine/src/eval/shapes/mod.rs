//! The shape evaluation: what a position is worth to the side to move, from a count of its shapes.
//!
//! Each shape has a row of 8-bit weights. A colour's accumulator sums the rows of its empty points. Lane 0
//! of the mover's, lane 1 of the other's and a term for their strongest threats are the linear
//! evaluation. Wider accumulators also feed a small network. All of it is integer arithmetic in plain
//! loops, which the compiler vectorises and every target computes alike.

mod accumulator;
pub(crate) mod layers;
pub(crate) mod layout;

use accumulator::{Change, Rows};
use layers::Layers;
use layout::{LINEAR, NARROW, ShapeWeights, WIDE};

use crate::{
    Colour,
    board::Board,
    patterns::{FORCES, SHAPES},
    player::score::POINTS_PER_LOGIT,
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
    pub(crate) lanes: usize,
    pub(crate) sets: [ShapeWeights<'a>; 2],
    pub(crate) ordering: [&'a [u8]; 2],
    pub(crate) accumulators: &'a mut [i16],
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
        with_lanes!(self.lanes, LANES => self.reset_lanes::<LANES>(board));
    }

    /// The value of the board, whose accumulators are those of `ply`.
    #[inline]
    pub(crate) fn value_at(&self, board: &Board, ply: usize) -> i16 {
        with_lanes!(self.lanes, LANES => self.value_lanes::<LANES>(board, ply))
    }

    #[inline(always)]
    pub(crate) fn value_lanes<const LANES: usize>(&self, board: &Board, ply: usize) -> i16 {
        let logits = self.logits::<LANES>(board, ply);
        let limit = i32::from(MAX_ESTIMATE);
        ((logits * POINTS_PER_LOGIT) >> ACTIVATION_BITS).clamp(-limit, limit) as i16
    }

    fn reset_lanes<const LANES: usize>(&mut self, board: &Board) {
        for colour in Colour::BOTH {
            let (rows, mut sum) = (Rows::<LANES>::of(self.sets[colour as usize]), [0; LANES]);
            for row in 0..board.position().size() {
                let mut change = Change::default();
                let unbiased = u32::from_le_bytes([ROW_BIAS as u8; 4]);
                for patterns in board.row(row) {
                    let new = rows.get(patterns[colour as usize]);
                    change.add::<LANES>(|_| unbiased, new);
                }
                change.apply_to(&mut sum);
            }
            self.accumulators.as_chunks_mut().0[colour as usize] = sum;
        }
    }

    /// Carries the accumulators of the ply before over the move that has only just been made.
    #[inline(never)]
    pub(crate) fn advance_lanes<const LANES: usize>(&mut self, board: &Board, ply: usize) {
        let accumulators = self.accumulators.as_chunks_mut::<LANES>().0;
        for colour in Colour::BOTH {
            let (rows, mut change) =
                (Rows::<LANES>::of(self.sets[colour as usize]), Change::default());
            board.for_each_change(
                colour,
                #[inline(always)]
                |before, after| change.add::<LANES>(rows.get(before), rows.get(after)),
            );
            let mut sum = accumulators[2 * (ply - 1) + colour as usize];
            change.apply_to(&mut sum);
            accumulators[2 * ply + colour as usize] = sum;
        }
    }

    #[inline(never)]
    fn logits<const LANES: usize>(&self, board: &Board, ply: usize) -> i32 {
        let (own, opponent) = (board.to_move(), board.to_move().opponent());
        let accumulators = self.accumulators.as_chunks::<LANES>().0;
        let accumulators = [own, opponent].map(|colour| &accumulators[2 * ply + colour as usize]);
        let words = &self.sets[own as usize].words[if LANES == LINEAR { SHAPES } else { 0 }..];
        let (threat_terms, network) = words.split_at(FORCES * FORCES);
        let threats = threat_terms[threat_term(board)];
        let linear =
            i32::from(accumulators[0][0]) + i32::from(accumulators[1][1]) + i32::from(threats);
        if LANES == LINEAR { linear } else { linear + Layers::of(network).logits(accumulators) }
    }
}

/// Which term goes with the two sides' strongest threats.
#[inline(always)]
pub(crate) fn threat_term(board: &Board) -> usize {
    board.strongest(board.to_move()) * FORCES + board.strongest(board.to_move().opponent())
}
