//! The analysis and its tools.

use stackstone_engine::{Colour, Point, Threat};
use stackstone_records::NodeId;

use super::tester::Tester;
use crate::action::Screen;

/// Black's j8 makes two open threes.
const WIN_BY_THREES: &str = "h8a1i8o1j9a15j10o15";
/// Black's k8 makes a four and an open three.
const WIN_BY_FOURS: &str = "h8g8i8a1j8o1k9a15k10o15";

fn analysing(moves: &str) -> Tester {
    let mut game = Tester::start(moves);
    game.act(Screen::Analyse);
    think(&mut game);
    game
}

/// Long enough for a few depths to be on show.
fn think(game: &mut Tester) {
    game.think(400);
    game.wait(300);
}

/// The first move and the worth of each line that is listed.
fn listed(game: &mut Tester) -> Vec<(String, String)> {
    let texts = game.texts();
    let is_worth = |text: &str| text.ends_with('%') || text.contains(" in ");
    let pairs = texts.windows(2).filter(|it| it[0].parse::<Point>().is_ok() && is_worth(&it[1]));
    // The board's own values follow the list.
    let count = (1..).take_while(|number| game.offers(&format!("#{number}"))).count();
    pairs.take(count).map(|it| (it[0].clone(), it[1].clone())).collect()
}

fn first_moves(game: &mut Tester) -> Vec<String> {
    listed(game).into_iter().map(|line| line.0).collect()
}

#[test]
fn a_pause_rests_the_engine_and_keeps_the_lines() {
    let mut game = analysing("h8i9i7");
    let lines = listed(&mut game);
    game.click(&["Pause"]);
    assert_eq!((game.app.idle_ms(), lines.len()), (None, 4));
    game.expect("paused");
    game.click(&["Run"]);
    game.wait(300);
    assert!(game.app.session.job().is_some() && listed(&mut game) == lines);
}

#[test]
fn the_number_of_lines_is_set_and_remembered() {
    let mut game = analysing("h8i9i7");
    game.click(&["Tools", "Engine settings...", "10"]);
    game.restart();
    think(&mut game);
    assert_eq!(listed(&mut game).len(), 10);
    game.click(&["Tools", "Engine settings...", "1"]);
    game.click(&["Close"]);
    assert_eq!(listed(&mut game).len(), 1);
}

#[test]
fn a_move_is_left_out_with_its_mirror_image_until_it_is_let_in() {
    let mut game = analysing("h8h9h6");
    game.click(&["Tools", "Leave moves out", "i9", "g8"]);
    think(&mut game);
    let barred = |game: &mut Tester| {
        first_moves(game).iter().any(|point| ["i9", "g9", "i8", "g8"].contains(&&point[..]))
    };
    assert!(!barred(&mut game) && game.stones() == 3 && listed(&mut game).len() == 4);
    game.click(&["g9", "i8", "The best lines"]);
    think(&mut game);
    assert!(barred(&mut game));
}

#[test]
fn every_sensible_point_gets_a_value() {
    let values = |moves: &str| {
        let mut game = analysing(moves);
        game.click(&["Tools", "Value every sensible point"]);
        while !game.shows("to depth 4") {
            assert!(game.app.session.job().is_some());
            game.think(20);
        }
        // The list has each of its values too. In so narrow a window the bar has none.
        let listed = listed(&mut game).len();
        game.texts().iter().filter(|text| text.ends_with('%')).count() - listed
    };
    assert!(values("h8i9i7") >= 24);
    assert!((1..=4).contains(&values("h8h9i8i9j8")), "only the blocks of a three");
}

#[test]
fn the_opponents_threat_is_shown_and_added_after_a_pass() {
    let mut game = analysing("h8a1i8o1j8");
    game.click(&["Tools", "What does the opponent threaten?"]);
    game.settle();
    game.expect("Black threatens to win in 2 moves");
    game.click(&["#1", "Add the proof to the tree"]);
    game.settle();
    assert!(game.stones() == 5 && game.lines().iter().all(|it| it.starts_with("h8a1i8o1j8-")));

    let mut game = analysing("h8");
    game.click(&["Tools", "What does the opponent threaten?"]);
    (0..200).for_each(|_| game.wait(60));
    assert!(game.shows("threatens no forced win") || game.shows("No threat of Black's"));
}

#[test]
fn fours_alone_are_told_from_a_win_that_needs_threes() {
    for (moves, answer) in [
        (WIN_BY_FOURS, "Black wins by fours in 3 moves, starting at k8."),
        (WIN_BY_THREES, "Black wins in 3 moves, but not by fours alone."),
        ("h8i9", "Black has no win by fours alone."),
    ] {
        let mut game = analysing(moves);
        game.click(&["Tools", "Find a win by fours alone"]);
        think(&mut game);
        game.expect(answer);
    }
}

#[test]
fn the_most_balanced_move_is_more_even_than_the_best() {
    let mut game = analysing("h8h9");
    let lead = |game: &mut Tester| {
        listed(game)[0].1.trim_end_matches('%').parse::<i32>().unwrap().abs_diff(50)
    };
    let best = lead(&mut game);
    game.click(&["Tools", "Find the most balanced move"]);
    game.settle();
    game.expect("The most balanced move found is");
    assert!(lead(&mut game) < best, "{best}: {:?}", game.texts());
    game.click(&["#1"]);
    assert_eq!(game.stones(), 3);
}

#[test]
fn a_line_goes_into_the_tree_in_one_click() {
    let mut game = analysing("h8i9i7a1");
    game.click(&["Back"]);
    think(&mut game);
    let second = first_moves(&mut game).remove(1);
    let place = game.place_of("#2");
    game.handle(crate::Input::Pointer(Some(place)));
    game.click(&["Add #2 to the tree"]);
    let lines = game.lines();
    assert!(lines[0] == "h8i9i7a1" && lines[1].starts_with(&format!("h8i9i7{second}")));
    assert!(game.document().ply() == 3 && game.document().last_ply() > 4);
    game.click(&["Add #2 to the tree"]);
    game.expect("The tree has that already.");
    game.restart();
    assert_eq!(game.lines(), lines);
}

#[test]
fn a_proof_goes_into_the_tree_and_each_of_its_lines_wins() {
    let mut game = analysing(WIN_BY_THREES);
    game.click(&["Find a forced win"]);
    game.settle();
    game.click(&["Add the proof to the tree"]);
    game.settle();
    let (tree, mut ends) = (game.document().tree(), 0);
    for leaf in tree.walk(NodeId::ROOT).filter(|&node| tree.children(node).next().is_none()) {
        let played = tree.game(leaf).unwrap();
        let position = played.position();
        let fives = position
            .points()
            .filter(|&at| position.threat(at, Colour::Black) == Some(Threat::Five));
        let is_won = played.outcome().is_some_and(|it| it.winner() == Some(Colour::Black));
        assert!(is_won || fives.count() > 1 || tree.comment(leaf) == "As in another line.");
        ends += 1;
    }
    assert!(ends > 2 && game.stones() == 8 && tree.to_sgf().contains("Any other move."));
}
