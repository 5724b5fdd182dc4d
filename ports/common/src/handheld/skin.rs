//! Where things go on a display, and in what colours.

use embedded_graphics::{
    mono_font::{MonoFont, ascii},
    pixelcolor::{Bgr555, Gray4},
    prelude::Point,
};
use stackstone_engine::Colour::{Black, White};

use super::{Ink, Tile, view::Cell};

/// The place for one line of text.
#[derive(Clone, Copy)]
pub struct Label {
    /// The top left corner.
    pub at: Point,
    /// How many letters fit.
    pub columns: usize,
    /// The font.
    pub font: &'static MonoFont<'static>,
}

const fn label(x: i32, y: i32, columns: usize, font: &'static MonoFont<'static>) -> Label {
    Label { at: Point::new(x, y), columns, font }
}

/// A layout and a palette for one kind of display.
pub struct Skin<C> {
    /// The colour of each ink.
    pub palette: fn(Ink) -> C,
    /// The side of the square at the top left that the board is fitted into.
    pub board_side: i32,
    /// The pixels of that square that are kept for the board's edge, on each side.
    pub board_margin: i32,
    /// The status, its detail, the last move, the rule and the level.
    pub panel: [Label; 5],
    /// The corner and side of the stone that shows whose turn it is.
    pub turn_stone: (Point, i32),
    /// What the buttons do in a game.
    pub play_help: &'static [(Label, &'static str)],
    /// The game's name. It gives way to menu items that need its room.
    pub title: Label,
    /// The corner of the first of five stones that go with the name, and the side of each.
    pub emblem: (Point, i32),
    /// The menu's first row, of 21 columns.
    pub menu: Label,
    /// The pixels from one row of the menu to the next.
    pub menu_pitch: i32,
    /// What the buttons do in the menu.
    pub menu_help: &'static [(Label, &'static str)],
}

/// Where the cells of one size of board lie.
#[derive(Clone, Copy)]
pub struct Grid {
    size: u8,
    /// The pixels along a cell's side.
    pub side: i32,
    pub(super) inset: i32,
}

impl<C> Skin<C> {
    /// The largest cells that fit. Their measures are even, for displays that take two pixels a
    /// byte and can't be read back.
    pub fn grid(&self, size: u8) -> Grid {
        let side = ((self.board_side - 2 * self.board_margin) / i32::from(size)) & !1;
        Grid { size, side, inset: ((self.board_side - side * i32::from(size)) / 2 + 1) & !1 }
    }
}

impl Grid {
    /// The top left pixel of a point's cell.
    pub fn corner(self, point: stackstone_engine::Point) -> Point {
        let from_top = self.size - 1 - point.row();
        Point::new(point.column().into(), from_top.into()) * self.side
            + Point::new_equal(self.inset)
    }

    /// How a cell is painted at a point.
    pub fn tile(self, point: stackstone_engine::Point, cell: Cell) -> Tile {
        let (column, row, last) = (point.column(), point.row(), self.size - 1);
        let star = if self.size >= 13 { 3 } else { 2 };
        let is_corner_star = [column, row].iter().all(|&at| at == star || at == last - star);
        Tile {
            cell,
            side: self.side,
            arms: [column > 0, column < last, row < last, row > 0],
            is_star: is_corner_star || (column, row) == (last / 2, last / 2),
        }
    }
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
