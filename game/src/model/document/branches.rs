//! The tree as it is listed: runs of moves, one under another, of which some are folded away.

use stackstone_engine::Colour;
use stackstone_records::{NodeId, Tree};

use super::Document;

/// A variation of more moves than this is folded until it is visited.
const SHORT_VARIATION: usize = 8;
/// No more is listed, since a library may have millions of moves.
const MOST_LISTED: usize = 50_000;
/// No more is unfolded at once. It holds the largest proof.
const MOST_UNFOLDED: usize = 20_000;

/// A node, with the number that it has on the board if it is a move.
pub type Numbered = (NodeId, Option<usize>);

/// Moves that follow one another with no variation between them.
#[derive(Debug, PartialEq)]
pub struct Branch {
    /// 0 for a part of the played game, 1 for a variation of it, and so on.
    pub depth: usize,
    /// At least one.
    pub moves: Vec<Numbered>,
    /// If so, the variations that follow its last move are not listed.
    pub is_folded: bool,
}

/// Numbers the nodes of a line, one after another.
#[derive(Clone, Copy, Default)]
pub(super) struct Counter {
    count: usize,
    last: Option<Colour>,
}

impl Counter {
    pub fn number(&mut self, tree: &Tree, node: NodeId) -> Option<usize> {
        if ["AB", "AW", "AE"].iter().any(|name| !tree.property(node, name).is_empty()) {
            *self = Self::default();
        }
        let colour = tree.move_at(node)?.colour;
        // Where one side moves twice, the other's pass is counted.
        self.count += 1 + usize::from(self.last.replace(colour) == Some(colour));
        Some(self.count)
    }
}

impl Document {
    /// The played game, with each move's variations after it.
    pub fn branches(&self) -> Vec<Branch> {
        let (tree, end) = (&self.tree, self.end().node);
        let (mut branches, mut moves, mut counter) = (Vec::new(), Vec::new(), Counter::default());
        let mut room = MOST_LISTED;
        for (ply, node) in tree.line(NodeId::ROOT).enumerate() {
            let (mut children, before) = (tree.children(node), counter);
            let next = if node == end || ply == MOST_LISTED { None } else { children.next() };
            moves.extend(next.map(|next| (next, counter.number(tree, next))));
            if (next.is_none() || children.clone().next().is_some()) && !moves.is_empty() {
                let moves = std::mem::take(&mut moves);
                branches.push(Branch { depth: 0, moves, is_folded: false });
            }
            self.list_variations(children, before, &mut branches, &mut room);
            if next.is_none() {
                break;
            }
        }
        branches
    }

    fn list_variations(
        &self,
        heads: impl Iterator<Item = NodeId>,
        counter: Counter,
        branches: &mut Vec<Branch>,
        room: &mut usize,
    ) {
        let tree = &self.tree;
        let only_child = |&node: &NodeId| {
            let mut children = tree.children(node);
            children.next().filter(|_| children.next().is_none())
        };
        let mut waiting: Vec<_> = heads.take(*room).map(|head| (head, 1, counter)).collect();
        waiting.reverse();
        while let Some((head, depth, mut counter)) = waiting.pop().filter(|_| *room > 0) {
            let run = std::iter::successors(Some(head), only_child).take(*room);
            let moves: Vec<_> = run.map(|node| (node, counter.number(tree, node))).collect();
            let (is_folded, start) = (self.is_folded(head), waiting.len());
            *room -= moves.len();
            if !is_folded {
                let sequels = tree.children(moves[moves.len() - 1].0).take(*room);
                waiting.extend(sequels.map(|node| (node, depth + 1, counter)));
                waiting[start..].reverse();
            }
            branches.push(Branch { depth, moves, is_folded });
        }
    }

    fn is_folded(&self, head: NodeId) -> bool {
        let is_long = || self.tree.walk(head).nth(SHORT_VARIATION).is_some();
        self.folds.get(&head).copied().unwrap_or_else(is_long)
    }

    /// Folds the variation that starts with this node, or unfolds it.
    pub fn toggle_fold(&mut self, head: NodeId) {
        self.folds.insert(head, !self.is_folded(head));
    }

    /// Folds or unfolds every variation.
    pub fn fold_all(&mut self, is_folded: bool) {
        self.folds.clear();
        let nodes = self.tree.walk(NodeId::ROOT).take(MOST_UNFOLDED);
        self.folds.extend(nodes.map(|node| (node, is_folded)));
    }

    /// Unfolds the variations on the listed line, as far as this place in it.
    pub fn unfold_to(&mut self, ply: usize) {
        for place in 1..=ply.min(self.last_ply()) {
            if self.starts_branch(place) {
                self.folds.insert(self.line[place], false);
            }
        }
    }

    fn starts_branch(&self, ply: usize) -> bool {
        self.is_fork(ply) || self.line[ply - 1] == self.end().node
    }
}
