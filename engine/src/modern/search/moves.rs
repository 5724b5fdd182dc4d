//! Which moves a node of the main search tries, and in what order.

use super::{Evaluator, Search};
use crate::{
    Observer, Point,
    modern::{board::Danger, frame::Stage, value, walk::Shortlist},
};

/// The root's list takes up to this many moves, and this share of the arena.
const ROOT_BREADTH: usize = 48;
const ROOT_SHARE: usize = 8;
/// A level that misjudges chooses among this many, so that its mistakes are not nonsense.
const PLAUSIBLE_MOVES: usize = 7;

impl<E: Evaluator, O: Observer + ?Sized> Search<'_, E, O> {
    /// The next move worth trying, if there is one.
    #[inline]
    pub(super) fn next_move(&mut self) -> Option<Point> {
        loop {
            let point = match self.walk.node.stage {
                Stage::TableMove => {
                    self.walk.node.stage = Stage::Unlisted;
                    let node = &*self.walk.node;
                    // Another position's entry may have passed for this one's.
                    if !self.walk.board.position().is_vacant(node.table_move) {
                        continue;
                    }
                    node.table_move
                }
                Stage::Unlisted => {
                    self.list_moves();
                    continue;
                }
                Stage::WholeList | Stage::Shortlist => match self.walk.next_listed() {
                    Some(_) if self.has_tried_enough() => return None,
                    Some(point) => point,
                    None if self.walk.node.stage == Stage::WholeList => return None,
                    None => {
                        (self.walk.node.stage, self.walk.node.trying) = (Stage::Rest, Point::NONE);
                        continue;
                    }
                },
                Stage::Rest => self.next_unlisted()?,
            };
            let settled = self.walk.is_root() && self.lines.is_settled(point);
            if !settled && !self.walk.board.is_forbidden(point) {
                return Some(point);
            }
        }
    }

    /// How far the score of the move just taken is behind the list's first; `None` off the list.
    #[inline]
    pub(super) fn score_gap(&self) -> Option<i32> {
        let node = &*self.walk.node;
        let taken = usize::from(node.next - node.first).checked_sub(1)?;
        let list = self.walk.list();
        (node.stage != Stage::Rest).then(|| i32::from(list[0].score - list[taken].score))
    }

    /// Moves may be skipped only once one is known not to lose, or the search would invent wins.
    #[inline]
    fn has_tried_enough(&self) -> bool {
        let node = &*self.walk.node;
        self.root.is_selective()
            && !value::is_loss(node.best)
            && !self.walk.is_root()
            && (usize::from(node.tried) >= self.evaluator.tuning().breadth(node)
                || self
                    .score_gap()
                    .is_some_and(|gap| self.evaluator.tuning().is_unlikely(node, gap)))
    }

    #[inline(never)]
    fn list_moves(&mut self) {
        let (board, node) = (&*self.walk.board, &*self.walk.node);
        let own = board.to_move();
        let tuning = self.evaluator.tuning();
        let (history_weight, refutation_bonus) = (tuning.history_weight, tuning.refutation_bonus);
        let refutation = self.walk.ancestor(1).map_or(Point::NONE, |parent| parent.refutation);
        let history = &self.root.history;
        let at_root = self.walk.is_root();
        let most = if node.danger != Danger::None {
            usize::MAX
        } else if at_root && self.root.misjudgement > 0 {
            PLAUSIBLE_MOVES
        } else if at_root {
            ROOT_BREADTH.min(self.walk.arena.capacity() / ROOT_SHARE)
        } else {
            self.evaluator.tuning().breadth(node)
        };

        let mut list = Shortlist::new(self.walk.arena, most);
        self.evaluator.for_each_move(
            board,
            node,
            #[inline(always)]
            |point, score| {
                if point != node.table_move {
                    let merit = (history.merit(own, point) * history_weight) >> 4;
                    let bonus = if point == refutation { refutation_bonus } else { 0 };
                    list.offer(point, score + (merit + bonus) as i16);
                }
            },
        );
        // The root needs a move of its own even where all are lost.
        let whole = list.is_whole() && node.danger != Danger::None && !at_root;
        self.walk.node.stage = if whole { Stage::WholeList } else { Stage::Shortlist };
    }

    /// The next empty point that was not on the list, while every move so far loses.
    fn next_unlisted(&mut self) -> Option<Point> {
        if self.root.is_selective() && !value::is_loss(self.walk.node.best) {
            return None;
        }
        // A move that ignores a threat is no second-best line.
        if self.walk.is_root() && self.lines.rank() > 0 && self.walk.node.danger != Danger::None {
            return None;
        }
        loop {
            let point = self.walk.board.position().vacant_after(self.walk.node.trying)?;
            self.walk.node.trying = point;
            let listed = self.walk.list().iter().any(|candidate| candidate.point == point);
            if !listed && point != self.walk.node.table_move {
                return Some(point);
            }
        }
    }
}
