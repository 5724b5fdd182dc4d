//! A value for every sensible point: searches for the best few that are left, ever deeper.

use stackstone_engine::{Limits, Point, Position};

use super::line::{Line, images};
use crate::model::{Job, Purpose, Settings, Thought};

const DEPTHS: [u32; 5] = [2, 4, 6, 8, 10];
/// Moves beyond so many of the best are not sensible.
const MOST_MOVES: usize = 48;
/// A search that takes longer is the last.
const SEARCH_MS: u32 = 8_000;

#[derive(Default)]
pub struct Survey {
    /// Those of the last whole round, the best first; or of the first round so far.
    pub lines: Vec<Line>,
    /// The depth that they have.
    pub depth: u32,
    round: usize,
    /// What this round has so far, and all the points that it stands for.
    found: Vec<Line>,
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

    pub fn take(&mut self, thought: Thought, position: &Position, left_out: &[Point]) {
        let (depth, before) = (DEPTHS[self.round], self.found.len());
        let is_open = thought.lines.iter().any(|line| line.score.win_in().is_none());
        if is_open && thought.depth < depth {
            self.round = DEPTHS.len();
            return;
        }
        for line in thought.lines.into_iter().map(Line::from) {
            if !self.valued.contains(&line.moves[0]) && !left_out.contains(&line.moves[0]) {
                self.valued.extend(images(position, line.moves[0]));
                self.found.push(line);
            }
        }
        let ends_round = self.found.len() == before
            || self.found.len() >= MOST_MOVES
            || self.found.last().is_some_and(Line::is_lost);
        if ends_round || self.round == 0 {
            (self.lines, self.depth) = (self.found.clone(), depth);
            self.lines.sort_by_key(|line| (1000 - line.permille, line.win()));
            let holding = self.lines.iter().filter(|line| !line.is_lost()).count();
            self.lines.truncate(holding.max(1));
        }
        if ends_round {
            (self.round, self.found, self.valued) = (self.round + 1, Vec::new(), Vec::new());
        }
    }
}
