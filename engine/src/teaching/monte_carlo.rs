//! Monte Carlo tree search: select, expand, simulate, back up.
//!
//! Alpha-beta forgets a node as it leaves it. This search comes back to its nodes again and again,
//! so it must keep them, and its memory grows with its work until the pool is full.

use heapless::Vec;

use super::{
    Breadth, MAX_DEPTH, Phase,
    board::Board,
    breadth::Width,
    candidates::{self, Candidate, any_empty_point},
    depth_of, is_maximising,
    point_score::PointScore,
    shapes::{Shape, evaluate},
};
use crate::{
    Colour, Error, Event, EventKind, Limits, Line, Node, Observer, Player, Point, Position,
    Progress, Score, TableEntry, player::observer::Unobserved, random::Random,
};

const PLAY_OUTS: u16 = 2_000;
const POOL: usize = 4_096;
/// The most children of one node.
const WIDEST: usize = 128;
/// A play-out goes this many moves beyond the tree, and one more if MIN would miss the last word.
const PLAY_OUT_MOVES: usize = 4;
/// Each of them is picked among this many best points.
const PLAY_OUT_CHOICE: u16 = 3;
/// A play-out's result lies between this, for MAX's five, and its negative.
const WIN: i32 = 1_000;
/// How much a seldom-tried move's doubt counts beside its mean result.
const EXPLORATION: u32 = 600;
const SCORING: PointScore = PointScore::Matching;

/// The player `monte-carlo`: 2,000 seeded play-outs, from a tree in a fixed pool of 4,096 nodes.
///
/// Each node has its 3 best points for children, and [`Limits::depth`] caps the tree's height, at
/// up to 16. When the pool is full the tree stops growing, and the play-outs go on. A score is a
/// mean result, from -1,000 to 1,000. It needs no table, finds one line, and has no levels.
#[derive(Clone, Debug)]
pub struct MonteCarlo {
    breadth: Breadth,
    limits: Limits,
    depth: usize,
    max: Colour,
    board: Board,
    /// The tree. The root is first, and a node's children lie side by side.
    pool: Vec<TreeNode, POOL>,
    /// The moves on the board, from the root on: first the tree's, then a play-out's.
    path: Vec<Visit, { MAX_DEPTH + PLAY_OUT_MOVES + 2 }>,
    /// The most-visited child of the root, its most-visited child, and so on.
    line: Vec<Point, MAX_DEPTH>,
    /// Play-outs prove nothing, but a five at the root needs no proof.
    wins_at_once: bool,
    random: Random,
    nodes: u64,
    phase: Phase,
}

#[derive(Clone, Copy, Debug)]
struct TreeNode {
    point: Point,
    first_child: u16,
    children: u16,
    visits: u16,
    /// The sum of the results of the play-outs through here, for MAX.
    total: i32,
}

impl TreeNode {
    const fn new(point: Point) -> Self {
        Self { point, first_child: 0, children: 0, visits: 0, total: 0 }
    }

    fn mean(&self) -> Option<i32> {
        self.total.checked_div(self.visits.into())
    }

    fn children(&self) -> core::ops::Range<u16> {
        self.first_child..self.first_child + self.children
    }
}

#[derive(Clone, Copy, Debug)]
struct Visit {
    point: Option<Point>,
    /// The place in the pool; `None` for a move of a play-out, which is not kept.
    kept: Option<u16>,
}

impl MonteCarlo {
    /// The player, with its default breadth of 3.
    pub const fn new() -> Self {
        Self {
            breadth: Breadth::even(3),
            limits: Limits::new(),
            depth: 0,
            max: Colour::Black,
            board: Board::UNSET,
            pool: Vec::new(),
            path: Vec::new(),
            line: Vec::new(),
            wins_at_once: false,
            random: Random::new(0),
            nodes: 0,
            phase: Phase::Stopped,
        }
    }

    /// The same player with another number of children to a node, up to 128.
    #[must_use]
    pub const fn with_breadth(mut self, breadth: Breadth) -> Self {
        self.breadth = breadth;
        self
    }

    /// Searches until one more move is on the board, or the search is over.
    fn advance(&mut self, observer: &mut (impl Observer + ?Sized)) -> Progress {
        loop {
            let winner = self.winner();
            let next = if winner.is_none() { self.next_move() } else { None };
            if let Some(visit) = next {
                return self.descend(visit, observer);
            }
            let result = self.result(winner);
            self.report(EventKind::Leaf(Score::estimate(result)), observer);
            self.back_up(result, observer);
            if self.pool[0].visits == PLAY_OUTS || self.pool[0].children == 0 {
                let score = self.line(0).map_or(Score::estimate(result), |line| line.score);
                self.report(EventKind::Return(score), observer);
                self.phase = Phase::Finished;
                return Progress::Done;
            }
        }
    }

    fn next_move(&mut self) -> Option<Visit> {
        let Some(index) = self.path[self.level()].kept.map(usize::from) else {
            return self.simulate();
        };
        // A node earns its children by being visited twice.
        let node = self.pool[index];
        if node.children == 0 && node.visits > 0 && self.level() < self.depth {
            self.expand(index);
        }
        self.select(index).or_else(|| self.simulate())
    }

    /// Step 1. The child with the best mean for the side to move, given the benefit of the doubt
    /// (the rule UCB1). Each is tried once first.
    fn select(&self, index: usize) -> Option<Visit> {
        let parent = &self.pool[index];
        let sign = if is_maximising(self.level()) { 1 } else { -1 };
        let promise = |&child: &u16| {
            let child = &self.pool[usize::from(child)];
            let Some(mean) = child.mean() else { return i32::MAX };
            let doubt = EXPLORATION.pow(2) * parent.visits.max(1).ilog2() / u32::from(child.visits);
            sign * mean + doubt.isqrt() as i32
        };
        // Backwards, since the last of equals wins and the first has the best point score.
        let child = parent.children().rev().max_by_key(promise)?;
        Some(Visit { point: Some(self.pool[usize::from(child)].point), kept: Some(child) })
    }

    /// Step 2. Gives a node its best points as children, if the pool has room for them.
    fn expand(&mut self, index: usize) {
        let moves = self.best_points::<WIDEST>(self.breadth.at(self.level()));
        if self.pool.len() + moves.len() <= POOL {
            self.pool[index].first_child = self.pool.len() as u16;
            self.pool[index].children = moves.len() as u16;
            self.pool.extend(moves.iter().map(|candidate| TreeNode::new(candidate.point)));
        }
    }

    /// Step 3. The next move of a play-out, by chance; `None` at its end.
    fn simulate(&mut self) -> Option<Visit> {
        let played = self.path.iter().filter(|visit| visit.kept.is_none()).count();
        if played >= PLAY_OUT_MOVES && is_maximising(self.level()) {
            return None;
        }
        let moves = self.best_points::<{ PLAY_OUT_CHOICE as usize }>(Width::Best(PLAY_OUT_CHOICE));
        let chosen = moves.get(usize::from(self.random.below(moves.len() as u16)))?;
        Some(Visit { point: Some(chosen.point), kept: None })
    }

    /// Step 4. Takes every move back, and adds the result to each node of the tree on the way.
    fn back_up(&mut self, result: i32, observer: &mut (impl Observer + ?Sized)) {
        loop {
            let visit = self.path[self.level()];
            if let Some(index) = visit.kept {
                let node = &mut self.pool[usize::from(index)];
                node.visits += 1;
                node.total += result;
            }
            let Some(point) = visit.point else { break };
            self.report(EventKind::Return(Score::estimate(result)), observer);
            self.board.unmake(point);
            self.path.pop();
        }
        self.line.clear();
        let mut node = &self.pool[0];
        while let Some(child) = self.favourite_child(node) {
            node = &self.pool[child];
            let _ = self.line.push(node.point);
        }
    }

    fn descend(&mut self, visit: Visit, observer: &mut (impl Observer + ?Sized)) -> Progress {
        let Some(point) = visit.point.filter(|_| self.limits.nodes_left(self.nodes) > 0) else {
            self.phase = Phase::Stopped;
            return Progress::Done;
        };
        let _ = self.path.push(visit);
        self.board.make(point);
        self.nodes += 1;
        self.report(EventKind::Enter, observer);
        Progress::Pending
    }

    /// The best points for the side to move. Where a five can be made or must be blocked, no other
    /// move is a real choice, and leaving it to chance would drown the results in blunders.
    fn best_points<const MOST: usize>(&self, width: Width) -> Vec<Candidate, MOST> {
        let mut moves = Vec::new();
        candidates::append(&mut moves, MOST, &self.board, (SCORING, None), width);
        let us = self.board.position().to_move();
        let makes_five = |colour| move |it: &Candidate| self.board.makes_five(it.point, colour);
        if moves.first().is_some_and(makes_five(us)) {
            moves.truncate(1);
        } else if moves.first().is_some_and(makes_five(us.opponent())) {
            moves.retain(makes_five(us.opponent()));
        }
        moves
    }

    /// The side that has just made five.
    fn winner(&self) -> Option<Colour> {
        let mover = self.board.position().to_move().opponent();
        self.board.makes_five(self.path[self.level()].point?, mover).then_some(mover)
    }

    /// How a play-out ended for MAX. The evaluation is squashed, so that an open three is half a win.
    fn result(&self, winner: Option<Colour>) -> i32 {
        match winner {
            Some(winner) if winner == self.max => WIN,
            Some(_) => -WIN,
            None if self.board.position().empty_count() == 0 => 0,
            None => {
                let value = evaluate(&self.board, self.max);
                let value = value.clamp(-Shape::Five.score(), Shape::Five.score());
                WIN * value / (value.abs() + Shape::OpenThree.score())
            }
        }
    }

    fn favourite_child(&self, node: &TreeNode) -> Option<usize> {
        let visits = |&child: &usize| self.pool[child].visits;
        node.children().map(usize::from).rev().filter(|child| visits(child) > 0).max_by_key(visits)
    }

    fn level(&self) -> usize {
        self.path.len() - 1
    }

    fn report(&self, kind: EventKind, observer: &mut (impl Observer + ?Sized)) {
        let level = self.level();
        if let Some(node) = self.node(level) {
            observer.observe(Event { kind, level, node });
        }
    }

    fn run(
        &mut self,
        nodes: u32,
        elapsed_ms: u32,
        observer: &mut (impl Observer + ?Sized),
    ) -> Progress {
        if self.phase.is_over_at(&self.limits, elapsed_ms) {
            return Progress::Done;
        }
        if self.phase == Phase::Ready {
            self.phase = Phase::Searching;
            self.report(EventKind::Enter, observer);
        }
        let done = (0..nodes).any(|_| self.advance(observer) == Progress::Done);
        if done { Progress::Done } else { Progress::Pending }
    }
}

impl Default for MonteCarlo {
    fn default() -> Self {
        Self::new()
    }
}

impl Player for MonteCarlo {
    fn start(&mut self, position: &Position, limits: Limits) -> Result<(), Error> {
        position.check_searchable(self.max_size())?;
        let depth = depth_of(&limits, MAX_DEPTH)?;
        let too_wide = |ply| matches!(self.breadth.at(ply), Width::Best(n) if n > WIDEST as u16);
        if (0..depth).any(too_wide) {
            return Err(Error::Capacity { setting: "breadth", limit: WIDEST as u32 });
        }

        (self.limits, self.depth, self.max) = (limits, depth, position.to_move());
        (self.random, self.nodes, self.phase) = (Random::new(limits.seed), 0, Phase::Ready);
        self.board.set(position);
        self.line.clear();
        self.path.clear();
        self.pool.clear();
        let _ = self.path.push(Visit { point: None, kept: Some(0) });
        let _ = self.pool.push(TreeNode::new(Point::NONE));
        self.expand(0);
        self.wins_at_once = self.best_move().is_some_and(|it| self.board.makes_five(it, self.max));
        Ok(())
    }

    fn step(&mut self, _: &mut [TableEntry], nodes: u32, elapsed_ms: u32) -> Progress {
        self.run(nodes, elapsed_ms, &mut Unobserved)
    }

    fn step_observed(
        &mut self,
        _: &mut [TableEntry],
        nodes: u32,
        elapsed_ms: u32,
        observer: &mut dyn Observer,
    ) -> Progress {
        self.run(nodes, elapsed_ms, observer)
    }

    fn best_move(&self) -> Option<Point> {
        let first_child = || self.pool.get(1).map(|child| child.point);
        let tried = self.line.first().copied();
        tried.or_else(first_child).or_else(|| any_empty_point(self.board.position()))
    }

    fn line(&self, rank: usize) -> Option<Line<'_>> {
        let best = self.favourite_child(self.pool.first().filter(|_| rank == 0)?)?;
        let mean = self.pool[best].mean()?;
        let score = if self.wins_at_once { Score::proven(mean, 1) } else { Score::estimate(mean) };
        Some(Line { score, moves: &self.line })
    }

    fn depth(&self) -> u32 {
        self.line.len() as u32
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }

    fn node(&self, level: usize) -> Option<Node> {
        let visit = self.path.get(level)?;
        let mean = visit.kept.and_then(|index| self.pool[usize::from(index)].mean());
        let (maximising, best) = (is_maximising(level), mean.map(Score::estimate));
        Some(Node { point: visit.point, maximising, alpha: None, beta: None, best, depth: None })
    }

    fn point_score(&self, point: Point) -> Option<i32> {
        self.board.position().is_vacant(point).then(|| SCORING.of(&self.board, point))
    }

    fn bytes_in_use(&self) -> usize {
        let spare_nodes = (POOL - self.pool.len()) * size_of::<TreeNode>();
        let spare_visits = (self.path.capacity() - self.path.len()) * size_of::<Visit>();
        size_of::<Self>() - spare_nodes - spare_visits
    }
}
