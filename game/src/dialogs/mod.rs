//! Dialogs: cards that lie over the window and take all its input.
//!
//! This file is the only one that knows them all, and none of them knows a screen.

mod backup;
mod consequence;
mod details;
mod download;
mod encodings;
pub mod engine;
mod files;
mod games;
mod help;
mod keypad;
mod label;
mod menu;
mod message;
mod new_game;
pub mod questions;
mod tools;
mod typing;

use std::mem::{Discriminant, discriminant};

pub use consequence::{Consequence, Source};
pub use details::Details;
pub use encodings::{Encodings, Reading};
pub use files::{Files, name_of};
pub use games::Games;
pub use help::Help;
use keypad::Keypad;
pub use label::Label;
pub use menu::Menu;
pub use message::Message;
pub use new_game::Form;
pub use typing::edit;

use crate::{
    action::{Action, Errand, KeypadAction},
    context::Context,
    draw::Rect,
    model::Model,
    ui::{Typed, Ui},
};

pub enum Dialog {
    Menu(Menu),
    Help(Help),
    NewGame(Box<Form>),
    Files(Box<Files>),
    Download(Errand),
    Encodings(Box<Encodings>),
    Games(Box<Games>),
    Details(Box<Details>),
    Label(Label),
    Tools,
    Engine,
    Backup { on_page: bool },
}

impl Dialog {
    /// Whether one of its pages lies over its first view.
    fn is_on_page(&self) -> bool {
        match self {
            Self::Menu(menu) => menu.page.is_some(),
            Self::NewGame(form) => form.page.is_some(),
            _ => false,
        }
    }

    /// The text that has the caret.
    fn typed(&self) -> Option<&Typed> {
        match self {
            Self::Menu(_)
            | Self::Help(_)
            | Self::Download(_)
            | Self::Encodings(_)
            | Self::Tools
            | Self::Engine
            | Self::Backup { .. } => None,
            Self::NewGame(form) => form.typed(),
            Self::Files(files) => Some(&files.name),
            Self::Games(games) => Some(&games.search),
            Self::Details(details) => Some(details.typed()),
            Self::Label(label) => Some(&label.typed),
        }
    }
}

/// Tells apart what may be on top, so that each opens with its own focus.
pub type Layer = (Option<(Discriminant<Dialog>, bool)>, bool, usize);

/// One dialog at most, and over it the keypad and any messages.
#[derive(Default)]
pub struct Dialogs {
    pub dialog: Option<Dialog>,
    keypad: Option<Keypad>,
    messages: Vec<Message>,
}

impl Dialogs {
    pub fn is_open(&self) -> bool {
        self.dialog.is_some() || self.keypad.is_some() || !self.messages.is_empty()
    }

    pub fn layer(&self) -> Layer {
        (
            self.dialog.as_ref().map(|it| (discriminant(it), it.is_on_page())),
            self.keypad.is_some(),
            self.messages.len(),
        )
    }

    pub fn notify(&mut self, message: Message) {
        self.messages.push(message);
    }

    /// Asks a question about the screen, in the place of any dialog.
    pub fn ask(&mut self, question: Message) {
        self.dismiss();
        self.ask_once(question);
    }

    /// As [`notify`](Self::notify), unless the same question is waiting for its answer.
    pub fn ask_once(&mut self, question: Message) {
        self.messages.retain(|message| message.title != question.title);
        self.notify(question);
    }

    /// The share that a message's bar shows, if one is open.
    pub fn progress(&mut self) -> Option<&mut f32> {
        self.messages.iter_mut().find_map(|message| message.progress.as_mut())
    }

    pub fn end_progress(&mut self) {
        self.messages.retain(|message| message.progress.is_none());
    }

    /// Closes what is on top.
    pub fn close(&mut self) {
        if self.messages.pop().is_none() && self.keypad.take().is_none() {
            self.dialog = None;
        }
    }

    /// As [`close`](Self::close), but a page of New game leads back to its first view.
    pub fn back(&mut self) {
        let is_on_top = self.messages.is_empty() && self.keypad.is_none();
        match self.dialog.as_mut().filter(|it| is_on_top && it.is_on_page()) {
            Some(Dialog::NewGame(form)) => form.page = None,
            _ => self.close(),
        }
    }

    /// Closes the dialog, and leaves any messages.
    pub fn dismiss(&mut self) {
        (self.dialog, self.keypad) = (None, None);
    }

    /// For a field of the screen's.
    pub fn open_keypad(&mut self) {
        self.keypad.get_or_insert_default();
    }

    /// Puts a dialog in the place of all that is open.
    pub fn open(&mut self, dialog: Dialog) {
        *self = Self { dialog: Some(dialog), ..Self::default() };
    }

    pub fn act(&mut self, action: Action, context: &mut Context) -> Option<Consequence> {
        if !self.messages.is_empty() {
            let asks = |message: &mut Message| action == Action::Confirm && message.yes.is_some();
            return Some(self.messages.pop_if(asks)?.yes?.1);
        }
        if action == KeypadAction::Open.into() && self.dialog.as_ref()?.typed().is_some() {
            self.open_keypad();
        }
        let action = match &mut self.keypad {
            Some(keypad) => keypad.act(action)?.into(),
            None => action,
        };
        let Some(dialog) = &mut self.dialog else { return Some(Consequence::Type(action)) };
        match dialog {
            Dialog::Menu(menu) => menu.act(action),
            Dialog::Help(_) | Dialog::Backup { .. } => None,
            Dialog::NewGame(form) => form.act(action, context),
            Dialog::Files(files) => files.act(action, context),
            Dialog::Download(_) => match action {
                Action::Kind(kind) => Some(Consequence::Download(kind)),
                _ => None,
            },
            Dialog::Encodings(encodings) => encodings.act(action),
            Dialog::Games(games) => games.act(action, context),
            Dialog::Details(details) => details.act(action, context),
            Dialog::Label(label) => label.act(action, context),
            Dialog::Engine => engine::act(action, context),
            Dialog::Tools => tools::act(action),
        }
    }

    /// `beneath` is the text of the screen's own field.
    pub fn draw(&self, ui: &mut Ui, model: &Model, window: Rect, beneath: Option<&Typed>) {
        let typed = self.dialog.as_ref().map_or(beneath, Dialog::typed);
        if let (Some(keypad), Some(typed), []) = (&self.keypad, typed, &self.messages[..]) {
            return keypad.draw(ui, window, typed);
        }
        match (self.messages.last(), &self.dialog) {
            (Some(message), _) => message.draw(ui, window),
            (_, Some(Dialog::Menu(menu))) => menu.draw(ui, model, window),
            (_, Some(Dialog::Help(help))) => help.draw(ui, window),
            (_, Some(Dialog::NewGame(form))) => form.draw(ui, model, window),
            (_, Some(Dialog::Files(files))) => files.draw(ui, window),
            (_, Some(Dialog::Download(errand))) => download::view(ui, window, *errand),
            (_, Some(Dialog::Encodings(encodings))) => encodings.draw(ui, window),
            (_, Some(Dialog::Games(games))) => games.draw(ui, window),
            (_, Some(Dialog::Details(details))) => details.draw(ui, model, window),
            (_, Some(Dialog::Label(label))) => label.draw(ui, window),
            (_, Some(Dialog::Tools)) => tools::view(ui, window, model),
            (_, Some(Dialog::Backup { on_page })) => backup::view(ui, window, *on_page),
            (_, Some(Dialog::Engine)) => engine::view(ui, window, model),
            (None, None) => {}
        }
    }
}
