//! The searcher against the plain engine, alone and with threads.

use std::{
    fs,
    io::{self, Write},
    thread,
    time::Duration,
};

use stackstone_engine::{
    Attack, Desktop, Engine, Error, Level, Limits, Player, Point, Position, Profile, Progress,
    ProofStep, Protocol, Rule, Score, Small, Solver, Status, TableEntry, Tiny, TreeSearch, Verdict,
    parse_pos,
};
use stackstone_host::{Searcher, Weights, vector_instructions};

const TABLE_ENTRIES: usize = 1 << 12;
/// An opening that no search settles.
const QUIET: &str = "c3m13m3c13";

fn position(rule: Rule, size: u8, moves: &str) -> Position {
    let mut position = Position::new(rule, size).unwrap();
    parse_pos(moves).for_each(|point| position.play(point.unwrap()).unwrap());
    position
}

fn searcher(threads: usize) -> Searcher {
    let mut searcher = Searcher::new();
    searcher.set_threads(threads);
    searcher.set_table_bytes(TABLE_ENTRIES * size_of::<TableEntry>());
    searcher
}

fn search(
    player: &mut dyn Player,
    table: &mut [TableEntry],
    position: &Position,
    limits: Limits,
) -> (Score, Vec<Point>, u64) {
    player.start(position, limits).unwrap();
    while player.step(table, 200, 0) == Progress::Pending {}
    let line = player.line(0).unwrap();
    (line.score, line.moves.to_vec(), player.nodes())
}

/// Steps a node at a time until another thread has searched too.
fn gets_help(searcher: &mut Searcher) -> bool {
    (1..=20_000).any(|own_nodes| {
        assert_eq!(searcher.step(&mut [], 1, 0), Progress::Pending);
        thread::sleep(Duration::from_millis(1));
        searcher.nodes() > own_nodes
    })
}

/// Every value and move score of the network goes into these results.
#[test]
fn the_best_instructions_play_the_very_games_of_the_baseline_ones() {
    if vector_instructions().is_none() {
        // Not `eprintln!`, whose text the test runner hides.
        let note =
            b"note: this processor has only the baseline instructions, so no others are compared\n";
        io::stderr().write_all(note).unwrap();
    }
    for (&rule, size) in Rule::ALL.iter().zip([15, 9, 15, 22, 20]) {
        let (mut plain, mut table) = (Engine::<Desktop>::new(), [TableEntry::EMPTY; TABLE_ENTRIES]);
        let (mut searcher, mut position) = (searcher(1), position(rule, size, "b3d4e2"));
        while position.outcome().is_none() && position.stone_count() < 40 {
            let limits = Limits::new().nodes(1_500);
            let found = search(&mut plain, &mut table, &position, limits);
            assert_eq!(search(&mut searcher, &mut [], &position, limits), found, "{rule}");
            position.play(found.1[0]).unwrap();
        }
    }
}

#[test]
fn a_count_of_nodes_or_a_level_is_repeatable_with_any_threads() {
    let position = position(Rule::Freestyle, 15, QUIET);
    for limits in [Limits::new().nodes(30_000), Limits::new().level(Level::new(6).unwrap())] {
        let [one, four] =
            [1, 4].map(|threads| search(&mut searcher(threads), &mut [], &position, limits));
        assert_eq!(one, four);
    }
}

#[test]
fn threads_agree_on_a_forced_win() {
    let position = position(Rule::Renju, 15, "j10i10f9e9h9i9j9f8h8g8f7i6g6g7h6d10c11i7i8");
    let (score, line, _) = search(&mut searcher(3), &mut [], &position, Limits::new().depth(14));
    assert_eq!((score.win_in(), line[0].to_string()), (Some(5), "k7".into()));
}

#[test]
fn helpers_work_between_steps_and_rest_once_the_search_is_left() {
    let mut searcher = searcher(2);
    searcher.start(&position(Rule::Freestyle, 15, QUIET), Limits::new()).unwrap();
    assert!(gets_help(&mut searcher));
    let rested = (0..100).any(|_| {
        let before = searcher.nodes();
        thread::sleep(Duration::from_millis(200));
        searcher.nodes() == before
    });
    assert!(rested);
}

/// A helper that kept the five would be done at once.
#[test]
fn helpers_leave_out_an_excluded_move() {
    let mut searcher = searcher(2);
    searcher.start(&position(Rule::Freestyle, 15, "a1o15a2o11a3k15a4k11"), Limits::new()).unwrap();
    assert!(searcher.exclude("a5".parse().unwrap()));
    assert!(gets_help(&mut searcher));
}

#[test]
fn the_protocol_empties_a_table_of_any_size() {
    for bytes in [1 << 16, 1 << 28] {
        let (mut protocol, mut searcher) = (Protocol::<256>::new(), Searcher::new());
        searcher.set_table_bytes(bytes);
        let mut ask = |lines: &str| {
            let mut replies = String::new();
            assert!(lines.bytes().all(|byte| protocol.push(byte)));
            while protocol.poll(&mut searcher, &mut [], 500, 0, &mut replies) != Status::Idle {}
            replies
        };
        ask("START 15\nINFO max_depth 6\nINFO show_detail 1\n");
        let board = "BOARD 2,2,1 12,12,2 12,2,1 2,12,2 DONE\n";
        let first = ask(board);
        assert_ne!(ask(board), first, "the table was of no use");
        assert_eq!(ask(&format!("YXHASHCLEAR\n{board}")), first);
    }
}

fn solve(solver: &mut dyn Solver, table: &mut [TableEntry]) -> (Verdict, u64, Vec<ProofStep>) {
    let position = position(Rule::Freestyle, 15, "g9f6h8f8h9f9f7h6");
    solver.start_solving(&position, Attack::AllThreats, Limits::new()).unwrap();
    while solver.step(table, 50, 0) == Progress::Pending {}
    let (verdict, nodes) = (solver.verdict(), solver.nodes());
    (verdict, nodes, (0..30).map(|_| solver.step_proof(table, u32::MAX)).collect())
}

#[test]
fn it_solves_as_the_plain_engine_does_and_then_searches_with_threads_again() {
    let plain = solve(&mut Engine::<Desktop>::new(), &mut [TableEntry::EMPTY; TABLE_ENTRIES]);
    assert_eq!(plain.0, Verdict::Win);
    let mut searcher = searcher(2);
    assert_eq!(solve(&mut searcher, &mut []), plain);
    assert!(searcher.table_occupancy().used > 0);

    searcher.start(&position(Rule::Freestyle, 15, QUIET), Limits::new()).unwrap();
    assert_eq!(searcher.verdict(), Verdict::Unknown);
    assert!(gets_help(&mut searcher));
    assert_eq!(solve(&mut searcher, &mut []).0, Verdict::Win);
}

#[test]
fn it_holds_any_profile_or_player() {
    let plain = solve(&mut Engine::<Tiny>::new(), &mut [TableEntry::EMPTY; Tiny::TABLE_ENTRIES]);
    assert_eq!(solve(&mut Searcher::with_profile::<Tiny>(), &mut []), plain);

    let (quiet, limits) = (position(Rule::Freestyle, 15, QUIET), Limits::new());
    let mut greedy = Searcher::with_player(TreeSearch::greedy());
    greedy.set_threads(4);
    assert_eq!(
        search(&mut greedy, &mut [], &quiet, limits),
        search(&mut TreeSearch::greedy(), &mut [], &quiet, limits)
    );
    assert_eq!(greedy.start_solving(&quiet, Attack::Fours, limits), Err(Error::NoSolver));
}

fn weights_file(name: &str) -> Vec<u8> {
    fs::read(format!("{}/../engine/weights/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn each_lent_file_is_searched_with_in_the_place_of_the_built_in_one() {
    let (position, limits) = (position(Rule::Freestyle, 15, "h8i9g9i7"), Limits::new().nodes(1500));
    for name in Weights::FILES {
        let search_with = |weights: Weights| {
            let is_small = name == "small.bin";
            let mut searcher =
                if is_small { Searcher::with_profile::<Small>() } else { searcher(1) };
            searcher.lend(weights);
            search(&mut searcher, &mut [], &position, limits)
        };
        let (none, mut file) = (Weights::default(), weights_file(name));
        let built_in = search_with(none);
        assert_eq!(search_with(none.with_file(name, &file).unwrap()), built_in, "{name}");
        // All but a header.
        file[64..].fill(0);
        assert_ne!(search_with(none.with_file(name, &file).unwrap()), built_in, "{name}");
        assert!(none.with_file(name, &file[1..]).is_none(), "{name}");
    }
}

#[test]
fn weights_say_what_they_suffice_for() {
    let limits = [Limits::new().level(Level::new(8).unwrap()), Limits::new()];
    let state = |weights: Weights| (limits.map(|it| weights.suffice_for(&it)), weights.are_whole());
    let mut weights = Weights::default();
    assert_eq!(state(weights), ([false, false], false));
    let expected = [([true, false], false), ([true, true], false), ([true, true], true)];
    for (name, expected) in Weights::FILES.into_iter().zip(expected) {
        weights = weights.with_file(name, &weights_file(name)).unwrap();
        assert_eq!(state(weights), expected, "with {name}");
    }
}
