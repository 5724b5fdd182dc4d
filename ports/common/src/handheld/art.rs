//! The look of one cell, at any size, as a function from pixel to ink.

use stackstone_engine::Colour;

use super::{Cell, Mark};

/// A colour by its use. A [`Skin`](super::Skin) says what each one is on its display.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Ink {
    Backdrop,
    Text,
    QuietText,
    LoudText,
    Frame,
    Wood,
    Grid,
    /// The grid along the cursor's row and column.
    LitGrid,
    Cursor,
    Shadow,
    Foul,
    /// From the highlight, through two tones, to the rim that blends with the wood.
    Stone(Colour, u8),
    /// The dot on the last move, and on each winning stone.
    Last(Colour),
    /// What lies round a winning stone.
    Glow,
}

/// Below this many pixels a side, there is no room for a shadow or a cursor's corners.
const ROOMY: i32 = 8;

/// A cell as it is painted: a square whose last row and column part it from its neighbours.
#[derive(Clone, Copy)]
pub struct Tile {
    /// What it shows.
    pub cell: Cell,
    /// The pixels along a side.
    pub side: i32,
    /// Whether the grid goes on to the left, right, top and bottom.
    pub arms: [bool; 4],
    /// Whether it is one of the board's star points.
    pub is_star: bool,
}

impl Tile {
    /// The ink of the pixel `x` from the left and `y` from the top.
    #[inline]
    pub fn ink(&self, x: i32, y: i32) -> Ink {
        let radius = self.side / 2 - 1;
        let (x, y) = (x - radius, y - radius);
        let cursor = self.cell.cursor_row && self.cell.cursor_column;
        if cursor && self.is_cursor(x.abs(), y.abs(), radius) {
            return Ink::Cursor;
        }
        let Some(colour) = self.cell.stone else { return self.ground(x, y, radius) };
        let dot_area = if self.side >= ROOMY { radius / 2 } else { 0 };
        let dot = self.cell.mark.is_some() && x * x + y * y <= dot_area;
        match tone(x, y, self.side) {
            Some(_) if dot => Ink::Last(colour),
            Some(tone) => Ink::Stone(colour, tone),
            None if self.cell.mark == Some(Mark::Winning) => Ink::Glow,
            None if self.side >= ROOMY && tone(x - 1, y - 1, self.side).is_some() => Ink::Shadow,
            None => self.ground(x, y, radius),
        }
    }

    /// For a display of one bit. A white stone is solid, a black one hollow, and an empty point a
    /// dot. Dotted lines lead to the cursor, which is a cross, or a bracket beside a stone.
    pub(super) fn is_lit(&self, x: i32, y: i32) -> bool {
        let Cell { stone, mark, cursor_row, cursor_column } = self.cell;
        let radius = self.side / 2 - 1;
        let (x, y, is_cursor) = (x - radius, y - radius, cursor_row && cursor_column);
        let (is_centre, is_gap) = ((x, y) == (0, 0), x.max(y) > radius);
        match stone {
            Some(_) if is_gap => is_cursor || mark == Some(Mark::Winning) && x == y,
            Some(colour) if is_centre => (colour == Colour::White) != mark.is_some(),
            Some(Colour::White) => tone(x, y, self.side).is_some(),
            // At three pixels across, a ring with corners would look all but solid.
            Some(Colour::Black) if radius == 1 => x == 0 || y == 0,
            Some(Colour::Black) => is_rim(x, y, self.side),
            None if x.abs() == y.abs() && !is_gap && (is_cursor || mark.is_some()) => {
                !is_centre || is_cursor
            }
            None => {
                is_centre || (x + y) % 2 == 0 && (y == 0 && cursor_row || x == 0 && cursor_column)
            }
        }
    }

    fn is_cursor(&self, x: i32, y: i32, radius: i32) -> bool {
        if self.side >= ROOMY {
            x.max(y) == radius && x.min(y) >= radius / 2
        } else {
            // A cross, or just its tips round a stone.
            x == y && (x == radius || x < radius && self.cell.stone.is_none())
        }
    }

    #[inline]
    fn ground(&self, x: i32, y: i32, radius: i32) -> Ink {
        let [left, right, top, bottom] = self.arms;
        let across = y == 0 && (x >= 0 || left) && (x <= 0 || right);
        let down = x == 0 && (y >= 0 || top) && (y <= 0 || bottom);
        if self.cell.mark == Some(Mark::Foul) && x.abs() == y.abs() && x.abs() <= (radius + 1) / 2 {
            Ink::Foul
        } else if across && self.cell.cursor_row || down && self.cell.cursor_column {
            Ink::LitGrid
        } else if across || down || self.is_star && self.side >= ROOMY && x * x + y * y <= 2 {
            Ink::Grid
        } else {
            Ink::Wood
        }
    }
}

/// The tone of a stone lit from the top left, at an offset from its centre; `None` outside it.
#[inline]
pub(super) fn tone(x: i32, y: i32, side: i32) -> Option<u8> {
    let diameter = side - 1;
    let from_centre = 4 * (x * x + y * y);
    if from_centre > diameter * (diameter - 1) {
        return (from_centre <= diameter * (diameter + 1)).then_some(3);
    }
    let (x, y) = (x + side / 4 - side / 16, y + side / 4 - side / 16);
    let from_light = 16 * (x * x + y * y);
    Some(u8::from(from_light > side * side / 4) + u8::from(from_light > side * side * 3))
}

/// Whether a pixel of a stone, at an offset from its centre, lies along its edge.
pub(super) fn is_rim(x: i32, y: i32, side: i32) -> bool {
    let is_inside = |x, y| tone(x, y, side).is_some();
    is_inside(x, y) && !(is_inside(x + x.signum(), y) && is_inside(x, y + y.signum()))
}
