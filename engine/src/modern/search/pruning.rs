//! What the search leaves out or looks at less closely, as pure functions of a frame.

use super::tuning;
use crate::modern::{
    board::Danger,
    frame::{Frame, PLY, Role},
};

/// The most moves on any list but the root's.
const MAX_BREADTH: i32 = 32;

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
pub(super) fn is_far_ahead(node: &Frame, estimate: i16) -> bool {
    let margin = tuning::FUTILITY_BASE + per_ply(tuning::FUTILITY_PER_PLY, node)
        - only_if(node.improving, tuning::FUTILITY_IMPROVING)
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
    let sixteenths = tuning::BREADTH_BASE + per_ply(slope, node);
    let share = if node.improving { 16 } else { tuning::BREADTH_WORSENING };
    (sixteenths * share / 256).clamp(2, MAX_BREADTH) as usize
}

/// Whether a move whose score is `gap` behind the first's is not worth a look.
pub(super) fn is_unlikely(node: &Frame, gap: i32) -> bool {
    gap > tuning::GAP_BASE + per_ply(tuning::GAP_PER_PLY, node)
}

/// The depth that a move takes from its node's.
pub(super) fn cost(node: &Frame) -> i16 {
    let cost = match node.danger {
        Danger::Four => return tuning::COST_OF_BLOCKING_FOUR as i16,
        Danger::Three => tuning::COST_OF_BLOCKING_THREE,
        Danger::None => PLY.into(),
    };
    (cost - only_if(node.trying == node.hint, tuning::HINT_RELIEF)) as i16
}

/// How much less deeply a late move is tested first. `gap` is `None` for one off the list.
pub(super) fn reduction(node: &Frame, gap: Option<i32>) -> i16 {
    let lateness = logarithm((node.depth / PLY).into()) * logarithm(node.tried.into());
    let reduction = lateness * tuning::REDUCTION_BY_RANK / 2048
        + gap.map_or(tuning::REDUCTION_UNLISTED, |gap| gap * tuning::REDUCTION_BY_GAP / 128)
        + only_if(node.role == Role::Cut, tuning::REDUCTION_AT_CUT)
        + only_if(!node.improving, tuning::REDUCTION_WORSENING)
        - only_if(node.role == Role::Principal, tuning::PRINCIPAL_RELIEF);
    reduction.max(0) as i16
}

/// What another move must reach for the table's move, worth `value`, not to be singular.
pub(super) fn singular_bar(node: &Frame, value: i16) -> i16 {
    value - (per_ply(tuning::SINGULAR_MARGIN, node) / 16) as i16
}
