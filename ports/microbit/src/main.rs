//! A Gomocup engine on the micro:bit's UART.

#![no_std]
#![no_main]

use microbit::{Board, RING};
use stackstone_engine::{Engine, Profile, TableEntry, Tiny};
use stackstone_ports::serial::Link;

#[cortex_m_rt::entry]
fn main() -> ! {
    // `entry` turns these into `&'static mut`.
    static mut ENGINE: Engine<Tiny> = Engine::new();
    static mut TABLE: [TableEntry; Tiny::TABLE_ENTRIES] = [TableEntry::EMPTY; Tiny::TABLE_ENTRIES];
    static mut LINK: Link = Link::new();

    let mut board = Board::start();
    LINK.run(&mut board, &RING, ENGINE, TABLE);
    board.finish()
}
