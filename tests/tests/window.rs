//! The game in a real window, by mouse, keyboard and controller.
#![cfg(target_os = "linux")]

use std::{fs, io::Write, os::unix::fs::PermissionsExt, process::Command, thread, time::Duration};

use stackstone_engine::{Colour, Point, Position, Rule};
use stackstone_tests::{Desktop, Screen, Window, binary, example, scratch};

const TWO_PEOPLE: &str = "--black human --white human";
const DARKEST_LIGHT_WOOD: u8 = 156;
const BLACK_WINS: [&str; 9] = ["h8", "h9", "i8", "i9", "j8", "j9", "k8", "k9", "l8"];

fn is_over(screen: &Screen) -> bool {
    screen.controls.contains_key("Review game")
}

fn position_on(screen: &Screen) -> Position {
    let mut position = Position::new(Rule::Freestyle, 15).unwrap();
    for (point, colour) in &screen.stones {
        let colour = if colour == "Black" { Colour::Black } else { Colour::White };
        position.place(point.parse().unwrap(), colour).unwrap();
    }
    position
}

fn click_points(window: &mut Window, points: &[&str]) {
    for point in points {
        window.click(&format!("@{point}"));
    }
}

/// The arrows that lead from the cursor to a point, by the names given for right, left, up, down.
fn way_to(screen: &Screen, point: &str, names: [&'static str; 4]) -> Vec<&'static str> {
    let [from, to] = [&screen.focus[1..], point].map(|name| name.parse::<Point>().unwrap());
    let (x, y) = ([to.column(), from.column()], [to.row(), from.row()]);
    let counts = [(x[0], x[1]), (x[1], x[0]), (y[0], y[1]), (y[1], y[0])];
    names
        .into_iter()
        .zip(counts)
        .flat_map(|(name, (a, b))| vec![name; a.saturating_sub(b).into()])
        .collect()
}

#[test]
fn a_game_against_the_computer_by_mouse() {
    let desktop = Desktop::new("mouse");
    let mut window = desktop.open("");
    // Black keeps to every other point, which cannot make five.
    let sparse = (0..15)
        .step_by(2)
        .flat_map(|row| (0..15).step_by(2).map(move |column| Point::new(column, row)));
    for point in sparse.flatten() {
        let screen =
            window.wait("Black's turn", |screen| screen.shows("Your move") || is_over(screen));
        if !is_over(screen) && !screen.stones.contains_key(&point.to_string()) {
            window.click(&format!("@{point}"));
        }
    }
    let screen = window.wait_for("You lose").clone();
    assert_eq!(position_on(&screen).outcome().unwrap().winner(), Some(Colour::White));

    window.resize(640, 480);
    assert!(window.brightness("@a1") < 80, "a black stone is on the display");
    assert!(window.click("@o14").shows("The game is over"));
    assert_eq!(window.click("Undo").stones.len(), screen.stones.len() - 2);
    assert!(window.click("Redo").shows("You lose"));
    window.click("New game");
    assert!(window.click("Start").stones.is_empty());
    assert!(window.brightness("@a1") > 120, "the wood is on the display");
}

#[test]
fn a_game_by_keyboard_is_saved_and_opened() {
    let desktop = Desktop::new("keyboard");
    let mut window = desktop.open("");
    assert_eq!(window.key("n Tab Tab").focus, "Friend");
    assert_eq!(window.key("Return shift+Tab shift+Tab").focus, "Start");
    window.key("Return");
    for point in BLACK_WINS {
        let arrows = way_to(window.screen(), point, ["Right", "Left", "Up", "Down"]);
        window.key(&(arrows.join(" ") + " Return"));
    }
    assert!(window.screen().shows("Black wins"));

    window.key("ctrl+s");
    window.type_text("first");
    assert!(window.key("Return").shows("Saved"));
    assert!(fs::read_to_string(desktop.home.join("first.sgf")).unwrap().contains("B[lh]"));
    assert!(window.key("ctrl+c n Return").stones.is_empty());
    assert!(window.key("ctrl+v").shows("Black wins"));
    window.key("n Return ctrl+o");
    window.type_text("first.sgf");
    assert_eq!(window.key("Return").stones.len(), BLACK_WINS.len());
}

fn work(window: &mut Window, line: &str) {
    writeln!(window.process.stdin.as_ref().unwrap(), "{line}").unwrap();
}

/// Presses a button, and lets it go.
fn press(window: &mut Window, button: &str) -> Screen {
    window.after(1, |window| work(window, &format!("{button} 1")));
    window.after(1, |window| work(window, &format!("{button} 0"))).clone()
}

/// A slow machine may let a button repeat, so this looks again after each press.
fn steer(window: &mut Window, point: &str) {
    while let Some(button) =
        way_to(window.screen(), point, ["dpright", "dpleft", "dpup", "dpdown"]).first()
    {
        if !press(window, button).focus.starts_with('@') {
            press(window, "back");
        }
    }
}

#[test]
fn a_game_by_controller() {
    let desktop = Desktop::new("controller");
    let mut command = desktop.command(example("virtual_controller"));
    let mut window = desktop.run(command.args(TWO_PEOPLE.split(' ')));
    window.after(1, |window| work(window, "leftx -32000"));
    assert!(window.after(1, |window| work(window, "leftx 0")).focus.as_str() < "@h8");
    for point in BLACK_WINS {
        steer(&mut window, point);
        press(&mut window, "a");
    }
    assert!(window.screen().shows("Black wins"));
    assert_eq!(press(&mut window, "x").stones.len(), 8);
    press(&mut window, "y");
    window.wait_for("Hint: try");
    assert_eq!(press(&mut window, "start").focus, "New game...");
    assert_eq!(press(&mut window, "a").focus, "Start");
    assert!(press(&mut window, "a").stones.is_empty());
}

#[test]
fn swap2_from_both_seats() {
    let desktop = Desktop::new("swap2");
    let mut window = desktop.open("");
    for label in ["New game", "Opening rule", "Swap2", "Start", "@h8", "@h9", "@c3"] {
        window.click(label);
    }
    let screen = window.wait("the computer's choice", |screen| screen.shows("Your move"));
    let person_has_white = screen.shows("You White");
    assert_eq!(screen.stones.len(), if person_has_white { 3 } else { 4 });

    for label in ["New game", "Second player", "Start"] {
        window.click(label);
    }
    assert_eq!(window.wait_for("Choose a colour").stones.len(), 3);
    assert!(window.click("Take White").shows("You White"));
    window.click("Undo");
    window.click("Add two stones");

    let free: Vec<_> = ["a1", "o1", "a15", "o15"]
        .into_iter()
        .filter(|&corner| !window.screen().stones.contains_key(corner))
        .collect();
    click_points(&mut window, &free[..2]);
    let screen = window.wait_for("Your move");
    assert_eq!(screen.stones.len(), if screen.shows("You White") { 5 } else { 6 });
}

#[test]
fn a_review_explains_a_mistake_and_lets_it_be_mended() {
    let desktop = Desktop::new("review");
    // Black passes over an open four, and White then makes five.
    let mut window = desktop.open("--size 9 c5a1d5a2e5a3f5a4i9a5");
    window.click("Review game");
    window.wait_for("missed a win");
    assert!(window.click("Move 9").shows("Black missed five in a row at"));
    assert_eq!(window.click("Try again").stones.len(), 8);
    assert!(window.click("@g5").shows("You win"));
    assert!(window.click("Back to the game").shows("White wins"));
}

#[test]
fn a_puzzle_is_defended_solved_and_remembered() {
    let desktop = Desktop::new("puzzle");
    let mut window = desktop.open("");
    assert!(window.click("Puzzles").shows("0 of 6 solved"));
    window.click("@a1");
    assert!(window.wait_for("Not the move").shows("Your a1 does not make five"));
    window.click("Try again");
    assert!(window.click("@l8").shows("Solved!"));
    window.click("Attack");
    while !window.screen().shows("Solved with help") {
        for stage in ["Hint: what", "Hint: where", "Hint: try"] {
            window.click("Hint");
            window.wait_for(stage);
        }
        let texts = &window.screen().texts;
        let point = texts.iter().find_map(|text| text.strip_prefix("Hint: try ")).unwrap();
        let point = format!("@{point}");
        window.click(&point);
        window.wait("the defence", |screen| screen.shows("Keep going") || screen.shows("Solved"));
    }
    drop(window);
    assert!(desktop.open("").click("Puzzles").shows("1 with help"));
}

#[test]
fn the_window_starts_in_the_desktops_theme() {
    let desktop = Desktop::new("theme");
    let portal = desktop.home.join("dbus-send");
    for (scheme, is_dark) in [(1, true), (2, false)] {
        fs::write(&portal, format!("#!/bin/sh\necho '   variant  variant  uint32 {scheme}'\n"))
            .unwrap();
        fs::set_permissions(&portal, PermissionsExt::from_mode(0o755)).unwrap();
        let mut command = desktop.command(binary("stackstone"));
        command.env("PATH", &desktop.home).env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        let mut window = desktop.run(&mut command);
        // The answer may come after the first frame.
        let is_shown = (0..100).any(|_| {
            thread::sleep(Duration::from_millis(100));
            (window.brightness("@h8") < DARKEST_LIGHT_WOOD) == is_dark
        });
        assert!(is_shown, "under scheme {scheme}");
    }
}

#[test]
fn a_killed_game_comes_back_where_it_was() {
    let desktop = Desktop::new("killed");
    let mut window = desktop.open("--rule renju --size 13 --black human --white human");
    click_points(&mut window, &["g7", "a1", "h7", "a3", "f8", "a5", "f9", "m13"]);
    assert!(window.click("@f7").shows("Renju forbids Black f7: it would make two open threes"));
    for label in ["Undo", "Menu", "Settings", "Dark", "简体中文", "关闭"] {
        window.click(label);
    }
    let before = window.screen().clone();
    drop(window);

    let mut window = desktop.open("");
    assert_eq!((&window.screen().stones, before.stones.len()), (&before.stones, 7));
    assert_eq!(window.screen().texts, before.texts);
    assert!(window.brightness("1. g7") < 80, "the theme is dark");
    assert_eq!(window.click("重做").stones["m13"], "White");
}

#[test]
fn a_damaged_file_is_reported_in_the_locales_language() {
    let desktop = Desktop::new("damaged");
    fs::create_dir_all(desktop.data()).unwrap();
    fs::write(desktop.data().join("game.json"), "{\"version\":1,\"da").unwrap();
    let mut window = desktop.run(desktop.command(binary("stackstone")).env("LANG", "zh_CN.UTF-8"));
    assert!(window.screen().shows("game.json 已损坏"));
    window.click("好");
    assert!(window.click("@h8").stones.contains_key("h8"));
    assert_eq!(fs::read(desktop.data().join("game.json.kept-1")).unwrap(), b"{\"version\":1,\"da");
}

#[test]
fn undo_and_new_game_work_while_the_computer_thinks() {
    let desktop = Desktop::new("thinking");
    let mut window = desktop.open("--level 8 --black engine --white engine h8i9j8");
    window.wait_for("Thinking");
    let stones = window.key("u").stones.len();
    assert!(window.screen().shows("The computer waits"));
    assert!(window.click("Play on from here").shows("Thinking"));
    window.wait("a move", |screen| screen.stones.len() > stones);
    let screen = window.key("n Return");
    assert!(screen.stones.is_empty() && screen.shows("Your move"));
}

#[test]
fn two_windows_keep_each_others_moves() {
    let desktop = Desktop::new("two-windows");
    let mut first = desktop.open("h8i9");
    let mut second = desktop.open("");
    first.raise();
    first.click("@j10");
    second.raise();
    second.click("Back");
    assert!(second.click("@a1").shows("Both versions are in My games"));
    drop((first, second));

    let mut window = desktop.open("");
    assert!(window.screen().stones.contains_key("a1"));
    window.key("g");
    assert!(window.type_text("j10").shows("1 of 2 games"));
    assert_eq!(window.key("Return").stones.len(), 3);
}

#[test]
fn a_comment_the_tab_and_the_size_outlast_a_kill() {
    let desktop = Desktop::new("comment");
    let mut window = desktop.open("h8");
    window.resize(800, 600);
    window.key("3 c");
    window.type_text("a good start");
    drop(window);

    let mut window = desktop.open("");
    let screen = window.screen();
    assert!(screen.shows("a good start") && screen.controls.contains_key("Next mistake"));
    assert_eq!(screen.size, (800, 600));
}

#[test]
fn a_bad_start_is_one_line_and_stores_nothing() {
    let home = scratch("window-refusals");
    for (arguments, complaint) in [
        ("", "no display"),
        ("--size 23", "23 is not in 5..=22"),
        ("--rule go", "'go' for '--rule <R>': the rule must be one of"),
        ("--level 10", "the level must be 1 to 9"),
        ("--encoding runes h8", "is not an encoding"),
        ("(;B[hh];W[hh])", "h8 is occupied"),
        ("--player deep", "'deep' for '--player"),
        ("--player greedy --level 2", "greedy has no levels"),
        ("--black cat", "human or engine"),
        ("--language klingon", "must be one of en, ja"),
        ("--colour", "--colour"),
        ("h8h8", "h8 is occupied"),
        ("missing.sgf", "missing.sgf"),
    ] {
        let mut command = Command::new(binary("stackstone"));
        command.env_clear().env("HOME", &home).env("XDG_RUNTIME_DIR", &home);
        // On a console SDL could take the screen itself.
        command.env("SDL_VIDEODRIVER", "x11,offscreen");
        let output = command.args(arguments.split_whitespace()).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(said.contains(complaint) && said.lines().count() == 1, "{arguments}: {said}");
        assert_eq!(output.status.code(), Some(1));
    }
    assert_eq!(fs::read_dir(home).unwrap().count(), 0);
}
