//! A game on a Raspberry Pi Pico, with an SSD1306 OLED and five buttons.

#![no_std]
#![no_main]

use stackstone_engine::{Engine, Profile, Small, TableEntry};

const ENTRIES: usize = Small::TABLE_ENTRIES;

#[rp2040_hal::entry]
fn main() -> ! {
    // `entry` turns these into `&'static mut`.
    static mut ENGINE: Engine<Small> = Engine::new();
    static mut TABLE: [TableEntry; ENTRIES] = [TableEntry::EMPTY; ENTRIES];

    stackstone_ports::handheld::run(pico_oled::Board::start(), ENGINE, TABLE)
}
