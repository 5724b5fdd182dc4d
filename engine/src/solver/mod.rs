//! Forced wins: searches in which every attacking move forces a reply.
//!
//! Three machines share the search's board, node stack and arena, and each can pause after any
//! node. [`depth_first`] finds wins by fours and threes. [`proof_numbers`] finds wins that need
//! quiet threats too, and takes a [`glance`] for a win by fours at most of its nodes. [`proof`] walks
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

pub use proof::ProofStep;
use run::{Finding, Machine, frame};
pub(crate) use run::{Prover, Solving};

use crate::{player::observer::Listener, tree::hidden::Hidden};

/// The moves that a forced win may be made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    /// It takes about 30 KiB of flash, so a target with no operating system has it only with the
    /// Cargo feature `proof-numbers`.
    #[cfg(any(feature = "proof-numbers", not(target_os = "none")))]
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
#[non_exhaustive]
pub enum Verdict {
    /// There is none yet, or a limit or a full buffer hid part of the tree.
    Unknown,
    /// It wins against every defence.
    Win,
    /// It has no win of that kind.
    None,
}
