//! The engine at full strength, `modern`: the search and the solver, in the memory of a [`Profile`].
//!
//! An [`Engine`] owns every buffer but the transposition table. Its profile, from [`Micro`] to
//! [`Desktop`], sets their lengths and chooses the weights of the evaluation.

mod budgets;
pub(crate) mod buffers;
#[doc(hidden)]
pub mod custom;
mod exclusion;
#[cfg(feature = "host")]
#[doc(hidden)]
pub mod host;
#[cfg(feature = "host")]
mod loan;
pub(crate) mod profile;
mod searching;
mod solver_turns;
mod solving;
#[cfg(feature = "training")]
#[doc(hidden)]
pub mod training;

use core::fmt;

use buffers::{Buffer, Workspace};
pub use profile::{Desktop, Micro, Profile, Small, Tiny};

use crate::{
    Error, Limits, Line, Node, Observer, Occupancy, Player, Point, Position, Progress, TableEntry,
    eval::{ordering, weights::Weights},
    rules::symmetry::Symmetries,
    search::{Root, Tuning},
    solver::Solving,
    tree::{
        frame::{Candidate, Frame},
        transposition_table::Entries,
        walk::Walk,
    },
};

/// The strongest [`Player`], with all its memory inside it but for the table.
///
/// ```
/// use stackstone_engine::{Engine, Limits, Player, Position, Progress, Rule, TableEntry, Tiny};
///
/// let mut engine = Engine::<Tiny>::new();
/// let mut table = [TableEntry::EMPTY; 256];
/// let mut position = Position::new(Rule::Freestyle, 15)?;
/// position.play("h8".parse()?)?;
///
/// engine.start(&position, Limits::new().nodes(2_000))?;
/// while engine.step(&mut table, 100, 0) == Progress::Pending {
///     // Read the buttons, draw the screen.
/// }
/// assert!(engine.best_move().is_some());
/// # Ok::<(), stackstone_engine::Error>(())
/// ```
pub struct Engine<P: Profile> {
    /// The one board that moves are made on and unmade from.
    board: P::Board,
    /// The top of the node stack, and the frames below it.
    node: Frame,
    stack: P::Stack,
    /// The moves that the frames have yet to try.
    arena: P::Arena,
    /// The shape evaluation's sums, for each ply.
    accumulators: P::Accumulators,
    lines: P::Lines,
    network: P::Network,
    nodes: u64,
    root: Root,
    solving: Solving,
    /// Set while the solver has the buffers. Only starting the solver names its code, so the linker
    /// drops that from a program which never does.
    step_solver: Option<StepFn<Self>>,
    #[cfg(feature = "host")]
    loan: Option<&'static loan::Loan>,
}

type StepFn<E> = fn(&mut E, &mut [TableEntry], u32, u32) -> Progress;

impl<P: Profile> Engine<P> {
    /// An idle engine. It is all zeros, so in a static it costs no flash and never passes through
    /// the call stack.
    pub const fn new() -> Self {
        Self {
            board: Buffer::UNSET,
            node: Frame::ZERO,
            stack: Buffer::UNSET,
            arena: Buffer::UNSET,
            accumulators: Buffer::UNSET,
            lines: Buffer::UNSET,
            network: Buffer::UNSET,
            nodes: 0,
            root: Root::UNSET,
            solving: Solving::UNSET,
            step_solver: None,
            #[cfg(feature = "host")]
            loan: None,
        }
    }

    /// What a search evaluates with. The solver needs only the move ordering, which is never lent.
    #[cfg(feature = "host")]
    #[inline(always)]
    fn weights(&self) -> Weights<'static> {
        self.loan.map_or(P::WEIGHTS, |loan| loan.complete(P::WEIGHTS))
    }

    /// Firmware has the constant's address, and makes no copy on its stack.
    #[cfg(not(feature = "host"))]
    #[inline(always)]
    fn weights(&self) -> &'static Weights<'static> {
        &P::WEIGHTS
    }

    #[inline(always)]
    pub(crate) fn workspace(&mut self) -> Workspace<'_> {
        Workspace {
            walk: Walk {
                board: self.board.get_mut(),
                node: &mut self.node,
                stack: self.stack.get_mut(),
                arena: self.arena.get_mut(),
                nodes: &mut self.nodes,
            },
            root: &mut self.root,
            solving: &mut self.solving,
            lines: self.lines.get_mut(),
            accumulators: self.accumulators.get_mut(),
            network: self.network.get_mut().first_mut(),
        }
    }

    /// The trainer starts searches with weights of its own.
    fn start_with(
        &mut self,
        weights: &Weights,
        position: &Position,
        limits: Limits,
    ) -> Result<(), Error> {
        position.check_searchable(P::MAX_SIZE)?;
        if limits.depth.get().is_some_and(|depth| !(1..=Root::MAX_DEPTH).contains(&depth)) {
            return Err(Error::Capacity { setting: "depth", limit: Root::MAX_DEPTH });
        }
        #[cfg(feature = "host")]
        if !weights.suffice_for(&limits) {
            return Err(Error::NoWeights);
        }
        self.step_solver = None;
        let lines = limits.lines.get().unwrap_or(1).clamp(1, P::LINES as u32);
        self.lines.get_mut().reset(lines as u8, P::LINE_LENGTH as u8);
        self.workspace().start_search(weights, position, limits);
        if P::LINES > 1 && lines > 1 {
            self.root.symmetries = Symmetries::of(position);
        }
        if let [search] = self.network.get_mut() {
            search.solver_turns.reset();
        }
        let mut workspace = self.workspace();
        if let Some((search, file)) = workspace.take_network(weights) {
            search.network.reset(file, workspace.walk.board);
        }
        Ok(())
    }

    /// A step of the search, on a table that may be shared. It is a function of its own, so that a
    /// port can place it in fast memory, and the solver does not run on top of its stack.
    #[inline(never)]
    fn step_search(&mut self, entries: Entries, nodes: u32, elapsed_ms: u32) -> Progress {
        let (weights, mut workspace) = (&self.weights(), self.workspace());
        if !weights.has_shapes() {
            return Progress::Done;
        }
        match workspace.take_network(weights) {
            Some(network) => workspace.step_by_network(
                weights,
                network,
                &Tuning::FOR_NETWORK,
                entries,
                nodes,
                elapsed_ms,
            ),
            None => workspace.step_by_shapes(weights, entries, nodes, elapsed_ms),
        }
    }

    #[inline(always)]
    fn step_search_observed(
        &mut self,
        entries: Entries,
        nodes: u32,
        elapsed_ms: u32,
        observer: &mut dyn Observer,
    ) -> Progress {
        let weights = &self.weights();
        if !weights.has_shapes() {
            return Progress::Done;
        }
        self.workspace().step_observed(weights, entries, nodes, elapsed_ms, observer)
    }

    /// The frames in use, from the root.
    fn frames(&self) -> impl Iterator<Item = &Frame> {
        let is_started = self.root.first_guess != Point::NONE;
        self.stack.get().iter().chain(is_started.then_some(&self.node))
    }
}

impl<P: Profile> Default for Engine<P> {
    fn default() -> Self {
        Self::new()
    }
}

impl<P: Profile> fmt::Debug for Engine<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("nodes", &self.nodes).finish_non_exhaustive()
    }
}

impl<P: Profile> Player for Engine<P> {
    fn start(&mut self, position: &Position, limits: Limits) -> Result<(), Error> {
        let weights = &self.weights();
        self.start_with(weights, position, limits)
    }

    fn exclude(&mut self, point: Point) -> bool {
        self.step_solver.is_none() && self.workspace().exclude(&P::WEIGHTS, point)
    }

    // The tests of the ports find its one call through a pointer by this name.
    #[inline(never)]
    fn step(&mut self, table: &mut [TableEntry], nodes: u32, elapsed_ms: u32) -> Progress {
        match self.step_solver {
            Some(step) => step(self, table, nodes, elapsed_ms),
            None => self.step_search(table.into(), nodes, elapsed_ms),
        }
    }

    fn step_observed(
        &mut self,
        table: &mut [TableEntry],
        nodes: u32,
        elapsed_ms: u32,
        observer: &mut dyn Observer,
    ) -> Progress {
        if self.step_solver.is_some() {
            self.workspace().step_solver_observed(&P::WEIGHTS, table, nodes, elapsed_ms, observer)
        } else {
            self.step_search_observed(table.into(), nodes, elapsed_ms, observer)
        }
    }

    fn best_move(&self) -> Option<Point> {
        let searched = self.line(0).and_then(|line| line.moves.first().copied());
        searched.or(self.root.first_guess.some())
    }

    fn line(&self, rank: usize) -> Option<Line<'_>> {
        let lines = self.lines.get();
        if self.step_solver.is_some() {
            self.solving.line(lines.buffer()).filter(|_| rank == 0)
        } else {
            lines.line(rank)
        }
    }

    fn depth(&self) -> u32 {
        self.root.completed_depth.into()
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }

    fn max_size(&self) -> u8 {
        P::MAX_SIZE
    }

    fn node(&self, level: usize) -> Option<Node> {
        self.frames().nth(level).map(Frame::view)
    }

    fn point_score(&self, point: Point) -> Option<i32> {
        let board = self.board.get();
        let position = board.position();
        position.is_vacant(point).then(|| {
            let weights = P::WEIGHTS.ordering_sets(position.rule())[position.to_move() as usize];
            ordering::Context::of(board).score(weights, point, board.patterns(point)).into()
        })
    }

    fn bytes_in_use(&self) -> usize {
        let (stack, arena) = (self.stack.get(), self.arena.get());
        size_of::<Self>()
            - (stack.capacity() - stack.len()) * size_of::<Frame>()
            - (arena.capacity() - arena.len()) * size_of::<Candidate>()
    }

    fn node_stack(&self) -> Option<Occupancy> {
        let most = self.root.limits.ablation.most_frames().unwrap_or(usize::MAX);
        let capacity = most.min(self.stack.get().capacity() + 1);
        Some(Occupancy { used: self.frames().count(), capacity, item_bytes: size_of::<Frame>() })
    }

    fn move_arena(&self) -> Option<Occupancy> {
        let (arena, most) = (self.arena.get(), self.root.limits.ablation.most_moves());
        let capacity = most.unwrap_or(usize::MAX).min(arena.capacity());
        Some(Occupancy { used: arena.len(), capacity, item_bytes: size_of::<Candidate>() })
    }
}
