//! Every row, column and diagonal as one word, so that a window is a shift away.

use crate::{
    Colour, Point, Position,
    pattern::{REACH, Window},
    point::Direction,
};

const SIDE: usize = Position::MAX_SIZE as usize;
const DIAGONALS: usize = 2 * SIDE - 1;

/// Two bits a cell, as Black sees them, with [`REACH`] cells of wall below the first.
pub(super) struct Lines([u64; 2 * SIDE + 2 * DIAGONALS]);

impl Lines {
    pub(super) const UNSET: Self = Self([0; 2 * SIDE + 2 * DIAGONALS]);

    pub(super) fn reset(&mut self, position: &Position) {
        self.0.fill(u64::MAX);
        for point in position.points() {
            let stone = position.stone(point).map_or(Window::EMPTY, cell_of);
            self.toggle_cell(point, Window::WALL ^ stone);
        }
    }

    #[inline(always)]
    pub(super) fn toggle(&mut self, point: Point, colour: Colour) {
        self.toggle_cell(point, cell_of(colour));
    }

    #[inline(always)]
    fn toggle_cell(&mut self, point: Point, cell: u32) {
        for direction in Direction::ALL {
            let (line, place) = locate(point, direction);
            self.0[line] ^= u64::from(cell) << (2 * (place + REACH as u32));
        }
    }

    /// The window around a point.
    #[inline(always)]
    pub(super) fn window(&self, point: Point, direction: Direction, colour: Colour) -> Window {
        Window(self.cells_from(point, direction, -REACH, colour))
    }

    /// Sixteen cells, the first of them `offset` steps from `point`.
    #[inline(always)]
    pub(super) fn cells_from(
        &self,
        point: Point,
        direction: Direction,
        offset: i32,
        colour: Colour,
    ) -> u32 {
        const LOW_BITS: u32 = 0x5555_5555;
        let (line, place) = locate(point, direction);
        // What wraps around lies behind the wall.
        let cells = self.0[line].rotate_right((2 * (place as i32 + REACH + offset)) as u32) as u32;
        match colour {
            Colour::Black => cells,
            Colour::White => (cells & LOW_BITS) << 1 | cells >> 1 & LOW_BITS,
        }
    }
}

fn cell_of(colour: Colour) -> u32 {
    match colour {
        Colour::Black => Window::OWN,
        Colour::White => Window::ENEMY,
    }
}

/// Which line passes through a point, and the point's place along it.
#[inline(always)]
fn locate(point: Point, direction: Direction) -> (usize, u32) {
    let (column, row) = (usize::from(point.column()), usize::from(point.row()));
    match direction {
        Direction::Across => (row, column as u32),
        Direction::Up => (SIDE + column, row as u32),
        Direction::Rising => (3 * SIDE - 1 + column - row, column as u32),
        Direction::Falling => (2 * SIDE + DIAGONALS + column + row, column as u32),
    }
}
