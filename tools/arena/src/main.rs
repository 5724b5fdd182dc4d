//! Plays colour-swapped matches between two Gomocup programs.

// Our programs read their arguments and report errors alike.
#[path = "../../../frontend-cli/src/args.rs"]
mod args;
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
    io::{self, Write},
    process::ExitCode,
};

use args::{Arg, Args, Result};
use options::{Board, Match, USAGE};
use report::Report;
use statistics::Sprt;

fn main() -> ExitCode {
    args::run(|args| match args.next(USAGE)? {
        Some(Arg::Operand(name)) if name == "match" => schedule::play(&Match::parse(args)?),
        Some(Arg::Operand(name)) if name == "openings" => print_openings(args),
        Some(Arg::Operand(name)) if name == "report" => print_report(args),
        Some(Arg::Operand(name)) if name == "worth" => study::measure_worth(args),
        Some(Arg::Operand(name)) if name == "curve" => study::measure_curve(args),
        _ => Err("give a command, one of: match openings report worth curve (see --help)".into()),
    })
}

fn print_openings(args: &mut Args) -> Result {
    let (mut board, mut count) = (Board::default(), 100);
    while let Some(arg) = args.next(USAGE)? {
        match arg.flag() {
            "--count" => count = args.number(1, options::MAX_GAMES)?,
            _ => board.take(&arg, args)?,
        }
    }
    let mut maker = openings::Maker::new(board);
    let Board { rule, size, seed } = board;
    writeln!(io::stdout(), "# {rule} {size}x{size}, seed {seed}, even by Stackstone's search")?;
    (0..count).try_for_each(|_| Ok(writeln!(io::stdout(), "{}", openings::pos(&maker.make()?))?))
}

fn print_report(args: &mut Args) -> Result {
    let (mut path, mut sprt) = (None, Sprt::default());
    while let Some(arg) = args.next(USAGE)? {
        match arg {
            Arg::Operand(operand) if path.is_none() => path = Some(operand),
            _ if arg.flag() == "--sprt" => sprt = args.value()?,
            _ => return Err(arg.unexpected()),
        }
    }
    let saved = games_file::read(path.ok_or("give the file of games to report on")?.as_ref())?;
    let report = Report { header: &saved.header, games: &saved.games, sprt };
    Ok(write!(io::stdout(), "{report}")?)
}
