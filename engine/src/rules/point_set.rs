//! A set of points, a bit each.

use crate::{Colour, Point, Position};

pub(crate) const ROWS: usize = Position::MAX_SIZE as usize;

#[cfg(small_boards)]
type Row = u16;
#[cfg(not(small_boards))]
type Row = u32;

#[inline(always)]
#[allow(clippy::useless_conversion, reason = "not on small boards")]
fn widen(row: Row) -> u32 {
    row.into()
}

#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub(crate) struct PointSet {
    rows: [Row; ROWS],
}

impl PointSet {
    pub(crate) const EMPTY: Self = Self { rows: [0; ROWS] };

    #[inline(always)]
    pub(crate) fn rows(&self) -> [u32; ROWS] {
        self.rows.map(widen)
    }

    /// The bits of one row; none beyond the largest board.
    #[inline(always)]
    pub(crate) fn row(&self, row: usize) -> u32 {
        self.rows.get(row).copied().map_or(0, widen)
    }

    #[inline(always)]
    pub(crate) fn contains(&self, point: Point) -> bool {
        self.row(point.row().into()) >> (point.column() & 31) & 1 != 0
    }

    #[inline(always)]
    pub(crate) fn toggle(&mut self, point: Point) {
        if let Some(row) = self.rows.get_mut(usize::from(point.row())) {
            *row ^= (1_u32 << (point.column() & 31)) as Row;
        }
    }

    pub(crate) fn insert(&mut self, point: Point) {
        if !self.contains(point) {
            self.toggle(point);
        }
    }

    /// The empty points of a position.
    pub(crate) fn vacancies(position: &Position) -> Self {
        let [black, white] = Colour::BOTH.map(|colour| position.stones_of(colour));
        let (mut set, size) = (Self::EMPTY, position.size());
        for (row, bits) in set.rows.iter_mut().enumerate().take(size.into()) {
            *bits = !(black.rows[row] | white.rows[row]) & ((1 << size) - 1);
        }
        set
    }

    /// Drops the members that `other` lacks, and says whether there were any.
    pub(crate) fn keep_only(&mut self, other: &Self) -> bool {
        let mut dropped = 0;
        for (row, kept) in self.rows.iter_mut().zip(&other.rows) {
            dropped |= *row & !kept;
            *row &= kept;
        }
        dropped != 0
    }

    /// The first member that follows `previous`, row by row. [`Point::NONE`] precedes them all.
    #[inline]
    pub(crate) fn next_after(&self, previous: Point) -> Option<Point> {
        let mut row = previous.row();
        let mut bits = self.row(row.into()) & u32::MAX << previous.column().wrapping_add(1);
        while bits == 0 {
            row += 1;
            bits = self.rows.get(usize::from(row)).copied().map(widen)?;
        }
        Some(Point::at(bits.trailing_zeros() as u8, row))
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = Point> + '_ {
        let mut previous = Point::NONE;
        core::iter::from_fn(move || {
            previous = self.next_after(previous)?;
            Some(previous)
        })
    }
}
