//! What a newcomer is told.

use std::collections::{BTreeMap, BTreeSet};

use stackstone_engine::PlayerName;

use super::{scenes::SCENES, tester::Tester};
use crate::{
    Input,
    action::{DialogKind, Screen, StudyAction},
    draw::Shape,
    language::Language,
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
fn the_teaching_players_are_behind_a_button_until_one_is_in_use() {
    let mut game = Tester::start("");
    game.act(DialogKind::NewGame);
    assert!(!game.shows("modern") && !game.offers("Engine"));
    game.click(&["More...", "Engine >", "Start"]);
    assert_ne!(game.contest().terms.opponent, PlayerName::Modern);
    game.act(DialogKind::NewGame);
    game.expect("for teaching");
}

#[test]
fn a_reviews_progress_is_no_percentage() {
    let mut game = Tester::start("h8i9i7");
    game.act(Screen::Review);
    game.expect("Reviewed 0 of 3 moves");
    assert!(!game.shows("%"));
}

/// An icon is known by its strokes, as they lie about the first.
#[test]
fn an_icon_has_one_meaning() {
    let synonyms: [&[&str]; 8] = [
        &["Back", "Step back", "Previous page"],
        &["Forward", "Step", "Next page"],
        &["First move", "Start again"],
        &["Last move", "Finish"],
        &["Close", "Cancel", "The best lines"],
        &["Restart", "Try again from here"],
        &["Play on from here", "Play from here"],
        &["Delete from this move on", "Clear board"],
    ];
    let mut meanings = BTreeMap::<_, BTreeSet<_>>::new();
    for scene in SCENES {
        let mut game = scene.start(Language::English);
        for size in [(640, 480), (390, 844)] {
            game.resize(size, 1.0);
            let frame = &game.app.focus.frame;
            // Steppers and the rows of lists have labels of their own for one purpose.
            let is_button =
                |label: &str| !label.contains(['<', '>', '#', '.']) && label != "outside";
            for control in
                frame.controls.iter().filter(|it| is_button(&it.label) && it.is_in_view())
            {
                let units = |(x, y): (f32, f32)| (x / frame.scale, y / frame.scale);
                let ends =
                    frame.shapes[frame.first_attended..].iter().filter_map(|shape| match *shape {
                        Shape::Line { from, to, .. } => Some([units(from), units(to)]),
                        _ => None,
                    });
                let ends: Vec<_> =
                    ends.flatten().filter(|&end| control.rect.contains(end)).collect();
                let Some(&(x, y)) = ends.first().filter(|_| control.sideways.is_none()) else {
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
    assert_eq!(meanings.into_values().find(|meanings| meanings.len() > 1), None);
}
