//! Writing a record, as far as a format holds it.

use std::path::Path;

use stackstone_engine::{Colour, Game, Rule};

use crate::{
    board::USUAL_SIZE,
    notice::Loss,
    pos, psq,
    record::{Record, alternate, turns},
    tree::Tree,
};

/// A format that a [`Record`] is written in. [`FileFormat`](crate::FileFormat) is for trees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The Smart Game Format, which holds all of a [`Record`].
    Sgf,
    /// Piskvork's format: the size, the moves and the names.
    Psq,
    /// A pos string, such as `h8i9j10`: the moves alone.
    Pos,
}

impl Format {
    /// Every format, the fullest first.
    pub const ALL: &'static [Self] = &[Self::Sgf, Self::Psq, Self::Pos];

    /// The format's name on the command line, and its files' extension.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Sgf => "sgf",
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

/// A record as text, and what the text lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// The file's content, which ends with a line end.
    pub text: String,
    /// What to warn the user of.
    pub losses: Vec<Loss>,
}

impl Record {
    /// The record in a format. No stone ever changes its colour: where a format has only
    /// alternating moves, the stones that cannot alternate are left out.
    pub fn write(&self, format: Format) -> Written {
        if format == Format::Sgf {
            return Written { text: Tree::from(self).to_sgf(), losses: Vec::new() };
        }
        let (game, position) = (&self.game, self.game.position());
        let moves = alternate(game);
        let left_out = position.stone_count() - moves.len();
        let turn = if moves.len().is_multiple_of(2) { Colour::Black } else { Colour::White };
        let is_pos = format == Format::Pos;
        let losses = [
            (position.rule() != Rule::Freestyle, Loss::Rule(position.rule())),
            (is_pos && position.size() != USUAL_SIZE, Loss::Size(position.size())),
            (game.start_position().stone_count() > 0, Loss::SetUp),
            (turns(game).any(|(_, point)| point.is_none()) || white_opens(game), Loss::Passes),
            (left_out > 0, Loss::Stones(left_out)),
            (turn != position.to_move(), Loss::Turn(position.to_move())),
            (is_pos && !(self.black.is_empty() && self.white.is_empty()), Loss::Names),
            (self.comments.range(..=game.moves().len()).next().is_some(), Loss::Comments),
            (self.decision.is_some(), Loss::Decision),
        ];
        Written {
            text: if is_pos { pos::write(&moves) } else { psq::write(self, &moves) },
            losses: losses.into_iter().filter_map(|(lost, loss)| lost.then_some(loss)).collect(),
        }
    }
}

fn white_opens(game: &Game) -> bool {
    let start = game.start_position();
    start.stone_count() == 0 && start.to_move() == Colour::White && game.moves().len() > 0
}
