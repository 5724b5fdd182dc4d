//! An answer to exercise 1: write an evaluation.

use std::process::ExitCode;

use stackstone_engine::{Colour, Position};
use stackstone_exercises::{alpha_beta, run, windows};

/// A window that one side is alone in, by its stones. Each stone multiplies its worth.
const FOR_THE_MOVER: [i32; 6] = [0, 1, 8, 60, 10_000, 10_000];
/// The side that waits has its threats answered first, so they are worth less.
const FOR_THE_OTHER: [i32; 6] = [0, 1, 6, 30, 400, 10_000];

/// What the position is worth to `us`.
pub fn evaluate(position: &Position, us: Colour) -> i32 {
    let mover = position.to_move();
    let worths = windows(position).map(|window| {
        match (window.count(mover), window.count(mover.opponent())) {
            (stones, 0) => FOR_THE_MOVER[stones],
            (0, stones) => -FOR_THE_OTHER[stones],
            // Neither side can make five here.
            _ => 0,
        }
    });
    if us == mover { worths.sum() } else { -worths.sum::<i32>() }
}

fn main() -> ExitCode {
    run(1, alpha_beta(4, 4).with_evaluation(evaluate))
}
