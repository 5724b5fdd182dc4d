//! The tree of moves with its notes, the line of it that is listed, and the cursor on that line.
//!
//! Only [`Document::delete`] removes a move.

use serde::{Deserialize, Serialize};
use stackstone_engine::{Error, Game, OpeningAction, Point, Position, Symmetry};
use stackstone_records::{self as records, Move, NodeId, Tree};

use super::{opening::OpeningState, setup::cycle};

/// Far more nodes than a line has room for moves. A file may string together millions with none.
const LONGEST_LINE: usize = 5_000;
/// The private properties in which a node keeps its review: the position's worth, and its best move.
pub const RATING: &str = "RATING";
pub const BEST: &str = "BEST";
pub const LINE: &str = "LINE";

/// How much has changed since the document was stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    #[default]
    None,
    /// What nobody entered, such as a clock or a review.
    Minor,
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

/// The way from the root to a node: which child to take at each step. It outlasts saving.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Route(Vec<usize>);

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
    deleted: Vec<NodeId>,
    just_deleted: bool,
    /// The foul that was last refused at the cursor, which can still be entered.
    refused_foul: Option<Point>,
    pub unsaved: Change,
}

impl Document {
    /// At the end of the main line. It fails if not even the start position can be set up.
    pub fn new(tree: Tree) -> Result<Self, records::Error> {
        let mut document = Self {
            game: tree.game(NodeId::ROOT)?,
            tree,
            line: Vec::new(),
            numbers: Vec::new(),
            ply: 0,
            opening: None,
            deleted: Vec::new(),
            just_deleted: false,
            refused_foul: None,
            unsaved: Change::Major,
        };
        document.list_line_through(NodeId::ROOT);
        document.go_to(usize::MAX);
        Ok(document)
    }

    pub fn of_game(game: &Game) -> Self {
        Self::new(Tree::from(game)).expect("a game can be replayed")
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// The tree without its review, which other programs have no use for.
    pub fn to_export(&self) -> Tree {
        let mut tree = self.tree.clone();
        for node in
            self.tree.walk(NodeId::ROOT).filter(|&it| !self.tree.private(it, RATING).is_empty())
        {
            tree.set_private(node, RATING, "");
            tree.set_private_points(node, BEST, &[]);
            tree.set_private_points(node, LINE, &[]);
        }
        tree
    }

    /// Changes notes or the order of variations, but no move.
    pub fn annotate(&mut self, change: Change, edit: impl FnOnce(&mut Tree, NodeId)) {
        let cursor = self.cursor();
        edit(&mut self.tree, cursor);
        self.mark(change);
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

    pub fn is_at_end(&self) -> bool {
        self.ply == self.last_ply()
    }

    pub fn game_at(&self, ply: usize) -> Game {
        self.tree.game(self.line[ply]).expect("the line holds only what can be played")
    }

    /// Why the line is cut short, if a file's next move cannot be played.
    pub fn obstacle(&self) -> Option<records::Error> {
        self.tree.game(self.tree.children(self.line[self.last_ply()]).next()?).err()
    }

    pub fn is_on_main_line(&self, node: NodeId) -> bool {
        self.tree.line(NodeId::ROOT).any(|it| it == node)
    }

    /// Whether the node at this place of the line is one of several.
    pub fn is_fork(&self, ply: usize) -> bool {
        ply > 0 && self.tree.children(self.line[ply - 1]).nth(1).is_some()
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
        (self.just_deleted, self.refused_foul) = (false, None);
        self.go_to_choice(usize::MAX);
    }

    /// The opening rule at the cursor, if the game has one and the line keeps to it.
    pub fn opening(&self) -> Option<&OpeningState> {
        self.opening.as_ref()
    }

    /// Moves the cursor to just after so many of the choices that follow its move.
    pub fn go_to_choice(&mut self, count: usize) {
        self.opening = OpeningState::at(&self.tree, self.cursor(), count);
    }

    /// How many choices lie before the cursor, if more lie after it at the same move.
    pub fn reopened(&self) -> Option<usize> {
        self.opening().filter(|it| it.is_reopened).map(|it| it.choices.len())
    }

    /// Makes a choice at the cursor, in the place of any that were taken back. With `None` it only
    /// drops those.
    pub fn choose(&mut self, choice: Option<OpeningAction>) {
        let Some(state) = self.opening() else { return };
        let choices = [&state.choices, choice.as_slice()].concat();
        self.annotate(Change::Major, |tree, cursor| tree.set_choices(cursor, &choices));
        self.go_to(self.ply);
    }

    /// Moves the cursor to a node, on whichever line it is.
    pub fn show(&mut self, node: NodeId) {
        if !self.line.contains(&node) {
            self.list_line_through(node);
        }
        self.go_to(self.line.iter().position(|&it| it == node).unwrap_or(usize::MAX));
    }

    fn list_line_through(&mut self, node: NodeId) {
        let tree = &self.tree;
        self.line = tree.path(node);
        self.line.extend(tree.line(node).skip(1).take(LONGEST_LINE));
        if tree.game(self.line[self.last_ply()]).is_err() {
            self.line.truncate(self.line.partition_point(|&node| tree.game(node).is_ok()));
        }
        let (mut count, mut last) = (0, None);
        let number = |&node: &NodeId| {
            if ["AB", "AW", "AE"].iter().any(|name| !tree.property(node, name).is_empty()) {
                (count, last) = (0, None);
            }
            let colour = tree.move_at(node)?.colour;
            // Where one side moves twice, the other's pass is counted.
            count += 1 + usize::from(last.replace(colour) == Some(colour));
            Some(count)
        };
        self.numbers = self.line.iter().map(number).collect();
    }

    /// Goes to another variation of the move at this place of the line.
    pub fn switch_variation(&mut self, ply: usize, by: i8) {
        let Some(&[parent, current]) = ply.checked_sub(1).and_then(|at| self.line.get(at..=ply))
        else {
            return;
        };
        let siblings: Vec<_> = self.tree.children(parent).collect();
        let others = std::iter::successors(Some(current), |&it| Some(cycle(&siblings, it, by)));
        let next = others
            .skip(1)
            .take(siblings.len().min(LONGEST_LINE))
            .find(|&it| self.tree.game(it).is_ok());
        self.show(next.unwrap_or(current));
    }

    /// The fork that the cursor is at, or stands before, or else came through last.
    pub fn nearest_fork(&self) -> Option<usize> {
        let ahead = (!self.is_at_end()).then_some(self.ply + 1);
        let places = [self.ply].into_iter().chain(ahead).chain((0..self.ply).rev());
        places.into_iter().find(|&ply| self.is_fork(ply))
    }

    /// Makes a move at the cursor, as a variation if others follow. It says whether the move is new.
    pub fn enter(&mut self, entry: Entry) -> Result<bool, Error> {
        let mut game = self.game.clone();
        let (tried, point) = match entry {
            _ if game.outcome().is_some() => return Err(Error::GameOver),
            Entry::Legal(point) => (game.play(point), Some(point)),
            Entry::Forced(point) => (game.append(point), Some(point)),
            Entry::Pass => (game.pass(), None),
        };
        self.refused_foul = point.filter(|_| matches!(tried, Err(Error::Foul(..))));
        tried?;
        let (cursor, played) = (self.cursor(), Move { colour: self.position().to_move(), point });
        let is_new = self.tree.children(cursor).all(|it| self.tree.move_at(it) != Some(played));
        let node = self.tree.add_move(cursor, played).expect("the point is on the board");
        self.mark(if is_new { Change::Major } else { Change::None });
        self.show(node);
        Ok(is_new)
    }

    /// Takes out the move at the cursor, with all that follows it.
    pub fn delete(&mut self) -> bool {
        let Some(before) = self.ply.checked_sub(1) else { return false };
        self.deleted.push(self.cursor());
        self.tree.delete(self.cursor());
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
        self.show(node);
        self.mark(Change::Major);
    }

    pub fn transform(&mut self, symmetry: Symmetry) {
        let choices = self.reopened().unwrap_or(usize::MAX);
        self.annotate(Change::Major, |tree, _| tree.transform(symmetry));
        self.go_to(self.ply);
        self.go_to_choice(choices);
    }

    /// The way to a node, or to what a deletion has left of that way.
    pub fn route_to(&self, node: NodeId) -> Route {
        let path = self.tree.path(node);
        let steps = path
            .windows(2)
            .map_while(|it| self.tree.children(it[0]).position(|child| child == it[1]));
        Route(steps.collect())
    }

    pub fn node_at(&self, route: &Route) -> Option<NodeId> {
        route.0.iter().try_fold(NodeId::ROOT, |node, &step| self.tree.children(node).nth(step))
    }
}

/// Why a record is not worth opening: its one line cannot be played. With variations, the rest is.
pub fn flaw(tree: &Tree) -> Option<records::Error> {
    let is_one_line = tree.line(NodeId::ROOT).all(|node| tree.children(node).nth(1).is_none());
    let last = tree.line(NodeId::ROOT).last().filter(|_| is_one_line);
    tree.game(last.unwrap_or(NodeId::ROOT)).err()
}
