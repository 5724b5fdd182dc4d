//! Negamax with alpha-beta, as a textbook has it.

use crate::board::{Board, INFINITY};

/// What the board is worth to the side to move, looking `depth` plies ahead.
pub fn negamax(board: &mut Board, depth: usize, mut alpha: i32, beta: i32) -> i32 {
    if depth == 0 || board.is_over() {
        return board.evaluate();
    }
    let mut best = -INFINITY;
    for point in board.moves() {
        board.make(point);
        let value = -negamax(board, depth - 1, -beta, -alpha);
        board.unmake();
        best = best.max(value);
        alpha = alpha.max(value);
        if alpha >= beta {
            break;
        }
    }
    best
}
