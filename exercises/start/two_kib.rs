//! Exercise 6: fit in 2 KiB, and still match level 2.
//!
//! `cargo run --example exercise-6`

#[allow(dead_code, reason = "it is a program too")]
mod evaluation;
#[allow(dead_code, reason = "it is a program too")]
mod move_order;

use std::process::ExitCode;

use stackstone_exercises::{alpha_beta, run};

fn main() -> ExitCode {
    // Your answers to exercises 1 and 2, in a search that is far too large. Write a `Player` of
    // your own in its place.
    let search = alpha_beta(4, 6).with_evaluation(evaluation::evaluate);
    run(6, search.with_point_score(move_order::score))
}
