//! What `stackstone-host` needs of the engine, for threads, vector instructions and lent weights.
//! None of it is stable.

pub use super::loan::{Borrower, Loan, unpack_shapes};
use super::{Desktop, Engine};
pub use crate::eval::network::Instructions;
use crate::{Limits, player::limits::ENDLESS_NODES};

/// Has the network run on these instructions, from the next search on.
pub fn use_instructions(engine: &mut Engine<Desktop>, instructions: Instructions) {
    engine.network[0].network.instructions = Some(instructions);
}

/// As [`Player::step`](crate::Player::step) for a search, with a table that other threads use too.
#[cfg(target_has_atomic = "64")]
pub fn step_shared(
    engine: &mut Engine<Desktop>,
    table: &[core::sync::atomic::AtomicU64],
    prefetch: fn(&core::sync::atomic::AtomicU64),
    nodes: u32,
    elapsed_ms: u32,
    observer: Option<&mut dyn crate::Observer>,
) -> crate::Progress {
    let entries = crate::tree::transposition_table::Entries::Shared(table, prefetch);
    match observer {
        Some(observer) => engine.step_search_observed(entries, nodes, elapsed_ms, observer),
        None => engine.step_search(entries, nodes, elapsed_ms),
    }
}

/// Whether these limits promise the same move every time, which only one thread can give.
pub fn is_repeatable(limits: &Limits) -> bool {
    limits.nodes_left(0) < ENDLESS_NODES.into() || limits.handicap().is_some()
}
