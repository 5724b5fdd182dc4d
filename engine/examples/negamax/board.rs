//! All that the two searches know of the game, and a record of what they did with it.

use std::{cmp::Reverse, hint::black_box};

use stackstone_engine::{Colour, Game, Point, Threat};

pub const INFINITY: i32 = i32::MAX;
pub const MAX_DEPTH: usize = 8;
pub const BREADTH: usize = 4;
const FIVE: i32 = 100_000;

/// A node's moves that are still to try, best first.
#[derive(Default)]
pub struct Moves(heapless::Vec<Point, BREADTH, u8>);

impl Iterator for Moves {
    type Item = Point;

    fn next(&mut self) -> Option<Point> {
        (!self.0.is_empty()).then(|| self.0.remove(0))
    }
}

pub struct Board {
    game: Game,
    /// Each node so far, as the length of the game and its last move.
    pub visited: Vec<(usize, Point)>,
    /// The call stack grows downwards, and has come as far as this address.
    pub lowest_address: usize,
}

impl Board {
    pub fn new(game: Game) -> Self {
        Self { game, visited: Vec::new(), lowest_address: usize::MAX }
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    /// What the board is worth to the side to move: the threats that it could make, less its opponent's.
    pub fn evaluate(&self) -> i32 {
        let us = self.game.position().to_move();
        match self.game.outcome() {
            // Only the side that has just moved can have won.
            Some(outcome) => outcome.winner().map_or(0, |_| -FIVE),
            None => self.empty().map(|at| self.worth(at, us) - self.worth(at, us.opponent())).sum(),
        }
    }

    /// The points that make or stop the greatest threats, and else the nearest to the last move.
    pub fn moves(&self) -> Moves {
        let last = self.game.moves().flatten().next_back();
        let mut points: Vec<_> = self.empty().collect();
        points.sort_by_cached_key(|&at| {
            let away = |to: Point| to.column().abs_diff(at.column()) + to.row().abs_diff(at.row());
            (Reverse(self.worth(at, Colour::Black) + self.worth(at, Colour::White)), last.map(away))
        });
        Moves(points.into_iter().take(BREADTH).collect())
    }

    pub fn make(&mut self, point: Point) {
        self.game.append(point).expect("the point is empty");
        self.visited.push((self.game.moves().len(), point));
        self.lowest_address = self.lowest_address.min(stack_address());
    }

    pub fn unmake(&mut self) {
        self.game.undo();
    }

    fn empty(&self) -> impl Iterator<Item = Point> {
        let position = self.game.position();
        position.points().filter(|&point| position.stone(point).is_none())
    }

    fn worth(&self, point: Point, colour: Colour) -> i32 {
        match self.game.position().threat(point, colour) {
            None => 0,
            Some(Threat::Three) => 1,
            Some(Threat::Four) => 2,
            Some(Threat::OpenFour) => 10,
            Some(Threat::Five) => 50,
        }
    }
}

/// Where the top of the call stack is.
#[inline(never)]
pub fn stack_address() -> usize {
    let local = 0u8;
    black_box(&raw const local).addr()
}
