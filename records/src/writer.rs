//! Writing whole games, as far as a format holds them.

use std::path::Path;

use stackstone_engine::{Colour, Game, Point, Rule};

use crate::{
    board::{USUAL_SIZE, stones},
    encoding::{Encoding, Region},
    error::{Cause, Error},
    limits::MAX_BYTES,
    notice::Loss,
    pos, psq, renlib,
    tree::{
        NodeId, Tree,
        properties::{Kind, kind},
        turns,
    },
};

/// A format that a [`Writer`] writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
            Self::Sgf => "sgf",
            Self::Lib => "lib",
            Self::Psq => "psq",
            Self::Pos => "pos",
        }
    }

    /// The format that a file's extension asks for, in either case.
    pub fn of_path(path: impl AsRef<Path>) -> Option<Self> {
        let extension = path.as_ref().extension()?;
        Self::ALL.iter().copied().find(|format| extension.eq_ignore_ascii_case(format.name()))
    }
}

/// A file's content, and what it lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved {
    /// The content.
    pub bytes: Vec<u8>,
    /// What to warn the user of.
    pub losses: Vec<Loss>,
    /// The encoding that a library's text was given, unless it is all ASCII. The file cannot say so
    /// itself, so tell the user.
    pub encoding: Option<Encoding>,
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
    region: Region,
}

impl Writer {
    /// A writer of one format.
    pub const fn new(format: FileFormat) -> Self {
        Self { format, encoding: None, region: Region::UNKNOWN }
    }

    /// The encoding that the user named, if any, for a library or a psq, which cannot declare
    /// theirs. Otherwise a library gets the first Windows code page that its text fits: the one that
    /// it was read in, the [`locale`](Self::locale)'s, or any other. All else is UTF-8.
    pub const fn encoding(self, encoding: Option<Encoding>) -> Self {
        Self { encoding, ..self }
    }

    /// The user's locale, such as `zh_CN.UTF-8`.
    pub fn locale(self, locale: &str) -> Self {
        Self { region: Region::of_locale(locale), ..self }
    }

    /// The games as one file. A library merges them, and psq and pos take the first one's main
    /// line.
    ///
    /// # Errors
    /// [`Cause::Empty`] for no games. For psq and pos, as [`Tree::game`].
    pub fn write(&self, games: &[Tree]) -> Result<Saved, Error> {
        let first = games.first().ok_or(Cause::Empty.anywhere())?;
        let mut losses = Vec::new();
        let (bytes, encoding) = match self.format {
            FileFormat::Sgf => (games.iter().map(Tree::to_sgf).collect::<String>().into(), None),
            FileFormat::Lib => renlib::write(games, (self.encoding, self.region), &mut losses),
            FileFormat::Psq | FileFormat::Pos => (self.main_line(first, &mut losses)?, None),
        };
        if games.len() > 1 && matches!(self.format, FileFormat::Psq | FileFormat::Pos) {
            losses.insert(0, Loss::Games(games.len() - 1));
        }
        losses.extend((bytes.len() > MAX_BYTES).then_some(Loss::Length));
        Ok(Saved { bytes, losses, encoding })
    }

    /// No stone ever changes its colour: those that cannot alternate are left out.
    fn main_line(&self, tree: &Tree, losses: &mut Vec<Loss>) -> Result<Vec<u8>, Error> {
        let game = tree.game(tree.end())?;
        let (start, position, moves) = (game.start_position(), game.position(), alternate(&game));
        let (variations, left_out) = (tree.variation_count(), position.stone_count() - moves.len());
        let turn = if moves.len().is_multiple_of(2) { Colour::Black } else { Colour::White };
        let white_opens = start.stone_count() == 0 && start.to_move() == Colour::White;
        let passes = game.moves().any(|it| it.is_none()) || white_opens && game.moves().len() > 0;
        let is_pos = self.format == FileFormat::Pos;
        let of_the_line = [
            (variations > 0, Loss::Variations(variations)),
            (tree.rule() != Rule::Freestyle, Loss::Rule(tree.rule())),
            (is_pos && tree.size() != USUAL_SIZE, Loss::Size(tree.size())),
            (start.stone_count() > 0, Loss::SetUp),
            (passes, Loss::Passes),
            (left_out > 0, Loss::Stones(left_out)),
            (turn != position.to_move(), Loss::Turn(position.to_move())),
        ];
        losses.extend(of_the_line.into_iter().filter_map(|(lost, loss)| lost.then_some(loss)));

        let board_shows_result = game
            .outcome()
            .is_some_and(|end| tree.result().map(|it| it.winner()) == Some(end.winner()));
        let values = tree.line(NodeId::ROOT).flat_map(|node| tree.values(node));
        for (name, _) in values.filter(|(_, value)| !value.trim().is_empty()) {
            match kind(name) {
                Kind::Name if !is_pos => {}
                Kind::Result if board_shows_result => {}
                other => other.loss().into_iter().for_each(|loss| loss.add_to(losses)),
            }
        }
        let text = if is_pos { pos::write(moves) + "\n" } else { psq::write(tree, &moves) };
        let encoding = self.encoding.unwrap_or(Encoding::UTF_8);
        let (bytes, is_whole) = encoding.encode(&text);
        losses.extend((!is_whole).then_some(Loss::Characters(encoding)));
        Ok(bytes)
    }
}

/// Black's and White's stones by turns, set-up first, for as long as each side has one.
fn alternate(game: &Game) -> Vec<Point> {
    let start = game.start_position();
    let mut sides = [Colour::Black, Colour::White].map(|colour| {
        let played = turns(game).filter_map(move |it| it.point.filter(|_| it.colour == colour));
        stones(&start, colour).chain(played)
    });
    (0..).map_while(|turn: usize| sides[turn % 2].next()).collect()
}
