//! How a game ends.

use crate::{
    Colour, Foul, Point, Position,
    patterns::{Direction, class::Class},
};

/// How a game ended on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A side made a winning row.
    Five(Colour, WinningLine),
    /// Black played a foul in renju, and lost.
    Foul(Point, Foul),
    /// The board is full.
    Draw,
}

impl Outcome {
    /// The side that won; `None` for a draw.
    pub const fn winner(self) -> Option<Colour> {
        match self {
            Self::Five(colour, _) => Some(colour),
            Self::Foul(..) => Some(Colour::White),
            Self::Draw => None,
        }
    }
}

/// The unbroken row of five or more stones that won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WinningLine {
    first: Point,
    direction: Direction,
    length: u8,
}

impl WinningLine {
    /// The row's stones, from one end to the other.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.length).map(move |offset| self.first.step(self.direction, offset.into()))
    }
}

impl Position {
    /// The end that the stones show: a winning row, or else a full board. It takes a
    /// [`Game`](crate::Game) to know that a stone was a foul.
    pub fn outcome(&self) -> Option<Outcome> {
        let mut stones = Colour::BOTH.into_iter().flat_map(|colour| self.stones_of(colour).iter());
        let five = self.five_through(self.recent()[0]);
        five.or_else(|| stones.find_map(|point| self.five_through(point))).or_else(|| self.draw())
    }

    pub(crate) fn draw(&self) -> Option<Outcome> {
        (self.empty_count() == 0).then_some(Outcome::Draw)
    }

    /// The win that the stone on `point` is part of.
    pub(crate) fn five_through(&self, point: Point) -> Option<Outcome> {
        let colour = self.stone(point)?;
        let wins = |&direction: &Direction| self.class(point, direction, colour) == Class::Five;
        let direction = Direction::ALL.into_iter().find(wins)?;
        let run = |way: i32| {
            let neighbours = (1..).map_while(|steps| self.neighbour(point, direction, way * steps));
            neighbours.take_while(|&at| self.stone(at) == Some(colour)).count() as u8
        };
        let (below, above) = (run(-1), run(1));
        let first = point.step(direction, -i32::from(below));
        Some(Outcome::Five(colour, WinningLine { first, direction, length: below + 1 + above }))
    }
}
