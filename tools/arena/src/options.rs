//! The command line.

use std::{collections::BTreeMap, ffi::OsString, path::PathBuf};

use clap::{
    Args, CommandFactory, FromArgMatches,
    builder::{NonEmptyStringValueParser, RangedU64ValueParser, TypedValueParser},
};
use stackstone_engine::{Position, Rule};

use crate::{Command, Result, statistics::Sprt};

pub const MAX_GAMES: usize = 10_000_000;
/// The protocol's word for no limit, and so the most that any limit can be.
pub const UNLIMITED_MS: u32 = i32::MAX as u32;

const SIDE: &str = "Side options, for the --engine before them, or for both if they come first";

/// What openings are made for.
#[derive(Args, Clone, Copy)]
pub struct Board {
    /// freestyle, standard, renju, caro or caro-overline
    #[arg(long, value_name = "R", default_value_t)]
    pub rule: Rule,
    /// The board's side, 5 to 22
    #[arg(long, value_name = "N", default_value_t = 15)]
    #[arg(value_parser = between::<u8>(Position::MIN_SIZE.into(), Position::MAX_SIZE.into()))]
    pub size: u8,
    /// The seed of the arena's own openings
    #[arg(long, value_name = "S", default_value_t)]
    pub seed: u32,
}

/// One of the two programs, and how it is to be treated.
#[derive(Args, Default)]
#[command(next_help_heading = SIDE)]
pub struct Side {
    /// The command that starts a program
    #[arg(long = "engine", value_name = "COMMAND", value_parser = one_line(), help_heading = None)]
    pub command: String,
    /// What reports call it [default: its command]
    #[arg(long, default_value = "", hide_default_value = true)]
    pub name: String,
    /// The time for a move
    #[arg(long = "time", value_name = "MS", value_parser = ms(0))]
    pub time_ms: Option<u32>,
    /// The time for a game
    #[arg(long = "clock", value_name = "MS", value_parser = ms(1))]
    pub clock_ms: Option<u32>,
    /// The time that is added to the clock after each move
    #[arg(long = "increment", value_name = "MS", default_value_t, value_parser = ms(0))]
    pub increment_ms: u32,
    /// The nodes for a move
    #[arg(long, value_name = "N", value_parser = info("max_node", i64::MAX as u64, 1))]
    nodes: Vec<String>,
    /// The plies for a move
    #[arg(long, value_name = "D", value_parser = info("max_depth", 255, 1))]
    depth: Vec<String>,
    /// Sent as INFO max_memory
    #[arg(long, value_name = "MIB", value_parser = info("max_memory", 1 << 30, 1 << 20))]
    memory: Vec<String>,
    /// One more INFO line; may be repeated
    #[arg(long, value_name = "'KEY VALUE'", value_parser = one_line())]
    pub info: Vec<String>,
    /// How late a move may be without losing
    #[arg(long = "tolerance", value_name = "MS", default_value_t = 1_000, value_parser = ms(0))]
    pub tolerance_ms: u32,
    /// How long to wait for the OK to START, or for a move with no time limit
    #[arg(long = "patience", value_name = "MS", default_value_t = 60_000, value_parser = ms(1))]
    pub patience_ms: u32,
    /// The least pause between its answer and its next command
    #[arg(long = "delay", value_name = "MS", default_value_t = 5, value_parser = ms(0))]
    pub delay_ms: u32,
    /// Send the whole BOARD for every move, in place of TURN
    #[arg(long = "boards")]
    pub sends_boards: bool,
    /// Keep its process from game to game
    #[arg(long = "reuse")]
    pub is_reused: bool,
}

impl Side {
    /// Reads a command line with one `--engine`. All its `INFO` lines end up in `info`, as ordered.
    fn parse(arguments: &[OsString]) -> Result<Self> {
        let matches = Command::command().try_get_matches_from(arguments)?;
        let matches = matches.subcommand_matches("match").ok_or("not a match")?;
        let mut side = Self::from_arg_matches(matches)?;
        let placed = |id| Some(matches.indices_of(id)?.zip(matches.get_many::<String>(id)?));
        let lines = ["nodes", "depth", "memory", "info"].into_iter().filter_map(placed).flatten();
        side.info = BTreeMap::from_iter(lines).into_values().cloned().collect();
        let name = if side.name.is_empty() { &side.command } else { &side.name };
        side.name = name.replace(char::is_control, " ").trim().into();

        let name = &side.name;
        if side.time_ms.or(side.clock_ms).is_none()
            && side.nodes.is_empty()
            && side.depth.is_empty()
        {
            return Err(format!("{name} needs --time, --clock, --nodes or --depth").into());
        }
        if side.increment_ms > 0 && side.clock_ms.is_none() {
            return Err(format!("{name} has --increment but no --clock").into());
        }
        Ok(side)
    }

    /// All that bears on how it plays.
    pub fn description(&self) -> String {
        let increment = (self.increment_ms > 0).then_some(self.increment_ms);
        let times = [("a move", self.time_ms), ("a game", self.clock_ms), ("increment", increment)];
        let times = times.into_iter().filter_map(|(what, ms)| Some(format!("{} ms {what}", ms?)));
        let parts = [self.command.clone()].into_iter().chain(times).chain(self.info.clone());
        parts.collect::<Vec<_>>().join(", ")
    }
}

/// What `arena match` was asked for.
#[derive(Args)]
pub struct Match {
    #[arg(skip)]
    pub sides: [Side; 2],
    #[command(flatten)]
    pub board: Board,
    /// An even number, since each opening is played with both colours [default: 100, or twice the openings of a list]
    #[arg(long, value_name = "N", value_parser = even_games)]
    pub games: Option<usize>,
    /// Pos strings, one a line [default: the arena makes its own]
    #[arg(long, value_name = "FILE")]
    pub openings: Option<PathBuf>,
    /// Draw a game at this many stones [default: a full board]
    #[arg(long, value_name = "N", value_parser = between::<usize>(1, 1_000))]
    pub max_moves: Option<usize>,
    /// The games to play at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = between::<usize>(1, 1_024))]
    pub parallel: usize,
    /// Stop once a sequential test has chosen between these two gains in Elo
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    pub sprt: Option<Sprt>,
    /// Where the games go [default: arena-TIME.tsv]
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    /// Go on with the match in the file of --out
    #[arg(long)]
    pub resume: bool,
    /// Show every line sent and received
    #[arg(long)]
    pub verbose: bool,
    /// Only declares the side options, whose meaning depends on their place.
    #[command(flatten)]
    _either_side: Side,
}

impl Match {
    /// Reads each side from what precedes the first `--engine`, and what follows its own.
    pub fn with_sides(self, arguments: Vec<OsString>) -> Result<Self> {
        let is_engine =
            |word: &OsString| word.to_string_lossy().split('=').next() == Some("--engine");
        let [both, first, second] =
            arguments.chunk_by(|_, next| !is_engine(next)).collect::<Vec<_>>()[..]
        else {
            return Err("give --engine twice, once for each side".into());
        };
        if self.resume && self.out.is_none() {
            return Err("--resume needs --out, the file of the match to go on with".into());
        }
        let side = |own| Side::parse(&[both, own].concat());
        Ok(Self { sides: [side(first)?, side(second)?], ..self })
    }
}

pub fn even_games(text: &str) -> std::result::Result<usize, String> {
    let games = text.parse().ok().filter(|games| (2..=MAX_GAMES).contains(games) && games % 2 == 0);
    games.ok_or(format!("it must be an even number from 2 to {MAX_GAMES}, to swap the colours"))
}

pub fn between<T: TryFrom<u64>>(least: u64, most: u64) -> RangedU64ValueParser<T> {
    RangedU64ValueParser::new().range(least..=most)
}

fn ms(least: u64) -> RangedU64ValueParser<u32> {
    between(least, UNLIMITED_MS.into())
}

/// A number of `unit`s, which becomes the `INFO` line of `key`.
fn info(key: &'static str, most: u64, unit: u64) -> impl TypedValueParser<Value = String> {
    between(1, most).map(move |number: u64| format!("{key} {}", number * unit))
}

/// A value that goes into a line of the protocol or of the games file.
fn one_line() -> impl TypedValueParser<Value = String> {
    NonEmptyStringValueParser::new().map(|text| text.replace(char::is_control, " ").trim().into())
}
