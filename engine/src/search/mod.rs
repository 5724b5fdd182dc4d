//! Principal-variation alpha-beta as a state machine.
//!
//! One loop drives it. A node is entered, and then resumed with each child's value; either way it
//! answers "descend" or "return". Between any two nodes the whole search is in its buffers.
//!
//! A node goes through thirteen numbered steps: 1 to 6 in [`enter`], 7 and 8 in [`moves`], and 9 to 13
//! in [`resume`]. [`fours`] searches beyond the horizon, and [`root`] deepens from one iteration to the
//! next. The margins are worked out in [`pruning`], from the numbers in [`tuning`].

mod enter;
mod evaluator;
pub(crate) mod first_guess;
mod fours;
mod history;
mod line;
mod moves;
mod network_evaluator;
mod proven_win;
mod pruning;
mod resume;
mod root;
#[cfg(test)]
mod tests;
mod tuning;

pub(crate) use evaluator::{Evaluator, OfWidth};
pub(crate) use network_evaluator::NetworkEvaluator;
pub(crate) use proven_win::ProvenWin;
pub(crate) use root::Root;
pub(crate) use tuning::Tuning;

use crate::{
    Event, EventKind, Progress, Reason, Technique,
    eval::network::Doubt,
    player::observer::Listener,
    tree::{
        frame::Role,
        principal_variations::PrincipalVariations,
        transposition_table::Table,
        value,
        walk::{Step, Walk},
    },
};

/// The engine's buffers and the caller's, on loan for one step.
pub(crate) struct Search<'a, E, O: ?Sized> {
    pub(crate) walk: Walk<'a>,
    pub(crate) root: &'a mut Root,
    pub(crate) lines: &'a mut PrincipalVariations,
    pub(crate) evaluator: E,
    pub(crate) table: Table<'a>,
    pub(crate) observer: &'a mut O,
}

impl<E: Evaluator, O: Listener + ?Sized> Search<'_, E, O> {
    /// Searches at most `nodes` more nodes.
    #[inline(always)]
    pub(crate) fn step(&mut self, nodes: u32, elapsed_ms: u32) -> Progress {
        self.within_limits(nodes, elapsed_ms, |search, pause_at| search.run(pause_at, elapsed_ms))
    }

    /// Has `run` work up to the node count that this step and the limits allow.
    #[inline(always)]
    pub(crate) fn within_limits(
        &mut self,
        nodes: u32,
        elapsed_ms: u32,
        run: impl FnOnce(&mut Self, u64) -> Progress,
    ) -> Progress {
        if !self.root.is_running {
            return Progress::Done;
        }
        let limits = self.root.limits;
        let progress =
            limits.step(*self.walk.nodes, nodes, elapsed_ms, |pause_at| run(self, pause_at));
        self.root.is_running = progress == Progress::Pending;
        progress
    }

    /// Searches until the node count reaches `pause_at`. It pauses only at a node that has been
    /// pushed and not yet entered, so that is where it goes on. It pauses early to make way.
    pub(crate) fn run(&mut self, pause_at: u64, elapsed_ms: u32) -> Progress {
        while *self.walk.nodes < pause_at {
            let mut step = self.enter();
            loop {
                match step {
                    Step::Descend(child) => {
                        if !child.role.is_forcing() {
                            self.table.prefetch(self.walk.board.key_after(child.point));
                        }
                        self.walk.descend(child);
                        self.report(EventKind::Enter);
                        break;
                    }
                    Step::Return(value) => {
                        self.report(EventKind::Return(self.walk.node.score(value)));
                        match self.walk.ascend() {
                            Some(child) => step = self.resume(-value, child.best_move),
                            None if !self.deepen(value, elapsed_ms) => return Progress::Done,
                            None => break,
                        }
                    }
                }
            }
            if self.makes_way() {
                break;
            }
        }
        Progress::Pending
    }

    #[inline(always)]
    fn enter(&mut self) -> Step<i16> {
        match self.walk.node.role {
            Role::Attack => self.enter_attack(),
            Role::Defence => self.enter_defence(),
            Role::Principal | Role::Cut | Role::All => self.enter_full(),
        }
    }

    /// Ends a node that is valued without trying a move.
    #[inline(always)]
    fn leaf(&mut self, value: i16) -> Step<i16> {
        self.walk.node.best = value;
        self.report(EventKind::Leaf(self.walk.node.score(value)));
        Step::Return(value)
    }

    /// Reports an event of the top frame.
    #[inline(always)]
    fn report(&mut self, kind: EventKind) {
        let (level, node) = (self.walk.stack.len(), self.walk.node.view());
        self.observer.observe(Event { kind, level, node });
    }

    /// Tells the observer why the next thing happens. With no observer, `reason` is never worked out.
    #[inline(always)]
    fn explain(&mut self, reason: impl FnOnce(&Self) -> Reason) {
        if O::LISTENS {
            let reason = reason(self);
            self.observer.explain(reason);
        }
    }

    #[inline(always)]
    fn doubt(&self) -> Doubt {
        self.evaluator.doubt(self.walk.node)
    }

    #[inline(always)]
    fn uses(&self, technique: Technique) -> bool {
        self.root.limits.ablation.keeps(technique)
    }

    #[inline(always)]
    fn is_stack_full(&self) -> bool {
        // The top frame is kept beside the stack.
        let frames = self.walk.stack.len() + 1;
        self.walk.stack.is_full()
            || self.root.limits.ablation.most_frames().is_some_and(|most| frames >= most)
    }

    /// Ends a node that has no room on the stack for a child.
    #[inline(always)]
    fn leaf_of_full_stack(&mut self) -> Step<i16> {
        self.explain(|it| Reason::StackFull { frames: it.walk.stack.len() as u32 + 1 });
        self.leaf(self.walk.node.static_eval)
    }

    /// How many moves the top frame may list, of the `wanted` number.
    #[inline(always)]
    fn room_for(&self, wanted: usize) -> usize {
        let most = self.root.limits.ablation.most_moves();
        most.map_or(wanted, |most| wanted.min(most.saturating_sub(self.walk.arena.len())))
    }

    /// Says so if the arena has cut the top frame's list short.
    #[inline(always)]
    fn explain_list(&mut self, is_whole: bool) {
        if O::LISTENS && !is_whole && (self.walk.arena.is_full() || self.room_for(1) == 0) {
            self.explain(|it| Reason::ArenaFull { listed: it.walk.list().len() as u32 });
        }
    }

    /// The value of a win `plies` from the top frame.
    #[inline(always)]
    fn win_in(&self, plies: u16) -> i16 {
        value::win_at(u16::from(self.walk.node.ply) + plies)
    }
}
