//! Carries the line of a proven result on to its five.
//!
//! The search keeps no moves beyond its horizon, or once it sees a win at sight, and the solver
//! stops at a four whose block is a foul. A person wants to see the end.

use stackstone_engine::{
    Attack, Colour, Desktop, Engine, Game, Limits, Line, Outcome, Player, Point, Position,
    Progress, Solver, TableEntry,
};

/// The solver's nodes for one line, and for one try at it. They take a few milliseconds.
const NODES: u64 = 12_000;
const NODES_A_TRY: u64 = 3_000;
const TABLE_ENTRIES: usize = 4096;

/// Whether a line's last move makes the five that its score promises, and in time.
pub fn reaches_five(start: &Position, line: Line) -> bool {
    let promise = Promise::of(line, start);
    promise.zip(replay(start, line.moves)).is_some_and(|(it, game)| it.is_kept(&game))
}

/// A line's moves, carried on to the five if its score is proven and a way there is soon found. The
/// first move stays the same.
pub fn play_out(start: &Position, line: Line) -> Vec<Point> {
    let Some(promise) = Promise::of(line, start).filter(|_| !reaches_five(start, line)) else {
        return line.moves.into();
    };
    let (solver, table) = (Box::default(), vec![TableEntry::EMPTY; TABLE_ENTRIES]);
    let mut finisher = Finisher { promise, solver, table, nodes_left: NODES };
    // A line's last moves are the least sure, so they are dropped until it can be finished.
    let mut beginnings = (1..=line.moves.len()).rev().map(|kept| &line.moves[..kept]);
    match beginnings.find_map(|moves| finisher.finish(replay(start, moves)?)) {
        Some(game) => game.moves().flatten().collect(),
        None => line.moves.into(),
    }
}

/// What a proven score says.
#[derive(Clone, Copy)]
struct Promise {
    winner: Colour,
    plies: usize,
}

impl Promise {
    fn of(line: Line, start: &Position) -> Option<Self> {
        let (plies, mover) = (line.score.win_in()?, start.to_move());
        let winner = if plies > 0 { mover } else { mover.opponent() };
        Some(Self { winner, plies: plies.unsigned_abs() as usize })
    }

    fn is_kept(self, game: &Game) -> bool {
        matches!(game.outcome(), Some(Outcome::Five(side, _)) if side == self.winner)
            && game.moves().len() <= self.plies
    }
}

struct Finisher {
    promise: Promise,
    solver: Box<Engine<Desktop>>,
    table: Vec<TableEntry>,
    nodes_left: u64,
}

impl Finisher {
    fn finish(&mut self, mut game: Game) -> Option<Game> {
        while game.outcome().is_none() {
            let plies_left = self.promise.plies.checked_sub(game.moves().len())?;
            for point in self.next_moves(game.position(), plies_left as u32)? {
                game.play(point).ok()?;
            }
        }
        self.promise.is_kept(&game).then_some(game)
    }

    /// The winner's line, or else the loser's likeliest move.
    fn next_moves(&mut self, position: &Position, plies: u32) -> Option<Vec<Point>> {
        let limits = Limits::new().depth(plies).nodes(self.nodes_left.min(NODES_A_TRY));
        self.solver.start_solving(position, Attack::AllThreats, limits).ok()?;
        if position.to_move() != self.promise.winner {
            return Some(vec![self.solver.best_move()?]);
        }
        while self.solver.step(&mut self.table, u32::MAX, 0) == Progress::Pending {}
        self.nodes_left = self.nodes_left.saturating_sub(self.solver.nodes());
        Some(self.solver.line(0)?.moves.into())
    }
}

fn replay(start: &Position, moves: &[Point]) -> Option<Game> {
    let mut game = Game::from_position(start.clone());
    moves.iter().try_for_each(|&point| game.play(point)).ok()?;
    Some(game)
}
