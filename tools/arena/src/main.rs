//! Plays colour-swapped matches between two Gomocup programs.

mod brain;
mod games_file;
mod openings;
mod options;
mod process;
mod referee;
mod report;
mod schedule;
mod statistics;
mod study;
mod usage;

use std::{
    env,
    error::Error,
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::Parser;
use options::{Board, MAX_GAMES, Match, between};
use report::Report;
use statistics::Sprt;

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

/// Plays colour-swapped matches between two Gomocup programs
#[derive(Parser)]
#[command(name = "arena", version, args_override_self = true)]
enum Command {
    /// Play two programs against each other, each named by an --engine
    Match(Box<Match>),
    /// Print openings that Stackstone's search holds to be even
    Openings {
        #[command(flatten)]
        board: Board,
        /// How many to print
        #[arg(long, value_name = "N", default_value_t = 100)]
        #[arg(value_parser = between::<u32>(1, MAX_GAMES as u64))]
        count: u32,
    },
    /// Print the report of a match from its file of games
    Report {
        /// The file of games
        file: PathBuf,
        /// The two gains in Elo for the sequential test
        #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
        sprt: Option<Sprt>,
    },
    /// Play Stackstone with a part taken away against the whole of it
    Worth(study::Worth),
    /// Play Stackstone with more and less memory, and draw its strength
    Curve(study::Curve),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Match(options) => {
            options.with_sides(env::args_os().collect()).and_then(|it| schedule::play(&it))
        }
        Command::Openings { board, count } => print_openings(board, count),
        Command::Report { file, sprt } => print_report(&file, sprt.unwrap_or_default()),
        Command::Worth(options) => study::measure_worth(options),
        Command::Curve(options) => study::measure_curve(options),
    };
    // A reader such as `head` has seen all that it wants.
    let is_unread = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    match result {
        Err(error) if !error.downcast_ref().is_some_and(is_unread) => {
            eprintln!("arena: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn print_openings(board: Board, count: u32) -> Result {
    let mut maker = openings::Maker::new(board);
    let Board { rule, size, seed } = board;
    writeln!(io::stdout(), "# {rule} {size}x{size}, seed {seed}, even by Stackstone's search")?;
    (0..count).try_for_each(|_| Ok(writeln!(io::stdout(), "{}", openings::pos(&maker.make()?))?))
}

fn print_report(path: &Path, sprt: Sprt) -> Result {
    let saved = games_file::read(path)?;
    let report = Report { header: &saved.header, games: &saved.games, sprt };
    Ok(write!(io::stdout(), "{report}")?)
}
