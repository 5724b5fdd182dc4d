//! Exercise 5: do without recursion.
//!
//! `cargo run --example exercise-5`

#[allow(dead_code, reason = "it is a program too")]
mod fours;

use std::process::ExitCode;

use stackstone_exercises::{Board, FourSearch, FoursFirst, Step, run};

/// All that the search remembers between steps. It will need a stack of frames.
#[derive(Default)]
struct Search {}

impl FourSearch for Search {
    fn start(&mut self, _board: &Board) {}

    /// May make one move on the board, and take back any number.
    fn step(&mut self, board: &mut Board) -> Step {
        // This is your answer to exercise 4, which can't pause. Give `Step::Pending` after each move.
        Step::Done(fours::win_by_fours(board))
    }
}

fn main() -> ExitCode {
    run(5, FoursFirst::new(Search::default()))
}
