//! A game: a start, the moves since, and the result.

use heapless::Vec;

use crate::{Colour, Error, Outcome, Point, Position, Rule};

const MAX_POINTS: usize = Position::MAX_SIZE as usize * Position::MAX_SIZE as usize;
/// A move on every point of the largest board, and some passes.
const MAX_MOVES: usize = MAX_POINTS + 28;

/// A game under way or ended, with undo.
///
/// ```
/// use stackstone_engine::{Colour, Game, Rule, parse_pos};
///
/// let mut game = Game::new(Rule::Freestyle, 15)?;
/// for point in parse_pos("h8a1i8a2j8a3k8a4l8") {
///     game.play(point?)?;
/// }
/// assert_eq!(game.outcome().and_then(|end| end.winner()), Some(Colour::Black));
/// game.undo();
/// assert_eq!(game.outcome(), None);
/// # Ok::<(), stackstone_engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    position: Position,
    /// [`Point::NONE`] is a pass.
    history: Vec<Point, MAX_MOVES>,
    outcome: Option<Outcome>,
}

impl Game {
    /// A game from the empty board.
    ///
    /// # Errors
    /// As [`Position::new`].
    pub fn new(rule: Rule, size: u8) -> Result<Self, Error> {
        Position::new(rule, size).map(Self::from_position)
    }

    /// As [`new`](Self::new), for a `const` or a `static`. A size out of range does not compile, and
    /// no player takes a rule that is not in [`Rule::ALL`].
    ///
    /// ```
    /// use stackstone_engine::{Game, Rule};
    ///
    /// static GAME: Game = Game::empty::<15>(Rule::Renju);
    /// assert_eq!(Ok(&GAME), Game::new(Rule::Renju, 15).as_ref());
    /// ```
    pub const fn empty<const SIZE: u8>(rule: Rule) -> Self {
        let mut position = const {
            let Ok(position) = Position::new(Rule::ALL[0], SIZE) else {
                panic!("there is no board of this size")
            };
            position
        };
        position.set_rule(rule);
        Self { position, history: Vec::new(), outcome: None }
    }

    /// A game from a set-up position. Undo goes back no further than that.
    pub fn from_position(position: Position) -> Self {
        Self { outcome: position.outcome(), position, history: Vec::new() }
    }

    /// The board as it stands.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The board before the first move.
    pub fn start_position(&self) -> Position {
        let mut start = self.position.clone();
        self.history.iter().rev().for_each(|&point| take_back(&mut start, point));
        start
    }

    /// The moves since the start, in order. `None` is a pass.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Option<Point>> + ExactSizeIterator + '_ {
        self.history.iter().map(|point| point.some())
    }

    /// How the game ended; `None` while it goes on.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Makes a move that the rules allow. Where every empty point is a foul, one is taken, and loses.
    ///
    /// # Errors
    /// [`Error::GameOver`], [`Error::OffBoard`], [`Error::Occupied`] or [`Error::Foul`].
    pub fn play(&mut self, point: Point) -> Result<(), Error> {
        if self.outcome.is_some() {
            return Err(Error::GameOver);
        }
        let position = &self.position;
        let allowed = |other| position.is_vacant(other) && position.foul(other).is_none();
        match position.foul(point).filter(|_| position.to_move() == Colour::Black) {
            Some(foul) if position.points().any(allowed) => Err(Error::Foul(point, foul)),
            _ => self.append(point),
        }
    }

    /// Adds a move as a record or a referee has it. A foul is taken, and loses if it stays the last
    /// move. So is a move after the end, since puzzles list their stones in any order.
    ///
    /// # Errors
    /// [`Error::OffBoard`] or [`Error::Occupied`].
    pub fn append(&mut self, point: Point) -> Result<(), Error> {
        self.position.play(point)?;
        // Passes leave room for every empty point.
        let _ = self.history.push(point);
        self.outcome = match self.outcome {
            Some(Outcome::Five(..)) => self.position.outcome(),
            _ => self.position.five_through(point),
        };
        self.settle();
        Ok(())
    }

    /// Hands over the turn without a move, as some records do.
    ///
    /// # Errors
    /// [`Error::TooManyPasses`] once the history has room only for the empty points, which is
    /// after 28 passes at the least.
    pub fn pass(&mut self) -> Result<(), Error> {
        if self.history.len() + usize::from(self.position.empty_count()) >= MAX_MOVES {
            return Err(Error::TooManyPasses);
        }
        let _ = self.history.push(Point::NONE);
        self.position.set_to_move(self.position.to_move().opponent());
        self.outcome = self.position.outcome();
        Ok(())
    }

    /// Takes back the last move or pass, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some(point) = self.history.pop() else { return false };
        take_back(&mut self.position, point);
        let mut earlier = self.history.iter().rev().copied();
        self.position.set_recent([(); 2].map(|()| earlier.next().unwrap_or(Point::NONE)));
        self.outcome = self.position.outcome();
        self.settle();
        true
    }

    /// Where no five stands, ends the game if the last move was a foul or filled the board.
    fn settle(&mut self) {
        if !matches!(self.outcome, Some(Outcome::Five(..))) {
            self.outcome = self.last_move_foul().or(self.position.draw());
        }
    }

    fn last_move_foul(&self) -> Option<Outcome> {
        let point = *self.history.last()?;
        let mut before = self.position.clone();
        let by_black = before.remove(point) == Ok(Colour::Black);
        by_black.then(|| before.foul(point)).flatten().map(|foul| Outcome::Foul(point, foul))
    }
}

fn take_back(position: &mut Position, point: Point) {
    // A pass has no stone to remove.
    let _ = position.remove(point);
    position.set_to_move(position.to_move().opponent());
    position.set_recent([Point::NONE; 2]);
}
