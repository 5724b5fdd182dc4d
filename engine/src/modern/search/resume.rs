//! The move loop of the main search: trying a move, and taking in its value.

use super::{Search, pruning, tuning};
use crate::{
    EventKind, Observer, Point,
    modern::{
        board::Danger,
        frame::{Awaiting, Frame, PLY, Role, Stage},
        value,
        walk::Step,
    },
    table::Bound,
};

/// Late moves are reduced at nodes at least this deep.
const REDUCTION_DEPTH: i16 = 2 * PLY;

impl<O: Observer + ?Sized> Search<'_, O> {
    #[inline]
    pub(super) fn start_moves(&mut self) -> Step<i16> {
        self.try_next_move(0)
    }

    #[inline]
    pub(super) fn resume(&mut self, value: i16, reply: Point) -> Step<i16> {
        let node = &mut *self.walk.node;
        let beats_alpha = value > node.alpha;
        if reply != Point::NONE && !beats_alpha {
            node.refutation = reply;
        }
        let depth = node.move_depth;
        match node.awaiting {
            Awaiting::Forcing => self.resume_forcing(value),
            Awaiting::ReducedTest if beats_alpha && !value::is_win(value) => {
                self.test(Awaiting::Test, depth)
            }
            Awaiting::ReducedTest | Awaiting::Test if beats_alpha && value < node.beta => {
                self.search_fully()
            }
            _ => self.take_value(value),
        }
    }

    /// `value` is the best of the moves other than the table's, which had to reach `bar`.
    pub(super) fn resume_after_alternatives(&mut self, value: i16, bar: i16) -> Step<i16> {
        if value < bar {
            self.try_next_move(tuning::SINGULAR_EXTENSION as i16)
        } else if bar >= self.walk.node.beta && !value::is_proven(self.walk.node.beta) {
            // Two moves beat beta, so one of them will very likely hold.
            self.leaf(bar)
        } else {
            self.try_next_move(0)
        }
    }

    fn try_next_move(&mut self, extension: i16) -> Step<i16> {
        let Some(point) = self.next_move() else { return self.finish() };
        let node = &mut *self.walk.node;
        node.trying = point;
        node.tried = node.tried.saturating_add(1);
        if !self.root.is_selective() {
            node.move_depth = node.depth - PLY;
            let depth = node.move_depth;
            return if node.tried == 1 {
                self.search_fully()
            } else {
                self.test(Awaiting::Test, depth)
            };
        }
        node.move_depth = node.depth - pruning::cost(node) + extension;
        let depth = node.move_depth;
        if node.tried == 1 {
            return self.search_fully();
        }
        if node.depth >= REDUCTION_DEPTH && node.danger != Danger::Four {
            let reduced = (depth - pruning::reduction(self.walk.node, self.score_gap())).max(PLY);
            if reduced < depth {
                return self.test(Awaiting::ReducedTest, reduced);
            }
        }
        self.test(Awaiting::Test, depth)
    }

    /// Asks only whether the move beats alpha, which a closed window answers fastest.
    #[inline(always)]
    fn test(&mut self, awaiting: Awaiting, depth: i16) -> Step<i16> {
        let node = &mut *self.walk.node;
        node.awaiting = awaiting;
        let likely_best = node.role == Role::Cut && awaiting == Awaiting::Test;
        let role = if likely_best { Role::All } else { Role::Cut };
        Step::Descend(Frame::new(node.trying, role, depth, [-node.alpha - 1, -node.alpha]))
    }

    #[inline(always)]
    fn search_fully(&mut self) -> Step<i16> {
        let node = &mut *self.walk.node;
        node.awaiting = Awaiting::Value;
        let role = match node.role {
            Role::Cut => Role::All,
            Role::All => Role::Cut,
            role => role,
        };
        Step::Descend(Frame::new(node.trying, role, node.move_depth, [-node.beta, -node.alpha]))
    }

    fn take_value(&mut self, value: i16) -> Step<i16> {
        let node = &mut *self.walk.node;
        node.best = node.best.max(value);
        if value > node.alpha {
            (node.alpha, node.best_move) = (value, node.trying);
            let point = node.trying;
            if node.role == Role::Principal {
                self.lines.extend(self.walk.stack.len(), point);
            }
            if self.walk.is_root() {
                self.lines.propose(value);
            }
            self.tell(EventKind::BoundRaised(point));
            if value >= self.walk.node.beta {
                self.tell_cut_off();
                return self.finish();
            }
        }
        self.try_next_move(0)
    }

    #[inline(always)]
    pub(super) fn tell_cut_off(&mut self) {
        self.tell(EventKind::CutOff(self.walk.node.trying));
        let mut untried = usize::from(self.walk.node.next);
        while let Some(candidate) = self.walk.arena.get(untried) {
            self.tell(EventKind::Pruned(candidate.point));
            untried += 1;
        }
    }

    fn finish(&mut self) -> Step<i16> {
        // The moves that were left out lose too: to the threat, or at once as fouls.
        let ignoring = match self.walk.node.stage {
            Stage::WholeList => self.walk.node.danger.plies_to_loss().unwrap_or(1),
            _ => 1,
        };
        let floor = -self.win_in(ignoring);
        let node = &mut *self.walk.node;
        node.best = node.best.max(floor);
        let bound = if node.best >= node.beta {
            Bound::AtLeast
        } else if node.best_move == Point::NONE {
            Bound::AtMost
        } else {
            Bound::Exact
        };
        let (best, tried) = (node.best, node.tried);
        // The root and a second look leave moves out, so their values are not the position's.
        if node.point != Point::NONE {
            self.remember(bound);
        }
        if tried == 0 { self.leaf(best) } else { Step::Return(best) }
    }
}
