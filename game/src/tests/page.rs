//! What the game does for a web page: its files, its lettering, and the outline.

use std::{cell::RefCell, rc::Rc};

use serde_json::{Value, json};

use super::tester::{ON_PAGE, TWO_PEOPLE, Tester};
use crate::{App, Host, Input, Key, Launch, Lettering, Run, Stored, action::DialogKind};

fn outline(tester: &mut Tester) -> Value {
    tester.app.refresh();
    serde_json::to_value(tester.app.outline()).unwrap()
}

#[track_caller]
fn control(tester: &mut Tester, name: &str) -> Value {
    let outline = outline(tester);
    let mut controls = outline["controls"].as_array().unwrap().iter();
    controls.find(|it| it["name"] == name).unwrap_or_else(|| panic!("{name}: {outline}")).clone()
}

#[test]
fn a_file_is_chosen_by_the_host_and_saved_under_its_own_name() {
    let mut tester = Tester::start(ON_PAGE);
    tester.command('s');
    tester.key(Key::Enter);
    tester.expect("Saved game-2024-05-01-1800.sgf");
    tester.command('o');
    assert!(tester.is_choosing);
    tester.handle(Input::File("final.v2.psq".into(), b"h8i9".into()));
    tester.command('s');
    tester.click(&["pos, the moves alone"]);
    assert_eq!(tester.disk.text("final.v2.pos"), "h8i9\n");
}

#[test]
fn the_outline_has_the_move_the_board_and_each_controls_state() {
    let mut tester = Tester::start(TWO_PEOPLE);
    assert_eq!(control(&mut tester, "Undo")["state"], json!({ "kind": "disabled" }));
    tester.handle(Input::Focus("a15".into()));
    tester.key(Key::Enter);
    let played = outline(&mut tester);
    assert_eq!(played["lastMove"], "Move 1: Black a15");
    assert_eq!(played["headline"], "White to move");
    assert_eq!(played["board"]["points"][0], json!(["a15", "a15, Black"]));
    assert_eq!(control(&mut tester, "Play")["state"], json!({ "kind": "toggle", "on": true }));

    tester.act(DialogKind::NewGame);
    let dialog = outline(&mut tester);
    assert_eq!((&dialog["headline"], &dialog["board"]), (&json!("New game"), &Value::Null));
    assert!(!dialog["texts"].to_string().contains("White to move"));
    let id = control(&mut tester, "Computer")["id"].clone();
    tester.handle(Input::Press(id.as_str().unwrap().into()));
    assert_eq!(control(&mut tester, "Computer")["state"], json!({ "kind": "toggle", "on": true }));
}

#[test]
fn a_hosts_editor_replaces_a_fields_text() {
    let mut tester = Tester::start(TWO_PEOPLE);
    tester.act(DialogKind::Details);
    let id = control(&mut tester, "White")["id"].as_str().unwrap().to_owned();
    for text in ["Ann", "", "Anna"] {
        tester.handle(Input::Edited(id.clone(), text.into()));
        assert_eq!(control(&mut tester, "White")["state"]["text"], text);
    }
    assert!(tester.document().tree().to_sgf().contains("PW[Anna]"));
}

#[test]
fn the_host_letters_whole_runs_of_what_the_fonts_lack() {
    struct Red(Rc<RefCell<Vec<String>>>);
    impl Lettering for Red {
        fn width(&mut self, text: &str, _: bool) -> f32 {
            0.5 * text.chars().count() as f32
        }
        fn draw(&mut self, run: &Run) -> Vec<u8> {
            self.0.borrow_mut().push(run.text.into());
            [255, 0, 0, 255].repeat((run.picture.0 * run.picture.1) as usize)
        }
    }
    let runs = Rc::default();
    let host = Host { lettering: Some(Box::new(Red(Rc::clone(&runs)))), ..Host::default() };
    let launch = Launch {
        link: Some("h8&black=Dr نور علي (1)&white=Wałek".into()),
        ..Launch::default()
    };
    let mut app = App::new(host, Stored::default(), launch);
    app.handle(Input::Resize(1040, 720));
    app.paint();
    assert_eq!(*runs.borrow(), ["نور علي", "ł", "ł"]);
    assert!(app.pixels().0.chunks(4).any(|pixel| pixel[..3] == [0, 0, 255]));
}
