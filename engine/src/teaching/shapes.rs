//! The whole-board evaluation: our shapes less theirs.

use super::board::{Board, Strip, around, point_at};
use crate::{
    Colour,
    patterns::{Direction, class::Class},
};

/// What a group of stones on one line amounts to, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
    ClosedTwo,
    OpenTwo,
    ClosedThree,
    OpenThree,
    Four,
    OpenFour,
    Five,
}

/// A lone four is worth less than an open three, which stops the search making pointless fours.
const LONE_FOUR: i32 = 990;

impl Shape {
    pub(super) const fn score(self) -> i32 {
        match self {
            Self::Five => 100_000,
            Self::OpenFour => 10_000,
            Self::Four => 1_010,
            Self::OpenThree => 1_000,
            Self::ClosedThree | Self::OpenTwo => 100,
            Self::ClosedTwo => 10,
        }
    }

    /// The best shape on a strip that has one of `stones` in it. In a pattern `X` is an own
    /// stone, `.` is empty, and `O` is the opponent's stone or the edge.
    pub(super) fn best(strip: Strip, blocked: u32, stones: u32) -> Option<Self> {
        let count = strip.own.count_ones();
        // A macro and not a closure, so that each pattern compiles to a few shifts.
        macro_rules! has {
            ($($pattern:literal)*) => { (0 $(| matches($pattern, strip, blocked))*) & stones != 0 };
        }
        Some(if count >= 5 && has!("XXXXX") {
            Self::Five
        } else if count >= 4 && has!(".XXXX.") {
            Self::OpenFour
        } else if count >= 4 && has!("OXXXX." ".XXXXO" "XXX.X" "XX.XX" "X.XXX") {
            Self::Four
        } else if count >= 3 && has!(".XXX.." "..XXX." ".X.XX." ".XX.X.") {
            Self::OpenThree
        } else if count >= 3
            && has!("OXXX.." "..XXXO" "OXX.X." ".X.XXO" "OX.XX." ".XX.XO"
                    ".X..XX." ".XX..X." ".X.X.X." "O.XXX.O")
        {
            Self::ClosedThree
        } else if has!("..XX.." ".X.X." ".X..X.") {
            Self::OpenTwo
        } else if has!("OXX..." "...XXO" "OX.X.." "..X.XO" "OX..X." ".X..XO" "X...X") {
            Self::ClosedTwo
        } else {
            return None;
        })
    }

    /// What is left of the shape once the rule has had its say. An overline is no five in
    /// standard, nor a row closed at both ends in caro; and a four must be able to become a five.
    pub(super) fn under_the_rule(self, class: impl FnOnce() -> Class) -> Option<Self> {
        if self < Self::Four {
            return Some(self);
        }
        let at_most = match class() {
            Class::Five => Self::Five,
            Class::OpenFour | Class::TwinFours => Self::OpenFour,
            Class::Four => Self::Four,
            _ => return None,
        };
        Some(self.min(at_most))
    }
}

/// The stones that take part in a match of `pattern`. Each bit is a place where the pattern may
/// start, so one pass over its letters tries every place at once.
#[inline(always)]
fn matches(pattern: &str, strip: Strip, blocked: u32) -> u32 {
    let mut starts = u32::MAX;
    for (offset, letter) in pattern.bytes().enumerate() {
        let cells = match letter {
            b'X' => strip.own,
            b'O' => blocked,
            _ => strip.empty,
        };
        starts &= cells >> offset;
    }
    let stones = pattern.bytes().enumerate().filter(|&(_, letter)| letter == b'X');
    stones.fold(0, |stones, (offset, _)| stones | starts << offset)
}

/// What the board is worth to `us`.
pub(super) fn evaluate(board: &Board, us: Colour) -> i32 {
    let (mut total, mut net_fours) = (0, 0i32);
    for (colour, sign) in [(us, 1), (us.opponent(), -1)] {
        Board::lines().for_each(|(direction, line)| {
            let strip = board.strip(direction, line, colour);
            let mut stones = strip.own;
            while has_two(stones) {
                let group = lowest_group(stones, strip.empty);
                stones &= !group;
                let class = || strongest_class(board, direction, line, group, colour);
                let shape = Shape::best(Strip { own: group, ..strip }, strip.blocked(), group);
                match shape.and_then(|shape| shape.under_the_rule(class)) {
                    Some(Shape::Four) => net_fours += sign,
                    Some(shape) => total += sign * shape.score(),
                    None => {}
                }
            }
        });
    }
    total + net_fours * if net_fours.abs() == 1 { LONE_FOUR } else { Shape::Four.score() }
}

fn has_two(cells: u32) -> bool {
    cells & cells.wrapping_sub(1) != 0
}

fn lowest(cells: u32) -> u32 {
    cells & cells.wrapping_neg()
}

/// The lowest of `stones` and those that follow it, each able to share a five with the one before.
fn lowest_group(stones: u32, empty: u32) -> u32 {
    let mut last = lowest(stones);
    let mut group = last;
    loop {
        let next = lowest(stones & !group & around(last));
        let between = next.wrapping_sub(last << 1);
        if next == 0 || between & !empty != 0 {
            return group;
        }
        group |= next;
        last = next;
    }
}

fn strongest_class(
    board: &Board,
    direction: Direction,
    line: usize,
    mut stones: u32,
    colour: Colour,
) -> Class {
    let mut strongest = Class::Dead;
    while stones != 0 {
        let class = board.position().class(point_at(direction, line, stones), direction, colour);
        strongest = strongest.max(class);
        stones &= !lowest(stones);
    }
    strongest
}
