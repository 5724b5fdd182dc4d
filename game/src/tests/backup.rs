//! A backup holds everything, and restoring it misses nothing and doubles nothing.

use super::tester::{Disk, ON_PAGE, Tester};
use crate::{
    Input, Key,
    action::{PuzzleAction, Screen},
    model::Score,
};

pub fn back_up(game: &mut Tester) -> Vec<u8> {
    game.click(&["Menu", "Backup...", "Save a backup"]);
    game.expect("Saved");
    game.disk.bytes("backup-2024-05-01.stackstone")
}

pub fn restore(game: &mut Tester, backup: &[u8], report: &str) {
    game.handle(Input::File("any name".into(), backup.into()));
    game.expect(report);
    game.click(&["OK"]);
}

/// A device of its own, whose games get other names.
fn device(number: u64) -> Tester {
    let disk = Disk::default();
    disk.0.borrow_mut().starts = 1_000 * number;
    Tester::on(&disk, ON_PAGE)
}

fn lose(game: &mut Tester, point: &str) {
    game.click(&["Play", "New game", "Start", point, "Resign", "Resign"]);
}

fn solve(game: &mut Tester, key: &str) {
    game.app.session.context.model.progress.solved.insert(key.into());
    game.act(PuzzleAction::Next);
}

/// What a new window finds: the lines of each game, the score, and the puzzles solved.
fn contents(game: &Tester) -> (Vec<String>, Score, usize) {
    let (mut window, mut games) = (Tester::on(&game.disk.copy(), ""), Vec::new());
    window.act(Screen::Analyse);
    window.open_each_game(|window| games.push(window.lines().join(" ")));
    games.sort();
    let model = &window.app.session.context.model;
    let score = model.settings.scores.at(Default::default()).unwrap_or_default();
    (games, score, model.progress.solved.len())
}

fn used_device() -> Tester {
    let mut game = device(1);
    lose(&mut game, "a1");
    solve(&mut game, "one");
    for record in ["c4", "e5"] {
        game.handle(Input::Paste(record.into()));
    }
    game.click(&["Menu", "My games...", "Opened 2", "Delete #1", "Delete", "Close"]);
    // A record as it was opened, and a study of it.
    game.handle(Input::Paste("h8".into()));
    game.click(&["i9"]);
    game.handle(Input::Paste("h8".into()));
    game
}

#[test]
fn an_empty_store_gets_all_of_it_once() {
    let (mut first, mut second) = (used_device(), device(2));
    let backup = back_up(&mut first);
    restore(&mut second, &backup, "new here: 4 of 4");
    assert_eq!(contents(&second), contents(&first));
    assert_eq!(
        contents(&second),
        (["a1", "c4", "h8", "h8i9"].map(String::from).into(), Score { won: 0, lost: 1 }, 1)
    );
    for game in [&mut first, &mut second] {
        let before = contents(game);
        restore(game, &backup, "new here: 0 of 4");
        assert_eq!(contents(game), before);
    }
    second.click(&["Menu", "My games...", "Deleted games", "#1"]);
    assert_eq!(second.lines(), ["e5"]);
}

#[test]
fn used_stores_merge_both_ways_and_keep_the_later_version_or_both() {
    let (mut first, mut second) = (used_device(), device(2));
    lose(&mut second, "b1");
    solve(&mut second, "two");
    let old = back_up(&mut first);
    restore(&mut second, &old, "new here: 4 of 4");
    let add = |game: &mut Tester, search: &str, point: &str| {
        game.click(&["Analyse", "Menu", "My games..."]);
        game.write(search);
        game.key(Key::Enter);
        game.click(&[point]);
    };
    add(&mut first, "a1", "a2");
    add(&mut first, "c4", "c5");
    add(&mut second, "c4", "c6");
    for _ in 0..2 {
        let (ours, theirs) = (back_up(&mut first), back_up(&mut second));
        restore(&mut first, &theirs, "new here");
        restore(&mut second, &ours, "new here");
        restore(&mut second, &old, "new here: 0 of");
        let games = ["a1a2", "b1", "c4c5", "c4c6", "h8", "h8i9"].map(String::from).into();
        assert_eq!(contents(&first), (games, Score { won: 0, lost: 2 }, 2));
        assert_eq!(contents(&second), contents(&first));
    }
}

#[test]
fn a_backup_brings_back_a_game_that_was_deleted_since() {
    let mut game = used_device();
    let (before, backup) = (contents(&game), back_up(&mut game));
    game.click(&["Menu", "My games...", "Delete #1", "Delete", "Close"]);
    restore(&mut game, &backup, "new here: 1 of 4");
    assert_eq!(contents(&game), before);
}

#[test]
fn a_backup_has_what_could_not_be_stored() {
    let (mut first, mut second) = (device(1), device(2));
    first.handle(Input::Paste("h8".into()));
    first.disk.0.borrow_mut().changes_left = Some(0);
    first.click(&["i9", "OK"]);
    lose(&mut first, "a1");
    first.click(&["Menu", "Backup..."]);
    first.act(crate::action::Action::BackUp);
    let backup = first.last_written.clone();
    restore(&mut second, &backup, "new here: 2 of 2");
    assert_eq!(contents(&second), (vec!["a1".into(), "h8i9".into()], Score { won: 0, lost: 1 }, 0));
}

#[test]
fn a_backup_that_is_cut_short_is_refused_whole() {
    let (backup, mut game) = (back_up(&mut used_device()), device(2));
    for length in [20, backup.len() / 2, backup.len() - 1] {
        restore(&mut game, &backup[..length], "damaged, or was cut short");
    }
    assert_eq!(contents(&game), Default::default());
}

#[test]
fn the_desktop_saves_a_backup_under_a_name_that_the_user_chooses() {
    let mut game = Tester::start("h8");
    game.click(&["Menu", "Backup...", "Save a backup", "Save"]);
    let mut other = Tester::on(&Disk::with(&[("/home/b", &game.last_written)]), "");
    other.handle(Input::Drop("/home/b".into()));
    other.expect("new here: 1 of 1");
}
