//! The test firmware that times the search, once the host has sent a byte.

#![no_std]
#![no_main]

use pico::{RING, UsbBoard};
use stackstone_engine::{Engine, Profile, Small, TableEntry};
use stackstone_ports::{probe, serial::Board};

const ENTRIES: usize = Small::TABLE_ENTRIES;
/// Fewer than elsewhere, since the emulator is slow.
const NODES: u64 = probe::NODES / 10;

#[rp2040_hal::entry]
fn main() -> ! {
    static mut ENGINE: Engine<Small> = Engine::new();
    static mut TABLE: [TableEntry; ENTRIES] = [TableEntry::EMPTY; ENTRIES];

    let mut board = UsbBoard::start();
    while RING.peek().is_none() {
        board.poll();
    }
    let _ = probe::search(ENGINE, TABLE, NODES, &mut board, Board::now_ms);
    loop {
        board.poll();
        board.sleep_if(|| true);
    }
}
