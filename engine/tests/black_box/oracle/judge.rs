//! Confirms wins that are too long for a plain search. An engine suggests the winner's moves, and
//! nothing that it says is taken on trust.

use stackstone_engine::{
    Attack, Desktop, Engine, Limits, Player, Point, Position, Progress, Solver, TableEntry,
};

use super::{
    Board,
    checker::{Turn, check},
    exhaustive::every_defence,
    reader::read_proof,
};

const SOLVING: Limits = Limits::new().nodes(200_000);
const SEARCHING: Limits = Limits::new().nodes(200_000);
const SEARCHING_WIDELY: Limits = Limits::new().nodes(2_000_000).lines(5);

pub struct Judge {
    engine: Box<Engine<Desktop>>,
    table: Vec<TableEntry>,
}

impl Judge {
    pub fn new() -> Self {
        Self { engine: Box::default(), table: vec![TableEntry::EMPTY; 1 << 16] }
    }

    /// Whether the side to move wins within so many plies.
    pub fn wins(&mut self, position: &Position, plies: u32) -> bool {
        self.wins_with(position, plies, &mut Vec::new())
    }

    /// The same, starting at a given point.
    pub fn wins_by(&mut self, position: &Position, point: Point, plies: u32) -> bool {
        let (mut board, side, mut after) =
            (Board::of(position), position.to_move(), position.clone());
        plies > 0
            && after.play(point).is_ok()
            && !board.is_foul(point, side)
            && (board.wins(point, side) || self.loses(&after, plies - 1))
    }

    /// Whether the side to move loses within so many plies, whatever it plays and if it passes.
    pub fn loses(&mut self, position: &Position, plies: u32) -> bool {
        let (winner, mut proof) = (position.to_move().opponent(), Vec::new());
        every_defence(&mut Board::of(position), winner, plies, |board| {
            self.wins_with(&board.position(winner), plies - 1, &mut proof)
        })
    }

    /// Most defences lose to the same proof, so the last one is tried first.
    fn wins_with(&mut self, position: &Position, plies: u32, last: &mut Vec<Turn>) -> bool {
        if plies == 0 || Board::of(position).empties().is_empty() {
            return false;
        } else if !last.is_empty() && check(position, last, plies).is_ok() {
            return true;
        }
        let Self { engine, table } = self;
        for attack in [Attack::Fours, Attack::AllThreats] {
            engine.start_solving(position, attack, SOLVING.depth(plies)).unwrap();
            while engine.step(table, u32::MAX, 0) == Progress::Pending {}
            if let Some(proof) = read_proof(engine, table, u32::MAX) {
                *last = proof;
                return check(position, last, plies).is_ok();
            }
        }
        // The win may start with a move that threatens nothing, and the search's first win may not be
        // its quickest.
        [SEARCHING, SEARCHING_WIDELY].into_iter().any(|limits| {
            let wins = self.winning_moves(position, limits, plies);
            wins.into_iter().any(|point| self.wins_by(position, point, plies))
        })
    }

    /// The moves that a search says to win in time.
    fn winning_moves(&mut self, position: &Position, limits: Limits, plies: u32) -> Vec<Point> {
        self.engine.start(position, limits).unwrap();
        while self.engine.step(&mut self.table, u32::MAX, 0) == Progress::Pending {}
        let is_in_time = |win_in: i32| (1..=plies as i32).contains(&win_in);
        (0..)
            .map_while(|rank| self.engine.line(rank))
            .filter(|line| line.score.win_in().is_some_and(is_in_time))
            .map(|line| line.moves[0])
            .collect()
    }
}
