//! What the search leaves out or looks at less closely, as pure functions of a frame.

use super::Tuning;
use crate::{
    board::{Board, Danger},
    eval::network::Doubt,
    patterns::{Pattern, class::Force},
    tree::frame::{Frame, PLY, Role},
};

/// The most moves on any list but the root's.
const MAX_BREADTH: i32 = 32;
const MAX_HISTORY_BONUS: i32 = 48;
const MAX_DEFICIT: i32 = 256;
const USUAL_DOUBT: i32 = 128;

/// Sixteen times the natural logarithm.
const LOGARITHM: [u8; 32] = [
    0, 0, 11, 18, 22, 26, 29, 31, 33, 35, 37, 38, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 49, 50,
    51, 52, 52, 53, 53, 54, 54, 55,
];

fn logarithm(of: i32) -> i32 {
    LOGARITHM[(of as usize).min(LOGARITHM.len() - 1)].into()
}

fn per_ply(amount: i32, node: &Frame) -> i32 {
    amount * i32::from(node.depth) / i32::from(PLY)
}

/// How far a node stands below alpha, within a range that says something.
fn deficit(node: &Frame) -> i32 {
    (i32::from(node.alpha) - i32::from(node.static_eval)).clamp(-MAX_DEFICIT, MAX_DEFICIT)
}

/// How much more a downside or an upside is than in most positions.
fn unusual(doubt: i32) -> i32 {
    doubt - USUAL_DOUBT
}

fn only_if(holds: bool, amount: i32) -> i32 {
    if holds { amount } else { 0 }
}

impl Tuning {
    /// Whether a rough value is so far outside the window that a finer one would change nothing.
    #[inline]
    pub(crate) fn is_rough_enough(&self, node: &Frame, rough: i16) -> bool {
        let margin = self.lazy_base + per_ply(self.lazy_per_ply, node).max(0);
        i32::from(rough) - margin >= node.beta.into()
            || i32::from(rough) + margin + self.lazy_below <= node.alpha.into()
    }

    /// How much of an error in the correction history is added to an evaluation.
    #[inline]
    pub(crate) fn trusted_part(&self, error: i32) -> i16 {
        (error * self.correction_weight / 16) as i16
    }

    /// Whether a node is too shallow to run the network for the order of its moves alone.
    #[inline]
    pub(crate) fn orders_roughly(&self, node: &Frame) -> bool {
        i32::from(node.depth) < self.lazy_order_depth
    }

    /// Whether a node of the principal variation is one for the solver.
    #[inline(always)]
    pub(super) fn asks_solver(&self, node: &Frame) -> bool {
        i32::from(node.ply) < self.solver_plies && node.depth > 0
    }

    /// The solver's share at this node, of a search that has had `nodes` and values its root at `value`.
    pub(crate) fn solver_nodes(&self, node: &Frame, value: i16, nodes: u64) -> u64 {
        let lead = i32::from(if node.ply.is_multiple_of(2) { value } else { -value });
        let share = (self.solver_share + lead * self.solver_share_by_lead / 256)
            .min(self.solver_most_share)
            .max(self.solver_least_share.max(0));
        nodes / 256 * share as u64
    }

    /// Reverse futility pruning: the margin, if a node stands so far above beta that no search would bring
    /// it down. No evaluation is trusted with a foul trap on the board.
    #[inline]
    pub(super) fn reverse_futility(
        &self,
        node: &Frame,
        board: &Board,
        doubt: Doubt,
    ) -> Option<i32> {
        let opponent = board.to_move().opponent();
        let pressed =
            board.has(opponent, Force::DoubleThree) || board.reaches(opponent, Force::FourAndMore);
        let caution = self.futility_by_doubt + per_ply(self.futility_by_doubt_per_ply, node);
        let margin = self.futility_base
            + per_ply(self.futility_per_ply, node)
            + unusual(doubt.downside) * caution / 32
            + only_if(!node.improving, self.futility_worsening)
            + only_if(pressed, self.futility_under_pressure)
            + only_if(node.danger == Danger::Three, self.futility_in_danger);
        let margin = margin.max(0);
        (i32::from(node.static_eval) - margin >= i32::from(node.beta) && !board.has_foul_trap())
            .then_some(margin)
    }

    /// Move-count pruning: how many moves a node tries, once it has one that does not lose.
    #[inline]
    pub(super) fn breadth(&self, node: &Frame) -> usize {
        let slope = self.breadth_per_ply + per_ply(self.breadth_per_square, node);
        ((self.breadth_base
            + only_if(node.role == Role::Principal, self.breadth_principal)
            + per_ply(slope, node))
            / 16)
            .clamp(2, MAX_BREADTH) as usize
    }

    /// How far a move's score may be behind the first's for it to be worth a look.
    #[inline]
    pub(super) fn widest_gap(&self, node: &Frame, doubt: Doubt) -> i32 {
        self.gap_base + per_ply(self.gap_per_ply, node) - deficit(node) * self.gap_by_deficit / 256
            + unusual(doubt.upside) * self.gap_by_doubt / 256
    }

    /// The depth that a move with this pattern takes from its node's.
    #[inline]
    pub(super) fn cost(&self, node: &Frame, pattern: Pattern) -> i16 {
        let cost = match node.danger {
            Danger::Four => self.cost_of_blocking_four,
            Danger::Three if pattern.reaches(Force::Four) => self.cost_of_delay,
            Danger::Three => self.cost_of_blocking_three,
            Danger::None if pattern.reaches(Force::Four) => self.cost_of_four,
            Danger::None if pattern.reaches(Force::Three) => self.cost_of_three,
            Danger::None => PLY.into(),
        };
        cost as i16
    }

    /// What a cut-off at this node adds to its move's history score.
    #[inline]
    pub(super) fn history_bonus(&self, node: &Frame) -> i32 {
        (self.history_base + per_ply(self.history_per_ply, node)).min(MAX_HISTORY_BONUS)
    }

    /// Late-move reduction: the depth that a move is first tested at. `gap` is `None` for one off the list.
    #[inline]
    pub(super) fn late_move_depth(
        &self,
        node: &Frame,
        pattern: Pattern,
        gap: Option<i32>,
        doubt: Doubt,
    ) -> i16 {
        if i32::from(node.depth) < self.reduction_depth || node.danger == Danger::Four {
            return node.move_depth;
        }
        let makes_three = pattern.reaches(Force::Three) && !pattern.reaches(Force::Four);
        let lateness = logarithm((node.depth / PLY).into()) * logarithm(node.tried.into());
        let reduction = lateness * self.reduction_by_rank / 2048
            + gap.map_or(self.reduction_unlisted, |gap| gap * self.reduction_by_gap / 128)
            + self.reduction_base
            + deficit(node) * self.reduction_by_deficit / 256
            - unusual(doubt.upside) * self.reduction_by_doubt / 256
            + only_if(pattern.reaches(Force::Four), self.reduction_of_four)
            - only_if(makes_three, self.three_relief)
            + only_if(node.role == Role::Cut, self.reduction_at_cut)
            + only_if(!node.improving, self.reduction_worsening)
            - only_if(node.role == Role::Principal, self.principal_relief);
        (node.move_depth - reduction as i16).max(self.reduced_floor as i16).min(node.move_depth)
    }
}
