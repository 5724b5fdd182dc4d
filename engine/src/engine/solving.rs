//! Starting and stepping the solver, on the engine's buffers.

use super::{
    Engine, Profile,
    buffers::{Activity, Lend, Parts},
};
use crate::{
    Error, Limits, Observer, Position, Progress, TableEntry,
    eval::weights::Weights,
    player::observer::{Listener, Unobserved},
    search::first_guess::Attention,
    solver::{Attack, ProofStep, Prover, Verdict},
};

/// Keeps the solver's table entries apart from the search's.
const SOLVER_SALT: u32 = 1 << 26;

impl<P: Profile> Engine<P> {
    /// Drops any search under way, and gets ready to look for a forced win for the side to move.
    ///
    /// The limits on nodes and time hold as in a search, and [`Limits::depth`] caps the plies to
    /// the five. On a win, [`line(0)`](crate::Player::line) follows one defence to the five, or to a
    /// threat whose only block is a foul, and its score counts the plies against the longest. The
    /// win need not be the shortest. It may start with the block of a four, if that block is a
    /// threat or leaves one standing.
    ///
    /// ```
    /// use stackstone_engine::*;
    ///
    /// let mut position = Position::new(Rule::Freestyle, 15)?;
    /// for point in parse_pos("h8a1i8a15j9o1j10o15") {
    ///     position.play(point?)?;
    /// }
    /// let mut engine = Engine::<Tiny>::new();
    /// engine.start_solving(&position, Attack::AllThreats, Limits::new())?;
    /// while engine.step_solving(&mut [], 1_000, 0) == Progress::Pending {}
    /// assert_eq!(engine.verdict(), Verdict::Win);
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Size`] or [`Error::BoardFull`].
    pub fn start_solving(
        &mut self,
        position: &Position,
        attack: Attack,
        limits: Limits,
    ) -> Result<(), Error> {
        position.check_searchable(P::MAX_SIZE)?;
        self.buffers.parts().start_solving(&P::WEIGHTS, position, attack, limits);
        Ok(())
    }

    /// As [`step`](crate::Player::step), for the solver.
    pub fn step_solving(
        &mut self,
        table: &mut [TableEntry],
        nodes: u32,
        elapsed_ms: u32,
    ) -> Progress {
        self.buffers.parts().step_solving_unobserved(&P::WEIGHTS, table, nodes, elapsed_ms)
    }

    /// As [`step_solving`](Self::step_solving), and tells `observer` as each node is entered and
    /// returns. The attacker is MAX. A node returns a win or else 0, and its last reason says why.
    pub fn step_solving_observed(
        &mut self,
        table: &mut [TableEntry],
        nodes: u32,
        elapsed_ms: u32,
        observer: &mut dyn Observer,
    ) -> Progress {
        self.buffers.parts().step_solving(&P::WEIGHTS, table, nodes, elapsed_ms, observer)
    }

    /// What the solver has found since it was last started.
    pub fn verdict(&self) -> Verdict {
        self.buffers.view().state.solving.verdict()
    }

    /// After a [`Verdict::Win`], gives the next move of its whole proof, in at most `nodes` more
    /// nodes. The solver's limits no longer hold. Any table will do, and the one that the win was
    /// found with is by far the quickest.
    ///
    /// ```
    /// use stackstone_engine::*;
    ///
    /// let mut position = Position::new(Rule::Freestyle, 15)?;
    /// for point in parse_pos("f8a1g8a15h6o1h7o15") {
    ///     position.play(point?)?;
    /// }
    /// let (mut engine, mut table) = (Engine::<Small>::new(), [TableEntry::EMPTY; 1024]);
    /// engine.start_solving(&position, Attack::AllThreats, Limits::new())?;
    /// while engine.step_solving(&mut table, 1_000, 0) == Progress::Pending {}
    /// loop {
    ///     match engine.step_proof(&mut table, 1_000) {
    ///         ProofStep::Move { ply, point } => println!("{:1$}{point}", "", ply as usize),
    ///         ProofStep::Otherwise { ply } => println!("{:1$}any other", "", ply as usize),
    ///         ProofStep::Pending => {}
    ///         end => break assert_eq!(end, ProofStep::Done),
    ///     }
    /// }
    /// # Ok::<(), Error>(())
    /// ```
    pub fn step_proof(&mut self, table: &mut [TableEntry], nodes: u32) -> ProofStep {
        let parts = self.buffers.parts();
        if parts.state.solving.verdict() != Verdict::Win {
            return ProofStep::Failed;
        }
        let pause_at = *parts.walk.nodes + u64::from(nodes);
        parts.step_proof(&P::WEIGHTS, table, pause_at)
    }

    /// Leaves out all that follows the reply that [`step_proof`](Self::step_proof) has just given,
    /// and says whether it did. A proof meets many positions again by another order of moves, and
    /// grows huge unless those are left out. Nothing can be left out below a
    /// [`ProofStep::Otherwise`], or after the attacker's move.
    pub fn skip_in_proof(&mut self) -> bool {
        let Parts { state, walk, .. } = self.buffers.parts();
        state.solving.skip_in_proof(walk.node.ply)
    }
}

impl Parts<'_> {
    #[inline(always)]
    pub(crate) fn solver<'a, O: Listener + ?Sized>(
        &'a mut self,
        weights: &Weights<'a>,
        table: &'a mut [TableEntry],
        observer: &'a mut O,
    ) -> Prover<'a, O> {
        let Self { state, walk, lines, .. } = self;
        let ordering = weights.ordering_sets(walk.board.position().rule());
        let (walk, line) = (walk.reborrow(), lines.buffer_mut());
        Prover::new(&mut state.solving, walk, line, ordering, (table, state.root_stones), observer)
    }

    fn start_solving(
        mut self,
        weights: &Weights,
        position: &Position,
        attack: Attack,
        limits: Limits,
    ) {
        let kind = (attack as u32) << 1 | position.to_move() as u32;
        self.reset(position, limits, SOLVER_SALT | kind);
        self.guess(weights, Attention::Careful);
        self.state.activity = Activity::Solving;
        self.solver(weights, &mut [], &mut Unobserved).start(attack, limits.depth.get());
    }

    // These two are not generic, so they are compiled once, with this crate's optimisation.

    fn step_proof(
        mut self,
        weights: &Weights,
        table: &mut [TableEntry],
        pause_at: u64,
    ) -> ProofStep {
        self.solver(weights, table, &mut Unobserved).next_proof_step(pause_at)
    }

    fn step_solving_unobserved(
        self,
        weights: &Weights,
        table: &mut [TableEntry],
        nodes: u32,
        elapsed_ms: u32,
    ) -> Progress {
        self.step_solving(weights, table, nodes, elapsed_ms, &mut Unobserved)
    }

    fn step_solving<O: Listener + ?Sized>(
        mut self,
        weights: &Weights,
        table: &mut [TableEntry],
        nodes: u32,
        elapsed_ms: u32,
        observer: &mut O,
    ) -> Progress {
        if self.state.activity != Activity::Solving {
            return Progress::Done;
        }
        let (limits, searched) = (self.state.root.limits, *self.walk.nodes);
        let mut solver = self.solver(weights, table, observer);
        let progress = limits.step(searched, nodes, elapsed_ms, |pause_at| solver.run(pause_at));
        if progress == Progress::Done {
            self.state.activity = Activity::Solved;
        }
        progress
    }
}
