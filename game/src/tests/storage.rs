//! The stored files: older formats, damage, a full disk, and two windows.

use stackstone_engine::{Colour, OpeningRule};
use stackstone_records::{Decision, NodeId};

use super::tester::{Disk, TWO_PEOPLE, Tester};
use crate::{Input, Key, Storage, Stored, action::PuzzleAction, model::Score, model::ThemeChoice};

/// A disk with a folder that a release wrote.
fn released(folder: &str) -> Disk {
    fn copy(from: &std::path::Path, prefix: &str, disk: &Disk) {
        for entry in std::fs::read_dir(from).unwrap().map(Result::unwrap) {
            let name = format!("{prefix}{}", entry.file_name().display());
            match std::fs::read(entry.path()) {
                Ok(bytes) => disk.put(&name, &bytes),
                Err(_) => copy(&entry.path(), &format!("{name}/"), disk),
            }
        }
    }
    let disk = Disk::default();
    copy(
        &std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src/tests").join(folder),
        "",
        &disk,
    );
    disk
}

#[test]
fn format_1_opens_whole_and_stays_as_it_is() {
    let disk = released("format-1/swap2");
    let old = ["game.json", "previous-game.json"].map(|name| disk.bytes(name));
    let mut game = Tester::on(&disk, "");
    game.restart();
    game.expect("Move 7 of 9");
    assert_eq!(game.lines(), ["h8h9c3j10k11g7g8f6e5"]);
    assert_eq!(game.contest().time_left_ms(Colour::White), Some(180_657));
    let sgf = game.document().tree().to_sgf();
    assert!(sgf.contains("B[cm]SSCHOICES[add two];W[jf];B[ke]SSCHOICES[white]"), "{sgf}");
    assert_eq!(game.contest().player(Colour::White), 0);
    let settings = &game.app.session.context.model.settings;
    assert!(
        settings.theme() == ThemeChoice::Dark
            && settings.move_numbers
            && settings.new_game.opening == Some(OpeningRule::Swap2)
    );
    game.click(&["Puzzles"]);
    game.expect("Renju");
    game.act(PuzzleAction::Rule("caro".parse().unwrap()));
    game.expect("1 of ");

    game.key(Key::Character('g'));
    game.expect("2 games");
    game.write("中村");
    game.key(Key::Enter);
    ["Åke", "Black resigned", "The end", "pass"].into_iter().for_each(|words| game.expect(words));
    let tree = game.document().tree();
    let comments: Vec<_> = tree.line(NodeId::ROOT).map(|node| tree.comment(node)).collect();
    assert_eq!(comments, ["Before", "First ] note", "", "", "The end"]);
    assert_eq!((game.lines(), game.stones()), (vec!["e5-d4f4".into()], 4));
    assert_eq!(["game.json", "previous-game.json"].map(|name| disk.bytes(name)), old);
}

#[test]
fn format_2_opens_whole() {
    let mut game = Tester::on(&released("format-2/swap2"), "");
    assert_eq!((game.lines(), game.stones()), (vec!["h8h9c3j10".into(), "h8h9c3k11".into()], 4));
    game.expect("Chances: Black 63%");
    game.settle();
    ["Worth a try", "Mistakes: 2"].into_iter().for_each(|words| game.expect(words));
    assert!(game.contest().player(Colour::Black) == 1 && game.contest().players().clock.is_some());
    game.key(Key::Character('g'));
    ["2 games", "Åke – Bo", "study.sgf"].into_iter().for_each(|words| game.expect(words));
    assert_eq!(Stored::load(&mut game.disk).window_size(), Some((800, 600)));
}

#[test]
fn format_2_keeps_its_scores_and_tells_played_moves_from_tried_ones() {
    let mut game = Tester::on(&released("format-2/scored"), "");
    game.expect("0:54");
    game.click(&["b1", "Resign", "Resign"]);
    game.restart();
    game.expect("0 – 4 Level 2");
    let mut games = Vec::new();
    game.open_each_game(|game| games.push((game.played(), game.lines())));
    let lost = |moves: &str, lines: &[&str]| {
        let lines: Vec<_> = lines.iter().map(|it| it.to_string()).collect();
        ((moves.to_owned(), Some(Decision::Resignation(Colour::White))), lines)
    };
    games.sort_by(|a, b| a.0.0.cmp(&b.0.0));
    assert_eq!(
        games,
        [
            lost("", &[""]),
            lost("d4c5b1", &["d4c5b1", "d4c5a3e4"]),
            lost("e5f5a1e4", &["e5f5a1e4i9i8"]),
            lost("e5f5a2e6", &["e5f5a2e6", "e5f5b9f7"]),
        ]
    );
}

#[test]
fn format_3_opens_whole_and_so_does_its_backup() {
    let disk = released("format-3");
    let mut restored = Tester::start("");
    restored.handle(Input::File("backup".into(), disk.bytes("backup-1.stackstone")));
    restored.click(&["OK"]);
    let mut game = Tester::on(&disk, "");
    game.expect("A second try");
    for game in [&mut game, &mut restored] {
        game.click(&["Menu", "My games...", "#1"]);
        game.expect("0 – 1 Level 2");
        assert_eq!(game.played(), ("e5d3a1e3".into(), Some(Decision::Resignation(Colour::White))));
        game.act(crate::action::TreeAction::Restore);
        assert!(game.lines()[0].starts_with("e5d3a1e3b2") && game.lines()[0].ends_with("i9"));
        game.click(&["Menu", "My games...", "Deleted games"]);
        game.expect("Ann – Bo");
    }
}

#[test]
fn a_migration_that_is_cut_short_loses_and_repeats_nothing() {
    for changes in 0..6 {
        let disk = released("format-1/swap2");
        disk.0.borrow_mut().changes_left = Some(changes);
        assert_eq!(Tester::on(&disk, "").stones(), 7);
        disk.0.borrow_mut().changes_left = None;
        let mut game = Tester::on(&disk, "");
        game.key(Key::Character('g'));
        game.expect("2 games");
    }
}

#[test]
fn a_migrated_game_goes_on_and_once_deleted_stays_deleted() {
    let mut game = Tester::on(&released("format-1/resigned"), "");
    ["You resigned", "Level 5"].into_iter().for_each(|words| game.expect(words));
    assert_eq!(game.document().tree().result(), Some(Decision::Resignation(Colour::Black)));
    game.click(&["Undo", "b1", "Menu", "My games...", "Delete #1"]);
    game.key(Key::Enter);
    game.expect("1 game");
    game.click(&["Delete #1", "Delete"]);
    game.restart();
    game.key(Key::Character('g'));
    game.expect("The games that you play are kept here");
}

#[test]
fn damaged_and_newer_files_are_set_aside_and_never_overwritten() {
    let sound = Tester::start("h8i9");
    let kept = format!("games/{}.game", sound.contest().filing.name);
    sound.disk.put("game.json", &released("format-1/resigned").bytes("game.json"));
    for (name, version, wrong) in [(&*kept, 3, ("W[ig]", "W[ih]")), ("game.json", 1, ("i9", "h8"))]
    {
        let text = sound.disk.text(name);
        for (content, complaint) in [
            (text.replacen(&format!("\"version\":{version}"), "\"version\":4", 1), "from a newer"),
            (text.replace(wrong.0, wrong.1), "damaged"),
            (text[..text.len() - 4].into(), "damaged"),
            (String::new(), "damaged"),
        ] {
            let mut disk = sound.disk.copy();
            disk.remove("game.json").unwrap();
            disk.put(name, content.as_bytes());
            disk.put(&format!("{name}.kept-1"), b"earlier");
            let mut game = Tester::on(&disk, "");
            game.expect(complaint);
            game.click(&["OK", "a1"]);
            assert_eq!(disk.text(&format!("{name}.kept-2")), content);
        }
    }
}

#[test]
fn a_full_disk_is_reported_once_and_all_is_stored_when_there_is_room() {
    let disk = Disk::default();
    disk.0.borrow_mut().changes_left = Some(0);
    let mut game = Tester::on(&disk, TWO_PEOPLE);
    game.expect("Could not write");
    game.click(&["OK", "h8", "i9", "Menu", "Dark", "Close", "New game", "Start", "a1"]);
    disk.0.borrow_mut().changes_left = None;
    game.click(&["a2"]);
    game.restart();
    assert!(game.lines() == ["a1a2"] && game.app.session.context.model.is_dark());
    game.click(&["Menu", "My games...", "#2"]);
    assert_eq!(game.lines(), ["h8i9"]);
}

#[test]
fn looking_around_in_one_window_erases_nothing_of_the_others() {
    let mut first = Tester::start("h8i9");
    let mut second = Tester::on(&first.disk, "");
    first.click(&["j10", "Menu", "Dark", "Close"]);
    second.click(&["Back", "Menu", "Move numbers", "Close", "Review"]);
    second.review_quickly();
    second.click(&["Play"]);
    second.restart();
    assert_eq!((second.lines(), second.stones()), (vec!["h8i9j10".into()], 1));
    let settings = &second.app.session.context.model.settings;
    assert!(settings.theme() == ThemeChoice::Dark && settings.move_numbers);
    second.key(Key::Character('g'));
    second.expect("1 game");
}

#[test]
fn a_game_that_two_windows_change_is_kept_twice() {
    let mut first = Tester::start("h8");
    let mut second = Tester::on(&first.disk, "");
    first.click(&["a1"]);
    second.click(&["b1"]);
    second.expect("Both versions are in My games.");
    first.click(&["a2"]);
    second.click(&["b2"]);
    first.key(Key::Character('g'));
    ["2 games", "(version 2)"].into_iter().for_each(|words| first.expect(words));
    let mut games = Vec::new();
    first.open_each_game(|game| games.extend(game.lines()));
    games.sort();
    assert_eq!(games, ["h8a1a2", "h8b1b2"]);
}

#[test]
fn a_review_in_one_window_neither_splits_the_game_nor_misses_its_moves() {
    let mut first = Tester::start(TWO_PEOPLE);
    first.click(&["h8", "i9"]);
    let mut second = Tester::on(&first.disk, "");
    second.click(&["Review"]);
    second.review_quickly();
    first.click(&["j10"]);
    assert!(!first.shows("Another window"));
    second.click(&["Play"]);
    second.handle(Input::Quit);
    first.key(Key::Character('g'));
    ["1 game", "3 moves"].into_iter().for_each(|words| first.expect(words));
}

#[test]
fn a_second_window_does_not_lose_on_time_a_game_that_goes_on_in_the_first() {
    let mut first = Tester::start(TWO_PEOPLE);
    first.click(&["New game", "Clock", "1 min + 1 s a move", "Start", "h8"]);
    let mut second = Tester::on(&first.disk, "");
    first.click(&["i9"]);
    (0..100).for_each(|_| second.wait(1_000));
    assert_eq!(second.played(), ("h8i9".into(), None));
    assert!(second.offers("Play on from here"));
}

#[test]
fn games_lost_in_two_windows_all_count() {
    let disk = Disk::default();
    let mut windows = [(); 2].map(|()| Tester::on(&disk, "--level 3"));
    windows.iter_mut().for_each(|window| window.click(&["Resign", "Resign"]));
    windows[1].expect("0 – 2");
    windows[0].click(&["New game"]);
    windows[0].expect("Casual · 0 won, 2 lost");
    let scores = Stored::load(&mut disk.clone()).settings.scores;
    assert_eq!(scores.at(Default::default()), Some(Score { won: 0, lost: 2 }));
}

#[test]
fn a_passing_read_error_moves_and_loses_nothing() {
    let mut game = Tester::start("h8");
    game.click(&["Menu", "Dark", "Close"]);
    let disk = game.disk.clone();
    let before = disk.0.borrow().files.clone();
    disk.0.borrow_mut().is_unreadable = true;
    game.click(&["i9", "OK"]);
    let mut other = Tester::on(&disk, "");
    other.click(&["OK"]);
    other.expect("Nothing in it is lost");
    assert_eq!(disk.0.borrow().files, before);
    disk.0.borrow_mut().is_unreadable = false;
    game.click(&["j10"]);
    game.restart();
    assert!(game.lines() == ["h8i9j10"] && game.app.session.context.model.is_dark());
    game.key(Key::Character('g'));
    game.expect("1 game");
}

#[test]
fn a_game_is_kept_though_it_grows_past_what_is_opened_as_a_game() {
    let mut game = Tester::start("h8");
    let comment = "x".repeat(5 << 20);
    let document = &mut game.app.session.context.model.contest.document;
    document
        .annotate(crate::model::Change::Major, |tree, _| tree.set_comment(NodeId::ROOT, &comment));
    game.handle(Input::Quit);
    game.restart();
    assert_eq!(game.document().tree().comment(NodeId::ROOT).len(), comment.len());
}

#[test]
fn puzzles_solved_in_two_windows_all_count() {
    let disk = Disk::default();
    let mut windows = [(); 2].map(|()| Tester::on(&disk, ""));
    for (window, key) in windows.iter_mut().zip(["one", "two"]) {
        window.app.session.context.model.progress.solved.insert(key.into());
        window.act(PuzzleAction::Next);
    }
    assert_eq!(Stored::load(&mut disk.clone()).progress.solved.len(), 2);
}

#[test]
fn my_games_holds_each_game_once_and_no_empty_board() {
    let mut game = Tester::start("h8i9j10k11");
    for _ in 0..2 {
        game.click(&["New game", "Start", "New game", "Start"]);
        game.handle(Input::Paste("a1".into()));
    }
    game.click(&["b1"]);
    game.handle(Input::Paste("a1".into()));
    assert!(!game.shows("Another window"));
    game.key(Key::Character('g'));
    game.expect("Mine 1");
    game.click(&["Opened 2", "#2"]);
    assert_eq!(game.lines(), ["h8i9j10k11"]);
    assert_eq!(game.disk.list("games").unwrap().len(), 3);
}

#[test]
fn the_review_the_tab_and_the_windows_size_come_back() {
    let mut game = Tester::start("--size 7 b4a1c4a2d4a3e4a5f4");
    game.click(&["Review"]);
    game.settle();
    let texts = game.texts();
    game.app.remember_window((800, 600));
    game.wait(game.app.idle_ms().unwrap());
    assert_eq!(Stored::load(&mut game.disk).window_size(), Some((800, 600)));
    game.restart();
    assert_eq!(game.app.idle_ms(), None);
    assert_eq!(game.texts(), texts);
}

#[test]
fn the_start_reads_one_game_and_the_list_comes_in_parts() {
    let mut game = Tester::start("h8");
    let bytes = game.disk.bytes(&format!("games/{}.game", game.contest().filing.name));
    (0..999).for_each(|number| game.disk.put(&format!("games/{number}.game"), &bytes));
    let before = game.disk.0.borrow().reads;
    game.restart();
    game.key(Key::Character('g'));
    assert!(game.disk.0.borrow().reads < before + 300);
    while game.app.idle_ms() == Some(0) {
        game.wait(0);
    }
    game.expect("1000 games");
}

#[test]
fn a_large_game_is_stored_soon_after_a_change_and_not_at_each_key() {
    let mut game = Tester::start("");
    game.handle(Input::Paste(format!("(;C[{}];B[hh])", "word ".repeat(100_000))));
    game.key(Key::Character('c'));
    let before = game.disk.0.borrow().changes;
    "typing".chars().for_each(|letter| game.write(&letter.to_string()));
    assert_eq!(game.disk.0.borrow().changes, before);
    game.wait(1_000);
    game.restart();
    game.expect("typing");
}
