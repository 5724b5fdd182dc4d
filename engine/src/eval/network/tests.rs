use std::{boxed::Box, vec::Vec};

use super::{Network, Verdict};
use crate::{
    Point, Position, Rule, Symmetry, board::Board, eval::weights, patterns::Pattern, random::Random,
};

fn file() -> &'static [u8] {
    weights::DESKTOP.network.unwrap()
}

fn set_up(position: &Position) -> (Box<Board>, Box<Network>) {
    let mut board: Box<Board> = Box::new(Board::<[Pattern; 2 * 22 * 22]>::UNSET);
    board.reset(position, 0);
    let mut network = Box::new(Network::UNSET);
    network.reset(file(), &board);
    (board, network)
}

fn outputs(network: &mut Network, board: &Board) -> (Verdict, Vec<(Point, i16)>) {
    let moves = network.moves(file(), board, board.danger(), true);
    let moves = moves.iter().map(|it| (it.point, it.score)).collect();
    (network.verdict(file(), board), moves)
}

fn vacant_point(position: &Position, random: &mut Random) -> Point {
    let vacant: Vec<Point> = position.points().filter(|&at| position.is_vacant(at)).collect();
    vacant[usize::from(random.below(vacant.len() as u16))]
}

#[test]
fn catching_up_gives_what_a_fresh_start_does() {
    let mut random = Random::new(1);
    for (&rule, size) in Rule::ALL.iter().cycle().zip([5, 9, 15, 22, 8, 22, 16, 7, 11, 20]) {
        let (mut board, mut network) = set_up(&Position::new(rule, size).unwrap());
        let mut undos = Vec::new();
        for _ in 0..150 {
            // Several stones come and go between two evaluations, as in a search.
            for _ in 0..=random.below(4) {
                match undos.pop_if(|_| board.position().empty_count() < 3 || random.below(5) < 2) {
                    Some(undo) => board.unmake(undo),
                    None => undos.push(board.make(vacant_point(board.position(), &mut random))),
                }
            }
            let (_, mut fresh) = set_up(board.position());
            assert_eq!(outputs(&mut network, &board), outputs(&mut fresh, &board), "{rule} {size}");
        }
    }
}

#[test]
fn a_turned_or_mirrored_position_has_the_same_value() {
    let mut random = Random::new(2);
    let mut values = Vec::new();
    for &rule in Rule::ALL {
        let mut positions = Symmetry::ALL.map(|_| Position::new(rule, 12).unwrap());
        for _ in 0..30 {
            let point = vacant_point(&positions[0], &mut random);
            for (position, symmetry) in positions.iter_mut().zip(Symmetry::ALL) {
                position.make(symmetry.apply(point, 12));
            }
            let found = positions.each_ref().map(|position| {
                let (board, mut network) = set_up(position);
                network.verdict(file(), &board)
            });
            assert_eq!(found, [found[0]; 8]);
            values.push(found[0].correction);
        }
    }
    assert!(values.iter().any(|&value| value > 100) && values.iter().any(|&value| value < -100));
}
