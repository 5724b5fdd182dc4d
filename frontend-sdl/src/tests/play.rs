//! Playing, analysing and solving, and how every screen fits and is reached.

use stackstone_engine::{PlayerName, Rule};

use super::Folder;
use crate::{
    app::{Action, Effect, Switch},
    dialogs::{Errand, FileAction, NewGameAction},
    interface::{Input, Interface},
    screens::{PuzzleAction, Screen},
    ui::Direction,
};

#[test]
fn every_player_finishes_a_game_under_every_rule() {
    for (player, rule) in PlayerName::ALL.iter().zip(Rule::ALL.iter().cycle()) {
        let arguments =
            format!("--player {player} --rule {rule} --size 6 --black engine --white engine");
        let mut game = Interface::start(None, &arguments);
        game.settle();
        assert!(game.app.contest.is_over(), "{arguments}");
    }
}

#[test]
fn no_two_games_open_alike() {
    let mut game = Interface::start(None, "");
    game.click(&["New game", "Black >", "Start"]);
    let mut openings = Vec::new();
    for _ in 0..6 {
        game.click(&["New game", "Start"]);
        while game.app.contest.line().ply() < 6 {
            game.think(1);
        }
        let opening = game.app.contest.line().moves().to_vec();
        assert!(!openings.contains(&opening));
        openings.push(opening);
    }
}

#[test]
fn the_clock_waits_for_dialogs_and_ends_the_game() {
    let mut game = Interface::start(None, "");
    game.click(&["New game", "White >", "Clock >", "Start", "h8", "Menu"]);
    game.app.tick(100_000);
    game.click(&["Close"]);
    game.app.tick(130_000);
    game.expect("0:30");
    assert!(game.app.idle_ms() <= Some(1000));
    game.app.tick(160_000);
    game.expect("White ran out of time.");
    assert_eq!(game.app.idle_ms(), None);
}

#[test]
fn muting_silences_the_stones() {
    let mut game = Interface::start(None, "--black human --white human");
    game.click(&["h8"]);
    assert!(matches!(game.app.effects[..], [Effect::Sound(_)]));
    game.click(&["Menu", "Sound", "Close", "i9"]);
    assert_eq!(game.app.effects.len(), 1);
}

#[test]
fn an_edited_position_is_solved_for_the_side_to_move() {
    let mut game = Interface::start(None, "");
    game.click(&[
        "Analyse",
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
    game.click(&["Edit position", "White to move", "Done", "Find a forced win"]);
    game.settle();
    game.expect("White has a forced win in 3");
    game.click(&["Play", "Analyse", "Play from here", "Start"]);
    game.expect("You White");
    assert_eq!(game.app.contest.line().position().stone_count(), 3);
}

#[test]
fn a_review_can_be_cancelled_and_continued() {
    let mut game = Interface::start(None, "--size 7 b4a1c4a2d4a3e4a5f4");
    game.click(&["Review", "Cancel"]);
    assert_eq!(game.app.idle_ms(), None);
    game.click(&["Continue"]);
    game.settle();
    game.expect("Mistakes: Black");
}

#[test]
fn a_puzzle_move_that_lets_the_win_go_is_pointed_out() {
    let mut game = Interface::start(None, "");
    game.click(&["Puzzles"]);
    for corner in ["a1", "o15", "a15", "o1"] {
        game.app.act(Action::Point(corner.parse().unwrap()));
        game.settle();
    }
    let texts = game.texts().join(" ");
    assert!(
        ["has slipped", "No win in sight", "Not this time"]
            .iter()
            .any(|words| texts.contains(words)),
        "{texts}"
    );
    game.click(&["Restart"]);
    game.expect("to play and win");
}

#[test]
fn puzzles_of_every_grade_are_won_against_the_defence() {
    let mut game = Interface::start(None, "");
    game.click(&["Puzzles"]);
    for grade in 1..=5 {
        game.shortcut(PuzzleAction::Grade(grade));
        while game.app.shown_line().game().outcome().is_none() {
            game.click(&["Hint"]);
            game.settle();
            let texts = game.texts();
            let hint =
                texts.iter().find_map(|text| text.strip_prefix("Hint: try ")?.strip_suffix('.'));
            game.click(&[hint.unwrap_or_else(|| panic!("no hint at grade {grade}: {texts:?}"))]);
            game.settle();
        }
        game.expect("Solved!");
    }
}

/// Runs a check on each screen and dialog, in the smallest window.
fn on_every_screen(name: &str, check: impl Fn(&mut Interface)) {
    let folder = Folder::new(name);
    let screens = [
        Screen::Play,
        Screen::Analyse,
        Screen::Edit,
        Screen::Review,
        Screen::Puzzles,
        Screen::Search,
    ]
    .map(Action::from);
    let dialogs =
        [Action::Menu, NewGameAction::Open.into(), FileAction::Begin(Errand::Save).into()];
    for action in screens.into_iter().chain(dialogs).chain((0..4).map(Action::Help)) {
        let mut game = Interface::start(None, "--rule renju --white engine h8i9j10k11");
        game.app.settings.folder = folder.0.to_str().map(Into::into);
        game.shortcut(action);
        game.think(300);
        check(&mut game);
    }
}

#[test]
fn no_text_is_cut_short_in_either_language() {
    on_every_screen("fit", |game| {
        for _ in 0..2 {
            for text in game.texts().iter().filter(|text| text.ends_with("...")) {
                assert!(game.frame.controls.iter().any(|control| control.label == *text), "{text}");
            }
            game.shortcut(Switch::Language);
        }
    });
}

#[test]
fn arrows_alone_reach_every_control() {
    on_every_screen("reach", |game| {
        game.refresh();
        let mut reached = vec![game.focus()];
        game.handle(Input::Hop);
        reached.push(game.focus());
        let mut next = 0;
        while let Some(from) = reached.get(next).cloned() {
            let control = from.as_ref().and_then(|action| game.frame.control(action));
            let ways = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
            for &way in &ways
                [..if control.is_some_and(|control| control.sideways.is_some()) { 2 } else { 4 }]
            {
                game.attention.focus = from.clone();
                game.handle(Input::Move(way));
                if !reached.contains(&game.focus()) {
                    reached.push(game.focus());
                }
            }
            next += 1;
        }
        for control in game.frame.controls.iter().filter(|control| control.focusable) {
            assert!(reached.contains(&Some(control.action.clone())), "{}", control.label);
        }
    });
}
