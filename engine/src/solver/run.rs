//! The solver's state, and the course of one run: the search, and then the line of a win.

use super::{
    Attack, Hidden, Listener, ProofStep, Verdict,
    depth_first::DepthFirst,
    memory::{Knowledge, Memory},
    proof::Tour,
    proof_numbers::ProofNumbers,
};
use crate::{
    EventKind, Line, Point, Progress, Reason, TableEntry,
    tree::{
        frame::{Frame, Role},
        transposition_table::Table,
        value,
        walk::Walk,
    },
};

/// Beside a proof-number search, the depth-first one gets one part in this many of the table.
const FAILURES_SHARE: usize = 8;
/// The proof-number search looks for short wins first.
const FIRST_HORIZON: u8 = 5;

/// How a search from some node ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Finding {
    /// The attacker makes five by this ply. Where it is to move, it starts with `by`.
    Won {
        ply: u8,
        by: Point,
    },
    Failed(Hidden),
}

/// Which of the three is running.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Machine {
    DepthFirst,
    ProofNumbers,
    /// A win is known, and its line or its proof is being read out.
    Touring,
}

/// The solver's state between steps.
#[derive(Clone, Copy)]
pub(crate) struct Solving {
    pub(super) attack: Attack,
    pub(super) verdict: Verdict,
    pub(super) machine: Machine,
    /// The last ply for the five.
    pub(super) horizon: u8,
    /// The horizon once the search has stopped deepening.
    pub(super) last_horizon: u8,
    pub(super) line_length: u8,
    /// The plies to the five against the longest defence.
    win_in: u8,
    pub(super) depth_first: DepthFirst,
    pub(super) proof_numbers: ProofNumbers,
    pub(super) tour: Tour,
}

impl Solving {
    pub(crate) const UNSET: Self = Self {
        attack: Attack::Fours,
        verdict: Verdict::Unknown,
        machine: Machine::DepthFirst,
        horizon: 0,
        last_horizon: 0,
        line_length: 0,
        win_in: 0,
        depth_first: DepthFirst::UNSET,
        proof_numbers: ProofNumbers::UNSET,
        tour: Tour::UNSET,
    };

    pub(crate) fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// Leaves out the rest of the proof below the node at `ply`, and says whether it did.
    pub(crate) fn skip_in_proof(&mut self, ply: u8) -> bool {
        self.verdict == Verdict::Win && self.tour.skip(ply)
    }

    pub(crate) fn line<'a>(&self, buffer: &'a [Point]) -> Option<Line<'a>> {
        (self.verdict == Verdict::Win).then(|| Line {
            score: value::to_score(value::win_at(self.win_in.into())),
            moves: &buffer[..self.line_length.into()],
        })
    }
}

/// All that the solver works on, for the length of one step.
pub(crate) struct Prover<'a, O: ?Sized> {
    pub(super) state: &'a mut Solving,
    pub(super) walk: Walk<'a>,
    pub(super) line: &'a mut [Point],
    pub(super) ordering: [&'a [u8]; 2],
    pub(super) failures: Table<'a>,
    pub(super) memory: Memory<'a>,
    pub(super) observer: &'a mut O,
}

impl<'a, O: Listener + ?Sized> Prover<'a, O> {
    #[inline(always)]
    pub(crate) fn new(
        state: &'a mut Solving,
        walk: Walk<'a>,
        line: &'a mut [Point],
        ordering: [&'a [u8]; 2],
        (table, root_stones): (&'a mut [TableEntry], u16),
        observer: &'a mut O,
    ) -> Self {
        let share = if state.attack.needs_proof_numbers() { FAILURES_SHARE } else { 1 };
        let (failures, memory) = table.split_at_mut(table.len() / share);
        let failures = Table::new(failures, root_stones.into());
        let memory = Memory::new(memory, root_stones, state);
        Self { state, walk, line, ordering, failures, memory, observer }
    }

    pub(crate) fn start(&mut self, attack: Attack, most_plies: Option<u32>) {
        // The five itself takes no frame. Within this horizon the node stack is never too short.
        let room = (self.walk.stack.capacity() as u32 + 1).min(MOST_PLIES);
        let horizon = most_plies.map_or(room, |plies| plies.min(room)) as u8;
        *self.state = Solving { attack, horizon, last_horizon: horizon, ..Solving::UNSET };
        *self.walk.node = frame(Point::NONE, Role::Attack, 0);
        if attack.needs_proof_numbers() {
            self.state.machine = Machine::ProofNumbers;
            self.deepen(FIRST_HORIZON);
        } else {
            self.start_depth_first();
        }
    }

    /// Spends nothing on looking for the short wins first.
    pub(crate) fn start_for_any_win(&mut self, attack: Attack) {
        self.start(attack, None);
        if attack.needs_proof_numbers() {
            self.walk.arena.clear();
            self.deepen(u8::MAX);
        }
    }

    pub(crate) fn run(&mut self, pause_at: u64) -> Progress {
        if *self.walk.nodes == 0 {
            self.report(EventKind::Enter);
        }
        let by_numbers = self.state.attack.needs_proof_numbers();
        let finding = match self.state.machine {
            _ if !by_numbers => self.run_depth_first(pause_at),
            Machine::Touring => return self.read_line(pause_at),
            _ => self.run_proof_numbers(pause_at),
        };
        let Some(finding) = finding else { return Progress::Pending };
        self.report_return(Knowledge::Settled(finding));
        match finding {
            Finding::Failed(Hidden::NOTHING) => self.state.verdict = Verdict::None,
            Finding::Failed(_) => {}
            Finding::Won { ply, .. } => {
                self.state.win_in = ply;
                self.state.last_horizon = ply;
                self.set_horizon(ply);
                self.state.machine = Machine::Touring;
                if by_numbers {
                    self.state.tour = Tour::new(false);
                    return self.read_line(pause_at);
                }
                self.declare_win();
            }
        }
        Progress::Done
    }

    fn read_line(&mut self, pause_at: u64) -> Progress {
        loop {
            match self.next_proof_step(pause_at) {
                ProofStep::Pending => return Progress::Pending,
                ProofStep::Move { ply, point } if !self.state.tour.is_below_pass() => {
                    self.line[ply as usize - 1] = point;
                    self.state.line_length = ply as u8;
                }
                ProofStep::Move { .. } | ProofStep::Otherwise { .. } => {}
                ProofStep::Done => break self.declare_win(),
                ProofStep::Failed => break,
            }
        }
        Progress::Done
    }

    pub(super) fn set_horizon(&mut self, horizon: u8) {
        self.state.horizon = horizon;
        self.memory.set_horizon(horizon);
    }

    fn declare_win(&mut self) {
        (self.state.verdict, self.state.tour) = (Verdict::Win, Tour::new(true));
    }

    /// Whether the side to move at the top of the stack is the one at the root.
    pub(super) fn is_attacking(&self) -> bool {
        self.walk.node.ply.is_multiple_of(2)
    }

    /// Makes a move, or for no point a pass, and pushes its frame.
    #[inline(never)]
    pub(super) fn advance(&mut self, point: Point) {
        let role = if self.is_attacking() { Role::Defence } else { Role::Attack };
        let (walk, child) = (&mut self.walk, frame(point, role, 0));
        if point != Point::NONE {
            walk.descend(child);
            return self.report(EventKind::Enter);
        }
        let (ply, first) = (walk.node.ply + 1, walk.arena.len() as u16);
        let child = Frame { ply, first, next: first, undo: walk.board.pass(), ..child };
        *walk.nodes += 1;
        let pushed = walk.stack.push(core::mem::replace(walk.node, child));
        debug_assert!(pushed.is_ok());
        self.explain(Reason::Pass);
        self.report(EventKind::Enter);
    }

    /// Takes back the last [`advance`](Self::advance).
    #[inline(never)]
    pub(super) fn retreat(&mut self) {
        let walk = &mut self.walk;
        if walk.node.point != Point::NONE {
            walk.ascend();
        } else if let Some(parent) = walk.stack.pop() {
            walk.arena.truncate(walk.node.first.into());
            walk.board.unpass(core::mem::replace(walk.node, parent).undo);
        }
    }
}

/// Leaves room in a byte to count a few plies past the horizon.
const MOST_PLIES: u32 = 249;

/// A frame whose `depth` is the threes that the attacker may still play.
pub(super) fn frame(point: Point, role: Role, threes: i16) -> Frame {
    Frame::new(point, role, threes, [-value::INFINITY, value::INFINITY])
}
