//! What is known of the position on show. The search and the solver are reconciled here.

use stackstone_engine::{Attack, Point, Position, Verdict};

use super::{line::Line, survey::Survey};
use crate::model::{ProofMove, Thought};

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
    /// Of the search, as are the next three.
    pub depth: u32,
    pub nodes: u64,
    pub is_finished: bool,
    searched: Vec<Line>,
    /// The shortest win that either has proved for the side to move.
    win: Option<Line>,
}

impl Findings {
    /// Takes in the search's lines, unless it has only just resumed and has yet to catch up.
    pub fn note(&mut self, thought: Thought) {
        let lines = thought.lines.into_iter().map(Line::from);
        let mut lines: Vec<_> = lines.filter(|it| !self.left_out.contains(&it.moves[0])).collect();
        let is_proven = lines.first().is_some_and(|line| line.win_in.is_some());
        if thought.depth >= self.depth || is_proven {
            let holds =
                |line: &&Line| !line.win_in.is_some_and(|it| (-OBVIOUS_LOSS..0).contains(&it));
            lines.truncate(lines.iter().take_while(holds).count().max(1));
            lines.first().into_iter().for_each(|line| self.note_win(line));
            (self.searched, self.depth, self.nodes) = (lines, thought.depth, thought.nodes);
        }
    }

    pub fn note_win(&mut self, line: &Line) {
        if line.win().is_some_and(|plies| self.win().is_none_or(|known| plies < known)) {
            self.win = Some(line.clone());
        }
    }

    /// The plies of the shortest win that is known.
    pub fn win(&self) -> Option<i32> {
        self.win.as_ref()?.win()
    }

    /// Has the search start over, for other moves or more lines.
    pub fn search_again(&mut self) {
        self.searched.retain(|line| !self.left_out.contains(&line.moves[0]));
        (self.depth, self.is_finished) = (0, false);
    }

    /// Whether the best lines are what is on show.
    pub fn shows_best_lines(&self) -> bool {
        matches!(self.task, Task::Lines | Task::LeavingOut | Task::NotFound(..))
    }

    /// The search's lines, or the survey's. A proven win takes the place of an estimate.
    pub fn best_lines(&self) -> Vec<&Line> {
        let lines =
            if let Task::Survey(survey) = &self.task { &survey.lines } else { &self.searched };
        let win = self.win.as_ref().filter(|win| !self.left_out.contains(&win.moves[0]));
        let others = lines.iter().filter(|it| win.is_none_or(|win| win.moves[0] != it.moves[0]));
        win.into_iter().chain(others).collect()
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
