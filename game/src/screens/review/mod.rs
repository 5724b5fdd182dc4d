//! Reviewing the line on show: the chances after each move, and the mistakes.

mod inquiry;
mod judgement;
mod line;
mod view;

use inquiry::Inquiry;
use judgement::{Fault, Mistake, Rating};
use line::Line;
use stackstone_engine::Colour;

use super::{tree_actions, view::View};
use crate::{
    action::{Action, ReviewAction, Screen, Travel},
    context::Context,
    draw::Rect,
    model::{Answer, Change, Document, Job, LINE, Model, Players, Purpose, Setup},
    ui::Ui,
};

/// So many moves are kept of the line that a second look finds, unless it leads to a five.
const LONGEST_LINE: usize = 25;

/// The ratings are the tree's. This holds those of one line, and what follows from them.
#[derive(Default)]
pub struct Review {
    /// One for the start and one after each move.
    ratings: Vec<Option<Rating>>,
    /// By the index of the move, with who made it.
    mistakes: Vec<Option<(Mistake, Colour)>>,
    in_hand: Option<Inquiry>,
    paused: bool,
    /// The line behind the mistake on show, and while it is stepped through, how much of it shows.
    line: Option<Line>,
    shown: Option<usize>,
}

impl Review {
    fn read(&mut self, document: &Document) {
        let (tree, line) = (document.tree(), document.line());
        self.ratings = line.iter().map(|&node| Rating::read(tree, node)).collect();
        let mistake = |index: usize| {
            let (played, before, after) =
                (tree.move_at(line[index + 1])?, self.ratings[index]?, self.ratings[index + 1]?);
            let found = Mistake::find(before, played.point?, after)?;
            (before.to_move == played.colour).then_some((found, played.colour))
        };
        self.mistakes = (0..document.last_ply()).map(mistake).collect();
        let on_show = document.ply().checked_sub(1).and_then(|index| self.mistake(index));
        let line = on_show.and_then(|mistake| Line::behind(mistake, document));
        if line != self.line {
            (self.line, self.shown) = (line, None);
        }
    }

    /// Works from the end, since what is proven there helps with the moves before.
    fn next_to_rate(&self) -> Option<(usize, bool)> {
        let unrated =
            self.ratings.iter().rposition(Option::is_none).filter(|_| self.ratings.len() > 1);
        let mut around_mistakes = self.mistakes().rev().flat_map(|index| [index + 1, index]);
        let glanced = |&ply: &usize| self.ratings[ply].is_some_and(|rating| !rating.close);
        Some((unrated.or_else(|| around_mistakes.find(glanced))?, unrated.is_none()))
    }

    /// What was wrong with the move at this index.
    fn mistake(&self, index: usize) -> Option<Mistake> {
        Some((*self.mistakes.get(index)?)?.0)
    }

    fn mistakes(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.mistakes.len()).filter(|&index| self.mistakes[index].is_some())
    }

    /// Where to stand to see the next mistake after `here`, or the one before.
    fn neighbouring_mistake(&self, here: usize, forward: bool) -> Option<usize> {
        let mut plies = self.mistakes().map(|index| index + 1);
        if forward { plies.find(|&ply| ply > here) } else { plies.rfind(|&ply| ply < here) }
    }

    /// Makes puzzles of the wins that a person missed or allowed in a game of their own.
    fn keep_mistakes(&self, model: &mut Model) {
        let (contest, progress) = (&model.contest, &mut model.progress);
        for index in self.mistakes() {
            let Some((Mistake { fault, better }, _)) = self.mistakes[index] else { continue };
            let (plies, save) = match fault {
                _ if !contest.is_users_move(index + 1) => continue,
                Fault::MissedWin { plies } => (plies, None),
                Fault::AllowedWin { plies, reply: Some(_) } => (plies, Some(better)),
                _ => continue,
            };
            progress.add_mistake(&contest.document.game_at(index), plies.unsigned_abs(), save);
        }
    }

    /// Where to try again: just before the mistake on show, or else at the cursor.
    fn second_chance(&self, document: &Document) -> Option<usize> {
        let before = document.ply().checked_sub(1).filter(|&index| self.mistake(index).is_some());
        before.or(document.game().outcome().is_none().then_some(document.ply()))
    }
}

fn rate(document: &mut Document, ply: usize, rating: Rating) {
    let node = document.line()[ply];
    document.annotate(Change::Minor, |tree, _| rating.write(tree, node));
}

impl View for Review {
    fn act(&mut self, action: Action, context: &mut Context) -> Option<Action> {
        let model = &mut context.model;
        let here = model.document().ply();
        let to = |ply: Option<usize>| ply.map(|ply| Travel::To(ply).into());
        let stepping = self.line.as_ref().zip(self.shown.take());
        match (&action, stepping) {
            (&Action::Go(travel), Some((line, shown))) => {
                self.shown = Some(line.step(shown, travel))
            }
            (Action::Review(ReviewAction::Line), None) => {
                self.shown = self.line.as_ref().map(|_| 1)
            }
            _ => {}
        }
        match action {
            // Any other key only puts the line away, since it is meant for a board that is not on show.
            _ if stepping.is_some() => {}
            Action::Hint | Action::Review(ReviewAction::NextMistake) => {
                return to(self
                    .neighbouring_mistake(here, true)
                    .or(self.neighbouring_mistake(0, true)));
            }
            Action::Review(ReviewAction::PreviousMistake) => {
                return to(self.neighbouring_mistake(here, false));
            }
            Action::Review(ReviewAction::Pause) => self.paused ^= true,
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
                Some(_) => context
                    .say("Moves are entered in Play and Analyse.", "请在“对局”或“分析”中落子。"),
                None => tree_actions::act(action, context),
            },
        }
        None
    }

    fn follow(&mut self, model: &mut Model) {
        let document = &mut model.contest.document;
        self.read(document);
        let begun = self.in_hand.take();
        while let Some((ply, closely)) = self.next_to_rate() {
            let game = document.game_at(ply);
            let Some(outcome) = game.outcome() else {
                let begun =
                    begun.filter(|it| (it.ply, &it.game, it.closely) == (ply, &game, closely));
                return self.in_hand = begun.or_else(|| Some(Inquiry::new(ply, game, closely)));
            };
            rate(document, ply, Rating::of_end(outcome, game.position().to_move()));
            self.read(document);
        }
    }

    fn job(&self, _: &Model) -> Option<Job> {
        self.in_hand.as_ref().filter(|_| !self.paused).map(Inquiry::job)
    }

    fn take(&mut self, _: Purpose, answer: Answer, context: &mut Context) {
        let Some(inquiry) = &mut self.in_hand else { return };
        let Some((rating, mut line)) = inquiry.take(answer) else { return };
        let document = &mut context.model.contest.document;
        rate(document, inquiry.ply, rating);
        line.truncate(match rating.win_in {
            _ if !inquiry.closely => 0,
            Some(_) => line.len(),
            None => LONGEST_LINE,
        });
        let node = document.line()[inquiry.ply];
        document.annotate(Change::Minor, |tree, _| tree.set_private_points(node, LINE, &line));
        self.in_hand = None;
        self.read(document);
        if self.next_to_rate().is_none() {
            self.keep_mistakes(&mut context.model);
        }
    }

    fn draw(&self, ui: &mut Ui, model: &Model, table: Rect, panel: Rect) {
        match self.line.as_ref().zip(self.shown) {
            Some((line, shown)) => line.draw(ui, &model.settings, table, panel, shown),
            None => self.view(ui, model, table, panel),
        }
    }
}
