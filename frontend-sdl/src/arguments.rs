//! The command line.

use std::{error::Error, ffi::OsString, ops::RangeInclusive};

use clap::{Parser, value_parser};
use stackstone_engine::{PlayerName, Position, Rule};
use stackstone_files::Argument;
use stackstone_game::{Language, Launch, Level, Seat};
use stackstone_records::{Cause, Encoding, MAX_BYTES, Reader};

const SIZES: RangeInclusive<i64> = Position::MIN_SIZE as i64..=Position::MAX_SIZE as i64;
/// A larger file is read once the window is open, with a bar for its progress.
const LARGEST_AT_ONCE: u64 = 1 << 20;

/// Five-in-a-row. With no arguments, the last game comes back where it was
#[derive(Parser)]
#[command(version, args_override_self = true)]
struct Arguments {
    /// A record file, a pos string such as h8i9j10, a link, or - for standard input
    game: Option<OsString>,
    /// freestyle, standard, renju, caro or caro-overline
    #[arg(long, value_name = "R")]
    rule: Option<Rule>,
    /// The board's side, 5 to 22
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(SIZES))]
    size: Option<u8>,
    /// The computer's level, 1 to 9
    #[arg(long, value_name = "L")]
    level: Option<Level>,
    /// modern, classic, alpha-beta, minimax, monte-carlo or greedy
    #[arg(long, value_name = "P")]
    player: Option<PlayerName>,
    /// human or engine
    #[arg(long, value_name = "WHO", value_parser = seat)]
    black: Option<Seat>,
    /// human or engine
    #[arg(long, value_name = "WHO", value_parser = seat)]
    white: Option<Seat>,
    /// What the record's text is in, such as gbk or windows-1250
    #[arg(long, value_name = "E")]
    encoding: Option<Encoding>,
    /// The language to change to, such as en or ja
    #[arg(long, value_name = "CODE", value_parser = language)]
    language: Option<Language>,
}

pub enum Command {
    Print(String),
    Play(Box<Launch>),
}

pub fn parse() -> Result<Command, Box<dyn Error>> {
    let Arguments { game, rule, size, level, player, black, white, encoding, language } =
        match Arguments::try_parse().map_err(|error| (error.use_stderr(), error.to_string())) {
            Ok(arguments) => arguments,
            Err((false, help)) => return Ok(Command::Print(help)),
            Err((true, text)) => {
                return Err(text
                    .trim_start_matches("error: ")
                    .lines()
                    .take(1)
                    .collect::<String>()
                    .into());
            }
        };
    let mut launch = Launch::default();
    (launch.rule, launch.size, launch.language) = (rule, size, language);
    (launch.level, launch.player, launch.seats) = (level, player, [black, white]);
    if let Some(player) = launch.player.filter(|&player| player != PlayerName::Modern)
        && launch.level.is_some()
    {
        return Err(format!("--level is for the player modern, and {player} has no levels").into());
    }
    let game = game.as_deref().map(Argument::of);
    if let Some(game @ Argument::File(path)) = game
        && let Some(length) = game.file_length().filter(|&length| length > LARGEST_AT_ONCE)
    {
        if length > MAX_BYTES as u64 {
            return Err(format!("{game}: {}", Cause::TooLarge).into());
        }
        (launch.path, launch.encoding) = (Some(std::path::absolute(path)?), encoding);
    } else if let Some(game) = game {
        let locale = sys_locale::get_locale().unwrap_or_default();
        let reader = Reader::new().rule(rule).size(size).encoding(encoding).locale(&locale);
        let bytes = game.read(MAX_BYTES + 1).map_err(|error| format!("{game}: {error}"))?;
        let refusal = |error| format!("{game}: {error}");
        launch.games = Some(reader.read_reference(&bytes).map_err(refusal)?);
        launch.content = bytes;
        if let Argument::File(path) = game {
            launch.file_name = path.file_name().map(|name| name.display().to_string());
        }
        launch.flaw().map(refusal).map_or(Ok(()), Err)?;
    }
    Ok(Command::Play(Box::new(launch)))
}

fn language(text: &str) -> Result<Language, String> {
    Language::find(text).ok_or_else(|| {
        let codes: Vec<_> = Language::all().map(Language::code).collect();
        format!("it must be one of {}", codes.join(", "))
    })
}

fn seat(text: &str) -> Result<Seat, &'static str> {
    match &*text.to_ascii_lowercase() {
        "human" => Ok(Seat::Human),
        "engine" => Ok(Seat::Engine),
        _ => Err("it must be human or engine"),
    }
}
