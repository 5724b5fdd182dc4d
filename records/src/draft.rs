//! A list of moves that is being read: the one place where its points become stones.

use stackstone_engine::{Game, Position, Rule};

use crate::{
    board::{Place, Wishes, off_board},
    collection::Found,
    error::{Cause, Error},
    notice::Notice,
    record::Record,
    text::excerpt,
    tree::Tree,
};

pub(crate) struct Draft {
    pub(crate) record: Record,
    pub(crate) notices: Vec<Notice>,
    /// Whether something was left out that no notice tells of.
    pub(crate) lost_details: bool,
}

impl Draft {
    /// An empty game, under the rule and of the size that the record states, if it does.
    pub(crate) fn new(
        wishes: &Wishes,
        rule: Option<Rule>,
        size: Option<u8>,
    ) -> Result<Self, Error> {
        let record = Record::new(Game::from_position(wishes.board(rule, size)?));
        Ok(Self {
            record,
            notices: wishes.overruled(size).into_iter().collect(),
            lost_details: false,
        })
    }

    pub(crate) fn position(&self) -> &Position {
        self.record.game.position()
    }

    pub(crate) fn move_count(&self) -> usize {
        self.record.game.moves().len()
    }

    /// Plays at a place, which the record spells as `written`.
    pub(crate) fn play(&mut self, place: Place, written: &str, line: usize) -> Result<(), Error> {
        let (number, size) = (self.move_count() + 1, self.position().size());
        (place.on(size).ok_or_else(|| off_board(written, size)))
            .and_then(|point| self.record.game.append(point).map_err(|_| Cause::Occupied(point)))
            .map_err(|cause| cause.at_move(line, number))
    }

    pub(crate) fn pass(&mut self, line: usize) -> Result<(), Error> {
        let number = self.move_count() + 1;
        self.record.game.pass().map_err(|_| Cause::TooManyPasses.at_move(line, number))
    }

    pub(crate) fn not_a_move(&self, written: &str, line: usize) -> Error {
        Cause::NotAMove(excerpt(written)).at_move(line, self.move_count() + 1)
    }

    /// Adds to what is said of the last move, or of the game before there is one.
    pub(crate) fn comment(&mut self, text: &str) {
        self.record.add_comment(self.move_count(), text);
    }

    /// Gives a notice, unless one of its kind has been given.
    pub(crate) fn tell_once(&mut self, notice: Notice) {
        let kind = std::mem::discriminant(&notice);
        if !self.notices.iter().any(|told| std::mem::discriminant(told) == kind) {
            self.notices.push(notice);
        }
    }

    pub(crate) fn finish(self) -> Found {
        Found {
            tree: Tree::from(&self.record),
            notices: self.notices,
            lost_details: self.lost_details,
        }
    }
}
