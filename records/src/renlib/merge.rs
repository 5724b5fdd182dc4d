//! Games as a library holds them: one tree on a board of 15, where the colours alternate.

use std::{borrow::Cow, collections::BTreeMap};

use stackstone_engine::{Colour, Point, Rule};

use super::layout::{IS_MARKED, IS_START, SIZE, START};
use crate::{
    board::is_on_board,
    notice::Loss,
    tree::{
        Mark, Move, NodeId, Tree,
        properties::{Kind, kind},
        set_up_values,
        values::{Rectangle, colour, unescape},
    },
};

#[derive(Default)]
pub(super) struct Notes<'a> {
    /// One for each game or node that was merged here.
    pub(super) comments: Vec<Cow<'a, str>>,
    pub(super) labels: BTreeMap<Point, String>,
    pub(super) flags: u8,
}

pub(super) struct Library<'a> {
    /// The moves alone.
    pub(super) moves: Tree,
    pub(super) notes: BTreeMap<NodeId, Notes<'a>>,
    pub(super) losses: Vec<Loss>,
    /// By node, where equal moves stay apart as one game has them.
    last_children: Option<Vec<Option<NodeId>>>,
}

impl<'a> Library<'a> {
    pub(super) fn of(games: &'a [Tree]) -> Self {
        let mut library = Self {
            moves: Tree::empty(None, SIZE),
            notes: BTreeMap::new(),
            losses: (games.len() > 1).then_some(Loss::Merged(games.len())).into_iter().collect(),
            last_children: (games.len() == 1).then(|| vec![None]),
        };
        let left_out: usize = games.iter().map(|game| library.add_game(game)).sum();
        library.losses.extend((left_out > 0).then_some(Loss::Moves(left_out)));
        library
    }

    /// Returns how many moves were left out.
    fn add_game(&mut self, game: &'a Tree) -> usize {
        if game.states_rule() && game.rule() != Rule::Renju {
            Loss::Rule(game.rule()).add_to(&mut self.losses);
        }
        if game.size() != SIZE {
            Loss::Size(game.size()).add_to(&mut self.losses);
        }
        // Where each of the game's nodes went.
        let mut places = vec![None; game.all().len()];
        let mut left_out = 0;
        for node in game.walk(NodeId::ROOT) {
            let above = game.parent(node).map_or(Some(NodeId::ROOT), |it| places[it.index()]);
            let place = above.and_then(|above| self.add_node(game, node, above));
            match place {
                Some(place) => self.annotate(game, node, place),
                None if game.move_at(node).is_some() => left_out += 1,
                None => left_out += usize::from(above.is_some()),
            }
            places[node.index()] = place;
        }
        left_out
    }

    fn add_node(&mut self, game: &Tree, node: NodeId, mut place: NodeId) -> Option<NodeId> {
        let played = game.move_at(node);
        let is_off = played.and_then(|it| it.point).is_some_and(|at| !is_on_board(at, SIZE));
        if is_off || game.values(node).any(|(name, _)| kind(name) == Kind::Move) {
            return None;
        }
        let mut stones = set_up(game, node)?;
        while stones.iter().any(|side| !side.is_empty()) {
            Loss::SetUp.add_to(&mut self.losses);
            let point = stones[side(self.turn(place))].pop();
            place = self.play(place, point);
        }
        let given_turn = || colour(&game.property(node, "PL"));
        let turn = played.map(|it| it.colour).or_else(given_turn);
        if turn.is_some_and(|turn| turn != self.turn(place)) {
            place = self.play(place, None);
        }
        Some(played.map_or(place, |played| self.play(place, played.point)))
    }

    fn turn(&self, node: NodeId) -> Colour {
        self.moves.move_at(node).map_or(Colour::Black, |last| last.colour.opponent())
    }

    fn play(&mut self, parent: NodeId, point: Option<Point>) -> NodeId {
        let played = Move { colour: self.turn(parent), point };
        let Some(last_children) = &mut self.last_children else {
            return self.moves.find_or_add(parent, played);
        };
        let node = self.moves.insert(parent, last_children[parent.index()], Some(played));
        last_children[parent.index()] = Some(node);
        last_children.push(None);
        node
    }

    fn annotate(&mut self, game: &'a Tree, node: NodeId, place: NodeId) {
        if game.text(node).is_empty() {
            return;
        }
        let notes = self.notes.entry(place).or_default();
        let mut lose = |loss: Loss| loss.add_to(&mut self.losses);
        for (name, value) in game.values(node).filter(|(_, value)| !value.is_empty()) {
            match kind(name) {
                Kind::Comment => notes.comments.push(unescape(value)),
                Kind::Label | Kind::Mark => {}
                other => other.loss().into_iter().for_each(&mut lose),
            }
        }
        for (point, text) in game.labels(node) {
            let kept = is_on_board(point, SIZE).then(|| notes.labels.entry(point));
            if kept.is_none_or(|kept| *kept.or_insert_with(|| text.clone()) != text) {
                lose(Loss::Labels);
            }
        }
        let own_point = game.move_at(node).and_then(|played| played.point);
        for (point, mark) in game.marks(node) {
            notes.flags |= if Some(point) == own_point { IS_MARKED } else { 0 };
            if (Some(point), mark) != (own_point, Mark::Cross) {
                lose(Loss::Marks);
            }
        }
        notes.flags |= if game.private(node, START).is_empty() { 0 } else { IS_START };
    }
}

fn side(colour: Colour) -> usize {
    usize::from(colour == Colour::White)
}

/// The stones that a node sets up for each side, the last first, if moves can do the same.
fn set_up(game: &Tree, node: NodeId) -> Option<[Vec<Point>; 2]> {
    let mut stones = BTreeMap::new();
    for (stone, value) in set_up_values(game, node) {
        // Only at the root is there surely nothing to take off.
        if stone.is_none() && node != NodeId::ROOT {
            return None;
        }
        stones.extend(Rectangle::parse(value, game.size()).ok()?.points().map(|at| (at, stone)));
    }
    let mut sides = [Vec::new(), Vec::new()];
    for (point, colour) in stones.into_iter().rev().filter_map(|(at, it)| Some((at, it?))) {
        sides[side(colour)].push(is_on_board(point, SIZE).then_some(point)?);
    }
    Some(sides)
}
