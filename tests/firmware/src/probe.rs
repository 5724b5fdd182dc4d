//! What the test firmwares report.

use crate::{
    image::{GBA, Image, STM32},
    mgba::Mgba,
    qemu::{COUNTING, Qemu},
};

const INSTRUCTIONS_A_MS: u64 = 1_000_000;

/// A test firmware's run.
pub struct Report {
    /// The line that follows the bench positions.
    pub search: String,
    /// The line that ends the run.
    pub last: String,
    /// Over the bench positions.
    pub instructions_a_node: u64,
    /// In bytes.
    pub peak_stack: usize,
}

/// The number after `name=`.
pub fn field(line: &str, name: &str) -> u64 {
    let value = line.split(' ').find_map(|word| word.strip_prefix(name)?.strip_prefix('='));
    value.unwrap_or_else(|| panic!("no {name} in {line:?}")).parse().unwrap()
}

/// The speed that a `search` line shows, by the board's own clock.
pub fn nodes_a_second(search: &str) -> u64 {
    field(search, "nodes") * 1000 / field(search, "ms")
}

/// Runs a test firmware to its end.
pub fn run(image: &Image) -> Report {
    let (instructions, search, last, peak_stack);
    if image.port == GBA {
        let mut mgba = Mgba::start(image);
        search = mgba.order("count");
        instructions = field(&search, "instructions");
        last = mgba.order("log");
        peak_stack = mgba.peak_stack();
    } else {
        let mut qemu = Qemu::start(image, COUNTING);
        search = qemu.uart.line();
        instructions = field(&search, "ms") * INSTRUCTIONS_A_MS;
        // That one has no solver, and so no second line.
        last = if image.port == STM32 { search.clone() } else { qemu.uart.line() };
        peak_stack = qemu.peak_stack();
    }
    assert!(!last.starts_with("error"), "{last}");
    Report { instructions_a_node: instructions / field(&search, "nodes"), search, last, peak_stack }
}
