//! The principal variations, or best lines: as they grow up the node stack, as they are found, and as they are reported.

use super::value;
use crate::{Line, Point};

/// The most lines that any profile reports.
pub(crate) const MAX_LINES: usize = 10;

/// `Rows` is a square for the lines that are growing, a row for each line found in this iteration,
/// and a row for each that is reported. A row ends at its first [`Point::NONE`].
pub(crate) struct PrincipalVariations<Rows: ?Sized = [Point]> {
    length: u8,
    capacity: u8,
    found: u8,
    reported: u8,
    found_values: [i16; MAX_LINES],
    reported_values: [i16; MAX_LINES],
    rows: Rows,
}

pub(crate) const fn points_for(lines: usize, length: usize) -> usize {
    (length + 2 * lines) * length
}

impl<const POINTS: usize> PrincipalVariations<[Point; POINTS]> {
    pub(crate) const UNSET: Self = Self {
        length: 0,
        capacity: 0,
        found: 0,
        reported: 0,
        found_values: [0; MAX_LINES],
        reported_values: [0; MAX_LINES],
        rows: [Point::NONE; POINTS],
    };
}

impl PrincipalVariations {
    pub(crate) fn reset(&mut self, lines: u8, length: u8) {
        (self.length, self.capacity, self.found, self.reported) = (length, lines, 0, 0);
    }

    pub(crate) fn forget(&mut self) {
        self.reset(self.capacity, self.length);
    }

    /// Forgets the line from this level of the stack.
    #[inline]
    pub(crate) fn start(&mut self, level: usize) {
        if level < self.length.into() {
            self.rows[level * usize::from(self.length)] = Point::NONE;
        }
    }

    /// The line from this level is `moves`, as far as there is room.
    pub(crate) fn set(&mut self, level: usize, moves: &[Point]) {
        let length = usize::from(self.length);
        for (index, place) in
            self.rows[..length * length].iter_mut().skip(level * length).take(length).enumerate()
        {
            *place = moves.get(index).copied().unwrap_or(Point::NONE);
        }
    }

    /// The line from this level is `point`, then the line from the level above.
    pub(crate) fn extend(&mut self, level: usize, point: Point) {
        let length = usize::from(self.length);
        let start = level * length;
        if level + 1 < length {
            self.copy(start + length, start + 1, length - 1);
        } else if level < length {
            self.rows[start + 1] = Point::NONE;
        } else {
            return;
        }
        self.rows[start] = point;
    }

    /// The line that is growing at the root, with all its room.
    pub(crate) fn root_line_mut(&mut self) -> &mut [Point] {
        &mut self.rows[..self.length.into()]
    }

    /// Keeps the root's line as the best of those not yet settled.
    pub(crate) fn propose(&mut self, value: i16) {
        let rank = usize::from(self.found);
        self.copy_row(0, self.found_row(rank));
        self.found_values[rank] = value;
        // A loss is the position's only once every other move has been tried.
        if self.capacity == 1 && !value::is_loss(value) {
            self.report(1);
        }
    }

    /// Reports a line of one move, found with no search.
    pub(crate) fn report_only(&mut self, point: Point, value: i16) {
        self.start(1);
        self.extend(0, point);
        self.propose(value);
        self.settle();
    }

    /// Settles the proposed line, and says whether there is room for another.
    pub(crate) fn settle(&mut self) -> bool {
        self.found += 1;
        // Fewer lines of this depth do not replace a whole set from the last.
        if self.found >= self.reported {
            self.report(self.found);
        }
        self.found < self.capacity
    }

    pub(crate) fn end_iteration(&mut self) {
        self.report(self.found);
        self.found = 0;
    }

    pub(crate) fn rank(&self) -> usize {
        self.found.into()
    }

    pub(crate) fn is_settled(&self, point: Point) -> bool {
        (0..self.rank()).any(|rank| self.row(self.found_row(rank)).first() == Some(&point))
    }

    /// The first move and the value of the best reported line that is not yet settled.
    pub(crate) fn favourite(&self) -> Option<(Point, i16)> {
        (0..usize::from(self.reported))
            .map(|rank| (self.row(self.reported_row(rank))[0], self.reported_values[rank]))
            .find(|&(point, _)| !self.is_settled(point))
    }

    pub(crate) fn values(&self) -> &[i16] {
        &self.reported_values[..self.reported.into()]
    }

    pub(crate) fn line(&self, rank: usize) -> Option<Line<'_>> {
        let score = value::to_score(*self.values().get(rank)?);
        Some(Line { score, moves: self.row(self.reported_row(rank)) })
    }

    /// The rows as one buffer, for the solver's single long line.
    pub(crate) fn buffer(&self) -> &[Point] {
        &self.rows
    }

    pub(crate) fn buffer_mut(&mut self) -> &mut [Point] {
        &mut self.rows
    }

    /// Reports the first `count` lines found, best first.
    fn report(&mut self, count: u8) {
        let values = self.found_values;
        for (rank, &value) in values[..count.into()].iter().enumerate() {
            let ahead =
                |&(other, &its): &(usize, &i16)| its > value || its == value && other < rank;
            let place = values[..count.into()].iter().enumerate().filter(ahead).count();
            self.copy_row(self.found_row(rank), self.reported_row(place));
            self.reported_values[place] = value;
        }
        self.reported = count;
    }

    fn found_row(&self, rank: usize) -> usize {
        usize::from(self.length) + rank
    }

    fn reported_row(&self, rank: usize) -> usize {
        self.found_row(usize::from(self.capacity) + rank)
    }

    fn row(&self, row: usize) -> &[Point] {
        let row = &self.rows[row * usize::from(self.length)..][..self.length.into()];
        &row[..row.iter().position(|&point| point == Point::NONE).unwrap_or(row.len())]
    }

    fn copy_row(&mut self, from: usize, to: usize) {
        let length = usize::from(self.length);
        self.copy(from * length, to * length, length);
    }

    /// For runs that do not overlap. `copy_within` would cost firmware 1.5 KiB of `memmove`.
    fn copy(&mut self, from: usize, to: usize, count: usize) {
        (0..count).for_each(|index| self.rows[to + index] = self.rows[from + index]);
    }
}
