//! The test firmware that times the search and runs the solver.

#![no_std]
#![no_main]

use core::fmt;

use stackstone_engine::{Engine, Profile, Small, TableEntry};
use stackstone_ports::{handheld::Board, probe, registers};

const ENTRIES: usize = Small::TABLE_ENTRIES;

registers!(unsafe {
    /// QEMU's needs no setting up, and is never full.
    UART_DATA: u32 = 0x4000_c000;
});

struct Log(lm3s6965::Board);

impl fmt::Write for Log {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.bytes().for_each(|byte| UART_DATA.write(byte.into()));
        Ok(())
    }
}

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut ENGINE: Engine<Small> = Engine::new();
    static mut TABLE: [TableEntry; ENTRIES] = [TableEntry::EMPTY; ENTRIES];

    let mut log = Log(lm3s6965::Board::start());
    let _ = probe::run(ENGINE, TABLE, probe::NODES, &mut log, |log| log.0.now_ms());
    loop {
        log.0.rest();
    }
}
