//! What `stackstone-host` needs of the engine, for threads and vector instructions. None of it is
//! stable.

use super::{Desktop, Engine, buffers::Lend};
use crate::{Limits, player::limits::ENDLESS_NODES};
pub use crate::{eval::network::Instructions, player::sealed::Sealed};

/// Has the network run on these instructions, from the next search on.
pub fn use_instructions(engine: &mut Engine<Desktop>, instructions: Instructions) {
    if let (_, Some(extras)) = engine.buffers.parts_and_network() {
        extras.network.instructions = Some(instructions);
    }
}

/// As [`Player::step`](crate::Player::step), with a table that other threads use too.
#[cfg(target_has_atomic = "64")]
pub fn step_shared(
    engine: &mut Engine<Desktop>,
    table: &[core::sync::atomic::AtomicU64],
    prefetch: fn(&core::sync::atomic::AtomicU64),
    nodes: u32,
    elapsed_ms: u32,
    observer: Option<&mut dyn crate::Observer>,
) -> crate::Progress {
    use super::{profile::Capacities, stepping::Turn};
    let entries = crate::tree::transposition_table::Entries::Shared(table, prefetch);
    let turn = Turn { entries, nodes, elapsed_ms };
    match observer {
        Some(observer) => engine.step_observed_with(&Desktop::WEIGHTS, turn, observer),
        None => engine.step_with(&Desktop::WEIGHTS, turn),
    }
}

/// Whether these limits promise the same move every time, which only one thread can give.
pub fn is_repeatable(limits: &Limits) -> bool {
    limits.nodes_left(0) < ENDLESS_NODES.into() || limits.level.is_some()
}
