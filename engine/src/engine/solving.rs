//! Starting and stepping the solver, on the engine's buffers.

use super::{Engine, Profile, buffers::Workspace};
use crate::{
    Attack, Error, Limits, Observer, Position, Progress, ProofStep, Solver, TableEntry, Verdict,
    eval::weights::Weights,
    player::observer::{Listener, Unobserved},
    search::first_guess::Attention,
    solver::Prover,
};

/// Keeps the solver's table entries apart from the search's.
pub(super) const SOLVER_SALT: u32 = 1 << 26;

impl<P: Profile> Solver for Engine<P> {
    fn start_solving(
        &mut self,
        position: &Position,
        attack: Attack,
        limits: Limits,
    ) -> Result<(), Error> {
        position.check_searchable(P::MAX_SIZE)?;
        self.workspace().start_solver(&P::WEIGHTS, position, attack, limits);
        self.step_solver = Some(step_solver);
        Ok(())
    }

    fn verdict(&self) -> Verdict {
        self.solving.verdict()
    }

    fn step_proof(&mut self, table: &mut [TableEntry], nodes: u32) -> ProofStep {
        if self.verdict() != Verdict::Win {
            return ProofStep::Failed;
        }
        let pause_at = self.nodes + u64::from(nodes);
        self.workspace().step_proof(&P::WEIGHTS, table, pause_at)
    }

    fn skip_in_proof(&mut self) -> bool {
        self.solving.skip_in_proof(self.node.ply)
    }
}

fn step_solver<P: Profile>(
    engine: &mut Engine<P>,
    table: &mut [TableEntry],
    nodes: u32,
    elapsed_ms: u32,
) -> Progress {
    engine.workspace().step_solver(&P::WEIGHTS, table, nodes, elapsed_ms)
}

impl Workspace<'_> {
    #[inline(always)]
    pub(crate) fn prover<'a, O: Listener + ?Sized>(
        &'a mut self,
        weights: &Weights<'a>,
        table: &'a mut [TableEntry],
        observer: &'a mut O,
    ) -> Prover<'a, O> {
        let Self { root, solving, walk, lines, .. } = self;
        let ordering = weights.ordering_sets(walk.board.position().rule());
        let (walk, line) = (walk.reborrow(), lines.buffer_mut());
        Prover::new(solving, walk, line, ordering, (table, root.stones), observer)
    }

    fn start_solver(
        mut self,
        weights: &Weights,
        position: &Position,
        attack: Attack,
        limits: Limits,
    ) {
        let kind = (attack as u32) << 1 | position.to_move() as u32;
        self.reset(position, limits, SOLVER_SALT | kind);
        self.guess(weights, Attention::Careful);
        self.root.is_running = true;
        self.prover(weights, &mut [], &mut Unobserved).start(attack, limits.depth.get());
    }

    // These three have no type parameters, so they are compiled with this crate's optimisation.

    fn step_proof(
        mut self,
        weights: &Weights,
        table: &mut [TableEntry],
        pause_at: u64,
    ) -> ProofStep {
        self.prover(weights, table, &mut Unobserved).next_proof_step(pause_at)
    }

    fn step_solver(
        self,
        weights: &Weights,
        table: &mut [TableEntry],
        nodes: u32,
        elapsed_ms: u32,
    ) -> Progress {
        self.solve(weights, table, nodes, elapsed_ms, &mut Unobserved)
    }

    pub(super) fn step_solver_observed(
        self,
        weights: &Weights,
        table: &mut [TableEntry],
        nodes: u32,
        elapsed_ms: u32,
        observer: &mut dyn Observer,
    ) -> Progress {
        self.solve(weights, table, nodes, elapsed_ms, observer)
    }

    fn solve<O: Listener + ?Sized>(
        mut self,
        weights: &Weights,
        table: &mut [TableEntry],
        nodes: u32,
        elapsed_ms: u32,
        observer: &mut O,
    ) -> Progress {
        if !self.root.is_running {
            return Progress::Done;
        }
        let (limits, searched) = (self.root.limits, *self.walk.nodes);
        let mut prover = self.prover(weights, table, observer);
        let progress = limits.step(searched, nodes, elapsed_ms, |pause_at| prover.run(pause_at));
        self.root.is_running = progress == Progress::Pending;
        progress
    }
}
