//! The network as the search sees it: on top of the shape evaluation, and only where that is in doubt.

use super::{Evaluator, ProvenWin, Tuning};
use crate::{
    Point,
    board::{Board, Danger},
    eval::{
        network::{Doubt, Network},
        shapes::ShapeEvaluator,
    },
    tree::{
        frame::{Frame, PLY},
        value::MAX_ESTIMATE,
    },
};

/// The network with its weights, for the length of one step.
pub(crate) struct NetworkEvaluator<'a> {
    pub(crate) shapes: ShapeEvaluator<'a>,
    pub(crate) network: &'a mut Network,
    pub(crate) file: &'a [u8],
    pub(crate) tuning: &'a Tuning,
    pub(crate) proven_win: ProvenWin,
}

impl<'a> NetworkEvaluator<'a> {
    #[inline(always)]
    pub(crate) fn new(
        shapes: ShapeEvaluator<'a>,
        (network, file): (&'a mut Network, &'a [u8]),
        tuning: &'a Tuning,
    ) -> Self {
        Self { shapes, network, file, tuning, proven_win: ProvenWin::NONE }
    }
}

impl Evaluator for NetworkEvaluator<'_> {
    const HAS_SOLVER: bool = true;

    #[inline(always)]
    fn tuning(&self) -> &Tuning {
        self.tuning
    }

    /// The network catches up only when it is asked. Until then, what it said of the position
    /// before is the best guess.
    #[inline(always)]
    fn advance(&mut self, board: &Board, ply: usize) {
        self.shapes.advance(board, ply);
        let verdicts = &mut self.network.verdicts;
        verdicts[ply] = verdicts[ply - 1].turned(self.tuning.lazy_carry);
    }

    #[inline(always)]
    fn value(&mut self, board: &Board, node: &Frame) -> i16 {
        let (shapes, ply) = (self.shapes.value(board, node), usize::from(node.ply));
        if !self.tuning.is_rough_enough(node, shapes + self.network.verdicts[ply].correction) {
            self.network.verdicts[ply] = self.network.verdict(self.file, board);
        }
        let estimate = shapes + self.network.verdicts[ply].correction;
        self.network.estimates[ply] = estimate;
        let learnt = self.tuning.trusted_part(self.network.history.error(board));
        (estimate + learnt).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    #[inline]
    fn learn(&mut self, board: &Board, node: &Frame) {
        let error = i32::from(node.best) - i32::from(self.network.estimates[usize::from(node.ply)]);
        self.network.history.learn(board, error, (node.depth / PLY + 1).into());
    }

    #[inline(always)]
    fn proven_win(&self) -> Option<&ProvenWin> {
        Some(&self.proven_win)
    }

    #[inline(always)]
    fn note_table_move_lead(&mut self, node: &Frame, lead: i16) {
        self.network.table_move_leads[usize::from(node.ply)] = lead;
    }

    #[inline(always)]
    fn table_move_lead(&self, node: &Frame) -> i32 {
        let lead = self.network.table_move_leads[usize::from(node.ply)];
        i32::from(lead) * self.tuning.table_move_lead / 16
    }

    fn correction(&self, node: &Frame) -> Option<i16> {
        Some(self.network.verdicts[usize::from(node.ply)].correction)
    }

    #[inline(always)]
    fn doubt(&self, node: &Frame) -> Doubt {
        self.network.verdicts[usize::from(node.ply)].doubt()
    }

    #[inline(always)]
    fn for_each_move(&mut self, board: &Board, node: &Frame, mut visit: impl FnMut(Point, i16)) {
        // A forced block is not worth running the network for.
        if node.danger == Danger::Four
            || !self.network.is_at(board) && self.tuning.orders_roughly(node)
        {
            return self.shapes.for_each_move(board, node, visit);
        }
        for candidate in self.network.moves(self.file, board, node.danger, node.is_root()) {
            visit(candidate.point, candidate.score);
        }
    }
}
