//! Finding a position with no index.
//!
//! A line can lead to a position only while all its stones are among the position's, in one of the
//! eight images. So the search leaves each line at its first stone that fits no image, and a line
//! that is left with as many stones as the position has is there.

use std::{cmp::Reverse, collections::BTreeMap};

use stackstone_engine::{Colour, Point, Position, Symmetry};

use super::{
    Entry, Reference,
    findings::{Comment, Findings, Occurrence, Reply},
    packed::{CELLS, Packed, Step, cell, stone},
};
use crate::{
    key::Folding,
    text::one_line,
    tree::{
        properties::SET_UP,
        values::{self, Rectangle, unescape},
    },
};

const MOST_COMMENTS: usize = 4;
/// Of the nodes that reach a position, so many have their notes read.
const MOST_ANNOTATED: usize = 200;

/// A bit for each of [`Symmetry::ALL`] that takes a line's stones onto the position's.
type Images = u8;

fn symmetries(images: Images) -> impl Iterator<Item = Symmetry> {
    Symmetry::ALL
        .into_iter()
        .zip(0..)
        .filter_map(move |(it, bit)| (images >> bit & 1 == 1).then_some(it))
}

pub(super) fn find(reference: &Reference, position: &Position) -> Findings {
    let entries = &reference.entries;
    let has_size = |entry: &Entry| entry.size == position.size();
    let has_board = |it: &Entry| has_size(it) && it.rule.is_none_or(|it| it == position.rule());
    let mut search = Search::new(&reference.packed, position);
    let mut rules = entries.iter().filter(|it| has_size(it)).filter_map(|it| it.rule);
    if !rules.clone().any(|rule| rule == position.rule()) {
        search.found.other_rule = rules.next();
    }
    let takes_any_rule = search.found.other_rule.is_some();
    for (entry, game) in entries.iter().zip(0..) {
        if has_board(entry) || takes_any_rule && has_size(entry) {
            search.found.searched += 1;
            match entry.plain_moves {
                Some(moves) => drop(search.glance(entry, game, moves.into())),
                None => search.walk(entry, game),
            }
        }
    }
    search.finish()
}

/// A node whose stones are all among the position's.
#[derive(Clone, Copy)]
struct Visit {
    node: usize,
    end: usize,
    images: Images,
    /// How many stones are on the board.
    stones: usize,
    /// Whose turn it is, if a move or the record has said so.
    to_move: Option<Colour>,
    is_main: bool,
    /// Whether it has been counted as the position.
    has_arrived: bool,
}

/// A reply, and where it was met.
#[derive(Default)]
struct Branch {
    reply: Reply,
    /// The first node with this move that has notes.
    annotated: Option<usize>,
    last_game: Option<u32>,
}

struct Search<'a> {
    packed: &'a Packed,
    position: &'a Position,
    stone_count: usize,
    folding: Folding,
    /// For each [`stone`] of a line.
    fits: [Images; 2 * CELLS],
    path: Vec<Visit>,
    /// The cells of the line's stones, in order and as a set.
    placed: Vec<usize>,
    is_taken: [bool; CELLS],
    branches: Vec<Branch>,
    /// For each symmetry and cell of a line, which of the branches a move there is, once known.
    branch_at: Vec<Option<u16>>,
    /// Nodes that reach the position and have notes.
    annotated: Vec<(usize, Images)>,
    found: Findings,
}

impl<'a> Search<'a> {
    fn new(packed: &'a Packed, position: &'a Position) -> Self {
        let mut fits = [0; 2 * CELLS];
        for point in position.points() {
            for (symmetry, bit) in Symmetry::ALL.into_iter().zip(0..) {
                if let Some(colour) = position.stone(symmetry.apply(point, position.size())) {
                    fits[stone(point, colour)] |= 1 << bit;
                }
            }
        }
        Self {
            packed,
            position,
            stone_count: position.stone_count(),
            folding: Folding::of(position),
            fits,
            path: Vec::new(),
            placed: Vec::new(),
            is_taken: [false; CELLS],
            branches: Vec::new(),
            branch_at: vec![None; Symmetry::ALL.len() * CELLS],
            annotated: Vec::new(),
            found: Findings::default(),
        }
    }

    /// A plain game can have the position at one move only. Its stones are tried from the last, since
    /// games share their first.
    fn glance(&mut self, entry: &Entry, game: u32, moves: usize) -> Option<()> {
        let (first, stones) = (entry.root as usize + 1, self.stone_count);
        let to_move = if stones.is_multiple_of(2) { Colour::Black } else { Colour::White };
        let line = self.packed.steps[first..][..moves].get(..stones)?;
        let narrow =
            |images, step: &Step| Some(images & self.fits[step.stone()]).filter(|&it| it != 0);
        let images = line
            .iter()
            .try_rfold(Images::MAX, narrow)
            .filter(|_| to_move == self.position.to_move())?;
        let (node, end) = (first + stones - 1, first + moves);
        let visit =
            Visit { node, end, images, stones, to_move: None, is_main: true, has_arrived: true };
        self.arrive(&visit, entry, game);
        (stones < moves).then(|| self.branch(&Visit { node: node + 1, ..visit }, entry, game))
    }

    fn walk(&mut self, entry: &Entry, game: u32) {
        let root = entry.root as usize;
        let (end, mut node) = (self.packed.end(root), root);
        let above = Visit {
            node: root.wrapping_sub(1),
            end,
            images: Images::MAX,
            stones: 0,
            to_move: None,
            is_main: true,
            has_arrived: false,
        };
        self.path.clear();
        self.path.push(above);
        while node < end {
            while self.path.pop_if(|visit| visit.end <= node).is_some() {}
            let (last, step) = (self.path.len() - 1, self.packed.steps[node]);
            let parent = self.path[last];
            while self.placed.len() > parent.stones {
                self.placed.pop().into_iter().for_each(|cell| self.is_taken[cell] = false);
            }
            let is_main = parent.is_main && node == parent.node.wrapping_add(1);
            let mut visit =
                Visit { node, end: self.packed.end(node), is_main, has_arrived: false, ..parent };
            let is_complete =
                |visit: &Visit, stones| visit.stones == stones && visit.node != above.node;
            if is_complete(&parent, self.stone_count)
                && step.colour() == Some(self.position.to_move())
                && !step.is_irregular()
            {
                // The move says whose turn it was, whatever came before it.
                if !std::mem::replace(&mut self.path[last].has_arrived, true) {
                    self.arrive(&parent, entry, game);
                }
                if !self.is_taken[step.cell()] {
                    self.branch(&visit, entry, game);
                }
            }
            if self.enter(step, &mut visit).is_none() {
                node = visit.end;
                continue;
            }
            if is_complete(&visit, self.stone_count) && self.turn(&visit) == self.position.to_move()
            {
                visit.has_arrived = true;
                self.arrive(&visit, entry, game);
            }
            self.path.push(visit);
            node += 1;
        }
    }

    /// Whose turn it is where all the position's stones stand.
    fn turn(&self, visit: &Visit) -> Colour {
        visit.to_move.unwrap_or_else(|| {
            let is_black = |&&cell: &&usize| self.fits[cell] & visit.images != 0;
            let black = self.placed.iter().filter(is_black).count();
            if 2 * black > visit.stones { Colour::White } else { Colour::Black }
        })
    }

    /// `None` if the position cannot lie at or below this node.
    fn enter(&mut self, step: Step, visit: &mut Visit) -> Option<()> {
        if step.is_irregular() {
            self.set_up(visit)?;
        }
        if step.is_stone() {
            self.place(step.stone(), visit)?;
        }
        visit.to_move = step.colour().map(Colour::opponent).or(visit.to_move);
        Some(())
    }

    fn place(&mut self, stone: usize, visit: &mut Visit) -> Option<()> {
        visit.images &= self.fits[stone];
        (visit.images != 0 && !self.is_taken[stone % CELLS]).then(|| {
            self.is_taken[stone % CELLS] = true;
            self.placed.push(stone % CELLS);
            visit.stones += 1;
        })
    }

    /// A line is not followed past a set-up that removes or replaces a stone.
    fn set_up(&mut self, visit: &mut Visit) -> Option<()> {
        let values = self.packed.values(visit.node);
        for (name, value) in values.filter(|(_, value)| !value.trim().is_empty()) {
            match SET_UP.iter().position(|&it| it == name) {
                Some(side) => {
                    for point in Rectangle::parse(value, self.position.size()).ok()?.points() {
                        match [Colour::Black, Colour::White].get(side) {
                            Some(&colour) => self.place(stone(point, colour), visit)?,
                            None if self.is_taken[cell(point)] => return None,
                            None => {}
                        }
                    }
                }
                None if name == "PL" => visit.to_move = values::colour(value).or(visit.to_move),
                None if matches!(name, "B" | "W") => return None,
                None => {}
            }
        }
        Some(())
    }

    fn arrive(&mut self, visit: &Visit, entry: &Entry, game: u32) {
        let found = &mut self.found;
        found.is_known = true;
        if self.packed.steps[visit.node].is_annotated() && self.annotated.len() < MOST_ANNOTATED {
            self.annotated.push((visit.node, visit.images));
        }
        if visit.is_main && found.games.last().is_none_or(|last| last.game != game) {
            let symmetry = Symmetry::ALL[visit.images.trailing_zeros() as usize];
            found.games.push(Occurrence { game, node: visit.node as u32 - entry.root, symmetry });
            found.tally.count(entry.result);
        }
    }

    /// Counts a move from the position.
    fn branch(&mut self, visit: &Visit, entry: &Entry, game: u32) {
        let (step, image) = (self.packed.steps[visit.node], visit.images.trailing_zeros() as usize);
        let place = image * CELLS + step.cell();
        let index = self.branch_at[place].unwrap_or_else(|| {
            let point = step.played().and_then(|played| played.point);
            self.branch_of(point.map(|it| Symmetry::ALL[image].apply(it, self.position.size())))
        });
        self.branch_at[place] = Some(index);
        let branch = &mut self.branches[usize::from(index)];
        branch.reply.nodes_below += visit.end - visit.node - 1;
        branch.annotated = branch.annotated.or(step.is_annotated().then_some(visit.node));
        if visit.is_main && branch.last_game.replace(game) != Some(game) {
            branch.reply.tally.count(entry.result);
        }
    }

    fn branch_of(&mut self, point: Option<Point>) -> u16 {
        let is_same = |Branch { reply, .. }: &Branch| {
            point.map_or(reply.points.is_empty(), |point| reply.points.contains(&point))
        };
        let index = self.branches.iter().position(is_same).unwrap_or_else(|| {
            let twins = point.map(|point| self.folding.unfold_all(self.folding.fold(point)));
            let mut points = twins.unwrap_or_default();
            points.sort_by_key(|&twin| Some(twin) != point);
            self.branches
                .push(Branch { reply: Reply { points, ..Reply::default() }, ..Branch::default() });
            self.branches.len() - 1
        });
        index as u16
    }

    fn comment(&self, node: usize) -> Option<String> {
        let (_, value) = self.packed.values(node).find(|&(name, _)| name == "C")?;
        Some(unescape(value).trim().to_owned()).filter(|text| !text.is_empty())
    }

    fn labels(&self) -> Vec<(Point, String)> {
        let (size, mut labels) = (self.position.size(), BTreeMap::new());
        // A label that was written for a point comes before the image of another.
        for rank in 0..Symmetry::ALL.len() {
            for &(node, images) in &self.annotated {
                let Some(symmetry) = symmetries(images).nth(rank) else { continue };
                for (_, value) in self.packed.values(node).filter(|&(name, _)| name == "LB") {
                    if let Some((point, text)) = value.split_once(':')
                        && let Ok(point) = values::point(point, size)
                    {
                        let label = labels.entry(symmetry.apply(point, size));
                        label.or_insert_with(|| one_line(&unescape(text)));
                    }
                }
            }
        }
        labels.into_iter().filter(|(_, text)| !text.is_empty()).collect()
    }

    fn finish(mut self) -> Findings {
        // What was written for the board as it lies comes first.
        self.annotated.sort_by_key(|&(_, images)| images & 1 == 0);
        for &(node, images) in &self.annotated {
            let is_new = |text: &String| self.found.comments.iter().all(|it| it.text != *text);
            if let Some(text) = self.comment(node).filter(is_new) {
                self.found.comments.push(Comment { text, is_turned: images & 1 == 0 });
            }
        }
        self.found.comments.truncate(MOST_COMMENTS);
        for Branch { reply, annotated, .. } in std::mem::take(&mut self.branches) {
            let comment = annotated.and_then(|node| self.comment(node)).unwrap_or_default();
            let title = comment.lines().next().map(one_line).unwrap_or_default();
            self.found.replies.push(Reply { title, ..reply });
        }
        self.found.replies.sort_by_key(|reply| Reverse(reply.tally.games));
        Findings { labels: self.labels(), ..self.found }
    }
}
