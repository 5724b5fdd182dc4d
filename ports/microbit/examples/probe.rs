//! The test firmware that times the search and runs the solver.

#![no_std]
#![no_main]

use stackstone_engine::{Engine, Profile, TableEntry, Tiny};
use stackstone_ports::{probe, serial::Board};

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut ENGINE: Engine<Tiny> = Engine::new();
    static mut TABLE: [TableEntry; Tiny::TABLE_ENTRIES] = [TableEntry::EMPTY; Tiny::TABLE_ENTRIES];

    let _ = probe::run(ENGINE, TABLE, probe::NODES, &mut microbit::Board::start(), Board::now_ms);
    loop {
        cortex_m::asm::wfi();
    }
}
