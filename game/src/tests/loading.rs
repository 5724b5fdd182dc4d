//! A host that hands in the engine's weights after the start, and tells of the system's theme.

use stackstone_host::Weights;

use super::tester::{Disk, LENT_WEIGHTS, Tester};
use crate::{
    Delay, Event,
    action::{Screen, Switch},
    model::{Setup, ThemeChoice, TimeControl},
};

const WAITING: &str = "still being downloaded";

/// Hands in the first so many files.
fn lend(game: &mut Tester, count: usize) {
    let add = |weights: Weights, name: &&str| {
        let path = format!("{}/../engine/weights/{name}", env!("CARGO_MANIFEST_DIR"));
        weights.with_file(name, &std::fs::read(path).unwrap()).unwrap()
    };
    game.app.receive(Event::Weights(Weights::FILES[..count].iter().fold(Weights::default(), add)));
}

#[test]
fn the_computer_waits_visibly_and_off_the_clock_and_then_plays_its_usual_move() {
    let begin = |arguments| {
        let mut game = Tester::start(arguments);
        let setup = Setup {
            clock: Some(TimeControl { minutes: 1, increment_seconds: 0 }),
            ..Setup::default()
        };
        game.app.session.context.model.begin_new(&setup, None);
        game.click(&["h8"]);
        game
    };
    let (mut usual, mut game) = (begin(""), begin(LENT_WEIGHTS));
    usual.settle();
    let time_left = game.contest().running_ms().unwrap();
    assert!(!game.shows(WAITING), "a short wait would only flicker");
    for _ in 0..3 {
        game.wait(game.app.idle_ms().unwrap());
        game.expect(WAITING);
    }
    assert_eq!((game.stones(), game.contest().running_ms()), (1, Some(time_left)));

    game.app.receive(Event::Delayed(Delay::Failed));
    game.wait(60_000);
    game.expect("could not be downloaded");
    lend(&mut game, 1);
    assert!(!game.shows("downloaded"));
    game.settle();
    assert_eq!(game.lines(), usual.lines());
}

#[test]
fn an_analysis_waits_for_the_network_and_the_search_view_for_all() {
    let mut game = Tester::start(&format!("{LENT_WEIGHTS} h8i9"));
    lend(&mut game, 1);
    game.act(Screen::Analyse);
    game.wait(1_000);
    game.expect(WAITING);
    assert!(game.app.session.job().is_none());
    lend(&mut game, 2);
    assert!(game.app.session.job().is_some() && !game.shows(WAITING));

    game.act(Screen::Search);
    game.wait(1_000);
    game.expect(WAITING);
    assert_eq!(game.app.session.screens.current(), Screen::Analyse);
    lend(&mut game, 3);
    assert_eq!(game.app.session.screens.current(), Screen::Search);
}

fn is_dark_under(game: &mut Tester, is_system_dark: bool) -> bool {
    game.app.receive(Event::SystemTheme { is_dark: is_system_dark });
    game.app.paint();
    game.app.pixels().0[..3].iter().all(|&shade| shade < 100)
}

#[test]
fn the_theme_follows_the_systems_until_one_is_chosen() {
    let mut game = Tester::start("");
    for (choice, expected) in [
        (None, [false, true]),
        (Some(ThemeChoice::Light), [false, false]),
        (Some(ThemeChoice::Dark), [true, true]),
        (Some(ThemeChoice::System), [false, true]),
    ] {
        choice.into_iter().for_each(|choice| game.act(Switch::Theme(choice)));
        game.restart();
        assert_eq!([false, true].map(|it| is_dark_under(&mut game, it)), expected, "{choice:?}");
    }
}

#[test]
fn a_dark_theme_that_was_chosen_with_a_release_stays_until_another_is() {
    let disk = Disk::with(&[("settings.json", br#"{"version":1,"data":{"dark":true}}"#)]);
    let mut game = Tester::on(&disk, "");
    game.act(Switch::Sound);
    game.restart();
    assert!(is_dark_under(&mut game, false));
    game.act(Switch::Theme(ThemeChoice::System));
    game.restart();
    assert!(!is_dark_under(&mut game, false));
}
