//! Alpha-beta, with an evaluation and a move order of its own.

use std::process::ExitCode;

use stackstone_engine::{Colour, Point, Position, Threat, TreeSearch};

/// What a stone of `colour` on `point` would be worth.
fn worth(position: &Position, point: Point, colour: Colour) -> i32 {
    match position.threat(point, colour) {
        None => 0,
        Some(Threat::Three | Threat::Four) => 1,
        Some(Threat::OpenFour) => 10,
        Some(Threat::Five) => 100,
    }
}

fn evaluate(position: &Position, us: Colour) -> i32 {
    let lead = |point| worth(position, point, us) - worth(position, point, us.opponent());
    position.points().map(lead).sum()
}

fn score(position: &Position, point: Point) -> i32 {
    worth(position, point, Colour::Black) + worth(position, point, Colour::White)
}

fn main() -> ExitCode {
    let search = TreeSearch::alpha_beta().with_depth(4);
    stackstone_cli::run(search.with_evaluation(evaluate).with_point_score(score))
}
