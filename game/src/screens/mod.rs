//! The screens. Each owns its state, and is handed the model.
//!
//! This file is the only one that knows them all.

mod analyse;
mod comment;
mod edit;
mod explanation;
mod hint;
mod marks;
mod move_tree;
mod opening_advice;
mod parts;
mod play;
mod position;
mod puzzles;
mod reference;
mod review;
mod rivals;
mod rows;
mod search;
mod tree_actions;
mod view;

use std::borrow::Cow;

#[cfg(test)]
pub use position::GOLD;
pub use position::{draw_document, draw_game};
use stackstone_engine::Game;

use self::{
    analyse::Study, edit::Editor, marks::Marker, play::Play, puzzles::Puzzles, review::Reviewer,
    search::SearchView, view::View,
};
use crate::{
    action::{Action, Caret, Pane, Screen, TextEdit},
    context::Context,
    model::Model,
    ui::Typed,
};
use stackstone_records::{Tree, link};

pub struct Screens {
    current: Screen,
    play: Play,
    pub study: Study,
    editor: Editor,
    marker: Marker,
    pub review: Reviewer,
    pub puzzles: Puzzles,
    pub search: SearchView,
}

impl Screens {
    pub fn new(model: &Model) -> Self {
        let (current, play, study, marker, review, search) = Default::default();
        let (editor, puzzles) = (Editor::new(model), Puzzles::new(&model.progress));
        Self { current, play, study, editor, marker, review, puzzles, search }
    }

    pub fn current(&self) -> Screen {
        self.current
    }

    pub fn view(&self) -> &dyn View {
        match self.current {
            Screen::Play => &self.play,
            Screen::Analyse => &self.study,
            Screen::Edit => &self.editor,
            Screen::Marks => &self.marker,
            Screen::Review => &self.review,
            Screen::Puzzles => &self.puzzles,
            Screen::Search => &self.search,
        }
    }

    pub fn view_mut(&mut self) -> &mut dyn View {
        match self.current {
            Screen::Play => &mut self.play,
            Screen::Analyse => &mut self.study,
            Screen::Edit => &mut self.editor,
            Screen::Marks => &mut self.marker,
            Screen::Review => &mut self.review,
            Screen::Puzzles => &mut self.puzzles,
            Screen::Search => &mut self.search,
        }
    }

    pub fn show(&mut self, screen: Screen, model: &mut Model) {
        match screen {
            Screen::Analyse if self.current == Screen::Puzzles => {
                let game = self.puzzles.lend(&mut model.progress);
                model.visit(game);
            }
            Screen::Play | Screen::Puzzles => model.come_back(),
            Screen::Edit => self.editor = Editor::new(model),
            Screen::Search if model.document().game().outcome().is_some() => return,
            Screen::Search => self.search.open(model.document().position()),
            Screen::Analyse | Screen::Marks | Screen::Review => {}
        }
        self.current = screen;
    }

    /// Shows the puzzle of a link, or says why it cannot.
    pub fn show_puzzle(
        &mut self,
        game: &Tree,
        task: &link::Puzzle,
        context: &mut Context,
    ) -> Result<(), String> {
        self.puzzles.take_up(game, task, context)?;
        self.show(Screen::Puzzles, &mut context.model);
        Ok(())
    }

    /// What follows `#` in a link to what is on show, unless that is too large.
    pub fn link(&self, model: &Model) -> Option<String> {
        match self.own_game(model) {
            _ if self.current == Screen::Puzzles => Some(self.puzzles.link()),
            Some(game) => {
                let tree = Tree::from(&*game);
                link::of_game(&tree, tree.end())
            }
            None => link::of_game(&model.document().to_export(), model.document().cursor()),
        }
    }

    /// Returns an action that follows from this one.
    pub fn act(&mut self, action: Action, context: &mut Context) -> Option<Action> {
        match action {
            Action::Back => Some(self.current.tab().into()),
            Action::Comment if self.current.shows_tree() => {
                if self.typed().is_none() {
                    self.show(Screen::Analyse, &mut context.model);
                }
                self.view_mut().follow(&mut context.model);
                self.view_mut().act(Pane::Moves.into(), context);
                context.wanted_focus = Some(comment::FIELD);
                Some(TextEdit::Move { to: Caret::At(usize::MAX), select: false }.into())
            }
            action => self.view_mut().act(action, context),
        }
    }

    /// The comment, where it is a field beside the board.
    pub fn typed(&self) -> Option<&Typed> {
        match self.current {
            Screen::Analyse => Some(&self.study.comment.typed),
            Screen::Review => Some(&self.review.comment.typed),
            _ => None,
        }
    }

    /// What is on the board, if it is not the document.
    pub fn own_game(&self, model: &Model) -> Option<Cow<'_, Game>> {
        match self.current {
            Screen::Edit if self.editor.position() != model.document().position() => {
                Some(Cow::Owned(Game::from_position(self.editor.position().clone())))
            }
            Screen::Puzzles => Some(Cow::Borrowed(self.puzzles.game())),
            _ => None,
        }
    }

    /// What is on the board: what is copied and pictured.
    pub fn shown_game<'a>(&'a self, model: &'a Model) -> Cow<'a, Game> {
        self.own_game(model).unwrap_or(Cow::Borrowed(model.document().game()))
    }
}
