//! One tree: nothing but a deletion removes a move.

use stackstone_engine::Colour;
use stackstone_records::Decision;

use super::tester::{TWO_PEOPLE, Tester};
use crate::{Input, Key, action::TreeAction};

#[test]
fn a_move_from_an_earlier_position_is_a_variation_on_every_screen() {
    let mut game = Tester::start("h8i9j10k11");
    game.click(&["2. i9", "a1", "Analyse", "Back", "b2", "c3"]);
    assert_eq!(game.lines(), ["h8i9j10k11", "h8i9a1", "h8i9b2c3"]);
    game.click(&["Review", "Moves", "3. j10"]);
    assert!(game.offers("4. k11") && game.offers("4. c3"));
    game.click(&["Back", "@a1", "Play"]);
    assert!(game.offers("3. a1") && game.stones() == 3);
    game.key(Key::Character('v'));
    game.act(TreeAction::Promote);
    game.restart();
    assert_eq!(game.lines(), ["h8i9b2c3", "h8i9j10k11", "h8i9a1"]);
    assert_eq!((game.stones(), game.offers("4. c3")), (3, true));
}

#[test]
fn a_deletion_is_undone_in_its_place() {
    let mut game = Tester::start("(;B[hh](;W[aa];B[bb]C[why])(;W[cc]))");
    let before = game.document().tree().clone();
    game.click(&["Analyse", "Back", "Tools", "Delete from this move on"]);
    game.expect("Deleted 2 moves.");
    game.key(Key::Delete);
    assert_eq!(game.lines(), [""]);
    game.command('z');
    game.click(&["Play"]);
    game.act(TreeAction::Restore);
    assert_eq!(*game.document().tree(), before);
}

#[test]
fn the_computer_waits_after_a_deletion() {
    let mut game = Tester::start("");
    game.click(&["h8"]);
    game.settle();
    game.key(Key::Delete);
    game.settle();
    assert_eq!(game.lines(), ["h8"]);
    game.click(&["Undo"]);
    game.expect("Your move");
}

#[test]
fn a_game_whose_end_is_deleted_keeps_its_result_until_another_line_is_made_the_game() {
    let mut game = Tester::start(TWO_PEOPLE);
    game.click(&["h8", "i9", "Resign", "Resign"]);
    game.key(Key::Delete);
    game.click(&["g7"]);
    assert_eq!(game.document().tree().result(), Some(Decision::Resignation(Colour::White)));
    game.act(TreeAction::Promote);
    assert_eq!((game.lines(), game.played()), (vec!["h8g7".into()], ("h8g7".into(), None)));
}

#[test]
fn the_users_own_game_stays_the_main_line() {
    let mut game = Tester::start(TWO_PEOPLE);
    game.click(&[
        "h8",
        "i9",
        "Undo",
        "g7",
        "Analyse",
        "a1",
        "a2",
        "Play",
        "Back to the game",
        "f6",
    ]);
    assert_eq!(game.lines(), ["h8g7f6", "h8g7a1a2", "h8i9"]);
    game.click(&["Resign", "Resign", "1. h8", "o1", "Resign", "Resign"]);
    assert_eq!(game.lines()[0], "h8g7f6");
    assert_eq!(game.document().tree().result(), Some(Decision::Resignation(Colour::Black)));
}

#[test]
fn moves_tried_in_analysis_do_not_set_the_computer_playing() {
    let mut game = Tester::start("");
    game.click(&["Analyse", "h8", "Play"]);
    game.settle();
    assert_eq!(game.lines(), ["h8"]);
    game.click(&["Play on from here"]);
    game.settle();
    assert_eq!(game.stones(), 2);
}

#[test]
fn every_second_try_keeps_the_game_and_the_tries_before() {
    let mut game = Tester::start("--size 9 c5a1d5a2e5a3f5a4i9a5");
    for point in ["g5", "b5"] {
        game.click(&["Review"]);
        game.key(Key::Home);
        game.click(&["Move 8", "Try again", point]);
        game.expect("You win");
    }
    game.click(&["New game", "Start", "Menu", "My games...", "#1"]);
    assert_eq!(game.lines(), ["i9a5", "g5", "b5"].map(|end| format!("c5a1d5a2e5a3f5a4{end}")));
    assert_eq!(game.document().tree().result().and_then(Decision::winner), Some(Colour::White));
}

#[test]
fn a_pass_a_draw_and_a_foul_are_entered() {
    let mut game = Tester::start(&format!("--rule renju {TWO_PEOPLE}"));
    game.click(&[
        "g7",
        "Menu",
        "Pass",
        "h7",
        "a3",
        "f8",
        "a5",
        "f9",
        "m13",
        "Menu",
        "End in a draw",
    ]);
    let mut drawn = Tester::on(&game.disk.copy(), "");
    drawn.click(&["Menu", "End in a draw", "Draw"]);
    assert_eq!(drawn.document().tree().result(), Some(Decision::Draw));
    game.click(&["Cancel", "f7"]);
    game.expect("Renju forbids Black f7");
    game.click(&["Enter the foul at f7, which loses"]);
    game.restart();
    game.expect("Black's f7 is a foul");
    assert_eq!(game.lines(), ["g7-h7a3f8a5f9m13f7"]);
    assert_eq!(game.document().tree().result(), Some(Decision::Foul(Colour::White)));
}

#[test]
fn turning_takes_the_variations_and_marks_along() {
    let mut game = Tester::start("(;SZ[9];B[ai]LB[bi:x](;W[ah])(;W[ee]))");
    game.click(&["Menu", "Rotate"]);
    assert_eq!(game.lines(), ["a9b9", "a9e5"]);
    game.click(&["Menu", "Mirror", "Back"]);
    assert_eq!(game.lines(), ["i9h9", "i9e5"]);
    assert_eq!(game.document().tree().labels(game.document().cursor())[0].0.to_string(), "i8");
}

#[test]
fn a_line_that_cannot_be_played_stops_with_a_reason_and_is_kept() {
    let mut game = Tester::start("");
    game.handle(Input::Paste("(;B[hh](;W[ii];B[hh];W[aa])(;W[hh])(;W[bb]))".into()));
    game.expect("h8 is occupied");
    game.click(&["OK"]);
    game.key(Key::Character('v'));
    assert!(game.offers("2. b14"));
    game.click(&["Back", "h8"]);
    game.restart();
    assert_eq!(game.lines(), ["h8i7h8a15", "h8h8", "h8b14"]);
}
