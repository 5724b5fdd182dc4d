//! What a stone would make along one line, and along all four together.
//!
//! The build script derives its tables in these terms, and so includes this file too.

/// What a stone would make along one line. Each class is one stone short of the next of its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u8)]
pub(crate) enum Class {
    /// No five can pass through the point.
    Dead,
    ClosedOne,
    OpenOne,
    ClosedTwo,
    /// One or two ways to an open three.
    NarrowTwo,
    /// Three ways to an open three.
    OpenTwo,
    /// Four or more ways to an open three.
    WideTwo,
    ClosedThree,
    /// One way to an open four.
    OpenThree,
    /// Two or more ways to an open four.
    WideThree,
    /// Threatens five, and one stone stops it.
    Four,
    /// Threatens five, and no single stone stops it.
    OpenFour,
    /// For Black in renju: two fours in the one line.
    TwinFours,
    /// For Black in renju: six or more.
    Overline,
    Five,
}

impl Class {
    pub(crate) fn is_open_three(self) -> bool {
        matches!(self, Self::OpenThree | Self::WideThree)
    }

    pub(crate) fn is_four(self) -> bool {
        matches!(self, Self::Four | Self::OpenFour)
    }
}

/// What a stone would make along all four lines, renju's fouls aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u8)]
pub(crate) enum Force {
    Quiet,
    Three,
    DoubleThree,
    /// A four, and nothing on the other lines to go on with.
    Four,
    /// A four, with a closed three or an open two on another line.
    FourAndMore,
    FourThree,
    DoubleFour,
    OpenFour,
    Five,
}
