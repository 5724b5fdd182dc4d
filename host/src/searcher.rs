//! A player with the table and the threads that it searches with.

use std::{fmt, num::NonZero, thread};

use stackstone_engine::{
    Attack, Desktop, Engine, Error, Limits, Line, Node, Observer, Occupancy, Player, Point,
    Position, Profile, Progress, ProofStep, Solver, TableEntry, Verdict,
    host::{self, Borrower},
};

use crate::{
    Weights,
    helpers::{Helpers, Task},
    instructions,
    table::Table,
};

const MAX_THREADS: usize = u8::MAX as usize;

/// A [`Player`] and a [`Solver`] that owns all that it needs, so a step is lent no table: pass `&mut []`.
///
/// By default it is an [`Engine<Desktop>`] on the best vector instructions at hand. With one thread,
/// which is the default, it gives the very moves and node counts of that engine. Further threads
/// work in the background for as long as steps keep coming. A search with a [level](Limits::level)
/// below 9 or a limit of under a billion [nodes](Limits::nodes) has one thread whatever is set, so
/// that it can be repeated. So has the solver.
pub struct Searcher {
    worker: Worker,
    table: Table,
    table_len: usize,
    threads: usize,
    helpers: Helpers,
    /// The helpers start on it with the first step.
    to_help: Option<Task>,
    is_solving: bool,
    weights: Weights,
}

/// Who does the searching.
enum Worker {
    /// Only this one can share its table between threads.
    Desktop(Box<Engine<Desktop>>),
    Engine(Box<dyn Borrower + Send + Sync>),
    Player(Box<dyn Player + Send + Sync>),
}

impl Worker {
    fn player(&self) -> &dyn Player {
        match self {
            Self::Desktop(engine) => &**engine,
            Self::Engine(engine) => &**engine,
            Self::Player(player) => &**player,
        }
    }

    fn player_mut(&mut self) -> &mut dyn Player {
        match self {
            Self::Desktop(engine) => &mut **engine,
            Self::Engine(engine) => &mut **engine,
            Self::Player(player) => &mut **player,
        }
    }

    fn solver_mut(&mut self) -> Option<&mut dyn Borrower> {
        match self {
            Self::Desktop(engine) => Some(&mut **engine),
            Self::Engine(engine) => Some(&mut **engine),
            Self::Player(_) => None,
        }
    }
}

impl Searcher {
    /// The desktop engine, with one thread and a table of 16 MiB, which is allocated at the first step.
    pub fn new() -> Self {
        Self::with(Worker::Desktop(instructions::engine()), Desktop::TABLE_ENTRIES)
    }

    /// The engine just as a port runs it: with its profile's table, and always on one thread.
    pub fn with_profile<P: Profile + 'static>() -> Self
    where
        Engine<P>: Send + Sync,
    {
        Self::with(Worker::Engine(Box::new(Engine::<P>::new())), P::TABLE_ENTRIES)
    }

    /// A teaching player or your own, on one thread. It has no solver, and no table until it is
    /// [given one](Self::set_table_bytes).
    pub fn with_player(player: impl Player + Send + Sync + 'static) -> Self {
        Self::with(Worker::Player(Box::new(player)), 0)
    }

    fn with(worker: Worker, table_len: usize) -> Self {
        let (table, helpers, to_help, is_solving, weights) = Default::default();
        Self { worker, table, table_len, threads: 1, helpers, to_help, is_solving, weights }
    }

    /// Has the engine evaluate with these in the place of its own, from the next search on. In a
    /// build that leaves its own out, a search that lacks some is refused with [`Error::NoWeights`].
    pub fn lend(&mut self, weights: Weights) {
        self.weights = weights;
    }

    /// Whether this is the desktop engine of [`new`](Self::new), which alone can use threads.
    pub fn is_desktop(&self) -> bool {
        matches!(self.worker, Worker::Desktop(_))
    }

    /// How many threads are of use on this computer.
    pub fn most_threads(&self) -> u8 {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        if self.is_desktop() { cores.min(MAX_THREADS) as u8 } else { 1 }
    }

    /// Searches with this many threads, from 1 to 255, in every search that has yet to take a step.
    pub fn set_threads(&mut self, threads: usize) {
        self.threads = threads.clamp(1, if self.is_desktop() { MAX_THREADS } else { 1 });
    }

    /// Gives the table this size. A new size empties it, and leaves a search that is under way with
    /// one thread.
    pub fn set_table_bytes(&mut self, bytes: usize) {
        let len = bytes / size_of::<TableEntry>();
        if len != self.table_len {
            (self.table_len, self.helpers) = (len, Helpers::default());
            self.table.resize(0);
        }
    }

    /// The bytes of the table, once it is allocated, and of a player for each thread. The table is
    /// smaller than was asked for where the system refuses that much.
    pub fn memory_bytes(&self) -> usize {
        size_of_val(&self.table.entries[..]) + self.threads * size_of_val(self.worker.player())
    }

    /// How full the table is. It looks at every entry.
    pub fn table_occupancy(&self) -> Occupancy {
        let (used, capacity) = (self.table.used(), self.table.entries.len());
        Occupancy { used, capacity, item_bytes: size_of::<TableEntry>() }
    }

    fn allocate_table(&mut self) {
        if self.table.asked_len() != self.table_len {
            self.table.resize(self.table_len);
        }
    }

    fn advance(
        &mut self,
        nodes: u32,
        elapsed_ms: u32,
        observer: Option<&mut dyn Observer>,
    ) -> Progress {
        self.allocate_table();
        let (Worker::Desktop(engine), false) = (&mut self.worker, self.is_solving) else {
            let (player, table) = (self.worker.player_mut(), self.table.unshared());
            return match observer {
                Some(observer) => player.step_observed(table, nodes, elapsed_ms, observer),
                None => player.step(table, nodes, elapsed_ms),
            };
        };
        let table = &self.table.entries;
        let progress =
            host::step_shared(engine, table, instructions::prefetch, nodes, elapsed_ms, observer);
        match (progress, self.to_help.take()) {
            (Progress::Done, _) => self.helpers.stop(),
            (Progress::Pending, None) => self.helpers.keep_going(),
            (Progress::Pending, Some(task)) => {
                self.helpers = Helpers::start(self.threads - 1, &task, table);
            }
        }
        progress
    }
}

impl Default for Searcher {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Searcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Searcher").field("threads", &self.threads).finish_non_exhaustive()
    }
}

impl Solver for Searcher {
    fn start_solving(
        &mut self,
        position: &Position,
        attack: Attack,
        limits: Limits,
    ) -> Result<(), Error> {
        self.worker.solver_mut().ok_or(Error::NoSolver)?.start_solving(position, attack, limits)?;
        (self.helpers, self.to_help, self.is_solving) = (Helpers::default(), None, true);
        Ok(())
    }

    fn verdict(&self) -> Verdict {
        match &self.worker {
            Worker::Desktop(engine) => engine.verdict(),
            Worker::Engine(engine) => engine.verdict(),
            Worker::Player(_) => Verdict::Unknown,
        }
    }

    fn step_proof(&mut self, _: &mut [TableEntry], nodes: u32) -> ProofStep {
        self.allocate_table();
        let table = self.table.unshared();
        self.worker.solver_mut().map_or(ProofStep::Failed, |solver| solver.step_proof(table, nodes))
    }

    fn skip_in_proof(&mut self) -> bool {
        self.worker.solver_mut().is_some_and(|solver| solver.skip_in_proof())
    }
}

impl Player for Searcher {
    fn start(&mut self, position: &Position, limits: Limits) -> Result<(), Error> {
        if let Some(engine) = self.worker.solver_mut() {
            self.weights.lend_to(engine);
        }
        self.worker.player_mut().start(position, limits)?;
        (self.helpers, self.is_solving) = (Helpers::default(), false);
        self.to_help = (!host::is_repeatable(&limits)).then(|| Task {
            position: position.clone(),
            limits,
            excluded: Vec::new(),
            weights: self.weights,
        });
        Ok(())
    }

    fn exclude(&mut self, point: Point) -> bool {
        let is_excluded = self.worker.player_mut().exclude(point);
        if is_excluded && let Some(task) = &mut self.to_help {
            task.excluded.push(point);
        }
        is_excluded
    }

    fn step(&mut self, _: &mut [TableEntry], nodes: u32, elapsed_ms: u32) -> Progress {
        self.advance(nodes, elapsed_ms, None)
    }

    fn step_observed(
        &mut self,
        _: &mut [TableEntry],
        nodes: u32,
        elapsed_ms: u32,
        observer: &mut dyn Observer,
    ) -> Progress {
        self.advance(nodes, elapsed_ms, Some(observer))
    }

    fn best_move(&self) -> Option<Point> {
        self.worker.player().best_move()
    }

    fn line(&self, rank: usize) -> Option<Line<'_>> {
        self.worker.player().line(rank)
    }

    fn depth(&self) -> u32 {
        self.worker.player().depth()
    }

    fn nodes(&self) -> u64 {
        self.worker.player().nodes() + self.helpers.nodes()
    }

    fn max_size(&self) -> u8 {
        self.worker.player().max_size()
    }

    /// Also brings the pages of a table of up to 16 MiB into memory, so that no search is timed fetching them.
    fn clear_table(&mut self) {
        self.helpers = Helpers::default();
        self.allocate_table();
        self.table.clear();
        self.worker.player_mut().clear_table();
    }

    fn node(&self, level: usize) -> Option<Node> {
        self.worker.player().node(level)
    }

    fn point_score(&self, point: Point) -> Option<i32> {
        self.worker.player().point_score(point)
    }

    fn bytes_in_use(&self) -> usize {
        self.worker.player().bytes_in_use()
    }

    fn node_stack(&self) -> Option<Occupancy> {
        self.worker.player().node_stack()
    }

    fn move_arena(&self) -> Option<Occupancy> {
        self.worker.player().move_arena()
    }
}
