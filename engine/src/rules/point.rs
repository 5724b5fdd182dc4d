//! Points of the board, and the four lines through each.

use core::fmt;

use crate::patterns::Direction;

/// An intersection. It prints, and parses, as a column letter and a row number: `h8`.
///
/// Column 0 is `a`, at the left. Row 0 is `1`, at the bottom.
///
/// ```
/// use stackstone_engine::Point;
///
/// let centre: Point = "h8".parse()?;
/// assert_eq!((centre.column(), centre.row()), (7, 7));
/// # Ok::<(), stackstone_engine::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(u16);

const COLUMN_BITS: u32 = 5;
/// Keeps every real point above zero, which is left to mean "no point".
const COLUMN_BIAS: u16 = 1;
const LETTERS: u8 = 26;
const ROWS: u8 = 99;

impl Point {
    /// Stands for no move in the engine's buffers, which start as zeros. Never leaves the crate.
    pub(crate) const NONE: Self = Self(0);

    /// The point in that column and row, or `None` beyond `z99`, where points have no name.
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < LETTERS && row < ROWS { Some(Self::at(column, row)) } else { None }
    }

    pub(crate) const fn at(column: u8, row: u8) -> Self {
        Self((row as u16) << COLUMN_BITS | (column as u16 + COLUMN_BIAS))
    }

    /// The column, from 0 at the left.
    #[inline]
    pub const fn column(self) -> u8 {
        (self.0 & ((1 << COLUMN_BITS) - 1)).wrapping_sub(COLUMN_BIAS) as u8
    }

    /// The row, from 0 at the bottom.
    #[inline]
    pub const fn row(self) -> u8 {
        (self.0 >> COLUMN_BITS) as u8
    }

    /// Ten bits, for a point of any board.
    pub(crate) const fn bits(self) -> u16 {
        self.0
    }

    pub(crate) const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    pub(crate) fn some(self) -> Option<Self> {
        (self != Self::NONE).then_some(self)
    }

    /// The point `offset` steps along a line. The caller knows that it is on the board.
    #[inline(always)]
    pub(crate) fn step(self, direction: Direction, offset: i32) -> Self {
        let (across, up) = direction.delta();
        Self((i32::from(self.0) + offset * (up * (1 << COLUMN_BITS) + across)) as u16)
    }

    /// The columns and rows from here to `other`.
    #[inline(always)]
    pub(crate) fn offset_to(self, other: Self) -> (i32, i32) {
        let across = i32::from(other.column()) - i32::from(self.column());
        (across, i32::from(other.row()) - i32::from(self.row()))
    }

    /// The greater of the distances in columns and in rows.
    pub fn distance_to(self, other: Self) -> u8 {
        self.column().abs_diff(other.column()).max(self.row().abs_diff(other.row()))
    }

    /// The line that joins this point to another, and how many steps along it that one lies.
    pub(crate) fn line_to(self, other: Self) -> Option<(Direction, i32)> {
        match self.offset_to(other) {
            (across, 0) => Some((Direction::Across, across)),
            (0, up) => Some((Direction::Up, up)),
            (across, up) if across == up => Some((Direction::Rising, across)),
            (across, up) if across == -up => Some((Direction::Falling, across)),
            _ => None,
        }
    }

    /// Whether the two are in line, and near enough to be in one five.
    #[inline]
    pub(crate) fn can_share_five(self, other: Self) -> bool {
        self.line_to(other).is_some_and(|(_, steps)| steps.abs() < 5)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a'.wrapping_add(self.column())), u32::from(self.row()) + 1)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
