//! The solver's whole proof of a win, read out a few nodes at a time.

use std::collections::HashSet;

use stackstone_engine::{Point, ProofStep, Solver};
use stackstone_host::Searcher;

/// A larger proof is of no use to read, and would make the game slow to store.
const MOST_MOVES: usize = 10_000;

/// A move of a proof. It follows the latest one of the ply before.
#[derive(Clone, Copy, Debug)]
pub struct ProofMove {
    /// Counted from 1.
    pub ply: usize,
    /// `None` stands for every reply that is not given.
    pub point: Option<Point>,
    /// Whether its position has come up before, so that nothing follows it here.
    pub repeats: bool,
}

#[derive(Default)]
pub(super) struct ProofReader {
    pub moves: Vec<ProofMove>,
    /// The way to the latest move.
    path: Vec<Option<Point>>,
    /// The positions so far, each as both sides' moves in order of their points.
    seen: HashSet<Vec<(usize, Option<Point>)>>,
}

impl ProofReader {
    /// At the end, says whether the proof is whole.
    pub fn step(&mut self, solver: &mut Searcher, nodes: u32) -> Option<bool> {
        let (ply, point) = match solver.step_proof(&mut [], nodes) {
            ProofStep::Move { ply, point } => (ply as usize, Some(point)),
            ProofStep::Otherwise { ply } => (ply as usize, None),
            ProofStep::Pending => return None,
            end => return Some(end == ProofStep::Done),
        };
        self.path.truncate(ply - 1);
        self.path.push(point);
        let mut stones: Vec<_> = [0, 1].into_iter().cycle().zip(self.path.clone()).collect();
        stones.sort();
        let repeats = ply % 2 == 0 && !self.seen.insert(stones) && solver.skip_in_proof();
        self.moves.push(ProofMove { ply, point, repeats });
        (self.moves.len() > MOST_MOVES).then_some(false)
    }
}
