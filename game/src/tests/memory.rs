//! The memory of positions, as a hurried user meets it.

use stackstone_engine::{Point, Position, Rule, Symmetry};
use stackstone_memory::Search;
use stackstone_review::{Fault, Rating, Worth};

use super::tester::{Disk, ON_PAGE, SECOND_WINDOW, TWO_PEOPLE, Tester};
use crate::{
    action::{Action, Screen, StudyAction, Travel},
    model::{Model, Purpose},
};

const QUIET: &str = "h8i9k8k10";
/// More than any test's search reaches.
const DEEP: u32 = 40;

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn model(game: &mut Tester) -> &mut Model {
    &mut game.app.session.context.model
}

fn analysing(disk: &Disk, arguments: &str) -> Tester {
    let mut game = Tester::on(disk, arguments);
    game.act(Screen::Analyse);
    game
}

fn think(game: &mut Tester) {
    game.think(150);
    game.wait(300);
}

/// The first move and chance of each line on show, and the depth.
fn shown(game: &Tester) -> (Vec<(Point, u16)>, u32) {
    let findings = &game.app.session.screens.study.findings;
    (findings.lines().iter().map(|line| (line.moves[0], line.permille)).collect(), findings.depth)
}

/// As a long analysis would have left it.
fn plant(game: &mut Tester, position: &Position, best: &str, worth: Worth) {
    let lines = [Rating { worth, line: vec![point(best)] }];
    model(game).memory.note(position, Search { lines: &lines, depth: DEEP, left_out: &[] });
    game.app.store_all();
    game.wait(0);
}

#[test]
fn a_step_back_and_forward_a_kill_a_mirror_and_another_order_lose_nothing() {
    for host in ["", ON_PAGE] {
        let disk = Disk::default();
        let mut game = analysing(&disk, &format!("{host} {QUIET}"));
        think(&mut game);
        let found = shown(&game);
        assert!(found.0.len() == 4 && found.1 >= 4, "{found:?}");
        game.act(Travel::Back);
        game.wait(60);
        game.act(Travel::Forward);
        assert_eq!(shown(&game), found);
        assert!(game.app.session.screens.study.findings.is_remembered);

        game.wait(2_000);
        game.restart();
        assert_eq!(shown(&game), found);

        let mirror = |&(at, chance): &(Point, u16)| (Symmetry::LEFT_RIGHT.apply(at, 15), chance);
        let image = (found.0.iter().map(mirror).collect(), found.1);
        assert_eq!(shown(&analysing(&disk, &format!("{SECOND_WINDOW} e8e10h8g9"))), image);

        game.act(Action::Rule(Rule::Renju));
        assert_eq!(shown(&game), (Vec::new(), 0));
        game.act(Action::Rule(Rule::Freestyle));
        assert_eq!(shown(&game), found);
    }
}

#[test]
fn play_and_its_start_leave_the_memory_alone() {
    let mut game = Tester::start("--level 1");
    game.click(&["h8"]);
    game.settle();
    game.restart();
    assert!(model(&mut game).memory.size().is_none());
    assert!(game.disk.0.borrow().files.keys().all(|name| !name.starts_with("memory/")));
}

#[test]
fn clearing_empties_the_files_and_a_finished_analysis_starts_over() {
    let mut game = analysing(&Disk::default(), "h8a1i8o1j8a15");
    game.settle();
    assert_eq!(shown(&game).0[0].1, 1000);
    model(&mut game).memory.clear();
    game.act(Screen::Analyse);
    let files = game.disk.0.borrow().files.keys().filter(|it| it.starts_with("memory/")).count();
    assert_eq!((files, shown(&game).0.len()), (1, 0));
    game.settle();
    assert_eq!(shown(&game).0[0].1, 1000);
}

#[test]
fn a_hint_gives_what_the_analysis_has_found() {
    let mut game = analysing(&Disk::default(), &format!("{TWO_PEOPLE} {QUIET}"));
    let position = game.document().position().clone();
    plant(&mut game, &position, "c3", Worth::estimate(700));
    game.restart();
    game.act(Screen::Play);
    game.act(Action::Hint);
    game.think(30);
    game.wait(5_000);
    game.expect("try c3");
}

#[test]
fn the_search_goes_round_a_move_that_is_known_to_be_worse_than_it_looks() {
    for answer in [Worth { permille: 1000, plies: Some(21) }, Worth::estimate(990)] {
        let mut game = Tester::start(QUIET);
        model(&mut game).settings.lines = Some(1);
        game.act(Screen::Analyse);
        think(&mut game);
        let favourite = shown(&game).0[0].0;
        let mut after = game.document().position().clone();
        after.play(favourite).unwrap();
        plant(&mut game, &after, "a1", answer);
        (0..3).for_each(|_| think(&mut game));
        let (best, chance) = shown(&game).0[0];
        assert!(best != favourite && chance > 100, "{best} {chance}");
    }
}

#[test]
fn analyse_shows_what_a_review_has_proved() {
    let mut game = Tester::start("h8a1i8o1j9a15j10o15a8");
    game.review_quickly();
    game.act(Travel::Back);
    game.act(Screen::Analyse);
    assert_eq!(shown(&game).0[0].1, 1000);
    game.act(StudyAction::Fours);
    game.think(100);
    game.expect("but not by fours alone");
}

#[test]
fn review_and_analyse_give_one_chance_for_each_position() {
    let mut game = Tester::start("h8g9f9g10g7f6");
    game.review_quickly();
    for ply in 0..=6 {
        game.act(Screen::Analyse);
        game.act(Travel::To(ply));
        (0..3).for_each(|_| game.wait(200));
        let chance = shown(&game).0[0].1;
        game.act(Screen::Review);
        let reviewer = &game.app.session.screens.review;
        let (worth, _) = reviewer.deeper(ply).or(reviewer.review.worth(ply)).unwrap();
        let is_proven = chance.is_multiple_of(1000);
        assert!(
            worth.permille.abs_diff(chance) < 100 && worth.plies.is_some() == is_proven,
            "{ply}"
        );
    }
}

#[test]
fn a_review_stays_the_same_and_says_where_deeper_analysis_differs() {
    let (record, ply) = ("h8h9i8i9j8a1", 6);
    let mistakes = |game: &Tester| -> Vec<_> {
        game.app.session.screens.review.review.mistakes().map(|it| (it.0, it.1.clone())).collect()
    };
    let mut fresh = Tester::start(record);
    fresh.review_quickly();
    assert!(!fresh.app.session.screens.review.is_overruled(ply));

    let mut game = analysing(&Disk::default(), record);
    let before = game.document().game_at(ply - 1).position().clone();
    plant(&mut game, &before, "k8", Worth::lost_in(30));
    game.review_quickly();
    assert_eq!(mistakes(&game), mistakes(&fresh));
    let reviewer = &game.app.session.screens.review;
    assert!(reviewer.is_overruled(ply) && reviewer.deeper(ply - 1).unwrap().0.is_lost());
}

#[test]
fn an_analysis_goes_on_for_hours_but_on_a_phone_only_when_asked() {
    let is_running = |game: &Tester| {
        game.app.session.job().is_some_and(|job| matches!(job.purpose, Purpose::Analysis(_)))
    };
    let mut game = analysing(&Disk::default(), QUIET);
    (0..3).for_each(|_| game.wait(3_600_000));
    assert!(is_running(&game));

    let mut game = Tester::start(QUIET);
    model(&mut game).machine.is_handheld = true;
    game.act(Screen::Analyse);
    (0..2).for_each(|_| game.wait(30_000));
    game.wait(2_000);
    assert_eq!(game.app.idle_ms(), None);
    game.act(StudyAction::Pause);
    (0..3).for_each(|_| game.wait(3_600_000));
    assert!(is_running(&game));
}

#[test]
fn a_full_disk_is_told_of_once_and_the_analysis_goes_on() {
    let mut game = analysing(&Disk::default(), QUIET);
    game.disk.0.borrow_mut().changes_left = Some(0);
    think(&mut game);
    game.wait(2_000);
    game.expect("memory");
    game.act(Action::Back);
    think(&mut game);
    game.wait(2_000);
    assert!(!game.app.session.dialogs.is_open() && shown(&game).0.len() == 4);
}

/// Black wastes every move, so White's win is long at first and then short.
const WASTED: &str = "h8i9a1j9a15j8o1k9o15h9a8g9";

#[test]
fn the_memory_has_each_win_that_a_review_says_was_allowed() {
    let mut game = Tester::start(WASTED);
    game.app.session.screens.review.nodes = stackstone_review::USUAL_NODES;
    game.act(Screen::Review);
    game.expect("Mistakes: ?");
    game.settle();
    let mistakes = game.app.session.screens.review.review.mistakes();
    let allowed = mistakes.filter(|it| matches!(it.1.fault, Fault::AllowedWin { .. }));
    let plies = Vec::from_iter(allowed.map(|it| it.0));
    assert!(!plies.is_empty());
    for ply in plies {
        let position = game.document().game_at(ply).position().clone();
        let known = model(&mut game).memory.value(&position);
        assert!(known.is_some_and(|it| it.0.worth.is_won()), "move {ply}");
    }
}

#[test]
fn the_solvers_win_comes_with_any_quicker_one_that_is_known() {
    let mut game = analysing(&Disk::default(), "h8i9a1j9a15j8o1");
    let position = game.document().position().clone();
    plant(&mut game, &position, "i10", Worth { permille: 1000, plies: Some(9) });
    game.act(StudyAction::Solve);
    game.settle();
    game.expect("White has a forced win in 10 moves");
    game.expect("The search proves that White wins in 5 moves");
}

#[test]
fn a_mistake_is_one_puzzle_however_the_board_is_turned() {
    let mut progress = crate::model::Progress::default();
    for pos in ["h8i9j8", "h8g9f8", "f8g9h8", "h8i9k8"] {
        let mut game = stackstone_engine::Game::new(Rule::Freestyle, 15).unwrap();
        stackstone_engine::parse_pos(pos).for_each(|point| game.play(point.unwrap()).unwrap());
        progress.add_mistake(&game, 5, None);
    }
    assert_eq!(progress.mistakes.len(), 2, "{:?}", progress.mistakes);
}
