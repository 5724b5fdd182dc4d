//! What the analysis has the engine do, and what it makes of the answers.

use stackstone_engine::{Game, Limits, OpeningAction, Point};

use super::{
    Study,
    findings::{Findings, Task},
    line::Line,
};
use crate::model::{Answer, Brain, Job, Model, Purpose};

/// To spare the battery, a position is left in peace after this long.
const SPARING_MS: u32 = 20_000;
const SOLVING_MS: u32 = 10_000;
/// For finding the most balanced move, and then for its line.
const BALANCING_MS: (u32, u32) = (4_000, 700);

impl Study {
    /// Takes in how far a running analysis has come, and says whether there was any news of that.
    pub fn refresh(&mut self, brain: &mut Brain, model: &Model) -> bool {
        let Some(headway) = brain.take_headway() else { return false };
        let findings = &mut self.findings;
        (findings.searched_depth, findings.nodes) = (headway.depth, headway.nodes);
        findings.is_resting =
            model.spares_battery() && !findings.goes_on && headway.elapsed_ms >= SPARING_MS;
        findings.recall(model, self.line_count);
        true
    }

    /// An analysis that rests for the battery goes on, in this position, for as long as it is wanted.
    pub(super) fn pause_or_go_on(&mut self) {
        if std::mem::take(&mut self.findings.is_resting) {
            self.findings.goes_on = true;
        } else {
            self.is_paused ^= true;
        }
    }

    pub(super) fn catch_up(&mut self, model: &Model) {
        let position = model.document().position();
        let has_moved = self.position.as_ref() != Some(position);
        if has_moved {
            (self.position, self.findings) = (Some(position.clone()), Findings::default());
        }
        let wanted = self.follow_opening(model.document(), has_moved).max(model.settings.lines());
        if std::mem::replace(&mut self.line_count, wanted) != wanted {
            self.findings.search_again();
        }
        self.findings.is_resting &= model.spares_battery();
        self.findings.recall(model, self.line_count);
    }

    pub(super) fn wanted_job(&self, model: &Model) -> Option<Job> {
        let (position, findings) = (model.document().position(), &self.findings);
        let within = |ms| Limits::new().time_ms(ms);
        Some(match findings.task {
            _ if model.document().game().outcome().is_some() => return None,
            Task::Solving(question) => {
                let purpose = Purpose::Proof(question.attack());
                Job::new(purpose, &question.position(position), within(SOLVING_MS))
            }
            Task::Balancing(None) => Job::new(Purpose::Balance, position, within(BALANCING_MS.0)),
            Task::Balancing(Some(point)) => {
                let mut after = position.clone();
                after.play(point).ok()?;
                Job::new(Purpose::Value, &after, within(BALANCING_MS.1).lines(1))
            }
            _ if self.is_paused => return None,
            Task::Lines if self.weighing.is_some() => self.weighing()?.job()?,
            Task::Survey(ref survey) => survey.job(position, &findings.left_out)?,
            _ if findings.is_finished || findings.is_resting || !findings.shows_best_lines() => {
                return None;
            }
            _ => {
                let limits = Limits::new().lines(self.line_count.into());
                let job = Job::new(Purpose::Analysis(self.line_count), position, limits);
                Job { left_out: findings.left_out.clone(), ..job }
            }
        })
    }

    pub(super) fn take_answer(&mut self, answer: Answer, model: &Model) {
        let (findings, game) = (&mut self.findings, model.document().game());
        if let (Task::Lines, Some(weighing)) = (&findings.task, &mut self.weighing) {
            return weighing.take(answer);
        }
        match (&mut findings.task, answer) {
            (Task::Survey(survey), Answer::Searched(thought)) => {
                survey.take(&thought, game.position(), &findings.left_out)
            }
            (Task::Balancing(_), Answer::Opened(actions)) => match actions[..] {
                [OpeningAction::Play(point)] => findings.task = after_balancing(point, game),
                _ => findings.task = Task::Lines,
            },
            (&mut Task::Balancing(Some(point)), Answer::Searched(thought)) => {
                let line = thought.lines.into_iter().next().map(|it| Line::from(it).after(point));
                findings.task = line.map_or(Task::Lines, Task::Balanced);
            }
            (_, Answer::Searched(thought)) => {
                (findings.searched_depth, findings.nodes) = (thought.depth, thought.nodes);
                findings.is_finished = true;
            }
            (&mut Task::Solving(question), Answer::Solved(verdict, _)) => {
                findings.task = Task::NotFound(question, verdict);
            }
            (&mut Task::Solving(question), Answer::Proved(line, proof)) => {
                findings.task = Task::Found(question, line.into(), proof);
            }
            _ => findings.task = Task::Lines,
        }
    }
}

fn after_balancing(point: Point, game: &Game) -> Task {
    let mut after = game.clone();
    match after.append(point).map(|_| after.outcome()) {
        Ok(None) => Task::Balancing(Some(point)),
        // No move but one that ends the game is left, and the search says how it ends.
        _ => Task::Lines,
    }
}
