//! The arena, with opponents whose answers are scripted.

#![cfg(unix)]

use std::{
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use stackstone_engine::{Game, parse_pos};

const FAST_FIVE: &str = "0,0 1,0 2,0 3,0 4,0";
const SLOW_FIVE: &str = "9,9 0,2 1,2 2,2 3,2 4,2";
const OTHER_FIVE: &str = "0,4 1,4 2,4 3,4 4,4";

/// A folder of its own, with a list of one opening.
struct Arena(PathBuf);

impl Arena {
    fn new(name: &str) -> Self {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("arena").join(name);
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("list"), "# A comment.\n\no15m13\n").unwrap();
        fs::write(folder.join("scripted"), include_str!("scripted.sh")).unwrap();
        Self(folder)
    }

    /// Whether it succeeded, and all that it printed.
    fn run(&self, line: &str) -> (bool, String) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_arena"));
        let output =
            command.args(shlex::split(line).unwrap()).current_dir(&self.0).output().unwrap();
        (
            output.status.success(),
            String::from_utf8([output.stderr, output.stdout].concat()).unwrap(),
        )
    }

    fn try_play(&self, options: &str, first: &str, second: &str) -> (bool, String) {
        self.run(&format!(
            "match --openings list --out games --time 20000 --delay 0 {options} \
             --engine 'sh scripted {first}' --name A --engine 'sh scripted {second}' --name B"
        ))
    }

    fn play(&self, options: &str, first: &str, second: &str) -> String {
        let (succeeded, printed) = self.try_play(options, first, second);
        assert!(succeeded, "{printed}");
        printed
    }

    fn file(&self) -> String {
        fs::read_to_string(self.0.join("games")).unwrap()
    }

    /// The first `count` fields of each saved game.
    fn games(&self, count: usize) -> Vec<String> {
        let fields = |line: &str| line.split('\t').take(count).collect::<Vec<_>>().join(" ");
        self.file().lines().filter(|line| !line.starts_with('#')).map(fields).collect()
    }
}

#[track_caller]
fn assert_has(printed: &str, part: &str) {
    assert!(printed.contains(part), "no {part:?} in:\n{printed}");
}

#[test]
fn colours_are_swapped_and_the_games_saved() {
    let arena = Arena::new("swap");
    let printed = arena.play("", FAST_FIVE, OTHER_FIVE);
    let games = ["1 1 1 five 2 o15m13a1a5b1b5c1c5d1d5e1", "2 2 2 five 2 o15m13a5a1b5b1c5c1d5d1e5"];
    assert_eq!(arena.games(6), games);
    assert_has(&printed, "games  2: +1 =0 -1, 50.0%");
    assert_has(&printed, "pairs  [0, 0, 1, 0, 0]");
    let (succeeded, report) = arena.run("report games");
    assert!(succeeded && printed.ends_with(&report), "{report}");
}

#[test]
fn each_side_is_told_its_own_limits() {
    let arena = Arena::new("limits");
    let (_, printed) = arena.run(&format!(
        "match --openings list --rule caro --size 16 --verbose --memory 2 \
         --engine 'sh scripted {FAST_FIVE}' --nodes 7 --info 'hash_size 64' --boards \
         --engine 'sh scripted {SLOW_FIVE}' --clock 50000 --increment 9"
    ));
    // The log's lines start with the process's number, and the first engine's comes first.
    let mut sent = printed.lines().filter_map(|line| line.split_once(" < ")).peekable();
    let first = sent.peek().unwrap().0;
    let second = sent.clone().find(|&(process, _)| process != first).unwrap().0;
    let [first, second] = [first, second].map(|wanted| {
        let own = sent.clone().filter(|&(process, _)| process == wanted);
        own.map(|(_, line)| line).collect::<Vec<_>>().join(";")
    });
    assert_has(&first, "START 16;INFO rule 9;");
    assert_has(&first, "INFO max_memory 2097152;INFO max_node 7;INFO hash_size 64;");
    assert_has(&first, "BOARD;14,14,1;12,12,2;0,0,1;9,9,2;DONE;");
    assert_has(&second, "INFO timeout_match 50000;INFO time_increment 9;INFO max_memory 2097152;");
    assert_has(&second, "INFO time_left 50000;BOARD;14,14,2;12,12,1;0,0,2;DONE;");
    assert!(second.contains("TURN 1,0") && !first.contains("TURN") && second.ends_with("END"));
}

#[test]
fn misbehaviour_forfeits_the_game_and_not_the_match() {
    for (script, reason) in [
        ("14,14", "illegal move 14,14"),
        ("15,0", "illegal move 15,0"),
        ("-1,300", "illegal move -1,300"),
        ("ERROR", "ERROR"),
        ("exit", "exited"),
        ("mute' --time 50 --tolerance '0", "out of time"),
        // Each move is within the clock, but not the two together.
        ("slow 0,0 slow 1,0 2,0 3,0 4,0' --clock 300 --tolerance '0", "out of time"),
    ] {
        let arena = Arena::new("forfeit");
        let printed = arena.play("--reuse", script, OTHER_FIVE);
        assert_has(&printed, "+0 =0 -2");
        assert_has(
            &printed,
            &format!("game 1: A: forfeit: {reason}\ngame 2: A: forfeit: {reason}"),
        );
    }
}

#[test]
fn a_move_within_the_tolerance_is_late_but_stands() {
    let arena = Arena::new("late");
    let first = format!("slow {FAST_FIVE}' --time 100 --tolerance '20000");
    arena.play("", &first, SLOW_FIVE);
    for game in arena.games(12) {
        let fields: Vec<_> = game.split(' ').collect();
        let [moves, used_us, longest_us, late] =
            [6, 7, 8, 9].map(|at| fields[at].parse::<u64>().unwrap());
        assert_eq!((fields[2], moves), ("1", 5));
        assert!(late >= 1 && longest_us >= 200_000 && used_us >= longest_us, "{game}");
    }
}

#[test]
fn a_foul_loses_and_a_long_game_is_drawn() {
    let arena = Arena::new("foul");
    arena.play(
        "--rule renju --max-moves 13",
        "5,7 6,7 7,5 7,6 7,7 9,9",
        "0,0 0,2 0,4 0,6 0,8 0,10",
    );
    let games = arena.games(4);
    assert!(games[0].starts_with("1 1 2 foul"), "{games:?}");
    assert_eq!(games[1], "2 2 0 move limit");
}

#[test]
fn a_sequential_test_stops_a_parallel_match_early() {
    let arena = Arena::new("sprt");
    let printed = arena.play("--games 400 --parallel 3 --reuse --sprt 0,100", FAST_FIVE, SLOW_FIVE);
    assert_has(&printed, "SPRT   passed");
    let games = arena.games(1);
    assert!(games.len() < 400 && games.iter().collect::<HashSet<_>>().len() == games.len());
}

#[test]
fn an_interrupted_match_is_resumed_and_never_overwritten() {
    let arena = Arena::new("resume");
    arena.play("--games 4", FAST_FIVE, SLOW_FIVE);
    let (whole, file) = (arena.games(6), arena.file());
    let cut = &file[..file.len() - 20];
    fs::write(arena.0.join("games"), cut).unwrap();

    for (options, error) in [("", "games exists"), ("--resume --nodes 5", "holds another match")] {
        let (succeeded, printed) = arena.try_play(options, FAST_FIVE, SLOW_FIVE);
        assert!(!succeeded && printed.contains(error) && arena.file() == cut, "{printed}");
    }
    // The half-played pair keeps its opening.
    fs::write(arena.0.join("list"), "o14m12").unwrap();
    assert_has(&arena.play("--games 6 --resume", FAST_FIVE, SLOW_FIVE), "games  6: +6 =0 -0");
    assert_eq!(arena.games(6)[..4], whole);
    assert!(arena.file().starts_with(cut.rsplit_once('\n').unwrap().0));
}

#[test]
fn its_own_openings_are_legal_distinct_and_seeded() {
    let arena = Arena::new("openings");
    for (rule, size) in [("renju", 15), ("caro", 22), ("freestyle", 5)] {
        let make = |seed| {
            arena.run(&format!("openings --rule {rule} --size {size} --count 2 --seed {seed}")).1
        };
        let list = make(1);
        let openings: HashSet<_> = list.lines().skip(1).collect();
        assert_eq!(openings.len(), 2, "{list}");
        for opening in &openings {
            let mut game = Game::new(rule.parse().unwrap(), size).unwrap();
            parse_pos(opening).for_each(|point| game.play(point.unwrap()).unwrap());
            assert!((3..=8).contains(&game.moves().len()));
        }
        if size == 5 {
            assert!(make(1) == list && !openings.contains(make(2).lines().last().unwrap()));
        }
    }
}

#[test]
fn bad_input_is_named_and_leaves_no_file() {
    let arena = Arena::new("bad");
    fs::write(arena.0.join("broken"), "h8\nh8h8\n").unwrap();
    let sides = "--out games --openings list --engine 'sh scripted' --engine";
    for (line, cause) in [
        ("match --time 1 --engine true".into(), "--engine twice"),
        (format!("match {sides} true"), "needs --time"),
        (format!("match --time 1 --games 3 {sides} true"), "'3' for '--games"),
        (format!("match --time 1 --sprt 5,0 {sides} true"), "'5,0' for '--sprt"),
        (
            format!("match --time 1 {sides} true --openings broken"),
            "line 2, move 2: h8 is occupied",
        ),
        (format!("match --time 1 {sides} ./absent"), "can't run ./absent"),
        (format!("match --time 1 {sides} true"), "true did not take START 15: exited"),
        ("report list".into(), "list: its first line is not"),
    ] {
        let (succeeded, printed) = arena.run(&line);
        assert!(!succeeded && printed.contains(cause), "{line}: {printed}");
        assert!(!arena.0.join("games").exists());
    }
}

#[test]
fn the_studies_print_their_tables_and_the_curve_is_drawn() {
    let arena = Arena::new("studies");
    let (succeeded, table) = arena.run("worth --games 2 --nodes 100");
    assert!(succeeded, "{table}");
    for technique in stackstone_engine::Technique::ALL {
        assert!(table.contains(&format!("\n| `{technique}` | ")), "{table}");
    }
    let (_, table) = arena.run("worth --games 2 --nodes 100 --without table,killer");
    assert!(table.lines().count() == 3 && table.contains("| `table`, `killer` | "), "{table}");

    let (_, table) = arena.run("curve --games 2 --nodes 100 --out memory.svg");
    let against_itself = table.lines().find(|row| row.starts_with("| `small` | 31 KiB |"));
    assert!(against_itself.unwrap().contains("| 50% ± "), "{table}");
    let picture = fs::read_to_string(arena.0.join("memory.svg")).unwrap();
    assert!(picture.contains("desktop") && picture.contains("357 KiB"));

    for (line, cause) in [("curve --out no/such.svg", "no/such.svg"), ("worth --games 3", "even")] {
        let (succeeded, error) = arena.run(line);
        assert!(!succeeded && error.contains(cause), "{error}");
    }
}
