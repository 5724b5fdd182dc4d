//! The engine that the window lends the game, with this computer's vector instructions and cores.

use std::thread;

use stackstone_engine::Player;
use stackstone_host::Searcher;

/// The solver borrows as much again while it runs.
const TABLE_BYTES: usize = 8 << 20;
/// More would warm the room, and add little to an analysis.
const MOST_THREADS: usize = 8;

pub struct DesktopSearcher {
    searcher: Searcher,
    analysis_threads: usize,
}

impl DesktopSearcher {
    pub fn new() -> Self {
        let mut searcher = Searcher::new();
        searcher.set_table_bytes(TABLE_BYTES);
        let cores = thread::available_parallelism().map_or(1, usize::from);
        // A computer with cores to spare keeps one for its other work.
        let analysis_threads = if cores > 2 { cores - 1 } else { cores }.min(MOST_THREADS);
        Self { searcher, analysis_threads }
    }
}

impl stackstone_game::Searcher for DesktopSearcher {
    fn player(&mut self) -> &mut dyn Player {
        &mut self.searcher
    }

    fn has_table(&self) -> bool {
        true
    }

    fn clear_table(&mut self) {
        self.searcher.clear_table();
    }

    fn prepare(&mut self, is_analysis: bool) {
        self.searcher.set_threads(if is_analysis { self.analysis_threads } else { 1 });
    }
}
