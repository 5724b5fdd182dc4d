//! The words beside the board.

use stackstone_engine::{Error, Outcome};

use super::{Hint, Play, Thought};
use crate::handheld::{
    menu::{People, Settings},
    puzzles::PUZZLES,
    view::{Style, Text, text},
};

impl Play {
    pub(in crate::handheld) fn panel(&self) -> [Text; 5] {
        let Settings { people, level, puzzle, .. } = self.settings;
        let opponent = match people {
            People::Two => text!(Style::Quiet, "two players"),
            People::Solver => text!(Style::Quiet, "puzzle {}", puzzle + 1),
            _ => text!(Style::Quiet, "level {level}"),
        };
        let last = match self.last_move() {
            Some(point) => text!(Style::Plain, "move {}: {point}", self.game.moves().len()),
            None => text!(Style::Plain, ""),
        };
        let rule = self.game.position().rule();
        [self.status(), self.detail(), last, text!(Style::Quiet, "{rule}"), opponent]
    }

    fn status(&self) -> Text {
        let alone = self.lone_side().is_some();
        match (self.is_over(), self.side_to_show()) {
            (_, None) => text!(Style::Loud, "Draw"),
            (true, Some(side)) if !alone => text!(Style::Loud, "{side} wins"),
            (true, Some(side)) if self.is_a_person(side) => text!(Style::Loud, "You win!"),
            (true, _) => text!(Style::Loud, "You lose"),
            _ if matches!(self.refusal, Some(Error::Foul(..))) => text!(Style::Loud, "Forbidden"),
            _ if self.is_engines_turn() || self.hint == Hint::Wanted => {
                text!(Style::Plain, "Thinking")
            }
            _ if alone => text!(Style::Plain, "Your move"),
            (false, Some(side)) => text!(Style::Plain, "{side}'s go"),
        }
    }

    fn detail(&self) -> Text {
        match (self.refusal, self.game.outcome(), self.thought, self.hint) {
            (Some(Error::Foul(_, foul)), ..) | (_, Some(Outcome::Foul(_, foul)), ..) => {
                text!(Style::Loud, "{foul}")
            }
            (Some(Error::Occupied(point)), ..) => text!(Style::Loud, "{point} is taken"),
            (Some(refusal), ..) => text!(Style::Loud, "{refusal}"),
            (.., Some(Thought { depth: depth @ 1.., .. }), _) => {
                text!(Style::Quiet, "depth {depth}")
            }
            (.., Hint::Given(point)) => text!(Style::Loud, "try {point}"),
            _ if self.settings.people == People::Solver
                && self.game.moves().len() == self.given_moves =>
            {
                text!(Style::Loud, "win in {}", PUZZLES[usize::from(self.settings.puzzle)].win_in)
            }
            _ => text!(Style::Quiet, ""),
        }
    }
}
