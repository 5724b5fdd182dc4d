//! The same search with no recursion: a call pushes a frame, and a return pops one.

use heapless::Vec;

use crate::board::{Board, INFINITY, MAX_DEPTH, Moves};

/// The arguments and local variables of one call of `negamax`.
pub struct Frame {
    depth: usize,
    alpha: i32,
    beta: i32,
    best: i32,
    moves: Moves,
}

pub type Stack = Vec<Frame, { MAX_DEPTH + 1 }>;

/// Begins a call: all that `negamax` does before its loop.
pub fn call(stack: &mut Stack, board: &Board, depth: usize, alpha: i32, beta: i32) {
    let frame = if depth == 0 || board.is_over() {
        Frame { depth, alpha, beta, best: board.evaluate(), moves: Moves::default() }
    } else {
        Frame { depth, alpha, beta, best: -INFINITY, moves: board.moves() }
    };
    assert!(stack.push(frame).is_ok(), "the depth is at most MAX_DEPTH");
}

/// Searches one more node. Once the first call has returned, this gives its value.
pub fn step(stack: &mut Stack, board: &mut Board) -> Option<i32> {
    loop {
        let top = stack.last_mut()?;
        if top.alpha < top.beta
            && let Some(point) = top.moves.next()
        {
            // The loop of `negamax`, up to where it calls itself.
            let (depth, alpha, beta) = (top.depth - 1, -top.beta, -top.alpha);
            board.make(point);
            call(stack, board, depth, alpha, beta);
            return None;
        }
        // The return, and the rest of the caller's loop.
        let best = stack.pop()?.best;
        let Some(caller) = stack.last_mut() else { return Some(best) };
        board.unmake();
        caller.best = caller.best.max(-best);
        caller.alpha = caller.alpha.max(-best);
    }
}
