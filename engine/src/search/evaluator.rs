//! What the search asks of an evaluation. It is compiled once for each, so a port that has no
//! network holds none of its code.

use super::{ProvenWin, Tuning};
use crate::{
    Point,
    board::Board,
    eval::{
        network::Doubt,
        ordering::{self, Context},
        shapes::ShapeEvaluator,
    },
    tree::frame::Frame,
};

pub(crate) trait Evaluator {
    /// Whether the solver has turns in the search.
    const HAS_SOLVER: bool = false;

    /// The search's numbers that suit this evaluation.
    fn tuning(&self) -> &Tuning;

    /// Takes in the move that has only just been made, which led to `ply`.
    fn advance(&mut self, board: &Board, ply: usize);

    /// What the board, which is that of `node`, is worth to the side to move.
    fn value(&mut self, board: &Board, node: &Frame) -> i16;

    /// The part of the value just given for `node` that a network added, if there is one.
    fn correction(&self, _node: &Frame) -> Option<i16> {
        None
    }

    /// How far off that value may be.
    #[inline(always)]
    fn doubt(&self, _node: &Frame) -> Doubt {
        Doubt::NONE
    }

    /// Takes in how far the table's move outscores the list of `node`, which leaves that move out.
    #[inline(always)]
    fn note_table_move_lead(&mut self, _node: &Frame, _lead: i16) {}

    /// The part of that lead that is to be trusted.
    #[inline(always)]
    fn table_move_lead(&self, _node: &Frame) -> i32 {
        0
    }

    /// The solver's latest word, on this position or another.
    fn proven_win(&self) -> Option<&ProvenWin> {
        None
    }

    /// Takes in that the search of `node`, which was valued, has come to `node.best`.
    fn learn(&mut self, _board: &Board, _node: &Frame) {}

    /// Calls `visit` with each move that `node` should list and its score, in sixteenths of a logit.
    fn for_each_move(&mut self, board: &Board, node: &Frame, visit: impl FnMut(Point, i16));
}

impl Evaluator for ShapeEvaluator<'_> {
    #[inline(always)]
    fn tuning(&self) -> &Tuning {
        &Tuning::FOR_SHAPES
    }

    #[inline(always)]
    fn advance(&mut self, board: &Board, ply: usize) {
        ShapeEvaluator::advance(self, board, ply);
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

/// The shape evaluation with its width as a constant, which leaves out the code for the others.
pub(crate) struct OfWidth<'a, const LANES: usize>(pub(crate) ShapeEvaluator<'a>);

impl<const LANES: usize> Evaluator for OfWidth<'_, LANES> {
    #[inline(always)]
    fn tuning(&self) -> &Tuning {
        &Tuning::FOR_SHAPES
    }

    #[inline(always)]
    fn advance(&mut self, board: &Board, ply: usize) {
        self.0.advance_lanes::<LANES>(board, ply);
    }

    #[inline(always)]
    fn value(&mut self, board: &Board, node: &Frame) -> i16 {
        self.0.value_lanes::<LANES>(board, node.ply.into())
    }

    #[inline(always)]
    fn for_each_move(&mut self, board: &Board, node: &Frame, visit: impl FnMut(Point, i16)) {
        self.0.for_each_move(board, node, visit);
    }
}
