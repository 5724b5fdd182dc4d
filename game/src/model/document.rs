//! The tree of moves with its notes, the line of it that is listed, and the cursor on that line.
//!
//! Only [`Document::delete`] removes a move.

mod branches;
mod landmarks;
mod opening;
mod played;
mod wins;

use std::collections::HashMap;

use branches::Counter;
pub use branches::{Branch, Numbered};
pub use landmarks::{Landmarks, Moment, Route};
pub use opening::{OpeningState, no_swap};
use stackstone_engine::{Error, Game, Point, Position, Rule, Symmetry};
use stackstone_records::{self as records, Move, NodeId, Tree};
pub use wins::note_win;

use super::setup::cycle;

/// Far more nodes than a line has room for moves. A file may string together millions with none.
const LONGEST_LINE: usize = 5_000;

/// How much has changed since the document was stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    #[default]
    None,
    /// What nobody entered, such as a clock or a review.
    Minor,
    /// Nothing has been entered, but the game has yet to be stored at all.
    New,
    Major,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// A move that the rules must allow.
    Legal(Point),
    /// A move that is taken even if it is a foul.
    Forced(Point),
    Pass,
}

pub struct Document {
    tree: Tree,
    /// From the root to a leaf, or as far as it can be played.
    line: Vec<NodeId>,
    /// The number that each node of the line has on the board, if it is a move.
    numbers: Vec<Option<usize>>,
    /// The cursor's place in the line.
    ply: usize,
    /// The game as far as the cursor.
    game: Game,
    opening: Option<OpeningState>,
    /// Where the played game ended or stands. The tree has its result.
    end: Moment,
    /// The last played move that is left, while later ones are deleted.
    cut_at: Option<NodeId>,
    deleted: Vec<NodeId>,
    just_deleted: bool,
    /// The foul that was last refused at the cursor, which can still be entered.
    refused_foul: Option<Point>,
    /// Whether the variation that starts at a node is folded, where that has been chosen.
    folds: HashMap<NodeId, bool>,
    pub unsaved: Change,
}

impl Document {
    /// At the end of the game. It fails if not even the start position can be set up.
    pub fn new(mut tree: Tree) -> Result<Self, records::Error> {
        let end = played::take_end(&mut tree);
        Self::of_parts(tree, Moment::after(end), Vec::new())
    }

    fn of_parts(tree: Tree, end: Moment, deleted: Vec<NodeId>) -> Result<Self, records::Error> {
        let mut document = Self {
            game: tree.game(NodeId::ROOT)?,
            tree,
            line: Vec::new(),
            numbers: Vec::new(),
            ply: 0,
            opening: None,
            end,
            cut_at: None,
            deleted,
            just_deleted: false,
            refused_foul: None,
            folds: HashMap::new(),
            unsaved: Change::Major,
        };
        document.put_game_first();
        document.show_game();
        Ok(document)
    }

    pub fn of_game(game: &Game) -> Self {
        Self::new(Tree::from(game)).expect("a game can be replayed")
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// Changes notes, or adds variations.
    pub fn annotate(&mut self, change: Change, edit: impl FnOnce(&mut Tree, NodeId)) {
        let cursor = self.cursor();
        edit(&mut self.tree, cursor);
        self.mark(change);
    }

    /// Changes the rule, and no move.
    pub fn set_rule(&mut self, rule: Rule) {
        self.annotate(Change::Major, |tree, _| tree.set_rule(rule));
        self.go_to(self.ply);
    }

    pub fn mark(&mut self, change: Change) {
        self.unsaved = self.unsaved.max(change);
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn position(&self) -> &Position {
        self.game.position()
    }

    pub fn line(&self) -> &[NodeId] {
        &self.line
    }

    pub fn number(&self, ply: usize) -> Option<usize> {
        self.numbers[ply]
    }

    pub fn ply(&self) -> usize {
        self.ply
    }

    pub fn last_ply(&self) -> usize {
        self.line.len() - 1
    }

    pub fn cursor(&self) -> NodeId {
        self.line[self.ply]
    }

    pub fn moment(&self) -> Moment {
        let reopened = self.opening().filter(|it| it.is_reopened);
        Moment { node: self.cursor(), choices: reopened.map(|it| it.choices.len()) }
    }

    pub fn is_at_end(&self) -> bool {
        self.ply == self.last_ply()
    }

    /// The first move that was tried after the game's end, if the cursor is there and it is not listed.
    fn sequel(&self) -> Option<NodeId> {
        let is_there = self.is_at_end() && self.cursor() == self.end().node;
        self.tree.children(self.cursor()).next().filter(|_| is_there)
    }

    pub fn has_next(&self) -> bool {
        !self.is_at_end() || self.sequel().is_some()
    }

    /// Lists what was tried after the game's end, if the cursor is there.
    pub fn list_sequel(&mut self) {
        self.sequel().into_iter().for_each(|node| self.list_line_through(node));
    }

    pub fn game_at(&self, ply: usize) -> Game {
        self.tree.game(self.line[ply]).expect("the line holds only what can be played")
    }

    /// Why the line is cut short, if a file's next move cannot be played.
    pub fn obstacle(&self) -> Option<records::Error> {
        self.tree.game(self.tree.children(self.line[self.last_ply()]).next()?).err()
    }

    /// Whether the node at this place of the line is one of several, or follows the game's result.
    pub fn is_fork(&self, ply: usize) -> bool {
        let Some(&parent) = ply.checked_sub(1).map(|before| &self.line[before]) else {
            return false;
        };
        self.tree.children(parent).nth(1).is_some()
            || parent == self.end.node && self.result().is_some()
    }

    /// The node after the cursor that has a stone on this point.
    pub fn child_at(&self, point: Point) -> Option<NodeId> {
        let is_there =
            |&child: &NodeId| self.tree.move_at(child).and_then(|it| it.point) == Some(point);
        self.line
            .get(self.ply + 1)
            .copied()
            .into_iter()
            .chain(self.tree.children(self.cursor()))
            .find(is_there)
    }

    pub fn refused_foul(&self) -> Option<Point> {
        self.refused_foul
    }

    /// Moves the cursor along the line, or to its end.
    pub fn go_to(&mut self, ply: usize) {
        self.ply = ply.min(self.last_ply());
        self.game = self.game_at(self.ply);
        self.unfold_to(self.ply);
        (self.just_deleted, self.refused_foul) = (false, None);
        self.go_to_choice(self.end.choices.filter(|_| self.cursor() == self.end.node));
    }

    /// Moves the cursor to a node, on whichever line it is.
    pub fn show(&mut self, node: NodeId) {
        if !self.line.contains(&node) {
            self.list_line_through(node);
        }
        self.go_to(self.line.iter().position(|&it| it == node).unwrap_or(usize::MAX));
    }

    pub fn show_moment(&mut self, Moment { node, choices }: Moment) {
        self.show(node);
        self.go_to_choice(choices);
    }

    /// The line goes on from the node as far as it has moves, but not past the game's end.
    pub fn list_line_through(&mut self, node: NodeId) {
        let (tree, end) = (&self.tree, self.end().node);
        let mut line = tree.path(node);
        let onward = tree.line(node).skip(1).take_while(|&next| tree.parent(next) != Some(end));
        line.extend(onward.take(LONGEST_LINE));
        self.line = tree.playable(line);
        let mut counter = Counter::default();
        self.numbers = self.line.iter().map(|&node| counter.number(tree, node)).collect();
    }

    /// Goes to another variation of the move at this place of the line.
    pub fn switch_variation(&mut self, ply: usize, by: i8) {
        let Some(&[parent, current]) = ply.checked_sub(1).and_then(|at| self.line.get(at..=ply))
        else {
            return;
        };
        // Beside what was tried after the game's end stands the game without it.
        let ending = (parent == self.end().node).then_some(parent);
        let siblings: Vec<_> = self.tree.children(parent).chain(ending).collect();
        let others = std::iter::successors(Some(current), |&it| Some(cycle(&siblings, it, by)));
        let next = others
            .skip(1)
            .take(siblings.len().min(LONGEST_LINE))
            .find(|&it| self.tree.game(it).is_ok());
        if next == Some(parent) { self.show_game() } else { self.show(next.unwrap_or(current)) }
    }

    /// The fork that the cursor is at, or stands before, or else came through last.
    pub fn nearest_fork(&self) -> Option<usize> {
        let ahead = (!self.is_at_end()).then_some(self.ply + 1);
        let places = [self.ply].into_iter().chain(ahead).chain((0..self.ply).rev());
        places.into_iter().find(|&ply| self.is_fork(ply))
    }

    /// The move that an entry makes at the cursor, if the rules allow it.
    pub fn check(&mut self, entry: Entry) -> Result<Move, Error> {
        let mut game = self.game.clone();
        let (tried, point) = match entry {
            _ if game.outcome().is_some() => return Err(Error::GameOver),
            Entry::Legal(point) => (game.play(point), Some(point)),
            Entry::Forced(point) => (game.append(point), Some(point)),
            Entry::Pass => (game.pass(), None),
        };
        self.refused_foul = point.filter(|_| matches!(tried, Err(Error::Foul(..))));
        tried.map(|_| Move { colour: self.position().to_move(), point })
    }

    /// Makes a move at the cursor. It is a variation until it is [played](Self::set_end).
    pub fn enter(&mut self, entry: Entry) -> Result<(), Error> {
        let (cursor, played) = (self.cursor(), self.check(entry)?);
        let is_new = self.tree.children(cursor).all(|it| self.tree.move_at(it) != Some(played));
        let node = self.tree.add_move(cursor, played).expect("the point is on the board");
        self.mark(if is_new { Change::Major } else { Change::None });
        self.show(node);
        Ok(())
    }

    /// Takes out the move at the cursor, with all that follows it.
    pub fn delete(&mut self) -> bool {
        let Some(before) = self.ply.checked_sub(1) else { return false };
        self.deleted.push(self.cursor());
        self.tree.delete(self.cursor());
        self.put_game_first();
        self.list_line_through(self.line[before]);
        self.go_to(before);
        self.just_deleted = true;
        self.mark(Change::Major);
        true
    }

    pub fn can_restore(&self) -> bool {
        !self.deleted.is_empty()
    }

    /// Whether the last thing done was a deletion, which is then what undo undoes.
    pub fn just_deleted(&self) -> bool {
        self.just_deleted
    }

    /// Undoes the last deletion.
    pub fn restore(&mut self) {
        let Some(node) = self.deleted.pop() else { return };
        self.tree.restore(node);
        self.put_game_first();
        self.list_line_through(node);
        self.show(node);
        self.mark(Change::Major);
    }

    pub fn transform(&mut self, symmetry: Symmetry) {
        let choices = self.moment().choices;
        self.annotate(Change::Major, |tree, _| tree.transform(symmetry));
        self.go_to(self.ply);
        self.go_to_choice(choices);
    }
}

/// Why a record is not worth opening: its one line cannot be played. With variations, the rest is.
pub fn flaw(tree: &Tree) -> Option<records::Error> {
    let is_one_line = tree.line(NodeId::ROOT).all(|node| tree.children(node).nth(1).is_none());
    let last = tree.line(NodeId::ROOT).last().filter(|_| is_one_line);
    tree.game(last.unwrap_or(NodeId::ROOT)).err()
}
