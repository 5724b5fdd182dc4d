//! Exercise 1: write an evaluation.
//!
//! `cargo run --example exercise-1`

use std::process::ExitCode;

use stackstone_engine::{Colour, Position};
use stackstone_exercises::{alpha_beta, run, windows};

/// What the position is worth to `us`: above zero if we stand better, and below if they do.
pub fn evaluate(position: &Position, us: Colour) -> i32 {
    let mut value = 0;
    for window in windows(position) {
        // This only likes our stones to be in many windows. Do better.
        value += window.count(us) as i32;
    }
    value
}

fn main() -> ExitCode {
    run(1, alpha_beta(4, 4).with_evaluation(evaluate))
}
