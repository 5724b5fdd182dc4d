//! An engine as the header's calls see it.

use stackstone_engine::{
    Attack, Engine, Error, Limits, Line, Player, Point, Position, Profile, Progress, ProofStep,
    Solver, TableEntry, Verdict,
};

/// Passes on only what the header offers, since a `dyn Solver` links in every method that its type
/// has. It names the solver only if it `SOLVES`.
pub(crate) struct Linked<P: Profile, const SOLVES: bool>(pub(crate) Engine<P>);

impl<P: Profile, const SOLVES: bool> Player for Linked<P, SOLVES> {
    fn start(&mut self, position: &Position, limits: Limits) -> Result<(), Error> {
        self.0.start(position, limits)
    }

    fn step(&mut self, table: &mut [TableEntry], nodes: u32, elapsed_ms: u32) -> Progress {
        self.0.step(table, nodes, elapsed_ms)
    }

    fn best_move(&self) -> Option<Point> {
        self.0.best_move()
    }

    fn line(&self, rank: usize) -> Option<Line<'_>> {
        self.0.line(rank)
    }

    fn depth(&self) -> u32 {
        self.0.depth()
    }

    fn max_size(&self) -> u8 {
        P::MAX_SIZE
    }
}

impl<P: Profile, const SOLVES: bool> Solver for Linked<P, SOLVES> {
    fn start_solving(
        &mut self,
        position: &Position,
        attack: Attack,
        limits: Limits,
    ) -> Result<(), Error> {
        if SOLVES { self.0.start_solving(position, attack, limits) } else { Err(Error::NoSolver) }
    }

    fn verdict(&self) -> Verdict {
        self.0.verdict()
    }

    fn step_proof(&mut self, _: &mut [TableEntry], _: u32) -> ProofStep {
        ProofStep::Failed
    }

    fn skip_in_proof(&mut self) -> bool {
        false
    }
}
