//! The user's files: what is opened, what is saved, and what is said when that loses something.

use stackstone_engine::Rule;
use stackstone_records::{Info, Reader};

use super::tester::{Disk, ON_PAGE, Tester};
use crate::{
    Input, Key,
    action::{Action, DialogKind, Switch},
};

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
        &["Tools", "Edit position"],
        &["Tools", "Watch the search"],
        &["Tools", "Labels and marks"],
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
    game.key(Key::Character('v'));
    game.click(&["Menu", "Save...", "pos", "Save"]);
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
    game.click(&["Encoding", "windows-1251", "a.sgf"]);
    game.expect("Петр");
}

/// 刘洋 in GBK, which is too short for a right guess.
const SHORT_NAME: &[u8] = b"(;SZ[15]PB[\xc1\xf5\xd1\xf3];B[hh])";

#[test]
fn a_guessed_encoding_costs_no_click_and_can_be_put_right_after_edits_and_a_restart() {
    let mut game = opened("a.sgf", SHORT_NAME);
    assert!(!game.shows("刘洋"));
    game.click(&["a1"]);
    game.restart();
    game.click(&["Encoding...", "GBK: 刘洋"]);
    game.restart();
    assert!(game.shows("刘洋") && !game.offers("Encoding..."));
    assert_eq!(game.lines(), ["h8a1"]);
    game.click(&["Menu", "Save...", "a.sgf", "Save"]);
    assert!(!game.shows("lost"));
    game.click(&["Replace"]);
    let saved = Reader::new().read_trees(&game.disk.bytes("/home/a.sgf")).unwrap();
    assert_eq!((&*saved.games[0].info(Info::Black), saved.notices), ("刘洋", vec![]));
}

#[test]
fn a_wrong_choice_of_encoding_can_be_made_again_and_never_swallows_moves() {
    let mut game = opened("a.sgf", SHORT_NAME);
    let choose = |game: &mut Tester, name: &str| {
        game.click(&["Menu", "Encoding..."]);
        game.app.refresh();
        let mut labels = game.app.focus.frame.controls.iter().map(|it| it.label.clone());
        let label = labels.find(|label| label.starts_with(name)).unwrap();
        game.click(&[&label]);
    };
    game.click(&["a1"]);
    choose(&mut game, "Shift_JIS");
    game.expect("cannot be read as Shift_JIS");
    choose(&mut game, "windows-1251");
    game.restart();
    choose(&mut game, "GBK");
    assert!(game.shows("刘洋") && game.lines() == ["h8a1"]);
}

#[test]
fn a_guess_is_not_saved_until_the_user_has_chosen() {
    let mut game = Tester::start(ON_PAGE);
    game.handle(Input::File("a.sgf".into(), SHORT_NAME.into()));
    game.command('s');
    game.key(Key::Enter);
    assert!(!game.offers("SGF, with everything"), "a hurried Enter chooses nothing");
    game.command('s');
    game.click(&["GBK: 刘洋", "SGF, with everything"]);
    assert!(game.disk.text("a.sgf").contains("PB[刘洋]"));
}

#[test]
fn the_chinese_interface_hints_at_gbk() {
    let mut game = Tester::start("");
    game.act(Switch::Language(crate::language::Language::of_locale("zh")));
    game.handle(Input::File("a.sgf".into(), SHORT_NAME.into()));
    game.expect("刘洋");
}

#[test]
fn a_guess_that_breaks_the_record_can_be_put_right_too() {
    // In Shift JIS, 能 ends with the byte of `\`, and ゾ with that of `]`.
    for (record, choice, name) in [
        (&b"(;CA[UTF-8]PB[\x94\x5c];B[hh];W[ig])"[..], "Encoding...", "能"),
        (b"(;CA[UTF-8]PB[\x83\x5d];B[hh];W[ig])", "OK", "ゾ"),
    ] {
        let mut game = opened("a.sgf", record);
        if choice != "OK" {
            game.click(&["OK"]);
        }
        game.click(&[choice, &format!("Shift_JIS: {name}")]);
        assert_eq!(game.document().tree().info(Info::Black), name);
        assert_eq!(game.lines(), ["h8i9"]);
    }
}

#[test]
fn saving_one_game_back_leaves_the_bytes_of_the_others() {
    let others = [b"\r\n(;PB[Bo] ;B[gg])\n", SHORT_NAME, b"\n(;FF[4];B oops)"].concat();
    let mut game = opened("all.sgf", &[b"(;PB[Ann];B[hh])", &others[..]].concat());
    game.click(&["OK", "#1", "a1", "Menu", "Save...", "all.sgf", "Save"]);
    assert!(!game.shows("lost"));
    game.click(&["Replace"]);
    let saved = game.disk.bytes("/home/all.sgf");
    assert!(saved.ends_with(&others) && String::from_utf8_lossy(&saved).contains("W[ao]"));

    game.click(&["Menu", "Games in the file...", "#3", "Encoding...", "GBK: 刘洋"]);
    game.click(&["Menu", "Games in the file..."]);
    game.expect("刘洋");
}

#[test]
fn a_page_does_not_offer_the_name_of_a_collection_for_one_game() {
    let mut game = Tester::start(ON_PAGE);
    game.handle(Input::File("all.sgf".into(), b"(;B[aa])(;B[bb])".into()));
    game.click(&["#2", "Menu", "Save...", "SGF, with everything"]);
    assert!(game.disk.text("all-game-2.sgf").contains("B[bb]"));
}

#[test]
fn an_assumed_rule_is_shown_until_one_click_settles_it() {
    let mut game = opened("a.txt", b"h8i9");
    game.restart();
    game.expect("No rule is stated. Freestyle is used.");
    game.click(&["Renju"]);
    game.restart();
    assert!(!game.shows("No rule"));
    assert_eq!(game.document().position().rule(), Rule::Renju);
    assert!(!opened("a.lib", b"\x78\x00\x68\x40").shows("No rule"));
}

#[test]
fn copy_and_paste_keep_the_position_with_its_rule_and_size() {
    for (arguments, copied) in [
        ("h8i9", "h8i9"),
        ("--rule renju h8i9", "h8i9\nRule: renju\nSize: 15"),
        ("--rule caro-overline --size 19 s19", "s19\nRule: caro-overline\nSize: 19"),
        ("--size 9 (;)", "Rule: freestyle\nSize: 9"),
        ("--rule renju (;AB[aa][bb][cc]PL[B])", "(;FF[4]"),
    ] {
        let (mut game, mut other) = (Tester::start(arguments), Tester::start("--rule caro"));
        game.act(Action::Copy);
        assert!(
            game.clipboard == copied || game.clipboard.starts_with("(;") && copied == "(;FF[4]"
        );
        other.handle(Input::Paste(game.clipboard.clone()));
        assert_eq!(other.document().position(), game.document().position(), "{arguments}");
    }
}

#[test]
fn files_that_come_together_all_end_up_in_my_games() {
    let files: [(&str, &[u8]); 4] = [
        ("/home/one.sgf", b"(;PB[Ann];B[hh])"),
        ("/home/bad.sgf", b"(;B[hh];W[hh])"),
        ("/home/two.sgf", b"(;PB[Bo];B[aa])(;PB[Cy];B[bb])"),
        ("/home/last.sgf", b"(;PB[Di];B[cc])"),
    ];
    let mut game = Tester::on(&Disk::with(&files), "");
    game.handle(Input::Several(files.len() + 1));
    for path in files.map(|file| file.0).into_iter().chain(["/home/gone.sgf"]) {
        game.handle(Input::Drop(path.into()));
    }
    ["My games: 4", "bad.sgf: Line 1, move 2", "gone.sgf"]
        .into_iter()
        .for_each(|words| game.expect(words));
    game.restart();
    game.act(DialogKind::MyGames);
    game.wait(1);
    ["Ann", "Bo", "Cy", "Di", "4 games"].into_iter().for_each(|words| game.expect(words));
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
