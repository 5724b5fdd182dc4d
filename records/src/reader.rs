//! Opening a record, in whichever format.

use stackstone_engine::{Position, Rule};

use crate::{
    board::Wishes,
    collection::{Collection, Collector, Games},
    decode::decode,
    encoding::{Encoding, Region},
    error::{Cause, Error},
    limits::MAX_BYTES,
    link, offsets, playok, pos,
    progress::Watcher,
    psq,
    reference::Reference,
    renlib, rows, sav, sgf, text,
};

pub(crate) const GZIP: &[u8] = b"\x1f\x8b";
pub(crate) const LZ4: &[u8] = b"\x04\x22\x4d\x18";

/// Opens records. It holds what the user has said about them.
///
/// A game is loaded as it stands: fouls and moves after a five are taken.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Reader {
    wishes: Wishes,
    game: Option<usize>,
}

impl Reader {
    /// A reader that assumes freestyle on a board of 15, where a record is silent.
    pub const fn new() -> Self {
        Self { wishes: Wishes::NONE, game: None }
    }

    /// The rule that the user asked for, if any. It applies whatever the record says.
    pub const fn rule(self, rule: Option<Rule>) -> Self {
        Self { wishes: Wishes { rule, ..self.wishes }, ..self }
    }

    /// The size that the user asked for, if any. A record that states its own keeps it.
    pub const fn size(self, size: Option<u8>) -> Self {
        Self { wishes: Wishes { size, ..self.wishes }, ..self }
    }

    /// The encoding that the user named, if any. Only a byte-order mark overrules it.
    pub const fn encoding(self, encoding: Option<Encoding>) -> Self {
        Self { wishes: Wishes { encoding, ..self.wishes }, ..self }
    }

    /// The encoding that the user chose for text that was in [doubt](crate::Source::doubt). Any other
    /// text is read as before.
    pub const fn settled(self, settled: Option<Encoding>) -> Self {
        Self { wishes: Wishes { settled, ..self.wishes }, ..self }
    }

    /// The user's locale, such as `zh_CN.UTF-8`, which helps where an encoding must be guessed.
    pub fn locale(self, locale: &str) -> Self {
        Self { wishes: Wishes { region: Region::of_locale(locale), ..self.wishes }, ..self }
    }

    /// Takes each line of a list of moves for a game, however short, as in a list of openings.
    pub const fn game_a_line(self) -> Self {
        Self { wishes: Wishes { is_a_game_a_line: true, ..self.wishes }, ..self }
    }

    /// The one game to read of a file of many, counted from 1, if the user picked one.
    pub const fn game(self, game: Option<usize>) -> Self {
        Self { game, ..self }
    }

    /// Reads every game, with its variations and notes, from a file's content or pasted text.
    ///
    /// The moves of SGF and of a library are not replayed: [`Tree::game`](crate::Tree::game) says
    /// if a line cannot be played. A game after the first that cannot be read at all is left out,
    /// with a notice.
    ///
    /// # Errors
    /// If the input is no record, or its first game is broken.
    pub fn read_trees(&self, bytes: &[u8]) -> Result<Collection, Error> {
        self.read(bytes, Games::Trees(Vec::new()), None).map(Collection::into_trees)
    }

    /// As [`read_trees`](Self::read_trees), with word of its progress.
    ///
    /// # Errors
    /// Also [`Cause::Stopped`].
    pub fn watch_trees(&self, bytes: &[u8], watcher: Watcher) -> Result<Collection, Error> {
        self.read(bytes, Games::Trees(Vec::new()), Some(watcher)).map(Collection::into_trees)
    }

    /// As [`read_trees`](Self::read_trees), but packs the games, to be looked up by position.
    ///
    /// # Errors
    /// The same.
    pub fn read_reference(&self, bytes: &[u8]) -> Result<Collection<Reference>, Error> {
        self.read(bytes, Games::Packed(Box::default()), None).map(Collection::into_packed)
    }

    /// As [`read_reference`](Self::read_reference), with word of its progress.
    ///
    /// # Errors
    /// Also [`Cause::Stopped`].
    pub fn watch_reference(
        &self,
        bytes: &[u8],
        watcher: Watcher,
    ) -> Result<Collection<Reference>, Error> {
        self.read(bytes, Games::Packed(Box::default()), Some(watcher)).map(Collection::into_packed)
    }

    fn read(
        &self,
        bytes: &[u8],
        games: Games,
        watcher: Option<Watcher>,
    ) -> Result<Collection<Games>, Error> {
        if bytes.len() > MAX_BYTES {
            return Err(Cause::TooLarge.anywhere());
        }
        let mut games = Collector::new(self.game, games, watcher);
        #[cfg(feature = "databases")]
        if crate::databases::read(&self.wishes, bytes, &mut games)? {
            return games.finish();
        }
        read_file(&self.wishes, bytes, &mut games)?;
        games.finish()
    }

    /// Reads the part of a link after `#`. A whole link goes to [`read_trees`](Self::read_trees).
    ///
    /// # Errors
    /// If it holds no game, or was cut short.
    pub fn read_fragment(&self, fragment: &str) -> Result<Collection, Error> {
        let mut games = Collector::new(None, Games::Trees(Vec::new()), None);
        games.offer(|| link::read_fragment(&self.wishes, fragment))?;
        games.finish().map(Collection::into_trees)
    }
}

impl Default for Reader {
    fn default() -> Self {
        Self::new()
    }
}

/// Any file but a database.
pub(crate) fn read_file(wishes: &Wishes, bytes: &[u8], games: &mut Collector) -> Result<(), Error> {
    if renlib::is_library(bytes) {
        return renlib::read(wishes, bytes, games);
    } else if [GZIP, LZ4].iter().any(|start| bytes.starts_with(start)) || is_db(bytes) {
        return Err(Cause::Database.anywhere());
    } else if is_long_and_binary(wishes, bytes) {
        return Err(Cause::NotText.anywhere());
    }
    let text;
    (text, games.parts) = decode(bytes, wishes);
    games.progress.follow(text.as_bytes());
    if is_xml(text.as_bytes()) {
        #[cfg(feature = "databases")]
        return crate::databases::xml::read(wishes, &text, games);
        #[cfg(not(feature = "databases"))]
        return Err(Cause::Database.anywhere());
    }
    match link::find_all(&text) {
        Some(links) => link::read_all(wishes, &links, games),
        None => read_text(wishes, &text, games),
    }
}

/// A film or an archive is not worth decoding.
fn is_long_and_binary(wishes: &Wishes, bytes: &[u8]) -> bool {
    const LONG: usize = 1 << 20;
    let may_be_utf_16 =
        wishes.encoding.is_some() || encoding_rs::Encoding::for_bom(bytes).is_some();
    let start = bytes.get(..LONG).filter(|_| !may_be_utf_16);
    start.is_some_and(|start| start.iter().filter(|&&byte| byte == 0).count() > LONG >> 10)
}

/// Yixin-Board's `.db` has no signature, but starts with a count, a length, and a key that names a
/// rule and a square board, or neither.
pub(crate) fn is_db(bytes: &[u8]) -> bool {
    let &[_, _, _, 0, low, high, rule, width, height, ..] = bytes else { return false };
    let length = usize::from(u16::from_le_bytes([low, high]));
    let has_board = (Position::MIN_SIZE..=Position::MAX_SIZE).contains(&width) && width == height;
    let is_key = rule < 3 && has_board || (length, rule, width, height) == (3, 0, 0, 0);
    is_key && length % 2 == 1
}

pub(crate) fn is_xml(text: &[u8]) -> bool {
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text).trim_ascii_start();
    ["<?xml", "<database", "<games"].iter().any(|start| text.starts_with(start.as_bytes()))
}

/// Any text but XML or a link.
pub(crate) fn read_text(wishes: &Wishes, text: &str, games: &mut Collector) -> Result<(), Error> {
    // Names and comments may quote another format, so the sign that comes first decides.
    let tree = sgf::find(text);
    let lines = text::lines(&text[..tree.unwrap_or(text.len())]);
    if lines.clone().any(|line| psq::is_header(&line)) {
        psq::read(wishes, text::lines(text), games)
    } else if tree.is_some() {
        sgf::read(wishes, text, games)
    } else if text.contains('\0') {
        Err(Cause::NotText.anywhere())
    } else if playok::has_tags(lines.clone()) {
        playok::read(wishes, lines, games)
    } else if offsets::is_list(lines.clone()) {
        offsets::read(wishes, lines, games)
    } else if sav::has_header(lines.clone()) {
        sav::read(wishes, lines, games)
    } else if rows::outnumber(lines.clone(), pos::count_points) {
        psq::read_rec(wishes, lines, games)
    } else {
        pos::read(wishes, lines, games)
    }
}
