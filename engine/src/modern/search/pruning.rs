//! What the search leaves out or looks at less closely, as pure functions of a frame.

use super::tuning;
use crate::{
    class::Force,
    modern::{
        board::{Board, Danger},
        frame::{Frame, PLY, Role},
    },
    pattern::Pattern,
};

/// The most moves on any list but the root's.
const MAX_BREADTH: i32 = 32;
const MAX_CREDIT: i32 = 48;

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

fn only_if(holds: bool, amount: i32) -> i32 {
    if holds { amount } else { 0 }
}

/// Whether a node stands so far above beta that no search would bring it down.
pub(super) fn is_far_ahead(node: &Frame, board: &Board, estimate: i16) -> bool {
    let opponent = board.to_move().opponent();
    let pressed =
        board.has(opponent, Force::DoubleThree) || board.reaches(opponent, Force::FourAndMore);
    let margin = tuning::FUTILITY_BASE
        + per_ply(tuning::FUTILITY_PER_PLY, node)
        + only_if(pressed, tuning::FUTILITY_UNDER_PRESSURE)
        + only_if(node.danger == Danger::Three, tuning::FUTILITY_IN_DANGER);
    i32::from(estimate) - margin.max(0) >= node.beta.into()
}

/// Whether a shallow node stands so far below alpha that only a win by fours would lift it.
pub(super) fn is_far_behind(node: &Frame, estimate: i16) -> bool {
    let margin = tuning::RAZOR_BASE + per_ply(tuning::RAZOR_PER_PLY, node);
    i32::from(node.depth) < tuning::RAZOR_DEPTH && i32::from(estimate) + margin < node.alpha.into()
}

/// How many moves a node tries, once it has one that does not lose.
pub(super) fn breadth(node: &Frame) -> usize {
    let slope = tuning::BREADTH_PER_PLY + per_ply(tuning::BREADTH_PER_SQUARE, node);
    ((tuning::BREADTH_BASE + per_ply(slope, node)) / 16).clamp(2, MAX_BREADTH) as usize
}

/// Whether a move whose score is `gap` behind the first's is not worth a look.
pub(super) fn is_unlikely(node: &Frame, gap: i32) -> bool {
    gap > tuning::GAP_BASE + per_ply(tuning::GAP_PER_PLY, node)
}

/// The depth that a move with this pattern takes from its node's.
pub(super) fn cost(node: &Frame, pattern: Pattern) -> i16 {
    let cost = match node.danger {
        Danger::Four => tuning::COST_OF_BLOCKING_FOUR,
        Danger::Three if pattern.reaches(Force::Four) => tuning::COST_OF_DELAY,
        Danger::Three => tuning::COST_OF_BLOCKING_THREE,
        Danger::None => PLY.into(),
    };
    cost as i16
}

/// What a cut-off at this node adds to its move's merit.
pub(super) fn credit(node: &Frame) -> i32 {
    (tuning::CREDIT_BASE + per_ply(tuning::CREDIT_PER_PLY, node)).min(MAX_CREDIT)
}

/// The depth that a late move is first tested at. `gap` is `None` for one off the list.
pub(super) fn reduced_depth(node: &Frame, pattern: Pattern, gap: Option<i32>) -> i16 {
    if i32::from(node.depth) < tuning::REDUCTION_DEPTH || node.danger == Danger::Four {
        return node.move_depth;
    }
    let makes_three = pattern.reaches(Force::Three) && !pattern.reaches(Force::Four);
    let lateness = logarithm((node.depth / PLY).into()) * logarithm(node.tried.into());
    let reduction = lateness * tuning::REDUCTION_BY_RANK / 2048
        + gap.map_or(tuning::REDUCTION_UNLISTED, |gap| gap * tuning::REDUCTION_BY_GAP / 128)
        + tuning::REDUCTION_BASE
        - only_if(makes_three, tuning::THREE_RELIEF)
        + only_if(node.role == Role::Cut, tuning::REDUCTION_AT_CUT)
        + only_if(!node.improving, tuning::REDUCTION_WORSENING)
        - only_if(node.role == Role::Principal, tuning::PRINCIPAL_RELIEF);
    (node.move_depth - reduction as i16).max(tuning::REDUCED_FLOOR as i16).min(node.move_depth)
}
