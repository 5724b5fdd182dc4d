//! One frame of the node stack: all that a recursive search would keep in its local variables.

use super::{hidden::Hidden, value};
use crate::{Node, Point, Score, board::Danger};

/// Depths count eighths of a ply, so that a move can be reduced or extended by less than a whole.
pub(crate) const PLY: i16 = 8;

/// What a node is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// A PV node: on the principal variation, with an open window.
    Principal,
    /// A cut node, which is expected to find a move that fails high.
    Cut,
    /// An all node, which is expected to find none.
    All,
    /// Tries only moves that force a reply.
    Attack,
    /// Answers one.
    Defence,
}

impl Role {
    /// Whether the node is one of a search of forcing moves, and not of the main search.
    #[inline(always)]
    pub(crate) fn is_forcing(self) -> bool {
        matches!(self, Self::Attack | Self::Defence)
    }
}

/// The result that a frame is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Awaiting {
    /// A move's final value.
    Value,
    /// Whether a move beats alpha, at less than its full depth.
    ReducedTest,
    /// Whether a move beats alpha, at its full depth.
    Test,
    /// The outcome of a four, or of a block.
    Forcing,
}

/// Where the next move comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    /// The move that the transposition table has for this position.
    TableMove,
    /// The list has yet to be made.
    Unlisted,
    /// A list of every move that does not lose at once.
    WholeList,
    /// A list of the likeliest moves.
    Shortlist,
    /// Every other empty point. A loss is proven only once these lose too.
    Rest,
}

/// A move in the arena.
#[derive(Clone, Copy, Debug)]
#[repr(align(4))]
pub(crate) struct Candidate {
    pub(crate) point: Point,
    pub(crate) score: i16,
}

#[derive(Clone, Copy, Debug)]
// A Cortex-M0 copies whole words only where it knows that they are aligned.
#[repr(C, align(4))]
pub(crate) struct Frame {
    /// The move that led here; none at the root.
    pub(crate) point: Point,
    /// What the board needs back to unmake that move.
    pub(crate) undo: Point,
    pub(crate) alpha: i16,
    pub(crate) beta: i16,
    pub(crate) best: i16,
    /// The evaluation, before any move is tried.
    pub(crate) static_eval: i16,
    pub(crate) depth: i16,
    /// The full depth of the move being tried.
    pub(crate) move_depth: i16,
    pub(crate) trying: Point,
    pub(crate) best_move: Point,
    pub(crate) table_move: Point,
    /// The killer move: the reply that refuted an earlier move here, and may refute the next.
    pub(crate) killer: Point,
    /// This node's moves are the arena's from `first` on, and `next` is the first untried.
    pub(crate) first: u16,
    pub(crate) next: u16,
    /// How many moves have been made since the root.
    pub(crate) ply: u8,
    pub(crate) tried: u8,
    pub(crate) awaiting: Awaiting,
    pub(crate) role: Role,
    pub(crate) stage: Stage,
    pub(crate) danger: Danger,
    /// Whether the side to move stands better than it did two plies ago.
    pub(crate) improving: bool,
    pub(crate) hidden: Hidden,
}

impl Frame {
    pub(crate) const ZERO: Self = Self {
        point: Point::NONE,
        undo: Point::NONE,
        alpha: 0,
        beta: 0,
        best: 0,
        static_eval: 0,
        depth: 0,
        move_depth: 0,
        trying: Point::NONE,
        best_move: Point::NONE,
        table_move: Point::NONE,
        killer: Point::NONE,
        first: 0,
        next: 0,
        ply: 0,
        tried: 0,
        role: Role::Principal,
        awaiting: Awaiting::Value,
        stage: Stage::TableMove,
        danger: Danger::None,
        improving: false,
        hidden: Hidden::NOTHING,
    };

    #[inline(always)]
    pub(crate) fn new(point: Point, role: Role, depth: i16, [alpha, beta]: [i16; 2]) -> Self {
        Self { point, role, depth, alpha, beta, best: -value::INFINITY, ..Self::ZERO }
    }

    #[inline(always)]
    pub(crate) fn is_root(&self) -> bool {
        self.ply == 0
    }

    /// A value of this node's side to move, as the side at the root sees it.
    #[inline(always)]
    pub(crate) fn score(&self, value: i16) -> Score {
        value::to_score(if self.ply.is_multiple_of(2) { value } else { -value })
    }

    /// The frame in MAX and MIN form, as it is shown to users.
    #[inline(always)]
    pub(crate) fn view(&self) -> Node {
        let maximising = self.ply.is_multiple_of(2);
        let finite = |value: i16| (value.abs() < value::INFINITY).then(|| self.score(value));
        let (own, other) = (finite(self.alpha), finite(self.beta));
        let (alpha, beta) = if maximising { (own, other) } else { (other, own) };
        let depth = (!self.role.is_forcing()).then_some(self.depth.max(0).into());
        Node { point: self.point.some(), maximising, alpha, beta, best: finite(self.best), depth }
    }
}
