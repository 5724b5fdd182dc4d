//! Nothing of the user's is lost: stored files, records, and what goes wrong with them.

use std::fs;

use super::Folder;
use crate::{
    dialogs::{Errand, FileAction},
    interface::{Input, Interface},
};

/// A game whose file dialogs open in `folder`.
fn game_in(folder: &Folder, arguments: &str) -> Interface {
    let mut game = Interface::start(None, arguments);
    game.app.settings.folder = folder.0.to_str().map(Into::into);
    game
}

#[test]
fn files_of_version_1_are_read() {
    let folder = Folder::new("version-1");
    let game = r#"{"version":1,"data":{"line":{"rule":"renju","size":9,"set_up":[["a1"],[]],
        "white_first":true,"moves":["e5","pass","d4"],"shown":3},"seats":["human","engine"],
        "opponent":"modern","level":"2","seed":7,"swap2":null,"ending":"W+R","names":["Black",""],
        "clock":{"control":{"minutes":3,"increment_seconds":2},"left_ms":[[61000,5000]]},
        "comments":{"3":"The end"}}}"#;
    fs::write(folder.0.join("game.json"), game).unwrap();
    fs::write(folder.0.join("settings.json"), r#"{"version":1,"data":{"dark":true}}"#).unwrap();
    let mut game = Interface::start(Some(&folder.0), "");
    ["Black resigned", "1:01", "Level 2", "pass", "The end"]
        .into_iter()
        .for_each(|words| game.expect(words));
    assert!(game.app.settings.dark && game.app.dialog.is_none());
}

#[test]
fn damaged_and_newer_files_are_set_aside_and_never_overwritten() {
    let folder = Folder::new("set-aside");
    drop(Interface::start(Some(&folder.0), "h8i9"));
    let sound = fs::read_to_string(folder.0.join("game.json")).unwrap();
    let cases = [
        (sound.replace("\"version\":1", "\"version\":2"), "from a newer"),
        (sound.replace("i9", "h8"), "damaged"),
        (sound[..sound.len() / 2].into(), "damaged"),
        (String::new(), "damaged"),
    ];
    for (content, complaint) in &cases {
        fs::write(folder.0.join("game.json"), content).unwrap();
        let mut game = Interface::start(Some(&folder.0), "");
        game.expect(complaint);
        game.click(&["OK", "h8"]);
    }
    for (number, (content, _)) in (1..).zip(&cases) {
        assert_eq!(
            &fs::read_to_string(folder.0.join(format!("game.json.kept-{number}"))).unwrap(),
            content
        );
    }
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_once_and_play_goes_on() {
    let folder = Folder::new("unwritable");
    let blocked = folder.0.join("blocked");
    fs::write(&blocked, "").unwrap();
    let mut game = Interface::start(Some(&blocked), "--black human --white human");
    game.expect("Could not write");
    game.click(&["OK", "h8", "i9"]);
    fs::remove_file(&blocked).unwrap();
    game.click(&["j10"]);
    assert_eq!(Interface::start(Some(&blocked), "").app.contest.line().ply(), 3);
}

#[test]
fn a_broken_record_names_its_fault_and_leaves_the_game_alone() {
    let folder = Folder::new("broken");
    let path = folder.0.join("broken.sgf");
    fs::write(&path, "(;SZ[15]\n;B[hh]\n;W[hh])").unwrap();
    let mut game = Interface::start(None, "a1b2");
    let before = game.app.contest.clone();
    game.handle(Input::Drop(path));
    game.expect("Line 3, move 2: h8 is occupied.");
    assert_eq!(game.app.contest, before);
}

#[test]
fn the_users_game_outlasts_several_records() {
    let mut game = Interface::start(None, "--black human --white human");
    game.click(&["h8", "i9"]);
    let own = game.app.contest.clone();
    for record in ["a1", "b2", "c3"] {
        game.handle(Input::Paste(record.into()));
    }
    game.click(&["Menu", "Back to the previous game"]);
    assert_eq!(game.app.contest, own);
}

#[test]
fn a_file_that_holds_more_is_replaced_only_after_asking() {
    let folder = Folder::new("replace");
    let (path, content) = (folder.0.join("two.sgf"), "(;PB[黑];B[hh]C[a \\] b];W[ii])(;B[aa])");
    fs::write(&path, content).unwrap();
    let mut game = game_in(&folder, "");
    game.shortcut(FileAction::Begin(Errand::Open));
    game.click(&["two.sgf"]);
    game.expect("Opened the first of 2 games.");
    game.click(&["OK", "Menu", "Save...", "two.sgf", "Save"]);
    game.expect("It holds other games");
    game.handle(Input::Press);
    assert_eq!(fs::read_to_string(&path).unwrap(), content, "the focus starts on Cancel");
    game.click(&["Save", "Replace"]);
    let saved = fs::read_to_string(&path).unwrap();
    assert!(
        saved.contains("PB[黑]") && saved.contains("C[a \\] b]") && !saved.contains("aa"),
        "{saved}"
    );
}

#[test]
fn saving_warns_of_what_is_left_out_and_of_failure() {
    let folder = Folder::new("losses");
    let mut game = game_in(&folder, "--rule renju h8i9");
    game.click(&["Menu", "Save...", "pos", "Save"]);
    game.expect("This format cannot hold the rule, renju.");
    assert_eq!(fs::read_to_string(folder.0.join("game-1.pos")).unwrap(), "h8i9\n");
    game.click(&["OK", "Menu", "Export a picture...", "Export"]);
    assert!(fs::read(folder.0.join("game-1.png")).unwrap().starts_with(b"\x89PNG"));
    game.click(&["Menu", "Save..."]);
    game.handle(Input::Text("no/such/folder".into()));
    game.handle(Input::Press);
    game.expect("Could not save");
}

#[test]
fn a_double_click_on_a_file_plays_no_stone() {
    let folder = Folder::new("double-click");
    fs::write(folder.0.join("a.pos"), "h8").unwrap();
    let mut game = game_in(&folder, "");
    game.shortcut(FileAction::Begin(Errand::Open));
    let place = game.place_of("a.pos");
    game.handle(Input::Click(place));
    game.handle(Input::ClickAgain(place));
    assert_eq!(game.app.contest.line().ply(), 1);
    game.handle(Input::Click(place));
    assert_eq!(game.app.contest.line().ply(), 2, "the board does lie under the file");
}
