//! The four lines through a point.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Across,
    Up,
    Rising,
    Falling,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::Across, Self::Up, Self::Rising, Self::Falling];

    /// The columns and rows of one step.
    #[inline(always)]
    pub(crate) const fn delta(self) -> (i32, i32) {
        match self {
            Self::Across => (1, 0),
            Self::Up => (0, 1),
            Self::Rising => (1, 1),
            Self::Falling => (1, -1),
        }
    }
}
