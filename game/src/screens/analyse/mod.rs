//! Analysis: trying moves in the tree, with the engine's best lines and its other tools.

mod findings;
mod line;
mod lines_view;
mod survey;
#[cfg(test)]
mod tests;
mod view;
mod words;

use findings::{Findings, Question, Task};
use line::{Line, graft, images};
use stackstone_engine::{Game, Limits, OpeningAction, Point, Position};

use super::{tree_actions, view::View};
use crate::{
    action::{Action, DialogKind, StudyAction},
    context::Context,
    draw::Rect,
    language::{say, texts},
    model::{Answer, Brain, Job, Model, ProofMove, Purpose},
    ui::Ui,
};

/// A position is left in peace after this long, to spare the battery.
const ANALYSIS_MS: u32 = 60_000;
const SOLVING_MS: u32 = 10_000;
/// For finding the most balanced move, and then for its line.
const BALANCING_MS: (u32, u32) = (4_000, 700);
const REFRESH_MS: u64 = 200;

#[derive(Default)]
pub struct Study {
    /// What the findings are of, and how many lines were asked for.
    position: Option<Position>,
    line_count: u8,
    findings: Findings,
    is_paused: bool,
    refreshed_ms: u64,
}

impl Study {
    /// Copies out the lines of a running analysis a few times a second, and says whether it did.
    pub fn refresh(&mut self, brain: &mut Brain, now_ms: u64) -> bool {
        let waiting = self.findings.depth == 0;
        let is_due =
            now_ms >= self.refreshed_ms + if waiting { REFRESH_MS / 4 } else { REFRESH_MS };
        let purpose = Purpose::Analysis(self.line_count);
        let Some(thought) = is_due.then(|| brain.thought(purpose)).flatten() else {
            return false;
        };
        self.refreshed_ms = now_ms;
        self.findings.note(thought);
        true
    }

    /// Whether a tool is in use, which the main button then puts away.
    fn has_tool(&self) -> bool {
        !matches!(self.findings.task, Task::Lines | Task::NotFound(..))
    }

    /// Returns any action that follows.
    fn study(&mut self, action: StudyAction, context: &mut Context) -> Option<Action> {
        let findings = &self.findings;
        self.findings.task = match action {
            StudyAction::Follow(rank) => {
                let line = findings.lines().get(rank).copied().filter(|_| !findings.shows_threat());
                return line.map(|line| Action::Point(line.moves[0]));
            }
            StudyAction::Add(rank) => {
                match &findings.task {
                    Task::Found(question, line, proof) => {
                        let moves = proof.as_deref().unwrap_or_default();
                        add(line, moves, *question == Question::Threat, context);
                        if proof.is_none() {
                            context.say(texts::analyse_proof_too_large);
                        }
                    }
                    _ => add(findings.lines().get(rank)?, &[], false, context),
                }
                return None;
            }
            StudyAction::PlayOn => return Some(DialogKind::PlayOn.into()),
            StudyAction::Pause => {
                self.is_paused ^= true;
                return None;
            }
            StudyAction::Solve if self.has_tool() => Task::Lines,
            StudyAction::Solve => Task::Solving(Question::Win),
            StudyAction::Fours => Task::Solving(Question::WinByFours),
            StudyAction::Threat => Task::Solving(Question::Threat),
            StudyAction::Survey => {
                self.is_paused = false;
                Task::Survey(Default::default())
            }
            StudyAction::Balance => Task::Balancing(None),
            StudyAction::LeaveOut => Task::LeavingOut,
        };
        None
    }

    /// Leaves an empty point out with its mirror images, or lets them in again.
    fn toggle(&mut self, point: Point, position: &Position) {
        let (left_out, same) = (&mut self.findings.left_out, images(position, point));
        if left_out.contains(&point) {
            left_out.retain(|it| !same.contains(it));
        } else if position.stone(point).is_none() {
            left_out.extend(same);
        }
        self.findings.search_again();
    }

    fn take_balanced(&mut self, point: Point, game: &Game) {
        let mut after = game.clone();
        self.findings.task = match after.append(point).map(|_| after.outcome()) {
            Ok(None) => Task::Balancing(Some(point)),
            // No move but one that ends the game is left, and the search says how it ends.
            _ => Task::Lines,
        };
    }
}

/// Puts a line into the tree, and the rest of its proof beside it.
fn add(line: &Line, proof: &[ProofMove], passes: bool, context: &mut Context) {
    let (language, document) = (context.language(), &mut context.model.contest.document);
    let added = graft(document, language, passes, line.as_proof().chain(proof.iter().copied()));
    context.tell(match added {
        0 => say!(language, analyse_tree_already),
        _ => say!(language, analyse_added_moves_tree, added),
    });
}

impl View for Study {
    fn act(&mut self, action: Action, context: &mut Context) -> Option<Action> {
        let is_open = context.model.document().game().outcome().is_none();
        match action {
            Action::Study(action) if is_open => return self.study(action, context),
            Action::Hint => return Some(StudyAction::Solve.into()),
            Action::Point(point) if matches!(self.findings.task, Task::LeavingOut) => {
                self.toggle(point, context.model.document().position());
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
        if std::mem::replace(&mut self.line_count, model.settings.lines()) != self.line_count {
            self.findings.search_again();
        }
    }

    fn job(&self, model: &Model) -> Option<Job> {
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
                Job::new(Purpose::Defence, &after, within(BALANCING_MS.1).lines(1))
            }
            _ if self.is_paused => return None,
            Task::Survey(ref survey) => survey.job(position, &findings.left_out)?,
            _ if findings.is_finished || !findings.shows_best_lines() => return None,
            _ => {
                let limits = within(ANALYSIS_MS).lines(self.line_count.into());
                let job = Job::new(Purpose::Analysis(self.line_count), position, limits);
                Job { left_out: findings.left_out.clone(), ..job }
            }
        })
    }

    fn take(&mut self, _: Purpose, answer: Answer, context: &mut Context) {
        let (findings, game) = (&mut self.findings, context.model.document().game());
        match (&mut findings.task, answer) {
            (Task::Survey(survey), Answer::Searched(thought)) => {
                survey.take(thought, game.position(), &findings.left_out);
                survey.lines.first().cloned().into_iter().for_each(|it| findings.note_win(&it));
            }
            (Task::Balancing(_), Answer::Opened(actions)) => match actions[..] {
                [OpeningAction::Play(point)] => self.take_balanced(point, game),
                _ => findings.task = Task::Lines,
            },
            (&mut Task::Balancing(Some(point)), Answer::Searched(thought)) => {
                let line = thought.lines.into_iter().next().map(|it| Line::from(it).after(point));
                findings.task = line.map_or(Task::Lines, Task::Balanced);
            }
            (_, Answer::Searched(thought)) => {
                findings.note(thought);
                findings.is_finished = true;
            }
            (&mut Task::Solving(question), Answer::Solved(verdict, _)) => {
                findings.task = Task::NotFound(question, verdict);
            }
            (&mut Task::Solving(question), Answer::Proved(line, proof)) => {
                let line = Line::from(line);
                if question != Question::Threat {
                    findings.note_win(&line);
                }
                findings.task = Task::Found(question, line, proof);
            }
            _ => findings.task = Task::Lines,
        }
    }

    fn draw(&self, ui: &mut Ui, model: &Model, table: Rect, panel: Rect) {
        self.view(ui, model, table, panel);
    }
}
