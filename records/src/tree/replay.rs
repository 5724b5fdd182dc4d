//! From nodes to the board, and from a board to a set-up.

use stackstone_engine::{Colour, Game, Point, Position};

use super::{
    nodes::{Move, NodeId, Tree},
    properties::SET_UP,
    values::{self, Rectangle},
};
use crate::{
    board::empty_board,
    decision::{Decision, initial},
    error::{Cause, Error},
};

const SIDE: usize = Position::MAX_SIZE as usize;
/// What each of [`SET_UP`] leaves on a point.
const SET_UP_STONES: [Option<Colour>; 3] = [Some(Colour::Black), Some(Colour::White), None];

/// Stones by row and column. A file may set up millions, which a [`Position`] is too slow for.
type Grid = [[Option<Colour>; SIDE]; SIDE];

impl Tree {
    /// A game with no moves yet, from this position's rule, size, stones and turn.
    pub fn new(start: &Position) -> Self {
        let mut tree = Self::empty(Some(start.rule()), start.size());
        if start.stone_count() > 0 || start.to_move() == Colour::White {
            tree.set_up(NodeId::ROOT, |_| None, start);
        }
        tree
    }

    /// The game up to a node. It is replayed from the root on each call, so keep it while the
    /// node is on show.
    ///
    /// Where one side moves twice, the game has a pass between that the tree has no node for.
    /// After a set-up, the game starts from there. The first move decides whose turn it was.
    ///
    /// # Errors
    /// If a file's move or stone on the way is on an occupied point, off the board or unreadable,
    /// or the line has too many passes. Every node below fails too, and is saved all the same.
    pub fn game(&self, node: NodeId) -> Result<Game, Error> {
        let mut replay = Replay::new(self);
        self.path(node).into_iter().try_for_each(|node| replay.step(node))?;
        replay.finish()
    }

    /// As much of a line from the root as [can be played](Self::game).
    pub fn playable(&self, mut line: Vec<NodeId>) -> Vec<NodeId> {
        if line.last().is_some_and(|&last| self.game(last).is_err()) {
            line.truncate(line.partition_point(|&node| self.game(node).is_ok()));
        }
        line
    }

    /// Adds a last child with no move, that changes the stones and the turn to this position's.
    ///
    /// # Errors
    /// As [`game`](Self::game), and [`Cause::Size`] for a position of another size.
    pub fn add_set_up(&mut self, parent: NodeId, position: &Position) -> Result<NodeId, Error> {
        if position.size() != self.size() {
            return Err(Cause::Size(position.size().to_string()).anywhere());
        }
        let before = self.game(parent)?;
        let node = self.add_node(parent, None);
        self.set_up(node, |point| before.position().stone(point), position);
        Ok(node)
    }

    pub(crate) fn set_up(
        &mut self,
        node: NodeId,
        before: impl Fn(Point) -> Option<Colour>,
        after: &Position,
    ) {
        for (name, stone) in SET_UP.into_iter().zip(SET_UP_STONES) {
            let changes = |&point: &Point| after.stone(point) == stone && before(point) != stone;
            self.set_points(node, name, after.points().filter(changes));
        }
        self.set_property(node, "PL", initial(after.to_move()));
    }
}

/// A tree of one line, with the result that the board shows.
impl From<&Game> for Tree {
    fn from(game: &Game) -> Self {
        let mut tree = Self::new(&game.start_position());
        tree.set_result(game.outcome().map(Decision::from));
        turns(game).fold(NodeId::ROOT, |node, played| tree.insert(node, None, Some(played)));
        tree
    }
}

/// Makes a move or a pass, even a foul or one after the end.
pub(crate) fn append(game: &mut Game, point: Option<Point>) -> Result<(), Cause> {
    match point {
        Some(point) => game.append(point).map_err(|_| Cause::Occupied(point)),
        None => game.pass().map_err(|_| Cause::TooManyPasses),
    }
}

/// Each move or pass of a game.
pub(crate) fn turns(game: &Game) -> impl Iterator<Item = Move> {
    let first = game.start_position().to_move();
    let colours = [first, first.opponent()].into_iter().cycle();
    colours.zip(game.moves()).map(|(colour, point)| Move { colour, point })
}

/// What a node's set-up leaves, and the value that says where.
pub(crate) fn set_up_values(
    tree: &Tree,
    node: NodeId,
) -> impl Iterator<Item = (Option<Colour>, &str)> {
    tree.values(node).filter(|(_, value)| !value.trim().is_empty()).filter_map(|(name, value)| {
        SET_UP.iter().position(|&it| it == name).map(|index| (SET_UP_STONES[index], value))
    })
}

/// A line of a tree, node by node.
struct Replay<'a> {
    tree: &'a Tree,
    stones: Grid,
    /// The moves since the last set-up, each with its node.
    moves: Vec<(Move, NodeId)>,
    /// Whose turn it is, if a move or the record has said so.
    to_move: Option<Colour>,
}

impl<'a> Replay<'a> {
    fn new(tree: &'a Tree) -> Self {
        Self { tree, stones: [[None; SIDE]; SIDE], moves: Vec::new(), to_move: None }
    }

    fn error(&self, cause: Cause, node: NodeId, move_number: Option<usize>) -> Error {
        Error { cause, line: self.tree.source_line(node), move_number }
    }

    fn step(&mut self, node: NodeId) -> Result<(), Error> {
        let tree = self.tree;
        for (stone, value) in set_up_values(tree, node) {
            let area = Rectangle::parse(value, tree.size());
            self.set(stone, area.map_err(|cause| self.error(cause, node, None))?);
        }
        let played = tree.move_at(node);
        for (name, value) in tree.values(node) {
            match name {
                // A move is left among the properties only if it could not be read.
                "B" | "W" => {
                    let number = Some(self.moves.len() + 1);
                    values::move_point(value, tree.size())
                        .map_err(|it| self.error(it, node, number))?;
                }
                "PL" if played.is_none() => {
                    values::colour(value).into_iter().for_each(|it| self.give_turn(it, node));
                }
                _ => {}
            }
        }
        let Some(played) = played else { return Ok(()) };
        self.give_turn(played.colour, node);
        if let Some(point) = played.point
            && cell(&mut self.stones, point).replace(played.colour).is_some()
        {
            return Err(self.error(Cause::Occupied(point), node, Some(self.moves.len() + 1)));
        }
        self.moves.push((played, node));
        self.to_move = Some(played.colour.opponent());
        Ok(())
    }

    /// A game has one set-up, so the moves before a later one become part of it.
    fn set(&mut self, stone: Option<Colour>, area: Rectangle) {
        self.moves.clear();
        let (left, right) = area.columns().into_inner();
        for row in area.rows() {
            self.stones[usize::from(row)][left.into()..=right.into()].fill(stone);
        }
    }

    fn give_turn(&mut self, colour: Colour, node: NodeId) {
        if !self.moves.is_empty() && self.to_move != Some(colour) {
            self.moves.push((Move { colour: colour.opponent(), point: None }, node));
        }
        self.to_move = Some(colour);
    }

    fn finish(mut self) -> Result<Game, Error> {
        for point in self.moves.iter().filter_map(|(played, _)| played.point) {
            *cell(&mut self.stones, point) = None;
        }
        let mut start = empty_board(self.tree.rule(), self.tree.size())?;
        let mut black_lead = 0;
        for point in start.points() {
            if let Some(colour) = *cell(&mut self.stones, point) {
                // Each point of an empty board comes once.
                let _ = start.place(point, colour);
                black_lead += if colour == Colour::Black { 1 } else { -1 };
            }
        }
        let by_count = if black_lead > 0 { Colour::White } else { Colour::Black };
        let first = self.moves.first().map(|(played, _)| played.colour);
        start.set_to_move(first.or(self.to_move).unwrap_or(by_count));
        let mut game = Game::from_position(start);
        for (&(played, node), number) in self.moves.iter().zip(1..) {
            append(&mut game, played.point).map_err(|it| self.error(it, node, Some(number)))?;
        }
        Ok(game)
    }
}

fn cell(grid: &mut Grid, point: Point) -> &mut Option<Colour> {
    &mut grid[usize::from(point.row())][usize::from(point.column())]
}
