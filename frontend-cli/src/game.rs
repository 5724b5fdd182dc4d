//! `GAME`, and the options that say how to read it.

use std::{
    ffi::{OsStr, OsString},
    io::{self, Write},
    ops::RangeInclusive,
    path::Path,
};

use clap::{Args, builder::RangedU64ValueParser, value_parser};
use stackstone_engine::{Outcome, Position, Rule};
use stackstone_records::{Collection, Encoding, Error, NodeId, Notice, Reader, Record};

use crate::program::Result;

/// A longer pos string is not repeated in its error.
const MAX_QUOTED: usize = 200;

const SIZES: RangeInclusive<i64> = Position::MIN_SIZE as i64..=Position::MAX_SIZE as i64;

/// What the command line says of the game.
#[derive(Args)]
pub struct GameOptions {
    /// A pos string such as h8i9j10, a record file, or - for standard input
    game: OsString,
    /// freestyle, standard, renju, caro or caro-overline [default: the game's, or freestyle]
    #[arg(long, value_name = "R")]
    rule: Option<Rule>,
    /// The board's side, 5 to 22 [default: the game's, or 15]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(SIZES))]
    size: Option<u8>,
    /// Which game of a file of many, from 1
    #[arg(long = "game", value_name = "N", value_parser = RangedU64ValueParser::<usize>::from(1..=1 << 32))]
    number: Option<usize>,
    /// The file's text encoding, such as gbk or cp1250 [default: declared, or detected]
    #[arg(long, value_name = "E")]
    encoding: Option<Encoding>,
}

impl GameOptions {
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
        let game = &self.game;
        let reader = Reader::new().rule(self.rule).size(self.size);
        read(reader.encoding(self.encoding).game(self.number), game)
            .map_err(|error| format!("{}: {error}", source_name(game)).into())
    }

    /// Whether the game comes from this file.
    pub fn is_file(&self, path: &Path) -> bool {
        let source = Path::new(&self.game).canonicalize().ok();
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

/// The rule and size in words, since the user may have named neither.
pub fn rule_and_size(position: &Position) -> String {
    format!("{} {size}x{size}", position.rule(), size = position.size())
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
