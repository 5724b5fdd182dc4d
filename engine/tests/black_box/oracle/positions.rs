//! Seeded positions to try things on.

use stackstone_engine::{Colour, Point, Position, Rule, parse_pos};

use super::{Board, random::Rng};

/// Each seed below `count` with each rule.
pub fn cases(count: u64) -> impl Iterator<Item = (Rng, Rule)> {
    let with_rules =
        |seed| Rule::ALL.iter().zip(0u64..).map(move |(&rule, n)| (seed << 8 | n, rule));
    (0..count).flat_map(with_rules).map(|(seed, rule)| (Rng::with_seed(seed), rule))
}

pub fn colour(rng: &mut Rng, black_percent: u8) -> Colour {
    if rng.chance(black_percent) { Colour::Black } else { Colour::White }
}

/// The points of a square of some `side`, somewhere on the board, in any order.
pub fn patch(rng: &mut Rng, position: &Position, side: u8) -> Vec<Point> {
    let [left, bottom] = [(); 2].map(|()| rng.u8(0..=position.size().saturating_sub(side)));
    let inside = |point: &Point| {
        point.column().wrapping_sub(left) < side && point.row().wrapping_sub(bottom) < side
    };
    let mut points: Vec<Point> = position.points().filter(inside).collect();
    rng.shuffle(&mut points);
    points
}

/// Up to `stones` stones of both colours in a square of `side`, with no five or four among them.
pub fn quiet(rng: &mut Rng, rule: Rule, size: u8, side: u8, stones: usize) -> Position {
    let mut position = Position::new(rule, size).unwrap();
    let black_percent = rng.u8(35..=65);
    for point in patch(rng, &position, side) {
        let first = colour(rng, black_percent);
        let mut board = Board::of(&position);
        let is_quiet =
            |&colour: &Colour| board.with(point, colour, |it| it.fives(colour).is_empty());
        if position.stone_count() == stones {
            break;
        } else if let Some(colour) = [first, first.opponent()].into_iter().find(is_quiet) {
            position.place(point, colour).unwrap();
        }
    }
    position.set_to_move(colour(rng, 50));
    position
}

/// A fight in one part of a board of 15 or less.
pub fn middle_game(rng: &mut Rng, rule: Rule) -> Position {
    let (size, stones) = (rng.u8(8..=15), rng.usize(10..=30));
    quiet(rng, rule, size, 8, stones)
}

/// A small board with about this many empty points, which lie along a few lines so as to matter.
pub fn crowded(rng: &mut Rng, rule: Rule, empties: usize) -> Position {
    let size = rng.u8(6..=8);
    let mut position = quiet(rng, rule, size, size, usize::from(size * size) - empties);
    // Recolouring stones towards one side gives it something to win with.
    let favoured = colour(rng, 50);
    for point in patch(rng, &position, 6) {
        if position.stone(point) == Some(favoured.opponent()) {
            let mut changed = position.clone();
            changed.remove(point).unwrap();
            let mut board = Board::of(&changed);
            if !board.wins(point, favoured)
                && board.with(point, favoured, |it| it.fives(favoured).is_empty())
            {
                changed.place(point, favoured).unwrap();
                let fours = Board::of(&changed).fives(favoured.opponent());
                if changed.outcome().is_none() && fours.is_empty() {
                    position = changed;
                }
            }
        }
    }
    position
}

/// The last few points of a game of renju, with a foul among them.
pub fn foul_ending(rng: &mut Rng) -> Position {
    loop {
        let empties = rng.usize(2..=9);
        let position = crowded(rng, Rule::Renju, empties);
        let mut board = Board::of(&position);
        let empties = board.empties();
        if empties.len() <= 10 && empties.iter().any(|&point| board.foul(point).is_some()) {
            return position;
        }
    }
}

/// Whether the board has room for a win of so many plies. In renju, Black may have to pass.
pub fn fits(position: &Position, plies: u32) -> bool {
    let stones = if position.rule() == Rule::Renju { plies.div_ceil(2) } else { plies };
    stones as usize <= Board::of(position).empties().len()
}

/// A position on a board of 15, from each side's stones.
pub fn set_up(rule: Rule, black: &str, white: &str, to_move: Colour) -> Position {
    let mut position = Position::new(rule, 15).unwrap();
    place(&mut position, black, white);
    position.set_to_move(to_move);
    position
}

pub fn place(position: &mut Position, black: &str, white: &str) {
    for (colour, stones) in [(Colour::Black, black), (Colour::White, white)] {
        parse_pos(stones).for_each(|point| position.place(point.unwrap(), colour).unwrap());
    }
}

/// All that it takes to set a position up again, for a failure's message.
pub fn describe(position: &Position) -> String {
    let stones = |colour| -> String {
        let own = position.points().filter(|&point| position.stone(point) == Some(colour));
        own.map(|point| point.to_string()).collect()
    };
    let (black, white) = (stones(Colour::Black), stones(Colour::White));
    let (rule, size, to_move) = (position.rule(), position.size(), position.to_move());
    format!("{rule} on {size}, Black {black}, White {white}, {to_move} to move")
}
