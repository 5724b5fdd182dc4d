//! A hint's reason, and the win that it numbers.

use stackstone_engine::{Position, Rule};

use super::{
    Board, Judge, Tally, Tester, careless_move, ends_in_five, oracle::exhaustive::every_defence,
    plies_after, point_after, two_people,
};
use crate::action::Action;

/// The longest that the judge looks for a win of which no length is given.
const LONGEST_WIN: u32 = 60;

/// Confirms all that a hint says.
fn judge_hint(words: &str, position: &Position, judge: &mut Judge, tally: &mut Tally) {
    let (side, other) = (position.to_move(), position.to_move().opponent());
    let mut before = Board::of(position);
    let Some(point) = point_after(words, "Hint: try ") else {
        let only_fouls = before.empties().into_iter().all(|at| before.is_foul(at, side));
        return tally.confirm("pass", words.contains("Hint: pass") && only_fouls, words, position);
    };
    let (words, is_five) = (words.split_once("Hint: ").unwrap().1, before.wins(point, side));
    tally.confirm("legal", !before.is_foul(point, side), words, position);
    let mut after = before.with(point, side, |it| it.clone());
    let (fours, threes) = after.fours_and_threes(point);
    let (fives_before, fives_after) = (before.fives(other), after.fives(other));
    let is_too_late = every_defence(&mut before, other, 2, |_| false);
    let stops_five = |board: &mut Board, at| board.with(at, side, |it| it.fives(other).is_empty());
    let has_block = before.empties().into_iter().any(|at| stops_five(&mut before, at));
    let open_threes = [&mut before, &mut after].map(|it| it.open_threes_near(point, other));

    let too_late = [
        ("has an open four, which cannot", before.has_open_four(other)),
        ("has more than one four", !has_block),
        ("since the block is a foul", has_block),
    ];
    let deeds = [
        ("It makes five", is_five),
        ("It blocks a four", !fives_before.is_empty()),
        ("It makes a four that cannot", every_defence(&mut after, side, 2, |_| false)),
        ("It makes a four and an open three", fours > 0 && threes > 0),
        ("It makes a four", fours > 0),
        ("It makes two open threes", threes > 1),
        ("It makes an open three", threes > 0),
        ("It blocks an open three", (0..4).any(|it| open_threes[0][it] && !open_threes[1][it])),
        ("It takes a point where", before.threat(point, other).is_some()),
        ("It starts a win", true),
        ("It gives the best chance", true),
        ("It is the best move found", true),
        ("this is the best try", true),
    ];
    let too_late = too_late.map(|(phrase, holds)| (phrase, holds && is_too_late));
    let deeds = deeds.map(|(phrase, holds)| (phrase, holds && (is_five || fives_after.is_empty())));
    let said = too_late.into_iter().chain(deeds).find(|(phrase, _)| words.contains(phrase));
    let (phrase, holds) = said.unwrap_or_else(|| panic!("an unknown reason: {words}"));
    tally.confirm(phrase, holds, words, position);

    if let Some(plies) = plies_after(words, "wins in ").or(plies_after(words, "starts a win in ")) {
        tally.confirm("wins", judge.wins_by(position, point, plies), words, position);
    } else if words.contains("can force a win") {
        tally.confirm("loses", judge.loses(position, LONGEST_WIN), words, position);
    }
}

#[test]
fn every_hint_in_seeded_games_is_true() {
    let tally = Tally::of_every_rule(|rule, rng, judge, tally| {
        for _ in 0..if rule == Rule::Renju { 48 } else { 28 } {
            let mut game = two_people(rule, rng.u8(7..=9), "");
            let carelessness = rng.u8(40..=95);
            while game.document().game().outcome().is_none() && game.stones() < 40 {
                let position = game.document().position().clone();
                game.act(Action::Hint);
                game.settle_hastily();
                let words = game.words();
                judge_hint(&words, &position, judge, tally);

                let Some(hint) = point_after(&words, "Hint: try ") else { break };
                let numbered = game.numbered(&position);
                if !numbered.is_empty() {
                    let line = [vec![hint], numbered].concat();
                    let plies = plies_after(&words, "wins in ").or(plies_after(&words, "win in "));
                    let holds = ends_in_five(&position, &line, position.to_move())
                        && Some(line.len() as u32) <= plies;
                    tally.confirm("numbered", holds, &format!("{line:?} {words}"), &position);
                }
                let careless = careless_move(&position, rng).filter(|_| rng.chance(carelessness));
                game.act(Action::Point(careless.unwrap_or(hint)));
            }
        }
    });
    tally.expect(2_000, &["legal"]);
    tally
        .expect(100, &["wins", "loses", "numbered", "It blocks a four", "It blocks an open three"]);
    tally.expect(10, &["has an open four, which cannot", "has more than one four"]);
    tally.expect(10, &["It makes five", "It makes a four that cannot", "It makes a four"]);
    tally.expect(3, &["It makes two open threes", "It makes a four and an open three"]);
    tally.expect(10, &["It makes an open three", "It takes a point where"]);
    assert!(tally.0["numbered"] * 100 >= tally.0["wins"] * 99, "{tally:?}");
}

#[test]
fn a_win_by_a_foul_is_numbered_to_its_five() {
    let mut game = two_people(Rule::Renju, 15, "f8j10g8k11h6l12h7a1m13");
    game.act(Action::Hint);
    game.settle_hastily();
    game.expect("Hint: try i9. It makes a four, and wins in 2 moves.");
    let position = game.document().position().clone();
    let five = *game.numbered(&position).last().unwrap();
    assert_eq!(five.to_string(), "h8");
}

#[test]
fn black_passes_where_only_fouls_are_left() {
    const MOVES: &str = "f2d6a6c2g4b7b5d2a7b6c1f1c3f3f7g2e6g6d5e4g3c4d4e3a5g5g1b1g7f6b3e1b4a2d7f4d1a3e2a1f5b2e5c7e7";
    let mut game = two_people(Rule::Renju, 7, MOVES);
    game.act(Action::Hint);
    game.settle();
    assert!(game.shows("Hint: try") && !game.shows("win"));
    for point in ["d3", "c6", "a4"] {
        game.act(Action::Point(point.parse().unwrap()));
    }
    game.act(Action::Hint);
    game.settle();
    game.expect("Hint: pass");

    let mut game =
        Tester::start(&format!("--rule renju --size 7 --black engine --white human {MOVES}d3c6a4"));
    game.settle();
    game.expect("Black passes");
    assert_eq!(game.document().game().outcome(), None);
}
