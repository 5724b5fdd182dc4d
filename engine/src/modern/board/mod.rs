//! The one board that the search makes and unmakes its moves on, with each empty point's patterns
//! and each side's threats kept up to date.

mod journal;
mod lifting;
mod lines;
mod pass;
mod sketch;
mod tally;
#[cfg(test)]
mod tests;
mod threats;

use journal::{Change, Journal};
use lines::Lines;
use tally::Tally;
pub(crate) use threats::Danger;

use crate::{
    Colour, Point, Position,
    patterns::{LineTable, Pattern},
    rules::{foul, point::Direction},
    transposition_table::Key,
};

/// A desktop does better to redo a little work than to mispredict whether it is needed.
const BRANCHES_ARE_CHEAP: bool = cfg!(target_os = "none");

/// The owner's `Board<[Pattern; N]>` is lent as a `Board<[Pattern]>`, so that the search is compiled
/// once for all sizes.
pub(crate) struct Board<Patterns: ?Sized = [Pattern]> {
    position: Position,
    key: Key,
    tally: Tally,
    lines: Lines,
    journal: Journal,
    /// Two slots a point: Black's, then White's.
    patterns: Patterns,
}

impl<const SLOTS: usize> Board<[Pattern; SLOTS]> {
    pub(crate) const UNSET: Self = Self {
        position: Position::UNSET,
        key: Key::ZERO,
        tally: Tally::UNSET,
        lines: Lines::UNSET,
        journal: Journal::EMPTY,
        patterns: [Pattern::NONE; SLOTS],
    };
}

impl Board {
    /// Sets up a position that fits. Boards with different `salt` share nothing in a table.
    pub(crate) fn reset(&mut self, position: &Position, salt: u32) {
        let size = position.size();
        self.position.clone_from(position);
        self.key = Key::of_empty_board(position.rule(), size, position.to_move()).mixed(salt);
        self.tally.reset(size);
        self.lines.reset(position);
        self.journal.clear();
        self.patterns.fill(Pattern::NONE);
        for point in position.points() {
            match position.stone(point) {
                Some(colour) => self.key = self.key.with_stone(point, colour),
                None => self.work_out(point),
            }
        }
    }

    #[inline(always)]
    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    #[inline(always)]
    pub(crate) fn to_move(&self) -> Colour {
        self.position.to_move()
    }

    #[inline(always)]
    pub(crate) fn key(&self) -> Key {
        self.key
    }

    #[inline(always)]
    pub(crate) fn key_after(&self, point: Point) -> Key {
        self.key.with_stone(point, self.to_move()).handed_over_if(true)
    }

    #[inline(always)]
    pub(crate) fn pattern(&self, point: Point, colour: Colour) -> Pattern {
        self.patterns[self.slot(point, colour)]
    }

    #[inline(always)]
    pub(crate) fn patterns(&self, point: Point) -> [Pattern; 2] {
        Colour::BOTH.map(|colour| self.pattern(point, colour))
    }

    /// The cells of the line through `point` as Black sees them, two bits each, from `offset` on.
    /// They are true up to twice a window's reach from the point, or up to the first wall.
    #[inline(always)]
    pub(crate) fn line_cells(&self, point: Point, direction: Direction, offset: i32) -> u64 {
        self.lines.stretch(point, direction, Colour::Black).cells_from(offset)
    }

    /// Black's and White's patterns at each point of a row.
    #[inline(always)]
    pub(crate) fn row(&self, row: u8) -> &[[Pattern; 2]] {
        let size = usize::from(self.position.size());
        &self.patterns.as_chunks().0[usize::from(row) * size..][..size]
    }

    /// One colour's patterns before and after the move that has only just been made.
    #[inline(always)]
    pub(crate) fn for_each_change(&self, colour: Colour, mut visit: impl FnMut(Pattern, Pattern)) {
        self.journal.for_each(
            self.journal.last_move(colour),
            #[inline(always)]
            |Change { slot, before }| {
                let after = self.patterns[usize::from(slot)];
                if !(BRANCHES_ARE_CHEAP && before.shape() == after.shape()) {
                    visit(before, after);
                }
            },
        );
    }

    /// Plays an empty point, and returns what [`unmake`](Self::unmake) needs back.
    pub(crate) fn make(&mut self, point: Point) -> Point {
        let forgotten = self.position.recent()[1];
        self.key = self.key_after(point);
        self.lines.toggle(point, self.to_move());
        self.position.make(point);
        let mut end = self.journal.end();
        let ends = Colour::BOTH.map(|colour| {
            let slot = self.slot(point, colour);
            end = self.replace(slot, Pattern::NONE, end);
            end = self.update_neighbours(point, colour, end);
            end
        });
        self.journal.close_move(ends);
        forgotten
    }

    pub(crate) fn unmake(&mut self, forgotten: Point) {
        let [point, previous] = self.position.recent();
        self.position.unmake(point, [previous, forgotten]);
        self.lines.toggle(point, self.to_move());
        self.key = self.key_after(point);
        let Some(changes) = self.journal.pop_move() else { return self.unmake_afresh(point) };
        let (size, Self { journal, patterns, tally, .. }) = (self.position.size(), self);
        journal.for_each(
            changes,
            #[inline(always)]
            |Change { slot, before }| _ = tally.set(patterns, slot.into(), before, size),
        );
    }

    #[cold]
    fn unmake_afresh(&mut self, point: Point) {
        // The journal holds nothing now, so what this writes there is never read.
        for colour in Colour::BOTH {
            self.update_neighbours(point, colour, 0);
        }
        self.work_out(point);
    }

    /// Whether the side to move may not play this empty point.
    #[inline(always)]
    pub(crate) fn is_forbidden(&mut self, point: Point) -> bool {
        self.position.rule().restricts(self.to_move())
            && foul::is_foul(self.pattern(point, Colour::Black), &mut self.position, point)
    }

    #[inline(always)]
    fn slot(&self, point: Point, colour: Colour) -> usize {
        let index = usize::from(point.row()) * usize::from(self.position.size());
        2 * (index + usize::from(point.column())) + colour as usize
    }

    fn table(&self, colour: Colour) -> &'static LineTable {
        LineTable::of(self.position.rule(), colour)
    }

    /// Sets an empty point's patterns from nothing but the stones.
    fn work_out(&mut self, point: Point) {
        for colour in Colour::BOTH {
            let class =
                |direction| self.table(colour).class(self.lines.window(point, direction, colour));
            self.set(self.slot(point, colour), Pattern::new(Direction::ALL.map(class)));
        }
    }

    /// Looks up again each empty point that can see `point` along a line.
    #[inline(never)]
    fn update_neighbours(&mut self, point: Point, colour: Colour, journal_end: u8) -> u8 {
        let table = self.table(colour);
        if cfg!(compact) {
            let update = |end, line| self.update_line(table, point, colour, line, end);
            return Direction::ALL.into_iter().fold(journal_end, update);
        }
        // Spelled out, so that each direction's shifts and strides are constants.
        let end = self.update_line(table, point, colour, Direction::Across, journal_end);
        let end = self.update_line(table, point, colour, Direction::Up, end);
        let end = self.update_line(table, point, colour, Direction::Rising, end);
        self.update_line(table, point, colour, Direction::Falling, end)
    }

    #[inline(always)]
    fn update_line(
        &mut self,
        table: &LineTable,
        point: Point,
        colour: Colour,
        direction: Direction,
        mut end: u8,
    ) -> u8 {
        let (across, up) = direction.delta();
        let stride = 2 * (up * i32::from(self.position.size()) + across);
        let centre = self.slot(point, colour) as i32;
        let stretch = self.lines.stretch(point, direction, colour);
        for (offset, window) in stretch.open_neighbours(table.neighbours()) {
            let slot = (centre + offset * stride) as usize;
            let (pattern, class) = (self.patterns[slot], table.class(window));
            if !(BRANCHES_ARE_CHEAP && pattern.has(direction, class)) {
                end = self.replace(slot, pattern.with(direction, class), end);
            }
        }
        end
    }

    #[inline(always)]
    fn replace(&mut self, slot: usize, pattern: Pattern, journal_end: u8) -> u8 {
        let before = self.set(slot, pattern);
        // Written either way, since a branch here would be hard to predict.
        self.journal.put(journal_end, Change { slot: slot as u16, before });
        journal_end.wrapping_add((BRANCHES_ARE_CHEAP || before != pattern).into())
    }

    #[inline(always)]
    fn set(&mut self, slot: usize, pattern: Pattern) -> Pattern {
        self.tally.set(&mut self.patterns, slot, pattern, self.position.size())
    }
}
