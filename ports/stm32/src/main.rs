//! A Gomocup engine on an STM32F1's UART.

#![no_std]
#![no_main]

use stackstone_engine::{Engine, Micro, Profile, TableEntry};
use stackstone_ports::serial::Link;
use stm32::{Board, RING};

const ENTRIES: usize = Micro::TABLE_ENTRIES;

#[cortex_m_rt::entry]
fn main() -> ! {
    // `entry` turns these into `&'static mut`.
    static mut ENGINE: Engine<Micro> = Engine::new();
    static mut TABLE: [TableEntry; ENTRIES] = [TableEntry::EMPTY; ENTRIES];
    static mut LINK: Link = Link::new();

    let mut board = Board::start();
    LINK.run(&mut board, &RING, ENGINE, TABLE);
    board.finish()
}
