//! The solver's turns in a search. The search prunes unlikely moves, and so can miss a short win that
//! starts with one; the solver tries every threat.
//!
//! It is asked at the first nodes of each principal variation: at the root for a win, and after a
//! move for the opponent's. It has buffers of its own, so the search just waits where it is.

use heapless::Vec;

use super::{profile::slots, solving::SOLVER_SALT};
use crate::{
    Limits, Point, Position, Progress, TableEntry,
    board::{Board, Key},
    patterns::Pattern,
    player::observer::{Listener, Unobserved},
    search::{NetworkEvaluator, ProvenWin, Search},
    solver::{Attack, Prover, Solving},
    tree::{
        frame::{Candidate, Frame},
        value,
        walk::Walk,
    },
};

/// A shorter turn would find little that the search does not.
const FEWEST_NODES: u64 = 1_000;
/// A position has another turn once that adds at least this part to what it has had.
const GROWTH_DIVISOR: u64 = 3;
/// An analysis gives the solver this many nodes at the root, once it has had as many itself.
const ANALYSIS_NODES: u64 = 20_000;
/// With fewer stones there is no win that the search would miss.
const FEWEST_STONES: usize = 6;

const FRAMES: usize = 96;
const MOVES: usize = 2048;
/// The solver's own table, since the search's may be shared. By it a turn goes on from the last.
const TABLE_ENTRIES: usize = 8192;
const TRIALS: usize = 64;

#[cfg(feature = "proof-numbers")]
const ATTACK: Attack = Attack::AllThreats;
#[cfg(not(feature = "proof-numbers"))]
const ATTACK: Attack = Attack::Threats;

/// What has come of a position's turns.
#[derive(Clone, Copy)]
struct Trial {
    /// Of no moves where none was found.
    win: ProvenWin,
    /// The nodes that they were given: all that there are, where more would change nothing.
    nodes: u64,
}

pub(crate) struct SolverTurns {
    /// The count of `nodes` at which the turn under way ends, or zero between turns.
    deadline: u64,
    trials: Vec<Trial, TRIALS>,
    board: Board<[Pattern; slots(Position::MAX_SIZE)]>,
    node: Frame,
    stack: Vec<Frame, FRAMES>,
    arena: Vec<Candidate, MOVES>,
    /// Those of all turns at the position that is being solved.
    nodes: u64,
    solving: Solving,
    line: [Point; FRAMES + 1],
    table: [TableEntry; TABLE_ENTRIES],
    nobody: Unobserved,
}

impl SolverTurns {
    pub(crate) const UNSET: Self = Self {
        deadline: 0,
        trials: Vec::new(),
        board: Board::UNSET,
        node: Frame::ZERO,
        stack: Vec::new(),
        arena: Vec::new(),
        nodes: 0,
        solving: Solving::UNSET,
        line: [Point::NONE; FRAMES + 1],
        table: [TableEntry::EMPTY; TABLE_ENTRIES],
        nobody: Unobserved,
    };

    pub(crate) fn reset(&mut self) {
        self.deadline = 0;
        self.trials.clear();
    }

    /// As [`Search::step`], with the solver's turns in it.
    pub(crate) fn step<O: Listener + ?Sized>(
        &mut self,
        mut search: Search<NetworkEvaluator, O>,
        nodes: u32,
        elapsed_ms: u32,
    ) -> Progress {
        search.within_limits(nodes, elapsed_ms, |search, pause_at| {
            while *search.walk.nodes < pause_at {
                if self.is_at_work(search) {
                    self.work(search, pause_at);
                } else if search.run(pause_at, elapsed_ms) == Progress::Done {
                    return Progress::Done;
                }
            }
            Progress::Pending
        })
    }

    /// Begins a turn if one is due at the node that is about to be entered, or else tells the search
    /// of any win that is known there.
    fn is_at_work<O: Listener + ?Sized>(
        &mut self,
        search: &mut Search<NetworkEvaluator, O>,
    ) -> bool {
        if self.deadline == 0 && search.makes_way() {
            let trial = self.trial(search.walk.board.key()).map(|at| self.trials[at]);
            search.evaluator.proven_win = trial.map_or(ProvenWin::NONE, |it| it.win);
            let (spent, allowed) = (trial.map_or(0, |it| it.nodes), allowance(search));
            if allowed.saturating_sub(spent) >= FEWEST_NODES.max(spent / GROWTH_DIVISOR) {
                (self.nodes, self.deadline) = (spent, allowed);
                self.begin(search);
            }
        }
        self.deadline > 0
    }

    fn trial(&self, key: Key) -> Option<usize> {
        self.trials.iter().position(|trial| trial.win.key == key)
    }

    fn begin<O: ?Sized>(&mut self, search: &Search<NetworkEvaluator, O>) {
        if self.trials.is_empty() {
            self.table.fill(TableEntry::EMPTY);
        }
        self.stack.clear();
        self.arena.clear();
        // The salt keeps what is known of one side's attack apart from the other's.
        let position = search.walk.board.position();
        (&mut self.board as &mut Board).reset(position, SOLVER_SALT | position.to_move() as u32);
        self.solving = Solving::UNSET;
        self.solver(search).start_for_any_win(ATTACK);
    }

    fn work<O: ?Sized>(&mut self, search: &mut Search<NetworkEvaluator, O>, pause_at: u64) {
        let before = self.nodes;
        let pause_at = self.deadline.min(before + (pause_at - *search.walk.nodes));
        let is_done = self.solver(search).run(pause_at) == Progress::Done;
        *search.walk.nodes += self.nodes - before;
        if is_done || self.nodes >= self.deadline {
            let key = search.walk.board.key();
            let win = ProvenWin::new(key, self.solving.line(&self.line));
            self.keep(Trial { win, nodes: if is_done { u64::MAX } else { self.deadline } });
            self.deadline = 0;
        }
    }

    /// Where there is no room, it takes the place of the trial that is cheapest to repeat.
    fn keep(&mut self, trial: Trial) {
        let cheapest = || (0..self.trials.len()).min_by_key(|&at| self.trials[at].nodes);
        match self.trial(trial.win.key).or_else(|| cheapest().filter(|_| self.trials.is_full())) {
            Some(at) => self.trials[at] = trial,
            None => _ = self.trials.push(trial),
        }
    }

    fn solver<'a, O: ?Sized>(
        &'a mut self,
        search: &'a Search<NetworkEvaluator, O>,
    ) -> Prover<'a, Unobserved> {
        let Self { board, node, stack, arena, nodes, solving, line, table, nobody, .. } = self;
        let walk = Walk { board, node, stack, arena, nodes };
        Prover::new(solving, walk, line, search.evaluator.shapes.ordering, (table, 0), nobody)
    }
}

/// The nodes that the top frame's turns may have had by now. A study of the search wants it alone.
fn allowance<O: ?Sized>(search: &Search<NetworkEvaluator, O>) -> u64 {
    let (limits, nodes) = (&search.root.limits, *search.walk.nodes);
    let lines = search.lines.values();
    let Some(&best) = lines.first() else { return 0 };
    if search.walk.board.position().stone_count() < FEWEST_STONES
        || limits.ablation != Limits::new().ablation
        || value::is_win(search.walk.node.alpha)
        || lines.iter().all(|&value| value::is_proven(value))
    {
        return 0;
    }
    let share = search.evaluator.tuning.solver_nodes(search.walk.node, best, nodes);
    if !search.walk.is_root() {
        share / lines.len() as u64
    } else if limits.wants_lines() && nodes >= ANALYSIS_NODES {
        share.max(ANALYSIS_NODES)
    } else {
        share
    }
}
