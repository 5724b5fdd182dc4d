//! Exercise 4: win by fours.
//!
//! `cargo run --example exercise-4`

use std::process::ExitCode;

use stackstone_engine::Point;
use stackstone_exercises::{Board, FoursFirst, run};

/// The first move of a win by fours for the side to move, if it has one.
pub fn win_by_fours(board: &mut Board) -> Option<Point> {
    let us = board.to_move();
    // This only sees a five that is there to be made. Go on from here with `board.fours(us)`,
    // `board.make(point)` and `board.unmake(point)`, for as long as `board.nodes_left()` allows.
    board.fives(us).pop()
}

fn main() -> ExitCode {
    run(4, FoursFirst::new(win_by_fours))
}
