//! The one board that a search plays on, with each row, column and diagonal at hand as bits.

use crate::{
    Colour, Point, Position,
    patterns::{Direction, class::Class},
};

/// The diagonals of one direction on the largest board; there are fewer rows and columns.
const LINES: usize = 2 * Position::MAX_SIZE as usize - 1;
/// The bits below a line's first cell. They read as blocked, as do those above its last.
const MARGIN: u32 = 5;

/// A row, column or diagonal as one side sees it, with a bit for each cell.
#[derive(Clone, Copy)]
pub(super) struct Strip {
    pub(super) own: u32,
    pub(super) empty: u32,
}

impl Strip {
    /// The opponent's stones, and all that is off the board.
    pub(super) fn blocked(self) -> u32 {
        !(self.own | self.empty)
    }
}

#[derive(Clone, Copy, Debug)]
struct Cells {
    stones: [u32; 2],
    empty: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Board {
    position: Position,
    lines: [[Cells; LINES]; 4],
}

impl Board {
    pub(super) const UNSET: Self =
        Self { position: Position::UNSET, lines: [[Cells { stones: [0; 2], empty: 0 }; LINES]; 4] };

    pub(super) fn set(&mut self, position: &Position) {
        *self = Self::UNSET;
        self.position.clone_from(position);
        for point in position.points() {
            for direction in Direction::ALL {
                let (line, cell) = locate(point, direction);
                self.lines[direction as usize][line].empty |= cell;
            }
            if let Some(colour) = position.stone(point) {
                self.toggle(point, colour);
            }
        }
    }

    pub(super) fn position(&self) -> &Position {
        &self.position
    }

    pub(super) fn make(&mut self, point: Point) {
        self.toggle(point, self.position.to_move());
        self.position.make(point);
    }

    pub(super) fn unmake(&mut self, point: Point) {
        self.position.unmake(point, [Point::NONE; 2]);
        self.toggle(point, self.position.to_move());
    }

    fn toggle(&mut self, point: Point, colour: Colour) {
        for direction in Direction::ALL {
            let (line, cell) = locate(point, direction);
            let cells = &mut self.lines[direction as usize][line];
            cells.stones[colour as usize] ^= cell;
            cells.empty ^= cell;
        }
    }

    pub(super) fn strip(&self, direction: Direction, line: usize, colour: Colour) -> Strip {
        let cells = &self.lines[direction as usize][line];
        Strip { own: cells.stones[colour as usize], empty: cells.empty }
    }

    /// The direction and number of every line, with some to spare that have no cells.
    pub(super) fn lines() -> impl Iterator<Item = (Direction, usize)> {
        Direction::ALL.into_iter().flat_map(|direction| (0..LINES).map(move |at| (direction, at)))
    }

    /// Whether a stone of `colour` on `point`, there already or not, wins under the rule in force.
    pub(super) fn makes_five(&self, point: Point, colour: Colour) -> bool {
        Direction::ALL.into_iter().any(|direction| {
            let (line, cell) = locate(point, direction);
            let others = self.strip(direction, line, colour).own & around(cell) & !cell;
            others.count_ones() >= 4 && self.position.class(point, direction, colour) == Class::Five
        })
    }
}

/// A cell and the four to each side: all that can share a five with it.
pub(super) fn around(cell: u32) -> u32 {
    (cell << 5) - (cell >> 4)
}

/// The number of the line through a point, and the point's bit in it.
pub(super) fn locate(point: Point, direction: Direction) -> (usize, u32) {
    let (column, row) = (point.column(), point.row());
    let (line, along) = match direction {
        Direction::Across => (row, column),
        Direction::Up => (column, row),
        Direction::Rising => (column + Position::MAX_SIZE - 1 - row, column),
        Direction::Falling => (column + row, column),
    };
    (line.into(), 1 << MARGIN << along)
}

/// Undoes [`locate`], for the lowest of `cells`.
pub(super) fn point_at(direction: Direction, line: usize, cells: u32) -> Point {
    let (line, along) = (line as u8, (cells.trailing_zeros() - MARGIN) as u8);
    match direction {
        Direction::Across => Point::at(along, line),
        Direction::Up => Point::at(line, along),
        Direction::Rising => Point::at(along, along + Position::MAX_SIZE - 1 - line),
        Direction::Falling => Point::at(along, line - along),
    }
}
