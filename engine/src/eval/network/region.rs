//! Sets of points as a word for each row, with spare rows above and below so that no loop over a
//! neighbourhood has to mind the edge.

use crate::{Colour, Point, Position, patterns::REACH, rules::point_set::ROWS};

const MARGIN: usize = REACH as usize;

#[derive(Clone, Copy)]
pub(super) struct Region([u32; ROWS + 2 * MARGIN]);

impl Region {
    pub(super) const EMPTY: Self = Self([0; ROWS + 2 * MARGIN]);

    pub(super) fn whole(size: u8) -> Self {
        let mut region = Self::EMPTY;
        region.0[MARGIN..][..size.into()].fill((1 << size) - 1);
        region
    }

    #[inline(always)]
    pub(super) fn of_stones(position: &Position, colour: Colour) -> Self {
        let mut region = Self::EMPTY;
        region.0[MARGIN..][..ROWS].copy_from_slice(&position.stones_of(colour).rows());
        region
    }

    #[inline(always)]
    pub(super) fn combined(mut self, other: &Self, combine: impl Fn(u32, u32) -> u32) -> Self {
        for row in 0..self.0.len() {
            self.0[row] = combine(self.0[row], other.0[row]);
        }
        self
    }

    /// With each point that touches one of these, as far as `board` goes.
    #[inline(always)]
    pub(super) fn grown(&self, board: &Self) -> Self {
        let mut grown = Self::EMPTY;
        for row in MARGIN - 1..=MARGIN + ROWS {
            let columns = self.0[row - 1] | self.0[row] | self.0[row + 1];
            grown.0[row] = (columns | columns << 1 | columns >> 1) & board.0[row];
        }
        grown
    }

    /// Adds `centre`, and the points up to `reach` steps along its four lines.
    #[inline(always)]
    pub(super) fn add_star(&mut self, centre: Point, reach: usize) {
        let star = &STARS[usize::from(reach == MARGIN)];
        let rows = &mut self.0[usize::from(centre.row())..][..star.len()];
        for (row, &rays) in rows.iter_mut().zip(star) {
            *row |= rays << centre.column() >> MARGIN;
        }
    }

    #[inline(always)]
    pub(super) fn contains(&self, point: Point) -> bool {
        self.0[MARGIN + usize::from(point.row())] >> point.column() & 1 != 0
    }

    /// Lists the points, row by row.
    #[inline(always)]
    pub(super) fn list<'a>(&self, size: u8, list: &'a mut PointList) -> &'a [Point] {
        let mut length = 0;
        for (row, &columns) in (0..size).zip(&self.0[MARGIN..]) {
            // Eight columns at once from a table: a loop over the bits would mispredict each row.
            for byte in 0..size.div_ceil(8) {
                let bits = usize::from((columns >> (8 * byte)) as u8);
                let first = Point::at(8 * byte, row).bits();
                let Some(places) = list[length..].first_chunk_mut::<8>() else { break };
                for place in 0..8 {
                    places[place] = Point::from_bits(first + SET_BITS[bits][place]);
                }
                length += bits.count_ones() as usize;
            }
        }
        &list[..length]
    }
}

/// Room for every point, and for what [`Region::list`] writes past the last.
pub(super) type PointList = [Point; ROWS * ROWS + 8];
pub(super) const EMPTY_LIST: PointList = [Point::NONE; ROWS * ROWS + 8];

/// The places of each byte's set bits.
static SET_BITS: [[u16; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut byte = 0;
    while byte < table.len() {
        let (mut bits, mut count) = (byte, 0);
        while bits != 0 {
            table[byte][count] = bits.trailing_zeros() as u16;
            (bits, count) = (bits & (bits - 1), count + 1);
        }
        byte += 1;
    }
    table
};

/// The four lines through a point, out to one step short of a window's reach and to all of it.
static STARS: [[u32; 2 * MARGIN + 1]; 2] = [star(MARGIN - 1), star(MARGIN)];

const fn star(reach: usize) -> [u32; 2 * MARGIN + 1] {
    let mut rows = [0; 2 * MARGIN + 1];
    let mut steps = 0;
    while steps <= reach {
        let rays = 1 << (MARGIN - steps) | 1 << MARGIN | 1 << (MARGIN + steps);
        rows[MARGIN - steps] |= rays;
        rows[MARGIN + steps] |= rays;
        rows[MARGIN] |= rays;
        steps += 1;
    }
    rows
}
