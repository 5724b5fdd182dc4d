//! The eight ways to turn and mirror a board.

use crate::{Point, Position};

/// A turn or a reflection of a square board. No rule tells a position from its image.
///
/// ```
/// use stackstone_engine::{Point, Symmetry};
///
/// let corner: Point = "a1".parse()?;
/// assert_eq!(Symmetry::CLOCKWISE.apply(corner, 15).to_string(), "a15");
/// assert_eq!(Symmetry::LEFT_RIGHT.apply(corner, 15).to_string(), "o1");
/// # Ok::<(), stackstone_engine::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry(u8);

const FLIP_COLUMNS: u8 = 1;
const FLIP_ROWS: u8 = 2;
/// Columns become rows, after any flip.
const TRANSPOSE: u8 = 4;

impl Symmetry {
    /// A quarter turn to the right.
    pub const CLOCKWISE: Self = Self(FLIP_COLUMNS | TRANSPOSE);
    /// The mirror that exchanges left and right.
    pub const LEFT_RIGHT: Self = Self(FLIP_COLUMNS);
    /// All eight. The first leaves the board as it is.
    pub const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// Where a point goes on a board of this size. A point off the board stays where it is.
    #[must_use]
    pub fn apply(self, point: Point, size: u8) -> Point {
        if point.column() >= size || point.row() >= size {
            return point;
        }
        let flip = |at: u8, bit: u8| if self.0 & bit == 0 { at } else { size - 1 - at };
        let (column, row) = (flip(point.column(), FLIP_COLUMNS), flip(point.row(), FLIP_ROWS));
        let (column, row) = if self.0 & TRANSPOSE == 0 { (column, row) } else { (row, column) };
        Point::new(column, row).unwrap_or(point)
    }
}

/// A set of symmetries, which always holds the one that changes nothing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Symmetries(u8);

impl Symmetries {
    pub(crate) const NONE: Self = Self(0);

    /// Those that put each stone on one of its own colour.
    pub(crate) fn of(position: &Position) -> Self {
        let keeps = |symmetry: &Symmetry| {
            let image = |point| position.stone(symmetry.apply(point, position.size()));
            position.points().all(|point| position.stone(point) == image(point))
        };
        Self(Symmetry::ALL.into_iter().filter(keeps).fold(0, |set, it| set | 1 << it.0))
    }

    /// The point itself, and where each of the others takes it.
    pub(crate) fn images(self, point: Point, size: u8) -> impl Iterator<Item = Point> {
        let members = (0..8).filter(move |index| (self.0 | 1) >> index & 1 != 0);
        members.map(move |index| Symmetry(index).apply(point, size))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_eight_differ() {
        let images = Symmetry::ALL.map(|symmetry| symmetry.apply(Point::at(1, 3), 20));
        for (index, image) in images.iter().enumerate() {
            assert!(!images[..index].contains(image));
        }
    }
}
