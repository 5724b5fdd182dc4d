//! The test firmware that times the search and runs the solver.

#![no_std]
#![no_main]

use stackstone_engine::{Engine, Profile, TableEntry, Tiny};
use stackstone_ports::{probe, serial::Board};

static mut STATE: (Engine<Tiny>, [TableEntry; Tiny::TABLE_ENTRIES]) =
    (Engine::new(), [TableEntry::EMPTY; Tiny::TABLE_ENTRIES]);

#[riscv_rt::entry]
fn main() -> ! {
    let state = &raw mut STATE;
    // SAFETY: `main` runs once, and nothing else names `STATE`.
    let (engine, table) = unsafe { &mut *state };
    let mut board = riscv32::Board::start();
    let _ = probe::run(engine, table, probe::NODES, &mut board, Board::now_ms);
    loop {
        board.sleep_if(|| true);
    }
}
