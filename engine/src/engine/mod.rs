//! The engine at full strength, `modern`: the search and the solver, in the memory of a [`Profile`].

pub(crate) mod buffers;
pub mod custom;
mod exclusion;
#[cfg(feature = "host")]
pub mod host;
mod occupancy;
pub(crate) mod profile;
mod root_proof;
mod solving;
mod stepping;
#[cfg(feature = "training")]
pub mod training;

use core::fmt;

use buffers::{Activity, Extras, Lend, Parts};
pub use occupancy::Occupancy;
pub use profile::{Desktop, Micro, Profile, Small, Tiny};
use stepping::{Turn, WithNetwork};

use crate::{
    Error, Limits, Line, Node, Observer, Player, Point, Position, Progress, TableEntry, Technique,
    eval::{ordering, weights::Weights},
    player::sealed::Sealed,
    rules::symmetry::Symmetries,
    search::{NetworkEvaluator, Root, Tuning},
    tree::{
        frame::{Candidate, Frame},
        transposition_table::Entries,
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
    pub(crate) buffers: P::Buffers,
}

impl<P: Profile> Engine<P> {
    /// An idle engine. It is all zeros, so in a static it costs no flash and never passes through
    /// the call stack.
    pub const fn new() -> Self {
        Self { buffers: P::Buffers::UNSET }
    }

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
        let parts = self.buffers.parts();
        let lines = limits.lines.get().unwrap_or(1).clamp(1, P::LINES as u32);
        parts.lines.reset(lines as u8, P::LINE_LENGTH as u8);
        parts.start_search(weights, position, limits);
        if P::LINES > 1 && lines > 1 {
            self.buffers.parts().state.root.symmetries = Symmetries::of(position);
        }
        if let (_, Some(extras)) = self.buffers.parts_and_network() {
            extras.root_proof.reset();
        }
        if let (parts, Some((evaluator, _))) = self.parts(weights) {
            evaluator.network.reset(evaluator.file, parts.walk.board);
        }
        Ok(())
    }

    /// The buffers, and the network where the search uses it. A level plays without, since its
    /// strength is set by the shape evaluation.
    #[inline(always)]
    fn parts<'a>(&'a mut self, weights: &Weights<'a>) -> (Parts<'a>, Option<WithNetwork<'a>>) {
        let (mut parts, extras) = self.buffers.parts_and_network();
        let limits = &parts.state.root.limits;
        let wanted = limits.level.is_none() && limits.ablation.keeps(Technique::Network);
        let extras = extras.filter(|_| wanted).zip(weights.network);
        let evaluator = extras.map(|(Extras { network, root_proof }, file)| {
            let shapes = parts.shape_evaluator(weights);
            (NetworkEvaluator { shapes, network, file, tuning: &Tuning::FOR_NETWORK }, root_proof)
        });
        (parts, evaluator)
    }

    #[inline(always)]
    fn step_with(&mut self, weights: &Weights, turn: Turn) -> Progress {
        match self.parts(weights) {
            (parts, Some(network)) => parts.step_network(weights, network, turn),
            (parts, None) => parts.step_shapes(weights, turn),
        }
    }

    #[inline(always)]
    fn step_observed_with(
        &mut self,
        weights: &Weights,
        turn: Turn,
        observer: &mut dyn Observer,
    ) -> Progress {
        match self.parts(weights) {
            (parts, Some(network)) => parts.step_network_observed(weights, network, turn, observer),
            (parts, None) => parts.step_shapes_observed(weights, turn, observer),
        }
    }
}

impl<P: Profile> Default for Engine<P> {
    fn default() -> Self {
        Self::new()
    }
}

impl<P: Profile> fmt::Debug for Engine<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("nodes", &self.nodes()).finish_non_exhaustive()
    }
}

impl<P: Profile> Sealed for Engine<P> {}

impl<P: Profile> Player for Engine<P> {
    fn start(&mut self, position: &Position, limits: Limits) -> Result<(), Error> {
        self.start_with(&P::WEIGHTS, position, limits)
    }

    fn exclude(&mut self, point: Point) -> bool {
        self.buffers.parts().exclude(&P::WEIGHTS, point)
    }

    // A function of its own, so that a port can place it in fast memory.
    #[inline(never)]
    fn step(&mut self, table: &mut [TableEntry], nodes: u32, elapsed_ms: u32) -> Progress {
        self.step_with(&P::WEIGHTS, Turn { entries: Entries::Own(table), nodes, elapsed_ms })
    }

    fn step_observed(
        &mut self,
        table: &mut [TableEntry],
        nodes: u32,
        elapsed_ms: u32,
        observer: &mut dyn Observer,
    ) -> Progress {
        let turn = Turn { entries: Entries::Own(table), nodes, elapsed_ms };
        self.step_observed_with(&P::WEIGHTS, turn, observer)
    }

    fn best_move(&self) -> Option<Point> {
        let searched = self.line(0).and_then(|line| line.moves.first().copied());
        searched.or(self.buffers.view().state.root.first_guess.some())
    }

    fn line(&self, rank: usize) -> Option<Line<'_>> {
        let view = self.buffers.view();
        match view.state.activity {
            Activity::Solving | Activity::Solved => {
                view.state.solving.line(view.lines).filter(|_| rank == 0)
            }
            Activity::None | Activity::Searching | Activity::Searched => match view.extras {
                Some(it) => it.root_proof.line(view.lines, view.state.root.symmetries, rank),
                None => view.lines.line(rank),
            },
        }
    }

    fn depth(&self) -> u32 {
        self.buffers.view().state.root.completed_depth.into()
    }

    fn nodes(&self) -> u64 {
        self.buffers.view().nodes
    }

    fn max_size(&self) -> u8 {
        P::MAX_SIZE
    }

    fn node(&self, level: usize) -> Option<Node> {
        let view = self.buffers.view();
        let top = (view.state.activity != Activity::None).then_some(view.node);
        view.stack.iter().chain(top).nth(level).map(Frame::view)
    }

    fn point_score(&self, point: Point) -> Option<i32> {
        let board = self.buffers.view().board;
        let position = board.position();
        position.is_vacant(point).then(|| {
            let weights = P::WEIGHTS.ordering_sets(position.rule())[position.to_move() as usize];
            ordering::Context::of(board).score(weights, point, board.patterns(point)).into()
        })
    }

    fn bytes_in_use(&self) -> usize {
        let view = self.buffers.view();
        let idle_levels = view.stack.capacity() - view.stack.len();
        let idle_moves = view.arena.capacity() - view.arena.len();
        size_of::<Self>() - idle_levels * Self::LEVEL_BYTES - idle_moves * size_of::<Candidate>()
    }
}
