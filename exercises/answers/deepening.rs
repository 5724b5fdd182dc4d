//! An answer to exercise 3: be ready at any time.

use std::process::ExitCode;

use stackstone_engine::{
    Error, Event, Limits, Line, Observer, Player, Point, Position, Progress, TableEntry, TreeSearch,
};
use stackstone_exercises::{alpha_beta, run};

const DEEPEST: u32 = 12;

/// Searches to depth 2, then 4, and so on, and plays the move of the last search that ended.
struct Deepening {
    search: TreeSearch,
    /// What the next search is started with.
    task: Option<(Position, Limits)>,
    /// The depth and the move of the last search that ended.
    finished: Option<(u32, Point)>,
    /// The nodes of the searches before this one.
    earlier_nodes: u64,
}

impl Player for Deepening {
    fn start(&mut self, position: &Position, limits: Limits) -> Result<(), Error> {
        self.search.start(position, limits.depth(2))?;
        (self.task, self.finished, self.earlier_nodes) =
            (Some((position.clone(), limits)), None, 0);
        Ok(())
    }

    fn step(&mut self, table: &mut [TableEntry], nodes: u32, elapsed_ms: u32) -> Progress {
        self.step_observed(table, nodes, elapsed_ms, &mut |_: Event| {})
    }

    /// Passing the observer on is all that `trace` needs.
    fn step_observed(
        &mut self,
        table: &mut [TableEntry],
        nodes: u32,
        elapsed_ms: u32,
        observer: &mut dyn Observer,
    ) -> Progress {
        let progress = self.search.step_observed(table, nodes, elapsed_ms, observer);
        // The depth is 0 until the search has ended by itself, and not at a limit.
        let (Some((position, limits)), depth @ 1..) = (&self.task, self.search.depth()) else {
            return progress;
        };
        self.finished = Some(depth).zip(self.search.best_move());
        if depth >= limits.max_depth().unwrap_or(DEEPEST).min(DEEPEST) {
            return Progress::Done;
        }
        // Odd depths are left out, since they give MAX the last word.
        self.earlier_nodes += self.search.nodes();
        let deeper = limits.depth(depth + 2).nodes(limits.nodes_left(self.earlier_nodes));
        self.search.start(position, deeper).map_or(Progress::Done, |()| Progress::Pending)
    }

    fn best_move(&self) -> Option<Point> {
        self.finished.map(|(_, best)| best).or(self.search.best_move())
    }

    fn line(&self, rank: usize) -> Option<Line<'_>> {
        // A search that was cut short has no say.
        self.search.line(rank).filter(|_| self.search.depth() > 0)
    }

    fn depth(&self) -> u32 {
        self.finished.map_or(0, |(depth, _)| depth)
    }

    fn nodes(&self) -> u64 {
        self.earlier_nodes + self.search.nodes()
    }
}

fn main() -> ExitCode {
    run(3, Deepening { search: alpha_beta(2, 6), task: None, finished: None, earlier_nodes: 0 })
}
