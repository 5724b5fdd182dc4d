//! An answer to exercise 4: win by fours.

use std::process::ExitCode;

use stackstone_engine::Point;
use stackstone_exercises::{Board, FoursFirst, run};

/// The fours that the side to move may try. Against a four, only one that blocks it will do.
pub fn fours_to_try(board: &Board) -> Vec<Point> {
    let threatened = board.fives(board.to_move().opponent());
    let mut fours = board.fours(board.to_move());
    fours.retain(|four| threatened.iter().all(|five| five == four));
    fours
}

/// The first move of a win by fours for the side to move, if it has one.
fn win_by_fours(board: &mut Board) -> Option<Point> {
    let us = board.to_move();
    if let Some(five) = board.fives(us).pop() {
        return Some(five);
    }
    for four in fours_to_try(board) {
        if board.nodes_left() < 2 {
            return None;
        }
        board.make(four);
        // If there are two fives to block, the next call finds the other.
        let block = board.fives(us)[0];
        board.make(block);
        let wins = win_by_fours(board).is_some();
        board.unmake(block);
        board.unmake(four);
        if wins {
            return Some(four);
        }
    }
    None
}

fn main() -> ExitCode {
    run(4, FoursFirst::new(win_by_fours))
}
