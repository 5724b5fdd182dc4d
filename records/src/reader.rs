//! Opening a record, in whichever format.

use std::{
    ffi::OsStr,
    fs::File,
    io::{self, Read},
    path::Path,
};

use stackstone_engine::{Position, Rule};

use crate::{
    board::Wishes,
    collection::{Collection, Collector, Opened},
    decode::decode,
    encoding::Encoding,
    error::{Cause, Error},
    limits::MAX_BYTES,
    pos, psq, renlib, rows, sav, sgf, text,
    tree::Tree,
};

/// Opens records. It holds what to assume where a record is silent.
///
/// [`read`](Self::read) gives one line of one game, and [`read_trees`](Self::read_trees) all that
/// the input holds. A game is loaded as it stands: fouls and moves after a five are taken.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Reader {
    wishes: Wishes,
    encoding: Option<Encoding>,
    game: Option<usize>,
}

impl Reader {
    /// A reader that assumes freestyle on a board of 15.
    pub const fn new() -> Self {
        Self { wishes: Wishes::NONE, encoding: None, game: None }
    }

    /// The rule that the user asked for, if any. It applies whatever the record says.
    pub const fn rule(self, rule: Option<Rule>) -> Self {
        Self { wishes: Wishes { rule, ..self.wishes }, ..self }
    }

    /// The size that the user asked for, if any. A record that states its own keeps it.
    pub const fn size(self, size: Option<u8>) -> Self {
        Self { wishes: Wishes { size, ..self.wishes }, ..self }
    }

    /// Assumes this board's rule and size where neither the record nor the user gives them, as
    /// for a pos string that is pasted into an open game.
    pub const fn like(self, position: &Position) -> Self {
        let (usual_rule, usual_size) = (position.rule(), position.size());
        Self { wishes: Wishes { usual_rule, usual_size, ..self.wishes }, ..self }
    }

    /// The encoding that the user named, if any. It applies whatever SGF's `CA` says, to all but
    /// UTF-16 and text with a byte-order mark.
    pub const fn encoding(self, encoding: Option<Encoding>) -> Self {
        Self { encoding, ..self }
    }

    /// The one game to read of a file of many, counted from 1, if the user picked one.
    pub const fn game(self, game: Option<usize>) -> Self {
        Self { game, ..self }
    }

    /// Reads the first game's main line from a file's content, or from pasted text. Only that
    /// line has to be legal.
    ///
    /// # Errors
    /// Any [`Cause`] but [`Cause::Io`].
    pub fn read(&self, bytes: &[u8]) -> Result<Opened, Error> {
        self.one_game().read_trees(bytes)?.main_line()
    }

    /// Reads every game, with its variations and notes, from a file's content or pasted text.
    ///
    /// The moves of SGF and of a library are not replayed: [`Tree::game`] says if a line cannot be
    /// played. A game after the first that cannot be read at all is left out, with a notice.
    ///
    /// # Errors
    /// Any [`Cause`] but [`Cause::Io`].
    pub fn read_trees(&self, bytes: &[u8]) -> Result<Collection, Error> {
        if bytes.len() > MAX_BYTES {
            return Err(Cause::TooLarge.anywhere());
        }
        let mut games = Collector::new(self.game);
        if renlib::is_library(bytes) {
            renlib::read(&self.wishes, self.encoding, bytes, &mut games)?;
        } else {
            let text = decode(bytes, self.encoding, &mut games);
            read_text(&self.wishes, &text, &mut games)?;
        }
        games.finish()
    }

    /// As [`read`](Self::read), from a file.
    ///
    /// # Errors
    /// Any [`Cause`].
    pub fn read_file(&self, path: impl AsRef<Path>) -> Result<Opened, Error> {
        self.read(&load_file(path.as_ref())?)
    }

    /// As [`read`](Self::read), from what a command line names: `-` for standard input, a file, or
    /// else a pos string, which may be empty.
    ///
    /// # Errors
    /// Any [`Cause`].
    pub fn read_argument(&self, argument: impl AsRef<OsStr>) -> Result<Opened, Error> {
        self.one_game().read_argument_trees(argument)?.main_line()
    }

    /// As [`read_trees`](Self::read_trees), from what [`read_argument`](Self::read_argument) takes.
    ///
    /// # Errors
    /// Any [`Cause`].
    pub fn read_argument_trees(&self, argument: impl AsRef<OsStr>) -> Result<Collection, Error> {
        let path = Path::new(argument.as_ref());
        match path.to_str() {
            Some("-") => self.read_trees(&load(io::stdin().lock())?),
            Some(text) if text.trim().is_empty() => {
                let games = vec![Tree::new(&self.wishes.board(None, None)?)];
                Ok(Collection { games, notices: Vec::new(), partial: false })
            }
            Some(text) if !path.exists() && !looks_like_path(text) => {
                self.encoding(Some(Encoding::UTF_8)).read_trees(text.as_bytes())
            }
            _ => self.read_trees(&load_file(path)?),
        }
    }

    fn one_game(&self) -> Self {
        self.game(self.game.or(Some(1)))
    }
}

impl Default for Reader {
    fn default() -> Self {
        Self::new()
    }
}

fn read_text(wishes: &Wishes, text: &str, games: &mut Collector) -> Result<(), Error> {
    // Names and comments may quote another format, so the sign that comes first decides.
    let tree = sgf::find(text);
    let lines = text::lines(&text[..tree.unwrap_or(text.len())]);
    if lines.clone().any(|line| psq::is_header(&line)) {
        psq::read(wishes, text::lines(text), games)
    } else if tree.is_some() {
        sgf::read(wishes, text, games)
    } else if text.contains('\0') {
        Err(Cause::UnknownFormat.anywhere())
    } else if sav::has_header(lines.clone()) {
        sav::read(wishes, lines, games)
    } else if rows::outnumber(lines.clone(), pos::count_points) {
        psq::read_rec(wishes, lines, games)
    } else {
        pos::read(wishes, lines, games)
    }
}

fn load_file(path: &Path) -> Result<Vec<u8>, Error> {
    load(File::open(path).map_err(|error| Cause::Io(error).anywhere())?)
}

/// Reads no further than it takes to know that the input is too long.
fn load(stream: impl Read) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    let mut enough = stream.take(MAX_BYTES as u64 + 1);
    enough.read_to_end(&mut bytes).map_err(|error| Cause::Io(error).anywhere())?;
    Ok(bytes)
}

/// Whether an argument that names no file was meant to.
fn looks_like_path(text: &str) -> bool {
    let extension = Path::new(text).extension().and_then(OsStr::to_str);
    let is_word = |text: &str| text.len() > 1 && text.bytes().all(|b| b.is_ascii_alphabetic());
    !text.contains(['\n', '['])
        && !text.ends_with("1/2")
        && (text.contains(['/', '\\']) || extension.is_some_and(is_word))
}
