//! Opening rules and named openings, through the window.

use std::collections::BTreeSet;

use fastrand::Rng;
use stackstone_engine::{
    Colour, NamedOpening, Opening, OpeningAction, OpeningRule, OpeningStage, Rule,
};

use super::tester::Tester;
use crate::{
    Input, Seat,
    action::{Action, Switch, TreeAction},
    language::Language,
    model::{Route, Setup},
};

const PEOPLE: [Seat; 2] = [Seat::Human; 2];

/// Starts a game through New game, which opens with the last game's settings.
fn start(opening: OpeningRule, seats: [Seat; 2]) -> Tester {
    let mut game = Tester::start("--level 1");
    let setup = &mut game.app.session.context.model.settings.new_game;
    *setup = Setup { opening: Some(opening), seats, rule: Rule::Renju, ..*setup };
    game.click(&["New game", "Start"]);
    game
}

/// All that tells one step of an opening from another.
fn state(opening: &Opening) -> String {
    let (stage, player, offers) = (opening.stage(), opening.player(), opening.offers().count());
    format!("{stage:?} {player} {} {offers} {:?}", opening.colour_of(0), opening.position())
}

fn shown(game: &Tester) -> String {
    state(game.contest().opening().expect("the game keeps to its rule"))
}

fn any_action(random: &mut Rng, opening: &Opening) -> OpeningAction {
    use OpeningAction::*;
    let others = [Take(Colour::Black), Take(Colour::White), AddTwo, OfferTen];
    let points = opening.position().points().flat_map(|point| [Play(point), Offer(point)]);
    let all = points.chain(others).chain((1..=4).map(Declare));
    random.choice(all.filter(|&it| opening.check(it).is_ok()).collect::<Vec<_>>()).unwrap()
}

/// Does it with the mouse.
fn perform(game: &mut Tester, action: OpeningAction) {
    match action {
        OpeningAction::Play(at) | OpeningAction::Offer(at) => game.click(&[&at.to_string()]),
        OpeningAction::Take(colour) => game.click(&[&format!("Take {colour}")]),
        OpeningAction::AddTwo => game.click(&["Add two stones"]),
        OpeningAction::Declare(count) => game.click(&[&count.to_string()]),
        _ => game.click(&["Offer ten"]),
    }
}

#[test]
fn every_rule_is_played_to_its_end_with_an_undo_and_a_restart_at_each_step() {
    use Seat::*;
    let (mut random, mut seen) = (Rng::with_seed(1), BTreeSet::new());
    let seatings = [PEOPLE, PEOPLE, [Human, Engine], [Engine, Human]];
    for (&rule, seats) in OpeningRule::ALL.iter().flat_map(|rule| seatings.map(|it| (rule, it))) {
        let mut game = start(rule, seats);
        game.settle();
        while game.contest().stage() != OpeningStage::Over {
            assert!(game.contest().awaits(Human), "{rule}");
            let mut opening = game.contest().opening().unwrap().clone();
            let (before, action) = (state(&opening), any_action(&mut random, &opening));
            seen.insert(format!("{action:?}").split('(').next().unwrap().to_owned());
            opening.act(action).unwrap();
            perform(&mut game, action);
            assert_eq!(shown(&game), state(&opening), "{rule}: {action:?}");
            game.settle();
            let after = shown(&game);
            game.restart();
            assert_eq!(shown(&game), after, "{rule}: a restart after {action:?}");
            game.click(&["Undo"]);
            game.restart();
            assert_eq!(shown(&game), before, "{rule}: {action:?} undone");
            if random.bool() {
                game.click(&["Redo"]);
                assert_eq!(shown(&game), after, "{rule}: {action:?} redone");
            } else {
                let other = any_action(&mut random, game.contest().opening().unwrap());
                perform(&mut game, other);
                game.settle();
            }
        }
        // The record alone tells the same story.
        let (end, sgf) = (shown(&game), game.document().to_export().to_sgf());
        assert!(game.contest().is_live() && game.contest().awaits(Human), "{sgf}");
        let mut other = Tester::start("");
        other.handle(Input::Paste(sgf));
        let route = Route::to(game.document().cursor(), game.document().tree());
        let document = &mut other.app.session.context.model.contest.document;
        document.show(route.node(document.tree()).unwrap());
        assert_eq!(shown(&other), end, "{rule}");
    }
    for kind in ["Play", "Take", "Declare", "Offer", "AddTwo"] {
        assert!(seen.contains(kind), "{kind} never came up");
    }
}

#[test]
fn the_computer_plays_both_roles_of_every_rule() {
    for &rule in OpeningRule::ALL {
        let mut game = start(rule, [Seat::Engine; 2]);
        while game.document().ply() < 7 {
            assert!(game.app.session.job().is_some(), "{rule} stalls");
            game.wait(20);
        }
        assert_eq!(game.contest().opening().unwrap().stage(), OpeningStage::Over, "{rule}");
    }
}

#[test]
fn a_step_that_the_rule_refuses_says_why_and_changes_nothing() {
    let mut game = start(OpeningRule::Rif, PEOPLE);
    for (steps, refused, why) in [
        (&[][..], "a1", "does not allow a1"),
        (&["h8", "h9", "h10"], "a1", "with the buttons first"),
        (&["Take Black", "h7", "g9"], "i9", "i9 mirrors g9"),
        (&[], "g9", "on offer already"),
        (&["a1"], "b2", "b2 is not one of the offers"),
    ] {
        game.click(steps);
        let before = shown(&game);
        game.act(Action::Point(refused.parse().unwrap()));
        game.expect(why);
        assert_eq!(shown(&game), before);
    }
    game.click(&["g9"]);
    game.expect("White First player White to move");
    game.expect("RIF · D1 Kansei");
}

#[test]
fn ten_offers_are_undone_one_by_one() {
    let mut game = start(OpeningRule::Taraguchi10, PEOPLE);
    game.click(&["h8", "Take White", "h9", "Take Black", "j7", "Take White", "i8", "Offer ten"]);
    (1..=10).for_each(|row| game.click(&[&format!("a{row}")]));
    game.expect("Keep one offer");
    game.click(&["Undo", "Undo"]);
    game.restart();
    game.expect("2 to go");
    game.click(&["b1", "b2", "b2"]);
    assert_eq!(
        (game.lines(), game.contest().stage()),
        (vec!["h8h9j7i8b2".into()], OpeningStage::Over)
    );
}

#[test]
fn a_rule_with_zones_is_not_started_on_a_small_board() {
    let mut game = Tester::start("--size 7");
    game.click(&["New game", "Opening rule", "Taraguchi-10"]);
    game.expect("needs a board of at least 9×9");
    game.click(&["Close", "Board", "9×9", "Opening rule", "Taraguchi-10", "Board", "8×8", "Start"]);
    game.expect("needs a board of at least 9×9");
    game.click(&["Board", "9×9", "Start"]);
    game.expect("Black, in the centre.");
}

#[test]
fn a_game_starts_from_each_named_opening_and_names_it_however_it_is_turned() {
    let mut game = Tester::start("--black human --white human");
    for named in NamedOpening::ALL {
        game.click(&["New game", "Start from", named.code(), "Start"]);
        game.act(TreeAction::Rotate);
        game.expect(&Language::ENGLISH.named_opening(*named));
        game.act(Switch::Language(Language::of_locale("zh")));
        game.expect(named.chinese());
        game.act(Switch::Language(Language::ENGLISH));
    }
    game.click(&["New game", "Start from", "Empty board", "Start"]);
    assert_eq!((game.stones(), &game.missing[..]), (0, ""));
}

#[test]
fn a_named_opening_is_laid_under_any_rule_that_allows_it() {
    for &rule in OpeningRule::ALL {
        let mut game = start(rule, PEOPLE);
        let allows = !matches!(rule, OpeningRule::Pro | OpeningRule::LongPro);
        game.click(&["New game", "Start from", "I13"]);
        game.click(if allows { &["Start"] } else { &["Close", "Start"] });
        assert_eq!(game.stones(), if allows { 3 } else { 0 }, "{rule}");
        assert_eq!(game.contest().opening().unwrap().colour_of(0), Colour::Black);
    }
}
