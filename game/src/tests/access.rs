//! Every scene as a controller, a keyboard and a screen reader meet it.

use serde_json::Value;
use stackstone_engine::Point;
use stackstone_toolkit::Grid;

use super::{
    layouts::is_wanted,
    scenes::SCENES,
    tester::{TWO_PEOPLE, Tester},
};
use crate::{
    Key, Pad,
    action::Action,
    draw::Shape,
    input::{Intent, key_intent, pad_intent},
    language::Language,
    ui::Attention,
};

/// More than any scene has.
const MOST_STOPS: usize = 1_000;

/// The controls that the focus can be taken to by these intents alone, with none of them acted on.
fn reached(game: &mut Tester, intents: &[Intent]) -> Vec<Option<Action>> {
    let rebuild = |game: &mut Tester| {
        game.app.session.changed = true;
        game.app.refresh();
    };
    game.app.focus.attention = Attention { by_pad: true, ..Attention::default() };
    rebuild(game);
    let (mut open, mut seen) = (vec![game.app.focus.attention.clone()], Vec::new());
    let mut reached = vec![game.app.focus.control()];
    while let Some(attention) = open.pop().filter(|_| seen.len() < MOST_STOPS) {
        for intent in intents {
            game.app.focus.attention = attention.clone();
            if game
                .app
                .focus
                .frame
                .scrollers
                .iter()
                .any(|it| it.offset != attention.scroll[it.slot])
            {
                rebuild(game);
            }
            // A cursor walks to the board's edge, and text is scrolled through, a press at a time.
            let from = game.app.focus.control();
            for _ in 0..30 {
                let before = (game.app.focus.attention.cursor, game.app.focus.attention.scroll);
                game.app.focus.follow(intent.clone(), Action::Back);
                let after = (game.app.focus.attention.cursor, game.app.focus.attention.scroll);
                if game.app.focus.control() != from || before == after {
                    break;
                }
                if before.1 != after.1 {
                    rebuild(game);
                }
            }
            let focus = game.app.focus.control();
            if !seen.contains(&focus) {
                let scrolls = game
                    .app
                    .focus
                    .focused()
                    .is_some_and(|it| it.window.is_some() && !it.is_in_view());
                if scrolls {
                    rebuild(game);
                }
                let control = focus.as_ref().and_then(|it| game.app.focus.frame.control(it));
                assert!(
                    focus == from || control.is_none_or(|it| it.is_in_view()),
                    "{focus:?} is out of view"
                );
                open.push(game.app.focus.attention.clone());
                seen.push(focus);
            }
        }
    }
    reached.extend(seen);
    reached
}

/// What neither the arrows alone nor Tab alone can reach.
fn out_of_reach(game: &mut Tester) -> Vec<String> {
    let arrows = [Pad::Left, Pad::Right, Pad::Up, Pad::Down].map(pad_intent);
    let tab = [key_intent(Key::Tab, Default::default(), false).unwrap()];
    let mut missed = Vec::new();
    for (by, intents) in [("arrows", &arrows[..]), ("Tab", &tab)] {
        let reached = reached(game, intents);
        let frame = &game.app.focus.frame;
        let stops = frame.controls.iter().filter(|it| it.focusable);
        let stops = stops.map(|it| (Some(it.action.clone()), &it.label[..]));
        let stops = stops.chain(frame.focusable_board().map(|_| (None, "the board")));
        missed.extend(
            stops.filter(|it| !reached.contains(&it.0)).map(|it| format!("{by} miss {}", it.1)),
        );
    }
    missed
}

fn outline(game: &mut Tester) -> Value {
    game.app.refresh();
    serde_json::to_value(game.app.outline()).unwrap()
}

fn point_names(outline: &Value) -> Vec<&str> {
    let points = outline["board"]["points"].as_array().into_iter().flatten();
    points.map(|point| point[1].as_str().unwrap()).collect()
}

/// What a screen reader is not told, or cannot tell apart.
fn unspoken(game: &mut Tester) -> Vec<String> {
    let (outline, mut faults) = (outline(game), Vec::new());
    let (frame, names) = (&game.app.focus.frame, point_names(&outline));
    if !frame.is_dialog {
        let stones = frame.shapes.iter().filter_map(|shape| match *shape {
            Shape::Stone { centre: (x, y), radius, opacity: 255, .. } => {
                let board = frame.shown_board.filter(|it| radius > 0.45 * it.cell * frame.scale)?;
                board.point_at((x / frame.scale, y / frame.scale))
            }
            _ => None,
        });
        let is_named = |point: &Point| names.iter().any(|it| it.starts_with(&format!("{point}, ")));
        faults.extend(
            stones.filter(|it| !is_named(it)).map(|it| format!("the stone on {it} is not named")),
        );
        faults.extend(names.is_empty().then(|| "there is no board".into()));
    }
    faults.extend(frame.status.is_none().then(|| "nothing is announced".into()));
    for (index, control) in frame.controls.iter().enumerate() {
        let label = &control.label;
        if !label.contains(char::is_alphanumeric) && label.chars().count() != 1
            || label.starts_with('#') && control.spoken.is_empty()
        {
            faults.push(format!("{label:?} is no name"));
        }
        let twin = frame.controls[..index]
            .iter()
            .find(|it| it.focusable && control.focusable && it.action == control.action);
        faults.extend(twin.map(|it| format!("{label:?} and {:?} share an action", it.label)));
    }
    faults
}

#[test]
fn every_scene_is_read_out_and_reached_by_the_arrows_alone_and_by_tab_alone() {
    let mut found = Vec::new();
    for scene in SCENES.iter().filter(|it| is_wanted("STACKSTONE_SCENES", it.name)) {
        let mut game = scene.start(Language::ENGLISH);
        for size in [(640, 480), (1366, 625), (360, 640), (640, 360)] {
            game.resize(size, 1.0);
            let faults = [unspoken(&mut game), out_of_reach(&mut game)].concat();
            found.extend(faults.iter().map(|fault| format!("{} at {size:?}: {fault}", scene.name)));
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn a_foul_is_named() {
    let mut game = Tester::start(&format!("{TWO_PEOPLE} --rule renju h8a1i8a3j9a5j10a7"));
    let outline = outline(&mut game);
    let fouls: Vec<_> =
        point_names(&outline).into_iter().filter(|it| it.contains("foul")).collect();
    assert_eq!(fouls, ["j8, foul for Black: two open threes at once"]);
}

#[test]
fn a_solved_puzzle_is_named_and_keeps_its_board() {
    let scene = SCENES.iter().find(|scene| scene.name == "puzzles-right").unwrap();
    let mut game = scene.start(Language::ENGLISH);
    game.resize((1366, 625), 1.0);
    let outline = outline(&mut game);
    let names = outline["controls"].as_array().unwrap().iter().filter_map(|it| it["name"].as_str());
    let solved: Vec<_> = names.filter(|name| name.contains("Solved")).collect();
    assert_eq!(solved, ["Make a four-three, Solved alone"]);
    assert!(point_names(&outline).iter().any(|name| name.starts_with("k8, Black")));
}
