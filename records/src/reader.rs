//! Opening a record, in whichever format.

use std::{
    ffi::OsStr,
    fs::File,
    io::{self, Read},
    path::Path,
};

use stackstone_engine::{Game, Position, Rule};

use crate::{Cause, Error, MAX_BYTES, Notice, Record, pos, psq, rows, sav, sgf, text};

/// The board of a record that names none, as other programs take it.
pub(crate) const USUAL_SIZE: u8 = 15;

/// Opens records. It holds what to assume where a record is silent.
///
/// A game is loaded as it stands: fouls and moves after a five are taken, and only an occupied or
/// off-board point in the first game's main line is refused.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Reader {
    pub(crate) rule: Option<Rule>,
    pub(crate) size: Option<u8>,
    pub(crate) usual_rule: Rule,
    pub(crate) usual_size: u8,
}

/// A record that was opened, and what to say about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Opened {
    /// The first game's main line.
    pub record: Record,
    /// What to tell the user.
    pub notices: Vec<Notice>,
    /// Whether the input holds more than the record does: other games, variations, or details
    /// such as dates, labels and times. Ask before writing over such a file.
    pub partial: bool,
}

impl Reader {
    /// A reader that assumes freestyle on a board of 15.
    pub const fn new() -> Self {
        Self { rule: None, size: None, usual_rule: Rule::Freestyle, usual_size: USUAL_SIZE }
    }

    /// The rule that the user asked for, if any. It applies whatever the record says.
    pub const fn rule(self, rule: Option<Rule>) -> Self {
        Self { rule, ..self }
    }

    /// The size that the user asked for, if any. A record that states its own keeps it.
    pub const fn size(self, size: Option<u8>) -> Self {
        Self { size, ..self }
    }

    /// Assumes this board's rule and size where neither the record nor the user gives them, as
    /// for a pos string that is pasted into an open game.
    pub const fn like(self, position: &Position) -> Self {
        Self { usual_rule: position.rule(), usual_size: position.size(), ..self }
    }

    /// Reads a file's content, or pasted text.
    ///
    /// # Errors
    /// Any [`Cause`] but [`Cause::Io`].
    pub fn read(&self, bytes: &[u8]) -> Result<Opened, Error> {
        if bytes.len() > MAX_BYTES {
            return Err(Cause::TooLarge.anywhere());
        }
        let bytes = text::normalise(bytes);
        // Names and comments may quote another format, so the sign that comes first decides.
        let tree = sgf::find(&bytes);
        let before_tree = text::lines(&bytes[..tree.unwrap_or(bytes.len())]);
        if before_tree.clone().any(|line| psq::is_header(&line)) {
            return psq::read(self, text::lines(&bytes));
        }
        if let Some(start) = tree {
            return sgf::read(self, &bytes, start);
        }
        if bytes.contains(&0) {
            return Err(Cause::UnknownFormat.anywhere());
        }
        let lines = before_tree;
        if sav::has_header(lines.clone()) {
            sav::read(self, lines)
        } else if rows::outnumber(lines.clone(), pos::count_points) {
            psq::read_rec(self, lines)
        } else {
            pos::read(self, lines)
        }
    }

    /// Reads a file.
    ///
    /// # Errors
    /// Any [`Cause`].
    pub fn read_file(&self, path: impl AsRef<Path>) -> Result<Opened, Error> {
        self.read_stream(File::open(path).map_err(|error| Cause::Io(error).anywhere())?)
    }

    /// Reads the game that a command line names: `-` for standard input, a file, or else a pos
    /// string, which may be empty.
    ///
    /// # Errors
    /// Any [`Cause`].
    pub fn read_argument(&self, argument: impl AsRef<OsStr>) -> Result<Opened, Error> {
        let path = Path::new(argument.as_ref());
        match path.to_str() {
            Some("-") => self.read_stream(io::stdin().lock()),
            Some(text) if text.trim().is_empty() => {
                let game = Game::from_position(self.board(None, None)?);
                Ok(Opened { record: Record::new(game), notices: Vec::new(), partial: false })
            }
            Some(text) if !path.exists() && !looks_like_path(text) => self.read(text.as_bytes()),
            _ => self.read_file(path),
        }
    }

    fn read_stream(&self, stream: impl Read) -> Result<Opened, Error> {
        let mut bytes = Vec::new();
        let mut enough = stream.take(MAX_BYTES as u64 + 1);
        enough.read_to_end(&mut bytes).map_err(|error| Cause::Io(error).anywhere())?;
        self.read(&bytes)
    }

    /// The empty board for a record that states this much.
    pub(crate) fn board(&self, rule: Option<Rule>, size: Option<u8>) -> Result<Position, Error> {
        let size = size.or(self.size).unwrap_or(self.usual_size);
        Position::new(self.rule.or(rule).unwrap_or(self.usual_rule), size)
            .map_err(|_| Cause::Size(size.to_string()).anywhere())
    }
}

impl Default for Reader {
    fn default() -> Self {
        Self::new()
    }
}

/// Whether an argument that names no file was meant to.
fn looks_like_path(text: &str) -> bool {
    let extension = Path::new(text).extension().and_then(OsStr::to_str);
    let is_word = |text: &str| text.len() > 1 && text.bytes().all(|b| b.is_ascii_alphabetic());
    !text.contains(['\n', '['])
        && !text.ends_with("1/2")
        && (text.contains(['/', '\\']) || extension.is_some_and(is_word))
}
