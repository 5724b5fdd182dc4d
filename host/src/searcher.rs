//! The desktop engine as a player with threads and a table of its own.

use std::{fmt, num::NonZero, thread};

use stackstone_engine::{
    Desktop, Engine, Error, Limits, Line, Node, Observer, Player, Point, Position, Profile,
    Progress, TableEntry, host,
};

use crate::{
    helpers::{Helpers, Task},
    instructions,
    table::Table,
};

const MAX_THREADS: usize = u8::MAX as usize;

/// An [`Engine<Desktop>`] that runs on the best vector instructions at hand, and on several threads
/// if it is asked to.
///
/// It owns its transposition table, and does not use the one that a step is lent. With one thread,
/// which is the default, it gives the very moves and node counts of an `Engine<Desktop>`. Further
/// threads work in the background for as long as steps keep coming. A search with a
/// [level](Limits::level) or a limit of under a billion [nodes](Limits::nodes) has one thread
/// whatever is set, so that it can be repeated.
pub struct Searcher {
    engine: Box<Engine<Desktop>>,
    table: Table,
    table_len: usize,
    threads: usize,
    helpers: Helpers,
    /// The helpers start on it with the first step.
    to_help: Option<Task>,
}

impl Searcher {
    /// With one thread and a table of 16 MiB, which is allocated at the first step.
    pub fn new() -> Self {
        Self {
            engine: instructions::engine(),
            table: Table::default(),
            table_len: Desktop::TABLE_ENTRIES,
            threads: 1,
            helpers: Helpers::default(),
            to_help: None,
        }
    }

    /// Searches with this many threads, from 1 to 255, in every search that has yet to take a step.
    pub fn set_threads(&mut self, threads: usize) {
        self.threads = threads.clamp(1, MAX_THREADS);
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

    /// Empties the table, so that the next search owes nothing to those before it.
    pub fn clear_table(&mut self) {
        self.helpers = Helpers::default();
        self.allocate_table();
        self.table.clear();
    }

    /// The bytes of the table, once it is allocated, and of an engine for each thread. The table is
    /// smaller than was asked for where the system refuses that much.
    pub fn memory_bytes(&self) -> usize {
        size_of_val(&self.table.entries[..]) + self.threads * size_of::<Engine<Desktop>>()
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
        let table = &self.table.entries;
        let progress = host::step_shared(
            &mut self.engine,
            table,
            instructions::prefetch,
            nodes,
            elapsed_ms,
            observer,
        );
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

impl host::Sealed for Searcher {
    fn clear_own_table(&mut self) {
        if self.table.asked_len() > 0 {
            self.clear_table();
        }
    }

    fn most_threads(&self) -> u8 {
        thread::available_parallelism().map_or(1, NonZero::get).min(MAX_THREADS) as u8
    }
}

impl Player for Searcher {
    fn start(&mut self, position: &Position, limits: Limits) -> Result<(), Error> {
        self.engine.start(position, limits)?;
        self.helpers = Helpers::default();
        self.to_help = (!host::is_repeatable(&limits)).then(|| Task {
            position: position.clone(),
            limits,
            excluded: Vec::new(),
        });
        Ok(())
    }

    fn exclude(&mut self, point: Point) -> bool {
        let is_excluded = self.engine.exclude(point);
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
        self.engine.best_move()
    }

    fn line(&self, rank: usize) -> Option<Line<'_>> {
        self.engine.line(rank)
    }

    fn depth(&self) -> u32 {
        self.engine.depth()
    }

    fn nodes(&self) -> u64 {
        self.engine.nodes() + self.helpers.nodes()
    }

    fn max_size(&self) -> u8 {
        self.engine.max_size()
    }

    fn node(&self, level: usize) -> Option<Node> {
        self.engine.node(level)
    }

    fn point_score(&self, point: Point) -> Option<i32> {
        self.engine.point_score(point)
    }

    fn bytes_in_use(&self) -> usize {
        self.engine.bytes_in_use()
    }
}
