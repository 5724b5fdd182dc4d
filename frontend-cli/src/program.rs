//! How the programs start and end.

use std::{
    error::Error,
    io::{self, Write},
    process::ExitCode,
    str::FromStr,
};

use clap::Parser;

/// Any error becomes one line on standard error.
pub type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

/// Runs a program on the command line's arguments, and turns its error into an exit code.
pub fn run<Arguments: Parser>(program: impl FnOnce(Arguments) -> Result) -> ExitCode {
    let Err(error) = parse().and_then(program) else { return ExitCode::SUCCESS };
    // A reader such as `head` has seen all that it wants.
    if error.downcast_ref().is_some_and(|io: &io::Error| io.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    let one_line = error.to_string().replace(char::is_control, " ");
    let _ = writeln!(io::stderr(), "{}: {one_line}", Arguments::command().get_name());
    ExitCode::FAILURE
}

/// `--help` and `--version` exit. Of a complaint, only the paragraph that names the cause is kept.
fn parse<Arguments: Parser>() -> Result<Arguments> {
    Arguments::try_parse().map_err(|error| {
        if !error.use_stderr() {
            error.exit();
        }
        let text = error.to_string();
        let cause = text.trim_start_matches("error: ").lines().take_while(|line| !line.is_empty());
        cause.map(str::trim).collect::<Vec<_>>().join(" ").into()
    })
}

/// An item of a list, which may have a space after each comma.
pub fn trimmed<T: FromStr>(item: &str) -> std::result::Result<T, T::Err> {
    item.trim().parse()
}
