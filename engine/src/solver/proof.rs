//! The proof of a win, a move at a time: the attacker's choice at each turn, and every reply to it.
//!
//! No tree is kept. Each choice is searched for again, within the plies of the win, and the table
//! makes that quick.

use super::{
    Finding, Listener, Prover, depth_first::futile_block, memory::Knowledge, tuning::Breadth,
    zone::RelevanceZone,
};
use crate::{
    Point, board::Danger, patterns::class::Force, rules::point_set::PointSet,
    tree::frame::Candidate,
};

/// What [`Solver::step_proof`](crate::Solver::step_proof) has come to.
///
/// The moves come in the order of a walk through the tree. Each follows the latest one of the ply
/// before, the attacker's first move being at ply 1. Against the defence in the win's line, the
/// attacker's moves are those of that line. A branch ends with a five, or with a four that
/// no legal move stops.
///
/// After a four, the replies are the legal moves that stop it. After any other move, the first
/// reply is [`Otherwise`](Self::Otherwise), and those that follow are all that it does not cover.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ProofStep {
    /// The nodes of this step ran out before the next move was found.
    Pending,
    /// The attacker's move at an odd ply, or a reply at an even one.
    Move {
        /// Counted from 1.
        ply: u32,
        /// Where the stone goes.
        point: Point,
    },
    /// Stands for a pass, and for each legal reply that is not given. The fours below it win against
    /// any of them.
    Otherwise {
        /// The ply of the reply.
        ply: u32,
    },
    /// The whole proof has been given.
    Done,
    /// There is no win to prove, or the rest of its proof does not fit the engine's buffers.
    Failed,
}

/// A walk through the proof, between steps.
#[derive(Clone, Copy)]
pub(super) struct Tour {
    phase: Phase,
    /// Whether to give every reply, and not only the stubbornest.
    whole: bool,
    /// Below a pass: the points that the fours so far depend on.
    zone: RelevanceZone,
}

impl Tour {
    pub(super) const UNSET: Self =
        Self { phase: Phase::Failed, whole: false, zone: RelevanceZone::NONE };

    pub(super) fn new(whole: bool) -> Self {
        Self { phase: Phase::AttackersTurn, whole, zone: RelevanceZone::NONE }
    }

    pub(super) fn is_below_pass(&self) -> bool {
        self.zone != RelevanceZone::NONE
    }

    /// Leaves out what follows the reply that has just been given.
    pub(super) fn skip(&mut self, ply: u8) -> bool {
        let skips = self.phase == Phase::AttackersTurn && ply > 0 && !self.is_below_pass();
        if skips {
            self.phase = Phase::Returning;
        }
        skips
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Failed,
    AttackersTurn,
    Choosing,
    DefendersTurn,
    Replying,
    Returning,
}

impl<O: Listener + ?Sized> Prover<'_, O> {
    #[inline(never)]
    pub(crate) fn next_proof_step(&mut self, pause_at: u64) -> ProofStep {
        while *self.walk.nodes < pause_at {
            let step = match self.state.tour.phase {
                Phase::Failed => Some(ProofStep::Failed),
                Phase::AttackersTurn => self.start_choosing(),
                Phase::Choosing => self.choose(pause_at).and_then(|finding| match finding {
                    Finding::Won { by, .. } => self.attack(by),
                    Finding::Failed(_) => self.go_on(Phase::Failed),
                }),
                Phase::DefendersTurn => self.defend(),
                Phase::Replying => self.reply(),
                Phase::Returning => self.go_back(),
            };
            if let Some(step) = step {
                return step;
            }
        }
        ProofStep::Pending
    }

    fn go_on(&mut self, phase: Phase) -> Option<ProofStep> {
        self.state.tour.phase = phase;
        None
    }

    fn start_choosing(&mut self) -> Option<ProofStep> {
        if let Some(point) = self.move_of_line() {
            return self.attack(point);
        } else if self.state.tour.is_below_pass() {
            self.start_fours(self.state.horizon, RelevanceZone::NONE);
        } else if self.state.attack.needs_proof_numbers() {
            self.start_proof_numbers(Breadth::Narrow);
        } else {
            self.start_depth_first();
        }
        self.go_on(Phase::Choosing)
    }

    /// Another search might find another win, so the proof keeps to the line that was given.
    fn move_of_line(&self) -> Option<Point> {
        let line = &self.line[..self.state.line_length.into()];
        let path = self.walk.stack.iter().chain([&*self.walk.node]).skip(1);
        let is_on_line = path.zip(line).all(|(frame, &point)| frame.point == point);
        line.get(self.walk.stack.len()).copied().filter(|_| self.state.tour.whole && is_on_line)
    }

    fn choose(&mut self, pause_at: u64) -> Option<Finding> {
        if self.state.attack.needs_proof_numbers() && !self.state.tour.is_below_pass() {
            self.run_proof_numbers(pause_at)
        } else {
            self.run_depth_first(pause_at)
        }
    }

    fn attack(&mut self, point: Point) -> Option<ProofStep> {
        let (board, ply) = (&*self.walk.board, u32::from(self.walk.node.ply) + 1);
        let is_five = board.pattern(point, board.to_move()).is(Force::Five);
        if self.state.tour.is_below_pass() {
            self.state.tour.zone.note_attack(point, &mut self.walk);
        }
        if !is_five {
            self.advance(point);
        }
        self.go_on(if is_five { Phase::Returning } else { Phase::DefendersTurn });
        Some(ProofStep::Move { ply, point })
    }

    fn defend(&mut self) -> Option<ProofStep> {
        let tour = self.state.tour;
        self.walk.node.danger = self.walk.board.danger();
        if self.walk.node.danger != Danger::Four {
            let Some(zone) = RelevanceZone::reserve(&mut self.walk) else {
                return self.go_on(Phase::Failed);
            };
            self.advance(Point::NONE);
            self.state.tour = Tour { phase: Phase::AttackersTurn, zone, ..tour };
            return Some(ProofStep::Otherwise { ply: self.walk.node.ply.into() });
        }
        if tour.is_below_pass() {
            tour.zone.note_defence(&mut self.walk);
        }
        let mut blocks = PointSet::EMPTY;
        self.walk.board.for_each_block(Danger::Four, |point| blocks.insert(point));
        if !tour.whole && blocks == PointSet::EMPTY {
            // A line goes on to the five.
            futile_block(self.walk.board, Danger::Four).inspect(|&point| blocks.insert(point));
        }
        self.list_replies(&blocks)
    }

    fn list_replies(&mut self, points: &PointSet) -> Option<ProofStep> {
        let (first, tour) = (self.walk.arena.len(), self.state.tour);
        for point in points.iter() {
            if self.walk.board.is_forbidden(point) {
                continue;
            }
            let reply = Candidate { point, score: self.stubbornness(point) };
            if !tour.whole && !tour.is_below_pass() && self.walk.arena.len() > first {
                let best = &mut self.walk.arena[first];
                *best = if reply.score > best.score { reply } else { *best };
            } else if self.walk.arena.push(reply).is_err() {
                return self.go_on(Phase::Failed);
            }
        }
        self.go_on(Phase::Replying)
    }

    /// How long a reply is known to hold out. A four that only puts off the end counts for little.
    fn stubbornness(&self, point: Point) -> i16 {
        let board = &*self.walk.board;
        let [own, attacker] = [board.to_move(), board.to_move().opponent()];
        let is_four = board.pattern(point, own).reaches(Force::Four);
        match self.memory.find(board.key_after(point), self.walk.node.ply + 1) {
            _ if is_four && !board.pattern(point, attacker).reaches(Force::Four) => 0,
            Some(Knowledge::Settled(Finding::Won { ply, .. })) => ply.into(),
            _ => 1,
        }
    }

    fn reply(&mut self) -> Option<ProofStep> {
        let Some(point) = self.walk.next_listed() else { return self.go_on(Phase::Returning) };
        self.advance(point);
        self.go_on(Phase::AttackersTurn);
        Some(ProofStep::Move { ply: self.walk.node.ply.into(), point })
    }

    fn go_back(&mut self) -> Option<ProofStep> {
        if self.walk.is_root() {
            return Some(ProofStep::Done);
        }
        let was_pass = self.walk.node.point == Point::NONE;
        self.retreat();
        if was_pass {
            self.state.tour.zone = RelevanceZone::NONE;
            let zone = RelevanceZone::take(&mut self.walk);
            return self.list_replies(&zone);
        }
        self.go_on(if self.is_attacking() { Phase::Returning } else { Phase::Replying })
    }
}
