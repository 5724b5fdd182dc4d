//! Minimax and alpha-beta, on a node stack.
//!
//! The side to move at the root is MAX, and wants the highest value; its opponent is MIN. Where a
//! textbook calls itself, this search pushes a [`Frame`], and where a textbook returns, it pops
//! one. So it can stop after any move, and its memory is the size of [`TreeSearch`].

use heapless::Vec;

use super::{
    Breadth, MAX_DEPTH, Phase,
    board::Board,
    candidates::{self, Candidate},
    is_maximising,
    point_score::PointScore,
    shapes::{Shape, evaluate},
};
use crate::{
    Colour, Event, EventKind, Limits, Node, Observer, Point, Position, Progress, Score,
    random::Random,
};

/// The moves that all the frames' lists can hold between them.
pub(super) const ARENA: usize = 1024;
pub(super) const FIVE: i32 = Shape::Five.score();

/// A search to a fixed depth that keeps no tree: the players `greedy`, `minimax`, `alpha-beta` and
/// `classic`.
///
/// [`Limits::depth`] sets the depth, up to 16. It needs no table, finds one line, and has no levels.
/// Stopped early, it plays the best of the first moves that it has finished.
///
/// ```
/// use stackstone_engine::{Limits, Player, Position, Progress, Rule, TreeSearch};
///
/// let mut position = Position::new(Rule::Freestyle, 15)?;
/// position.play("h8".parse()?)?;
/// let mut player = TreeSearch::minimax().with_breadth("3".parse()?);
/// player.start(&position, Limits::new().depth(2))?;
/// while player.step(&mut [], 100, 0) == Progress::Pending {}
/// assert_eq!(player.nodes(), 3 + 3 * 3);
/// # Ok::<(), stackstone_engine::Error>(())
/// ```
///
/// It also takes an [evaluation](Self::with_evaluation) `E` and a [point score](Self::with_point_score)
/// `S` of your own.
#[derive(Clone, Debug)]
pub struct TreeSearch<E = fn(&Position, Colour) -> i32, S = fn(&Position, Point) -> i32> {
    pub(super) method: Method,
    pub(super) own_evaluation: Option<E>,
    pub(super) own_point_score: Option<S>,
    pub(super) limits: Limits,
    pub(super) depth: usize,
    pub(super) max: Colour,
    pub(super) board: Board,
    /// The path from the root to the position on the board.
    pub(super) stack: Vec<Frame, { MAX_DEPTH + 1 }>,
    /// The frames' move lists, one after another.
    pub(super) arena: Vec<Candidate, ARENA>,
    pub(super) random: Random,
    pub(super) nodes: u64,
    pub(super) phase: Phase,
}

/// All that tells one player from another.
#[derive(Clone, Debug)]
pub(super) struct Method {
    pub(super) scoring: PointScore,
    pub(super) prunes: bool,
    /// `None` for a player that does not look ahead.
    pub(super) default_depth: Option<usize>,
    pub(super) breadth: Breadth,
    pub(super) order: MoveOrder,
}

/// The order in which a [`TreeSearch`] tries the moves that it has kept. It changes how much
/// alpha-beta prunes, and never the value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MoveOrder {
    /// The highest point score first.
    BestFirst,
    /// Shuffled, by the [seed](Limits::seed).
    Random,
    /// The lowest point score first.
    WorstFirst,
}

/// What a recursive call would hold in its local variables.
#[derive(Clone, Debug)]
pub(super) struct Frame {
    /// The move that led here.
    point: Option<Point>,
    /// The least that MAX is sure of, and the most that MIN must allow.
    alpha: i32,
    beta: i32,
    /// The best value so far for the side to move, and the play that leads to it.
    pub(super) best: Option<i32>,
    pub(super) line: Vec<Point, MAX_DEPTH, u8>,
    /// This frame's moves are those of the arena from `first` on; `next` is the next to try.
    first: u16,
    next: u16,
}

impl Frame {
    const NO_ALPHA: i32 = i32::MIN;
    const NO_BETA: i32 = i32::MAX;
    pub(super) const ROOT: Self = Self {
        point: None,
        alpha: Self::NO_ALPHA,
        beta: Self::NO_BETA,
        best: None,
        line: Vec::new(),
        first: 0,
        next: 0,
    };
}

impl<E: Fn(&Position, Colour) -> i32, S: Fn(&Position, Point) -> i32> TreeSearch<E, S> {
    /// Searches until one more move is on the board, or the search is over.
    pub(super) fn advance(&mut self, observer: &mut (impl Observer + ?Sized)) -> Progress {
        if self.level() > 0 {
            self.open(observer);
        }
        loop {
            if let Some(point) = self.untried().first().map(|candidate| candidate.point) {
                return self.descend(point, observer);
            }
            let value = self.top().best.unwrap_or(0);
            self.report(EventKind::Return(Score::estimate(value)), observer);
            let Some(point) = self.top().point else {
                self.phase = Phase::Finished;
                return Progress::Done;
            };
            self.back_up(point, value, observer);
            if self.method.prunes {
                self.cut_off(point, observer);
            }
        }
    }

    /// Gives the node just entered either its moves or, if it is a leaf, its value.
    fn open(&mut self, observer: &mut (impl Observer + ?Sized)) {
        let mover = self.board.position().to_move().opponent();
        let won = self.top().point.is_some_and(|point| self.board.makes_five(point, mover));
        if !won && self.level() < self.depth {
            self.expand();
        }
        if self.untried().is_empty() {
            let value = self.evaluate(won.then_some(mover));
            self.top_mut().best = Some(value);
            self.report(EventKind::Leaf(Score::estimate(value)), observer);
        }
    }

    /// Step 1. Scores the empty points, and keeps the best few.
    pub(super) fn expand(&mut self) {
        let Method { scoring, ref breadth, order, .. } = self.method;
        let (first, width) = (self.arena.len(), breadth.at(self.level()));
        // A full arena narrows `all`, but leaves a move for each ply below.
        let longest = ARENA - (self.depth - 1 - self.level());
        let own = self.own_point_score.as_ref().map(|score| score as _);
        candidates::append(&mut self.arena, longest, &self.board, (scoring, own), width);
        let moves = &mut self.arena[first..];
        match order {
            MoveOrder::BestFirst => {}
            MoveOrder::WorstFirst => moves.reverse(),
            MoveOrder::Random => (1..moves.len())
                .for_each(|last| moves.swap(last, self.random.below(last as u16 + 1).into())),
        }
    }

    /// Step 2. Plays a move. The child starts with its parent's bounds.
    fn descend(&mut self, point: Point, observer: &mut (impl Observer + ?Sized)) -> Progress {
        if self.limits.nodes_left(self.nodes) == 0 {
            self.phase = Phase::Stopped;
            return Progress::Done;
        }
        self.top_mut().next += 1;
        let Frame { alpha, beta, .. } = *self.top();
        let first = self.arena.len() as u16;
        let child = Frame { point: Some(point), alpha, beta, first, next: first, ..Frame::ROOT };
        // There is room, since a node at the depth limit has no moves.
        let _ = self.stack.push(child);
        self.board.make(point);
        self.nodes += 1;
        self.report(EventKind::Enter, observer);
        Progress::Pending
    }

    /// Step 3. What the board is worth to MAX. A five outweighs all other shapes, and gains a point
    /// for each ply to spare, so that a quick win beats a slow one.
    fn evaluate(&self, winner: Option<Colour>) -> i32 {
        let five = FIVE + (self.depth - self.level()) as i32;
        match winner {
            Some(winner) if winner == self.max => five,
            Some(_) => -five,
            None if self.board.position().empty_count() == 0 => 0,
            None => match &self.own_evaluation {
                Some(evaluate) => evaluate(self.board.position(), self.max),
                None => evaluate(&self.board, self.max),
            }
            .clamp(1 - FIVE, FIVE - 1),
        }
    }

    /// Step 4. Takes a finished child's move back, and hands its value to the parent. MAX keeps the
    /// highest and raises alpha to it; MIN keeps the lowest and lowers beta.
    fn back_up(&mut self, point: Point, value: i32, observer: &mut (impl Observer + ?Sized)) {
        let Some(child) = self.stack.pop() else { return };
        self.arena.truncate(child.first.into());
        self.board.unmake(point);

        let maximising = is_maximising(self.level());
        let improves = |old: i32| if maximising { value > old } else { value < old };
        let parent = self.top_mut();
        if parent.best.is_none_or(improves) {
            parent.best = Some(value);
            parent.line = child.line;
            let _ = parent.line.insert(0, point);
        }
        let bound = if maximising { &mut parent.alpha } else { &mut parent.beta };
        if improves(*bound) {
            *bound = value;
            self.report(EventKind::BoundRaised(point), observer);
        }
    }

    /// Step 5. Once beta is no more than alpha, one side has a better choice nearer the root and
    /// will never let play come here, so the other moves cannot matter.
    fn cut_off(&mut self, point: Point, observer: &mut (impl Observer + ?Sized)) {
        if self.top().beta <= self.top().alpha && !self.untried().is_empty() {
            self.report(EventKind::CutOff(point), observer);
            for spared in self.untried() {
                self.report(EventKind::Pruned(spared.point), observer);
            }
            self.top_mut().next = self.arena.len() as u16;
        }
    }

    /// The top frame's moves that are still to try.
    fn untried(&self) -> &[Candidate] {
        &self.arena[self.top().next.into()..]
    }

    /// The top frame's place on the stack. The root's frame never leaves it.
    fn level(&self) -> usize {
        self.stack.len() - 1
    }

    fn top(&self) -> &Frame {
        &self.stack[self.level()]
    }

    fn top_mut(&mut self) -> &mut Frame {
        let level = self.level();
        &mut self.stack[level]
    }

    pub(super) fn report(&self, kind: EventKind, observer: &mut (impl Observer + ?Sized)) {
        let level = self.level();
        observer.observe(Event { kind, level, node: self.top().shown_at(level) });
    }
}

impl Frame {
    pub(super) fn shown_at(&self, level: usize) -> Node {
        Node {
            depth: None,
            point: self.point,
            maximising: is_maximising(level),
            alpha: (self.alpha != Self::NO_ALPHA).then_some(Score::estimate(self.alpha)),
            beta: (self.beta != Self::NO_BETA).then_some(Score::estimate(self.beta)),
            best: self.best.map(Score::estimate),
        }
    }
}
