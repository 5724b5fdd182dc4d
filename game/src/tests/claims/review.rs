//! What Review says of each move, and the line behind a mistake.

use super::{Board, Tally, careless_game, ends_in_five, plies_after, point_after, two_people};
use crate::{
    action::{ReviewAction, Travel},
    ui::State,
};

#[test]
fn every_verdict_of_a_review_is_true() {
    let tally = Tally::of_every_rule(|rule, rng, judge, tally| {
        for _ in 0..6 {
            let size = rng.u8(8..=9);
            let mut game = two_people(rule, size, &careless_game(rule, size, 24, rng).0);
            game.review_quickly();
            for ply in 1..=game.document().last_ply() {
                game.act(Travel::To(ply));
                let words = game.words();
                let [before, after] =
                    [ply - 1, ply].map(|ply| game.document().game_at(ply).position().clone());
                let (mover, other) = (before.to_move(), after.to_move());
                let first = point_after(&words, "starting at ");
                // The position that the line behind a mistake starts from.
                let mut start = None;
                if let Some(five) = point_after(&words, "missed five in a row at ") {
                    tally.confirm("missed five", judge.wins_by(&before, five, 1), &words, &before);
                } else if let Some(plies) = plies_after(&words, "missed a win in ") {
                    let holds = judge.wins_by(&before, first.unwrap(), plies);
                    tally.confirm("missed win", holds, &words, &before);
                    start = Some(&before);
                } else if let Some(block) = point_after(&words, "had to block the four at ") {
                    let mut board = Board::of(&before);
                    let holds = !board.is_foul(block, mover)
                        && board.with(block, mover, |it| it.fives(other).is_empty())
                        && judge.wins(&after, 1);
                    tally.confirm("missed block", holds, &words, &before);
                } else if let Some(plies) = plies_after(&words, &format!("lets {other} win in ")) {
                    let reply = first.or(point_after(&words, "should have taken ")).unwrap();
                    let holds = judge.wins_by(&after, reply, plies);
                    tally.confirm("allowed win", holds, &words, &after);
                    start = Some(&after);
                } else if let Some(plies) = plies_after(&words, "has a forced win in ") {
                    let holds = match words.contains(&format!("{other} has a forced win")) {
                        true => judge.wins(&after, plies),
                        false => judge.loses(&after, plies + 1),
                    };
                    tally.confirm("forced win", holds, &words, &after);
                }
                let button = game.app.focus.frame.control(&ReviewAction::Line.into());
                let has_line = button.is_some_and(|it| !matches!(it.state, State::Disabled));
                if let Some(start) = start.filter(|_| has_line) {
                    game.act(ReviewAction::Line);
                    let mut line = Vec::new();
                    while game.shows(&format!("Step {} of", line.len() + 1)) {
                        line.push(point_after(&game.words(), " plays ").unwrap());
                        game.act(Travel::Forward);
                    }
                    let holds = ends_in_five(start, &line, start.to_move());
                    tally.confirm("line", holds, &format!("{line:?} {words}"), start);
                    game.act(ReviewAction::Line);
                }
            }
        }
    });
    let kinds = ["missed five", "missed win", "missed block", "allowed win", "forced win", "line"];
    tally.expect(10, &kinds);
}
