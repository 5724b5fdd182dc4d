//! A win that the solver has found at a node, which counts as that node's first move.

use super::{Evaluator, Listener, Search};
use crate::{
    Line, Point, Reason,
    board::Key,
    tree::{frame::Role, walk::Step},
};

#[derive(Clone, Copy)]
pub(crate) struct ProvenWin {
    /// The position in which the side to move wins.
    pub(crate) key: Key,
    plies: u16,
    /// Up to the first [`Point::NONE`].
    moves: [Point; Self::LENGTH],
}

impl ProvenWin {
    /// The plies of a win that are kept.
    pub(crate) const LENGTH: usize = 32;
    pub(crate) const NONE: Self =
        Self { key: Key::ZERO, plies: 0, moves: [Point::NONE; Self::LENGTH] };

    pub(crate) fn new(key: Key, line: Option<Line>) -> Self {
        let mut win = Self { key, ..Self::NONE };
        if let Some(Line { score, moves }) = line {
            win.plies = score.win_in().map_or(0, |plies| plies as u16);
            win.moves.iter_mut().zip(moves).for_each(|(place, &point)| *place = point);
        }
        win
    }
}

impl<E: Evaluator, O: Listener + ?Sized> Search<'_, E, O> {
    /// Whether the search pauses before it enters the top frame, so that the solver can have a turn.
    #[inline(always)]
    pub(crate) fn makes_way(&self) -> bool {
        E::HAS_SOLVER
            && self.walk.node.role == Role::Principal
            && self.evaluator.tuning().asks_solver(self.walk.node)
    }

    /// Takes in the win, if one is known here. The other moves may still find a quicker one.
    #[inline(always)]
    pub(super) fn try_proven_win(&mut self) -> Option<Step<i16>> {
        let is_here = |win: &&ProvenWin| win.key == self.walk.board.key();
        let win = *self.evaluator.proven_win().filter(|_| self.makes_way()).filter(is_here)?;
        let first =
            win.moves[0].some().filter(|&it| !self.walk.is_root() || !self.is_left_out(it))?;
        self.explain(|_| Reason::Proven);
        self.lines.set(self.walk.stack.len() + 1, &win.moves[1..]);
        (self.walk.node.trying, self.walk.node.tried) = (first, 1);
        Some(self.take_value(self.win_in(win.plies)))
    }
}
