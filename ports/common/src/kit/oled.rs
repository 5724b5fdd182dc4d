//! The game on an SSD1306, with its saves in flash.

use embedded_graphics::pixelcolor::BinaryColor;
use embedded_hal::i2c::I2c;
use embedded_storage::nor_flash::NorFlash;
use ssd1306::{I2CDisplayInterface, Ssd1306, mode::BufferedGraphicsMode, prelude::*};

use super::Chip;
use crate::handheld::{self, Buttons, MONO_128X64, SAVED_BYTES, Skin};

const SECTOR_BYTES: usize = 4096;
/// The flash that games are kept in. While one sector is erased, the other has the last game.
pub const SAVE_BYTES: usize = 2 * SECTOR_BYTES;

type Oled<B> = Ssd1306<I2CInterface<B>, DisplaySize128x64, BufferedGraphicsMode<DisplaySize128x64>>;

/// Starts the OLED, if one answers.
pub(super) fn find<B: I2c>(bus: B) -> Option<Oled<B>> {
    let interface = I2CDisplayInterface::new(bus);
    let oled = Ssd1306::new(interface, DisplaySize128x64, DisplayRotation::Rotate0);
    let mut oled = oled.into_buffered_graphics_mode();
    // Its memory holds noise at power-up.
    oled.init().and_then(|()| oled.flush()).ok().map(|()| oled)
}

pub(super) struct Board<C, B, F> {
    pub(super) chip: C,
    pub(super) display: Oled<B>,
    pub(super) flash: F,
}

impl<C: Chip, B: I2c, F: NorFlash> handheld::Board for Board<C, B, F> {
    type Display = Oled<B>;
    const SKIN: Skin<BinaryColor> = MONO_128X64;
    const HAS_MENU_BUTTON: bool = false;
    const SAVE_SLOTS: usize = SAVE_BYTES / SAVED_BYTES;

    fn display(&mut self) -> &mut Oled<B> {
        &mut self.display
    }

    fn buttons(&mut self) -> Buttons {
        self.chip.buttons()
    }

    fn now_ms(&mut self) -> u32 {
        self.chip.now_ms()
    }

    fn flush(&mut self) {
        // There is no other screen to report it on.
        let _ = self.display.flush();
    }

    fn rest(&mut self) {
        self.chip.rest();
    }

    fn nodes_a_second(&self) -> u32 {
        C::NODES_A_SECOND
    }

    // A slot that can't be read or written fails its checksum, and the game uses another.

    fn read_slot(&mut self, slot: usize) -> [u8; SAVED_BYTES] {
        let mut bytes = [0; SAVED_BYTES];
        let _ = self.flash.read(C::SAVE_OFFSET + (slot * SAVED_BYTES) as u32, &mut bytes);
        bytes
    }

    fn write_slot(&mut self, slot: usize, bytes: &[u8; SAVED_BYTES]) {
        const { assert!(SECTOR_BYTES.is_multiple_of(F::ERASE_SIZE)) };
        let offset = C::SAVE_OFFSET + (slot * SAVED_BYTES) as u32;
        if (slot * SAVED_BYTES).is_multiple_of(SECTOR_BYTES) {
            let _ = self.flash.erase(offset, offset + SECTOR_BYTES as u32);
        }
        let _ = self.flash.write(offset, bytes);
    }
}
