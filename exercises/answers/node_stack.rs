//! An answer to exercise 5: do without recursion.

#[allow(dead_code, reason = "it is a program too")]
mod fours;

use std::process::ExitCode;

use stackstone_engine::Point;
use stackstone_exercises::{Board, FourSearch, FoursFirst, Step, run};

/// A node of either side. The attacker's moves are its fours, and the defender's one block.
struct Frame {
    /// The move that led here; `None` at the root.
    point: Option<Point>,
    untried: std::vec::IntoIter<Point>,
}

#[derive(Default)]
struct Search {
    stack: Vec<Frame>,
}

impl FourSearch for Search {
    fn start(&mut self, board: &Board) {
        self.stack = vec![Frame { point: None, untried: fours::fours_to_try(board).into_iter() }];
    }

    fn step(&mut self, board: &mut Board) -> Step {
        let attacks = self.stack.len() % 2 == 1;
        // Every reply on the path was forced, so one five proves the path's first move.
        if attacks && let Some(five) = board.fives(board.to_move()).pop() {
            return Step::Done(self.stack.get(1).map_or(Some(five), |first| first.point));
        }
        let Some(top) = self.stack.last_mut() else { return Step::Done(None) };
        match (top.untried.next(), top.point) {
            // The call.
            (Some(point), _) => {
                let mover = board.to_move();
                board.make(point);
                let moves =
                    if attacks { vec![board.fives(mover)[0]] } else { fours::fours_to_try(board) };
                self.stack.push(Frame { point: Some(point), untried: moves.into_iter() });
            }
            // The return. It needs no value, since only a failure ever returns.
            (None, Some(point)) => {
                board.unmake(point);
                self.stack.pop();
            }
            (None, None) => return Step::Done(None),
        }
        Step::Pending
    }
}

fn main() -> ExitCode {
    run(5, FoursFirst::new(Search::default()))
}
