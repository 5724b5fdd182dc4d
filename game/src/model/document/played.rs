//! Which moves of the tree were played, and how the game ended.
//!
//! The played moves are the start of the main line. All else is a variation, also what follows them.

use stackstone_records::{Decision, NodeId, Tree};

use super::{Change, Document, Moment};

/// SGF's main line runs on as far as any moves do. So where some were tried after the game's end,
/// a file has an empty node with this private property before them.
const END_MARK: &str = "END";

/// Where the game of a file ends. Any mark that says so is taken out.
pub(super) fn take_end(tree: &mut Tree) -> NodeId {
    let last = tree.end();
    let is_mark = tree.move_at(last).is_none() && !tree.private(last, END_MARK).is_empty();
    let Some(end) = tree.parent(last).filter(|_| is_mark) else { return last };
    tree.delete(last);
    end
}

impl Document {
    /// Where the game ended or stands, though its last moves may be deleted for now.
    pub fn true_end(&self) -> Moment {
        self.end
    }

    /// As far as deletions leave the game.
    pub fn end(&self) -> Moment {
        self.cut_at.map_or(self.end, Moment::after)
    }

    /// How the game ended. It has no result while its last moves are deleted.
    pub fn result(&self) -> Option<Decision> {
        self.tree.result().filter(|_| self.cut_at.is_none())
    }

    /// Whether the game has ended, by its record or on the board.
    pub fn is_finished(&self) -> bool {
        let ends_on_board = |node| self.tree.game(node).is_ok_and(|game| game.outcome().is_some());
        self.tree.result().is_some() || ends_on_board(self.end().node)
    }

    pub fn is_played(&self, node: NodeId) -> bool {
        let (path, end) = (self.tree.path(node), self.end().node);
        path.windows(2).all(|it| it[0] != end && self.tree.children(it[0]).next() == Some(it[1]))
    }

    /// Makes the way to `end` the played game. This alone changes which moves were played.
    pub fn set_end(&mut self, end: Moment, result: Option<Decision>) {
        if (self.end, self.tree.result()) != (end, result) {
            self.end = end;
            self.tree.set_result(result);
            self.mark(Change::Major);
            self.put_game_first();
        }
    }

    /// Puts the listed line before the other variations, but not before the played moves.
    pub fn promote(&mut self) {
        self.tree.promote(self.line[self.last_ply()]);
        self.mark(Change::Major);
        self.put_game_first();
    }

    /// After any change to the game's end, or to the tree on the way there.
    pub(super) fn put_game_first(&mut self) {
        let path = self.tree.path(self.end.node);
        let cut = path.iter().position(|node| self.deleted.contains(node));
        self.cut_at = cut.map(|place| path[place - 1]);
        self.tree.promote(self.end().node);
    }

    /// Lists the played moves and no others, with the cursor at their end.
    pub fn show_game(&mut self) {
        self.list_line_through(self.end().node);
        self.go_to(usize::MAX);
    }

    /// The tree for other programs: its main line is the played game, and it has no review.
    pub fn to_export(&self) -> Tree {
        let mut tree = self.tree.clone();
        stackstone_review::erase(&mut tree);
        tree.set_result(self.result());
        let Moment { node: mut last, choices } = self.end();
        if let Some(count) = choices {
            // The choices that were taken back stay with the moves that followed them.
            last = super::opening::fork(&mut tree, last);
            tree.set_choices(last, &self.tree.choices(self.end.node)[..count]);
        } else if tree.children(last).next().is_some() {
            last = tree.add_node(last, None);
            tree.set_private(last, END_MARK, "game");
        }
        tree.promote(last);
        tree
    }
}
