//! Writing whole games, as far as a format holds them.

use std::path::Path;

use crate::{
    encoding::Encoding,
    error::{Cause, Error},
    format::Format,
    limits::MAX_BYTES,
    notice::Loss,
    renlib,
    tree::{NodeId, Tree, properties::Kind},
};

/// A format that a [`Writer`] writes. Unlike a [`Format`], it need not be text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FileFormat {
    /// The Smart Game Format, which holds everything.
    Sgf,
    /// A RenLib library: one tree on a board of 15, with comments and labels.
    Lib,
    /// Piskvork's format: the size, the names and one line of moves.
    Psq,
    /// A pos string, such as `h8i9j10`: one line of moves alone.
    Pos,
}

impl FileFormat {
    /// Every format, the fullest first.
    pub const ALL: &'static [Self] = &[Self::Sgf, Self::Lib, Self::Psq, Self::Pos];

    /// The format's name on the command line, and its files' extension.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Sgf => Format::Sgf.name(),
            Self::Lib => "lib",
            Self::Psq => Format::Psq.name(),
            Self::Pos => Format::Pos.name(),
        }
    }

    /// The format that a file's extension asks for, in either case.
    pub fn of_path(path: impl AsRef<Path>) -> Option<Self> {
        let extension = path.as_ref().extension()?;
        Self::ALL.iter().copied().find(|format| extension.eq_ignore_ascii_case(format.name()))
    }
}

impl From<Format> for FileFormat {
    fn from(format: Format) -> Self {
        match format {
            Format::Sgf => Self::Sgf,
            Format::Psq => Self::Psq,
            Format::Pos => Self::Pos,
        }
    }
}

/// A file's content, and what it lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Saved {
    /// The content.
    pub bytes: Vec<u8>,
    /// What to warn the user of.
    pub losses: Vec<Loss>,
}

/// Writes whole games.
///
/// ```
/// use stackstone_records::{FileFormat, Loss, Reader, Writer};
///
/// let games = Reader::new().read_trees(b"(;PB[Ann];B[hh](;W[hg])(;W[ig]))")?.games;
/// let library = Writer::new(FileFormat::Lib).write(&games)?;
/// assert_eq!(library.bytes[20..], [0x78, 0x00, 0x68, 0xc0, 0x69, 0x40]);
/// assert_eq!(library.losses, [Loss::Names]);
/// # Ok::<(), stackstone_records::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Writer {
    format: FileFormat,
    encoding: Option<Encoding>,
}

impl Writer {
    /// A writer of one format.
    pub const fn new(format: FileFormat) -> Self {
        Self { format, encoding: None }
    }

    /// The encoding that the user named, if any, for a library or a psq, which cannot declare
    /// theirs. Otherwise a library keeps the one that it was read in, if its text still fits, and
    /// all else is UTF-8.
    pub const fn encoding(self, encoding: Option<Encoding>) -> Self {
        Self { encoding, ..self }
    }

    /// The games as one file. A library merges them, and psq and pos take the first one's main
    /// line.
    ///
    /// # Errors
    /// [`Cause::Empty`] for no games. For psq and pos, as [`Tree::game`].
    pub fn write(&self, games: &[Tree]) -> Result<Saved, Error> {
        let first = games.first().ok_or(Cause::Empty.anywhere())?;
        let mut losses = Vec::new();
        let bytes = match self.format {
            FileFormat::Sgf => games.iter().map(Tree::to_sgf).collect::<String>().into_bytes(),
            FileFormat::Lib => renlib::write(games, self.encoding, &mut losses),
            FileFormat::Psq => self.main_line(first, Format::Psq, &mut losses)?,
            FileFormat::Pos => self.main_line(first, Format::Pos, &mut losses)?,
        };
        if games.len() > 1 && matches!(self.format, FileFormat::Psq | FileFormat::Pos) {
            losses.insert(0, Loss::Games(games.len() - 1));
        }
        losses.extend((bytes.len() > MAX_BYTES).then_some(Loss::Length));
        Ok(Saved { bytes, losses })
    }

    fn main_line(
        &self,
        tree: &Tree,
        format: Format,
        losses: &mut Vec<Loss>,
    ) -> Result<Vec<u8>, Error> {
        let written = tree.record(tree.end())?.write(format);
        losses.extend(Some(tree.variation_count()).filter(|&it| it > 0).map(Loss::Variations));
        losses.extend(written.losses);
        for kind in tree.kinds(tree.line(NodeId::ROOT)) {
            match kind {
                // The record has told of these.
                Kind::Name | Kind::SetUp => {}
                Kind::Result if tree.result().is_some() => {}
                _ => kind.loss().into_iter().for_each(|loss| loss.add_to(losses)),
            }
        }
        let encoding = self.encoding.unwrap_or(Encoding::UTF_8);
        let (bytes, is_whole) = encoding.encode(&written.text);
        losses.extend((!is_whole).then_some(Loss::Characters(encoding)));
        Ok(bytes)
    }
}
