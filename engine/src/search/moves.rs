//! Steps 7 and 8: which moves a node of the main search tries, and in what order.

use super::{Evaluator, Listener, Search};
use crate::{
    Point, Reason, Technique,
    board::Danger,
    tree::{frame::Stage, value, walk::Shortlist},
};

/// The root's list takes up to this many moves, and this share of the arena.
const ROOT_BREADTH: usize = 48;
const ROOT_SHARE: usize = 8;
/// A level that misjudges chooses among this many, so that its mistakes are not nonsense.
const PLAUSIBLE_MOVES: usize = 7;

impl<E: Evaluator, O: Listener + ?Sized> Search<'_, E, O> {
    /// Step 7. The next move worth trying: the table's, and then a list that is ordered by the
    /// evaluation, the history and the killer move.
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
                    Some(point) => (!self.has_tried_enough()).then_some(point)?,
                    None if self.walk.node.stage == Stage::WholeList => {
                        self.explain(|_| Reason::OnlyAnswers);
                        return None;
                    }
                    None => {
                        (self.walk.node.stage, self.walk.node.trying) = (Stage::Rest, Point::NONE);
                        continue;
                    }
                },
                Stage::Rest => self.next_unlisted()?,
            };
            let left_out = self.walk.is_root() && self.is_left_out(point);
            if !left_out && !self.walk.board.is_forbidden(point) {
                return Some(point);
            }
        }
    }

    /// Whether the root passes over a move: it is excluded, or it or its mirror image has a line.
    #[inline(never)]
    pub(super) fn is_left_out(&self, point: Point) -> bool {
        let size = self.walk.board.position().size();
        self.walk.arena.iter().take(self.root.excluded.into()).any(|it| it.point == point)
            || self.root.symmetries.images(point, size).any(|image| self.lines.is_settled(image))
    }

    /// How far the score of the move just taken is behind the best; `None` off the list.
    #[inline]
    pub(super) fn score_gap(&self) -> Option<i32> {
        let node = &*self.walk.node;
        let taken = usize::from(node.next - node.first).checked_sub(1)?;
        let list = self.walk.list();
        let lead = self.evaluator.table_move_lead(node);
        (node.stage != Stage::Rest).then(|| lead + i32::from(list[0].score - list[taken].score))
    }

    /// Step 8. Move-count pruning, and the pruning of unlikely moves.
    ///
    /// Moves may be skipped only once one is known not to lose, or the search would invent wins.
    #[inline]
    fn has_tried_enough(&mut self) -> bool {
        let node = &*self.walk.node;
        if !self.root.is_selective() || value::is_loss(node.best) || self.walk.is_root() {
            return false;
        }
        if usize::from(node.tried) >= self.breadth() {
            self.explain_move_count();
            return true;
        }
        let limit = self.evaluator.tuning().widest_gap(node, self.doubt());
        let gap =
            self.score_gap().filter(|&gap| gap > limit && self.uses(Technique::UnlikelyMoves));
        gap.inspect(|&gap| self.explain(|_| Reason::UnlikelyMoves { gap, limit })).is_some()
    }

    #[inline(always)]
    fn breadth(&self) -> usize {
        if self.uses(Technique::MoveCount) {
            self.evaluator.tuning().breadth(self.walk.node)
        } else {
            usize::MAX
        }
    }

    #[inline(always)]
    fn explain_move_count(&mut self) {
        self.explain(|it| Reason::MoveCount { tried: it.walk.node.tried.into() });
    }

    #[inline(always)]
    fn killer(&self) -> Point {
        let parent = self.walk.ancestor(1).filter(|_| self.uses(Technique::Killer));
        parent.map_or(Point::NONE, |parent| parent.killer)
    }

    /// Says what has brought a move forward in the order.
    pub(super) fn explain_order(&mut self, point: Point) {
        if self.walk.node.stage == Stage::Unlisted {
            // At the root it is the last iteration's choice, whatever the table holds.
            if !self.walk.is_root() {
                self.explain(|_| Reason::TableMove { point });
            }
            return;
        }
        let tuning = self.evaluator.tuning();
        let history = self.root.history.score(self.walk.board.to_move(), point);
        let (history, killer) = ((history * tuning.history_weight) >> 4, tuning.killer_bonus);
        if history > 0 {
            self.explain(|_| Reason::History { point, bonus: history });
        }
        if point == self.killer() {
            self.explain(|_| Reason::Killer { point, bonus: killer });
        }
    }

    #[inline(never)]
    fn list_moves(&mut self) {
        let (board, node) = (&*self.walk.board, &*self.walk.node);
        let own = board.to_move();
        let tuning = self.evaluator.tuning();
        let (history_weight, killer_bonus) = (tuning.history_weight, tuning.killer_bonus);
        let killer = self.killer();
        let history = &self.root.history;
        let at_root = self.walk.is_root();
        let most = if node.danger != Danger::None {
            usize::MAX
        } else if at_root && self.root.misjudgement > 0 {
            PLAUSIBLE_MOVES
        } else if at_root {
            ROOT_BREADTH.min(self.walk.arena.capacity() / ROOT_SHARE)
        } else {
            self.breadth()
        };
        let most = self.room_for(most);

        let mut table_score = None;
        let mut list = Shortlist::new(self.walk.arena, most);
        self.evaluator.for_each_move(
            board,
            node,
            #[inline(always)]
            |point, score| {
                if point == node.table_move {
                    table_score = Some(score);
                } else {
                    let learnt = (history.score(own, point) * history_weight) >> 4;
                    let bonus = if point == killer { killer_bonus } else { 0 };
                    list.offer(point, score + (learnt + bonus) as i16);
                }
            },
        );
        // The root needs a move of its own even where all are lost.
        let all_listed = list.is_whole();
        let whole = all_listed && node.danger != Danger::None && !at_root;
        let scores = table_score.zip(self.walk.list().first().map(|first| first.score));
        let lead = scores.map_or(0, |(table, first)| (table - first).max(0));
        self.evaluator.note_table_move_lead(self.walk.node, lead);
        self.explain_list(all_listed);
        self.walk.node.stage = if whole { Stage::WholeList } else { Stage::Shortlist };
    }

    /// The next empty point that was not on the list, while every move so far loses.
    fn next_unlisted(&mut self) -> Option<Point> {
        if self.root.is_selective() && !value::is_loss(self.walk.node.best) {
            if O::LISTENS
                && !self.walk.is_root()
                && usize::from(self.walk.node.tried) >= self.breadth()
            {
                self.explain_move_count();
            }
            return None;
        }
        // Neither a move that ignores a threat nor a first stone in a corner is a second-best line.
        if self.walk.is_root()
            && self.lines.rank() > 0
            && (self.walk.node.danger != Danger::None
                || self.walk.board.position().stone_count() == 0)
        {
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
