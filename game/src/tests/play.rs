//! Playing, analysing and solving, and how every screen fits and is reached.

use stackstone_engine::{PlayerName, Rule};

use super::tester::{TWO_PEOPLE, Tester};
use crate::{
    Input, Key, Pad, Sound,
    action::{Action, DialogKind, Errand, Screen, Switch},
    language::Language,
};

#[test]
fn every_player_finishes_a_game_under_every_rule() {
    for (player, rule) in PlayerName::ALL.iter().zip(Rule::ALL.iter().cycle()) {
        let arguments =
            format!("--player {player} --rule {rule} --size 6 --black engine --white engine");
        let mut game = Tester::start(&arguments);
        game.settle();
        assert!(game.contest().is_over(), "{arguments}");
    }
}

#[test]
fn no_two_games_open_alike() {
    let mut game = Tester::start("");
    game.click(&["New game", "Engine", "The computer plays both sides", "Start"]);
    let mut openings = Vec::new();
    for _ in 0..6 {
        game.click(&["New game", "Start"]);
        while game.document().ply() < 6 {
            game.think(1);
        }
        let opening = game.lines();
        assert!(!openings.contains(&opening));
        openings.push(opening);
    }
}

#[test]
fn the_clock_waits_for_dialogs_and_ends_the_game() {
    let mut game = Tester::start("");
    game.click(&["New game", "Friend", "Clock", "1 min + 1 s a move", "Start", "h8", "Menu"]);
    game.wait(100_000);
    game.click(&["Close"]);
    game.wait(30_000);
    game.expect("0:30");
    assert!(game.app.idle_ms() <= Some(1000));
    game.wait(30_000);
    game.expect("White ran out of time.");
    assert_eq!(game.app.idle_ms(), None);
}

#[test]
fn muting_silences_the_stones() {
    let mut game = Tester::start(TWO_PEOPLE);
    game.click(&["h8"]);
    assert_eq!(game.sounds, [Sound::Stone]);
    game.click(&["Menu", "Sound", "Close", "i9"]);
    assert_eq!(game.sounds.len(), 1);
}

#[test]
fn an_edited_position_is_solved_for_the_side_to_move() {
    let mut game = Tester::start("");
    game.click(&[
        "Analyse",
        "Tools",
        "Edit position",
        "White",
        "f8",
        "g8",
        "h8",
        "Done",
        "Find a forced win",
    ]);
    game.think(100);
    game.expect("Black has no forced win");
    game.click(&["Tools", "Edit position", "White to move", "Done", "Find a forced win"]);
    game.settle();
    game.expect("White has a forced win in 2 moves");
    game.click(&["Play", "Analyse", "Tools", "Play from here", "Start"]);
    game.expect("You White");
    assert_eq!(game.document().position().stone_count(), 3);
}

#[test]
fn a_review_can_be_paused_and_continued() {
    let mut game = Tester::start("--size 7 b4a1c4a2d4a3e4a5f4");
    game.click(&["Review", "Pause"]);
    assert_eq!(game.app.idle_ms(), None);
    game.click(&["Continue"]);
    game.settle();
    game.expect("allowed a win");
}

#[test]
fn analysis_from_a_puzzle_shows_that_puzzle_and_leaves_the_game_alone() {
    let mut game = Tester::start("h8i9");
    let stones = |game: &Tester| {
        game.app.describe().lines().filter(|it| it.starts_with("stone")).collect::<String>()
    };
    game.click(&["Puzzles"]);
    let puzzle = stones(&game);
    for tab in ["Analyse", "Tools", "Edit position", "Cancel", "Puzzles", "Analyse"] {
        game.click(&[tab]);
        assert_eq!(stones(&game), puzzle, "{tab}");
    }
    game.click(&["a1", "Play"]);
    assert_eq!(game.lines(), ["h8i9"]);
    game.click(&["Menu", "My games..."]);
    game.expect("Mine 1 Opened 1");
}

#[test]
fn level_9_searches_on_where_level_8_stops() {
    let steps = ["8", "9"].map(|level| {
        let mut game = Tester::start(&format!("--level {level} --black engine h8i9j7g8"));
        game.expect(&format!("Level {level}"));
        // With the clock standing still, only a cap on nodes ends the search.
        (0..7_000)
            .take_while(|_| {
                game.wait(0);
                game.app.idle_ms() == Some(0)
            })
            .count()
    });
    assert!(steps[0] < 7_000 && steps[1] == 7_000, "{steps:?}");
}

/// Runs a check on each screen and dialog, in the smallest window.
fn on_every_screen(check: impl Fn(&mut Tester)) {
    use {DialogKind::*, Screen::*};
    let screens = [Play, Analyse, Edit, Marks, Review, Puzzles, Search].map(Action::from);
    let files = [Errand::Open, Errand::Save, Errand::Export].map(Files);
    let others = [Menu, NewGame, MyGames, Details, Tools, Engine, Label("a1".parse().unwrap())];
    let dialogs = files.into_iter().chain(others).chain((0..3).map(Help)).map(Action::from);
    for action in screens.into_iter().chain(dialogs) {
        let mut game = Tester::start("--rule renju --white engine h8i9j10k11");
        game.click(&["2. i9", "a2", "Undo"]);
        game.act(action);
        game.think(300);
        check(&mut game);
    }
}

#[test]
fn no_text_is_cut_short_in_any_language() {
    on_every_screen(|game| {
        for language in Language::all() {
            game.act(Switch::Language(language));
            for text in game.texts().iter().filter(|text| text.ends_with("...")) {
                assert!(
                    game.app.focus.frame.controls.iter().any(|control| control.label == *text),
                    "{text}"
                );
            }
        }
    });
}

#[test]
fn arrows_alone_reach_every_control() {
    on_every_screen(|game| {
        game.app.refresh();
        let mut reached = vec![game.app.focus.control()];
        game.handle(Input::Pad(Pad::Select));
        reached.push(game.app.focus.control());
        let mut next = 0;
        while let Some(from) = reached.get(next).cloned() {
            let control = from.as_ref().and_then(|action| game.app.focus.frame.control(action));
            let ways = [Key::Up, Key::Down, Key::Left, Key::Right];
            for &way in &ways
                [..if control.is_some_and(|control| control.sideways[0].is_some()) { 2 } else { 4 }]
            {
                game.app.focus.attention.focus = from.clone();
                game.key(way);
                if !reached.contains(&game.app.focus.control()) {
                    reached.push(game.app.focus.control());
                }
            }
            next += 1;
        }
        for control in game.app.focus.frame.controls.iter().filter(|control| control.focusable) {
            assert!(reached.contains(&Some(control.action.clone())), "{}", control.label);
        }
    });
}
