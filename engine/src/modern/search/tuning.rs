//! The search's numbers, tuned together by self-play. Depths are in eighths of a ply, values in
//! evaluation points, and move scores in sixteenths of a logit.

/// Half the width of the first window around the last iteration's value.
pub(super) const ASPIRATION: i32 = 15;

/// A node returns its evaluation where that beats beta by this, and so much more for each ply.
pub(super) const FUTILITY_BASE: i32 = -20;
pub(super) const FUTILITY_PER_PLY: i32 = 48;
/// Added to that margin where the side to move has a three to answer.
pub(super) const FUTILITY_IN_DANGER: i32 = 98;
/// Added where the opponent has two threes to make, or a four with something to follow.
pub(super) const FUTILITY_UNDER_PRESSURE: i32 = 68;

/// A node this shallow that stands far below alpha tries only its fours.
pub(super) const RAZOR_DEPTH: i32 = 21;
pub(super) const RAZOR_BASE: i32 = 75;
pub(super) const RAZOR_PER_PLY: i32 = 56;

/// How many moves a node tries, in sixteenths: a base, and terms in the depth and its square.
pub(super) const BREADTH_BASE: i32 = 64;
pub(super) const BREADTH_PER_PLY: i32 = 22;
pub(super) const BREADTH_PER_SQUARE: i32 = 5;
/// A move is skipped where its score is this far behind the first's, and so much more for each ply.
pub(super) const GAP_BASE: i32 = 67;
pub(super) const GAP_PER_PLY: i32 = 11;

/// Late moves are reduced at nodes this deep, and to no less than the floor.
pub(super) const REDUCTION_DEPTH: i32 = 14;
pub(super) const REDUCED_FLOOR: i32 = 7;
pub(super) const REDUCTION_BASE: i32 = -3;
/// Weighs the product of the logarithms of the depth and of the move's rank.
pub(super) const REDUCTION_BY_RANK: i32 = 25;
/// Weighs how far the move's score is behind the first's.
pub(super) const REDUCTION_BY_GAP: i32 = 50;
/// In place of that, for a move off the list, which is searched only to prove a loss.
pub(super) const REDUCTION_UNLISTED: i32 = 40;
pub(super) const REDUCTION_AT_CUT: i32 = 12;
pub(super) const REDUCTION_WORSENING: i32 = 6;
/// Taken off the reduction of a move that makes a three, and of any on the principal line.
pub(super) const THREE_RELIEF: i32 = 11;
pub(super) const PRINCIPAL_RELIEF: i32 = 7;

/// What an answer to a threat costs in depth. Any other move costs a ply.
pub(super) const COST_OF_BLOCKING_FOUR: i32 = 3;
pub(super) const COST_OF_BLOCKING_THREE: i32 = 0;
/// For a four that only puts off answering a three.
pub(super) const COST_OF_DELAY: i32 = 5;
/// Taken off the depth of a node that the table has no move for.
pub(super) const NO_HINT_REDUCTION: i32 = 8;

/// Added to the score of the reply that refuted the move before.
pub(super) const REFUTATION_BONUS: i32 = 16;
/// The sixteenths of a point's merit in the history that are added to its score.
pub(super) const HISTORY_WEIGHT: i32 = 8;
/// What a cut-off adds to a merit: a base, and so much for each ply of depth.
pub(super) const CREDIT_BASE: i32 = 4;
pub(super) const CREDIT_PER_PLY: i32 = 3;
/// The sixteenths of that which are taken from each move that was tried before it.
pub(super) const DEBIT_SHARE: i32 = 20;

/// The most plies of fours and blocks beyond a leaf.
pub(super) const FOURS_PLIES: i32 = 16;
