//! Trees that are only read, at four bytes a node.

use std::{collections::HashMap, ops::Range};

use stackstone_engine::{Colour, Point, Position};

use crate::tree::{
    Move, NodeId, Tree,
    properties::{Kind, kind},
    values,
};

const SIDE: u8 = Position::MAX_SIZE;
/// The points by row and column, and two more numbers: for a pass, and for no move.
pub(super) const CELLS: usize = 512;
const PASS: u32 = CELLS as u32 - 2;
const NO_MOVE: u32 = CELLS as u32 - 1;
const IS_WHITE: u32 = CELLS as u32;
/// The node has a comment or labels.
const IS_ANNOTATED: u32 = IS_WHITE << 1;
/// The node has a set-up, or a move that could not be read.
const IS_IRREGULAR: u32 = IS_WHITE << 2;
const SPAN_SHIFT: u32 = 12;
const LONGEST_SPAN: u32 = u32::MAX >> SPAN_SHIFT;

pub(super) fn cell(point: Point) -> usize {
    usize::from(point.row()) * usize::from(SIDE) + usize::from(point.column())
}

/// A number below twice [`CELLS`].
pub(super) fn stone(point: Point, colour: Colour) -> usize {
    cell(point) + if colour == Colour::White { CELLS } else { 0 }
}

/// A node: its move, its flags, and how many nodes it spans with all those below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Step(u32);

impl Step {
    fn new(played: Option<Move>) -> Self {
        Self(played.map_or(NO_MOVE, |Move { colour, point }| {
            let side = if colour == Colour::White { IS_WHITE } else { 0 };
            side | point.map_or(PASS, |point| cell(point) as u32)
        }))
    }

    pub(super) fn cell(self) -> usize {
        self.0 as usize % CELLS
    }

    /// As [`stone`], if it is one.
    pub(super) fn stone(self) -> usize {
        self.0 as usize % (2 * CELLS)
    }

    pub(super) fn is_stone(self) -> bool {
        self.cell() < PASS as usize
    }

    pub(super) fn colour(self) -> Option<Colour> {
        let colour = if self.0 & IS_WHITE == 0 { Colour::Black } else { Colour::White };
        (self.cell() != NO_MOVE as usize).then_some(colour)
    }

    pub(super) fn played(self) -> Option<Move> {
        let (row, column) = (self.cell() / usize::from(SIDE), self.cell() % usize::from(SIDE));
        let point = Point::new(column as u8, row as u8).filter(|_| self.is_stone());
        Some(Move { colour: self.colour()?, point })
    }

    pub(super) fn is_annotated(self) -> bool {
        self.0 & IS_ANNOTATED != 0
    }

    pub(super) fn is_irregular(self) -> bool {
        self.0 & IS_IRREGULAR != 0
    }
}

/// Where some properties of a node lie in the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Note {
    node: u32,
    start: u32,
    length: u32,
}

/// The nodes of any number of trees, depth first. A node is known by its place among them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Packed {
    pub(super) steps: Vec<Step>,
    /// The ends of the few nodes that span more than a [`Step`] can say.
    far_ends: HashMap<u32, u32>,
    /// In the order of their nodes, once [finished](Self::finish).
    notes: Vec<Note>,
    /// The properties, as SGF writes them.
    text: String,
}

impl Packed {
    pub(crate) fn len(&self) -> usize {
        self.steps.len()
    }

    pub(crate) fn all_text(&self) -> &str {
        &self.text
    }

    /// Adds a node. All that are added until it is [closed](Self::close) lie below it.
    pub(crate) fn open(&mut self, played: Option<Move>) -> u32 {
        self.steps.push(Step::new(played));
        self.steps.len() as u32 - 1
    }

    pub(crate) fn close(&mut self, node: u32) {
        let end = self.steps.len() as u32;
        self.steps[node as usize].0 |= (end - node).min(LONGEST_SPAN) << SPAN_SHIFT;
        if end - node >= LONGEST_SPAN {
            self.far_ends.insert(node, end);
        }
    }

    /// Adds properties to any node.
    pub(crate) fn note(&mut self, node: u32, text: &str) {
        if text.is_empty() {
            return;
        }
        for (name, _) in values::split(text) {
            self.steps[node as usize].0 |= match kind(name) {
                Kind::Comment | Kind::Label => IS_ANNOTATED,
                Kind::SetUp | Kind::Move => IS_IRREGULAR,
                _ => 0,
            };
        }
        self.notes.push(Note { node, start: self.text.len() as u32, length: text.len() as u32 });
        self.text.push_str(text);
    }

    pub(crate) fn finish(&mut self) {
        self.notes.sort_unstable();
        self.notes.shrink_to_fit();
        self.steps.shrink_to_fit();
        self.text.shrink_to_fit();
    }

    pub(super) fn add_tree(&mut self, tree: &Tree) {
        let mut path: Vec<(NodeId, u32)> = Vec::new();
        for id in tree.walk(NodeId::ROOT) {
            while let Some((_, done)) = path.pop_if(|above| Some(above.0) != tree.parent(id)) {
                self.close(done);
            }
            let node = self.open(tree.move_at(id));
            self.note(node, tree.text(id));
            path.push((id, node));
        }
        path.into_iter().for_each(|(_, node)| self.close(node));
    }

    /// The place after the last node below this one.
    pub(super) fn end(&self, node: usize) -> usize {
        match self.steps[node].0 >> SPAN_SHIFT {
            LONGEST_SPAN => self.far_ends[&(node as u32)] as usize,
            span => node + span as usize,
        }
    }

    fn notes_of(&self, nodes: Range<usize>) -> &[Note] {
        let notes =
            &self.notes[self.notes.partition_point(|it| (it.node as usize) < nodes.start)..];
        &notes[..notes.partition_point(|it| (it.node as usize) < nodes.end)]
    }

    fn text_of(&self, note: &Note) -> &str {
        &self.text[note.start as usize..][..note.length as usize]
    }

    pub(super) fn text_length(&self, nodes: Range<usize>) -> usize {
        self.notes_of(nodes).iter().map(|note| note.length as usize).sum()
    }

    /// Each value of a node, still escaped, with its property's name.
    pub(super) fn values(&self, node: usize) -> impl Iterator<Item = (&str, &str)> {
        self.notes_of(node..node + 1).iter().flat_map(|note| values::split(self.text_of(note)))
    }

    /// Fills an empty tree with a root and the nodes that follow it.
    pub(crate) fn unpack(&self, nodes: Range<usize>, tree: &mut Tree) {
        let (mut notes, mut text) = (self.notes_of(nodes.clone()).iter().peekable(), String::new());
        // Each node on the way down, with its end.
        let mut path: Vec<(NodeId, usize)> = Vec::new();
        for node in nodes {
            let mut sibling = None;
            while let Some((done, _)) = path.pop_if(|above| above.1 <= node) {
                sibling = Some(done);
            }
            let add = |&(parent, _): &_| tree.insert(parent, sibling, self.steps[node].played());
            let id = path.last().map_or(NodeId::ROOT, add);
            path.push((id, self.end(node)));
            text.clear();
            while let Some(note) = notes.next_if(|note| note.node as usize == node) {
                text.push_str(self.text_of(note));
            }
            if !text.is_empty() {
                tree.set_text(id, &text);
            }
        }
    }
}
