//! How much of the memory that a manager allows goes to the table, and to threads.

use stackstone_engine::{Desktop, Limits, Profile, TableEntry, protocol::Session};
use stackstone_host::Searcher;

/// What the program may need beside its table.
const OVERHEAD_BYTES: u64 = 7 << 20;
/// What each thread after the first may need.
const THREAD_BYTES: u64 = 512 << 10;
/// A table this small fits within the overhead, and is far stronger than none.
const MIN_TABLE_BYTES: u64 = 64 << 10;
const USUAL_TABLE_BYTES: u64 = (Desktop::TABLE_ENTRIES * size_of::<TableEntry>()) as u64;
pub const MAX_TABLE_BYTES: u64 = 1 << 30;
/// A quick processor's, on each thread.
const NODES_A_MS: u64 = 1_000;
/// Room for what one move's search stores, and for what is left of the last few.
const BYTES_A_NODE: u64 = 2 * size_of::<TableEntry>() as u64;

#[derive(Default)]
pub struct Memory {
    /// The most that a search has had a use for. It never falls as the clock runs down, since a
    /// table of another size starts empty.
    useful_bytes: u64,
}

impl Memory {
    /// Gives the threads of `INFO thread_num` and the table of `INFO hash_size`, within
    /// `INFO max_memory`. With that limit alone, the table grows to suit the time.
    pub fn share_out(&mut self, searcher: &mut Searcher, session: &Session) {
        let limit = session.max_memory();
        let room = limit.map_or(u64::MAX, |limit| limit.saturating_sub(OVERHEAD_BYTES));
        // Further threads take at most half of the room.
        let threads = 1 + (session.threads() as u64 - 1).min(room / 2 / THREAD_BYTES);
        let room = (room - (threads - 1) * THREAD_BYTES).clamp(MIN_TABLE_BYTES, MAX_TABLE_BYTES);
        if session.is_thinking() {
            self.useful_bytes = self.useful_bytes.max(useful_bytes(session.limits(), threads));
        }
        // A power of two, which stays well clear of a limit that forfeits the game.
        let grown = limit.map_or(0, |_| 1 << self.useful_bytes.clamp(1, room).ilog2());
        let wanted = session.hash_size().unwrap_or(grown.max(USUAL_TABLE_BYTES));
        searcher.set_threads(threads as usize);
        searcher.set_table_bytes(wanted.min(room) as usize);
    }
}

/// A search with no time of its own says nothing of how long it is.
fn useful_bytes(limits: Limits, threads: u64) -> u64 {
    let nodes = u64::from(limits.deadline_ms().unwrap_or(0)) * NODES_A_MS * threads;
    nodes.min(limits.nodes_left(0)) * BYTES_A_NODE
}
