//! The Swap2 opening.

use stackstone_engine::{
    Desktop, Engine, Limits, Player, Point, Position, Progress, Rule, TableEntry, TreeSearch,
};

use crate::manager::{Manager, pair, point, points};

fn swap2board(pos: &str) -> String {
    let rows: String = points(pos).into_iter().map(|point| pair(point) + "\n").collect();
    format!("SWAP2BOARD\n{rows}DONE")
}

/// The stones that it lays in a new game.
fn open(manager: &mut Manager, rule: u8, size: u8, nodes: u32) -> Vec<Point> {
    manager.ask(&format!("INFO rule {rule}\nSTART {size}\nINFO max_node {nodes}"));
    manager.ask("SWAP2BOARD DONE").split(' ').map(point).collect()
}

fn after(size: u8, stones: Vec<Point>) -> Position {
    let mut position = Position::new(Rule::Standard, size).unwrap();
    stones.into_iter().for_each(|point| position.play(point).unwrap());
    position
}

#[test]
fn it_opens_with_three_stones_in_time() {
    for limit in [0, 100, 2_000] {
        let mut manager = Manager::started();
        let reply = manager.ask(&format!("INFO timeout_turn {limit}\nSWAP2BOARD\nDONE"));
        assert!(manager.now_ms < limit + 10, "{} of {limit} ms", manager.now_ms);
        let mut stones: Vec<_> = reply.split(' ').map(point).collect();
        stones.sort();
        assert_eq!((stones.len(), manager.take_stones()), (3, stones));
    }
}

#[test]
fn it_takes_the_better_side() {
    let mut manager = Manager::started();
    manager.ask("INFO rule 1\nINFO timeout_turn 2000");
    for black_ahead in ["h8a1i9", "h8a1i9o1h10"] {
        assert_eq!(manager.ask(&swap2board(black_ahead)), "SWAP", "{black_ahead}");
    }
    for white_ahead in ["a1h8o15", "a1h8o15i9o1"] {
        let reply = point(&manager.ask(&swap2board(white_ahead)));
        let mut expected = [points(white_ahead), vec![reply]].concat();
        expected.sort();
        assert_eq!(manager.take_stones(), expected);
    }
}

#[test]
fn after_a_swap_it_plays_black() {
    let mut manager = Manager::started();
    assert_eq!(manager.ask(&swap2board("h8a1i8o1j8")), "SWAP");
    // With an open three, Black makes an open four and then five.
    let replies = [manager.ask("TURN 0,14"), manager.ask("TURN 14,14")];
    let mut position = Position::new(Rule::Freestyle, 15).unwrap();
    let moves = format!("h8a1i8o1j8a15{}o15{}", point(&replies[0]), point(&replies[1]));
    points(&moves).into_iter().for_each(|point| position.play(point).unwrap());
    assert!(position.outcome().is_some(), "{moves}");
}

#[test]
fn it_opens_under_every_rule_on_every_size_with_any_player() {
    for (size, rule) in
        (Position::MIN_SIZE..=Position::MAX_SIZE).zip([0, 1, 4, 8, 9].into_iter().cycle())
    {
        for mut manager in [Manager::new(), Manager::of(TreeSearch::greedy())] {
            assert_eq!(after(size, open(&mut manager, rule, size, 1_000)).stone_count(), 3);
        }
    }
}

#[test]
fn each_game_has_its_own_opening_which_follows_from_the_seed_or_else_the_clock() {
    let games = |seed: Option<u32>, now_ms, slice| {
        let mut manager = Manager::new();
        (manager.now_ms, manager.slice) = (now_ms, slice);
        seed.into_iter().for_each(|seed| manager.protocol.set_seed(seed));
        [(); 3].map(|()| open(&mut manager, 1, 15, 5_000))
    };
    let first = games(Some(1), 0, 1);
    assert!(first[0] != first[1] && first[1] != first[2], "{first:?}");
    assert_eq!(first, games(Some(1), 999, 5_000));
    assert_ne!(first[0], games(Some(7), 0, 100)[0]);
    assert_ne!(games(None, 0, 100)[0], games(None, 999, 100)[0]);
}

#[test]
fn searched_openings_are_more_even_than_unsearched_ones() {
    let mut engine = Engine::<Desktop>::new();
    let mut tilt = |nodes| {
        let mut manager = Manager::new();
        manager.protocol.set_seed(0);
        let tilts = (0..8).map(|_| {
            let position = after(15, open(&mut manager, 1, 15, nodes));
            engine.start(&position, Limits::new().nodes(15_000)).unwrap();
            while engine.step(&mut [TableEntry::EMPTY; 4096], u32::MAX, 0) == Progress::Pending {}
            engine.line(0).unwrap().score.win_permille().abs_diff(500)
        });
        tilts.sum::<u16>()
    };
    let (searched, unsearched) = (tilt(60_000), tilt(1));
    assert!(2 * searched < unsearched, "{searched} against {unsearched}");
}
