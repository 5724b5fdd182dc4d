//! Lessons, and puzzles in attack and in defence.

use super::tester::{TWO_PEOPLE, Tester};
use crate::{
    Input,
    action::{Action, PuzzleAction, Screen, Shelf},
};

fn puzzles(arguments: &str) -> Tester {
    let mut game = Tester::start(arguments);
    game.click(&["Puzzles"]);
    game
}

#[track_caller]
fn solve_by_hints(game: &mut Tester) {
    while !game.shows("Solved!") {
        game.click(&["Hint"]);
        game.settle();
        let texts = game.texts();
        let hint = texts.iter().find_map(|text| text.strip_prefix("Hint: try ")?.strip_suffix('.'));
        game.click(&[hint.unwrap_or_else(|| panic!("no hint: {texts:?}"))]);
        game.settle();
    }
}

#[test]
fn a_puzzle_move_that_lets_the_win_go_is_pointed_out() {
    let mut game = puzzles("");
    game.click(&["Attack"]);
    for corner in ["a1", "o15", "a15", "o1"] {
        game.act(Action::Point(corner.parse().unwrap()));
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
    let mut game = puzzles("");
    for grade in 1..=5 {
        game.act(PuzzleAction::Shelf(Shelf::Attack(grade)));
        solve_by_hints(&mut game);
    }
}

#[test]
fn lessons_come_first_and_take_one_move_each() {
    let mut game = puzzles("--rule renju");
    game.expect("Make five Renju");
    game.click(&["a1"]);
    game.expect("Not this time");
    game.click(&["Undo"]);
    let mut lessons = 0;
    while !game.shows("to play and win") {
        let stones = game.stones();
        solve_by_hints(&mut game);
        assert_eq!(game.stones(), stones + 1);
        game.click(&["Next puzzle"]);
        game.expect("Renju ·");
        lessons += 1;
    }
    assert_eq!(lessons, 9);
}

#[test]
fn the_puzzles_follow_the_rule_that_is_played_until_another_is_chosen() {
    let mut game = puzzles("");
    game.expect("Make five Freestyle");
    solve_by_hints(&mut game);
    game.click(&["Play", "New game", "Rule >", "Start", "Puzzles"]);
    game.expect("Block a four Standard");
    game.click(&["Attack", "Rule >", "Play", "Puzzles"]);
    game.restart();
    game.expect("to play and win Renju");
}

#[test]
fn the_pages_lead_to_the_last_puzzle_of_a_kind() {
    let mut game = puzzles("");
    game.click(&["Defence"]);
    assert!(game.offers("1") && !game.offers("42"));
    game.click(&["Next page"; 5]);
    game.click(&["42", "Previous page"]);
    assert!(!game.offers("42"));
}

#[test]
fn a_wrong_defence_is_shown_to_lose_and_a_right_one_solves() {
    let mut game = puzzles("");
    game.click(&["Defence"]);
    for _ in 0..5 {
        game.expect("threatens to win in");
        game.click(&["a1"]);
        game.settle();
        game.expect("Not this time");
        game.expect("wins in");
        game.click(&["Undo"]);
        solve_by_hints(&mut game);
        game.click(&["Next puzzle"]);
    }
    game.expect("5 of ");
}

#[test]
fn a_reviews_missed_and_allowed_wins_become_puzzles() {
    let mut game = puzzles(TWO_PEOPLE);
    game.click(&["Mine"]);
    game.expect("Review a game that you played");
    game.click(&["Play"]);
    game.click(&["h8", "h9", "i8", "i9", "j10", "j9", "a1", "a15"]);
    game.click(&["Review"]);
    game.settle();
    game.restart();
    game.click(&["Puzzles", "Mine"]);
    let mut seen = Vec::new();
    while game.shows("In your game") {
        seen.push(game.texts().join(" "));
        solve_by_hints(&mut game);
        game.click(&["Next puzzle"]);
    }
    for task in ["Black to defend", "White to play and win"] {
        assert!(seen.iter().any(|texts| texts.contains(task)), "{task}: {seen:?}");
    }
}

#[test]
fn the_mistakes_of_a_record_are_not_the_users() {
    let mut game = Tester::start("");
    game.handle(Input::Paste("h8h9i8i9j10j9a1a15".into()));
    game.act(Screen::Review);
    game.settle();
    game.expect("missed a win");
    assert!(game.app.session.context.model.progress.mistakes.is_empty());
}

#[test]
fn a_four_in_defence_only_puts_the_threat_off() {
    let mut game = Tester::start("");
    let mistakes = &mut game.app.session.context.model.progress.mistakes;
    mistakes.extend(["nonsense", "g8 freestyle 15 3 a1h8a2i8a3j8"].map(String::from));
    game.click(&["Puzzles", "Mine", "a4"]);
    game.settle();
    game.expect("Now stop the threat");
    game.click(&["k8"]);
    game.settle();
    game.expect("Solved!");
}

#[test]
fn a_half_solved_puzzle_comes_back_and_can_be_finished() {
    let mut game = Tester::start("");
    game.handle(crate::Input::Link("puzzle=h8a1i8o1j9a15j10o15".into()));
    game.settle();
    game.click(&["j8"]);
    game.settle();
    let texts = game.texts();
    game.restart();
    game.settle();
    assert_eq!((game.texts(), game.stones()), (texts, 10));
    game.click(&["Undo"]);
    game.restart();
    assert_eq!(game.stones(), 8);
}
