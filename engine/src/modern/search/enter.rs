//! Entering a node of the main search: every way to be done with it before a move is tried.

use super::{Evaluator, Search};
use crate::{
    EventKind, Observer, Point,
    modern::{
        board::Danger,
        frame::{Frame, PLY, Role},
        value,
        walk::Step,
    },
    random::scramble,
    transposition_table::{Bound, Record},
};

/// The table holds depths in half plies.
const TABLE_DEPTH_UNIT: i16 = PLY / 2;

impl<E: Evaluator, O: Observer + ?Sized> Search<'_, E, O> {
    #[inline]
    pub(super) fn enter_full(&mut self) -> Step<i16> {
        if self.walk.is_root() {
            self.report(EventKind::Enter);
            self.walk.node.static_eval = self.evaluate();
            return self.try_next_move();
        }
        self.lines.start(self.walk.stack.len());
        if let Some(value) = self.value_at_sight() {
            return self.leaf(value);
        }
        let record = self.probe_table();
        if let Some(value) = record.and_then(|record| self.table_cut_off(record)) {
            self.walk.node.best_move = self.walk.node.table_move;
            return self.leaf(value);
        }

        self.evaluator.advance(self.walk.board, self.walk.node.ply.into());
        self.note_static_eval();
        if self.walk.stack.is_full() {
            return self.leaf(self.walk.node.static_eval);
        }
        if self.walk.node.danger == Danger::Four {
            return self.try_next_move();
        }
        if self.walk.node.depth <= 0 {
            return self.start_fours();
        }
        if self.root.is_selective()
            && let Some(step) = self.prune(record)
        {
            return step;
        }
        self.try_next_move()
    }

    /// The value where the threats, the room on the board or the window leave nothing to search.
    #[inline]
    fn value_at_sight(&mut self) -> Option<i16> {
        if self.walk.board.position().empty_count() == 0 {
            return Some(value::DRAW);
        }
        if let Some(plies) = self.walk.board.win_at_sight() {
            return Some(self.win_in(plies));
        }
        // Nothing here ends the game sooner than the next ply.
        let soonest = self.win_in(1);
        if soonest <= self.walk.node.alpha {
            return Some(soonest);
        }
        (-soonest >= self.walk.node.beta).then_some(-soonest)
    }

    #[inline]
    fn probe_table(&mut self) -> Option<Record> {
        let mut record = self.table.find(self.walk.board.key())?;
        record.value = value::rebased(record.value, -i16::from(self.walk.node.ply));
        self.walk.node.table_move = record.best_move;
        Some(record)
    }

    pub(super) fn store_in_table(&mut self, bound: Bound) {
        let node = &*self.walk.node;
        let depth = (node.depth.max(0) + TABLE_DEPTH_UNIT - 1) / TABLE_DEPTH_UNIT;
        let record = Record {
            best_move: node.best_move,
            value: value::rebased(node.best, node.ply.into()),
            depth: depth.min(Record::MAX_DEPTH.into()) as u8,
            bound,
        };
        self.table.store(self.walk.board.key(), record);
    }

    /// The record's value, where it answers this node's question. A proof does so at any depth.
    #[inline]
    fn table_cut_off(&self, record: Record) -> Option<i16> {
        let node = &*self.walk.node;
        let (answers, proof) = if record.value >= node.beta {
            (record.bound != Bound::AtMost, value::is_win(record.value))
        } else {
            (record.bound != Bound::AtLeast, value::is_loss(record.value))
        };
        let trusted = proof || depth_of(record) >= node.depth;
        (node.role != Role::Principal && answers && trusted).then_some(record.value)
    }

    /// Notes the danger, the evaluation and its trend.
    #[inline]
    fn note_static_eval(&mut self) {
        let danger = self.walk.board.danger();
        let static_eval = match self.walk.ancestor(1) {
            // A four and its block say little until both are on the board.
            Some(parent) if danger == Danger::Four => -parent.static_eval,
            _ => self.evaluate(),
        };
        let improving =
            self.walk.ancestor(2).is_none_or(|earlier| static_eval > earlier.static_eval);
        *self.walk.node = Frame { danger, static_eval, improving, ..*self.walk.node };
    }

    #[inline]
    pub(super) fn evaluate(&mut self) -> i16 {
        let value = self.evaluator.value(self.walk.board, self.walk.node);
        let misjudgement = i32::from(self.root.misjudgement);
        if misjudgement == 0 {
            return value;
        }
        // Drawn from the key, so that a position is misjudged alike wherever it is met.
        let error = (i32::from(scramble(self.walk.board.key().bits()) as i16) * misjudgement) >> 15;
        (value + error as i16).clamp(-value::MAX_ESTIMATE, value::MAX_ESTIMATE)
    }

    /// Cuts the node short, or changes its depth, on the strength of its evaluation and the table.
    #[inline]
    fn prune(&mut self, record: Option<Record>) -> Option<Step<i16>> {
        let node = &mut *self.walk.node;
        let estimate = refined_by_table(node.static_eval, record);
        // A window around a proof asks for a proof, which no estimate gives.
        if node.role != Role::Principal && !value::is_proven(node.beta) {
            if self.evaluator.tuning().allows_reverse_futility(node, self.walk.board, estimate) {
                return Some(self.leaf(estimate));
            }
            if self.evaluator.tuning().allows_razoring(node, estimate) {
                node.depth = 0;
                node.static_eval = estimate;
                return Some(self.start_fours());
            }
        }
        if node.table_move == Point::NONE {
            node.depth =
                (node.depth - self.evaluator.tuning().no_table_move_reduction as i16).max(1);
        }
        None
    }
}

fn depth_of(record: Record) -> i16 {
    i16::from(record.depth) * TABLE_DEPTH_UNIT
}

/// The evaluation, or the table's value where that is known to be nearer the truth.
fn refined_by_table(static_eval: i16, record: Option<Record>) -> i16 {
    let Some(Record { value, bound, .. }) = record else { return static_eval };
    let useless = if value > static_eval { Bound::AtMost } else { Bound::AtLeast };
    if bound == useless || value::is_proven(value) { static_eval } else { value }
}
