//! Opening a record, in whichever format.

use stackstone_engine::Rule;

use crate::{
    board::Wishes,
    collection::{Collection, Collector},
    decode::decode,
    encoding::Encoding,
    error::{Cause, Error},
    limits::MAX_BYTES,
    pos, psq, renlib, rows, sav, sgf, text,
};

/// Opens records. It holds what to assume where a record is silent.
///
/// A game is loaded as it stands: fouls and moves after a five are taken.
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

    /// The encoding that the user named, if any. It applies whatever SGF's `CA` says, to all but
    /// UTF-16 and text with a byte-order mark.
    pub const fn encoding(self, encoding: Option<Encoding>) -> Self {
        Self { encoding, ..self }
    }

    /// The one game to read of a file of many, counted from 1, if the user picked one.
    pub const fn game(self, game: Option<usize>) -> Self {
        Self { game, ..self }
    }

    /// Reads every game, with its variations and notes, from a file's content or pasted text.
    ///
    /// The moves of SGF and of a library are not replayed: [`Tree::game`](crate::Tree::game) says if a line cannot be
    /// played. A game after the first that cannot be read at all is left out, with a notice.
    ///
    /// # Errors
    /// If the input is no record, or its first game is broken.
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
