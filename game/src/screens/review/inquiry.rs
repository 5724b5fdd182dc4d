//! Rating one position. The search gives a chance, and the solver checks it for forced wins.

use stackstone_engine::{Attack, Game, Limits, Point, Position};

use super::judgement::Rating;
use crate::model::{Answer, Job, Purpose};

/// The nodes and milliseconds of the search and of the solver: for each position, and for a second
/// look at both sides of a mistake.
const GLANCE: [(u64, u32); 2] = [(120_000, 500), (30_000, 300)];
const CLOSE_LOOK: [(u64, u32); 2] = [(600_000, 2_000), (150_000, 1_000)];
/// Once the solver has beaten so many of the search's choices, the position counts as lost.
const MOST_REFUTED: usize = 3;

enum Stage {
    Searching,
    /// For a win of the side to move.
    Solving,
    /// For the opponent's, in this position after the search's move.
    Refuting(Position),
}

pub struct Inquiry {
    pub ply: usize,
    pub game: Game,
    /// Whether it is the second look.
    pub closely: bool,
    stage: Stage,
    /// What the search has said, with its line.
    found: Option<(Rating, Vec<Point>)>,
    refuted: Vec<Point>,
}

impl Inquiry {
    pub fn new(ply: usize, game: Game, closely: bool) -> Self {
        Self { ply, game, closely, stage: Stage::Searching, found: None, refuted: Vec::new() }
    }

    pub fn job(&self) -> Job {
        let efforts = if self.closely { CLOSE_LOOK } else { GLANCE };
        let [search, solver] = efforts.map(|(nodes, ms)| Limits::new().nodes(nodes).time_ms(ms));
        let (position, solving) = (self.game.position(), Purpose::ForcedWin(Attack::AllThreats));
        match &self.stage {
            Stage::Searching => Job {
                left_out: self.refuted.clone(),
                ..Job::new(Purpose::Review { closely: self.closely }, position, search)
            },
            Stage::Solving => Job::new(solving, position, solver),
            Stage::Refuting(after) => Job::new(solving, after, solver),
        }
    }

    /// Returns the rating and the line behind it, once there is no more to ask.
    pub fn take(&mut self, answer: Answer) -> Option<(Rating, Vec<Point>)> {
        let (to_move, closely) = (self.game.position().to_move(), self.closely);
        match (&self.stage, answer) {
            (_, Answer::Searched(thought)) => {
                let line = thought.lines.first().filter(|it| Some(it.moves[0]) == thought.best);
                let rating = Rating::of(thought.best, thought.lines.first(), to_move, closely);
                let has_no_other = thought.best.is_some_and(|best| self.refuted.contains(&best));
                if !self.refuted.is_empty() && (has_no_other || rating.permille == 0) {
                    return self.lost();
                }
                self.found = Some((rating, line.map(|it| it.moves.clone()).unwrap_or_default()));
                match rating.win_in {
                    Some(_) => self.found.take(),
                    None if self.refuted.is_empty() => self.go_on(Stage::Solving),
                    None => self.check_best(),
                }
            }
            (Stage::Solving, Answer::Solved(_, Some(line))) => {
                Some((Rating::of(Some(line.moves[0]), Some(&line), to_move, closely), line.moves))
            }
            (Stage::Solving, _) => self.check_best(),
            (_, Answer::Solved(_, Some(_))) => {
                self.refuted.extend(self.found.as_ref().and_then(|found| found.0.best));
                let is_lost = self.refuted.len() >= MOST_REFUTED;
                if is_lost { self.lost() } else { self.go_on(Stage::Searching) }
            }
            _ => self.found.take(),
        }
    }

    fn go_on(&mut self, stage: Stage) -> Option<(Rating, Vec<Point>)> {
        self.stage = stage;
        None
    }

    /// A second look must not advise a move that the solver beats, nor take it for a defence.
    fn check_best(&mut self) -> Option<(Rating, Vec<Point>)> {
        let (best, mut after) = (self.found.as_ref()?.0.best, self.game.clone());
        let goes_on = best.is_some_and(|it| after.play(it).is_ok()) && after.outcome().is_none();
        match self.closely && goes_on {
            true => self.go_on(Stage::Refuting(after.position().clone())),
            false => self.found.take(),
        }
    }

    /// No chance is left, though not every move has been beaten, so it is not called proven.
    fn lost(&mut self) -> Option<(Rating, Vec<Point>)> {
        let (mut rating, line) = self.found.take()?;
        rating.permille = 0;
        Some((rating, line))
    }
}
