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
        let order = MoveOrder::BestFirst;
        Self::of(Method { scoring, prunes, default_depth, breadth, order }, None, None)
    }
}

impl<E: Fn(&Position, Colour) -> i32, S: Fn(&Position, Point) -> i32> TreeSearch<E, S> {
    const fn of(method: Method, own_evaluation: Option<E>, own_point_score: Option<S>) -> Self {
        Self {
            method,
            own_evaluation,
            own_point_score,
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

    /// The same player, valuing each leaf by `evaluation`: what a position is worth to a side.
    ///
    /// That side is MAX, whoever is to move. The search itself values a five and a full board, and
    /// keeps any other value within ±99,999.
    ///
    /// ```
    /// use stackstone_engine::{Bot, Colour, Game, Limits, Position, Rule, TreeSearch};
    ///
    /// fn likes_the_top(position: &Position, us: Colour) -> i32 {
    ///     let ours = position.points().filter(|&point| position.stone(point) == Some(us));
    ///     ours.map(|point| i32::from(point.row())).sum()
    /// }
    ///
    /// let search = TreeSearch::alpha_beta().with_depth(1).with_breadth("all".parse()?);
    /// let mut player = search.with_evaluation(likes_the_top);
    /// let mut bot = Bot::new(Game::new(Rule::Freestyle, 15)?, &mut player, []);
    /// bot.play("h8".parse()?)?;
    /// assert!(bot.choose_move(Limits::new())?.row() > 7);
    /// # Ok::<(), stackstone_engine::Error>(())
    /// ```
    #[must_use]
    pub fn with_evaluation<F>(self, evaluation: F) -> TreeSearch<F, S>
    where
        F: Fn(&Position, Colour) -> i32,
    {
        TreeSearch::of(self.method, Some(evaluation), self.own_point_score)
    }

    /// The same player, choosing and ordering its moves by `score`: how promising an empty point
    /// looks for the side to move.
    ///
    /// The breadth keeps the highest scores, and `all` keeps those above zero. Whatever the scores
    /// are, a move that wins at once comes first, and a foul is left out.
    #[must_use]
    pub fn with_point_score<F>(self, score: F) -> TreeSearch<E, F>
    where
        F: Fn(&Position, Point) -> i32,
    {
        TreeSearch::of(self.method, self.own_evaluation, Some(score))
    }

    /// The same player with another depth, for searches whose [`Limits`] name none.
    #[must_use]
    pub const fn with_depth(mut self, plies: u32) -> Self {
        if self.method.default_depth.is_some() {
            self.method.default_depth = Some(plies as usize);
        }
        self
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
        // In caro a stone beyond the end of a row can defend too, and a user's score may miss a block.
        let may_miss =
            self.board.position().rule().minds_the_ends() || self.own_point_score.is_some();
        let sure_within = if may_miss { 1 } else { 3 };
        if value.abs() >= FIVE && plies <= sure_within && (value > 0 || self.depth() > 0) {
            Score::proven(value, (plies * value.signum()) as i16)
        } else {
            Score::estimate(value)
        }
    }
}

impl<E: Fn(&Position, Colour) -> i32, S: Fn(&Position, Point) -> i32> Player for TreeSearch<E, S> {
    fn start(&mut self, position: &Position, limits: Limits) -> Result<(), Error> {
        position.check_searchable(self.max_size())?;
        let own = self.method.default_depth.unwrap_or(1) as u32;
        let asked = depth_of(&limits.depth(limits.max_depth().unwrap_or(own)), 1)?;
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
        let position = self.board.position();
        position.is_vacant(point).then(|| match &self.own_point_score {
            Some(score) => score(position, point),
            None => self.method.scoring.of(&self.board, point),
        })
    }

    fn bytes_in_use(&self) -> usize {
        let spare_frames = (self.stack.capacity() - self.stack.len()) * size_of::<Frame>();
        let spare_moves = (ARENA - self.arena.len()) * size_of::<Candidate>();
        size_of::<Self>() - spare_frames - spare_moves
    }
}
