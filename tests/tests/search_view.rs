//! The search view in a real window, checked against `stackstone-cli trace`.
#![cfg(target_os = "linux")]

use std::process::Command;

use stackstone_tests::{Desktop, Screen, Window, binary};

const GAME: &str = "h8i9h10";

/// A frame as the window shows it: move, side, alpha, beta and best.
type Row = [String; 5];

/// A value from one of `trace`'s flat JSON objects; `None` for null.
fn field<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let (_, rest) = line.split_once(&format!("\"{key}\":")).unwrap();
    Some(rest.split([',', '}']).next().unwrap().trim_matches('"')).filter(|&value| value != "null")
}

/// Each event that is a step in the window, with the stack that it leaves.
fn traced(options: &str) -> Vec<(String, Vec<Row>)> {
    let mut trace = Command::new(binary("stackstone-cli"));
    trace.args(["trace", "--format", "json"]).args(options.split(' ')).arg(GAME);
    let output = String::from_utf8(trace.output().unwrap().stdout).unwrap();
    let (mut steps, mut stack) = (Vec::new(), Vec::new());
    for line in output.lines() {
        let event = field(line, "event").unwrap();
        if event == "pruned" || event == "done" {
            continue;
        }
        let text = |key, none| field(line, key).unwrap_or(none).to_string();
        let number = |key, none: &str| match field(line, key) {
            Some(value) => format!("{:+}", value.parse::<i32>().unwrap()),
            None => none.into(),
        };
        stack.truncate(text("level", "").parse().unwrap());
        let [alpha, beta, best] =
            [number("alpha", "-∞"), number("beta", "+∞"), number("best", "–")];
        stack.push([text("move", "root"), text("side", ""), alpha, beta, best]);
        steps.push((event.into(), stack.clone()));
    }
    steps
}

fn stack_on(screen: &Screen) -> Vec<Row> {
    let below_the_headings = screen.texts.iter().position(|text| text == "Best").unwrap() + 1;
    let (rows, _) = screen.texts[below_the_headings..].as_chunks::<5>();
    rows.iter().take_while(|row| row[1] == "MAX" || row[1] == "MIN").cloned().collect()
}

fn open_the_view(desktop: &Desktop) -> Window<'_> {
    let mut window = desktop.open(&format!("--black human --white human {GAME}"));
    window.click("Analyse");
    window.click("Tools");
    window.click("Watch the search");
    window
}

#[test]
fn each_step_shows_the_stack_that_trace_prints() {
    let steps = traced("--player alpha-beta --depth 3 --breadth 2");
    assert!(steps.iter().any(|(event, _)| event == "cutoff"));
    let desktop = Desktop::new("search-steps");
    let mut window = open_the_view(&desktop);
    window.click("Depth: previous");
    assert_eq!(stack_on(window.click("Breadth: previous")), steps[0].1);
    for (event, stack) in &steps[1..] {
        let screen = window.click("Step");
        assert_eq!(stack_on(screen), *stack, "at {event}");
        assert_eq!(screen.shows("Cut-off"), event == "cutoff");
    }
    assert!(window.screen().shows("Done: play"));
    assert_eq!(stack_on(window.click("Step back")), steps[steps.len() - 2].1);
}

#[test]
fn keys_step_over_run_pause_and_leave() {
    let steps = traced("--player alpha-beta --depth 4 --breadth 3");
    let desktop = Desktop::new("search-keys");
    let mut window = open_the_view(&desktop);
    assert_eq!(stack_on(window.key("Return")), steps[1].1);
    let returned = steps.iter().find(|(event, stack)| event == "return" && stack.len() == 2);
    window.key("r");
    window.wait("the first move's return", |screen| stack_on(screen) == returned.unwrap().1);

    assert!(window.key("h").controls.contains_key("Pause"));
    window.wait_for("Try ");
    assert!(window.key("h").controls.contains_key("Run"));
    window.key("End");
    assert_eq!(stack_on(window.wait_for("Done: play")), steps[steps.len() - 1].1);
    assert!(window.key("Escape").controls.contains_key("Find a forced win"));
}

#[test]
fn the_mouse_takes_the_tour_picks_a_stop_and_leaves() {
    let desktop = Desktop::new("search-tour");
    let mut window = open_the_view(&desktop);
    assert!(window.screen().shows("Tour 1/5"));
    assert!(window.click("Next").shows("Tour 2/5"));
    assert!(window.click("Skip").shows("At the root"));
    window.click("Player");
    assert!(!window.click("minimax").shows("α"), "minimax has no bounds");
    window.click("Player");
    window.click("modern");
    window.click("Stop at");
    window.click("Null windows");
    window.wait_for("A null window");
    assert!(window.click("Back to the analysis").controls.contains_key("Find a forced win"));
}
