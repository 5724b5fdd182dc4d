//! The five generations of GoBang, the program that Stackstone grew from, written to be read.
//!
//! Begin with `search`, which is minimax and alpha-beta in five steps. It ranks moves with
//! `point_score` and values boards with `shapes`. `monte_carlo` is the one search that keeps a tree.
//!
//! [`TreeSearch`] also searches with an evaluation and a move order of your own.

mod board;
mod breadth;
mod candidates;
mod monte_carlo;
mod name;
mod players;
mod point_score;
mod search;
mod shapes;
#[cfg(test)]
mod tests;

pub use breadth::Breadth;
pub use monte_carlo::MonteCarlo;
pub use name::{PlayerName, UnknownPlayer};
pub use search::{MoveOrder, TreeSearch};

use crate::{Error, Limits};

/// The plies that a node stack has room for.
const MAX_DEPTH: usize = 16;

/// The depth that `limits` ask for, or else a player's own.
fn depth_of(limits: &Limits, default: usize) -> Result<usize, Error> {
    match limits.depth.get() {
        None => Ok(default),
        Some(depth @ 1..) if depth <= MAX_DEPTH as u32 => Ok(depth as usize),
        Some(_) => Err(Error::Capacity { setting: "depth", limit: MAX_DEPTH as u32 }),
    }
}

/// Whether MAX is to move at this level of the node stack.
fn is_maximising(level: usize) -> bool {
    level.is_multiple_of(2)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    /// Started, with nothing yet reported.
    Ready,
    Searching,
    Finished,
    /// Cut short by a limit, or never started.
    Stopped,
}

impl Phase {
    /// Stops a search whose time is up, and says whether it is over.
    fn is_over_at(&mut self, limits: &Limits, elapsed_ms: u32) -> bool {
        if *self != Self::Finished && limits.is_out_of_time(elapsed_ms) {
            *self = Self::Stopped;
        }
        matches!(self, Self::Finished | Self::Stopped)
    }
}
