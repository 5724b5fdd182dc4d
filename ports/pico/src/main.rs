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

    let mut board = UsbBoard::start();
    // A reset after `END` would take the serial port away from the host.
    loop {
        Link::new().run(&mut board, &RING, ENGINE, TABLE);
        TABLE.fill(TableEntry::EMPTY);
    }
}
