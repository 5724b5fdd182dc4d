//! Analysis: trying moves on a copy of the game, with the engine's best lines.

mod view;

use stackstone_engine::{Limits, Point, Position, Verdict};

use crate::{
    app::{Action, App, Travel},
    model::{Answer, Job, Purpose, Thought, Timeline, Variation},
};

const LINES: u32 = 4;
/// A position is left in peace after this long, to spare the battery.
const ANALYSIS_MS: u32 = 60_000;
const SOLVING_MS: u32 = 10_000;
const REFRESH_MS: u64 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StudyAction {
    /// Plays the first move of the line at this rank.
    Follow(usize),
    /// Starts the search for a forced win, or stops or dismisses it.
    Solve,
    PlayOn,
}

#[derive(Default)]
enum Solving {
    #[default]
    Off,
    Searching,
    Found(Variation),
    NotFound(Verdict),
}

/// What is known of the position on show.
#[derive(Default)]
struct Findings {
    thought: Thought,
    finished: bool,
    solving: Solving,
}

impl Findings {
    /// Where few moves meet a threat, the other lines are any point at all, and are left out.
    fn note(&mut self, mut thought: Thought) {
        let holds = |line: &&Variation| !matches!(line.score.win_in(), Some(-4..0));
        let worth_showing = thought.lines.iter().take_while(holds).count();
        thought.lines.truncate(worth_showing.max(1));
        self.thought = thought;
    }
}

pub struct Study {
    /// The game as it was copied, so that coming back to the same game keeps the moves tried.
    origin: Timeline,
    line: Timeline,
    findings: Findings,
    refreshed_ms: u64,
}

impl Study {
    pub fn new(line: &Timeline) -> Self {
        Self {
            origin: line.clone(),
            line: line.clone(),
            findings: Findings::default(),
            refreshed_ms: 0,
        }
    }

    pub fn follow(&mut self, line: &Timeline) {
        if self.origin != *line {
            *self = Self::new(line);
        }
    }

    pub fn line(&self) -> &Timeline {
        &self.line
    }

    pub fn set_up(&mut self, line: Timeline) {
        (self.line, self.findings) = (line, Findings::default());
    }

    fn position(&self) -> &Position {
        self.line.position()
    }

    pub fn job(&self) -> Option<Job> {
        let (purpose, limits) = match self.findings.solving {
            _ if self.line.game().outcome().is_some() => return None,
            Solving::Searching => (Purpose::ForcedWin, Limits::new().time_ms(SOLVING_MS)),
            Solving::Found(_) => return None,
            _ if self.findings.finished => return None,
            _ => (Purpose::Analysis, Limits::new().lines(LINES).time_ms(ANALYSIS_MS)),
        };
        Some(Job::new(purpose, self.position(), limits))
    }

    pub fn take(&mut self, answer: Answer) {
        let findings = &mut self.findings;
        match answer {
            Answer::Searched(thought) => {
                findings.note(thought);
                findings.finished = true;
            }
            Answer::Solved(_, Some(line)) => findings.solving = Solving::Found(line),
            Answer::Solved(verdict, None) => findings.solving = Solving::NotFound(verdict),
            Answer::Chose(_) => {}
        }
    }

    fn first_move(&self, rank: usize) -> Option<Point> {
        match &self.findings.solving {
            Solving::Found(line) => Some(line.moves[0]),
            _ => Some(self.findings.thought.lines.get(rank)?.moves[0]),
        }
    }
}

impl App {
    pub(super) fn act_in_analysis(&mut self, action: Action) {
        let (before, ply) = (self.study.position().clone(), self.study.line.ply());
        let point = match action {
            Action::Point(point) => Some(point),
            Action::Study(StudyAction::Follow(rank)) => self.study.first_move(rank),
            _ => None,
        };
        if let Some(point) = point {
            self.attempt(point, |app, point| app.study.line.play(point));
        }
        let Study { line, findings, .. } = &mut self.study;
        match action {
            Action::Go(travel) => line.go_to(travel.from(ply)),
            Action::Undo => line.go_to(Travel::Back.from(ply)),
            Action::Redo => line.go_to(Travel::Forward.from(ply)),
            Action::Hint | Action::Study(StudyAction::Solve) if line.game().outcome().is_none() => {
                let on = matches!(findings.solving, Solving::Searching | Solving::Found(_));
                findings.solving = if on { Solving::Off } else { Solving::Searching };
            }
            Action::Study(StudyAction::PlayOn) if line.game().outcome().is_none() => {
                self.offer_to_play_on()
            }
            _ => {}
        }
        if *self.study.position() != before {
            self.study.findings = Findings::default();
        }
    }

    /// Copies out the lines of a running analysis, a few times a second.
    pub fn follow_analysis(&mut self) {
        let study = &mut self.study;
        let waiting = study.findings.thought.lines.is_empty();
        if self.now_ms >= study.refreshed_ms + if waiting { REFRESH_MS / 4 } else { REFRESH_MS }
            && let Some(thought) = self.brain.thought(Purpose::Analysis)
        {
            study.refreshed_ms = self.now_ms;
            study.findings.note(thought);
            self.changed = true;
        }
    }
}
