//! The test firmware that times the search. The solver does not fit beside it.

#![no_std]
#![no_main]

use stackstone_engine::{Engine, Micro, Profile, TableEntry};
use stackstone_ports::{probe, serial::Board};

const ENTRIES: usize = Micro::TABLE_ENTRIES;

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut ENGINE: Engine<Micro> = Engine::new();
    static mut TABLE: [TableEntry; ENTRIES] = [TableEntry::EMPTY; ENTRIES];

    let _ = probe::search(ENGINE, TABLE, probe::NODES, &mut stm32::Board::start(), Board::now_ms);
    loop {
        cortex_m::asm::wfi();
    }
}
