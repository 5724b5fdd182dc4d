//! Reviewing the line on show: the chances after each move, and the mistakes.

mod deeper;
mod graph;
mod line;
mod view;

use deeper::Deeper;
use line::Line;
use stackstone_engine::{Colour, Limits};
use stackstone_review::{Fault, Inquiry, Review, USUAL_NODES, Worth};

use super::{comment::Comment, tree_actions, view::View};
use crate::{
    action::{Action, Pane, ReviewAction, Screen, Travel, TreeAction},
    context::Context,
    draw::Rect,
    language::texts,
    model::{Answer, Change, Document, Job, Model, Players, Purpose, Setup},
    ui::Ui,
};

/// Each deeper review takes so many times as long.
const DEEPER: u64 = 5;
/// What a low panel needs for the graph, the verdict and the first mistake.
const PANEL_HEIGHT: f32 = 236.0;

/// What a review has found is the tree's. This holds what follows from that for the listed line.
pub struct Reviewer {
    pub review: Review,
    /// The nodes for each position.
    pub nodes: u64,
    /// The game that a deeper review was asked for, by its writer.
    deepened: Option<u64>,
    deeper: Deeper,
    in_hand: Option<Inquiry>,
    paused: bool,
    /// The line behind the mistake on show, and while it is stepped through, how much of it shows.
    line: Option<Line>,
    shown: Option<usize>,
    pane: Pane,
    pub comment: Comment,
}

impl Default for Reviewer {
    fn default() -> Self {
        let (review, deepened, deeper, in_hand, paused, line, shown) = Default::default();
        let (nodes, pane, comment) = (USUAL_NODES, Pane::Findings, Comment::default());
        Self { review, nodes, deepened, deeper, in_hand, paused, line, shown, pane, comment }
    }
}

impl Reviewer {
    /// The memory's worth of the position at a place, and whose move it is, where that differs from
    /// the review's.
    pub fn deeper(&self, ply: usize) -> Option<(Worth, Colour)> {
        *self.deeper.worths.get(ply)?
    }

    /// Whether the memory no longer bears out the mistake that leads to a place.
    pub fn is_overruled(&self, ply: usize) -> bool {
        self.deeper.overruled.contains(&ply)
    }

    /// Where to stand to see the next mistake after `here`, or else the first.
    fn next_mistake(&self, here: usize) -> Option<usize> {
        let plies = || self.review.mistakes().map(|(ply, _)| ply);
        plies().find(|&ply| ply > here).or(plies().next())
    }

    /// Makes puzzles of the wins that a person missed or allowed in a game of their own.
    fn keep_mistakes(&self, model: &mut Model) {
        let (contest, progress) = (&model.contest, &mut model.progress);
        for (ply, mistake) in self.review.mistakes().filter(|it| contest.is_users_move(it.0)) {
            let (plies, save) = match mistake.fault {
                Fault::MissedWin { plies } => (plies, None),
                Fault::AllowedWin { plies, reply: Some(_) } => (plies, Some(mistake.better())),
                _ => continue,
            };
            progress.add_mistake(&contest.document.game_at(ply - 1), plies.into(), save);
        }
    }

    /// Where to try again: just before the mistake on show, or else at the cursor.
    fn second_chance(&self, document: &Document) -> Option<usize> {
        let before = self.review.mistake(document.ply()).map(|_| document.ply() - 1);
        before.or(document.game().outcome().is_none().then_some(document.ply()))
    }
}

impl View for Reviewer {
    fn act(&mut self, action: Action, context: &mut Context) -> Option<Action> {
        let model = &mut context.model;
        let here = model.document().ply();
        let stepping = self.line.as_ref().zip(self.shown.take());
        match (&action, stepping) {
            (&Action::Go(travel), Some((line, shown))) => {
                self.shown = Some(line.step(shown, travel))
            }
            (Action::Tree(TreeAction::Variation(_)), Some((_, shown))) => self.shown = Some(shown),
            (Action::Review(ReviewAction::Line), None) => {
                self.shown = self.line.as_ref().map(|_| 1)
            }
            _ => {}
        }
        match action {
            // Any other key only puts the line away, since it is meant for a board that is not on show.
            _ if stepping.is_some() && !matches!(action, Action::Pane(_)) => {}
            Action::Hint | Action::Review(ReviewAction::NextMistake) => {
                return self.next_mistake(here).map(|ply| Travel::To(ply).into());
            }
            Action::Pane(pane) => self.pane = pane,
            Action::Text(edit) => self.comment.edit(edit, context),
            Action::Review(ReviewAction::Pause) => self.paused ^= true,
            Action::Review(ReviewAction::Deeper) => {
                (self.nodes, self.paused) = (self.nodes.saturating_mul(DEEPER), false);
                self.deepened = Some(model.contest.filing.stamp.writer);
            }
            Action::Review(ReviewAction::TryAgain) => {
                let ply = self.second_chance(model.document())?;
                model.contest.document.go_to(ply);
                let &Players { opponent, level, .. } = model.contest.players();
                let setup = Setup { opponent, level, ..Setup::default() };
                model.try_again(&setup.for_playing_on(model.document().position()));
                return Some(Screen::Play.into());
            }
            action => match tree_actions::entry(&action) {
                Some(_) if tree_actions::follow(&action, context) => {}
                Some(_) => context.say(texts::review_moves_entered_play),
                None => tree_actions::act(action, context),
            },
        }
        None
    }

    fn follow(&mut self, model: &mut Model) {
        if self.deepened.take_if(|writer| *writer != model.contest.filing.stamp.writer).is_some() {
            self.nodes = USUAL_NODES;
        }
        let document = model.document();
        self.comment.follow(document);
        self.review = Review::read(document.tree(), document.line(), self.nodes);
        self.in_hand = self.review.inquiries(document.tree()).next();
        let line = self.review.mistake(document.ply()).and_then(|it| Line::behind(it, document));
        if line != self.line {
            (self.line, self.shown) = (line, None);
        }
        self.deeper = Deeper::default();
        if self.in_hand.is_none() {
            self.deeper = Deeper::of(&self.review, model);
            self.keep_mistakes(model);
        }
    }

    fn job(&self, _: &Model) -> Option<Job> {
        let inquiry = self.in_hand.as_ref().filter(|_| !self.paused)?;
        let job = Job::new(Purpose::Review(inquiry.key()), inquiry.position(), Limits::new());
        Some(Job { inquiry: Some(inquiry.clone()), ..job })
    }

    fn take(&mut self, _: Purpose, answer: Answer, context: &mut Context) {
        if let Answer::Reviewed(finding) = answer {
            context.model.contest.document.annotate(Change::Minor, |tree, _| finding.write(tree));
        }
    }

    fn panel_height(&self, _: &Model) -> f32 {
        PANEL_HEIGHT
    }

    fn draw(&self, ui: &mut Ui, model: &Model, table: Rect, panel: Rect) {
        match self.line.as_ref().zip(self.shown) {
            Some((line, shown)) => line.draw(ui, &model.settings, table, panel, shown),
            None => self.view(ui, model, table, panel),
        }
    }
}
