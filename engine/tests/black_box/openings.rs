//! The opening rules: their referee, the computer's part in them, and the named openings.

use std::collections::HashSet;

use stackstone_engine::{
    Colour::{Black, White},
    Engine, Limits, NamedOpening, Opener, Opening, OpeningAction,
    OpeningAction::*,
    OpeningError, OpeningRule,
    OpeningRule::*,
    OpeningStage, Player, Point, Position, Progress, Rule, Small, Symmetry, TableEntry, TreeSearch,
    parse_pos,
};

use crate::random::Rng;

fn at(name: &str) -> Point {
    name.parse().unwrap()
}

/// `h8` plays, `+h8` offers, a number declares, `b` and `w` take a colour.
fn action(word: &str) -> OpeningAction {
    match word {
        "b" => Take(Black),
        "w" => Take(White),
        "two" => AddTwo,
        "ten" => OfferTen,
        _ if word.starts_with('+') => Offer(at(&word[1..])),
        _ => word.parse().map_or_else(|_| Play(at(word)), Declare),
    }
}

/// The opening after these actions, and who did each.
fn after(rule: OpeningRule, words: &str) -> (Opening, String) {
    let (mut opening, mut players) = (Opening::new(rule, Rule::Renju, 15).unwrap(), String::new());
    for word in words.split_whitespace() {
        players.push(['A', 'B'][opening.player()]);
        opening.act(action(word)).unwrap_or_else(|why| panic!("{rule} {word}: {why}"));
    }
    (opening, players)
}

#[test]
fn each_rule_asks_the_right_player_at_each_step() {
    for (rule, words, players, first_ends_as) in [
        (Pro, "h8 h9 k8", "ABA", Black),
        (LongPro, "h8 a1 l8", "ABA", Black),
        (Swap, "a1 b2 c4 b", "AAAB", White),
        (Swap2, "a1 b2 c4 w", "AAAB", Black),
        (Swap2, "a1 b2 c4 two d4 e5 w", "AAABBBA", White),
        (SwapAfterFirstMove, "b2 b", "AB", White),
        (Rif, "h8 h9 j10 b a1 +b2 +c3 c3", "AAABABBA", White),
        (Yamaguchi, "h8 i9 f6 3 w a1 +b2 +c3 +d1 b2", "AAAABBAAAB", Black),
        (Soosorv8, "h8 h9 j10 b a1 1 w +b2 b2", "AAABAABAB", Black),
        (Taraguchi10, "h8 b h9 w j10 w k11 w l12 b", "ABABABBABA", Black),
        (
            Taraguchi10,
            "h8 w h9 b j10 w k11 ten +a1 +a2 +a3 +a4 +a5 +a6 +a7 +a8 +a9 +b1 a4",
            "ABBAABBAAAAAAAAAAAB",
            Black,
        ),
    ] {
        let (opening, actual) = after(rule, words);
        let expected = (OpeningStage::Over, players, first_ends_as);
        assert_eq!((opening.stage(), &*actual, opening.colour_of(0)), expected, "{words}");
    }
}

#[test]
fn what_a_rule_forbids_is_refused_with_its_cause() {
    use OpeningError::*;
    for (rule, words, last, error) in [
        (Pro, "", "h9", OutsideZone(at("h9"))),
        (Pro, "h8 h9", "j10", OutsideZone(at("j10"))),
        (LongPro, "h8 h9", "k8", OutsideZone(at("k8"))),
        (Swap, "a1 b2 c4", "two", OutOfTurn),
        (Swap2, "a1 b2 c4", "ten", OutOfTurn),
        (Swap2, "a1 b2 c4 two d4 e5", "two", OutOfTurn),
        (Rif, "h8", "h10", OutsideZone(at("h10"))),
        (Rif, "h8 h9", "k8", OutsideZone(at("k8"))),
        (Rif, "h8 h9 h10 w h7 +i9", "+g9", AlreadyOffered(at("g9"), at("i9"))),
        (Rif, "h8 h9 h10 w h7 +i9 +i8", "g9", NotOffered(at("g9"))),
        (Soosorv8, "h8 h9 h10 w h7", "9", OfferCount(8)),
        (Yamaguchi, "h8 h9 h10", "0", OfferCount(110)),
        (Taraguchi10, "h8 w h9 b j10 w", "l8", OutsideZone(at("l8"))),
        (Taraguchi10, "h8 w h9 b j10 w k11 b", "m8", OutsideZone(at("m8"))),
    ] {
        assert_eq!(after(rule, words).0.act(action(last)), Err(error), "{words} {last}");
    }
    assert_eq!(Opening::new(Pro, Rule::Standard, 8).err(), Some(BoardTooSmall));
    for &rule in OpeningRule::ALL {
        assert_eq!(rule.name().to_uppercase().replace([' ', '-'], "_").parse(), Ok(rule));
    }
    assert_eq!("Soosorv".parse::<OpeningRule>(), Err(UnknownRule));
}

fn allowed(opening: &Opening) -> Vec<OpeningAction> {
    let points = opening.position().points().flat_map(|point| [Play(point), Offer(point)]);
    let others = (0..=u8::MAX).map(Declare).chain([Take(Black), Take(White), AddTwo, OfferTen]);
    points.chain(others).filter(|&action| opening.check(action).is_ok()).collect()
}

fn turn(player: &mut dyn Player, opening: &Opening, limits: Limits) -> Vec<OpeningAction> {
    let mut opener = Opener::start(player, opening, limits).unwrap();
    let mut table = vec![TableEntry::EMPTY; 4096];
    while opener.step(player, &mut table, 500, 0) == Progress::Pending {}
    opener.actions(player).collect()
}

#[test]
fn every_opening_reaches_its_end_whoever_makes_the_choices() {
    let (mut random, mut engine, mut greedy) =
        (Rng::with_seed(3), Engine::<Small>::new(), TreeSearch::greedy());
    for (case, &rule) in OpeningRule::ALL.iter().cycle().take(72).enumerate() {
        let size = [9, 15, 10][case / 9 % 3];
        let mut opening = Opening::new(rule, Rule::ALL[case % 5], size).unwrap();
        while opening.stage() != OpeningStage::Over {
            let (player, choices) = (opening.player(), allowed(&opening));
            let limits = Limits::new().seed(case as u32).nodes([0, 300][random.usize(0..=1)]);
            let actions = match random.usize(0..=5) {
                0 => turn(&mut engine, &opening, limits),
                1 if case % 4 == 0 => turn(&mut greedy, &opening, limits),
                _ => vec![choices[random.usize(0..=choices.len() - 1)]],
            };
            assert!(!actions.is_empty(), "{opening:?}");
            for action in actions {
                assert_eq!(opening.player(), player);
                opening.act(action).unwrap();
            }
        }
        assert!(allowed(&opening).is_empty() && opening.colour_of(0) != opening.colour_of(1));
    }
}

#[test]
fn the_computer_takes_the_better_side_and_keeps_the_worst_offer() {
    let mut engine = Engine::<Small>::new();
    for (rule, words, expected) in [
        (Swap2, "h8 a1 h9", "b"),
        (Swap2, "a1 h8 o15", "w"),
        (Swap2, "a1 h8 o15 two h9 a15", "w"),
        (Rif, "h8 h9 i9 w a1 +g7 +o1", "o1"),
        (Soosorv8, "h8 h9 i9 w a1 2", "b"),
        (Taraguchi10, "h8 w g7 b i8 w e5", "ten"),
        (Taraguchi10, "h8", "b"),
    ] {
        let actions = turn(&mut engine, &after(rule, words).0, Limits::new().nodes(20_000));
        assert_eq!(actions, [action(expected)], "{words}");
    }
}

#[test]
fn the_seed_varies_taraguchis_fourth_move() {
    let (mut engine, opening) = (Engine::<Small>::new(), after(Taraguchi10, "h8 b h9 w j10 b").0);
    let mut fourths = Vec::new();
    for seed in 0..12 {
        let fourth = turn(&mut engine, &opening, Limits::new().nodes(5_000).seed(seed));
        if !fourths.contains(&fourth) {
            fourths.push(fourth);
        }
    }
    assert!(fourths.len() >= 3, "{fourths:?}");
}

#[test]
fn balancing_brings_a_position_near_the_value_that_is_asked_for() {
    let (mut engine, mut start) =
        (Engine::<Small>::new(), Position::new(Rule::Standard, 15).unwrap());
    parse_pos("h8h9i9").for_each(|point| start.play(point.unwrap()).unwrap());
    start.play(at("g7")).unwrap();
    let table = &mut vec![TableEntry::EMPTY; 4096];
    for (two, wanted) in [(false, 0), (false, -250), (true, 0)] {
        let limits = Limits::new().nodes(40_000);
        let mut opener = Opener::start_balancing(&mut engine, &start, two, wanted, limits).unwrap();
        while opener.step(&mut engine, table, 500, 0) == Progress::Pending {}
        let mut position = start.clone();
        for action in opener.actions(&engine) {
            let Play(point) = action else { panic!("{action:?}") };
            position.play(point).unwrap();
        }
        assert_eq!(position.stone_count(), 5 + usize::from(two));
        engine.start(&position, Limits::new().nodes(5_000)).unwrap();
        while engine.step(table, 500, 0) == Progress::Pending {}
        let value = engine.line(0).unwrap().score.value() * if two { 1 } else { -1 };
        // Black starts some 600 ahead, and two searches of one position differ by up to 100.
        assert!((value - wanted).abs() < 125, "{value} for {wanted}");
    }
}

#[test]
fn every_renju_opening_has_one_name_in_every_orientation() {
    let (mut names, start) = (HashSet::new(), after(Rif, "h8").0);
    for second in allowed(&start) {
        let mut opening = start.clone();
        opening.act(second).unwrap();
        for third in allowed(&opening) {
            let (Play(second), Play(third)) = (second, third) else { panic!() };
            let named = NamedOpening::of(&[at("h8"), second, third], 15).unwrap();
            let is_image = |it: &Symmetry| named.moves(15).unwrap()[2] == it.apply(third, 15);
            assert!(Symmetry::ALL.iter().any(is_image));
            names.insert(named.name());
        }
    }
    assert_eq!(names.len(), 26);
    let code = |moves: [&str; 3]| NamedOpening::of(&moves.map(at), 15).map(NamedOpening::code);
    assert_eq!(
        [["h8", "h9", "h6"], ["h8", "i9", "i7"], ["h8", "h10", "h6"]].map(code),
        [Some("D11"), Some("I7"), None]
    );
}
