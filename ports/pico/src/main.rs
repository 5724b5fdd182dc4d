//! A Gomocup engine on the Raspberry Pi Pico's USB.

#![no_std]
#![no_main]

use pico::{RING, UsbBoard};
use stackstone_engine::{Engine, Profile, Small, TableEntry};
use stackstone_ports::serial::Link;

const ENTRIES: usize = Small::TABLE_ENTRIES;

#[rp2040_hal::entry]
fn main() -> ! {
    // `entry` turns these into `&'static mut`.
    static mut ENGINE: Engine<Small> = Engine::new();
    static mut TABLE: [TableEntry; ENTRIES] = [TableEntry::EMPTY; ENTRIES];

    Link::serve(&mut UsbBoard::start(), &RING, ENGINE, TABLE)
}
