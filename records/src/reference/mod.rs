//! A library or a collection of any size, in which positions are looked up.

mod findings;
mod packed;
mod search;

use std::ops::Range;

pub use findings::{Comment, Findings, Occurrence, Reply, Tally};
use packed::CELLS;
pub(crate) use packed::Packed;
use stackstone_engine::{Colour, Position, Rule};

use crate::{
    decision::Decision,
    tree::{NodeId, Tree},
};

/// The first game is also kept as it was read, if it has at most this many nodes.
const LARGEST_FIRST_TREE: usize = 1 << 20;
/// About what a move takes in SGF, with its share of brackets and line ends.
const SGF_BYTES_A_NODE: usize = 7;

/// One game of a reference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Entry {
    root: u32,
    /// How many moves it has, if it is one line of stones by turns from the empty board, and no more.
    plain_moves: Option<u16>,
    rule: Option<Rule>,
    size: u8,
    result: Option<Decision>,
}

/// The games of a file, packed at four bytes a move, and searched by position.
///
/// It cannot be edited, but gives any of its games as a [`Tree`].
///
/// ```
/// use stackstone_engine::{Position, Rule, parse_pos};
/// use stackstone_records::Reader;
///
/// let file = b"(;RE[B+];B[hh];W[hg];B[ig];W[jf])(;RE[W+];B[gg];W[hg];B[hh];W[ff])";
/// let reference = Reader::new().read_reference(file)?.games;
/// let mut position = Position::new(Rule::Freestyle, 15)?;
/// parse_pos("h8h9i9").try_for_each(|point| position.play(point?))?;
///
/// // The second game comes here in the mirror, and in another order.
/// let reply = &reference.find(&position).replies[0];
/// assert_eq!(reply.points, ["j10".parse()?]);
/// assert_eq!((reply.tally.games, reply.tally.black_wins), (2, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reference {
    packed: Packed,
    entries: Vec<Entry>,
    /// Only a tree knows the lines of the file, which its errors name.
    first: Option<Tree>,
    pub(crate) is_library: bool,
}

impl Reference {
    /// How many games it has. A library is one.
    pub fn game_count(&self) -> usize {
        self.entries.len()
    }

    /// How many nodes its games have, without their roots.
    pub fn node_count(&self) -> usize {
        self.packed.len() - self.entries.len()
    }

    /// Whether it was a RenLib library or a `.db`, which hold analysis and not played games.
    pub fn is_library(&self) -> bool {
        self.is_library
    }

    /// The result that a game states. Games are counted from 0 here and below.
    pub fn result(&self, game: usize) -> Option<Decision> {
        self.entries[game].result
    }

    /// About how many bytes a game takes as SGF. Ask before making a [`tree`](Self::tree) of it.
    pub fn weight(&self, game: usize) -> usize {
        self.nodes(game).len() * SGF_BYTES_A_NODE + self.packed.text_length(self.nodes(game))
    }

    /// A game with all its variations and notes.
    pub fn tree(&self, game: usize) -> Tree {
        let first = self.first.as_ref().filter(|_| game == 0);
        first.cloned().unwrap_or_else(|| self.unpack(game, self.nodes(game)))
    }

    /// The first `most` nodes of a game's main line, with their notes.
    pub fn main_line(&self, game: usize, most: usize) -> Tree {
        let nodes = self.nodes(game);
        let line = nodes.clone().take(most.max(1));
        let goes_on = |&node: &usize| node == nodes.start || self.packed.end(node - 1) > node;
        self.unpack(game, nodes.start..nodes.start + line.take_while(goes_on).count())
    }

    /// What it has on a position, in any orientation and by any order of moves.
    pub fn find(&self, position: &Position) -> Findings {
        search::find(self, position)
    }

    /// A game that was found, turned as the position was, and the node at which it reaches that.
    pub fn game_at(&self, occurrence: Occurrence) -> (Tree, NodeId) {
        let mut tree = self.tree(occurrence.game());
        tree.transform(occurrence.symmetry);
        let node = tree.walk(NodeId::ROOT).nth(occurrence.node as usize);
        (tree, node.unwrap_or(NodeId::ROOT))
    }

    fn nodes(&self, game: usize) -> Range<usize> {
        let root = self.entries[game].root as usize;
        root..self.packed.end(root)
    }

    fn unpack(&self, game: usize, nodes: Range<usize>) -> Tree {
        let mut tree = Tree::empty(self.entries[game].rule, self.entries[game].size);
        self.packed.unpack(nodes, &mut tree);
        tree
    }

    pub(crate) fn add(&mut self, tree: Tree) {
        let root = self.packed.len();
        self.packed.add_tree(&tree);
        self.enter(root, &tree);
        if root == 0 && self.packed.len() <= LARGEST_FIRST_TREE {
            self.first = Some(tree);
        }
    }

    /// A reference of one game. `board` is an empty tree with its rule and size.
    pub(crate) fn of_packed(packed: Packed, board: &Tree) -> Self {
        let mut reference = Self { packed, ..Self::default() };
        reference.enter(0, board);
        reference
    }

    fn enter(&mut self, root: usize, tree: &Tree) {
        let Packed { steps, .. } = &self.packed;
        let mut is_taken = [false; CELLS];
        let sides = [Colour::White, Colour::Black].into_iter().cycle();
        let is_plain = (root..steps.len()).zip(sides).all(|(node, side)| {
            let step = steps[node];
            (node == root || step.is_stone() && step.colour() == Some(side))
                && !std::mem::replace(&mut is_taken[step.cell()], true)
                && !step.is_irregular()
                && self.packed.end(node) == steps.len()
        });
        self.entries.push(Entry {
            root: root as u32,
            plain_moves: u16::try_from(steps.len() - root - 1).ok().filter(|_| is_plain),
            rule: tree.states_rule().then(|| tree.rule()),
            size: tree.size(),
            result: tree.result(),
        });
    }

    pub(crate) fn finish(&mut self) {
        self.packed.finish();
        self.entries.shrink_to_fit();
    }
}
