//! Every row, column and diagonal as one word, so that a window is a shift away.

use crate::{
    Colour, Point, Position,
    patterns::{Direction, REACH, Window},
};

const SIDE: usize = Position::MAX_SIZE as usize;
const DIAGONALS: usize = 2 * SIDE - 1;

#[cfg(small_boards)]
type Word = u32;
#[cfg(not(small_boards))]
type Word = u64;

/// Two bits a cell, as Black sees them. Each word is a ring, in which at least one cell of wall
/// parts the line's last cell from its first.
#[derive(Clone)]
pub(super) struct Lines([Word; 2 * SIDE + 2 * DIAGONALS]);

impl Lines {
    pub(super) const UNSET: Self = Self([0; 2 * SIDE + 2 * DIAGONALS]);

    pub(super) fn reset(&mut self, position: &Position) {
        self.0.fill(Word::MAX);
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
            self.0[line] ^= Word::from(cell) << (2 * place);
        }
    }

    /// The window around a point.
    #[inline(always)]
    pub(super) fn window(&self, point: Point, direction: Direction, colour: Colour) -> Window {
        self.stretch(point, direction, colour).centre()
    }

    #[inline(always)]
    pub(super) fn stretch(&self, point: Point, direction: Direction, colour: Colour) -> Stretch {
        let (line, place) = locate(point, direction);
        // What wraps around lies behind the wall.
        let cells = self.0[line].rotate_right((2 * (place as i32 - 2 * REACH)) as u32);
        if colour == Colour::Black { Stretch(cells) } else { Stretch(cells).for_other_colour() }
    }
}

/// The cells within twice [`REACH`] of a point: all that its neighbours' windows take in.
#[derive(Clone, Copy)]
pub(super) struct Stretch(Word);

impl Stretch {
    #[inline(always)]
    pub(super) fn for_other_colour(self) -> Self {
        const LOW_BITS: Word = Word::MAX / 3;
        Self((self.0 & LOW_BITS) << 1 | self.0 >> 1 & LOW_BITS)
    }

    /// The cells from `offset` on, two bits each.
    #[inline(always)]
    #[allow(clippy::useless_conversion, reason = "not on small boards")]
    pub(super) fn cells_from(self, offset: i32) -> u64 {
        let cells = self.0.rotate_right((2 * (2 * REACH + offset)) as u32);
        // A short ring goes round twice.
        u64::from(cells) * if cfg!(small_boards) { 1 << 32 | 1 } else { 1 }
    }

    #[inline(always)]
    fn centre(self) -> Window {
        self.window_at(REACH as u8)
    }

    /// The offset and window of each empty point that no blocker hides, up to `reach` steps away.
    /// That is [`REACH`], or one less.
    #[inline(always)]
    pub(super) fn open_neighbours(self, reach: i32) -> impl Iterator<Item = (i32, Window)> {
        let among = if reach == REACH { 0b11_1111_1111 } else { 0b01_1111_1110 };
        let centre = self.centre().0 as usize;
        let (below, above) = (centre & HALF, centre >> (2 * REACH + 2) & HALF);
        let (below, above) = if cfg!(compact) {
            (open_cells(below, true), open_cells(above, false))
        } else {
            (OPEN_BELOW[below], OPEN_ABOVE[above])
        };
        let mut open = (usize::from(below) | usize::from(above) << REACH) & among;
        core::iter::from_fn(move || {
            (open != 0).then(|| {
                let place =
                    if cfg!(compact) { lowest_place(open) } else { LOWEST_PLACE[open] & 15 };
                open &= open - 1;
                (i32::from(place) - REACH, self.window_at(place))
            })
        })
    }

    /// The window of the point at `place` in the centre's.
    #[inline(always)]
    fn window_at(self, place: u8) -> Window {
        const MIDDLE: u8 = REACH as u8;
        let shifted = |cells: u8| self.0.rotate_right(2 * u32::from(cells)) as usize as u32;
        // A 32-bit processor shifts 64 bits by a variable only through a call.
        Window(match place.checked_sub(MIDDLE) {
            _ if usize::BITS >= Word::BITS => shifted(place),
            Some(beyond) => shifted(MIDDLE) >> (2 * beyond),
            None => shifted(0) >> (2 * place),
        })
    }
}

/// The bits of half a window.
const HALF: usize = (1 << (2 * REACH)) - 1;

/// A table of what a function gives for each half of a window.
macro_rules! tabulate {
    (|$half:ident| $value:expr) => {{
        let (mut table, mut $half) = ([0; HALF + 1], 0);
        while $half <= HALF {
            table[$half] = $value;
            $half += 1;
        }
        table
    }};
}

static OPEN_BELOW: [u8; HALF + 1] = tabulate!(|half| open_cells(half, true));
static OPEN_ABOVE: [u8; HALF + 1] = tabulate!(|half| open_cells(half, false));
/// Small processors cannot count zeros.
static LOWEST_PLACE: [u8; HALF + 1] = tabulate!(|open| lowest_place(open));

/// A bit for each empty cell of half a window that is nearer than every blocker.
const fn open_cells(half: usize, nearest_is_highest: bool) -> u8 {
    let (mut open, mut distance) = (0, 0);
    while distance < REACH {
        let place = if nearest_is_highest { REACH - 1 - distance } else { distance };
        match (half >> (2 * place) & 3) as u32 {
            Window::EMPTY => open |= 1 << place,
            Window::OWN => {}
            _ => break,
        }
        distance += 1;
    }
    open
}

/// The place in the window of the lowest of ten neighbours.
const fn lowest_place(open: usize) -> u8 {
    let lowest = open.trailing_zeros() as u8;
    lowest + (lowest >= REACH as u8) as u8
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
