//! How promising an empty point looks: what a stone of either colour would make there, summed over
//! the four lines through it. A point that is good for the opponent is worth taking away.

use super::{
    board::{Board, Strip, around, locate},
    shapes::Shape,
};
use crate::{
    Colour, Point,
    patterns::{Direction, class::Class},
};

/// The two ways to score a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PointScore {
    /// Generation 4: match the evaluation's shapes in the four cells to each side.
    Matching,
    /// Generation 5: walk outwards once, counting stones, gaps and closed ends.
    Counting,
}

impl PointScore {
    pub(super) fn of(self, board: &Board, point: Point) -> i32 {
        let mut total = 0;
        for direction in Direction::ALL {
            let (line, cell) = locate(point, direction);
            for colour in Colour::BOTH {
                let strip = board.strip(direction, line, colour);
                if strip.own & around(cell) == 0 {
                    continue;
                }
                let with_stone = Strip { own: strip.own | cell, empty: strip.empty & !cell };
                let class = || board.position().class(point, direction, colour);
                total += match self {
                    Self::Matching => by_matching(with_stone, cell, class),
                    Self::Counting => by_counting(with_stone, cell, class),
                };
            }
        }
        total
    }

    /// The least that a point scores where either side would make five.
    pub(super) const fn five(self) -> i32 {
        match self {
            Self::Matching => Shape::Five.score(),
            Self::Counting => FIVE,
        }
    }
}

fn by_matching(strip: Strip, cell: u32, class: impl FnOnce() -> Class) -> i32 {
    let sight = around(cell);
    let seen = Strip { own: strip.own & sight, empty: strip.empty & sight };
    let shape = Shape::best(seen, strip.blocked() & sight, cell);
    shape.and_then(|shape| shape.under_the_rule(class)).map_or(0, Shape::score)
}

const FIVE: i32 = 1_000_000;
const FOUR: i32 = 1_000;

/// By `empty`, then `block`, then `count` from 2 to 6. Fives are the rule's business.
#[rustfmt::skip]
const BY_COUNT: [[[i32; 5]; 3]; 3] = [
    [[100, 1_000, 10_000,      0,      0],
     [ 10,   100,  1_000,      0,      0],
     [  0,     0,      0,      0,      0]],
    [[ 50, 1_000,  1_000, 10_000,      0],
     [ 10,   100,  1_000,  1_000,      0],
     [  0,     0,      0,      0,      0]],
    [[  0,   100,    900,    900, 10_000],
     [  0,   100,  1_000,  1_000, 10_000],
     [  0,     0,  1_000,  1_000,  1_000]],
];

#[derive(Default)]
struct Tally {
    /// Own stones besides the new one.
    others: usize,
    /// Single gaps between them.
    empty: usize,
    /// Ends closed by a stone or the edge.
    block: usize,
    /// Free cells beyond the open ends.
    room: usize,
}

impl Tally {
    /// Walks away from `cell`, by `step`, to the end of its stones.
    fn walk(&mut self, strip: Strip, mut cell: u32, step: impl Fn(u32) -> u32) {
        loop {
            cell = step(cell);
            if strip.own & cell != 0 {
                self.others += 1;
            } else if strip.empty & cell == 0 {
                self.block += 1;
                return;
            } else if strip.own & step(cell) != 0 {
                self.empty += 1;
            } else {
                break;
            }
        }
        // More room than a five needs makes no difference.
        while self.room < 4 && strip.blocked() & cell == 0 {
            self.room += 1;
            cell = step(cell);
        }
    }
}

fn by_counting(strip: Strip, cell: u32, class: impl FnOnce() -> Class) -> i32 {
    let mut tally = Tally::default();
    tally.walk(strip, cell, |cell| cell << 1);
    tally.walk(strip, cell, |cell| cell >> 1);
    let Tally { others, empty, block, room } = tally;
    let count = others + 1;
    if count < 2 || count + empty + room < 5 {
        return 0;
    }
    let listed = BY_COUNT.get(empty).and_then(|rows| rows[block].get(count - 2));
    let listed = listed.copied().unwrap_or(0);
    // The table has blanks, and knows no rule but freestyle.
    match (count >= 4).then(class) {
        Some(Class::Five) => FIVE,
        Some(Class::Four | Class::OpenFour | Class::TwinFours) => listed.max(FOUR),
        _ => listed,
    }
}
