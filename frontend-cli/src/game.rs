//! `GAME`, and the options that say how to read it.

use std::{
    ffi::OsString,
    fmt::Display,
    io::{self, Write},
    ops::{ControlFlow, RangeInclusive},
};

use clap::{Args, builder::RangedU64ValueParser, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use stackstone_engine::{Outcome, Position, Rule};
use stackstone_files::Argument;
use stackstone_records::{Cause, Collection, Encoding, MAX_BYTES, Notice, Reader, Watcher};

use crate::program::Result;

const SIZES: RangeInclusive<i64> = Position::MIN_SIZE as i64..=Position::MAX_SIZE as i64;

/// What the command line says of the game.
#[derive(Args)]
pub struct GameOptions {
    /// A pos string such as h8i9j10, a link, a record file, or - for standard input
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
    /// The file's text encoding, such as gbk or cp1250 [default: declared, UTF-8, or a guess]
    #[arg(long, value_name = "E")]
    encoding: Option<Encoding>,
}

impl GameOptions {
    /// What GAME holds.
    pub fn bytes(&self) -> Result<Vec<u8>> {
        content_of(Argument::of(&self.game))
    }

    /// The game with its variations, and with `all` the others too unless one was picked. The first
    /// one's main line must be sound. The reader's notices go to standard error.
    pub fn trees(&self, bytes: &[u8], all: bool) -> Result<Collection> {
        let reader =
            Reader::new().rule(self.rule).size(self.size).encoding(self.encoding).locale(&locale());
        let reader = reader.game(self.number.or((!all).then_some(1)));
        let read = with_progress(|watcher| reader.watch_trees(bytes, watcher));
        let sound = read.and_then(|it| it.games[0].game(it.games[0].end()).map(|_| it));
        let collection = sound.map_err(|error| self.refusal(error))?;
        print_notices(&collection.notices)?;
        Ok(collection)
    }

    /// The encoding that was named.
    pub fn encoding(&self) -> Option<Encoding> {
        self.encoding
    }

    /// Which game of the file was picked, from 1.
    pub fn number(&self) -> Option<usize> {
        self.number
    }

    fn refusal(&self, error: impl Display) -> String {
        format!("{}: {error}", Argument::of(&self.game))
    }

    /// The position at the end of the game, or that a link shows.
    pub fn any_position(&self) -> Result<Position> {
        let Collection { games, shown, .. } = self.trees(&self.bytes()?, false)?;
        if shown.is_none() && games[0].variation_count() > 0 {
            writeln!(io::stderr(), "note: took the main line, and none of the variations")?;
        }
        let game = games[0].game(shown.unwrap_or(games[0].end()));
        Ok(game.map_err(|error| self.refusal(error))?.position().clone())
    }

    /// The same, but it must leave something to search.
    pub fn position(&self) -> Result<Position> {
        let position = self.any_position()?;
        match position.outcome() {
            Some(Outcome::Five(colour, row)) => {
                let row = crate::search::spaced(row.points());
                Err(format!("the game is over: {colour} has five at {row}").into())
            }
            _ => Ok(position),
        }
    }
}

/// One byte too many of a pipe is enough for the reader to refuse it.
pub fn content_of(argument: Argument) -> Result<Vec<u8>> {
    if argument.file_length().is_some_and(|length| length > MAX_BYTES as u64) {
        return Err(format!("{argument}: {}", Cause::TooLarge).into());
    }
    Ok(argument.read(MAX_BYTES + 1).map_err(|error| format!("{argument}: {error}"))?)
}

/// Shows a terminal how far a long file has been read.
pub fn with_progress<T>(read: impl FnOnce(Watcher) -> T) -> T {
    const STEPS: u16 = 1_000;
    let style = ProgressStyle::with_template("Reading {wide_bar} {percent}%").expect("it is sound");
    let bar = ProgressBar::new(STEPS.into()).with_style(style);
    let read = read(&mut |share| {
        bar.set_position((share * f32::from(STEPS)) as u64);
        ControlFlow::Continue(())
    });
    if bar.position() > 0 {
        bar.finish_and_clear();
    }
    read
}

/// The user's locale, which hints at the encodings of their files.
pub fn locale() -> String {
    sys_locale::get_locale().unwrap_or_default()
}

/// The rule and size in words, since the user may have named neither.
pub fn rule_and_size(position: &Position) -> String {
    format!("{} {size}x{size}", position.rule(), size = position.size())
}

pub fn print_notices(notices: &[Notice]) -> io::Result<()> {
    notices.iter().try_for_each(|notice| {
        let advice = match notice {
            Notice::GuessedEncoding(_) | Notice::DamagedText(_) => " (--encoding names another)",
            Notice::AssumedSize(_) => " (--size names another)",
            _ => "",
        };
        writeln!(io::stderr(), "note: {notice}{advice}")
    })
}
