//! Forced wins: searches in which every attacking move forces a reply.
//!
//! Three machines share the search's board, node stack and arena, and each can pause after any
//! node. `depth_first` finds wins by fours and threes. `proof_numbers` finds wins that need
//! quiet threats too, and takes a `glance` for a win by fours at most of its nodes. `proof` walks
//! through a win, and asks either search for the attacker's moves.

mod agenda;
mod depth_first;
mod entering;
mod glance;
mod guesses;
mod memory;
mod moves;
mod numbers;
mod promise;
mod proof;
mod proof_numbers;
mod reporting;
mod run;
mod tally;
#[cfg(test)]
mod tests;
mod tuning;
mod words;
mod zone;

#[cfg(feature = "training")]
pub(crate) use glance::glance_for_win;
pub use proof::ProofStep;
use run::{Finding, Machine, frame};
pub(crate) use run::{Prover, Solving};

use crate::{
    Error, Limits, Player, Position, TableEntry, player::observer::Listener, tree::hidden::Hidden,
};

/// A [`Player`] that can also prove forced wins. A program that never starts it links none of it.
///
/// An [`Observer`](crate::Observer) of the solver hears as each node is entered and returns. The
/// attacker is MAX. A node returns a win or else 0, and its last reason says why.
pub trait Solver: Player {
    /// Drops any search under way, and gets ready to look for a forced win for the side to move.
    /// [`step`](Player::step) then does the looking.
    ///
    /// The limits on nodes and time hold as in a search, and [`Limits::depth`] caps the plies to
    /// the five. On a win, [`line(0)`](Player::line) follows one defence to the five, or to a
    /// threat whose only block is a foul, and its score counts the plies against the longest. The
    /// win need not be the shortest. It may start with the block of a four, if that block is a
    /// threat or leaves one standing.
    ///
    /// ```
    /// use stackstone_engine::*;
    ///
    /// let mut position = Position::new(Rule::Freestyle, 15)?;
    /// for point in parse_pos("h8a1i8a15j9o1j10o15") {
    ///     position.play(point?)?;
    /// }
    /// let mut engine = Engine::<Tiny>::new();
    /// engine.start_solving(&position, Attack::AllThreats, Limits::new())?;
    /// while engine.step(&mut [], 1_000, 0) == Progress::Pending {}
    /// assert_eq!(engine.verdict(), Verdict::Win);
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Size`] or [`Error::BoardFull`].
    fn start_solving(
        &mut self,
        position: &Position,
        attack: Attack,
        limits: Limits,
    ) -> Result<(), Error>;

    /// What the solver has found since it was last started.
    fn verdict(&self) -> Verdict;

    /// After a [`Verdict::Win`], gives the next move of its whole proof, in at most `nodes` more
    /// nodes. The solver's limits no longer hold. Any table will do, and the one that the win was
    /// found with is by far the quickest.
    ///
    /// ```
    /// use stackstone_engine::*;
    ///
    /// let mut position = Position::new(Rule::Freestyle, 15)?;
    /// for point in parse_pos("f8a1g8a15h6o1h7o15") {
    ///     position.play(point?)?;
    /// }
    /// let (mut engine, mut table) = (Engine::<Small>::new(), [TableEntry::EMPTY; 1024]);
    /// engine.start_solving(&position, Attack::AllThreats, Limits::new())?;
    /// while engine.step(&mut table, 1_000, 0) == Progress::Pending {}
    /// loop {
    ///     match engine.step_proof(&mut table, 1_000) {
    ///         ProofStep::Move { ply, point } => println!("{:1$}{point}", "", ply as usize),
    ///         ProofStep::Otherwise { ply } => println!("{:1$}any other", "", ply as usize),
    ///         ProofStep::Pending => {}
    ///         end => break assert_eq!(end, ProofStep::Done),
    ///     }
    /// }
    /// # Ok::<(), Error>(())
    /// ```
    fn step_proof(&mut self, table: &mut [TableEntry], nodes: u32) -> ProofStep;

    /// Leaves out all that follows the reply that [`step_proof`](Self::step_proof) has just given,
    /// and says whether it did. A proof meets many positions again by another order of moves, and
    /// grows huge unless those are left out. Nothing can be left out below a
    /// [`ProofStep::Otherwise`], or after the attacker's move.
    fn skip_in_proof(&mut self) -> bool;
}

/// The moves that a forced win may be made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
// Which variants there are depends on a feature, which another crate may turn on.
#[non_exhaustive]
pub enum Attack {
    /// Continuous fours: a VCF.
    Fours,
    /// Threes and fours. The win that is found has the fewest threes of any.
    Threats,
    /// Threes, fours, and quiet moves that threaten a win by fours: a VCT, as renju players count
    /// it. A proof-number search looks for these, and finds long wins far sooner than
    /// [`Threats`](Self::Threats) does, even with a small table.
    ///
    /// It takes about 30 KiB of flash, and comes with the Cargo feature `proof-numbers`.
    #[cfg(feature = "proof-numbers")]
    AllThreats,
}

impl Attack {
    /// Where this is never true, the linker drops the proof-number search.
    #[inline(always)]
    fn needs_proof_numbers(self) -> bool {
        !matches!(self, Self::Fours | Self::Threats)
    }
}

/// Whether the side to move has a forced win of the kind that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// There is none yet, or a limit or a full buffer hid part of the tree.
    Unknown,
    /// It wins against every defence.
    Win,
    /// It has no win of that kind.
    None,
}
