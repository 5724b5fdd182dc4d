//! Making and unmaking a move, where a search spends more time than anywhere else.

use super::{BRANCHES_ARE_CHEAP, Board, journal::Change, lines::Stretch};
use crate::{
    Colour, Point,
    patterns::{Direction, LineTable, Pattern, REACH},
};

impl Board {
    /// Plays an empty point, and returns what [`unmake`](Self::unmake) needs back.
    pub(crate) fn make(&mut self, point: Point) -> Point {
        let forgotten = self.position.recent()[1];
        self.key = self.key_after(point);
        self.lines.toggle(point, self.to_move());
        self.position.make(point);
        self.update_around(point);
        forgotten
    }

    pub(crate) fn unmake(&mut self, forgotten: Point) {
        let [point, previous] = self.position.recent();
        self.position.unmake(point, [previous, forgotten]);
        self.lines.toggle(point, self.to_move());
        self.key = self.key_after(point);
        let Some(changes) = self.journal.pop_move() else { return self.unmake_afresh(point) };
        let Self { journal, patterns, tally, .. } = self;
        journal.for_each(
            changes,
            #[inline(always)]
            |Change { slot, before }| tally.set(patterns, slot.into(), before),
        );
    }

    #[cold]
    fn unmake_afresh(&mut self, point: Point) {
        self.update_around(point);
        self.journal.clear();
        self.work_out(point);
    }

    /// Clears a point's patterns, and looks up again each empty point that can see it along a line.
    /// The journal gets all that as one move.
    #[inline(never)]
    fn update_around(&mut self, point: Point) {
        let (black_slot, row) = (self.slot(point, Colour::Black), 2 * self.size());
        let mut lines = Direction::ALL.map(
            #[inline(always)]
            |direction| {
                let (across, up) = direction.delta();
                let stride = up as isize * row as isize + 2 * across as isize;
                (self.lines.stretch(point, direction, Colour::Black), stride)
            },
        );
        let (mut end, mut ends) = (self.journal.end(), [0; 2]);
        for colour in Colour::BOTH {
            let (table, slot) = (self.table(colour), black_slot + colour as usize);
            end = self.replace(slot, Pattern::NONE, end);
            if cfg!(compact) {
                for (direction, line) in Direction::ALL.into_iter().zip(&mut lines) {
                    end = self.update_line(table, slot, direction, *line, end);
                    line.0 = line.0.for_other_colour();
                }
            } else {
                // Spelled out, so that each direction's shifts are constants.
                end = self.update_line(table, slot, Direction::Across, lines[0], end);
                end = self.update_line(table, slot, Direction::Up, lines[1], end);
                end = self.update_line(table, slot, Direction::Rising, lines[2], end);
                end = self.update_line(table, slot, Direction::Falling, lines[3], end);
                lines = lines.map(|(stretch, stride)| (stretch.for_other_colour(), stride));
            }
            ends[colour as usize] = end;
        }
        self.journal.close_move(ends);
    }

    #[inline(always)]
    fn update_line(
        &mut self,
        table: &LineTable,
        centre: usize,
        direction: Direction,
        (stretch, stride): (Stretch, isize),
        mut end: u8,
    ) -> u8 {
        let first = centre.wrapping_add_signed(-REACH as isize * stride);
        for (offset, window) in stretch.open_neighbours(table.reach()) {
            let slot = first.wrapping_add_signed((offset + REACH) as isize * stride);
            let class = table.class(window);
            let pattern = self.patterns[slot];
            if !(BRANCHES_ARE_CHEAP && pattern.has(direction, class)) {
                end = self.replace(slot, pattern.with(direction, class), end);
            }
        }
        end
    }

    #[inline(always)]
    fn replace(&mut self, slot: usize, pattern: Pattern, journal_end: u8) -> u8 {
        let before = self.patterns[slot];
        // Written either way, since a branch here would be hard to predict.
        self.journal.put(journal_end, Change { slot: slot as u16, before });
        self.tally.set(&mut self.patterns, slot, pattern);
        journal_end.wrapping_add((BRANCHES_ARE_CHEAP || before != pattern).into())
    }
}
