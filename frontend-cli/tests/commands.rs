//! `analyse`, `solve`, `review` and `bench`, run as a user runs them.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::{Command, Output, Stdio},
    time::Instant,
};

use serde_json::{Value, json};

/// Black is to move, and has an open three.
const OPEN_THREE: &str = "h8a1i8a3j8o15";
const QUIET: &str = "c3m13m3c13";

fn run_with_input(line: &str, input: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_stackstone-cli"));
    command.args(line.split(' ').filter(|word| !word.is_empty()));
    command.current_dir(env!("CARGO_TARGET_TMPDIR"));
    let pipes = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = pipes.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

fn text(line: &str) -> String {
    let output = run_with_input(line, "");
    assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn object(line: &str) -> Value {
    serde_json::from_str(&text(&format!("{line} --json"))).unwrap()
}

fn number(object: &Value, key: &str) -> i64 {
    object[key].as_i64().unwrap_or_else(|| panic!("no {key} in {object}"))
}

#[test]
fn analyse_reports_wins_and_losses_for_the_side_to_move() {
    let win = object(&format!("analyse {OPEN_THREE}"));
    assert_eq!((&win["win_in"], &win["win_probability"]), (&json!(3), &json!(1.0)));
    assert!(["g8", "k8"].map(Value::from).contains(&win["best"]) && win["line"][0] == win["best"]);
    let loss = object(&format!("analyse {OPEN_THREE}k8"));
    assert_eq!(loss["win_in"], -2);
    assert!(number(&win, "score") > 0 && number(&loss, "score") < 0);
    assert!(text(&format!("analyse {OPEN_THREE}")).contains("win in 3"));
}

#[test]
fn analyse_keeps_to_its_limits() {
    let counted = object(&format!("analyse --nodes 3000 {QUIET}"));
    assert_eq!((&counted["nodes"], &counted["win_in"]), (&json!(3000), &Value::Null));
    assert_eq!(object(&format!("analyse --depth=3 {QUIET}"))["depth"], 3);
    // A busy machine can only make a search late, so one punctual run in several is enough.
    for ms in [100, 300] {
        let timed = || number(&object(&format!("analyse --time {ms} {QUIET}")), "search_us") / 1000;
        let mut times = (0..10).map(|_| timed()).inspect(|&time| assert!(time >= ms, "{time} ms"));
        assert!(times.any(|time| time < ms + 25), "--time {ms} was never kept");
    }
    for nothing in ["--time 0", "--nodes 0"] {
        let hurried = object(&format!("analyse {nothing} {QUIET}"));
        assert!(hurried["best"].is_string() && hurried["line"][0] == hurried["best"]);
    }
}

#[test]
fn analyse_gives_the_best_lines_in_order() {
    let analysis = object(&format!("analyse --lines 3 --nodes 9000 {QUIET}"));
    let lines = analysis["lines"].as_array().unwrap();
    assert_eq!((lines.len(), &lines[0]["line"]), (3, &analysis["line"]));
    assert!(lines.is_sorted_by_key(|line| -number(line, "score")));
    let tiny = run_with_input(&format!("analyse --lines 3 --profile tiny --nodes 99 {QUIET}"), "");
    assert_eq!(tiny.stderr, b"note: the search gave 1 of the 3 lines asked for\n");
}

#[test]
fn analyse_takes_threads_where_they_can_work() {
    let bytes = |threads| {
        number(&object(&format!("analyse --threads {threads} --depth 6 {QUIET}")), "memory_bytes")
    };
    assert!(bytes(3) > bytes(1));
    for (options, cause) in [("--profile tiny", "desktop"), ("--nodes 9", "--nodes")] {
        let output = run_with_input(&format!("analyse --threads 2 {options} {QUIET}"), "");
        assert!(
            !output.status.success() && String::from_utf8_lossy(&output.stderr).contains(cause)
        );
    }
}

#[test]
fn analyse_takes_a_table_and_runs_for_ever_if_asked() {
    let bytes =
        |mib| number(&object(&format!("analyse --table {mib} --depth 2 {QUIET}")), "memory_bytes");
    assert_eq!(bytes(33) - bytes(1), 32 << 20);
    for (options, cause) in [
        ("--table 4 --profile tiny", "desktop"),
        ("--table 0", "--table"),
        ("--forever --time 5", "--time"),
    ] {
        let output = run_with_input(&format!("analyse {options} {QUIET}"), "");
        assert!(
            !output.status.success() && String::from_utf8_lossy(&output.stderr).contains(cause)
        );
    }
    assert_eq!(number(&object(&format!("analyse --forever {OPEN_THREE}")), "win_in"), 3);

    let mut command = Command::new(env!("CARGO_BIN_EXE_stackstone-cli"));
    let mut child = command
        .args(["analyse", "--forever", "--json", QUIET])
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().take(4);
    let depths = Vec::from_iter(
        lines.map(|it| number(&serde_json::from_str(&it.unwrap()).unwrap(), "depth")),
    );
    assert!(depths.len() == 4 && depths.is_sorted_by(|a, b| a < b), "{depths:?}");
    // It ends by itself once nobody reads.
    child.wait().unwrap();
}

#[test]
fn memory_is_the_profiles() {
    let bytes = |options| number(&object(&format!("analyse {options} {QUIET}")), "memory_bytes");
    assert!((8 << 10..=12 << 10).contains(&bytes("--profile tiny --depth 1")));
    assert!((32 << 10..=48 << 10).contains(&bytes("--profile small --depth 1")));
    assert!((16 << 20..=(16 << 20) + (512 << 10)).contains(&bytes("--depth 1")));
}

/// The program's own figure is a constant, so the system is the judge here.
#[test]
#[cfg(target_os = "linux")]
fn memory_does_not_grow_with_the_search() {
    let within = |kib: u32, options: &str| {
        let script = format!("ulimit -c 0; ulimit -v {kib}; exec \"$0\" analyse {options} {QUIET}");
        let mut shell = Command::new("sh");
        let output = shell.args(["-c", &script, env!("CARGO_BIN_EXE_stackstone-cli")]).output();
        output.unwrap().status.success()
    };
    const STEP_KIB: u32 = 128;
    let mut limits = (1..1024).map(|steps| steps * STEP_KIB);
    let least = limits.find(|&kib| within(kib, "--player minimax --depth 1")).unwrap();
    let whole_table = r#"--depth 1 --json h8 | grep -q '"memory_bytes":1[67][0-9]\{6\}' #"#;
    assert!(within(1 << 20, whole_table));
    assert!(!within(least + STEP_KIB, whole_table), "the limit does not stop a 16 MiB table");
    // At 4 bytes a node, these would need three steps more.
    let deep = "--player minimax --depth 8 --nodes 100000";
    assert_eq!(object(&format!("analyse {deep} {QUIET}"))["nodes"], 100_000);
    assert!(within(least + STEP_KIB, deep));
}

#[test]
fn every_player_blocks_a_four() {
    for player in ["greedy", "monte-carlo", "minimax", "alpha-beta", "classic", "modern"] {
        let analysis = object(&format!("analyse --player {player} --nodes 2000 a1h8b1h10c1k8d1"));
        assert_eq!(analysis["best"], "e1", "{player}");
        assert_eq!(analysis["win_probability"].is_null(), player != "modern");
    }
}

#[test]
fn breadth_and_depth_reach_the_teaching_players() {
    let analysis = object("analyse --player minimax --depth 2 --breadth 5,3 h8i9h10");
    assert_eq!(analysis["nodes"], 5 + 5 * 3);
}

#[test]
fn a_game_may_come_from_a_file_or_standard_input() {
    let sgf = "(;SZ[9];B[ai];W[ee];B[bi];W[ec];B[ci];W[ge];B[di])";
    fs::write(concat!(env!("CARGO_TARGET_TMPDIR"), "/four.sgf"), sgf).unwrap();
    assert_eq!(object("analyse --depth 1 four.sgf")["best"], "e1");
    assert!(run_with_input("analyse --depth 1 -", sgf).stdout.starts_with(b"best e1\n"));
}

#[test]
fn the_rule_and_the_size_are_obeyed() {
    let overline = "--depth 1 c8a1d8b1e8c1g8d1h8o15";
    assert_eq!(object(&format!("analyse {overline}"))["best"], "f8");
    assert_eq!(object(&format!("analyse --rule standard {overline}"))["best"], "e1");
    assert_eq!(object("analyse --size 22 --depth 1 v22h8v21h10v20k8v19")["best"], "v18");
}

#[test]
fn the_rule_and_the_size_are_named() {
    fs::write(concat!(env!("CARGO_TARGET_TMPDIR"), "/named.sgf"), "(;SZ[9]RU[Renju];B[ee])")
        .unwrap();
    for command in ["analyse --depth 1", "solve --vcf"] {
        for (game, rule, size) in [
            ("h8", "freestyle", 15),
            ("named.sgf", "renju", 9),
            ("--rule standard --size 20 --rule caro h8", "caro", 20),
        ] {
            let object = object(&format!("{command} {game}"));
            assert_eq!((&object["rule"], &object["size"]), (&json!(rule), &json!(size)));
            assert!(
                text(&format!("{command} {game}")).contains(&format!("\n{rule} {size}x{size}, "))
            );
        }
    }
}

#[test]
fn solve_counts_a_move_that_threatens_fours_as_a_threat() {
    let win = object("solve --rule renju --nodes 2000000 j9k10e8f9h8h9i8k9h7f7i6i7i5g6");
    assert_eq!(win["result"], "win");
    assert!(win.get("proof").is_none());
}

#[test]
fn solve_prints_a_proof_on_request() {
    let twos = "f8a1g8a15h6o1h7o15";
    let printed = text(&format!("solve --proof {twos}"));
    let lines: Vec<_> = printed.lines().skip(2).collect();
    assert_eq!(lines[0], "    1  h8");
    assert!(lines[1].starts_with("    2    other: ") && lines.len() > 3, "{printed}");
    assert!(lines[1..].iter().all(|line| line.split_whitespace().count() <= 5), "{printed}");

    // White's fours on the edges can be thrown in in any order, which leads to the same turns.
    let game = "f8a1g8b1h6c1h7o15d15n15o9m15";
    let proof = &object(&format!("solve --proof {game}"))["proof"];
    let turns = proof.as_array().unwrap();
    let mut reached = vec![0; turns.len()];
    for turn in turns {
        let next = turn["replies"].as_object().unwrap().values().chain([&turn["otherwise"]]);
        next.filter_map(Value::as_u64).for_each(|next| reached[next as usize] += 1);
    }
    assert!(reached[0] == 0 && !reached[1..].contains(&0) && reached.iter().any(|&ways| ways > 1));
    assert!(text(&format!("solve --proof {game}")).contains(", as in line "));

    let none = object(&format!("solve --proof {QUIET}"));
    assert_eq!((&none["result"], none.get("proof")), (&json!("none"), Some(&Value::Null)));
}

#[test]
fn solve_tells_a_win_from_none_and_from_unknown() {
    for profile in ["micro", "tiny", "small", "desktop"] {
        let win = object(&format!("solve --vcf --profile {profile} {OPEN_THREE}"));
        assert_eq!((&win["result"], win["line"].as_array().unwrap().len()), (&json!("win"), 3));
    }
    // Black has two open twos that cross, and no four to make.
    let twos = "f8a1g8a15h6o1h7o15";
    let none = object(&format!("solve --vcf {twos}"));
    assert_eq!((&none["result"], &none["line"]), (&json!("none"), &json!([])));
    let began = Instant::now();
    let win = object(&format!("solve --vct {twos}"));
    assert_eq!(win["result"], "win");
    assert!((1..began.elapsed().as_micros() as i64).contains(&number(&win, "search_us")));
    // The count is the one that `--nodes` limits.
    let within = |nodes| object(&format!("solve --nodes {nodes} {twos}"));
    let nodes = number(&win, "nodes");
    assert_eq!(
        (&within(nodes + 1)["line"], &within(nodes + 1)["nodes"]),
        (&win["line"], &json!(nodes))
    );
    assert_eq!(within(nodes / 2)["nodes"], nodes / 2);
    assert_eq!(object(&format!("solve --nodes 0 {twos}"))["result"], "unknown");
    assert!(text(&format!("solve {twos}")).starts_with("win: Black wins by threats: "));
}

/// A change that is meant to alter the search or its weights brings new signatures. No other may.
#[test]
fn bench_has_its_pinned_signatures() {
    for (profile, signature) in [
        ("desktop", "e3c1f716"),
        ("small", "90934e0a"),
        ("tiny", "96b7ba48"),
        ("micro", "67b016d4"),
    ] {
        let report = text(&format!("bench --profile {profile} --nodes 5000"));
        assert!(report.ends_with(&format!("signature     {signature}\n")), "{profile}: {report}");
    }
}

#[test]
fn bench_repeats_itself_but_for_its_speed() {
    let steady = |options| {
        let report = text(&format!("bench {options}"));
        let (speed, rest): (Vec<_>, _) = report.lines().partition(|line| line.contains("/second"));
        assert_eq!(speed.len(), 1);
        rest.join("\n")
    };
    let report = steady("--profile tiny --nodes 500");
    assert_eq!(report, steady("--profile tiny --nodes 500"));
    assert!(report.contains("\nnodes         6000\nmemory bytes  1"), "{report}");
    assert_ne!(report.lines().last(), steady("--profile tiny --nodes 900").lines().last());
}

#[test]
fn bad_input_gets_one_line_that_names_it() {
    for (line, cause) in [
        ("", "requires a subcommand"),
        ("dance", "'dance'"),
        ("analyse", "<GAME>"),
        ("analyse h8 i9", "'i9'"),
        ("analyse h8i9h8", "h8 is occupied"),
        ("analyse h8p3", "p3 is off the"),
        ("analyse h8i", "h8i"),
        ("analyse missing.sgf", "missing.sgf"),
        ("analyse a1a2b1b2c1c2d1d2e1", "Black has five at a1 b1 c1 d1 e1"),
        ("analyse --fast h8", "--fast"),
        ("analyse h8 --depth", "--depth"),
        ("analyse --json=yes h8", "--json"),
        ("analyse --nodes -3 h8", "'-3' for '--nodes"),
        ("analyse --time 1\ns h8", "'1 s' for '--time"),
        ("analyse --lines 0 h8", "'0' for '--lines"),
        ("analyse --size 23 h8", "5..=22"),
        ("analyse --size 20 --profile tiny h8", "5 to 15"),
        ("analyse --rule chess h8", "'chess' for '--rule"),
        ("analyse --player oracle h8", "'oracle' for '--player"),
        ("analyse --profile huge h8", "'huge' for '--profile"),
        ("analyse --depth 9999 h8", "depth must be 1 to"),
        ("analyse --player classic --depth 17 h8", "1 to 16"),
        ("analyse --player classic --breadth 4,x h8", "'4,x' for '--breadth"),
        ("analyse --player classic --profile tiny h8", "--profile"),
        ("analyse --breadth 4 h8", "--breadth"),
        ("analyse --game 2 h8", "only 1 game"),
        ("analyse --encoding klingon h8", "'klingon' for '--encoding"),
        ("solve --vcf --vct h8", "'--vcf' cannot be used with '--vct'"),
        ("solve --seed 1 h8", "--seed"),
        ("solve --size 16 --profile small h8", "5 to 15"),
        ("bench h8", "'h8'"),
    ] {
        let output = run_with_input(line, "");
        let error = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), &*output.stdout), (Some(1), &[][..]), "{line}");
        assert!(error.contains(cause) && error.lines().count() == 1, "{line}: {error}");
    }
}

#[test]
fn every_command_has_help() {
    for command in ["analyse", "solve", "trace", "convert", "bench"] {
        assert!(text("--help").contains(command));
        let usage = text(&format!("{command} --help"));
        assert!(usage.contains(&format!("Usage: stackstone-cli {command} ")));
    }
    assert_eq!(text("--version"), format!("stackstone-cli {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_closed_pipe_is_no_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = Command::new(env!("CARGO_BIN_EXE_stackstone-cli"));
    let output = command.arg("bench").stdout(writer).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn review_gives_each_games_mistakes_whatever_the_threads_and_writes_them_as_sgf() {
    let games = "(;PB[Ann];B[hh];W[hg];B[ih];W[ig];B[jh];W[ao])(;B[hh];W[ig])";
    let [one, two] = [1, 2].map(|threads| {
        let line =
            format!("review --nodes 2000 --json --threads {threads} --output reviewed.sgf -");
        String::from_utf8(run_with_input(&line, games).stdout).unwrap()
    });
    assert_eq!(one, two);
    let objects: Vec<Value> = one.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(
        (objects.len(), &objects[0]["black"], &objects[1]["mistakes"]),
        (2, &json!("Ann"), &json!([]))
    );
    let last = objects[0]["mistakes"].as_array().unwrap().last().unwrap();
    assert_eq!(
        (&last["move"], &last["played"], &last["kind"]),
        (&json!(6), &json!("a1"), &json!("allowed-win"))
    );
    assert!(["g8", "k8"].map(Value::from).contains(&last["better"]));
    assert_eq!(text("convert --to pos reviewed.sgf"), "h8h9i8i9j8a1\n");
    assert!(
        text("convert --to sgf reviewed.sgf").contains("W[ao]C[This lets Black win in 2 moves")
    );
    let refused = run_with_input("review --output nowhere/reviewed.sgf h8i9", "");
    assert!(!refused.status.success() && refused.stdout.is_empty());
}
