//! `GAME`, and the options that say how to read it.

use std::{
    ffi::{OsStr, OsString},
    io::{self, Write},
    path::Path,
};

use stackstone_engine::{Outcome, Position, Rule};
use stackstone_records::{Collection, Encoding, Error, NodeId, Notice, Reader, Record};

use crate::args::{Arg, Args, Result};

/// A longer pos string is not repeated in its error.
const MAX_QUOTED: usize = 200;

/// The end of the help of every subcommand that takes a game.
macro_rules! game_usage {
    () => {
        "  --rule R      freestyle, standard, renju, caro or caro-overline [the game's, or freestyle]
  --size N      5 to 22 [the game's, or 15]
  --game N      which game of a file of many, from 1
  --encoding E  the file's text encoding, such as gbk or cp1250 [declared, or detected]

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
    number: Option<usize>,
    encoding: Option<Encoding>,
}

impl GameOptions {
    /// Takes an item that the subcommand has no use for, or refuses it.
    pub fn take(&mut self, arg: Arg, args: &mut Args) -> Result {
        match arg.flag() {
            "--rule" => self.rule = Some(args.value()?),
            "--size" => self.size = Some(args.number(Position::MIN_SIZE, Position::MAX_SIZE)?),
            "--game" => self.number = Some(args.number(1, u32::MAX as usize)?),
            "--encoding" => self.encoding = Some(args.value()?),
            _ => match arg {
                Arg::Operand(game) if self.game.is_none() => self.game = Some(game),
                _ => return Err(arg.unexpected()),
            },
        }
        Ok(())
    }

    /// The game's main line. The reader's notices go to standard error.
    pub fn record(&self) -> Result<Record> {
        let opened = self.read(|reader, game| reader.read_argument(game))?;
        print_notices(&opened.notices)?;
        Ok(opened.record)
    }

    /// The game with its variations, and with `all` the others too unless one was picked. The first
    /// one's main line must be sound. The reader's notices go to standard error.
    pub fn trees(&self, all: bool) -> Result<Collection> {
        let collection = self.read(|reader, game| {
            let reader = if all { reader } else { reader.game(self.number.or(Some(1))) };
            let collection = reader.read_argument_trees(game)?;
            let first = &collection.games[0];
            first.game(first.line(NodeId::ROOT).last().unwrap_or(NodeId::ROOT))?;
            Ok(collection)
        })?;
        print_notices(&collection.notices)?;
        Ok(collection)
    }

    fn read<T>(
        &self,
        read: impl FnOnce(Reader, &OsStr) -> std::result::Result<T, Error>,
    ) -> Result<T> {
        let game =
            self.game.as_ref().ok_or("GAME is missing: give one such as h8i9 (see --help)")?;
        let reader = Reader::new().rule(self.rule).size(self.size);
        read(reader.encoding(self.encoding).game(self.number), game)
            .map_err(|error| format!("{}: {error}", source_name(game)).into())
    }

    /// Whether the game comes from this file.
    pub fn is_file(&self, path: &Path) -> bool {
        let source = self.game.as_ref().and_then(|game| Path::new(game).canonicalize().ok());
        source.is_some() && source == path.canonicalize().ok()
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

fn print_notices(notices: &[Notice]) -> io::Result<()> {
    notices.iter().try_for_each(|notice| {
        let advice = match notice {
            Notice::GuessedEncoding(_) | Notice::DamagedText(_) => " (--encoding names another)",
            _ => "",
        };
        writeln!(io::stderr(), "note: {notice}{advice}")
    })
}

/// What an error calls the game.
fn source_name(game: &OsStr) -> String {
    match Path::new(game) {
        _ if game == "-" => "standard input".into(),
        path if path.exists() || game.len() <= MAX_QUOTED => path.display().to_string(),
        _ => "GAME".into(),
    }
}
