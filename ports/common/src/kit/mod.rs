//! A whole firmware for a chip that has a USB serial port in hardware, as the ESP32-C3 has: the game
//! where an SSD1306 answers, and the Gomocup protocol where none does.

mod oled;
mod usb;

use embedded_hal::i2c::I2c;
use embedded_storage::nor_flash::NorFlash;
use stackstone_engine::{Player, TableEntry};

use crate::handheld::{self, Button, Buttons};

pub use oled::SAVE_BYTES;

/// An OLED module holds its own reset for a moment after power-up.
const START_MS: u32 = 200;

/// All that is the chip's own, beside its I²C bus and its flash.
pub trait Chip {
    /// As [`handheld::Board::nodes_a_second`].
    const NODES_A_SECOND: u32;
    /// Where in the flash [`SAVE_BYTES`] are kept for games. It is the start of a sector.
    const SAVE_OFFSET: u32;

    /// Milliseconds from any start. It may wrap.
    fn now_ms(&mut self) -> u32;

    /// Waits for about a millisecond.
    fn rest(&mut self);

    /// The buttons that are down.
    fn buttons(&mut self) -> Buttons;

    /// Takes the oldest byte from the host, which waits while there is no room for more.
    fn receive(&mut self) -> Option<u8>;

    /// Adds a byte to the next packet, or says `false` while the host has not taken the last one.
    fn queue(&mut self, byte: u8) -> bool;

    /// Offers the packet to the host.
    fn send(&mut self);
}

/// Plays for ever. With Select held at power-up it speaks the protocol, though it has an OLED.
pub fn run(
    mut chip: impl Chip,
    bus: impl I2c,
    flash: impl NorFlash,
    player: &mut impl Player,
    table: &mut [TableEntry],
) -> ! {
    (0..START_MS).for_each(|_| chip.rest());
    let display = oled::find(bus).filter(|_| !chip.buttons().contains(Button::Select));
    match display {
        Some(display) => handheld::run(oled::Board { chip, display, flash }, player, table),
        None => usb::serve(chip, player, table),
    }
}
