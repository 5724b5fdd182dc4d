//! What the solver tells an observer. With none, all of it compiles to nothing.

use super::{Finding, Hidden, Listener, Machine, Prover, memory::Knowledge};
use crate::{Event, EventKind, Reason, tree::value};

impl<O: Listener + ?Sized> Prover<'_, O> {
    /// Reading out the line of a win walks the tree again, which is no part of the search.
    #[inline(always)]
    fn is_watched(&self) -> bool {
        O::LISTENS && self.state.machine != Machine::Touring
    }

    #[inline(always)]
    pub(super) fn report(&mut self, kind: EventKind) {
        if self.is_watched() {
            let (level, node) = (self.walk.stack.len(), self.walk.node.view());
            self.observer.observe(Event { kind, level, node });
        }
    }

    #[inline(always)]
    pub(super) fn explain(&mut self, reason: Reason) {
        if self.is_watched() {
            self.observer.explain(reason);
        }
    }

    /// Reports that the top frame is about to leave the stack, and what is known of it.
    #[inline(always)]
    pub(super) fn report_return(&mut self, knowledge: Knowledge) {
        if !self.is_watched() {
            return;
        }
        let (reason, value) = match knowledge {
            Knowledge::Settled(Finding::Won { ply, .. }) => {
                (Reason::Proven, value::win_at(ply.into()))
            }
            Knowledge::Settled(Finding::Failed(Hidden::NOTHING)) => {
                (Reason::Disproven, value::DRAW)
            }
            Knowledge::Settled(Finding::Failed(_)) => (Reason::OutOfReach, value::DRAW),
            Knowledge::Open(numbers) => (
                Reason::Postponed { proof: numbers.proof, disproof: numbers.disproof },
                value::DRAW,
            ),
        };
        self.explain(reason);
        self.report(EventKind::Return(value::to_score(value)));
    }
}
