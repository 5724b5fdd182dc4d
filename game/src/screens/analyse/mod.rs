//! Analysis: trying moves in the tree, with the engine's best lines and its other tools.

mod findings;
mod graft;
mod line;
mod lines_view;
mod opening;
mod searching;
mod survey;
#[cfg(test)]
mod tests;
mod view;
mod words;

use findings::{Findings, Question, Task};
use graft::graft;
pub use line::Line;
use line::images;
use stackstone_engine::{Point, Position};

use super::{
    comment::Comment,
    opening_advice::{Aim, Weighing},
    tree_actions,
    view::View,
};
use crate::{
    action::{Action, DialogKind, Pane, StudyAction},
    context::Context,
    draw::Rect,
    language::{say, texts},
    model::{Answer, Job, Model, ProofMove, Purpose},
    ui::Ui,
};

/// What a low panel needs for four lines, and for four rows of the tree with the comment.
const LINES_HEIGHT: f32 = 188.0;
const MOVES_HEIGHT: f32 = 236.0;

#[derive(Default)]
pub struct Study {
    /// What the findings are of, and how many lines were asked for.
    position: Option<Position>,
    line_count: u8,
    pub findings: Findings,
    is_paused: bool,
    /// What an opening rule asks for here, and the stones that are valued one by one for that.
    aim: Option<Aim>,
    weighing: Option<Weighing>,
    pane: Pane,
    pub comment: Comment,
}

impl Study {
    /// Whether a tool is in use, which the main button then puts away.
    fn has_tool(&self) -> bool {
        !matches!(self.findings.task, Task::Lines | Task::NotFound(..))
    }

    /// Returns any action that follows.
    fn study(&mut self, action: StudyAction, context: &mut Context) -> Option<Action> {
        let findings = &self.findings;
        self.findings.task = match action {
            StudyAction::Follow(rank) => {
                let line = self.lines().get(rank).copied().filter(|_| !findings.shows_threat());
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
                        // The proof is now surveyed in the tree, and its stones would hide the board.
                        (self.findings.task, self.pane) = (Task::Lines, Pane::Moves);
                    }
                    _ => add(self.lines().get(rank)?, &[], false, context),
                }
                return None;
            }
            StudyAction::PlayOn => return Some(DialogKind::PlayOn.into()),
            StudyAction::Pause => {
                self.pause_or_go_on();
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
        self.pane = Pane::Findings;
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
}

/// Puts a line into the tree, and the rest of its proof beside it.
fn add(line: &Line, proof: &[ProofMove], passes: bool, context: &mut Context) {
    let (language, document) = (context.language(), &mut context.model.contest.document);
    let added = graft(document, language, passes, line, proof);
    context.tell(match added {
        0 => say!(language, analyse_tree_already),
        _ => say!(language, analyse_added_moves_tree, added),
    });
}

impl View for Study {
    fn act(&mut self, action: Action, context: &mut Context) -> Option<Action> {
        let is_open = context.model.document().game().outcome().is_none();
        match action {
            Action::Study(action) if is_open => {
                context.model.reference.is_on_show = false;
                return self.study(action, context);
            }
            Action::Pane(pane) => self.pane = pane,
            Action::Text(edit) => self.comment.edit(edit, context),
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
        self.catch_up(model);
        self.comment.follow(model.document());
    }

    fn job(&self, model: &Model) -> Option<Job> {
        self.wanted_job(model)
    }

    fn take(&mut self, _: Purpose, answer: Answer, context: &mut Context) {
        self.take_answer(answer, &context.model);
    }

    fn panel_height(&self, model: &Model) -> f32 {
        if self.pane == Pane::Moves || model.reference.is_open() {
            MOVES_HEIGHT
        } else {
            LINES_HEIGHT
        }
    }

    fn draw(&self, ui: &mut Ui, model: &Model, table: Rect, panel: Rect) {
        self.view(ui, model, table, panel);
    }
}
