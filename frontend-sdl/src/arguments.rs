//! The command line.

use std::{error::Error, ffi::OsString, fmt::Display, path::Path, str::FromStr};

use lexopt::{Arg, Parser};
use stackstone_engine::{PlayerName, Position, Rule};
use stackstone_game::{Launch, Level, Seat};
use stackstone_records::Reader;

const USAGE: &str = "\
Five-in-a-row. With no arguments, the last game comes back where it was.

Usage: stackstone [OPTIONS] [GAME]

  GAME          A record file, a pos string such as h8i9j10, or - for standard input
  --rule R      freestyle, standard, renju, caro or caro-overline
  --size N      The board's side, 5 to 22
  --level L     The computer's level, 1 to 9
  --player P    modern, classic, alpha-beta, minimax, monte-carlo or greedy
  --black WHO   human or engine
  --white WHO   human or engine
  --encoding E  What the record's text is in, such as gbk or windows-1250
  -h, --help    Print this
  -V, --version Print the version
";

pub enum Command {
    Print(String),
    Play(Box<Launch>),
}

pub fn parse(arguments: impl Iterator<Item = OsString>) -> Result<Command, Box<dyn Error>> {
    let (mut parser, mut launch, mut game) =
        (Parser::from_args(arguments), Launch::default(), None);
    while let Some(argument) = parser.next()? {
        match argument {
            Arg::Long("rule") => launch.rule = Some(value(&mut parser, "rule", Rule::from_str)?),
            Arg::Long("size") => launch.size = Some(value(&mut parser, "size", size)?),
            Arg::Long("level") => {
                launch.level = Some(value(&mut parser, "level", Level::from_str)?)
            }
            Arg::Long("player") => launch.player = Some(value(&mut parser, "player", str::parse)?),
            Arg::Long("black") => launch.seats[0] = Some(value(&mut parser, "black", seat)?),
            Arg::Long("white") => launch.seats[1] = Some(value(&mut parser, "white", seat)?),
            Arg::Long("encoding") => {
                launch.encoding = Some(value(&mut parser, "encoding", str::parse)?)
            }
            Arg::Long("help") | Arg::Short('h') => return Ok(Command::Print(USAGE.into())),
            Arg::Long("version") | Arg::Short('V') => {
                return Ok(Command::Print(format!("stackstone {}\n", env!("CARGO_PKG_VERSION"))));
            }
            Arg::Value(text) if game.is_none() => game = Some(text),
            other => return Err(format!("{}; see --help", other.unexpected()).into()),
        }
    }
    if let Some(player) = launch.player.filter(|&player| player != PlayerName::Modern)
        && launch.level.is_some()
    {
        return Err(format!("--level is for the player modern, and {player} has no levels").into());
    }
    if let Some(game) = game {
        let reader = Reader::new().rule(launch.rule).size(launch.size).encoding(launch.encoding);
        // Control characters are escaped, but not the backslashes of a Windows path.
        let shown = format!("{game:?}").replace(r"\\", r"\");
        let refusal = |error| format!("{shown}: {error}");
        launch.games = Some(reader.read_argument_trees(&game).map_err(refusal)?);
        let path = Some(Path::new(&game)).filter(|path| path.is_file());
        launch.file_name = path.and_then(Path::file_name).map(|name| name.display().to_string());
        launch.flaw().map(refusal).map_or(Ok(()), Err)?;
    }
    Ok(Command::Play(Box::new(launch)))
}

fn value<T, E: Display>(
    parser: &mut Parser,
    flag: &str,
    parse: impl Fn(&str) -> Result<T, E>,
) -> Result<T, Box<dyn Error>> {
    let text = parser.value()?;
    Ok(parse(&text.to_string_lossy()).map_err(|error| format!("--{flag} {text:?}: {error}"))?)
}

fn size(text: &str) -> Result<u8, String> {
    let (least, most) = (Position::MIN_SIZE, Position::MAX_SIZE);
    let size = text.parse().ok().filter(|size| (least..=most).contains(size));
    size.ok_or(format!("the board size must be {least} to {most}"))
}

fn seat(text: &str) -> Result<Seat, &'static str> {
    match &*text.to_ascii_lowercase() {
        "human" => Ok(Seat::Human),
        "engine" => Ok(Seat::Engine),
        _ => Err("it must be human or engine"),
    }
}
