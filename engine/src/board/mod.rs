//! The one board that the search makes and unmakes its moves on, with each empty point's patterns
//! and each side's threats kept up to date.

mod journal;
mod key;
mod lifting;
mod lines;
mod making;
mod pass;
mod sketch;
mod tally;
#[cfg(test)]
mod tests;
mod threats;

use journal::{Change, Journal};
pub(crate) use key::Key;
use lines::Lines;
use tally::Tally;
pub(crate) use threats::Danger;

use crate::{
    Colour, Point, Position,
    patterns::{Direction, LineTable, Pattern},
    rules::foul,
};

/// A desktop does better to redo a little work than to mispredict whether it is needed.
const BRANCHES_ARE_CHEAP: bool = crate::rules::selection::IS_MICROCONTROLLER;

/// The owner's `Board<[Pattern; N]>` is lent as a `Board<[Pattern]>`, so that the search is compiled
/// once for all sizes.
#[derive(Clone)]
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
        let size = self.size();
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

    /// Whether the side to move may not play this empty point.
    #[inline(always)]
    pub(crate) fn is_forbidden(&mut self, point: Point) -> bool {
        self.position.rule().restricts(self.to_move())
            && foul::is_foul(self.pattern(point, Colour::Black), &mut self.position, point)
    }

    #[inline(always)]
    fn size(&self) -> usize {
        self.position.size().into()
    }

    #[inline(always)]
    fn slot(&self, point: Point, colour: Colour) -> usize {
        let index = usize::from(point.row()) * self.size();
        2 * (index + usize::from(point.column())) + colour as usize
    }

    fn table(&self, colour: Colour) -> &'static LineTable {
        self.position.rule().line_table(colour)
    }

    /// Sets an empty point's patterns from nothing but the stones.
    fn work_out(&mut self, point: Point) {
        for colour in Colour::BOTH {
            let class =
                |direction| self.table(colour).class(self.lines.window(point, direction, colour));
            let (slot, pattern) =
                (self.slot(point, colour), Pattern::new(Direction::ALL.map(class)));
            self.tally.set(&mut self.patterns, slot, pattern);
        }
    }
}
