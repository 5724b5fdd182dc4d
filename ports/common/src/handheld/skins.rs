//! The skins that come with the game.

use embedded_graphics::{
    mono_font::{MonoFont, ascii},
    pixelcolor::{Bgr555, BinaryColor, Gray4, Rgb565},
    prelude::Point,
};
use stackstone_engine::Colour::{Black, White};

use super::{Ink, Label, Skin};

const fn label(x: i32, y: i32, columns: usize, font: &'static MonoFont<'static>) -> Label {
    Label { at: Point::new(x, y), columns, font }
}

/// For an OLED of 128 by 64 pixels in 16 greys, with five buttons.
pub const GREY_128X64: Skin<Gray4> = Skin {
    palette: grey,
    board_side: 64,
    board_margin: 2,
    panel: [
        label(68, 1, 10, &ascii::FONT_6X10),
        label(68, 13, 15, &ascii::FONT_4X6),
        label(68, 23, 15, &ascii::FONT_4X6),
        label(68, 36, 15, &ascii::FONT_4X6),
        label(68, 44, 12, &ascii::FONT_4X6),
    ],
    turn_stone: (Point::new(118, 43), 10),
    play_help: &[(label(68, 57, 15, &ascii::FONT_4X6), "hold OK: menu")],
    title: label(2, 2, 10, &ascii::FONT_8X13_BOLD),
    emblem: (Point::new(86, 4), 8),
    menu: label(0, 0, 21, &ascii::FONT_6X9),
    menu_pitch: 9,
    menu_help: &[],
};

fn grey(ink: Ink) -> Gray4 {
    Gray4::new(match ink {
        Ink::Backdrop => 0,
        Ink::Text => 12,
        Ink::QuietText => 8,
        Ink::LoudText | Ink::Cursor => 15,
        Ink::Frame | Ink::Shadow => 3,
        Ink::Wood => 6,
        Ink::Grid => 5,
        Ink::LitGrid => 9,
        Ink::Foul => 1,
        Ink::Stone(Black, tone) => [1, 0, 0, 2][usize::from(tone)],
        Ink::Stone(White, tone) => [15, 15, 15, 12][usize::from(tone)],
        Ink::Last(Black) => 13,
        Ink::Last(White) => 2,
        Ink::Glow => 10,
    })
}

/// For an OLED of 128 by 64 pixels that are on or off, such as the SSD1306, with five buttons.
pub const MONO_128X64: Skin<BinaryColor> = Skin {
    palette: mono,
    board_side: GREY_128X64.board_side,
    board_margin: GREY_128X64.board_margin,
    panel: GREY_128X64.panel,
    turn_stone: GREY_128X64.turn_stone,
    play_help: GREY_128X64.play_help,
    title: GREY_128X64.title,
    emblem: GREY_128X64.emblem,
    menu: GREY_128X64.menu,
    menu_pitch: GREY_128X64.menu_pitch,
    menu_help: GREY_128X64.menu_help,
};

fn mono(ink: Ink) -> BinaryColor {
    matches!(ink, Ink::Text | Ink::QuietText | Ink::LoudText | Ink::Stone(White, _)).into()
}

/// For a colour screen of 240 by 160 pixels, with A, B and Start buttons.
pub const COLOUR_240X160: Skin<Bgr555> = Skin {
    palette: colour,
    board_side: 160,
    board_margin: 2,
    panel: [
        label(165, 32, 10, &ascii::FONT_7X13_BOLD),
        label(165, 48, 15, &ascii::FONT_5X8),
        label(165, 64, 15, &ascii::FONT_5X8),
        label(165, 84, 15, &ascii::FONT_5X8),
        label(165, 94, 15, &ascii::FONT_5X8),
    ],
    turn_stone: (Point::new(165, 8), 20),
    play_help: &[
        (label(165, 126, 15, &ascii::FONT_5X8), "A      place"),
        (label(165, 136, 15, &ascii::FONT_5X8), "B      undo"),
        (label(165, 146, 15, &ascii::FONT_5X8), "START  menu"),
    ],
    title: label(26, 13, 10, &ascii::FONT_9X18_BOLD),
    emblem: (Point::new(126, 13), 18),
    menu: label(36, 41, 21, &ascii::FONT_8X13),
    menu_pitch: 14,
    menu_help: &[(label(52, 147, 27, &ascii::FONT_5X8), "A choose   left/right alter")],
};

/// For a colour screen of 240 by 240 pixels, such as an ST7789's, with A, B and Menu buttons.
pub const COLOUR_240X240: Skin<Rgb565> = Skin {
    palette: |ink| colour(ink).into(),
    board_side: 216,
    board_margin: 2,
    panel: [
        label(4, 217, 10, &ascii::FONT_7X13_BOLD),
        label(78, 219, 14, &ascii::FONT_6X10),
        label(4, 231, 14, &ascii::FONT_5X8),
        label(78, 231, 14, &ascii::FONT_5X8),
        label(168, 231, 14, &ascii::FONT_5X8),
    ],
    turn_stone: (Point::new(218, 4), 20),
    play_help: &[],
    title: label(26, 28, 10, &ascii::FONT_9X18_BOLD),
    emblem: (Point::new(126, 28), 18),
    menu: label(14, 62, 21, &ascii::FONT_10X20),
    menu_pitch: 22,
    menu_help: &[(label(12, 224, 36, &ascii::FONT_6X10), "A choose   left/right alter   B undo")],
};

/// For a colour screen of 320 by 240 pixels, such as an ILI9341's, with A, B and Start buttons.
pub const COLOUR_320X240: Skin<Rgb565> = Skin {
    board_side: 220,
    panel: [
        label(226, 44, 10, &ascii::FONT_9X18_BOLD),
        label(226, 66, 15, &ascii::FONT_6X12),
        label(226, 92, 15, &ascii::FONT_6X12),
        label(226, 120, 15, &ascii::FONT_6X12),
        label(226, 134, 15, &ascii::FONT_6X12),
    ],
    turn_stone: (Point::new(226, 8), 28),
    play_help: &[(label(8, 224, 31, &ascii::FONT_6X12), "A place    B undo    START menu")],
    title: label(66, 28, 10, &ascii::FONT_9X18_BOLD),
    emblem: (Point::new(166, 28), 18),
    menu: label(54, 62, 21, &ascii::FONT_10X20),
    menu_help: &[(label(78, 224, 27, &ascii::FONT_6X12), "A choose   left/right alter")],
    ..COLOUR_240X240
};

fn colour(ink: Ink) -> Bgr555 {
    let (red, green, blue) = match ink {
        Ink::Backdrop => (5, 7, 8),
        Ink::Text => (29, 28, 26),
        Ink::QuietText => (18, 20, 20),
        Ink::LoudText => (31, 25, 11),
        Ink::Frame => (15, 10, 4),
        Ink::Wood => (27, 21, 12),
        Ink::Grid => (18, 13, 6),
        Ink::LitGrid => (10, 12, 14),
        Ink::Cursor => (0, 12, 31),
        Ink::Shadow => (21, 15, 8),
        Ink::Foul | Ink::Last(White) => (27, 3, 3),
        Ink::Last(Black) => (31, 10, 7),
        Ink::Stone(Black, tone) => {
            [(13, 13, 14), (5, 5, 6), (1, 1, 2), (12, 10, 7)][usize::from(tone)]
        }
        Ink::Stone(White, tone) => {
            [(31, 31, 31), (30, 30, 29), (26, 26, 26), (24, 22, 18)][usize::from(tone)]
        }
        Ink::Glow => (31, 13, 6),
    };
    Bgr555::new(red, green, blue)
}
