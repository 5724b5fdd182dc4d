//! Forced wins: a depth-first search in which every attacking move forces a reply.
//!
//! It runs on the search's node stack and arena. The table remembers only failures, so no clash of
//! keys can make it claim a win.

mod proof;

use proof::Solver;

use super::{
    Engine, Profile,
    best_lines::BestLines,
    buffers::{Lend, Parts, Task},
    first_guess::Attention,
    frame::{Frame, Role},
    value,
    weights::Weights,
};
use crate::{Error, Limits, Line, Point, Position, Progress, TableEntry, table::Table};

/// The moves that a forced win may be made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Attack {
    /// Continuous fours: a VCF.
    Fours,
    /// Threes and fours: a VCT.
    Threats,
}

/// Whether the side to move has a forced win of the kind that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// There is none yet, or a limit or a full buffer hid part of the tree.
    Unknown,
    /// It wins against every defence.
    Win,
    /// It has no win of that kind.
    None,
}

/// The solver's state between steps.
#[derive(Clone, Copy)]
pub(crate) struct Solving {
    attack: Attack,
    verdict: Verdict,
    /// How many threes the attacker may play in this iteration.
    threes: u8,
    /// The most plies to the five.
    horizon: u8,
    line_length: u8,
    /// The plies to the five against the longest defence.
    win_in: u8,
}

impl Solving {
    pub(crate) const UNSET: Self = Self {
        attack: Attack::Fours,
        verdict: Verdict::Unknown,
        threes: 0,
        horizon: 0,
        line_length: 0,
        win_in: 0,
    };

    pub(crate) fn line<'a>(&self, lines: &'a BestLines) -> Option<Line<'a>> {
        (self.verdict == Verdict::Win).then(|| Line {
            score: value::to_score(value::win_at(self.win_in.into())),
            moves: &lines.buffer()[..self.line_length.into()],
        })
    }
}

/// Keeps the solver's table entries apart from the search's.
const SOLVER_SALT: u32 = 1 << 26;

impl<P: Profile> Engine<P> {
    /// Drops any search under way, and gets ready to look for a forced win for the side to move.
    ///
    /// The limits on nodes and time hold as in a search, and [`Limits::depth`] caps the plies to
    /// the five. On a win, [`line(0)`](crate::Player::line) follows one defence to the five, or to a
    /// threat whose only block is a foul, and its score counts the plies against the longest. The
    /// win has the fewest threes of any, and need not be the shortest.
    ///
    /// ```
    /// use stackstone_engine::*;
    ///
    /// let mut position = Position::new(Rule::Freestyle, 15)?;
    /// for point in parse_pos("h8a1i8a15j9o1j10o15") {
    ///     position.play(point?)?;
    /// }
    /// let mut engine = Engine::<Tiny>::new();
    /// engine.start_solving(&position, Attack::Threats, Limits::new())?;
    /// while engine.step_solving(&mut [], 1_000, 0) == Progress::Pending {}
    /// assert_eq!(engine.verdict(), Verdict::Win);
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Size`] or [`Error::BoardFull`].
    pub fn start_solving(
        &mut self,
        position: &Position,
        attack: Attack,
        limits: Limits,
    ) -> Result<(), Error> {
        position.check_searchable(P::MAX_SIZE)?;
        self.buffers.parts().start_solving(&P::WEIGHTS, position, attack, limits);
        Ok(())
    }

    /// As [`step`](crate::Player::step), for the solver.
    pub fn step_solving(
        &mut self,
        table: &mut [TableEntry],
        nodes: u32,
        elapsed_ms: u32,
    ) -> Progress {
        self.buffers.parts().step_solving(&P::WEIGHTS, table, nodes, elapsed_ms)
    }

    /// What the solver has found since it was last started.
    pub fn verdict(&self) -> Verdict {
        self.buffers.view().status.solving.verdict
    }
}

impl Parts<'_> {
    fn start_solving(
        mut self,
        weights: &Weights,
        position: &Position,
        attack: Attack,
        limits: Limits,
    ) {
        let kind = (attack as u32) << 1 | position.to_move() as u32;
        self.reset(position, limits, SOLVER_SALT | kind);
        self.guess(weights, Attention::Careful);
        let horizon = limits.depth.get().map_or(u8::MAX, |depth| depth.min(u8::MAX.into()) as u8);
        self.status.solving = Solving { attack, horizon, ..Solving::UNSET };
        self.status.task = Task::Solving;
        *self.walk.node = frame(Point::NONE, Role::Attack, 0);
    }

    fn step_solving(
        self,
        weights: &Weights,
        table: &mut [TableEntry],
        nodes: u32,
        elapsed_ms: u32,
    ) -> Progress {
        let Self { status, walk, lines, .. } = self;
        if status.task != Task::Solving {
            return Progress::Done;
        }
        let (limits, searched) = (status.root.limits, *walk.nodes);
        let mut solver = Solver {
            ordering: weights.ordering_sets(walk.board.position().rule()),
            walk,
            state: &mut status.solving,
            line: lines.buffer_mut(),
            table: Table::new(table, status.root_stones.into()),
        };
        let progress = limits.step(searched, nodes, elapsed_ms, |pause_at| solver.run(pause_at));
        if progress == Progress::Done {
            status.task = Task::Solved;
        }
        progress
    }
}

/// A frame whose `depth` is the threes that the attacker may still play.
fn frame(point: Point, role: Role, threes: i16) -> Frame {
    Frame::new(point, role, threes, [-value::INFINITY, value::INFINITY])
}
