//! Stackstone's engine on the command line.

mod analyse;
mod args;
mod bench;
mod convert;
mod game;
mod players;
mod search;
mod solve;
mod trace;

use std::process::ExitCode;

use args::{Arg, Args, Result};

/// A subcommand's name, its line in the help, and what runs it.
type Subcommand = (&'static str, &'static str, fn(&mut Args) -> Result);

const SUBCOMMANDS: &[Subcommand] = &[
    ("analyse", "find the best moves in a position", analyse::run),
    ("solve", "look for a forced win", solve::run),
    ("trace", "print each step of a search", trace::run),
    ("convert", "write games as SGF, a RenLib library, psq or a pos string", convert::run),
    ("bench", "measure speed and memory", bench::run),
];

fn main() -> ExitCode {
    args::run(dispatch)
}

fn dispatch(args: &mut Args) -> Result {
    let names = SUBCOMMANDS.iter().map(|&(name, ..)| name).collect::<Vec<_>>().join(" ");
    let given = match args.next(&usage())? {
        Some(Arg::Operand(given)) => given,
        Some(flag) => return Err(flag.unexpected()),
        None => return Err(format!("give a command, one of: {names} (see --help)").into()),
    };
    match SUBCOMMANDS.iter().find(|&&(name, ..)| given == name) {
        Some((.., run)) => run(args),
        None => Err(format!("unknown command {given:?}: it must be one of: {names}").into()),
    }
}

fn usage() -> String {
    let rows = SUBCOMMANDS.iter().map(|(name, summary, _)| format!("  {name:<9}{summary}\n"));
    let rows: String = rows.collect();
    format!(
        "Usage: stackstone-cli COMMAND [OPTIONS]\n\n{rows}\n\
         stackstone-cli COMMAND --help lists a command's options."
    )
}
