//! A Game Boy Advance ROM.

#![no_std]
#![no_main]

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    // SAFETY: `main` runs once.
    let (engine, table) = unsafe { gba::engine() };
    stackstone_ports::handheld::run(gba::Board::start(), engine, table)
}
