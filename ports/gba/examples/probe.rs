//! The test firmware that times the search and runs the solver.

#![no_std]
#![no_main]

use core::fmt;

use stackstone_ports::{Register, handheld::Board, probe, registers};

/// Fewer than elsewhere, since instructions are counted by stepping through them.
const NODES: u64 = probe::NODES / 10;

// mGBA's log.
registers!(unsafe {
    LOG_SEND: u16 = 0x04ff_f700;
    LOG_ENABLE: u16 = 0x04ff_f780;
});
const LOG_LINE: usize = 0x04ff_f600;
const ENABLE: u16 = 0xc0de;
const SEND_AS_INFO: u16 = 0x103;

struct Log {
    board: gba::Board,
    length: u8,
}

impl fmt::Write for Log {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            if byte == b'\n' {
                LOG_SEND.write(SEND_AS_INFO);
                self.length = 0;
            } else {
                // SAFETY: the line has 256 bytes.
                unsafe { Register::at(LOG_LINE + usize::from(self.length)) }.write(byte);
                self.length = self.length.saturating_add(1);
            }
        }
        Ok(())
    }
}

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    // SAFETY: `main` runs once.
    let (engine, table) = unsafe { gba::engine() };
    let mut log = Log { board: gba::Board::start(), length: 0 };
    LOG_ENABLE.write(ENABLE);
    let _ = probe::run(engine, table, NODES, &mut log, |log| log.board.now_ms());
    loop {
        log.board.rest();
    }
}
