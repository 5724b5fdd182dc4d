//! The handhelds' game on this machine, with no emulator.

use std::convert::Infallible;

use embedded_graphics::{
    pixelcolor::{Bgr555, BinaryColor, Gray4, Rgb565, Rgb888},
    prelude::*,
    primitives::Rectangle,
};
use stackstone_engine::{Engine, Game, Rule, Tiny, parse_pos};
use stackstone_ports::handheld::{self, App, Board, Button, Buttons, SAVED_BYTES, Skin};

use crate::{console::Console, picture::Picture};

/// A kind of display.
pub trait Panel {
    /// Its colours.
    type Colour: PixelColor + Into<Rgb888>;
    /// The skin that is made for it.
    const SKIN: Skin<Self::Colour>;
    /// In pixels.
    const SIZE: Size;
    /// Areas must start and end on a multiple of this many columns.
    const PIXELS_A_WRITE: u32;
}

macro_rules! panels {
    ($($name:ident: $colour:ty, $skin:ident, $width:literal x $height:literal, $pixels:literal;)*) => {$(
        #[doc = concat!("The display of `", stringify!($skin), "`.")]
        pub struct $name;

        impl Panel for $name {
            type Colour = $colour;
            const SKIN: Skin<$colour> = handheld::$skin;
            const SIZE: Size = Size::new($width, $height);
            const PIXELS_A_WRITE: u32 = $pixels;
        }
    )*};
}

panels! {
    Mono: BinaryColor, MONO_128X64, 128 x 64, 1;
    Grey: Gray4, GREY_128X64, 128 x 64, 2;
    Advance: Bgr555, COLOUR_240X160, 240 x 160, 1;
    Square: Rgb565, COLOUR_240X240, 240 x 240, 1;
    Wide: Rgb565, COLOUR_320X240, 320 x 240, 1;
}

/// A board with a buffered display, whose clock gains a millisecond each turn of the loop.
pub struct Hardware<C> {
    buffer: Picture,
    picture: Picture,
    /// Since it was last set.
    pub pixels_written: usize,
    /// Its save memory.
    pub slots: [[u8; SAVED_BYTES]; 2],
    down: Option<Button>,
    now_ms: u32,
    panel: std::marker::PhantomData<C>,
}

impl<C: Panel> OriginDimensions for Hardware<C> {
    fn size(&self) -> Size {
        C::SIZE
    }
}

impl<C: Panel> DrawTarget for Hardware<C> {
    type Color = C::Colour;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<C::Colour>>>(
        &mut self,
        _: I,
    ) -> Result<(), Infallible> {
        panic!("only whole rectangles may be drawn")
    }

    fn fill_contiguous<I>(&mut self, area: &Rectangle, colours: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = C::Colour>,
    {
        assert!((area.top_left.x as u32 | area.size.width).is_multiple_of(C::PIXELS_A_WRITE));
        for (at, colour) in area.points().zip(colours) {
            self.buffer.set(at, colour.into());
            self.pixels_written += 1;
        }
        Ok(())
    }
}

impl<C: Panel> Board for Hardware<C> {
    type Display = Self;
    const SKIN: Skin<C::Colour> = C::SKIN;
    const HAS_MENU_BUTTON: bool = true;
    const SAVE_SLOTS: usize = 2;

    fn nodes_a_second(&self) -> u32 {
        u32::MAX
    }

    fn display(&mut self) -> &mut Self {
        self
    }

    fn buttons(&mut self) -> Buttons {
        self.down.into_iter().collect()
    }

    fn now_ms(&mut self) -> u32 {
        self.now_ms
    }

    fn flush(&mut self) {
        self.picture.clone_from(&self.buffer);
    }

    fn rest(&mut self) {}

    fn read_slot(&mut self, slot: usize) -> [u8; SAVED_BYTES] {
        self.slots[slot]
    }

    fn write_slot(&mut self, slot: usize, bytes: &[u8; SAVED_BYTES]) {
        self.slots[slot] = *bytes;
    }
}

/// The game on that board.
pub struct Host<C> {
    /// The board.
    pub board: Hardware<C>,
    /// The game.
    pub app: App,
    engine: Engine<Tiny>,
}

impl<C: Panel> Default for Host<C> {
    fn default() -> Self {
        Self::with_slots([[0xff; SAVED_BYTES]; 2])
    }
}

impl<C: Panel> Host<C> {
    /// Turns on a board whose save memory holds this.
    pub fn with_slots(slots: [[u8; SAVED_BYTES]; 2]) -> Self {
        let mut board = Hardware {
            buffer: Picture::new(C::SIZE),
            picture: Picture::new(C::SIZE),
            pixels_written: 0,
            slots,
            down: None,
            // The clock wraps in the middle of each test.
            now_ms: u32::MAX - 3000,
            panel: std::marker::PhantomData,
        };
        Self { app: App::new(&mut board), board, engine: Engine::new() }
    }

    fn hold(&mut self, button: Option<Button>) {
        self.board.down = button;
        for _ in 0..30 {
            self.board.now_ms = self.board.now_ms.wrapping_add(1);
            self.app.turn(&mut self.board, &mut self.engine, &mut []);
        }
    }

    /// Plays the moves for both sides.
    pub fn two_players(rule: Rule, moves: &str) -> (Self, Game) {
        let (mut host, mut game) = (Self::default(), Game::new(rule, 15).unwrap());
        host.new_game(&[("Play", "two players"), ("Rule", rule.name())]);
        parse_pos(moves).for_each(|point| host.place(&mut game, point.unwrap()));
        (host, game)
    }
}

impl<C: Panel> Console for Host<C> {
    type Colour = C::Colour;
    const SKIN: Skin<C::Colour> = C::SKIN;

    fn press(&mut self, button: Button) {
        self.hold(Some(button));
        self.hold(None);
    }

    fn look(&mut self) -> Picture {
        self.hold(None);
        self.board.picture.clone()
    }
}
