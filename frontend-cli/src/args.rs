//! Reading the command line, and reporting what was wrong with it.

use std::{
    error::Error,
    ffi::OsString,
    fmt::Display,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
    str::FromStr,
};

/// Any error becomes one line on standard error.
pub type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

/// One item of the command line.
pub enum Arg {
    /// Such as `--depth`, with its dashes.
    Flag(String),
    Operand(OsString),
}

impl Arg {
    /// The flag; empty for an operand.
    pub fn flag(&self) -> &str {
        match self {
            Self::Flag(flag) => flag,
            Self::Operand(_) => "",
        }
    }

    pub fn unexpected(&self) -> Box<dyn Error> {
        match self {
            Self::Flag(flag) => format!("unknown option {flag} (see --help)").into(),
            Self::Operand(text) => format!("unexpected argument {text:?} (see --help)").into(),
        }
    }
}

/// The rest of the command line.
pub struct Args {
    parser: lexopt::Parser,
    last_flag: String,
}

impl Args {
    /// The arguments that follow the program's name.
    pub fn new(arguments: impl IntoIterator<Item: Into<OsString>>) -> Self {
        Self { parser: lexopt::Parser::from_args(arguments), last_flag: String::new() }
    }

    /// The next item. `--help` prints `usage`, `--version` the version, and both then exit.
    pub fn next(&mut self, usage: &str) -> Result<Option<Arg>> {
        self.last_flag = match self.parser.next()? {
            None => return Ok(None),
            Some(lexopt::Arg::Value(operand)) => return Ok(Some(Arg::Operand(operand))),
            Some(lexopt::Arg::Long(name)) => format!("--{name}"),
            Some(lexopt::Arg::Short(letter)) => format!("-{letter}"),
        };
        let text = match self.last_flag.as_str() {
            "--help" | "-h" => usage,
            "--version" | "-V" => concat!(env!("CARGO_BIN_NAME"), " ", env!("CARGO_PKG_VERSION")),
            flag => return Ok(Some(Arg::Flag(flag.into()))),
        };
        writeln!(io::stdout(), "{}", text.trim_end())?;
        std::process::exit(0)
    }

    /// The value of the flag that was just read.
    #[allow(dead_code, reason = "not every program that has this module takes a name")]
    pub fn value<T: FromStr<Err: Display>>(&mut self) -> Result<T> {
        self.value_by(str::parse)
    }

    /// The value of the flag that was just read, a list with commas between its items.
    #[allow(dead_code, reason = "not every program that has this module takes a list")]
    pub fn list<T: FromStr<Err: Display>>(&mut self) -> Result<Vec<T>> {
        self.value_by(|text| text.split(',').map(|item| item.trim().parse()).collect())
    }

    /// The value of the flag that was just read, a whole number from `least` to `most`.
    pub fn number<T: FromStr + Display + PartialOrd>(&mut self, least: T, most: T) -> Result<T> {
        self.value_by(|text| {
            let number = text.parse().ok().filter(|number| *number >= least && *number <= most);
            number.ok_or_else(|| format!("expected a whole number from {least} to {most}"))
        })
    }

    /// The value of the flag that was just read, a file's name in whatever bytes it has.
    #[allow(dead_code, reason = "not every program that has this module takes a file")]
    pub fn path(&mut self) -> Result<PathBuf> {
        Ok(self.parser.value()?.into())
    }

    fn value_by<T, E: Display>(
        &mut self,
        parse: impl FnOnce(&str) -> std::result::Result<T, E>,
    ) -> Result<T> {
        let value = self.parser.value()?;
        let text = value.to_string_lossy();
        parse(&text).map_err(|cause| format!("{} {text}: {cause}", self.last_flag).into())
    }
}

/// Runs a program on the command line's arguments, and turns its error into an exit code.
pub fn run(program: fn(&mut Args) -> Result) -> ExitCode {
    let mut args = Args::new(std::env::args_os().skip(1));
    let Err(error) = program(&mut args) else { return ExitCode::SUCCESS };
    // A reader such as `head` has seen all that it wants.
    if error.downcast_ref().is_some_and(|io: &io::Error| io.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    let one_line = error.to_string().replace(char::is_control, " ");
    let _ = writeln!(io::stderr(), "{}: {one_line}", env!("CARGO_BIN_NAME"));
    ExitCode::FAILURE
}
