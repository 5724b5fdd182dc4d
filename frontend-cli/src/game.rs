//! `GAME`, with `--rule` and `--size`.

use std::{
    ffi::{OsStr, OsString},
    io::{self, Write},
    path::Path,
};

use stackstone_engine::{Outcome, Position, Rule};
use stackstone_records::{Reader, Record};

use crate::args::{Arg, Args, Result};

/// A longer pos string is not repeated in its error.
const MAX_QUOTED: usize = 200;

/// The end of the help of every subcommand that takes a game.
macro_rules! game_usage {
    () => {
        "  --rule R      freestyle, standard, renju, caro or caro-overline [the game's, or freestyle]
  --size N      5 to 22 [the game's, or 15]

GAME is a pos string such as h8i9j10, a record file, or - for standard input."
    };
}
pub(crate) use game_usage;

/// What the command line says of the game.
#[derive(Default)]
pub struct GameOptions {
    game: Option<OsString>,
    rule: Option<Rule>,
    size: Option<u8>,
}

impl GameOptions {
    /// Takes an item that the subcommand has no use for, or refuses it.
    pub fn take(&mut self, arg: Arg, args: &mut Args) -> Result {
        match arg.flag() {
            "--rule" => self.rule = Some(args.value()?),
            "--size" => self.size = Some(args.number(Position::MIN_SIZE, Position::MAX_SIZE)?),
            _ => match arg {
                Arg::Operand(game) if self.game.is_none() => self.game = Some(game),
                _ => return Err(arg.unexpected()),
            },
        }
        Ok(())
    }

    /// Reads the game, and prints the reader's notices on standard error.
    pub fn record(&self) -> Result<Record> {
        let game =
            self.game.as_ref().ok_or("GAME is missing: give one such as h8i9 (see --help)")?;
        let opened = Reader::new().rule(self.rule).size(self.size).read_argument(game);
        let opened = opened.map_err(|error| format!("{}: {error}", source_name(game)))?;
        for notice in &opened.notices {
            writeln!(io::stderr(), "note: {notice}")?;
        }
        Ok(opened.record)
    }

    /// The position at the end of the game, which must leave something to search.
    pub fn position(&self) -> Result<Position> {
        let position = self.record()?.game.position().clone();
        match position.outcome() {
            Some(Outcome::Five(colour, row)) => {
                let row = crate::search::spaced(row.points());
                Err(format!("the game is over: {colour} has five at {row}").into())
            }
            _ => Ok(position),
        }
    }
}

/// What an error calls the game.
fn source_name(game: &OsStr) -> String {
    match Path::new(game) {
        _ if game == "-" => "standard input".into(),
        path if path.exists() || game.len() <= MAX_QUOTED => path.display().to_string(),
        _ => "GAME".into(),
    }
}
