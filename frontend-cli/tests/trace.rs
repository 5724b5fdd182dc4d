//! `stackstone-cli trace`, run as a real process.

use std::{
    io::{BufRead, BufReader},
    process::{Command, Output, Stdio},
};

use serde_json::Value;

fn command(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_stackstone-cli"));
    command.args(line.split(' ')).arg("h8i9h10");
    command
}

fn run(line: &str) -> String {
    let Output { status, stdout, stderr } = command(line).output().unwrap();
    assert!(status.success(), "{}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap()
}

fn events(options: &str) -> Vec<Value> {
    let lines = run(&format!("trace --format json {options}"));
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn count(events: &[Value], kind: &str) -> usize {
    events.iter().filter(|event| event["event"] == kind).count()
}

#[test]
fn every_player_traces_the_search_that_analyse_makes() {
    for player in ["greedy", "monte-carlo", "minimax", "alpha-beta", "classic", "modern"] {
        let options = format!("--player {player} --depth 3 --nodes 2000");
        let events = events(&options);
        let analysis: Value =
            serde_json::from_str(&run(&format!("analyse --json {options}"))).unwrap();
        let done = events.last().unwrap();
        assert_eq!((&done["move"], &done["nodes"]), (&analysis["best"], &analysis["nodes"]));
        let moves =
            events.iter().filter(|event| event["event"] == "enter" && event["move"].is_string());
        assert_eq!(done["nodes"], moves.count(), "{player}");

        let mut open = 0;
        for event in &events[..events.len() - 1] {
            open += u64::from(event["event"] == "enter");
            assert_eq!(event["level"], open - 1, "{player}: {event}");
            open -= u64::from(event["event"] == "return");
        }
    }
}

#[test]
fn the_three_formats_tell_of_the_same_cut_offs() {
    let options = "--player alpha-beta --depth 4 --breadth 3";
    let events = events(options);
    let (entered, pruned) = (count(&events, "enter"), count(&events, "pruned"));
    assert!(pruned > 0);

    let text = run(&format!("trace {options}"));
    assert_eq!(text.lines().count(), events.len());
    assert_eq!(text.lines().next(), Some("enter root: MAX to move, alpha -inf, beta +inf"));
    assert_eq!(text.matches("cut-off by").count(), count(&events, "cutoff"));

    let dot = run(&format!("trace --format dot {options}"));
    assert_eq!(dot.matches("\\npruned").count(), pruned);
    assert_eq!(dot.matches("label=").count(), entered + pruned);
    assert_eq!(dot.matches(" -> ").count(), entered + pruned - 1);
}

#[test]
fn a_tree_that_a_limit_stops_is_still_closed() {
    let dot = run("trace --format dot --player minimax --nodes 3");
    assert_eq!(dot.matches("\\nstopped").count(), 4);
    assert!(dot.ends_with("}\n"));
}

#[test]
fn an_endless_trace_streams_and_ends_with_its_reader() {
    let mut endless = command("trace --player minimax --depth 16 --breadth 20");
    let mut child = endless.stdout(Stdio::piped()).spawn().unwrap();
    assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().take(5_000).count(), 5_000);
    assert!(child.wait().unwrap().success());
}

#[test]
fn bad_settings_are_named_before_anything_is_printed() {
    let cases = [
        ("--format dot --player classic --depth 17", "depth must be 1 to 16"),
        ("--player classic --breadth 500", "breadth must be 1 to 484"),
        ("--format svg", "text json dot"),
    ];
    for (options, cause) in cases {
        let Output { status, stdout, stderr } =
            command(&format!("trace {options}")).output().unwrap();
        assert!(!status.success() && stdout.is_empty());
        assert!(String::from_utf8_lossy(&stderr).contains(cause), "{options}");
    }
}

#[test]
fn modern_gives_its_reasons_with_their_numbers_and_can_go_without_a_technique() {
    let with_reason = |options: &str, name: &str| -> Vec<Value> {
        let events = events(&format!("--nodes 3000 {options}"));
        events.into_iter().filter(|event| event["reason"] == name).collect()
    };
    let cut = &with_reason("--seed 0", "reverse-futility")[0];
    let reason = cut["reasons"].as_array().unwrap().last().unwrap();
    let [estimate, margin, alpha, beta] =
        [&reason["estimate"], &reason["margin"], &cut["alpha"], &cut["beta"]]
            .map(|number| number.as_i64().unwrap());
    let lead = if cut["side"] == "MAX" { estimate - beta } else { alpha - estimate };
    assert!(cut["event"] == "leaf" && lead >= margin, "{cut}");
    assert!(with_reason("--without table,Reverse-Futility", "reverse-futility").is_empty());
    assert!(!with_reason("--arena 30", "arena-full").is_empty());
    assert!(run("trace --nodes 300 --frames 2").contains("(stack-full: all 2 frames"));

    for (options, cause) in [
        ("trace --without luck", "one of: table aspiration"),
        ("trace --player minimax --arena 9", "--arena is for the player modern"),
        ("trace --vct --without table", "the solver takes no"),
        ("analyse --exclude g7,h8", "--exclude h8: h8 is occupied"),
        ("analyse --exclude g7 --player classic", "only the player modern"),
    ] {
        let error = String::from_utf8(command(options).output().unwrap().stderr).unwrap();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn analyse_leaves_moves_out() {
    let best =
        |options: &str| run(&format!("analyse --nodes 999{options}"))[5..8].trim().to_owned();
    let first = best("");
    let second = best(&format!(" --exclude {first}"));
    let third = best(&format!(" --exclude {first},{}", second.to_uppercase()));
    assert!(first != second && second != third && first != third);
}

#[test]
fn the_solver_is_traced_to_the_root_s_return() {
    let events = events("--vct");
    let [.., root, done] = &events[..] else { panic!("{events:?}") };
    assert_eq!([&root["event"], &root["reason"]], ["return", "disproven"]);
    let chosen = events.iter().find(|event| event["reason"] == "proof-numbers").unwrap();
    assert_eq!(chosen["reasons"].as_array().unwrap().last().unwrap()["point"], chosen["move"]);
    assert_eq!(done["event"], "done");
}
