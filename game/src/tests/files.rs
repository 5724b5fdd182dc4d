//! The user's files: what is opened, what is saved, and what is said when that loses something.

use stackstone_engine::Rule;
use stackstone_records::Reader;

use super::tester::{Disk, Tester};
use crate::{Input, Key};

const ANNOTATED: &str =
    "(;SZ[15]PB[Ann]PW[Bo]EV[Cup]RE[1-0]XY[odd];B[hh]C[Centre]LB[aa:A](;W[ii]TE[1])(;W[gg]))";

fn opened(name: &str, content: &[u8]) -> Tester {
    let path = format!("/home/{name}");
    let mut game = Tester::on(&Disk::with(&[(&path, content)]), "");
    game.handle(Input::Drop(path.into()));
    game
}

#[test]
fn saving_from_any_screen_keeps_all_that_was_opened() {
    let wanted = Reader::new()
        .read_trees(ANNOTATED.replace("TE[1]", "TE[1](;SSVEND[game])(;B[ao])").as_bytes());
    for way in [
        &["Play"][..],
        &[],
        &["Review"],
        &["Edit position"],
        &["Watch the search"],
        &["Labels and marks"],
    ] {
        let mut game = opened("a.sgf", ANNOTATED.as_bytes());
        game.click(&["Analyse", "a1"]);
        game.restart();
        game.click(way);
        game.think(600);
        game.click(&["Menu", "Save...", "a.sgf", "Save"]);
        assert!(!game.shows("lost"), "{way:?}");
        game.click(&["Replace"]);
        assert_eq!(
            Reader::new().read_trees(&game.disk.bytes("/home/a.sgf")).unwrap().games,
            wanted.as_ref().unwrap().games
        );
    }
}

#[test]
fn a_file_of_many_games_is_listed_and_keeps_the_others_when_one_is_saved() {
    let mut game =
        opened("all.sgf", "(;PB[黑];B[hh]C[a \\] b])(;PB[Bo];B[aa])(;PB[Cy];B[bb])".as_bytes());
    game.expect("3 games");
    game.write("bo");
    game.click(&["#1"]);
    for point in ["a1", "a2"] {
        game.click(&[point, "Menu", "Save...", "all.sgf", "Save"]);
        game.expect("The 2 other games in it stay.");
        game.click(&["Replace"]);
    }
    let saved = game.disk.text("/home/all.sgf");
    let places =
        ["PB[黑]", "C[a \\] b]", ";W[ao];B[an]", "PB[Cy]"].map(|part| saved.find(part).unwrap());
    assert!(places.is_sorted());
    game.click(&["Menu", "Games in the file...", "#3"]);
    assert_eq!(game.lines(), ["b14"]);
    game.key(Key::Character('g'));
    game.expect("all.sgf");
}

#[test]
fn another_games_file_is_replaced_only_after_a_warning() {
    let mut game = Tester::on(&Disk::with(&[("/home/a.sgf", ANNOTATED.as_bytes())]), "h8");
    game.click(&["Menu", "Save...", "a.sgf", "Save"]);
    game.expect("would be lost");
    game.key(Key::Enter);
    assert_eq!(game.disk.text("/home/a.sgf"), ANNOTATED, "the focus starts on Cancel");
    game.click(&["Save", "Replace"]);
    assert!(!game.disk.text("/home/a.sgf").contains("Ann"));
}

#[test]
fn each_format_says_what_it_leaves_out() {
    let mut game = opened("a.sgf", ANNOTATED.as_bytes());
    game.click(&["Variations at 2", "Menu", "Save...", "pos", "Save"]);
    game.expect("This format cannot hold variations: 1 left out.");
    assert_eq!(game.disk.text("/home/game-1.pos"), "h8g9\n", "the line that is listed");
    game.click(&["OK", "Menu", "Save...", "lib", "Save"]);
    game.expect("the players' names");
    game.click(&["OK", "Menu", "Open...", "game-1.lib", "1. h8"]);
    assert!(game.shows("Centre") && !game.shows("Ann"));
    assert_eq!(game.lines(), ["h8i7", "h8g9"]);
    game.command('s');
    game.write("no/such/folder");
    game.key(Key::Enter);
    game.expect("Could not save");
}

#[test]
fn pictures_are_written_by_kind_or_by_extension() {
    let mut game = opened("a.sgf", ANNOTATED.as_bytes());
    game.click(&["Menu", "Export a picture...", "Export"]);
    game.click(&["Menu", "Export a picture...", "Diagram PNG", "Export"]);
    game.command('e');
    game.write("print.SVG");
    game.key(Key::Enter);
    assert!(game.disk.text("/home/print.SVG").contains("Ann"));
    let is_grey = |name| {
        let mut file =
            png::Decoder::new(std::io::Cursor::new(game.disk.bytes(name))).read_info().unwrap();
        let mut pixels = vec![0; file.output_buffer_size().unwrap()];
        file.next_frame(&mut pixels).unwrap();
        assert!(pixels.iter().any(|&it| it < 30) && pixels.iter().any(|&it| it > 220));
        pixels.chunks(3).all(|pixel| pixel[0] == pixel[2])
    };
    assert_eq!(["/home/game-1.png", "/home/game-2.png"].map(is_grey), [false, true]);
}

#[test]
fn a_named_encoding_is_used() {
    let mut game =
        Tester::on(&Disk::with(&[("/home/a.sgf", b"(;PB[\xcf\xe5\xf2\xf0]CA[latin1];B[hh])")]), "");
    game.command('o');
    while !game.shows("windows-1251") {
        game.click(&["Encoding >"]);
    }
    game.click(&["a.sgf"]);
    game.expect("Петр");
}

#[test]
fn a_guessed_encoding_is_mentioned_and_costs_no_click() {
    let mut game = opened("a.sgf", b"(;PB[\xc5ke];B[hh])");
    ["Åke", "windows-1252"].into_iter().for_each(|words| game.expect(words));
    game.click(&["a1"]);
    assert_eq!(game.lines(), ["h8a1"]);
}

#[test]
fn what_is_pasted_takes_nothing_from_the_game_before() {
    let mut game = Tester::start("--rule renju --size 9 e5");
    game.handle(Input::Paste("h8o15".into()));
    let position = game.document().position();
    assert_eq!((position.rule(), position.size()), (Rule::Freestyle, 15));
    game.handle(Input::Paste("(;CA[gb2312]PB[黑棋手];B[hh])".into()));
    game.expect("黑棋手");
}

#[test]
fn a_broken_record_names_its_fault_and_leaves_the_game_alone() {
    let mut game =
        Tester::on(&Disk::with(&[("/home/a.sgf", b"(;SZ[15]\n;B[hh]\n;W[hh])")]), "a1b2");
    game.handle(Input::Drop("/home/a.sgf".into()));
    game.expect("Line 3, move 2: h8 is occupied.");
    assert_eq!(game.lines(), ["a1b2"]);
}

#[test]
fn a_double_click_on_a_file_plays_no_stone() {
    let mut game = Tester::on(&Disk::with(&[("/home/a.pos", b"h8")]), "");
    game.command('o');
    let place = game.place_of("a.pos");
    game.handle(Input::Click(place));
    game.handle(Input::ClickAgain(place));
    assert_eq!(game.stones(), 1);
    game.handle(Input::Click(place));
    assert_eq!(game.stones(), 2, "the board does lie under the file");
}
