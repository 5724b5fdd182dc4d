//! What was played stays as it was, and no single slip destroys anything.

use stackstone_engine::{Colour, OpeningRule};
use stackstone_records::Decision;

use super::tester::{Disk, SECOND_WINDOW, TWO_PEOPLE, Tester};
use crate::{
    Input, Key, Seat, Touch,
    action::{Action, DialogKind, FormAction, Screen},
    model::Setup,
};

const RESIGNED: &str = "(;PB[Ann]PW[Bo]RE[W+R];B[hh];W[ig];B[gg];W[ff];B[hg];W[hf])";
const WHITE_WINS: Option<Decision> = Some(Decision::Resignation(Colour::White));

fn with_clock(arguments: &str) -> Tester {
    let mut game = Tester::start(arguments);
    game.click(&["New game", "Clock", "1 min + 1 s a move", "Start"]);
    game
}

#[test]
fn moves_tried_after_a_records_end_stay_out_of_it_in_the_list_and_in_a_file() {
    let mut game = Tester::start(RESIGNED);
    let played = game.played();
    game.click(&["Analyse", "a1", "a2", "Tools", "Make this the main line", "Play", "a3"]);
    game.restart();
    assert_eq!((game.played(), game.stones()), (played.clone(), 9));
    game.click(&["Back to the game"]);
    game.expect("Black resigned");
    assert!(!game.offers("7. a1"));
    game.click(&["Forward"]);
    assert!(game.offers("9. a3") && !game.shows("resigned"));
    game.key(Key::Character('g'));
    game.expect("6 moves");

    let mut other = Tester::start("");
    other.handle(Input::Paste(game.document().to_export().to_sgf()));
    assert_eq!((other.played(), other.lines()), (played, game.lines()));
}

#[test]
fn named_players_get_no_moves_even_where_their_game_has_no_result() {
    let mut game = Tester::start("(;PB[Ann]PW[Bo];B[hh];W[ig])");
    game.click(&["a1", "Back to the game", "Analyse", "Tools", "Play from here", "Start", "b1"]);
    game.settle();
    assert_eq!((game.played(), game.stones()), (("h8i9".into(), None), 4));
}

#[test]
fn a_retry_after_a_resignation_leaves_the_result_and_the_score() {
    let mut game = Tester::start("--level 1");
    game.click(&["h8"]);
    game.settle();
    let moves = game.played().0;
    game.click(&["Resign", "Resign", "Review", "Try again", "a1"]);
    game.settle();
    game.restart();
    game.expect("A second try");
    assert_eq!((game.played(), game.stones()), ((moves, WHITE_WINS), 4));
    game.click(&["Resign", "Resign", "Back to the game"]);
    game.expect("0 – 1");
}

#[test]
fn a_draw_after_undoing_a_five_is_the_second_trys() {
    let mut game = Tester::start(TWO_PEOPLE);
    game.click(&["a1", "a2", "b1", "b2", "c1", "c2", "d1", "d2", "e1"]);
    let played = game.played();
    game.click(&["Undo", "Menu", "End in a draw", "Draw"]);
    game.expect("Draw");
    assert_eq!((game.played(), game.stones()), (played, 8));
}

#[test]
fn another_swap2_choice_keeps_the_old_stone_apart() {
    let mut game = Tester::start("--level 1");
    let setup = &mut game.app.session.context.model.settings.new_game;
    let seats = [Seat::Engine, Seat::Human];
    *setup = Setup { opening: Some(OpeningRule::Swap2), seats, ..*setup };
    game.click(&["New game", "Start"]);
    game.settle();
    game.click(&["Take Black"]);
    game.settle();
    let old = game.lines();
    game.click(&["Undo", "Take White"]);
    for key in [Key::Character('r'), Key::PageDown, Key::End] {
        game.key(key);
        assert_eq!((game.stones(), game.contest().lone_human()), (3, Some(Colour::White)));
    }
    game.key(Key::Character('v'));
    game.key(Key::End);
    assert_eq!((game.stones(), game.contest().lone_human()), (4, Some(Colour::Black)));
    assert_eq!(game.lines()[1..], old);
}

#[test]
fn white_cannot_undo_the_computers_first_move() {
    let mut game = Tester::start("--level 1 --black engine --white human");
    game.settle();
    game.key(Key::Character('u'));
    game.expect("Your move");
    assert!(!game.contest().can_undo() && game.contest().is_live() && game.stones() == 1);
}

#[test]
fn a_change_of_level_keeps_the_clocks() {
    let mut game = with_clock("--level 1");
    game.click(&["h8"]);
    game.settle();
    game.wait(20_000);
    game.click(&["New game", "2", "Start from", "This position", "Start"]);
    ["Level 2", "0:41"].into_iter().for_each(|words| game.expect(words));
    assert!(game.contest().retry.is_none());
}

#[test]
fn a_double_tap_or_click_on_any_control_does_no_more_than_a_single_one_once_it_has_gone() {
    for size in [(360, 640), (640, 360), (1040, 720)] {
        for dialog in
            [None, Some(DialogKind::NewGame), Some(DialogKind::Menu), Some(DialogKind::Resign)]
        {
            let start = || {
                let mut game = Tester::start(TWO_PEOPLE);
                game.resize(size, 1.0);
                game.act(Action::Point("h8".parse().unwrap()));
                dialog.into_iter().for_each(|kind| game.act(kind));
                game.app.refresh();
                game
            };
            let game = start();
            for control in game.app.focus.frame.controls.iter().filter(|it| it.is_in_view()) {
                let (mut once, place) = (start(), game.pixel(control.rect.centre()));
                once.stroke(&[place]);
                let under = once.app.focus.frame.control_at(control.rect.centre());
                if under.is_some_and(|it| it.action == control.action) {
                    continue;
                }
                for double in [Tester::double_tap, Tester::double_click] {
                    let mut twice = start();
                    double(&mut twice, place);
                    assert_eq!(twice.played(), once.played(), "{}", control.label);
                    assert_eq!(twice.app.session.dialogs.layer(), once.app.session.dialogs.layer());
                    assert_eq!(twice.app.focus.attention.aim, None, "{}", control.label);
                }
            }
        }
    }
}

#[test]
fn a_tap_counts_again_after_a_moment_and_at_once_on_what_has_stayed() {
    let mut game = Tester::start("h8i9j10");
    game.resize((390, 844), 1.0);
    let back = game.place_of("Back");
    game.double_tap(back);
    assert_eq!(game.document().ply(), 1);
    game.act(DialogKind::NewGame);
    game.act(FormAction::Friend(true));
    let start = game.place_of("Start");
    game.stroke(&[start]);
    game.wait(500);
    game.handle(Input::Touch(Touch::Down(start)));
    assert!(game.app.focus.last_press.is_none());
}

#[test]
fn resigning_and_drawing_ask_first() {
    let mut game = Tester::start(TWO_PEOPLE);
    game.click(&["h8", "Resign"]);
    game.expect("White will lose");
    game.key(Key::Enter);
    game.click(&["Menu", "End in a draw", "Cancel"]);
    assert!(game.contest().is_live());
}

#[test]
fn deleted_moves_come_back_after_a_restart_with_their_result() {
    let mut game = Tester::start(RESIGNED);
    let tree = game.document().tree().clone();
    game.key(Key::Delete);
    game.click(&["1. h8"]);
    game.key(Key::Delete);
    game.restart();
    assert_eq!(game.played(), (String::new(), None));
    assert!(!game.document().to_export().to_sgf().contains("W+R"));
    (0..2).for_each(|_| game.act(crate::action::TreeAction::Restore));
    assert_eq!((game.document().tree(), game.played().1), (&tree, WHITE_WINS));
}

#[test]
fn a_deleted_game_comes_back_unless_it_is_deleted_again() {
    let mut game = Tester::start(RESIGNED);
    game.click(&["Menu", "My games...", "Delete #1", "Delete"]);
    game.restart();
    game.click(&["Menu", "My games..."]);
    game.expect("The games that you play are kept here");
    game.click(&["Deleted games", "#1", "Menu", "My games..."]);
    ["Ann – Bo", "1 game"].into_iter().for_each(|words| game.expect(words));
    game.click(&["Delete #1", "Delete", "Deleted games", "Delete #1"]);
    game.expect("cannot be undone");
    game.click(&["Delete"]);
    assert!(
        game.disk.0.borrow().files.values().all(|it| !String::from_utf8_lossy(it).contains("Ann"))
    );
}

#[test]
fn a_half_made_set_up_outlasts_esc_a_tab_and_a_restart() {
    let mut game = Tester::start("h8");
    game.click(&[
        "Analyse",
        "Tools",
        "Edit position",
        "a1",
        "Board <",
        "White to move",
        "Standard",
    ]);
    let shown = |game: &mut Tester| (game.texts(), game.stones());
    let set_up = shown(&mut game);
    game.key(Key::Escape);
    game.click(&["Play", "Analyse", "Tools", "Edit position"]);
    assert_eq!(shown(&mut game), set_up);
    game.restart();
    assert_eq!(shown(&mut game), set_up);
    game.click(&["Start again from the game"]);
    game.restart();
    game.act(Screen::Edit);
    game.app.refresh();
    assert_eq!(game.stones(), 1);
}

#[test]
fn quitting_asks_only_while_something_is_unstored() {
    let disk = Disk::default();
    let mut game = Tester::on(&disk, TWO_PEOPLE);
    disk.0.borrow_mut().changes_left = Some(0);
    game.click(&["h8", "OK"]);
    game.handle(Input::Quit);
    game.handle(Input::Quit);
    game.expect("Quit anyway?");
    game.click(&["Cancel"]);
    assert!(!game.has_quit && !game.app.session.dialogs.is_open());
    disk.0.borrow_mut().changes_left = None;
    game.handle(Input::Quit);
    assert!(game.has_quit);
    game.restart();
    disk.0.borrow_mut().changes_left = Some(0);
    game.click(&["i9", "OK", "Menu", "Quit", "Quit"]);
    assert!(game.has_quit);
}

#[test]
fn the_clock_waits_in_a_second_window_until_the_user_plays_there() {
    let mut first = with_clock(TWO_PEOPLE);
    first.click(&["h8", "Puzzles", "Play", "Menu"]);
    let mut second = Tester::on(&first.disk, SECOND_WINDOW);
    second.wait(100_000);
    second.click(&["i9"]);
    second.wait(10_000);
    ["0:51", "1:01"].into_iter().for_each(|time| second.expect(time));
}

#[test]
fn a_result_that_came_of_play_cannot_be_typed_over_but_a_stated_one_can() {
    for (arguments, steps) in
        [("--level 1", &["h8"][..]), (TWO_PEOPLE, &["h8", "Resign", "Resign"])]
    {
        let mut game = Tester::start(arguments);
        game.click(steps);
        let before = game.document().tree().clone();
        game.act(DialogKind::Details);
        assert!(!game.offers("Draw") && !game.offers("Renju"));
        game.act(Action::Result(Some(Decision::Draw)));
        game.act(Action::Rule(stackstone_engine::Rule::Renju));
        assert_eq!(*game.document().tree(), before);
    }
    let mut game = Tester::start(TWO_PEOPLE);
    game.click(&["h8", "Menu", "Game details...", "Draw", "Done"]);
    game.restart();
    assert_eq!(game.played().1, Some(Decision::Draw));
    game.click(&["Menu", "Game details...", "None", "Done"]);
    assert!(game.contest().is_live());
}

#[test]
fn a_finished_game_against_the_computer_keeps_its_moves() {
    let mut game = Tester::start("--level 1");
    game.click(&["h8", "Resign", "Resign"]);
    game.key(Key::Delete);
    assert_eq!(game.played(), ("h8".into(), WHITE_WINS));
}

#[test]
fn time_used_after_a_swap2_choice_comes_back_with_it() {
    let mut game = Tester::start(TWO_PEOPLE);
    game.click(&[
        "New game",
        "Opening rule",
        "Swap2",
        "Clock",
        "1 min + 1 s a move",
        "Start",
        "h8",
        "h9",
        "a1",
        "Take White",
    ]);
    game.wait(15_000);
    game.expect("0:45");
    for label in ["Undo", "Take Black"] {
        game.click(&[label]);
        assert!(!game.shows("0:45"), "{label}");
    }
}

#[test]
fn my_games_lists_and_opens_what_could_not_be_stored() {
    let mut game = Tester::start(TWO_PEOPLE);
    game.click(&["h8"]);
    game.disk.0.borrow_mut().changes_left = Some(0);
    game.click(&["i9", "OK", "New game", "Start", "a1", "Menu", "My games..."]);
    ["2 games", "2 moves"].into_iter().for_each(|words| game.expect(words));
    game.click(&["#2", "j10"]);
    game.disk.0.borrow_mut().changes_left = None;
    game.click(&["k11"]);
    game.restart();
    game.key(Key::Character('g'));
    ["2 games", "4 moves"].into_iter().for_each(|words| game.expect(words));
}
