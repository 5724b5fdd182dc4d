//! An `embedded-graphics` driver for the SSD0323 OLED, with no frame buffer.

use core::convert::Infallible;

use embedded_graphics::{pixelcolor::Gray4, prelude::*, primitives::Rectangle};

const SET_COLUMNS: u8 = 0x15;
const SET_ROWS: u8 = 0x75;
/// Contrast, full current, the left pixel in the high nibble, 64 rows, on.
const START_UP: [u8; 8] = [0x81, 0x60, 0x86, 0xa0, 0x52, 0xa8, 0x3f, 0xaf];

/// A serial bus with a pin that tells data from commands.
pub trait Bus {
    /// Sends a byte, and waits until it has gone.
    fn send(&mut self, is_data: bool, byte: u8);
}

/// The display. It takes two pixels a byte and can't be read back, so a pixel that is drawn
/// without its partner colours both.
pub struct Ssd0323<B>(B);

impl<B: Bus> Ssd0323<B> {
    /// Turns the display on.
    pub fn start(bus: B) -> Self {
        let mut display = Self(bus);
        display.command(&START_UP);
        display
    }

    fn command(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.0.send(false, byte));
    }

    fn open_window(&mut self, from: Point, to: Point) {
        let (left, right) = (from.x as u8 / 2, to.x as u8 / 2);
        self.command(&[SET_COLUMNS, left, right, SET_ROWS, from.y as u8, to.y as u8]);
    }
}

impl<B> OriginDimensions for Ssd0323<B> {
    fn size(&self) -> Size {
        Size::new(128, 64)
    }
}

impl<B: Bus> DrawTarget for Ssd0323<B> {
    type Color = Gray4;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<Gray4>>,
    {
        let screen = self.bounding_box();
        for Pixel(at, grey) in pixels.into_iter().filter(|pixel| screen.contains(pixel.0)) {
            self.open_window(at, at);
            self.0.send(true, grey.luma() * 0x11);
        }
        Ok(())
    }

    fn fill_contiguous<I>(&mut self, area: &Rectangle, greys: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Gray4>,
    {
        let Some(end) = area.bottom_right() else { return Ok(()) };
        let mut greys = greys.into_iter();
        let is_whole_bytes = area.top_left.x % 2 == 0 && end.x % 2 == 1;
        if !is_whole_bytes || area.intersection(&self.bounding_box()) != *area {
            return self.draw_iter(area.points().zip(greys).map(|(at, grey)| Pixel(at, grey)));
        }
        self.open_window(area.top_left, end);
        for _ in 0..area.size.width * area.size.height / 2 {
            let (Some(left), Some(right)) = (greys.next(), greys.next()) else { break };
            self.0.send(true, left.luma() << 4 | right.luma());
        }
        Ok(())
    }
}
