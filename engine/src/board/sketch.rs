//! Stones that are put down for a moment, with no update of the patterns, the key or the turn.
//!
//! That is many times quicker than a move, for a search that looks at few points. Every such stone
//! must be erased before the board is used in any other way.

use super::Board;
use crate::{
    Colour, Point,
    patterns::{Direction, Pattern, REACH, class::Class},
    rules::foul,
};

impl Board {
    #[inline(always)]
    pub(crate) fn sketch(&mut self, point: Point, colour: Colour) {
        self.lines.toggle(point, colour);
        self.position.put(point, colour);
    }

    #[inline(always)]
    pub(crate) fn erase(&mut self, point: Point, colour: Colour) {
        self.lines.toggle(point, colour);
        self.position.take(point, colour);
    }

    /// An empty point's pattern, with the sketched stones.
    #[inline(always)]
    pub(crate) fn sketched_pattern(&self, point: Point, colour: Colour) -> Pattern {
        let table = self.table(colour);
        let class = |direction| table.class(self.lines.window(point, direction, colour));
        // Spelled out, so that each direction's shifts are constants.
        let [a, b, c, d] = Direction::ALL;
        Pattern::new([class(a), class(b), class(c), class(d)])
    }

    /// Whether `colour` may not play an empty point with this pattern.
    #[inline(always)]
    pub(crate) fn forbids(&mut self, point: Point, colour: Colour, pattern: Pattern) -> bool {
        self.position.rule().restricts(colour) && foul::is_foul(pattern, &mut self.position, point)
    }

    /// The empty points that could share a five with `point` along a line, and what `colour` would
    /// make there along that line.
    #[inline(always)]
    pub(crate) fn along(
        &self,
        point: Point,
        direction: Direction,
        colour: Colour,
    ) -> impl Iterator<Item = (Point, Class)> + use<> {
        let table = self.table(colour);
        let near = self.lines.stretch(point, direction, colour).open_neighbours(REACH - 1);
        near.map(move |(offset, window)| (point.step(direction, offset), table.class(window)))
    }
}
