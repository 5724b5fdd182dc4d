//! The search's tuned numbers. Depths are in eighths of a ply, values in evaluation points, and
//! move scores in sixteenths of a logit.

/// Half the width of the first window around the last iteration's value.
pub(super) const ASPIRATION: i32 = 24;

/// A node returns its evaluation where that beats beta by this, and so much more for each ply.
pub(super) const FUTILITY_BASE: i32 = 0;
pub(super) const FUTILITY_PER_PLY: i32 = 55;
/// Taken off that margin where the side to move is improving.
pub(super) const FUTILITY_IMPROVING: i32 = 40;
/// Added to it where the side to move has a three to answer.
pub(super) const FUTILITY_IN_DANGER: i32 = 0;

/// A node this shallow that stands far below alpha tries only its fours.
pub(super) const RAZOR_DEPTH: i32 = 24;
pub(super) const RAZOR_BASE: i32 = 40;
pub(super) const RAZOR_PER_PLY: i32 = 50;

/// How many moves a node tries, in sixteenths: a base, and terms in the depth and its square.
pub(super) const BREADTH_BASE: i32 = 40;
pub(super) const BREADTH_PER_PLY: i32 = 14;
pub(super) const BREADTH_PER_SQUARE: i32 = 6;
/// The sixteenths of that which are left where the side to move is not improving.
pub(super) const BREADTH_WORSENING: i32 = 11;
/// A move is skipped where its score is this far behind the first's, and so much more for each ply.
pub(super) const GAP_BASE: i32 = 30;
pub(super) const GAP_PER_PLY: i32 = 8;

/// Weighs the product of the logarithms of the depth and of the move's rank.
pub(super) const REDUCTION_BY_RANK: i32 = 40;
/// Weighs how far the move's score is behind the first's.
pub(super) const REDUCTION_BY_GAP: i32 = 20;
pub(super) const REDUCTION_AT_CUT: i32 = 8;
pub(super) const REDUCTION_WORSENING: i32 = 4;
/// Taken off the reduction on the principal line.
pub(super) const PRINCIPAL_RELIEF: i32 = 8;
/// For a move off the list, which is searched only to prove a loss.
pub(super) const REDUCTION_UNLISTED: i32 = 24;

/// What a move costs in depth, by what it answers.
pub(super) const COST_OF_BLOCKING_FOUR: i32 = -1;
pub(super) const COST_OF_BLOCKING_THREE: i32 = 7;
/// Taken off the cost of the table's move.
pub(super) const HINT_RELIEF: i32 = 1;
/// Taken off the depth of a node that the table has no move for.
pub(super) const NO_HINT_REDUCTION: i32 = 3;

/// From this depth the table's move is extended where no other comes close.
pub(super) const SINGULAR_DEPTH: i32 = 52;
/// How close, in sixteenths of a point for each ply.
pub(super) const SINGULAR_MARGIN: i32 = 48;
pub(super) const SINGULAR_EXTENSION: i32 = 8;

/// Added to the score of the reply that refuted the move before.
pub(super) const REFUTATION_BONUS: i32 = 16;

/// The most plies of fours and blocks beyond a leaf.
pub(super) const FOURS_PLIES: i32 = 16;
