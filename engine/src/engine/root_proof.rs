//! The solver's turn in an analysis. The search prunes unlikely moves, and so can miss a short win
//! that starts with one; the solver tries every threat.

use core::iter;

use crate::{
    Limits, Line, Point, Position, Progress, Score, TableEntry,
    player::observer::{Listener, Unobserved},
    rules::symmetry::Symmetries,
    search::{NetworkEvaluator, Search},
    solver::{Attack, Prover, Solving},
    tree::{frame::Frame, principal_variations::PrincipalVariations},
};

/// The search has at least this many nodes first, which prove most wins.
const SEARCH_NODES: u64 = 20_000;
const SOLVER_NODES: u64 = 20_000;
/// With fewer stones there is no win that the search would miss.
const FEWEST_STONES: usize = 6;
/// The solver's own table, since the search's may be shared. A larger one finds little more.
const TABLE_ENTRIES: usize = 1024;
/// The plies of a win that are kept.
pub(super) const LINE_LENGTH: usize = 32;

#[cfg(feature = "proof-numbers")]
const ATTACK: Attack = Attack::AllThreats;
#[cfg(not(feature = "proof-numbers"))]
const ATTACK: Attack = Attack::Threats;

#[derive(Clone, Copy, PartialEq, Eq)]
enum SolverTurn {
    Waiting,
    Solving,
    Over,
}

/// One run of the solver between two iterations of the search, and the win that it found.
pub(crate) struct RootProof {
    turn: SolverTurn,
    /// The node count at which the solver gives up.
    deadline: u64,
    /// What the search goes on from.
    position: Position,
    frame: Frame,
    solving: Solving,
    table: [TableEntry; TABLE_ENTRIES],
    score: Score,
    moves: [Point; LINE_LENGTH],
    /// Zero where no win is known.
    length: u8,
    nobody: Unobserved,
}

impl RootProof {
    pub(crate) const UNSET: Self = Self {
        turn: SolverTurn::Waiting,
        deadline: 0,
        position: Position::UNSET,
        frame: Frame::ZERO,
        solving: Solving::UNSET,
        table: [TableEntry::EMPTY; TABLE_ENTRIES],
        score: Score::estimate(0),
        moves: [Point::NONE; LINE_LENGTH],
        length: 0,
        nobody: Unobserved,
    };

    pub(crate) fn reset(&mut self) {
        (self.turn, self.length) = (SolverTurn::Waiting, 0);
    }

    /// As [`Search::step`], with the solver's turn in it.
    pub(crate) fn step<O: Listener + ?Sized>(
        &mut self,
        mut search: Search<NetworkEvaluator, O>,
        nodes: u32,
        elapsed_ms: u32,
    ) -> Progress {
        search.within_limits(nodes, elapsed_ms, |search, pause_at| {
            self.run(search, pause_at, elapsed_ms)
        })
    }

    fn run<O: Listener + ?Sized>(
        &mut self,
        search: &mut Search<NetworkEvaluator, O>,
        pause_at: u64,
        elapsed_ms: u32,
    ) -> Progress {
        while *search.walk.nodes < pause_at {
            if self.turn == SolverTurn::Solving {
                let pause_at = pause_at.min(self.deadline);
                let progress = self.solver(search).run(pause_at);
                if progress == Progress::Done || *search.walk.nodes >= self.deadline {
                    self.finish(search);
                }
            } else if search.run(pause_at, elapsed_ms) == Progress::Done {
                return Progress::Done;
            } else if self.turn == SolverTurn::Waiting && is_due(search) {
                (self.turn, self.deadline) =
                    (SolverTurn::Solving, *search.walk.nodes + SOLVER_NODES);
                self.position.clone_from(search.walk.board.position());
                self.frame = *search.walk.node;
                self.table.fill(TableEntry::EMPTY);
                self.solving = Solving::UNSET;
                self.solver(search).start(ATTACK, None);
            }
        }
        Progress::Pending
    }

    fn solver<'a, O: ?Sized>(
        &'a mut self,
        search: &'a mut Search<NetworkEvaluator, O>,
    ) -> Prover<'a, Unobserved> {
        // Its line takes the rows in which the search's grow, which are free between iterations.
        let (walk, line) = (search.walk.reborrow(), search.lines.buffer_mut());
        let table = (&mut self.table[..], self.position.stone_count() as u16);
        Prover::new(
            &mut self.solving,
            walk,
            line,
            search.evaluator.shapes.ordering,
            table,
            &mut self.nobody,
        )
    }

    /// Keeps any win, and gives the buffers back to the search.
    fn finish<O: ?Sized>(&mut self, search: &mut Search<NetworkEvaluator, O>) {
        if let Some(win) = self.solving.line(search.lines) {
            let length = win.moves.len().min(LINE_LENGTH);
            self.moves[..length].copy_from_slice(&win.moves[..length]);
            (self.score, self.length) = (win.score, length as u8);
        }
        self.turn = SolverTurn::Over;
        let Search { walk, evaluator, .. } = search;
        walk.stack.clear();
        walk.arena.clear();
        *walk.node = self.frame;
        walk.board.reset(&self.position, 0);
        evaluator.shapes.reset(walk.board);
        evaluator.network.reset(evaluator.file, walk.board);
    }

    /// The search's lines, with the solver's win in front if it is better than all of them.
    pub(crate) fn line<'a>(
        &'a self,
        lines: &'a PrincipalVariations,
        symmetries: Symmetries,
        rank: usize,
    ) -> Option<Line<'a>> {
        if self.length == 0
            || lines.line(0).is_some_and(|best| best.score.value() >= self.score.value())
        {
            return lines.line(rank);
        }
        let win = Line { score: self.score, moves: &self.moves[..self.length.into()] };
        let twins = || symmetries.images(self.moves[0], self.position.size());
        let others = (0..)
            .map_while(|rank| lines.line(rank))
            .filter(|line| twins().all(|twin| line.moves.first() != Some(&twin)));
        iter::once(win).chain(others).take(lines.values().len()).nth(rank)
    }
}

/// The solver knows nothing of moves that are left out, and a study wants the search alone.
fn is_due<O: ?Sized>(search: &Search<NetworkEvaluator, O>) -> bool {
    search.walk.is_root()
        && *search.walk.nodes >= SEARCH_NODES
        && search.walk.board.position().stone_count() >= FEWEST_STONES
        && search.root.excluded == 0
        && search.root.limits.ablation == Limits::new().ablation
        && search.lines.line(0).is_some_and(|best| best.score.win_in().is_none())
}
