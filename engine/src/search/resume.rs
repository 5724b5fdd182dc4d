//! Steps 9 to 13, the move loop of the main search: trying a move, and taking in its value.

use super::{Evaluator, Listener, Search};
use crate::{
    EventKind, Point, Reason, Technique,
    board::Danger,
    tree::{
        frame::{Awaiting, Frame, PLY, Role},
        transposition_table::Bound,
        value,
        walk::Step,
    },
};

impl<E: Evaluator, O: Listener + ?Sized> Search<'_, E, O> {
    /// Step 11. Takes in a move's value. A test that beats alpha is searched again: at the full depth,
    /// and then with the whole window.
    #[inline]
    pub(super) fn resume(&mut self, value: i16, reply: Point) -> Step<i16> {
        let node = &mut *self.walk.node;
        let beats_alpha = value > node.alpha;
        if reply != Point::NONE && !beats_alpha {
            node.killer = reply;
        }
        let (depth, point) = (node.move_depth, node.trying);
        match node.awaiting {
            Awaiting::Forcing => self.resume_forcing(value),
            Awaiting::ReducedTest if beats_alpha && !value::is_win(value) => {
                self.explain(|it| Reason::FullDepth { point, value: it.walk.node.score(value) });
                self.test(Awaiting::Test, depth)
            }
            Awaiting::ReducedTest | Awaiting::Test if beats_alpha && value < node.beta => {
                if self.uses(Technique::NullWindows) {
                    self.explain(|_| Reason::FullWindow { point });
                }
                self.search_fully()
            }
            _ => self.take_value(value),
        }
    }

    pub(super) fn try_next_move(&mut self) -> Step<i16> {
        let Some(point) = self.next_move() else { return self.finish() };
        let pattern = self.walk.board.pattern(point, self.walk.board.to_move());
        let selective = self.root.is_selective();
        let extends = selective && self.uses(Technique::Extensions);
        let node = &mut *self.walk.node;
        node.trying = point;
        node.tried = node.tried.saturating_add(1);
        // Step 9. Extensions: an answer to a threat costs less than a ply.
        let cost = if extends { self.evaluator.tuning().cost(node, pattern) } else { PLY };
        node.move_depth = node.depth - cost;
        let (depth, rank) = (node.move_depth, node.tried);
        if O::LISTENS {
            self.explain_order(point);
            if cost < PLY {
                self.explain(|_| Reason::Extension { point, cost: cost.into() });
            }
        }
        // Step 10. Principal-variation search: the first move gets the whole window. The others get a
        // null window, and late-move reductions.
        if rank == 1 {
            return self.search_fully();
        }
        let reduced = self.evaluator.tuning().late_move_depth(
            self.walk.node,
            pattern,
            self.score_gap(),
            self.doubt(),
        );
        if selective && reduced < depth && self.uses(Technique::Reductions) {
            let by = (depth - reduced).into();
            self.explain(|_| Reason::Reduction { point, rank: rank.into(), by });
            self.test(Awaiting::ReducedTest, reduced)
        } else {
            self.test(Awaiting::Test, depth)
        }
    }

    /// Asks only whether the move beats alpha, which a closed window answers fastest.
    #[inline(always)]
    fn test(&mut self, awaiting: Awaiting, depth: i16) -> Step<i16> {
        if !self.uses(Technique::NullWindows) {
            return self.test_with_open_window(awaiting, depth);
        }
        if O::LISTENS && self.walk.node.role == Role::Principal {
            self.explain(|it| Reason::NullWindow { point: it.walk.node.trying });
        }
        let node = &mut *self.walk.node;
        node.awaiting = awaiting;
        let likely_best = node.role == Role::Cut && awaiting == Awaiting::Test;
        let role = if likely_best { Role::All } else { Role::Cut };
        Step::Descend(Frame::new(node.trying, role, depth, [-node.alpha - 1, -node.alpha]))
    }

    /// Without null windows, a reduced move is still only tested, and any other is searched.
    #[cold]
    fn test_with_open_window(&mut self, awaiting: Awaiting, depth: i16) -> Step<i16> {
        if awaiting == Awaiting::Test {
            return self.search_fully();
        }
        let node = &mut *self.walk.node;
        node.awaiting = awaiting;
        Step::Descend(Frame::new(node.trying, node.role, depth, [-node.beta, -node.alpha]))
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

    /// Step 12. A better move raises alpha, and one that reaches beta is a cut-off.
    pub(super) fn take_value(&mut self, value: i16) -> Step<i16> {
        let node = &mut *self.walk.node;
        node.best = node.best.max(value);
        if value > node.alpha {
            (node.alpha, node.best_move) = (value, node.trying);
            let point = node.trying;
            if node.role == Role::Principal {
                self.lines.extend(self.walk.stack.len(), point);
            }
            if self.walk.is_root() {
                self.fill_out_line(value);
                self.lines.propose(value);
            }
            self.report(EventKind::BoundRaised(point));
            if value >= self.walk.node.beta {
                self.report_cut_off();
                self.update_history();
                return self.finish();
            }
        }
        self.try_next_move()
    }

    /// Raises the history score of the move that caused a cut-off, and lowers those tried before it.
    fn update_history(&mut self) {
        let (node, own) = (&*self.walk.node, self.walk.board.to_move());
        // A forced reply says nothing of its point in other lines.
        if node.danger != Danger::None || !self.uses(Technique::History) {
            return;
        }
        let tuning = self.evaluator.tuning();
        let bonus = tuning.history_bonus(node);
        let taken = &self.walk.list()[..usize::from(node.next - node.first)];
        for failed in taken.iter().filter(|candidate| candidate.point != node.trying) {
            self.root.history.update(own, failed.point, -bonus * tuning.history_malus / 16);
        }
        self.root.history.update(own, node.trying, bonus);
    }

    #[inline(always)]
    fn report_cut_off(&mut self) {
        self.report(EventKind::CutOff(self.walk.node.trying));
        let mut untried = usize::from(self.walk.node.next);
        while let Some(candidate) = self.walk.arena.get(untried) {
            self.report(EventKind::Pruned(candidate.point));
            untried += 1;
        }
    }

    /// Step 13. Ends a node that has tried its moves, and stores its value in the table.
    fn finish(&mut self) -> Step<i16> {
        let floor = match self.walk.node.danger.plies_to_loss() {
            // The moves that were left out lose to the threat, and so does a pass.
            Some(plies) => -self.win_in(plies),
            // Black has only fouls left, and passes.
            None if self.walk.node.tried == 0 => value::DRAW,
            None => -value::INFINITY,
        };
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
        // The root leaves out the moves of better lines, so its value may not be the position's.
        if !self.walk.is_root() {
            self.store_in_table(bound);
            self.teach_evaluator(bound);
        }
        if tried == 0 { self.leaf(best) } else { Step::Return(best) }
    }

    /// A bound shows an error only where the evaluation lies on its wrong side.
    #[inline(always)]
    fn teach_evaluator(&mut self, bound: Bound) {
        let node = &*self.walk.node;
        let shows_error = match bound {
            Bound::AtLeast => node.best > node.static_eval,
            Bound::AtMost => node.best < node.static_eval,
            Bound::Exact => true,
        };
        let is_valued = node.danger != Danger::Four;
        if shows_error && is_valued && self.root.is_selective() && self.uses(Technique::History) {
            self.evaluator.learn(self.walk.board, node);
        }
    }
}
