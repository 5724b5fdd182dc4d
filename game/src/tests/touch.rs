//! Playing with a finger, and typing with a controller.

use stackstone_toolkit::Grid;

use super::tester::{Disk, TWO_PEOPLE, Tester};
use crate::{
    Input, Key, Pad, Touch,
    action::{DialogKind, Errand, Screen},
    draw::Shape,
};

const LONG_GAME: &str = "a1b1c1d1e1f1g1h1i1j1k1l1m1n1o1a3b3c3d3e3f3g3h3i3";

fn phone(arguments: &str) -> Tester {
    let mut game = Tester::start(arguments);
    game.resize((360, 640), 2.0);
    game
}

/// The points that have a stone that can be seen through.
fn previews(game: &mut Tester) -> Vec<String> {
    game.app.refresh();
    let frame = &game.app.focus.frame;
    let point = |shape: &Shape| match *shape {
        Shape::Stone { centre: (x, y), opacity, .. } if opacity < u8::MAX => {
            Some(frame.board?.point_at((x / frame.scale, y / frame.scale))?.to_string())
        }
        _ => None,
    };
    frame.shapes.iter().filter_map(point).collect()
}

#[test]
fn a_stone_is_shown_before_it_counts_in_every_layout() {
    for size in [(360, 640), (844, 390), (1040, 720)] {
        let mut game = Tester::start(TWO_PEOPLE);
        game.resize(size, 2.0);
        game.tap(&["h8"]);
        assert_eq!((previews(&mut game), game.stones()), (vec!["h8".into()], 0));
        game.tap(&["i8"]);
        assert_eq!((previews(&mut game), game.stones()), (vec!["i8".into()], 0));
        game.expect(if size.0 < 1000 { "Confirm i8" } else { "Tap i8 again" });
        game.tap(&["i8"]);
        assert_eq!((previews(&mut game), game.lines()), (vec![], vec!["i8".into()]));
    }
}

#[test]
fn a_finger_slides_to_correct_its_aim_and_a_button_confirms_it() {
    let mut game = phone(TWO_PEOPLE);
    let [h8, j10] = ["h8", "j10"].map(|point| game.place_of(point));
    game.handle(Input::Touch(Touch::Down(h8)));
    game.handle(Input::Touch(Touch::Move(j10)));
    assert_eq!(previews(&mut game), ["j10"]);
    assert!(game.texts().contains(&"j10".into()), "it is named clear of the finger");
    game.handle(Input::Touch(Touch::Up(j10)));
    game.stroke(&[j10, h8, j10]);
    assert_eq!(game.stones(), 0, "a slide never plays");
    let button = game.place_of("Confirm j10");
    (0..2).for_each(|_| game.stroke(&[button]));
    assert_eq!(game.lines(), ["j10"]);
    assert!(!game.app.session.dialogs.is_open() && !game.contest().is_over());
}

#[test]
fn whatever_comes_between_two_taps_calls_the_first_off() {
    let interruptions: [fn(&mut Tester); 7] = [
        |game| game.handle(Input::Touch(Touch::Cancel)),
        |game| game.resize((640, 360), 2.0),
        |game| game.tap(&["Menu", "Close"]),
        |game| game.tap(&["Undo"]),
        |game| game.key(Key::Left),
        |game| game.stroke(&[(360.0, 400.0), (360.0, 1200.0)]),
        |game| game.stroke(&[(f32::NAN, 0.0)]),
    ];
    for (number, interrupt) in interruptions.into_iter().enumerate() {
        let mut game = phone(TWO_PEOPLE);
        game.tap(&["c3"]);
        interrupt(&mut game);
        game.tap(&["c3"]);
        assert_eq!(game.stones(), 0, "interruption {number}");
    }
}

#[test]
fn the_editor_and_the_puzzles_wait_for_a_second_tap_too() {
    for screen in [Screen::Edit, Screen::Puzzles] {
        let mut game = phone("");
        game.act(screen);
        let before = game.stones();
        game.tap(&["a1"]);
        assert_eq!(game.stones(), before);
        game.tap(&["Confirm a1"]);
        assert_eq!(game.stones(), before + 1);
    }
}

#[test]
fn a_button_counts_when_the_finger_lifts_and_not_if_it_slides_away() {
    let mut game = phone("");
    let menu = game.place_of("Menu");
    game.handle(Input::Touch(Touch::Down(menu)));
    assert!(!game.app.session.dialogs.is_open());
    game.handle(Input::Touch(Touch::Up((menu.0 - 100.0, menu.1))));
    assert!(!game.app.session.dialogs.is_open());
    game.stroke(&[menu, (menu.0 - 6.0, menu.1 + 6.0)]);
    assert!(game.app.session.dialogs.is_open());
}

#[test]
fn a_first_tap_shows_a_line_and_a_second_plays_its_move() {
    let mut game = phone("h8i9");
    game.act(Screen::Analyse);
    game.think(60);
    game.wait(300);
    game.tap(&["#1"]);
    let shown = previews(&mut game);
    assert!(shown.len() > 1 && game.stones() == 2, "{shown:?}");
    game.tap(&["#1"]);
    assert_eq!(game.lines(), [format!("h8i9{}", shown[0])]);
}

#[test]
fn a_list_scrolls_under_a_finger_and_the_drag_picks_nothing() {
    let disk = Disk::default();
    (100..400).for_each(|number| disk.put(&format!("/home/{number}.pos"), b"h8"));
    disk.put("/home/last.pos", b"a1b2c3");
    let mut game = Tester::on(&disk, "");
    game.resize((360, 640), 1.0);
    game.act(DialogKind::Files(Errand::Open));
    let before = game.place_of("105.pos");
    game.drag(before, (0.0, -100.0));
    assert_eq!(game.place_of("105.pos"), (before.0, before.1 - 100.0));
    assert!(game.app.focus.frame.controls.len() < 25, "only the rows near the view are built");
    (0..40).for_each(|_| game.drag((180.0, 440.0), (0.0, -400.0)));
    game.tap(&["last.pos"]);
    assert_eq!(game.lines(), ["a1b2c3"]);
}

#[test]
fn a_flung_list_glides_to_rest_and_a_finger_that_stops_it_picks_nothing() {
    let mut game = phone("");
    game.handle(Input::Paste("(;B[hh])".repeat(100)));
    let fling = |game: &mut Tester, rest_ms| {
        game.handle(Input::Touch(Touch::Down((300.0, 1000.0))));
        for step in 1..=5 {
            game.wait(16);
            game.handle(Input::Touch(Touch::Move((300.0, 1000.0 - 60.0 * step as f32))));
        }
        game.wait(rest_ms);
        game.handle(Input::Touch(Touch::Up((300.0, 700.0))));
    };
    fling(&mut game, 200);
    assert_eq!((game.app.focus.attention.scroll[1], game.app.focus.idle_ms()), (150.0, None));
    fling(&mut game, 0);
    (0..100).for_each(|_| game.wait(16));
    assert!(game.app.focus.attention.scroll[1] > 600.0 && game.app.focus.idle_ms().is_none());
    fling(&mut game, 0);
    game.wait(16);
    game.stroke(&[(300.0, 700.0)]);
    assert!(game.app.session.dialogs.is_open() && game.app.focus.idle_ms().is_none());
}

#[test]
fn dragging_runs_along_the_graph() {
    let mut game = Tester::start(LONG_GAME);
    game.resize((390, 844), 1.0);
    game.act(Screen::Review);
    let middle = game.place_of("Graph");
    game.stroke(&[middle]);
    assert_eq!(game.document().ply(), 12);
    game.drag(middle, (-300.0, 0.0));
    assert_eq!(game.document().ply(), 0);
}

#[test]
fn the_keyboard_is_wanted_once_a_field_is_tapped_and_the_field_stays_in_view() {
    let mut game = phone("h8");
    game.tap(&["Menu", "Game details..."]);
    assert_eq!(game.app.caret(), None);
    game.tap(&["Title"]);
    game.resize((640, 360), 2.0);
    game.handle(Input::Covered(400));
    game.write("Final");
    game.expect("Final");
    let caret = game.app.caret().unwrap();
    let window = game.app.focus.frame.bounds(game.app.focus.frame.scrollers[0].window);
    assert!(window.y.start <= caret.y.start && caret.y.end <= window.y.end.min(320), "{caret:?}");
}

#[test]
fn a_comment_is_written_above_a_phones_keyboard() {
    let mut game = phone("h8");
    game.tap(&["Analyse", "Moves", "Comment"]);
    game.handle(Input::Covered(600));
    game.write("Good");
    game.expect("Good");
    assert!(game.app.caret().is_some_and(|caret| caret.y.start > 0 && caret.y.end <= 1280 - 600));
}

#[test]
fn a_controller_writes_a_comment() {
    let mut game = Tester::start("h8");
    game.key(Key::Character('c'));
    [Pad::A, Pad::Right, Pad::A, Pad::B].into_iter().for_each(|it| game.handle(Input::Pad(it)));
    assert_eq!(game.document().tree().comment(game.document().cursor()), "b");
    assert!(!game.app.session.dialogs.is_open());
}

#[test]
fn a_controller_alone_names_a_file_and_saves_it() {
    use Pad::*;
    let mut game = Tester::start("h8i9");
    let press = |game: &mut Tester, buttons: &[Pad]| {
        buttons.iter().for_each(|&button| game.handle(Input::Pad(button)))
    };
    press(&mut game, &[Start, Down, Down, A, Down, Down, Down, A, A]);
    assert!(game.offers("Capitals (Y)"));
    press(&mut game, &[Right, Y, A, Y, Down, A, A, X, B]);
    game.expect("Bp");
    press(&mut game, &[Down, Right, A]);
    assert!(game.disk.text("/home/Bp.sgf").contains(";B[hh]"));
}
