//! Wins, fouls, threats and undo, against the oracle.

use std::collections::HashSet;

use stackstone_engine::{Colour, Error, Foul, Game, Outcome, Point, Position, Rule, parse_pos};

use crate::{
    oracle::Board,
    positions::{cases, colour, describe, patch, set_up},
    random::Rng,
};

const SIZES: std::ops::RangeInclusive<u8> = Position::MIN_SIZE..=Position::MAX_SIZE;

/// Any stones at all, fives and overlines included.
fn scattered(
    rng: &mut Rng,
    rule: Rule,
    size: u8,
    black_percent: u8,
    filled_percent: usize,
) -> Position {
    let mut position = Position::new(rule, size).unwrap();
    let points = patch(rng, &position, 10);
    for &point in &points[..points.len() * filled_percent / 100] {
        position.place(point, colour(rng, black_percent)).unwrap();
    }
    position
}

fn assert_outcome(position: &Position, outcome: Option<Outcome>, foul: Option<Outcome>) {
    let board = Board::of(position);
    let rows = board.winning_rows(position);
    if let Some(Outcome::Five(colour, line)) = outcome {
        let found = (colour, line.points().collect());
        assert!(rows.contains(&found), "{found:?} is no win: {}", describe(position));
    } else {
        assert_eq!(rows, [], "{}", describe(position));
        let draw = board.empties().is_empty().then_some(Outcome::Draw);
        assert_eq!(outcome, foul.or(draw), "{}", describe(position));
    }
}

#[test]
fn wins_fouls_and_threats_are_the_oracles() {
    let mut seen = HashSet::new();
    for (mut rng, rule) in cases(12) {
        for size in SIZES {
            let (black, filled) = (rng.u8(10..=90), rng.usize(15..=75));
            let position = scattered(&mut rng, rule, size, black, filled);
            assert_outcome(&position, position.outcome(), None);
            let mut board = Board::of(&position);
            for point in board.empties() {
                let place = || format!("{point} in {}", describe(&position));
                assert_eq!(position.foul(point), board.foul(point), "{}", place());
                for colour in [Colour::Black, Colour::White] {
                    let threat = board.threat(point, colour);
                    assert_eq!(position.threat(point, colour), threat, "{colour} at {}", place());
                    seen.insert((rule, colour, threat));
                }
            }
        }
    }
    assert_eq!(seen.len(), Rule::ALL.len() * 2 * 5, "each side met each threat, and none");
}

#[test]
fn false_threes_are_seen_through_however_they_nest() {
    // How many points take one, two and three levels of questions to judge.
    let mut needing = [0; 3];
    for seed in 0..1500 {
        let rng = &mut Rng::with_seed(seed);
        let (size, filled) = (rng.u8(9..=22), rng.usize(22..=36));
        let position = scattered(rng, Rule::Renju, size, 96, filled);
        let mut board = Board::of(&position);
        for point in board.empties() {
            let foul = board.foul(point);
            assert_eq!(position.foul(point), foul, "{point} in {}", describe(&position));
            if foul.is_none_or(|foul| foul == Foul::DoubleThree)
                && board.foul_within(point, 0) == Some(Foul::DoubleThree)
            {
                for (levels, count) in (0..).zip(&mut needing) {
                    *count += u32::from(board.foul_within(point, levels) != foul);
                }
            }
        }
    }
    assert!(needing.iter().all(|&count| count > 0), "{needing:?}");
}

#[test]
fn the_rule_books_examples_hold_for_the_engine_and_the_oracle() {
    let h8: Point = "h8".parse().unwrap();
    for (black, white, foul) in [
        ("f8g8h6h7", "", Some(Foul::DoubleThree)),
        ("f8g8h6h7", "e8", None),
        ("f8g8h6h7", "d8j8", None),
        ("e8f8g8h5h6h7", "d8h4", Some(Foul::DoubleFour)),
        ("e8g8i8k8", "", Some(Foul::DoubleFour)),
        ("e8f8g8i8j8", "", Some(Foul::Overline)),
        ("e8f8g8i8j8h4h5h6h7", "", None),
        ("e8f8g8h6h7", "d8", None),
        // The row's only straight four is at g8, which is an overline.
        ("f8i8h6h7g5g6g7g9g10", "", None),
    ] {
        let position = set_up(Rule::Renju, black, white, Colour::Black);
        assert_eq!((position.foul(h8), Board::of(&position).foul(h8)), (foul, foul), "{black}");
    }
    // Freestyle, standard, renju, caro, caro-overline.
    for (black, white, wins) in [
        ("d8e8f8g8", "c8", [true; 5]),
        ("d8e8f8g8", "c8i8", [true, true, true, false, false]),
        ("d8e8f8g8i8", "c8j8", [true, false, false, false, true]),
    ] {
        for (&rule, wins) in Rule::ALL.iter().zip(wins) {
            let mut position = set_up(rule, black, white, Colour::Black);
            assert_eq!(Board::of(&position).wins(h8, Colour::Black), wins, "{rule} {black}");
            position.play(h8).unwrap();
            assert_eq!(position.outcome().is_some(), wins, "{rule} {black}");
        }
    }
}

#[test]
fn a_game_ends_when_the_oracle_says_and_undo_retraces_it() {
    let mut winners = HashSet::new();
    for (mut rng, rule) in cases(4) {
        for size in SIZES {
            let mut game = Game::new(rule, size).unwrap();
            let mut past = Vec::new();
            for point in patch(&mut rng, game.position(), 9) {
                let before = game.clone();
                let by_black = game.position().to_move() == Colour::Black;
                let mut board = Board::of(game.position());
                let foul = board.foul(point).filter(|_| by_black);
                // With nothing else left, Black may play a foul, and loses by it.
                let has_choice =
                    |_: &Foul| board.empties().iter().any(|&at| board.foul(at).is_none());
                let refusal = before.outcome().map(|_| Error::GameOver);
                let refusal =
                    refusal.or(foul.filter(has_choice).map(|foul| Error::Foul(point, foul)));
                assert_eq!(game.play(point).err(), refusal);
                if refusal.is_some() {
                    assert_eq!(game, before);
                    winners.extend(before.outcome().map(Outcome::winner));
                    game.append(point).unwrap();
                }
                let foul = foul.map(|foul| Outcome::Foul(point, foul));
                assert_outcome(game.position(), game.outcome(), foul);
                assert_eq!(game.append(point), Err(Error::Occupied(point)));
                past.push((before, foul));
            }
            winners.extend(game.outcome().map(Outcome::winner));
            while let Some((before, _)) = past.pop() {
                assert!(game.undo());
                assert_eq!(game.position(), before.position());
                assert!(game.moves().eq(before.moves()));
                assert_outcome(game.position(), game.outcome(), past.last().and_then(|it| it.1));
            }
            assert!(!game.undo());
        }
    }
    assert_eq!(winners.len(), 3, "each side won, and a game was drawn");
}

#[test]
fn no_bytes_make_the_notation_parser_panic() {
    const LIKELY: &[u8] = b"ahzAZ0123456789 ,-\n";
    for seed in 0..50_000 {
        let rng = &mut Rng::with_seed(seed);
        let length = rng.usize(0..=12);
        let byte = |_| {
            if rng.chance(12) { rng.u8(0..=255) } else { LIKELY[rng.usize(0..=LIKELY.len() - 1)] }
        };
        let text = String::from_utf8_lossy(&(0..length).map(byte).collect::<Vec<_>>()).into_owned();
        let mut game = Game::new(Rule::Renju, 5).unwrap();
        for item in parse_pos(&text).chain([text.parse()]) {
            match item {
                Ok(point) => {
                    assert_eq!(point.to_string().parse(), Ok(point));
                    let inside = point.column() < 5 && point.row() < 5;
                    assert_eq!(game.play(point) != Err(Error::OffBoard(point)), inside);
                }
                Err(Error::Notation { offset, .. }) => assert!(text.is_char_boundary(offset)),
                Err(error) => panic!("{error} for {text:?}"),
            }
        }
    }
}
