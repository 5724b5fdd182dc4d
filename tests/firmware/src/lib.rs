//! Builds the ports, and drives them under their emulators. Everything here panics on failure.

pub mod c;
pub mod call_graph;
pub mod console;
pub mod host;
pub mod image;
pub mod manager;
pub mod mgba;
pub mod pico;
pub mod picture;
pub mod probe;
pub mod process;
pub mod qemu;
