//! A game on the LM3S6965 evaluation board's OLED.

#![no_std]
#![no_main]

use stackstone_engine::{Engine, Profile, Small, TableEntry};

const ENTRIES: usize = Small::TABLE_ENTRIES;

#[cortex_m_rt::entry]
fn main() -> ! {
    // `entry` turns these into `&'static mut`.
    static mut ENGINE: Engine<Small> = Engine::new();
    static mut TABLE: [TableEntry; ENTRIES] = [TableEntry::EMPTY; ENTRIES];

    stackstone_ports::handheld::run(lm3s6965::Board::start(), ENGINE, TABLE)
}
