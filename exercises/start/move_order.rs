//! Exercise 2: order the moves.
//!
//! `cargo run --example exercise-2`

use std::process::ExitCode;

use stackstone_engine::{Point, Position};
use stackstone_exercises::{alpha_beta, run, windows_through};

/// How promising an empty point looks for the side to move. The search tries the four highest.
pub fn score(position: &Position, point: Point) -> i32 {
    let us = position.to_move();
    let mut score = 0;
    for window in windows_through(position, point) {
        // This only likes to be near our own stones. Do better.
        score += window.count(us) as i32;
    }
    score
}

fn main() -> ExitCode {
    run(2, alpha_beta(4, 4).with_point_score(score))
}
