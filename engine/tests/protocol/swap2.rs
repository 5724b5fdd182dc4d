//! The Swap2 opening.

use stackstone_engine::{
    Desktop, Engine, Limits, Player, Point, Position, Progress, Rule, Swap2, Swap2Choice,
    TableEntry, TreeSearch,
};

use crate::manager::{Manager, pair, point, points};

fn swap2board(pos: &str) -> String {
    let rows: String = points(pos).into_iter().map(|point| pair(point) + "\n").collect();
    format!("SWAP2BOARD\n{rows}DONE")
}

fn open(player: &mut dyn Player, empty: &Position, limits: Limits, slice: u32) -> [Point; 3] {
    let (mut swap2, mut table) = (Swap2::new(), [TableEntry::EMPTY; 1024]);
    assert_eq!(swap2.choice(player), None);
    swap2.start(player, empty, limits).unwrap();
    while swap2.step(player, &mut table, slice, 0) == Progress::Pending {}
    match swap2.choice(player) {
        Some(Swap2Choice::Open(stones)) => stones,
        other => panic!("{other:?}"),
    }
}

fn after(empty: &Position, stones: [Point; 3]) -> Position {
    let mut position = empty.clone();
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
    let mut engine = Engine::<Desktop>::new();
    for (size, &rule) in (Position::MIN_SIZE..=Position::MAX_SIZE).zip(Rule::ALL.iter().cycle()) {
        let empty = Position::new(rule, size).unwrap();
        let limits = Limits::new().nodes(1_000).seed(size.into());
        after(&empty, open(&mut engine, &empty, limits, 100));
        after(&empty, open(&mut TreeSearch::greedy(), &empty, Limits::new(), 100));
    }
}

#[test]
fn an_opening_follows_from_the_seed_and_not_from_the_steps() {
    let empty = Position::new(Rule::Standard, 15).unwrap();
    let stones = |seed, slice| {
        open(&mut Engine::<Desktop>::new(), &empty, Limits::new().nodes(5_000).seed(seed), slice)
    };
    assert_eq!(stones(1, 1), stones(1, 5_000));
    assert_ne!(stones(1, 100), stones(2, 100));
}

#[test]
fn searched_openings_are_more_even_than_unsearched_ones() {
    let empty = Position::new(Rule::Standard, 15).unwrap();
    let mut engine = Engine::<Desktop>::new();
    let mut tilt = |nodes| {
        let tilts = (0..8).map(|seed| {
            let stones = open(&mut engine, &empty, Limits::new().nodes(nodes).seed(seed), 1_000);
            engine.start(&after(&empty, stones), Limits::new().nodes(15_000)).unwrap();
            while engine.step(&mut [TableEntry::EMPTY; 4096], u32::MAX, 0) == Progress::Pending {}
            engine.line(0).unwrap().score.win_permille().abs_diff(500)
        });
        tilts.sum::<u16>()
    };
    let (searched, unsearched) = (tilt(60_000), tilt(0));
    assert!(2 * searched < unsearched, "{searched} against {unsearched}");
}
