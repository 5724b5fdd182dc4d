//! The screens. Each has its state, its actions, the job that it gives the engine, and its view.
//!
//! This file is the only one that knows them all.

mod analyse;
mod edit;
mod marks;
mod parts;
mod play;
mod puzzles;
mod review;
mod search;

use std::borrow::Cow;

pub use analyse::{Study, StudyAction};
pub use edit::{EditAction, Editor};
pub use marks::draw_game;
pub use play::{Hint, PlayAction};
pub use puzzles::{PuzzleAction, Puzzles};
pub use review::{Review, ReviewAction};
pub use search::{SearchAction, SearchView};
use stackstone_engine::Game;

use crate::{
    app::{Action, App},
    draw::Rect,
    model::{Answer, Job, Purpose, Timeline},
    ui::Ui,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Play,
    Analyse,
    Edit,
    Review,
    Puzzles,
    Search,
}

impl Screen {
    /// The screen whose tab is lit, and that [`Action::Back`] leads to.
    pub fn tab(self) -> Self {
        if matches!(self, Self::Edit | Self::Search) { Self::Analyse } else { self }
    }
}

impl App {
    pub fn show(&mut self, screen: Screen) {
        if self.dialog.is_some() {
            return;
        }
        match screen {
            Screen::Analyse if self.screen == Screen::Review => {
                self.study.follow(self.review.line())
            }
            Screen::Analyse if self.screen.tab() != screen => {
                self.study.follow(self.contest.line())
            }
            Screen::Edit => self.editor = Editor::new(self.study.line().position()),
            Screen::Review => self.review.follow(self.contest.line()),
            Screen::Search if self.study.line().game().outcome().is_some() => return,
            Screen::Search => self.search.open(self.study.line().position()),
            Screen::Play | Screen::Analyse | Screen::Puzzles => {}
        }
        self.screen = screen;
    }

    /// What is on the board: what is copied, saved and pictured.
    pub fn shown_line(&self) -> Cow<'_, Timeline> {
        Cow::Borrowed(match self.screen {
            Screen::Play => self.contest.line(),
            Screen::Analyse | Screen::Search => self.study.line(),
            Screen::Edit => {
                return Cow::Owned(Timeline::new(Game::from_position(
                    self.editor.position().clone(),
                )));
            }
            Screen::Review => self.review.line(),
            Screen::Puzzles => self.puzzles.line(),
        })
    }

    pub fn act_on_screen(&mut self, action: Action) {
        match self.screen {
            _ if action == Action::Back => self.screen = self.screen.tab(),
            Screen::Play => self.act_in_play(action),
            Screen::Analyse => self.act_in_analysis(action),
            Screen::Edit => self.act_in_editor(action),
            Screen::Review => self.act_in_review(action),
            Screen::Puzzles => self.act_in_puzzle(action),
            Screen::Search => self.act_in_search(action),
        }
    }

    /// What the engine should be working on.
    pub fn job(&self) -> Option<Job> {
        match self.screen {
            Screen::Play => self.play_job(),
            Screen::Analyse => self.study.job(),
            Screen::Edit | Screen::Search => None,
            Screen::Review => self.review.job(),
            Screen::Puzzles => self.puzzles.job(),
        }
    }

    /// Takes the answer to [`job`](Self::job), after which the screen must want something else.
    pub fn take_answer(&mut self, purpose: Purpose, answer: Answer) {
        match self.screen {
            Screen::Play => self.take_play_answer(purpose, answer),
            Screen::Analyse => self.study.take(answer),
            Screen::Edit | Screen::Search => {}
            Screen::Review => self.review.take(answer),
            Screen::Puzzles => self.take_puzzle_answer(answer),
        }
    }

    pub fn view_screen(&self, ui: &mut Ui, table: Rect, panel: Rect) {
        match self.screen {
            Screen::Play => self.view_play(ui, table, panel),
            Screen::Analyse => self.view_analysis(ui, table, panel),
            Screen::Edit => self.editor.view(ui, table, panel),
            Screen::Review => self.view_review(ui, table, panel),
            Screen::Puzzles => self.view_puzzle(ui, table, panel),
            Screen::Search => self.search.view(ui, table, panel),
        }
    }
}
