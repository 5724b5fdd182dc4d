//! An `embedded-graphics` driver for the SSD0323 OLED, with no frame buffer.

use core::convert::Infallible;

use embedded_graphics::{pixelcolor::Gray4, prelude::*, primitives::Rectangle};

const SET_COLUMNS: u8 = 0x15;
const SET_ROWS: u8 = 0x75;
/// The values are those that the board's maker gives for its OSRAM panel.
const SET_UP: [&[u8]; 15] = [
    &[0x81, 50],                                             // contrast
    &[0x85],                                                 // half the range of current
    &[0xa0, 0x52], // the left pixel in the high nibble, and the rows as they are wired
    &[0xa1, 0],    // first row
    &[0xa2, 0x4c], // where the panel's 64 rows lie among the chip's 80
    &[0xa4],       // show the memory as it is
    &[0xa8, 63],   // 64 rows
    &[0xb1, 0x22], // phase lengths
    &[0xb2, 70],   // row period
    &[0xb3, 0xf1], // clock
    &[0xbf, 0x0d], // segment low voltage
    &[0xbe, 0x02], // common high voltage
    &[0xbc, 0x10], // precharge voltage
    &[0xb8, 0x01, 0x11, 0x22, 0x32, 0x43, 0x54, 0x65, 0x76], // the greys' pulse widths
    &[0xad, 0x03], // DC-DC converter on
];
const TURN_ON: u8 = 0xaf;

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
        SET_UP.iter().for_each(|command| display.command(command));
        // The memory holds noise after power-up.
        let Ok(()) = display.clear(Gray4::BLACK);
        display.command(&[TURN_ON]);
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
