//! Analysis: trying moves in the tree, with the engine's best lines.

mod view;

use stackstone_engine::{Limits, Point, Position, Verdict};

use super::{tree_actions, view::View};
use crate::{
    action::{Action, DialogKind, StudyAction},
    context::Context,
    draw::Rect,
    model::{Answer, Brain, Job, Model, Purpose, Thought, Variation},
    ui::Ui,
};

const LINES: u32 = 4;
/// A position is left in peace after this long, to spare the battery.
const ANALYSIS_MS: u32 = 60_000;
const SOLVING_MS: u32 = 10_000;
const REFRESH_MS: u64 = 200;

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

#[derive(Default)]
pub struct Study {
    /// What the findings are of.
    position: Option<Position>,
    findings: Findings,
    refreshed_ms: u64,
}

impl Study {
    fn first_move(&self, rank: usize) -> Option<Point> {
        match &self.findings.solving {
            Solving::Found(line) => Some(line.moves[0]),
            _ => Some(self.findings.thought.lines.get(rank)?.moves[0]),
        }
    }

    /// Copies out the lines of a running analysis a few times a second, and says whether it did.
    pub fn refresh(&mut self, brain: &mut Brain, now_ms: u64) -> bool {
        let waiting = self.findings.thought.lines.is_empty();
        let is_due =
            now_ms >= self.refreshed_ms + if waiting { REFRESH_MS / 4 } else { REFRESH_MS };
        let Some(thought) = is_due.then(|| brain.thought(Purpose::Analysis)).flatten() else {
            return false;
        };
        self.refreshed_ms = now_ms;
        self.findings.note(thought);
        true
    }
}

impl View for Study {
    fn act(&mut self, action: Action, context: &mut Context) -> Option<Action> {
        let is_open = context.model.document().game().outcome().is_none();
        match action {
            Action::Study(StudyAction::Follow(rank)) => {
                return self.first_move(rank).map(Action::Point);
            }
            Action::Study(StudyAction::PlayOn) if is_open => {
                return Some(DialogKind::PlayOn.into());
            }
            Action::Hint | Action::Study(StudyAction::Solve) if is_open => {
                let on = matches!(self.findings.solving, Solving::Searching | Solving::Found(_));
                self.findings.solving = if on { Solving::Off } else { Solving::Searching };
            }
            action => match tree_actions::entry(&action) {
                Some(_) if tree_actions::follow(&action, context) => {}
                Some(entry) => {
                    let tried = context.model.contest.document.enter(entry);
                    context.report(tried);
                }
                None => tree_actions::act(action, context),
            },
        }
        None
    }

    fn follow(&mut self, model: &mut Model) {
        let position = model.document().position();
        if self.position.as_ref() != Some(position) {
            (self.position, self.findings) = (Some(position.clone()), Findings::default());
        }
    }

    fn job(&self, model: &Model) -> Option<Job> {
        let (purpose, limits) = match self.findings.solving {
            _ if model.document().game().outcome().is_some() => return None,
            Solving::Searching => (Purpose::ForcedWin, Limits::new().time_ms(SOLVING_MS)),
            Solving::Found(_) => return None,
            _ if self.findings.finished => return None,
            _ => (Purpose::Analysis, Limits::new().lines(LINES).time_ms(ANALYSIS_MS)),
        };
        Some(Job::new(purpose, model.document().position(), limits))
    }

    fn take(&mut self, _: Purpose, answer: Answer, _: &mut Context) {
        let findings = &mut self.findings;
        match answer {
            Answer::Searched(thought) => {
                findings.note(thought);
                findings.finished = true;
            }
            Answer::Solved(_, Some(line)) => findings.solving = Solving::Found(line),
            Answer::Solved(verdict, None) => findings.solving = Solving::NotFound(verdict),
            Answer::Opened(_) => {}
        }
    }

    fn draw(&self, ui: &mut Ui, model: &Model, table: Rect, panel: Rect) {
        self.view(ui, model, table, panel);
    }
}
