//! The search's numbers: estimates near zero, and proofs near the ends of the range.

use crate::Score;

/// The value of a five made at the root. It fits a table entry's thirteen bits.
const WIN: i16 = 4000;
pub(crate) const INFINITY: i16 = WIN + 1;
/// Anything beyond this is proven.
pub(crate) const MAX_ESTIMATE: i16 = 3000;
pub(crate) const DRAW: i16 = 0;

/// A win on the given ply, counted from the root.
pub(crate) const fn win_at(ply: u16) -> i16 {
    WIN - ply as i16
}

pub(crate) const fn loss_at(ply: u16) -> i16 {
    -win_at(ply)
}

pub(crate) const fn is_win(value: i16) -> bool {
    value > MAX_ESTIMATE
}

pub(crate) const fn is_loss(value: i16) -> bool {
    value < -MAX_ESTIMATE
}

pub(crate) const fn is_proven(value: i16) -> bool {
    is_win(value) || is_loss(value)
}

/// Counts a proof's distance from a node `plies` further from the root. The table holds distances
/// from the node itself, since it may be reached at another ply.
pub(crate) const fn rebased(value: i16, plies: i16) -> i16 {
    if is_proven(value) { value + value.signum() * plies } else { value }
}

pub(crate) const fn to_score(value: i16) -> Score {
    if is_proven(value) {
        Score::proven(value as i32, value.signum() * (WIN - value.abs()))
    } else {
        Score::estimate(value as i32)
    }
}
