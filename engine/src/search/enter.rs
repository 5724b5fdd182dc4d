//! Steps 1 to 6, entering a node of the main search: every way to be done with it before a move is tried.

use super::{Evaluator, Listener, Search};
use crate::{
    EventKind, Reason, Technique,
    board::Danger,
    random::scramble,
    tree::{
        frame::{Frame, PLY, Role},
        transposition_table::{Bound, Record},
        value,
        walk::Step,
    },
};

/// The table holds depths in half plies.
const TABLE_DEPTH_UNIT: i16 = PLY / 2;

impl<E: Evaluator, O: Listener + ?Sized> Search<'_, E, O> {
    #[inline]
    pub(super) fn enter_full(&mut self) -> Step<i16> {
        if self.walk.is_root() {
            self.explain_root();
            self.report(EventKind::Enter);
            self.walk.node.static_eval = self.evaluate();
            return self.try_proven_win().unwrap_or_else(|| self.try_next_move());
        }
        self.lines.start(self.walk.stack.len());
        // Step 1. A draw, a win at sight, and mate-distance pruning.
        if let Some(value) = self.value_at_sight() {
            return self.leaf(value);
        }
        // Step 2. The transposition table.
        if let Some(record) = self.probe_table().filter(|&record| self.is_table_cut_off(record)) {
            self.explain(|_| Reason::TableHit { depth: depth_of(record).into() });
            self.walk.node.best_move = self.walk.node.table_move;
            return self.leaf(record.value);
        }

        // Step 3. The static evaluation.
        self.evaluator.advance(self.walk.board, self.walk.node.ply.into());
        self.note_static_eval();
        if self.is_stack_full() {
            return self.leaf_of_full_stack();
        }
        if let Some(step) = self.try_proven_win() {
            return step;
        }
        // Step 4. A four must be blocked, at any depth.
        if self.walk.node.danger == Danger::Four {
            return self.try_next_move();
        }
        // Step 5. At the horizon, a quiescence search of fours.
        if self.walk.node.depth <= 0 {
            self.explain(|_| Reason::Horizon);
            return self.start_fours();
        }
        // Step 6. Reverse futility pruning.
        if self.root.is_selective()
            && let Some(value) = self.value_if_futile()
        {
            return self.leaf(value);
        }
        self.try_next_move()
    }

    /// The value where the threats, the room on the board or the window leave nothing to search.
    #[inline]
    fn value_at_sight(&mut self) -> Option<i16> {
        if self.walk.board.position().empty_count() == 0 {
            self.explain(|_| Reason::BoardFull);
            return Some(value::DRAW);
        }
        if let Some(plies) = self.walk.board.win_at_sight() {
            self.explain(|_| Reason::WinAtSight { plies: plies.into() });
            return Some(self.win_in(plies));
        }
        // Nothing here ends the game sooner than the next ply.
        let soonest = self.win_in(1);
        let bound = if soonest <= self.walk.node.alpha {
            soonest
        } else {
            (-soonest >= self.walk.node.beta).then_some(-soonest)?
        };
        self.explain(|_| Reason::QuickerWinKnown);
        Some(bound)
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
        let (key, lead) = (self.walk.board.key(), self.evaluator.tuning().table_depth_lead);
        // A reduced search must not wipe out what a far deeper one found.
        let may_yield = lead > 0 && bound != Bound::Exact && !value::is_proven(node.best);
        let held = may_yield.then(|| self.table.find(key)).flatten();
        let deeper = held.filter(|&held| i32::from(depth_of(held) - node.depth) > lead);
        self.table.store(key, deeper.unwrap_or(record));
    }

    /// Whether the record's value answers this node's question. A proof does so at any depth.
    #[inline]
    fn is_table_cut_off(&self, record: Record) -> bool {
        let node = &*self.walk.node;
        let (answers, proof) = if record.value >= node.beta {
            (record.bound != Bound::AtMost, value::is_win(record.value))
        } else {
            (record.bound != Bound::AtLeast, value::is_loss(record.value))
        };
        let trusted = proof || depth_of(record) >= node.depth;
        node.role != Role::Principal && answers && trusted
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
        let value = self.misjudged(value);
        self.explain(|it| Reason::Evaluation { value: it.walk.node.score(value) });
        if O::LISTENS
            && let Some(correction) = self.evaluator.correction(self.walk.node)
            && correction != 0
        {
            self.explain(|it| Reason::Network {
                correction: it.walk.node.score(correction).value(),
            });
        }
        value
    }

    #[inline(always)]
    fn misjudged(&self, value: i16) -> i16 {
        let misjudgement = i32::from(self.root.misjudgement);
        if misjudgement == 0 {
            return value;
        }
        // Drawn from the key, so that a position is misjudged alike wherever it is met.
        let error = (i32::from(scramble(self.walk.board.key().bits()) as i16) * misjudgement) >> 15;
        (value + error as i16).clamp(-value::MAX_ESTIMATE, value::MAX_ESTIMATE)
    }

    /// The value of a node that stands so well that it need not be searched.
    #[inline]
    fn value_if_futile(&mut self) -> Option<i16> {
        let (node, tuning) = (&*self.walk.node, self.evaluator.tuning());
        // A window around a proof asks for a proof, which no estimate gives.
        let takes_estimate = node.role != Role::Principal && !value::is_proven(node.beta);
        if !takes_estimate || !self.uses(Technique::ReverseFutility) {
            return None;
        }
        let margin = tuning.reverse_futility(node, self.walk.board, self.doubt())?;
        let estimate = node.static_eval;
        self.explain(|it| Reason::ReverseFutility {
            estimate: it.walk.node.score(estimate),
            margin,
        });
        Some(estimate)
    }
}

fn depth_of(record: Record) -> i16 {
    i16::from(record.depth) * TABLE_DEPTH_UNIT
}
