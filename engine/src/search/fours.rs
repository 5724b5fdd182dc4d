//! Beyond the horizon: a search of continuous fours, which either proves a win or changes nothing.

use super::{Evaluator, Listener, Search};
use crate::{
    Point, Reason, Technique,
    board::Danger,
    patterns::class::Force,
    tree::{
        frame::{Awaiting, Frame, Role},
        value,
        walk::{Shortlist, Step},
    },
};

impl<E: Evaluator, O: Listener + ?Sized> Search<'_, E, O> {
    /// Turns a node of the main search, already evaluated, into the first attacker's node.
    #[inline]
    pub(super) fn start_fours(&mut self) -> Step<i16> {
        let follows_fours = self.uses(Technique::Fours);
        let node = &mut *self.walk.node;
        let static_eval = node.static_eval;
        if static_eval >= node.beta || !follows_fours {
            return self.leaf(static_eval);
        }
        (node.role, node.depth) = (Role::Attack, self.evaluator.tuning().fours_plies as i16);
        self.list_fours(Point::NONE);
        self.try_next_forcing()
    }

    pub(super) fn enter_attack(&mut self) -> Step<i16> {
        if let Some(plies) = self.walk.board.win_at_sight() {
            self.explain(|_| Reason::WinAtSight { plies: plies.into() });
            return self.leaf(self.win_in(plies));
        }
        let board = &*self.walk.board;
        let own = board.to_move();
        if board.has(own.opponent(), Force::Five) {
            // The block made a four, and the attack goes on only if answering it makes one too.
            let room = self.room_for(usize::MAX);
            let mut list = Shortlist::new(self.walk.arena, room);
            board.for_each_block(Danger::Four, |point| {
                if board.pattern(point, own).reaches(Force::Four) {
                    list.offer(point, 0);
                }
            });
        } else {
            self.list_fours(board.position().recent()[1]);
        }
        self.try_next_forcing()
    }

    pub(super) fn enter_defence(&mut self) -> Step<i16> {
        if self.is_stack_full() {
            return self.leaf_of_full_stack();
        }
        let room = self.room_for(usize::MAX);
        let mut list = Shortlist::new(self.walk.arena, room);
        self.walk.board.for_each_block(Danger::Four, |point| list.offer(point, 0));
        if !list.is_whole() {
            self.explain_list(false);
            return self.leaf(self.walk.node.static_eval);
        }
        self.walk.node.best = -self.win_in(2);
        self.try_next_forcing()
    }

    /// The attacker needs one move that wins, and the defender one that does not lose.
    pub(super) fn resume_forcing(&mut self, value: i16) -> Step<i16> {
        let node = &mut *self.walk.node;
        node.best = node.best.max(value);
        let attacking = node.role == Role::Attack;
        if attacking && value::is_win(value) || !attacking && !value::is_loss(value) {
            node.best_move = node.trying;
            return Step::Return(value);
        }
        self.try_next_forcing()
    }

    /// Lists the fours that could lead on, and that build on the last four, if there was one.
    #[inline]
    fn list_fours(&mut self, last_four: Point) {
        let board = &*self.walk.board;
        let own = board.to_move();
        // Against Black in renju even a bare four wins, if its block is a foul.
        let traps = board.position().rule().restricts(own.opponent());
        let weakest = if traps { Force::Four } else { Force::FourAndMore };
        if self.walk.node.depth <= 0 || !board.reaches(own, weakest) {
            return;
        }
        let room = self.room_for(usize::MAX);
        let mut list = Shortlist::new(self.walk.arena, room);
        for point in board.fours(own) {
            let pattern = board.pattern(point, own);
            let follows = last_four == Point::NONE || last_four.can_share_five(point);
            if follows && pattern.reaches(weakest) {
                list.offer(point, pattern.force() as i16);
            }
        }
    }

    fn try_next_forcing(&mut self) -> Step<i16> {
        let attacking = self.walk.node.role == Role::Attack;
        if attacking {
            self.walk.node.best = self.walk.node.static_eval;
        }
        while let Some(point) = self.walk.next_listed() {
            if self.is_stack_full() || self.walk.board.is_forbidden(point) {
                continue;
            }
            self.explain(
                |_| if attacking { Reason::Four { point } } else { Reason::Block { point } },
            );
            let node = &mut *self.walk.node;
            (node.trying, node.awaiting) = (point, Awaiting::Forcing);
            let role = if attacking { Role::Defence } else { Role::Attack };
            let child = Frame::new(point, role, node.depth - 1, [-node.beta, -node.alpha]);
            return Step::Descend(Frame { static_eval: -node.static_eval, ..child });
        }
        if attacking {
            self.explain(|_| Reason::NoWinByFours);
        }
        let best = self.walk.node.best;
        if self.walk.node.trying == Point::NONE { self.leaf(best) } else { Step::Return(best) }
    }
}
