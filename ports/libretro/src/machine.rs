//! The console that the game takes itself to be on: a frame buffer, a pad and a count of frames.

use core::convert::Infallible;

use embedded_graphics::{pixelcolor::Rgb565, prelude::*};
use stackstone_ports::handheld::{Board, Buttons, COLOUR_320X240, SAVED_BYTES, Skin};

pub(crate) const WIDTH: u32 = 320;
pub(crate) const HEIGHT: u32 = 240;
pub(crate) const FRAMES_A_SECOND: u32 = 60;
/// A turn searches 8 nodes. That leaves a slow processor most of its frame, and level 8 its time.
pub(crate) const TURNS_A_FRAME: u32 = 64;
pub(crate) const SLOTS: usize = 2;

pub(crate) struct Machine {
    pub(crate) pixels: [[u16; WIDTH as usize]; HEIGHT as usize],
    /// The frontend keeps this in a file.
    pub(crate) save_ram: [[u8; SAVED_BYTES]; SLOTS],
    pub(crate) buttons: Option<Buttons>,
    pub(crate) frames: u64,
    pub(crate) is_resting: bool,
}

impl Machine {
    pub(crate) const fn new() -> Self {
        Self {
            pixels: [[0; WIDTH as usize]; HEIGHT as usize],
            save_ram: [[0; SAVED_BYTES]; SLOTS],
            buttons: None,
            frames: 0,
            is_resting: false,
        }
    }
}

impl OriginDimensions for Machine {
    fn size(&self) -> Size {
        Size::new(WIDTH, HEIGHT)
    }
}

impl DrawTarget for Machine {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb565>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(at, colour) in pixels {
            let row = self.pixels.get_mut(at.y as usize);
            if let Some(pixel) = row.and_then(|row| row.get_mut(at.x as usize)) {
                *pixel = colour.into_storage();
            }
        }
        Ok(())
    }
}

impl Board for Machine {
    type Display = Self;
    const SKIN: Skin<Rgb565> = COLOUR_320X240;
    const HAS_MENU_BUTTON: bool = true;
    const SAVE_SLOTS: usize = SLOTS;

    fn display(&mut self) -> &mut Self {
        self
    }

    fn buttons(&mut self) -> Buttons {
        self.buttons.unwrap_or_default()
    }

    fn now_ms(&mut self) -> u32 {
        (self.frames * 1000 / u64::from(FRAMES_A_SECOND)) as u32
    }

    fn rest(&mut self) {
        self.is_resting = true;
    }

    /// Time here is counted in frames, each of which runs the same number of turns.
    fn nodes_a_second(&self) -> u32 {
        FRAMES_A_SECOND * TURNS_A_FRAME * stackstone_ports::handheld::NODES_A_STEP
    }

    fn read_slot(&mut self, slot: usize) -> [u8; SAVED_BYTES] {
        self.save_ram[slot]
    }

    fn write_slot(&mut self, slot: usize, bytes: &[u8; SAVED_BYTES]) {
        self.save_ram[slot] = *bytes;
    }
}
