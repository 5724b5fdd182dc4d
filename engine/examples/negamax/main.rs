//! Negamax with alpha-beta, written twice: by recursion, and on a node stack. It prints the memory
//! that each takes, beside that of a search which keeps its tree.
//!
//! `cargo run -p stackstone-engine --example negamax`

mod board;
mod node_stack;
mod recursive;

use stackstone_engine::{Error, Game, Point, Position, Rule, parse_pos};

use crate::board::{BREADTH, Board, INFINITY, MAX_DEPTH, stack_address};

/// A node of a tree that is kept: its own board, its value and a link to each child.
type KeptNode = (Position, i32, [usize; BREADTH]);

struct Run {
    value: i32,
    visited: Vec<(usize, Point)>,
    call_stack_bytes: usize,
}

fn game(pos: &str) -> Result<Game, Error> {
    let mut game = Game::new(Rule::Freestyle, 15)?;
    parse_pos(pos).try_for_each(|point| game.play(point?))?;
    Ok(game)
}

fn measure(game: &Game, search: &mut dyn FnMut(&mut Board) -> i32) -> Run {
    let (mut board, top) = (Board::new(game.clone()), stack_address());
    let value = search(&mut board);
    let call_stack_bytes = top.saturating_sub(board.lowest_address);
    Run { value, visited: board.visited, call_stack_bytes }
}

fn by_recursion(game: &Game, depth: usize) -> Run {
    measure(game, &mut |board| recursive::negamax(board, depth, -INFINITY, INFINITY))
}

/// Also gives the bytes of the most frames that were in use at once.
fn on_a_node_stack(game: &Game, depth: usize) -> (Run, usize) {
    let (mut stack, mut most_frames) = (node_stack::Stack::new(), 0);
    let run = measure(game, &mut |board| {
        node_stack::call(&mut stack, board, depth, -INFINITY, INFINITY);
        loop {
            // Between two steps a program is free to do anything else.
            most_frames = most_frames.max(stack.len());
            if let Some(value) = node_stack::step(&mut stack, board) {
                return value;
            }
        }
    });
    (run, most_frames * size_of::<node_stack::Frame>())
}

fn main() -> Result<(), Error> {
    let game = game("h8i9j10h10")?;
    println!("                      recursion       node stack       kept tree");
    println!("depth  nodes  value  call stack  call stack  frames        nodes");
    for depth in (2..=MAX_DEPTH).step_by(2) {
        let (recursion, (twin, frames)) =
            (by_recursion(&game, depth), on_a_node_stack(&game, depth));
        assert_eq!((recursion.value, &recursion.visited), (twin.value, &twin.visited));
        let (nodes, value) = (twin.visited.len(), twin.value);
        let tree = (1 + nodes) * size_of::<KeptNode>();
        let [deep, flat] = [recursion, twin].map(|run| run.call_stack_bytes);
        println!(
            "{depth:>5}{nodes:>7}{value:>+7}{deep:>10} B{flat:>10} B{frames:>6} B{tree:>11} B"
        );
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// An opening, a middle game, a five at hand, and a game that is over.
    const GAMES: [&str; 4] =
        ["h8i9j10h10", "h8i9j10h10g11i7i8g8k9", "h8a1i8a3j8a5k8g8", "h8a1i8a3j8a5k8g8l8"];

    fn without_cut_offs(board: &mut Board, depth: usize) -> i32 {
        if depth == 0 || board.is_over() {
            return board.evaluate();
        }
        let values = board.moves().map(|point| {
            board.make(point);
            let value = -without_cut_offs(board, depth - 1);
            board.unmake();
            value
        });
        values.max().unwrap()
    }

    #[test]
    fn the_twins_visit_the_same_nodes_in_the_same_order() {
        for pos in GAMES {
            let game = game(pos).unwrap();
            for depth in 0..=5 {
                let (recursion, (twin, _)) =
                    (by_recursion(&game, depth), on_a_node_stack(&game, depth));
                assert_eq!(recursion.visited, twin.visited, "{pos} at depth {depth}");
                assert_eq!(recursion.value, twin.value, "{pos} at depth {depth}");
            }
        }
    }

    #[test]
    fn cut_offs_save_nodes_and_keep_the_value() {
        for pos in &GAMES[..2] {
            let game = game(pos).unwrap();
            let whole = measure(&game, &mut |board| without_cut_offs(board, 4));
            let pruned = by_recursion(&game, 4);
            assert_eq!(pruned.value, whole.value, "{pos}");
            assert!(2 * pruned.visited.len() < whole.visited.len(), "{pos}");
        }
    }

    #[test]
    fn only_recursion_takes_more_call_stack_as_it_goes_deeper() {
        let game = game(GAMES[0]).unwrap();
        let [shallow, deep] = [2, 4].map(|depth| by_recursion(&game, depth).call_stack_bytes);
        assert!(deep > shallow);
        let [shallow, deep] = [2, 4].map(|depth| on_a_node_stack(&game, depth).0.call_stack_bytes);
        assert_eq!(deep, shallow);
    }
}
