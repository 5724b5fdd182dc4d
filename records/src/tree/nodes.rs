//! The tree's shape: nodes in one vector, linked by index.

use std::{iter::successors, num::NonZeroU32};

use stackstone_engine::{Colour, Point, Rule};

use super::values;
use crate::{
    board::{is_on_board, off_board},
    error::Error,
};

/// Text that edits have left behind is cleared away once it is most of the text and this long.
const TOLERATED_WASTE: usize = 1 << 16;

/// A place in a [`Tree`]. It stays good through every edit of that tree and in its clones, but
/// means nothing in another tree, where using it may panic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId(NonZeroU32);

impl NodeId {
    /// The root of every tree: the start position. It never has a move.
    pub const ROOT: Self = Self(NonZeroU32::MIN);

    pub(crate) fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// A stone or a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Who moves.
    pub colour: Colour,
    /// Where; `None` for a pass.
    pub point: Option<Point>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Node {
    parent: Option<NodeId>,
    first_child: Option<NodeId>,
    /// A deleted node keeps this, to find its place again.
    next_sibling: Option<NodeId>,
    /// Where the node's properties lie in the tree's text.
    start: u32,
    length: u32,
    /// The line of the file that it came from, or 0.
    line: u32,
    played: Option<Move>,
    is_deleted: bool,
}

const _: () = assert!(size_of::<Node>() == 32);

/// A game with all its variations and notes: everything that one SGF game holds.
///
/// The [root](NodeId::ROOT) is the start position. Nearly every other node is a [`Move`], but a
/// file may also have nodes with only a set-up or notes, or with nothing. A node's first child
/// continues its line, and the others are variations. A node takes 32 bytes, and its notes their
/// length. Nothing recurses, however deep the tree is.
///
/// A tree holds no rules: it keeps whatever a file has, even a move on an occupied point.
/// [`game`](Self::game) replays the way to a node, and says if it cannot be played.
///
/// | To | Use |
/// |---|---|
/// | Get one | [`new`](Self::new), `Tree::from(&game)`, [`Reader::read_trees`](crate::Reader::read_trees) |
/// | Walk | [`parent`](Self::parent), [`children`](Self::children), [`path`](Self::path), [`line`](Self::line), [`end`](Self::end), [`walk`](Self::walk) |
/// | See a node | [`move_at`](Self::move_at), [`game`](Self::game) |
/// | Edit | [`add_move`](Self::add_move), [`add_set_up`](Self::add_set_up), [`promote`](Self::promote), [`delete`](Self::delete), [`restore`](Self::restore), [`transform`](Self::transform) |
/// | Annotate | [`comment`](Self::comment), [`labels`](Self::labels), [`marks`](Self::marks), [`info`](Self::info), [`result`](Self::result), and their setters |
/// | Keep data of your own | [`private`](Self::private), [`private_points`](Self::private_points), and their setters |
/// | Save | [`to_sgf`](Self::to_sgf), [`Writer`](crate::Writer), [`to_svg`](Self::to_svg) |
///
/// Two trees are equal when they have the same board, nodes and notes, in the same order.
///
/// ```
/// use stackstone_engine::{Colour, Position, Rule};
/// use stackstone_records::{Info, Move, NodeId, Reader, Tree};
///
/// let stone = |colour, point: &str| Move { colour, point: point.parse().ok() };
/// let mut tree = Tree::new(&Position::new(Rule::Renju, 15)?);
/// let first = tree.add_move(NodeId::ROOT, stone(Colour::Black, "h8"))?;
/// let direct = tree.add_move(first, stone(Colour::White, "h9"))?;
/// let indirect = tree.add_move(first, stone(Colour::White, "i9"))?;
/// tree.set_comment(indirect, "The indirect opening");
/// tree.set_info(Info::Black, "Ann");
/// tree.set_private(direct, "SCORE", "35");
/// tree.promote(indirect);
/// assert_eq!(tree.end(), indirect);
/// assert_eq!(tree.game(indirect)?.position().to_move(), Colour::Black);
///
/// let saved = tree.to_sgf();
/// assert_eq!(Reader::new().read_trees(saved.as_bytes())?.games, [tree]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tree {
    /// `None` where nobody has stated it.
    rule: Option<Rule>,
    size: u8,
    nodes: Vec<Node>,
    /// The properties of all nodes but their moves, as SGF writes them.
    text: String,
    /// The bytes of `text` that no node uses.
    waste: usize,
}

impl Tree {
    pub(crate) fn empty(rule: Option<Rule>, size: u8) -> Self {
        Self { rule, size, nodes: vec![Node::default()], text: String::new(), waste: 0 }
    }

    /// The rule of the game, which is freestyle where none is stated.
    pub fn rule(&self) -> Rule {
        self.rule.unwrap_or(Rule::Freestyle)
    }

    /// Whether the record or the user gave the rule. If not, tell the user which one is used. SGF
    /// is then written with no rule either.
    pub const fn states_rule(&self) -> bool {
        self.rule.is_some()
    }

    /// States the rule, and changes no move.
    pub const fn set_rule(&mut self, rule: Rule) {
        self.rule = Some(rule);
    }

    /// The side of the board.
    pub const fn size(&self) -> u8 {
        self.size
    }

    /// The node's move. The root has none, nor has a node with only a set-up or notes.
    pub fn move_at(&self, node: NodeId) -> Option<Move> {
        self.node(node).played
    }

    /// The node before this one; `None` for the root. A deleted node still has its parent.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).parent
    }

    /// The nodes that may follow this one: the one that continues the line, then the variations.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> + Clone {
        successors(self.first_child(node), |&child| self.next_sibling(child))
    }

    /// The nodes from the root to this one, with both.
    pub fn path(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<NodeId> = self.ancestry(node).collect();
        path.reverse();
        path
    }

    /// This node, then each first child to the end of the line. From the root, the main line.
    pub fn line(&self, from: NodeId) -> impl Iterator<Item = NodeId> + Clone {
        successors(Some(from), |&node| self.first_child(node))
    }

    /// The last node of the main line.
    pub fn end(&self) -> NodeId {
        self.line(NodeId::ROOT).last().unwrap_or(NodeId::ROOT)
    }

    /// How many lines of play there are beside the main one.
    pub fn variation_count(&self) -> usize {
        self.walk(NodeId::ROOT).filter(|&node| self.next_sibling(node).is_some()).count()
    }

    /// This node and all below it, depth first, as SGF lists them.
    ///
    /// Saving keeps this order, though not the [`NodeId`]s. So a node's position in the walk from
    /// the root finds it again in the saved tree.
    pub fn walk(&self, from: NodeId) -> impl Iterator<Item = NodeId> + Clone {
        successors(Some(from), move |&node| {
            let mut upwards = self.ancestry(node).take_while(|&above| above != from);
            self.first_child(node).or_else(|| upwards.find_map(|above| self.next_sibling(above)))
        })
    }

    /// Whether the node is in the tree: neither it nor a node above it is deleted.
    pub fn contains(&self, node: NodeId) -> bool {
        node.index() < self.nodes.len() && self.ancestry(node).all(|it| !self.node(it).is_deleted)
    }

    /// The child with this move, which is added as the last one if there is none yet. The rules
    /// are the caller's to apply: try the move on [`game(parent)`](Self::game) first.
    ///
    /// # Errors
    /// [`Cause::OffBoard`](crate::Cause::OffBoard).
    pub fn add_move(&mut self, parent: NodeId, played: Move) -> Result<NodeId, Error> {
        match played.point.filter(|&point| !is_on_board(point, self.size)) {
            Some(point) => Err(off_board(&point.to_string(), self.size).anywhere()),
            None => Ok(self.find_or_add(parent, played)),
        }
    }

    /// Adds a last child, even beside one with the same move, or with no move. A point off the
    /// board is left out.
    pub fn add_node(&mut self, parent: NodeId, played: Option<Move>) -> NodeId {
        let played = played.filter(|it| it.point.is_none_or(|point| is_on_board(point, self.size)));
        self.insert(parent, self.children(parent).last(), played)
    }

    /// Makes the line through this node the main line. The other variations keep their order.
    pub fn promote(&mut self, node: NodeId) {
        for node in self.path(node) {
            if let Some(parent) = self.unlink(node) {
                self.link(parent, None, node);
            }
        }
    }

    /// Takes a node out, with all below it, and says whether it did: the root stays, and a node
    /// goes only once. They remain in memory for [`restore`](Self::restore), but are not saved.
    pub fn delete(&mut self, node: NodeId) -> bool {
        let deleted = self.unlink(node).is_some();
        self.node_mut(node).is_deleted |= deleted;
        deleted
    }

    /// Undoes [`delete`](Self::delete), and says whether the node was deleted. It returns to its
    /// place before the sibling that followed it, or else comes last. If the same move has been
    /// added there since, the parent has both.
    pub fn restore(&mut self, node: NodeId) -> bool {
        let Node { parent: Some(parent), next_sibling, is_deleted: true, .. } = *self.node(node)
        else {
            return false;
        };
        let after = self.children(parent).take_while(|&child| Some(child) != next_sibling).last();
        self.node_mut(node).is_deleted = false;
        self.link(parent, after, node);
        true
    }

    fn node(&self, node: NodeId) -> &Node {
        &self.nodes[node.index()]
    }

    fn node_mut(&mut self, node: NodeId) -> &mut Node {
        &mut self.nodes[node.index()]
    }

    pub(crate) fn first_child(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).first_child
    }

    pub(crate) fn next_sibling(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).next_sibling
    }

    /// This node, and each above it.
    pub(crate) fn ancestry(&self, node: NodeId) -> impl Iterator<Item = NodeId> + Clone {
        successors(Some(node), |&node| self.parent(node))
    }

    /// Every node, the deleted ones too.
    pub(crate) fn all(&self) -> impl ExactSizeIterator<Item = NodeId> + use<> {
        (0..self.nodes.len() as u32).map(|index| NodeId(NonZeroU32::MIN.saturating_add(index)))
    }

    pub(crate) fn find_or_add(&mut self, parent: NodeId, played: Move) -> NodeId {
        let mut last = None;
        for child in self.children(parent) {
            if self.move_at(child) == Some(played) {
                return child;
            }
            last = Some(child);
        }
        self.insert(parent, last, Some(played))
    }

    /// Adds a child after another, or else as the first.
    pub(crate) fn insert(
        &mut self,
        parent: NodeId,
        after: Option<NodeId>,
        played: Option<Move>,
    ) -> NodeId {
        let node = NodeId(NonZeroU32::MIN.saturating_add(self.nodes.len() as u32));
        self.nodes.push(Node { parent: Some(parent), played, ..Node::default() });
        self.link(parent, after, node);
        node
    }

    fn link_after(&mut self, parent: NodeId, after: Option<NodeId>) -> &mut Option<NodeId> {
        match after {
            Some(sibling) => &mut self.node_mut(sibling).next_sibling,
            None => &mut self.node_mut(parent).first_child,
        }
    }

    fn link(&mut self, parent: NodeId, after: Option<NodeId>, node: NodeId) {
        self.node_mut(node).next_sibling = self.link_after(parent, after).replace(node);
    }

    /// Takes a node from among its parent's children, if it is there, and returns the parent.
    fn unlink(&mut self, node: NodeId) -> Option<NodeId> {
        let parent = self.parent(node).filter(|_| !self.node(node).is_deleted)?;
        let after = self.children(parent).take_while(|&child| child != node).last();
        *self.link_after(parent, after) = self.next_sibling(node);
        Some(parent)
    }

    pub(crate) fn set_move(&mut self, node: NodeId, played: Option<Move>) {
        self.node_mut(node).played = played;
    }

    pub(crate) fn source_line(&self, node: NodeId) -> Option<usize> {
        Some(self.node(node).line as usize).filter(|&line| line > 0)
    }

    pub(crate) fn set_source_line(&mut self, node: NodeId, line: usize) {
        self.node_mut(node).line = line as u32;
    }

    /// The node's properties, as SGF writes them.
    pub(crate) fn text(&self, node: NodeId) -> &str {
        let Node { start, length, .. } = *self.node(node);
        &self.text[start as usize..][..length as usize]
    }

    pub(crate) fn all_text(&self) -> &str {
        &self.text
    }

    /// Each value of the node, still escaped, with its property's name.
    pub(crate) fn values(&self, node: NodeId) -> impl Iterator<Item = (&str, &str)> + Clone {
        values::split(self.text(node))
    }

    pub(crate) fn set_text(&mut self, node: NodeId, text: &str) {
        let Node { start, length, .. } = *self.node(node);
        if (start + length) as usize == self.text.len() {
            self.text.truncate(start as usize);
        } else {
            self.waste += length as usize;
        }
        let start = if text.is_empty() { 0 } else { self.text.len() as u32 };
        (self.node_mut(node).start, self.node_mut(node).length) = (start, text.len() as u32);
        self.text.push_str(text);
        if self.waste > TOLERATED_WASTE.max(self.text.len() / 2).max(self.nodes.len()) {
            self.compact();
        }
    }

    /// Gives back the memory that growth and edits have left unused.
    pub(crate) fn compact(&mut self) {
        if self.waste > 0 {
            let mut text = String::with_capacity(self.text.len() - self.waste);
            for node in self.nodes.iter_mut().filter(|node| node.length > 0) {
                let start = std::mem::replace(&mut node.start, text.len() as u32);
                text.push_str(&self.text[start as usize..][..node.length as usize]);
            }
            (self.text, self.waste) = (text, 0);
        }
        self.text.shrink_to_fit();
        self.nodes.shrink_to_fit();
    }
}

impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        fn outline(tree: &Tree) -> impl Iterator<Item = (Option<Move>, &str, [bool; 2])> {
            tree.walk(NodeId::ROOT).map(|node| {
                let links = [tree.first_child(node), tree.next_sibling(node)];
                (tree.move_at(node), tree.text(node), links.map(|link| link.is_some()))
            })
        }
        (self.rule, self.size) == (other.rule, other.size) && outline(self).eq(outline(other))
    }
}

impl Eq for Tree {}
