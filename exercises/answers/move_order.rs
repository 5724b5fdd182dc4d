//! An answer to exercise 2: order the moves.

use std::process::ExitCode;

use stackstone_engine::{Point, Position};
use stackstone_exercises::{alpha_beta, run, windows_through};

/// Adding a stone to a window of ours, and spoiling one of theirs, by the stones in it. A threat of
/// ours goes before the block of an equal one, and after the block of a greater one.
const TO_BUILD: [i32; 6] = [0, 2, 8, 40, 100_000, 0];
const TO_BLOCK: [i32; 6] = [0, 1, 5, 25, 2_000, 0];

/// How promising an empty point looks for the side to move.
pub fn score(position: &Position, point: Point) -> i32 {
    let us = position.to_move();
    let worths = windows_through(position, point).map(|window| {
        match (window.count(us), window.count(us.opponent())) {
            (stones, 0) => TO_BUILD[stones],
            (0, stones) => TO_BLOCK[stones],
            _ => 0,
        }
    });
    worths.sum()
}

fn main() -> ExitCode {
    run(2, alpha_beta(4, 4).with_point_score(score))
}
