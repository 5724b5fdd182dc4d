//! What the exercises share: the marker, and a few tools to look at a board with.
//!
//! `docs/exercises.md` sets the exercises. Each has a file in `start/` and another in `answers/`.

mod fours;
mod marker;
mod windows;

use std::{env, process::ExitCode};

pub use fours::{Board, FourSearch, FoursFirst, Step};
use marker::{Exercise, Opponent, Pace};
use stackstone_engine::{Player, TreeSearch};
pub use windows::{Window, windows, windows_through};

/// Alpha-beta to `depth` plies, which tries the best `breadth` moves at each.
pub fn alpha_beta(depth: u32, breadth: u16) -> TreeSearch {
    let breadth = breadth.to_string().parse().expect("the breadth is 1 to 484");
    TreeSearch::alpha_beta().with_depth(depth).with_breadth(breadth)
}

const EXERCISES: [Exercise; 6] = [
    Exercise {
        title: "Write an evaluation",
        opponent: Opponent::Shallow,
        pace: Pace::Nodes(1_000),
        most_bytes: None,
        goal_percent: 62,
    },
    Exercise {
        title: "Order the moves",
        opponent: Opponent::Shallow,
        pace: Pace::Nodes(1_000),
        most_bytes: None,
        goal_percent: 55,
    },
    Exercise {
        title: "Be ready at any time",
        opponent: Opponent::Shallow,
        pace: Pace::Interrupted,
        most_bytes: None,
        goal_percent: 56,
    },
    Exercise {
        title: "Win by fours",
        opponent: Opponent::Shallow,
        pace: Pace::Nodes(2_000),
        most_bytes: None,
        goal_percent: 58,
    },
    Exercise {
        title: "Do without recursion",
        opponent: Opponent::Shallow,
        pace: Pace::Paused(2_000),
        most_bytes: None,
        goal_percent: 58,
    },
    Exercise {
        title: "Fit in 2 KiB",
        opponent: Opponent::LevelTwo,
        pace: Pace::Paused(1_000),
        most_bytes: Some(2_048),
        goal_percent: 45,
    },
];

/// Marks `player` as an answer to the exercise of that `number`, from 1, and succeeds if it meets
/// the goal. With arguments, such as `trace h8i9` or `gomocup`, it is [`stackstone_cli::run`].
pub fn run(number: usize, player: impl Player + Send + Sync + 'static) -> ExitCode {
    if env::args_os().len() > 1 {
        return stackstone_cli::run(player);
    }
    let exercise = &EXERCISES[number - 1];
    println!("Exercise {number}: {}", exercise.title);
    match exercise.mark(player) {
        Ok(()) => {
            println!("Passed.");
            ExitCode::SUCCESS
        }
        Err(cause) => {
            println!("Not yet: {cause}.");
            ExitCode::FAILURE
        }
    }
}
