//! What the header's calls need of an engine. Unlike `dyn Player`, this links in nothing else.

use stackstone_engine::{
    Attack, Engine, Error, Limits, Player, Point, Position, Profile, Progress, TableEntry, Verdict,
};

pub(crate) trait Searcher {
    fn start(&mut self, position: &Position, limits: Limits) -> Result<(), Error>;
    fn step(&mut self, table: &mut [TableEntry], nodes: u32, elapsed_ms: u32) -> Progress;
    fn best_move(&self) -> Option<Point>;
    fn max_size(&self) -> u8;
    fn solver(&self) -> Option<&dyn Solver>;
    fn solver_mut(&mut self) -> Option<&mut dyn Solver>;
}

pub(crate) trait Solver {
    fn start(&mut self, position: &Position, attack: Attack, limits: Limits) -> Result<(), Error>;
    fn step(&mut self, table: &mut [TableEntry], nodes: u32, elapsed_ms: u32) -> Progress;
    fn verdict(&self) -> Verdict;
    fn winning_move(&self, ply: usize) -> Option<Point>;
}

/// An engine that names its solver only if it `SOLVES`.
pub(crate) struct Linked<P: Profile, const SOLVES: bool>(pub(crate) Engine<P>);

impl<P: Profile, const SOLVES: bool> Searcher for Linked<P, SOLVES> {
    fn start(&mut self, position: &Position, limits: Limits) -> Result<(), Error> {
        Player::start(&mut self.0, position, limits)
    }

    fn step(&mut self, table: &mut [TableEntry], nodes: u32, elapsed_ms: u32) -> Progress {
        Player::step(&mut self.0, table, nodes, elapsed_ms)
    }

    fn best_move(&self) -> Option<Point> {
        self.0.best_move()
    }

    fn max_size(&self) -> u8 {
        P::MAX_SIZE
    }

    fn solver(&self) -> Option<&dyn Solver> {
        if SOLVES { Some(&self.0) } else { None }
    }

    fn solver_mut(&mut self) -> Option<&mut dyn Solver> {
        if SOLVES { Some(&mut self.0) } else { None }
    }
}

impl<P: Profile> Solver for Engine<P> {
    fn start(&mut self, position: &Position, attack: Attack, limits: Limits) -> Result<(), Error> {
        self.start_solving(position, attack, limits)
    }

    fn step(&mut self, table: &mut [TableEntry], nodes: u32, elapsed_ms: u32) -> Progress {
        self.step_solving(table, nodes, elapsed_ms)
    }

    fn verdict(&self) -> Verdict {
        Engine::verdict(self)
    }

    fn winning_move(&self, ply: usize) -> Option<Point> {
        self.line(0)?.moves.get(ply).copied()
    }
}
