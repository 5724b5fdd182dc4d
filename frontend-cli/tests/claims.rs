//! Each proof and proven score that the commands print is judged by the engine's oracle, which has
//! its own rules.

#[path = "../../engine/tests/black_box/oracle/mod.rs"]
mod oracle;

use std::process::Command;

use oracle::{
    Board,
    checker::{Turn, check},
    judge::Judge,
    positions::{cases, patch},
    random::Rng,
};
use serde_json::Value;
use stackstone_engine::{Point, Position, Rule};

/// Legal moves in one part of a small board, none of which makes a four.
fn game(rng: &mut Rng, rule: Rule) -> (String, Position) {
    let (mut pos, mut position) = (String::new(), Position::new(rule, 8).unwrap());
    for point in patch(rng, &position, 6).into_iter().take(rng.usize(10..=20)) {
        let (mut board, side) = (Board::of(&position), position.to_move());
        if !board.is_foul(point, side) && board.with(point, side, |it| it.fives(side).is_empty()) {
            position.play(point).unwrap();
            pos += &point.to_string();
        }
    }
    (pos, position)
}

fn ask(command: &str, pos: &str, rule: Rule) -> Value {
    let line = format!("{command} --json --nodes 1500 --size 8 --rule {rule} {pos}");
    let program = env!("CARGO_BIN_EXE_stackstone-cli");
    let output = Command::new(program).args(line.split(' ')).output().unwrap();
    serde_json::from_slice(&output.stdout).expect(&line)
}

fn point(name: &Value) -> Point {
    name.as_str().unwrap().parse().unwrap()
}

fn turn(turn: &Value) -> Turn {
    let place = |place: &Value| place.as_u64().map(|it| it as usize);
    let replies = turn["replies"].as_object().unwrap().iter();
    Turn {
        point: point(&turn["move"]),
        replies: replies.map(|(at, next)| (at.parse().unwrap(), place(next).unwrap())).collect(),
        otherwise: place(&turn["otherwise"]),
    }
}

#[test]
fn solve_proves_the_move_that_it_announces() {
    let mut proofs = 0;
    for (mut rng, rule) in cases(24) {
        let (pos, position) = game(&mut rng, rule);
        let kind = if rng.chance(25) { "--vcf" } else { "--vct" };
        let profile = if rng.chance(50) { "small" } else { "desktop" };
        let answer = ask(&format!("solve --proof {kind} --profile {profile}"), &pos, rule);
        let Some(proof) = answer["proof"].as_array() else { continue };
        let (proof, plies) = (Vec::from_iter(proof.iter().map(turn)), &answer["win_in"]);
        assert_eq!(proof[0].point, point(&answer["line"][0]), "{pos}: {answer}");
        assert_eq!(check(&position, &proof, plies.as_u64().unwrap() as u32), Ok(()), "{pos}");
        proofs += 1;
    }
    assert!(proofs >= 30, "{proofs}");
}

#[test]
fn each_win_and_loss_of_analyse_is_true() {
    let (mut judge, mut wins, mut losses) = (Judge::new(), 0, 0);
    for (mut rng, rule) in cases(12) {
        let (pos, position) = game(&mut rng, rule);
        for line in ask("analyse --lines 3", &pos, rule)["lines"].as_array().unwrap() {
            let Some(win_in) = line["win_in"].as_i64() else { continue };
            let (first, plies) = (point(&line["line"][0]), win_in.unsigned_abs() as u32);
            if win_in > 0 {
                assert!(judge.wins_by(&position, first, plies), "{rule} {pos}: {line}");
                wins += 1;
            } else {
                let mut after = position.clone();
                after.play(first).unwrap();
                assert!(judge.wins(&after, plies - 1), "{rule} {pos}: {line}");
                losses += 1;
            }
        }
    }
    assert!(wins >= 20 && losses >= 10, "{wins}, {losses}");
}
