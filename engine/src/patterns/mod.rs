//! Looks up what a stone would make, in the tables that the build script derives from the rules.

pub(crate) mod class;

mod direction;

use class::{Class, Force};
pub(crate) use direction::Direction;

include!(concat!(env!("OUT_DIR"), "/tables.rs"));

/// How many kinds of [`Force`] there are.
pub(crate) const FORCES: usize = Force::Five as usize + 1;

/// How far a [`Window`] sees to each side.
pub(crate) const REACH: i32 = 5;

/// Eleven cells of a line, two bits each from the low end, as one colour sees them. The middle
/// cell is the point in question. Bits above the eleventh cell are ignored.
#[derive(Clone, Copy)]
pub(crate) struct Window(pub(crate) u32);

impl Window {
    pub(crate) const EMPTY: u32 = 0;
    pub(crate) const OWN: u32 = 1;
    pub(crate) const ENEMY: u32 = 2;
    pub(crate) const WALL: u32 = 3;

    pub(crate) fn cell(self, offset: i32) -> u32 {
        self.0 >> (2 * (REACH + offset)) & 3
    }

    /// The window with `cell` in the empty place at `offset`.
    pub(crate) fn with(self, offset: i32, cell: u32) -> Self {
        Self(self.0 | cell << (2 * (REACH + offset)))
    }
}

/// The class of every window, under one way of winning.
pub(crate) struct LineTable<Rows: ?Sized = [[Class; STATES]]> {
    /// How many steps away a stone can change a class.
    reach: u8,
    /// The state of each half of a window.
    below: [State; 1024],
    above: [State; 1024],
    classes: Rows,
}

impl LineTable {
    pub(crate) fn reach(&self) -> i32 {
        self.reach.into()
    }

    #[inline(always)]
    pub(crate) fn class(&self, window: Window) -> Class {
        let below = self.below[window.0 as usize & 1023];
        let above = self.above[(window.0 >> 12) as usize & 1023];
        self.classes[below as usize][above as usize]
    }
}

/// What one colour's stone would make at one point. All zero where the point is taken.
///
/// The low half is a class for each direction, four bits each. The high half is the force and the
/// shape that those add up to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pattern(u32);

impl Pattern {
    pub(crate) const NONE: Self = Self(0);

    pub(crate) fn new(classes: [Class; 4]) -> Self {
        Self::from_classes(classes.iter().rev().fold(0, |bits, &class| bits << 4 | class as u16))
    }

    #[inline(always)]
    fn from_classes(classes: u16) -> Self {
        let [straight, diagonal] = classes.to_le_bytes().map(|pair| PAIR_OF[usize::from(pair)]);
        let [straight, diagonal] = [straight as usize, diagonal as usize];
        let code = if cfg!(compact) {
            let row = straight.max(diagonal);
            CODES[row * (row + 1) / 2 + straight.min(diagonal)]
        } else {
            CODES[straight * PAIRS + diagonal]
        };
        Self(u32::from(code) << 16 | u32::from(classes))
    }

    #[inline(always)]
    pub(crate) fn classes(self) -> u16 {
        self.0 as u16
    }

    #[inline(always)]
    fn code(self) -> u16 {
        (self.0 >> 16) as u16
    }

    #[inline(always)]
    pub(crate) fn with(self, direction: Direction, class: Class) -> Self {
        let shift = 4 * direction as u16;
        Self::from_classes(self.classes() ^ self.difference(direction, class) << shift)
    }

    #[inline(always)]
    pub(crate) fn has(self, direction: Direction, class: Class) -> bool {
        self.difference(direction, class) == 0
    }

    /// The bits in which the class along a line differs from `class`.
    #[inline(always)]
    fn difference(self, direction: Direction, class: Class) -> u16 {
        ((self.0 >> (4 * direction as u32) ^ class as u32) & 15) as u16
    }

    /// The [`Class`] along one line, as an index.
    #[inline(always)]
    pub(crate) fn class(self, direction: Direction) -> usize {
        usize::from(self.classes() >> (4 * direction as u16) & 15)
    }

    /// A bit for each direction that has this class or a stronger one.
    #[inline(always)]
    pub(crate) fn lines_from(self, weakest: Class) -> u8 {
        let classes = u32::from(self.classes());
        // Each class gets a byte, whose fifth bit is set by the carry.
        let bytes = (classes | classes << 12) & 0x0f0f_0f0f;
        let carries = (bytes + 0x0101_0101 * (16 - weakest as u32)) & 0x1010_1010;
        (carries >> 4 | carries >> 10 | carries >> 19 | carries >> 25) as u8 & 15
    }

    /// Whether the stone would make a four or a five along this line.
    pub(crate) fn forces_along(self, direction: Direction) -> bool {
        self.classes() >> (4 * direction as u16) & 15 >= Class::Four as u16
    }

    /// How many of the four lines have a class from `weakest` to `strongest`.
    pub(crate) fn count(self, weakest: Class, strongest: Class) -> usize {
        let wanted = weakest as u16..=strongest as u16;
        (0..4).filter(|line| wanted.contains(&(self.classes() >> (4 * line) & 15))).count()
    }

    /// The [`Force`] as an index.
    #[inline(always)]
    pub(crate) fn force(self) -> usize {
        usize::from(self.code() & ((1 << FORCE_BITS) - 1))
    }

    #[inline(always)]
    pub(crate) fn differs_in_force(self, other: Self) -> bool {
        Self(self.0 ^ other.0).force() != 0
    }

    pub(crate) fn is(self, force: Force) -> bool {
        self.force() == force as usize
    }

    pub(crate) fn reaches(self, force: Force) -> bool {
        self.force() >= force as usize
    }

    /// The index of the point's weights, below [`SHAPES`].
    #[inline(always)]
    pub(crate) fn shape(self) -> usize {
        usize::from(self.code() >> FORCE_BITS)
    }
}
