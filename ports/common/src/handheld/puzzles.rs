//! A few of the desktop game's puzzles, the easiest first.

use stackstone_engine::Rule;

pub(super) const RULE: Rule = Rule::Freestyle;
pub(super) const SIZE: u8 = 15;

/// A freestyle game on 15 by 15 that the side to move wins by force.
#[derive(Clone, Copy)]
pub struct Puzzle {
    /// The winner's moves, the five included.
    pub win_in: u8,
    /// The moves that lead to it, as a pos string.
    pub moves: &'static str,
}

const fn puzzle(win_in: u8, moves: &'static str) -> Puzzle {
    Puzzle { win_in, moves }
}

/// A saved game names its puzzle by its place here, so new ones go at the end.
pub const PUZZLES: &[Puzzle] = &[
    puzzle(3, "h9i7h10h6k9f7h8h7j7i8i11i6"),
    puzzle(3, "h7h8e5g8j7i7f8i8f6i6i5j6g9h6k6"),
    puzzle(3, "h9e7h7h8i8i9g6f5j10e5j7g7f6g10"),
    puzzle(3, "h8f8g9j10e11d12h7d11e10d13d10e12"),
    puzzle(4, "g7g10g5f5h4e4h7f6"),
    puzzle(4, "g7h6h8g6f6e5i8k8i7j10"),
    puzzle(4, "i8i10k10g6j7h6i6h5h8i7"),
    puzzle(4, "g9i10f8i11i9h9g8g10e8h8e10"),
    puzzle(5, "i9h12h10g11g7j10i11j12i8i12i7i10g12f10e9"),
    puzzle(5, "g9f6h8f8h9f9f7h6"),
    puzzle(5, "g7j10g8h7f8j7g6g9"),
    puzzle(5, "h8e8g9e11i7j6g7e9e10g8"),
];
