//! Exercise 3: be ready at any time.
//!
//! `cargo run --example exercise-3`

use std::process::ExitCode;

use stackstone_engine::{Error, Limits, Player, Point, Position, Progress, TableEntry, TreeSearch};
use stackstone_exercises::{alpha_beta, run};

/// Sets out for depth 12, and is always interrupted long before. Do better.
struct Deepening {
    search: TreeSearch,
}

impl Player for Deepening {
    fn start(&mut self, position: &Position, limits: Limits) -> Result<(), Error> {
        self.search.start(position, limits.depth(12))
    }

    fn step(&mut self, table: &mut [TableEntry], nodes: u32, elapsed_ms: u32) -> Progress {
        self.search.step(table, nodes, elapsed_ms)
    }

    fn best_move(&self) -> Option<Point> {
        self.search.best_move()
    }

    /// The depth of the last search that ended. The search's own is 0 until it has.
    fn depth(&self) -> u32 {
        self.search.depth()
    }

    /// All since `start`. The search's own count begins again each time that it is started.
    fn nodes(&self) -> u64 {
        self.search.nodes()
    }
}

fn main() -> ExitCode {
    run(3, Deepening { search: alpha_beta(12, 6) })
}
