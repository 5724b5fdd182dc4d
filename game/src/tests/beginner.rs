//! What a newcomer is told.

use std::collections::{BTreeMap, BTreeSet};

use stackstone_engine::{Colour, PlayerName};

use super::{
    scenes::{MISSED_WIN, SCENES},
    tester::{TWO_PEOPLE, Tester},
};
use crate::{
    Input, Key,
    action::{DialogKind, Screen, StudyAction, TreeAction},
    draw::Shape,
    language::Language,
    model::Entry,
};

/// Black's j8 makes two open threes; an open four and the five follow.
const WIN_IN_THREE: &str = "h8a1i8o1j9a15j10o15";

#[test]
fn one_win_has_one_length_on_every_screen() {
    let mut game = Tester::start(WIN_IN_THREE);
    game.act(Screen::Analyse);
    game.act(StudyAction::Solve);
    game.settle();
    game.expect("Black has a forced win in 3 moves");
    game.expect("j8 win in 3");
    game.act(Screen::Review);
    while !game.shows("Black has a forced win") {
        assert!(game.app.session.job().is_some());
        game.think(1);
    }
    game.expect("forced win in 3 moves");
    game.handle(Input::Link(format!("puzzle={WIN_IN_THREE}")));
    game.settle();
    game.expect("It can be done in 3 moves");
}

#[test]
fn the_teaching_players_are_behind_a_button() {
    let mut game = Tester::start("");
    game.act(DialogKind::NewGame);
    assert!(!game.shows("modern") && !game.shows("greedy"));
    game.click(&["Engine", "greedy", "Start"]);
    assert_ne!(game.contest().players().opponent, PlayerName::Modern);
    game.act(DialogKind::NewGame);
    game.expect("Engine greedy");
}

#[test]
fn a_reviews_progress_is_no_percentage() {
    let mut game = Tester::start("h8i9i7");
    game.act(Screen::Review);
    game.expect("Reviewed 0 of 3 moves");
    assert!(!game.shows("%"));
}

#[test]
fn the_first_start_offers_a_level_in_one_click_and_asks_no_more() {
    let mut game = Tester::start("");
    game.click(&["Beginner"]);
    game.expect("Computer Level 1");
    game.restart();
    game.expect("Computer Level 1");
    assert!(!game.offers("Club"));

    let mut game = Tester::start("");
    game.click(&["h8"]);
    assert!(game.document().ply() == 1 && !game.offers("Club"), "just playing costs no click");
    assert!(!Tester::start("--level 7").offers("Club"));
}

/// Makes the computer's moves for it.
fn win(game: &mut Tester) {
    for point in ["a1", "a3", "b1", "b3", "c1", "c3", "d1", "d3"] {
        let entry = Entry::Legal(point.parse().unwrap());
        game.app.session.context.model.contest.play(entry).unwrap();
    }
    game.click(&["e1"]);
}

#[test]
fn a_win_counts_once_and_leads_to_the_next_level() {
    let mut game = Tester::start("--size 9 --rule renju");
    win(&mut game);
    game.expect("1 – 0 Level 3 You win Five in a row.");
    game.restart();
    game.click(&["Undo", "e1", "Undo", "Resign", "Resign"]);
    game.expect("You lose You resigned. A second try.");
    game.click(&["Back to the game"]);
    game.expect("1 – 0 Level 3");
    game.click(&["Try level 4"]);
    game.expect("Level 4");
    game.expect("Renju · 9×9");
    game.click(&["New game", "3"]);
    game.expect("Level 3 · Casual · 1 won, 0 lost");
}

#[test]
fn two_losses_lead_to_an_easier_level_where_there_is_one() {
    for (level, offered) in [("3", Some("Try level 2")), ("1", None)] {
        let mut game = Tester::start(&format!("--level {level}"));
        game.click(&["Resign", "Resign"]);
        assert!(!game.shows("Try level"));
        let mut game = Tester::on(&game.disk, &format!("--level {level}"));
        game.click(&["Resign", "Resign"]);
        game.expect("0 – 2");
        assert_eq!(
            game.texts().iter().map(String::as_str).find(|it| it.starts_with("Try")),
            offered
        );
    }
}

#[test]
fn only_a_whole_game_against_a_level_is_scored() {
    for arguments in [TWO_PEOPLE, "--player greedy", "--white engine h8i9"] {
        let mut game = Tester::start(arguments);
        game.click(&["Resign", "Resign"]);
        assert!(
            game.contest().is_over() && game.app.session.context.model.settings.scores.is_empty()
        );
    }
}

#[test]
fn a_hint_says_why() {
    for (moves, why) in [
        (WIN_IN_THREE, "Hint: try j8. It makes two open threes, and wins in 3 moves."),
        ("g8h8a1i8o1j8a15k8", "Hint: try l8. It blocks a four."),
        ("h7h8i9i8l11j8", "It blocks an open three."),
    ] {
        let mut game = Tester::start(moves);
        game.click(&["Hint"]);
        game.settle();
        game.expect(why);
    }
}

#[test]
fn the_line_behind_a_mistake_is_stepped_through_and_changes_nothing() {
    let mut game = Tester::start("(;AB[hh][ig][hi]AW[hg][cn][dn][en];B[aa])");
    game.act(Screen::Review);
    game.settle();
    game.expect("This lets White win in 2 moves");
    game.restart();
    let lines = game.lines();
    game.click(&["Show the line"]);
    game.expect("How White wins");
    game.expect("Step 1 of 3");
    game.click(&["Forward", "Forward", "Forward"]);
    game.expect("Step 3 of 3");
    game.key(Key::PageUp);
    game.expect("Black plays");
    game.key(Key::Delete);
    assert!(game.offers("Show the line") && game.lines() == lines && game.document().is_at_end());
    assert!(!game.document().to_export().to_sgf().contains("LINE"));

    // The line is turned with the board, and still ends in five.
    game.act(TreeAction::Rotate);
    let (document, mut played) = (game.document(), game.document().game().clone());
    let line = document.tree().private_points(document.cursor(), "LINE");
    line.into_iter().for_each(|point| played.play(point).map(drop).unwrap());
    assert_eq!(played.outcome().unwrap().winner(), Some(Colour::White));
}

#[test]
fn a_missed_win_shows_what_could_have_been_done() {
    let mut game = Tester::start(MISSED_WIN);
    game.act(Screen::Review);
    game.settle();
    game.click(&["Show the line"]);
    game.expect("What Black could have done");
    game.click(&["Done"]);
    game.expect("Black missed a win in 2 moves");
}

#[test]
fn the_mistakes_are_listed_looked_into_more_deeply_and_saved_with_the_game() {
    let mut game = Tester::start("h8h9i8i9j8a1");
    game.app.session.screens.review.nodes = 2_000;
    game.act(Screen::Review);
    game.settle();
    game.key(Key::Home);
    game.click(&["6. a1 · White"]);
    game.expect("This lets Black win in 2 moves");
    game.click(&["Look deeper"]);
    game.expect("Reviewed 0 of 6 moves");
    game.settle();
    game.click(&["Save the review...", "Save"]);
    let saved = game.disk.text("/home/review-1.sgf");
    assert!(
        saved.contains("W[ao]C[This lets Black win in 2 moves") && !saved.contains("SSV"),
        "{saved}"
    );
    assert_eq!(game.lines(), ["h8h9i8i9j8a1"]);
}

#[test]
fn a_three_that_the_user_left_open_becomes_a_puzzle_however_low_the_chance_was() {
    let mut game = Tester::start(TWO_PEOPLE);
    game.click(&["g8", "f7", "h8", "g7", "i8", "h7", "f8", "e8", "j8", "Review"]);
    game.settle();
    let mistakes = &game.app.session.context.model.progress.mistakes;
    assert!(mistakes.iter().any(|line| line.ends_with(" g8f7h8g7i8")), "{mistakes:?}");
}

/// An icon is known by its strokes, as they lie about the first.
#[test]
fn an_icon_has_one_meaning() {
    let synonyms: [&[&str]; 11] = [
        &["Next cut-off", "Next stop"],
        &["Run", "Show the line"],
        &["Settings", "Tools"],
        &["Back", "Step back", "Previous page"],
        &["Forward", "Step", "Next page"],
        &["Start", "Start again"],
        &["End", "Finish"],
        &[
            "Close",
            "Cancel",
            "The best lines",
            "Back to the analysis",
            "Close the list",
            "Close the reference",
        ],
        &["Restart", "Try again"],
        &["Play on from here", "Play from here"],
        &["Delete from this move on", "Clear board"],
    ];
    let mut meanings = BTreeMap::<_, BTreeSet<_>>::new();
    for scene in SCENES {
        let mut game = scene.start(Language::ENGLISH);
        for size in [(640, 480), (390, 844)] {
            game.resize(size, 1.0);
            let frame = &game.app.focus.frame;
            // Steppers and the rows of lists have labels of their own for one purpose.
            let is_button =
                |label: &str| !label.contains(['<', '>', '#', '.']) && label != "outside";
            for control in frame
                .controls
                .iter()
                .filter(|it| is_button(&it.label) && it.spoken.is_empty() && it.is_in_view())
            {
                let units = |(x, y): (f32, f32)| (x / frame.scale, y / frame.scale);
                let mut scrolls = false;
                let ends =
                    frame.shapes[frame.first_attended..].iter().filter_map(|shape| match *shape {
                        Shape::Clip(_) | Shape::Unclip(_) => {
                            scrolls ^= true;
                            None
                        }
                        Shape::Line { from, to, .. } if scrolls == control.window.is_some() => {
                            Some([units(from), units(to)])
                        }
                        _ => None,
                    });
                let ends: Vec<_> =
                    ends.flatten().filter(|&end| control.rect.contains(end)).collect();
                // A stepper's arrows, and those of a tree, are named after what they belong to.
                let is_arrow = frame
                    .controls
                    .iter()
                    .any(|it| it.sideways.iter().flatten().any(|action| *action == control.action));
                let is_page = matches!(control.action, crate::action::Action::Form(_));
                let Some(&(x, y)) = ends.first().filter(|_| !is_arrow && !is_page) else {
                    continue;
                };
                let strokes: Vec<_> = ends
                    .iter()
                    .map(|end| [end.0 - x, end.1 - y].map(|it| it.round() as i32))
                    .collect();
                let group = synonyms.iter().find(|group| group.contains(&&control.label[..]));
                let meaning = group.map_or(control.label.clone(), |group| group[0].into());
                meanings.entry((size, strokes)).or_default().insert(meaning);
            }
        }
    }
    assert!(meanings.len() > 40, "{}", meanings.len());
    let ambiguous = Vec::from_iter(meanings.into_values().filter(|meanings| meanings.len() > 1));
    assert!(ambiguous.is_empty(), "{ambiguous:?}");
}
