//! Where things go on a display, and in what colours.

use embedded_graphics::{
    mono_font::MonoFont,
    prelude::{PixelColor, Point, RawData},
};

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

impl<C: PixelColor> Skin<C> {
    /// The ink that is painted at a pixel of a tile. It is [`Tile::ink`], except on a display of
    /// one bit, where the stones differ in shape and the only inks are text and backdrop.
    #[inline]
    pub fn ink(&self, tile: &Tile, x: i32, y: i32) -> Ink {
        match C::Raw::BITS_PER_PIXEL {
            1 if tile.is_lit(x, y) => Ink::Text,
            1 => Ink::Backdrop,
            _ => tile.ink(x, y),
        }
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
