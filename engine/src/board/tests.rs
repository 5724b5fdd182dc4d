use std::{boxed::Box, vec::Vec};

use super::Board;
use crate::{
    Colour, Point, Position, Rule,
    eval::{shapes::Accumulators, weights},
    patterns::{Pattern, class::Force},
    random::Random,
};

fn board_of(position: &Position) -> Box<Board> {
    let mut board: Box<Board> = Box::new(Board::<[Pattern; 2 * 22 * 22]>::UNSET);
    board.reset(position, 0);
    board
}

/// An empty point, mostly in one part of the board so that lines form.
fn random_point(position: &Position, random: &mut Random) -> Point {
    let vacant: Vec<Point> = position.points().filter(|&at| position.is_vacant(at)).collect();
    let last = position.recent()[0].some().unwrap_or(position.centre());
    let picks = (0..6).map(|_| vacant[usize::from(random.below(vacant.len() as u16))]);
    picks.min_by_key(|&at| last.offset_to(at).0.abs() + last.offset_to(at).1.abs()).unwrap()
}

/// Compares with patterns read cell by cell from the stones, which shares no incremental code.
fn assert_equals_recount(board: &Board) {
    let position = board.position();
    assert_eq!(board.key, board_of(position).key);
    for colour in Colour::BOTH {
        let (mut forces, mut fours) = ([0; 16], Vec::new());
        for point in position.points() {
            let vacant = position.is_vacant(point);
            let expected = if vacant { position.pattern(point, colour) } else { Pattern::NONE };
            assert_eq!(
                board.pattern(point, colour),
                expected,
                "{colour} at {point} of {position:?}"
            );
            forces[expected.force()] += 1;
            fours.extend(expected.reaches(Force::Four).then_some(point));
        }
        assert_eq!(board.tally.forces[colour as usize], forces);
        assert_eq!(board.fours(colour).collect::<Vec<_>>(), fours);
    }
}

#[test]
fn any_run_of_make_and_unmake_equals_a_recount() {
    let mut random = Random::new(1);
    for &rule in Rule::ALL {
        for size in [5, 6, 9, 15, 16, 19, 22] {
            let mut board = board_of(&Position::new(rule, size).unwrap());
            let mut undos = Vec::new();
            for _ in 0..24 {
                // Long runs of unmaking outlast the journal.
                for _ in 0..random.below(24).min(board.position().empty_count()) {
                    let (before, point) =
                        (board.position().clone(), random_point(board.position(), &mut random));
                    undos.push((before, board.make(point)));
                }
                assert_equals_recount(&board);
                for _ in 0..random.below(18) {
                    let Some((before, undo)) = undos.pop() else { break };
                    board.unmake(undo);
                    assert_eq!(
                        (board.position(), board.position().recent()),
                        (&before, before.recent())
                    );
                }
                assert_equals_recount(&board);
            }
        }
    }
}

#[test]
fn the_key_after_a_four_is_that_of_the_four_and_a_lawful_block() {
    let mut random = Random::new(3);
    for &rule in Rule::ALL {
        let mut compared = 0;
        for _ in 0..40 {
            let mut board = board_of(&Position::new(rule, 15).unwrap());
            while Colour::BOTH
                .iter()
                .all(|&side| board.tally.forces[side as usize][Force::Five as usize] == 0)
                && board.position().empty_count() > 150
            {
                let own = board.to_move();
                for four in board.fours(own).collect::<Vec<_>>() {
                    let Some(foreseen) = board.key_after_four(four) else { continue };
                    let undo_four = board.make(four);
                    if board.tally.forces[own as usize][Force::Five as usize] == 1 {
                        let block = board.five_point(own).unwrap();
                        assert!(!board.is_forbidden(block), "{block} of {:?}", board.position());
                        let undo_block = board.make(block);
                        assert_eq!(board.key, foreseen, "{:?}", board.position());
                        board.unmake(undo_block);
                        compared += 1;
                    }
                    board.unmake(undo_four);
                }
                board.make(random_point(board.position(), &mut random));
            }
        }
        assert!(compared > 100, "{rule}: {compared}");
    }
}

#[test]
fn every_slot_of_every_size_maps_back_to_its_point() {
    for size in Position::MIN_SIZE..=Position::MAX_SIZE {
        let board = board_of(&Position::new(Rule::Freestyle, size).unwrap());
        for point in board.position().points() {
            assert_eq!(board.tally.point_of(board.slot(point, Colour::White)), point);
        }
    }
}

#[test]
fn carried_sums_evaluate_as_fresh_ones_up_and_down_a_line() {
    let mut random = Random::new(2);
    for weights in [weights::TINY, weights::SMALL, weights::DESKTOP] {
        for &rule in Rule::ALL {
            let mut board = board_of(&Position::new(rule, 15).unwrap());
            // From two plies to eight, by the width.
            let [mut ring, mut fresh_sums] = [Accumulators::<[i16; 128]>::UNSET; 2];
            let mut carried = weights.shape_evaluator(rule, &mut ring);
            let mut fresh = weights.shape_evaluator(rule, &mut fresh_sums);
            carried.reset(&board);
            let mut line = std::vec::Vec::new();
            for _ in 0..200 {
                if line.len() > 40 || random.below(8) == 0 {
                    let kept = line.len().saturating_sub(random.below(14).into());
                    line.drain(kept..).rev().for_each(|undo| board.unmake(undo));
                }
                if !line.is_empty() || random.below(2) == 0 {
                    line.push(board.make(random_point(board.position(), &mut random)));
                    carried.advance(&board, line.len());
                }
                fresh.reset(&board);
                assert_eq!(carried.value_at(&board, line.len()), fresh.value_at(&board, 0));
            }
        }
    }
}
