use stackstone_engine::{
    Error,
    OpeningAction::{AddTwo, Take},
    OpeningRule, Rule, parse_pos,
};

use super::{Seat::*, *};
use crate::{
    language::Language,
    model::{Entry, Model, Settings},
};

fn contest(setup: Setup, pos: &str) -> Contest {
    let settings = Settings { new_game: setup, ..Settings::default() };
    let mut contest = Model::new(settings, Language::ENGLISH, String::new(), 0).contest;
    play(&mut contest, pos);
    contest
}

fn play(contest: &mut Contest, pos: &str) {
    parse_pos(pos).for_each(|point| contest.play(Entry::Legal(point.unwrap())).unwrap());
}

fn swap2(seats: [Seat; 2]) -> Setup {
    Setup { opening: Some(OpeningRule::Swap2), seats, ..Setup::default() }
}

#[test]
fn undo_and_redo_stop_at_the_persons_turns() {
    let mut game = contest(Setup::default(), "h8i9j10k11g7");
    let mut plies = Vec::new();
    for step in [Contest::undo, Contest::undo, Contest::redo, Contest::redo] {
        step(&mut game);
        plies.push(game.document.ply());
    }
    assert_eq!(plies, [4, 2, 4, 5]);
}

#[test]
fn a_refused_move_keeps_what_could_be_redone() {
    let mut game = contest(Setup::default(), "h8i9j10k11");
    game.undo();
    assert!(game.play(Entry::Legal("h8".parse().unwrap())).is_err());
    game.redo();
    assert!(game.is_live() && game.document.ply() == 4);
}

#[test]
fn each_swap2_choice_gives_out_the_colours() {
    for (first, last, opener) in [
        (Take(Colour::Black), None, Colour::White),
        (Take(Colour::White), None, Colour::Black),
        (AddTwo, Some(Colour::Black), Colour::Black),
        (AddTwo, Some(Colour::White), Colour::White),
    ] {
        let mut game = contest(swap2([Human, Engine]), "h8i9j10");
        assert!(game.awaits(Engine));
        game.open(first).unwrap();
        if let Some(last) = last {
            play(&mut game, "a1b2");
            assert!(game.awaits(Human));
            game.open(Take(last)).unwrap();
        }
        assert_eq!((game.stage(), game.actor()), (OpeningStage::Over, Colour::White));
        assert_eq!(game.lone_human(), Some(opener));
    }
}

#[test]
fn undo_reopens_a_persons_swap2_choice() {
    let mut game = contest(swap2([Engine, Human]), "h8i9j10");
    game.open(Take(Colour::Black)).unwrap();
    play(&mut game, "a1");
    game.undo();
    assert_eq!(game.stage(), OpeningStage::Choice(Some(AddTwo)));
    assert!(game.awaits(Human));
    game.redo();
    assert!(game.is_live() && game.lone_human() == Some(Colour::Black));
}

#[test]
fn the_clock_gains_runs_out_and_is_given_back() {
    let clock = Some(TimeControl { minutes: 1, increment_seconds: 2 });
    let mut game = contest(Setup { clock, ..Setup::default() }, "h8i9");
    game.spend(10_000);
    play(&mut game, "j10k11");
    assert_eq!(game.running_ms(), Some(54_000));
    game.spend(54_000);
    assert_eq!(game.ending(), Some(Decision::Time(Colour::White)));
    assert_eq!(game.play(Entry::Legal("a1".parse().unwrap())), Err(Error::GameOver));
    game.undo();
    play(&mut game, "a1a2");
    assert_eq!((game.ending(), game.running_ms()), (None, Some(54_000)));
}

#[test]
fn the_person_resigns_even_on_the_computers_turn() {
    let mut game = contest(Setup::default(), "h8");
    game.resign();
    assert_eq!(game.ending(), Some(Decision::Resignation(Colour::White)));
    game.undo();
    assert!(game.is_live() && game.document.ply() == 1);
}

#[test]
fn names_follow_a_swap_and_a_rematch_keeps_the_score() {
    let friends = ["Ann".into(), "Bo".into()];
    let mut model = Model::new(
        Settings { friends, ..Settings::default() },
        Language::ENGLISH,
        String::new(),
        0,
    );
    model.begin_chosen(swap2([Human; 2]), None);
    play(&mut model.contest, "h8i9j10");
    model.contest.open(Take(Colour::Black)).unwrap();
    assert_eq!(model.contest.names(), ["Bo", "Ann"]);
    model.contest.document.go_to(1);
    assert_eq!(model.contest.name(Colour::Black), "Ann", "before the swap");
    model.contest.return_to_game();
    model.contest.resign();
    assert_eq!(model.contest.series(), [0, 1]);
    model.rematch();
    assert_eq!(model.contest.names(), ["Bo", "Ann"]);
    assert_eq!((model.contest.series(), model.document().last_ply()), ([1, 0], 0));
}

#[test]
fn a_result_never_contradicts_the_board_after_a_change_of_rule() {
    use {Colour::*, Decision::*, Rule::*};
    for (stated, results) in [
        (Some(Win(Black)), [Some(Foul(White)), None, Some(Win(Black))]),
        (None, [Some(Foul(White)), None, Some(Win(Black))]),
        (Some(Time(Black)), [Some(Foul(White)), Some(Time(Black)), Some(Time(Black))]),
        (Some(Win(White)), [Some(Win(White)), Some(Win(White)), Some(Win(Black))]),
    ] {
        // Black's last stone makes six.
        let mut game = contest(Setup::default().for_study(), "a8a1b8c1c8e1e8g1f8i1d8");
        game.terms.has_ended_here = false;
        game.state_result(stated);
        let found = [Renju, Standard, Freestyle].map(|rule| {
            game.set_rule(rule);
            game.document.result()
        });
        assert_eq!(found, results, "{stated:?}");
    }
}
