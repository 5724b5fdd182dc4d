//! Time, nodes, depth and memory.

use stackstone_engine::{Engine, Level, Tiny};

use crate::manager::{Manager, QUIET, board, pair, point};

fn told(info: &[&str]) -> Manager {
    let mut manager = Manager::new();
    let lines: String = info.iter().map(|line| format!("INFO {line}\n")).collect();
    // Yixin-Board sends its limits before `START`.
    assert_eq!(manager.ask(&format!("{lines}START 15")), "OK");
    manager
}

fn move_ms(info: &[&str]) -> u32 {
    told(info).time(&board("BOARD", QUIET))
}

#[test]
fn a_move_takes_five_seconds_until_a_limit_is_sent() {
    let no_limits = ["timeout_match 0", "time_left 2147483647", "max_node -1", "max_depth 0"];
    for info in [&[][..], &no_limits] {
        assert!((4_800..5_000).contains(&move_ms(info)));
    }
}

#[test]
fn a_move_takes_most_of_its_time_but_never_all() {
    for (limit, least) in [(10, 5), (30, 15), (100, 80), (1_000, 950)] {
        let used = move_ms(&[&format!("timeout_turn {limit}")]);
        assert!((least..limit).contains(&used), "{used} of {limit} ms");
    }
    assert!(move_ms(&["timeout_turn 0"]) <= 3);
}

#[test]
fn the_clock_may_wrap() {
    let mut manager = told(&["timeout_turn 100"]);
    manager.now_ms = u32::MAX - 40;
    assert!((80..100).contains(&manager.time(&board("BOARD", QUIET))));
}

#[test]
fn the_time_left_outranks_the_turn() {
    assert!(move_ms(&["timeout_turn 30000", "timeout_match 100000", "time_left 500"]) < 250);
    assert!(move_ms(&["time_left 500", "timeout_match 100000"]) < 250);
    for spent in ["time_left 0", "time_left -700"] {
        assert!(move_ms(&["timeout_turn 30000", spent]) <= 3);
    }
    assert!(move_ms(&["time_left 4000", "time_increment 1500"]) > move_ms(&["time_left 4000"]));
}

#[test]
fn it_keeps_the_games_clock_for_a_manager_that_does_not() {
    let mut manager = told(&["timeout_match 3000"]);
    let request = board("BOARD", QUIET);
    for _ in 0..2 {
        let used: u32 = (0..50).map(|_| manager.time(&request)).sum();
        assert!((1_500..3_200).contains(&used), "{used} ms");
        manager.ask("RESTART");
    }
}

#[test]
fn a_count_of_nodes_or_plies_alone_sets_no_time() {
    let mut manager = told(&["max_node 7000"]);
    manager.slice = 1;
    assert!(manager.time(&board("BOARD", QUIET)) >= 7_000);
    assert_eq!(manager.player.nodes(), 7_000);

    let mut manager = told(&["max_depth 3"]);
    manager.time(&board("BOARD", QUIET));
    assert_eq!(manager.player.depth(), 3);
}

#[test]
fn huge_limits_are_no_error() {
    let huge = ["max_depth 1000", "max_node 18446744073709551615", "timeout_match 99999999999"];
    assert!((80..100).contains(&move_ms(&[&huge[..], &["timeout_turn 100"]].concat())));
}

#[test]
fn a_move_at_a_count_of_nodes_follows_from_the_position_alone() {
    let tiny = |slice| {
        let mut manager = Manager::of(Engine::<Tiny>::new());
        manager.slice = slice;
        manager.ask("START 15\nINFO max_node 1500\nINFO show_detail 1");
        manager
    };
    let (mut by_turns, mut opponent, mut pos) = (tiny(7), tiny(100), String::from(QUIET));
    let mut request = board("BOARD", &pos);
    for _ in 0..4 {
        let reply = by_turns.ask(&request);
        assert_eq!(reply, tiny(1_000).ask(&board("BOARD", &pos)), "{pos}");
        pos += &point(reply.lines().last().unwrap()).to_string();
        let answer = point(opponent.ask(&board("BOARD", &pos)).lines().last().unwrap());
        pos += &answer.to_string();
        request = format!("TURN {}", pair(answer));
    }
}

#[test]
fn a_level_caps_the_nodes_and_a_seed_varies_its_moves() {
    let reply = |seed| {
        let mut manager = told(&[]);
        manager.protocol.set_level(Some(Level::WEAKEST));
        manager.protocol.set_seed(seed);
        let reply = manager.ask(&board("BOARD", "h8i9"));
        assert!(manager.player.nodes() < 1_000);
        reply
    };
    assert_eq!(reply(1), reply(1));
    assert!((2..20).any(|seed| reply(seed) != reply(1)));
}

#[test]
fn the_caller_is_told_of_memory() {
    let memory = |info: &[&str]| {
        let protocol = told(info).protocol;
        (protocol.max_memory(), protocol.hash_size())
    };
    assert_eq!(memory(&[]), (None, None));
    assert_eq!(memory(&["max_memory 8589934592", "hash_size 64"]), (Some(8 << 30), Some(65_536)));
    assert_eq!(memory(&["max_memory 1"]), (Some(1_024), None));
    assert_eq!(memory(&["max_memory 1", "max_memory 0"]), (None, None));
}
