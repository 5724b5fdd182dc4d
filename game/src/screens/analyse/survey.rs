//! A value for every sensible point: searches for the best few that are left, ever deeper. The values
//! themselves are the memory's.

use stackstone_engine::{Limits, Point, Position};

use super::line::images;
use crate::model::{Job, Purpose, Settings, Thought};

const DEPTHS: [u32; 5] = [2, 4, 6, 8, 10];
/// Moves beyond so many of the best are not sensible.
pub const MOST_MOVES: usize = 48;
/// A search that takes longer is the last.
const SEARCH_MS: u32 = 8_000;

#[derive(Default)]
pub struct Survey {
    /// Of the last whole round, or of the first so far.
    pub depth: u32,
    round: usize,
    /// How many moves this round has valued, and all the points that they stand for.
    found: usize,
    valued: Vec<Point>,
}

impl Survey {
    pub fn job(&self, position: &Position, left_out: &[Point]) -> Option<Job> {
        let &depth = DEPTHS.get(self.round)?;
        let limits = Limits::new().lines(Settings::MOST_LINES.into()).depth(depth);
        Some(Job {
            left_out: [left_out, &self.valued].concat(),
            ..Job::new(Purpose::Survey(depth), position, limits.time_ms(SEARCH_MS))
        })
    }

    pub fn take(&mut self, thought: &Thought, position: &Position, left_out: &[Point]) {
        let (depth, before) = (DEPTHS[self.round], self.found);
        let is_open = thought.lines.iter().any(|line| line.score.win_in().is_none());
        if is_open && thought.depth < depth {
            self.round = DEPTHS.len();
            return;
        }
        for point in thought.lines.iter().map(|line| line.moves[0]) {
            if !self.valued.contains(&point) && !left_out.contains(&point) {
                self.valued.extend(images(position, point));
                self.found += 1;
            }
        }
        let ends_round = self.found == before
            || self.found >= MOST_MOVES
            || thought.lines.last().is_some_and(|line| line.score.win_permille() == 0);
        if ends_round || self.round == 0 {
            self.depth = depth;
        }
        if ends_round {
            (self.round, self.found, self.valued) = (self.round + 1, 0, Vec::new());
        }
    }
}
