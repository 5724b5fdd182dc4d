//! What the built-in puzzles promise, and their hints.

use stackstone_engine::{Colour, Position, Rule};

use super::{Tally, Tester, hints::judge_hint, plies_after};
use crate::action::{Action, PuzzleAction, Screen, Shelf};

/// Puzzles are games from the empty board, with no pass.
fn position_on_show(game: &mut Tester, rule: Rule) -> Position {
    game.app.refresh();
    let transcript = game.app.describe();
    let size = transcript.matches(" @").count().isqrt();
    let mut position = Position::new(rule, size as u8).unwrap();
    for line in transcript.lines() {
        if let ["stone", point, colour] = line.split(' ').collect::<Vec<_>>()[..] {
            let colour = if colour == "Black" { Colour::Black } else { Colour::White };
            position.place(point.parse().unwrap(), colour).unwrap();
        }
    }
    position.set_to_move([Colour::Black, Colour::White][position.stone_count() % 2]);
    position
}

#[test]
fn a_sample_of_the_puzzles_are_as_they_say_and_their_hints_are_true() {
    let tally = Tally::of_every_rule(|rule, rng, judge, tally| {
        let mut game = Tester::start(&format!("--rule {rule}"));
        game.act(Screen::Puzzles);
        for shelf in (1..=3).map(Shelf::Attack).chain([Shelf::Lessons, Shelf::Defence]) {
            game.act(PuzzleAction::Shelf(shelf));
            game.act(PuzzleAction::Leap(isize::MIN));
            let mut last = None;
            loop {
                let (mut position, words) = (position_on_show(&mut game, rule), game.words());
                if last.replace(position.clone()).as_ref() == Some(&position) {
                    break;
                }
                game.act(Action::Hint);
                game.settle();
                let hint = game.words();
                judge_hint(&hint, &position, judge, tally);
                if let Some(plies) = plies_after(&words, "can be done in ") {
                    // The hint's win has been judged.
                    let hinted = plies_after(&hint, "wins in ").or(plies_after(&hint, "win in "));
                    let holds = hinted.is_some_and(|hinted| hinted <= plies);
                    tally.confirm("can be done", holds, &format!("{words} {hint}"), &position);
                } else if let Some(plies) = plies_after(&words, "threatens to win in ") {
                    position.set_to_move(position.to_move().opponent());
                    tally.confirm("threatens", judge.wins(&position, plies), &words, &position);
                }
                game.act(PuzzleAction::Leap(rng.u8(10..=30).into()));
            }
        }
    });
    tally.expect(10, &["can be done", "threatens"]);
}
