//! The four players that share the search, and how a caller drives it.

use heapless::Vec;

use super::{
    Breadth, MoveOrder, Phase, PlayerName, TreeSearch,
    board::Board,
    breadth::Width,
    candidates::{Candidate, any_empty_point},
    depth_of,
    point_score::PointScore,
    search::{ARENA, FIVE, Frame, Method},
};
use crate::{
    Colour, Error, EventKind, Limits, Line, Node, Observer, Player, Point, Position, Progress,
    Score, TableEntry, player::observer::Unobserved, random::Random,
};

impl TreeSearch {
    /// The player of that name; `None` for one that is no `TreeSearch`.
    pub const fn named(name: PlayerName) -> Option<Self> {
        match name {
            PlayerName::Greedy => Some(Self::greedy()),
            PlayerName::Minimax => Some(Self::minimax()),
            PlayerName::AlphaBeta => Some(Self::alpha_beta()),
            PlayerName::Classic => Some(Self::classic()),
            PlayerName::MonteCarlo | PlayerName::Modern => None,
        }
    }

    /// Generation 2: plays the point that scores best. It has no use for a depth or a breadth.
    pub const fn greedy() -> Self {
        Self::new(PointScore::Matching, false, None, Breadth::even(1))
    }

    /// Generation 3: searches every move that it keeps. By default, depth 4 and breadth 6.
    pub const fn minimax() -> Self {
        Self::new(PointScore::Matching, false, Some(4), Breadth::even(6))
    }

    /// Generation 4: [`minimax`](Self::minimax) with cut-offs. By default, depth 8 and breadth 3.
    pub const fn alpha_beta() -> Self {
        Self::new(PointScore::Matching, true, Some(8), Breadth::even(3))
    }

    /// Generation 5: [`alpha_beta`](Self::alpha_beta), scoring points by counting stones instead of
    /// matching patterns. By default, depth 8 and breadth `all,4`.
    pub const fn classic() -> Self {
        Self::new(PointScore::Counting, true, Some(8), Breadth::layered(4))
    }

    const fn new(
        scoring: PointScore,
        prunes: bool,
        default_depth: Option<usize>,
        breadth: Breadth,
    ) -> Self {
        Self {
            method: Method { scoring, prunes, default_depth, breadth, order: MoveOrder::BestFirst },
            limits: Limits::new(),
            depth: 0,
            max: Colour::Black,
            board: Board::UNSET,
            stack: Vec::new(),
            arena: Vec::new(),
            random: Random::new(0),
            nodes: 0,
            phase: Phase::Stopped,
        }
    }

    /// The same player with another breadth. The breadths of the plies searched may add up to
    /// 1,024; `all` takes as many moves as are left of that.
    #[must_use]
    pub const fn with_breadth(mut self, breadth: Breadth) -> Self {
        if self.method.default_depth.is_some() {
            self.method.breadth = breadth;
        }
        self
    }

    /// The same player, trying its moves in another order than best first.
    #[must_use]
    pub const fn with_order(mut self, order: MoveOrder) -> Self {
        self.method.order = order;
        self
    }

    fn check_arena(&self, depth: usize) -> Result<(), Error> {
        let least = |ply| match self.method.breadth.at(ply) {
            Width::All => 1,
            Width::Best(count) => usize::from(count),
        };
        if (0..depth).map(least).sum::<usize>() > ARENA {
            let setting = "the breadth summed over all plies";
            return Err(Error::Capacity { setting, limit: ARENA as u32 });
        }
        Ok(())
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

    /// A five found by a narrow search proves little, since the defence may be a move that was not
    /// kept. Within three plies it is sure: the only defences, a five or a block, score highest.
    fn root_score(&self, value: i32) -> Score {
        let plies = self.depth as i32 - (value.abs() - FIVE);
        // In caro a stone beyond the end of a row can defend too.
        let sure_within = if self.board.position().rule().minds_the_ends() { 1 } else { 3 };
        if value.abs() >= FIVE && plies <= sure_within && (value > 0 || self.depth() > 0) {
            Score::proven(value, (plies * value.signum()) as i16)
        } else {
            Score::estimate(value)
        }
    }
}

impl Player for TreeSearch {
    fn start(&mut self, position: &Position, limits: Limits) -> Result<(), Error> {
        position.check_searchable(self.max_size())?;
        let asked = depth_of(&limits, self.method.default_depth.unwrap_or(1))?;
        let depth = if self.method.default_depth.is_some() { asked } else { 1 };
        self.check_arena(depth)?;

        (self.limits, self.depth, self.max) = (limits, depth, position.to_move());
        (self.random, self.nodes, self.phase) = (Random::new(limits.seed), 0, Phase::Ready);
        self.board.set(position);
        self.arena.clear();
        self.stack.clear();
        let _ = self.stack.push(Frame::ROOT);
        // Now, so that there is a move to play however soon the search is stopped.
        self.expand();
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
        let valued = self.stack.first()?.line.first().copied();
        let first_to_try = || self.arena.first().map(|candidate| candidate.point);
        valued.or_else(first_to_try).or_else(|| any_empty_point(self.board.position()))
    }

    fn line(&self, rank: usize) -> Option<Line<'_>> {
        let root = self.stack.first().filter(|_| rank == 0)?;
        Some(Line { score: self.root_score(root.best?), moves: &root.line })
    }

    fn depth(&self) -> u32 {
        if self.phase == Phase::Finished { self.depth as u32 } else { 0 }
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }

    fn node(&self, level: usize) -> Option<Node> {
        self.stack.get(level).map(|frame| frame.shown_at(level))
    }

    fn point_score(&self, point: Point) -> Option<i32> {
        self.board.position().is_vacant(point).then(|| self.method.scoring.of(&self.board, point))
    }

    fn bytes_in_use(&self) -> usize {
        let spare_frames = (self.stack.capacity() - self.stack.len()) * size_of::<Frame>();
        let spare_moves = (ARENA - self.arena.len()) * size_of::<Candidate>();
        size_of::<Self>() - spare_frames - spare_moves
    }
}
