//! The player of exercises 4 and 5, which asks the student's search for a win by fours.

use stackstone_engine::{
    Colour, Error, Limits, Player, Point, Position, Progress, TableEntry, TreeSearch,
};

use crate::{alpha_beta, windows};

pub(crate) fn shallow_search() -> TreeSearch {
    alpha_beta(2, 6)
}

/// The one board of a search, which counts each move that is made on it as a node.
pub struct Board {
    position: Position,
    nodes: u64,
    limits: Limits,
}

impl Board {
    /// The side whose turn it is.
    pub fn to_move(&self) -> Colour {
        self.position.to_move()
    }

    /// Puts a stone of the side to move on an empty point.
    #[track_caller]
    pub fn make(&mut self, point: Point) {
        if let Err(cause) = self.position.play(point) {
            panic!("can't make the move: {cause}");
        }
        self.nodes += 1;
    }

    /// Takes back the last move, which was at `point`.
    #[track_caller]
    pub fn unmake(&mut self, point: Point) {
        let mover = self.to_move().opponent();
        assert!(self.position.remove(point) == Ok(mover), "{point} was not the last move");
        self.position.set_to_move(mover);
    }

    /// The empty points where `colour` would make five.
    pub fn fives(&self, colour: Colour) -> Vec<Point> {
        self.completing(colour, 4)
    }

    /// The empty points where `colour` would make a four.
    pub fn fours(&self, colour: Colour) -> Vec<Point> {
        self.completing(colour, 3)
    }

    /// How many more moves the search may make.
    pub fn nodes_left(&self) -> u64 {
        self.limits.nodes_left(self.nodes)
    }

    fn completing(&self, colour: Colour, stones: usize) -> Vec<Point> {
        let open = windows(&self.position).filter(|window| {
            window.count(colour) == stones && window.count(colour.opponent()) == 0
        });
        let mut points = Vec::from_iter(open.flat_map(|window| window.empty_points()));
        points.sort();
        points.dedup();
        points
    }
}

/// How far a search for a win by fours has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// It has more to do.
    Pending,
    /// It has ended, with the first move of a win or with none.
    Done(Option<Point>),
}

/// A search for a win by fours that can pause. A function that does it all in one step is one too.
pub trait FourSearch {
    /// Drops any search under way, and gets ready for one of this board.
    fn start(&mut self, board: &Board);

    /// Takes the search further, on the board as the last step left it.
    fn step(&mut self, board: &mut Board) -> Step;
}

impl<F: Fn(&mut Board) -> Option<Point>> FourSearch for F {
    fn start(&mut self, _: &Board) {}

    fn step(&mut self, board: &mut Board) -> Step {
        Step::Done(self(board))
    }
}

/// Plays the win that a [`FourSearch`] finds, or else what alpha-beta chooses at depth 2. Only the
/// nodes of the first are counted, and it knows the rule freestyle alone.
pub struct FoursFirst<S> {
    search: S,
    /// `None` before the first start.
    board: Option<Board>,
    found: Step,
    otherwise: TreeSearch,
}

impl<S: FourSearch> FoursFirst<S> {
    /// The player around `search`.
    pub fn new(search: S) -> Self {
        Self { search, board: None, found: Step::Done(None), otherwise: shallow_search() }
    }
}

impl<S: FourSearch> Player for FoursFirst<S> {
    fn start(&mut self, position: &Position, limits: Limits) -> Result<(), Error> {
        self.otherwise.start(position, Limits::new())?;
        while self.otherwise.step(&mut [], u32::MAX, 0) == Progress::Pending {}
        self.search.start(self.board.insert(Board {
            position: position.clone(),
            nodes: 0,
            limits,
        }));
        self.found = Step::Pending;
        Ok(())
    }

    fn step(&mut self, _: &mut [TableEntry], nodes: u32, elapsed_ms: u32) -> Progress {
        let Some(board) = &mut self.board else { return Progress::Done };
        for _ in 0..nodes {
            if self.found != Step::Pending
                || board.nodes_left() == 0
                || board.limits.is_out_of_time(elapsed_ms)
            {
                return Progress::Done;
            }
            self.found = self.search.step(board);
        }
        Progress::Pending
    }

    fn best_move(&self) -> Option<Point> {
        match self.found {
            Step::Done(Some(point)) => Some(point),
            _ => self.otherwise.best_move(),
        }
    }

    fn nodes(&self) -> u64 {
        self.board.as_ref().map_or(0, |board| board.nodes)
    }
}
