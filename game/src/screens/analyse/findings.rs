//! What is known of the position on show. The lines are the memory's, whoever found them.

use stackstone_engine::{Attack, Point, Position, Verdict};

use super::{
    line::Line,
    survey::{self, Survey},
};
use crate::model::{Model, ProofMove, recall};

/// A move that loses within so many plies ignores a threat, as any other point would.
const OBVIOUS_LOSS: i32 = 4;

/// What the solver is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Win,
    WinByFours,
    /// Whether the opponent would win after a pass.
    Threat,
}

impl Question {
    pub fn attack(self) -> Attack {
        if self == Self::WinByFours { Attack::Fours } else { Attack::AllThreats }
    }

    /// With the attacker to move.
    pub fn position(self, shown: &Position) -> Position {
        let mut position = shown.clone();
        if self == Self::Threat {
            position.set_to_move(shown.to_move().opponent());
        }
        position
    }
}

/// What the panel is showing.
#[derive(Default)]
pub enum Task {
    #[default]
    Lines,
    /// The best lines, while a point that is chosen is left out of them.
    LeavingOut,
    Solving(Question),
    /// A win with its proof, unless that is too large. Both come of one run of the solver, since
    /// another run may find another win.
    Found(Question, Line, Option<Vec<ProofMove>>),
    /// The best lines, under the solver's answer.
    NotFound(Question, Verdict),
    Survey(Survey),
    /// The most balanced move is being looked for, and then valued.
    Balancing(Option<Point>),
    Balanced(Line),
}

#[derive(Default)]
pub struct Findings {
    pub task: Task,
    pub left_out: Vec<Point>,
    /// Of the best line, and whether that is more than the search has reached this time.
    pub depth: u32,
    pub is_remembered: bool,
    /// Of the search, as are the rest.
    pub searched_depth: u32,
    pub nodes: u64,
    pub is_finished: bool,
    /// Whether it has stopped to spare the battery, and whether the user has told it to go on.
    pub is_resting: bool,
    pub goes_on: bool,
    best: Vec<Line>,
    /// The plies of the shortest win that is known, even by a move that is left out.
    pub(super) win: Option<i32>,
}

impl Findings {
    /// Takes the best lines from the memory.
    pub fn recall(&mut self, model: &Model, line_count: u8) {
        let (memory, position) = (&model.memory, model.document().position());
        let value = memory.value(position);
        self.win = value
            .as_ref()
            .filter(|it| it.0.worth.is_won())
            .and_then(|it| it.0.worth.plies)
            .map(i32::from);
        let mut known = recall::lines(memory, position, &self.left_out);
        // The memory has been cleared.
        if known.is_empty() && !self.best.is_empty() && self.is_finished {
            self.search_again();
        }
        // A move that was tried further down is not the best for being the only one that is known.
        if value.is_none() && self.left_out.is_empty() && self.nodes == 0 && !self.is_finished {
            known.clear();
        }
        let known_depth = match value.filter(|_| self.left_out.is_empty()) {
            Some((_, depth)) => depth.into(),
            None => known.first().map_or(0, |(_, depth)| *depth),
        };
        (self.depth, self.is_remembered) =
            (known_depth.max(self.searched_depth), known_depth > self.searched_depth);
        self.best = known.into_iter().map(|(line, _)| line.into()).collect();
        let is_survey = matches!(self.task, Task::Survey(_));
        let is_sensible = |line: &&Line| match line.win_in {
            Some(plies @ ..0) => !is_survey && plies < -OBVIOUS_LOSS,
            _ => true,
        };
        let most = if is_survey { survey::MOST_MOVES } else { line_count.into() };
        self.best.truncate(self.best.iter().take_while(is_sensible).count().min(most).max(1));
    }

    /// The plies of the shortest win that is known.
    pub fn win(&self) -> Option<i32> {
        self.win
    }

    /// Has the search start over, for other moves or more lines.
    pub fn search_again(&mut self) {
        (self.searched_depth, self.is_finished, self.is_resting) = (0, false, false);
    }

    /// Whether the best lines are what is on show.
    pub fn shows_best_lines(&self) -> bool {
        matches!(self.task, Task::Lines | Task::LeavingOut | Task::NotFound(..))
    }

    /// As many as were asked for, or one for each sensible point in a survey.
    pub fn best_lines(&self) -> Vec<&Line> {
        self.best.iter().collect()
    }

    /// The lines on show.
    pub fn lines(&self) -> Vec<&Line> {
        match &self.task {
            Task::Found(_, line, _) | Task::Balanced(line) => vec![line],
            _ => self.best_lines(),
        }
    }

    /// Whether they start with a move of the side that is not to move.
    pub fn shows_threat(&self) -> bool {
        matches!(self.task, Task::Found(Question::Threat, ..))
    }
}
