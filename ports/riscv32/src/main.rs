//! A Gomocup engine on the UART of QEMU's `virt` board.

#![no_std]
#![no_main]

use riscv32::{Board, RING};
use stackstone_engine::{Engine, Profile, TableEntry, Tiny};
use stackstone_ports::serial::Link;

static mut STATE: (Engine<Tiny>, [TableEntry; Tiny::TABLE_ENTRIES], Link) =
    (Engine::new(), [TableEntry::EMPTY; Tiny::TABLE_ENTRIES], Link::new());

#[riscv_rt::entry]
fn main() -> ! {
    let state = &raw mut STATE;
    // SAFETY: `main` runs once, and nothing else names `STATE`.
    let (engine, table, link) = unsafe { &mut *state };
    let mut board = Board::start();
    link.run(&mut board, &RING, engine, table);
    board.finish()
}
