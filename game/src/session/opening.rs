//! What the user pastes, drops or follows, on its way to the screen.

use std::path::PathBuf;

use stackstone_records::Encoding;

use super::Session;
use crate::{
    action::{Action, ReferenceAction, Screen, TreeAction},
    dialogs::{Dialog, Dialogs, Encodings, Reading},
    exchange::{Aim, Opened, Origin},
};

impl Session {
    pub fn paste(&mut self, text: &str) {
        let origin =
            if text.trim_start().starts_with("http") { Origin::Link } else { Origin::Text };
        // It is text already, whatever encoding it speaks of.
        self.exchange.open_bytes((origin, text.into()), Some(Encoding::UTF_8), &mut self.context);
    }

    pub fn open_file(&mut self, name: String, bytes: Vec<u8>) {
        self.exchange.open_bytes((Origin::File(name), bytes), None, &mut self.context);
        self.settle();
    }

    pub fn open_link(&mut self, fragment: &str) {
        let opened = self.exchange.open_link(fragment, &mut self.dialogs, &mut self.context);
        self.follow(opened);
        self.settle();
    }

    pub fn expect_files(&mut self, files: usize) {
        self.exchange.opener.expect(files);
    }

    pub fn drop_file(&mut self, path: PathBuf) {
        self.exchange.open_path(Aim::Open, path, None, &mut self.context);
    }

    pub(super) fn follow(&mut self, opened: Opened) {
        let Self { context, dialogs, screens, exchange, .. } = self;
        match opened {
            Opened::Nothing => {}
            Opened::Game => self.show_opened(),
            Opened::Reference => screens.show(Screen::Analyse, &mut context.model),
            Opened::Puzzle(game, task) => match screens.show_puzzle(&game, &task, context) {
                Ok(()) => *dialogs = Dialogs::default(),
                Err(cause) => exchange.opener.refuse(&Origin::Link, cause, dialogs, context),
            },
        }
    }

    /// Goes to a screen that shows the game that has just been opened.
    pub(super) fn show_opened(&mut self) {
        if !matches!(self.screens.current(), Screen::Analyse | Screen::Review) {
            self.screens.show(Screen::Play, &mut self.context.model);
        }
    }

    /// Returns any action that follows.
    pub(super) fn consult(&mut self, action: ReferenceAction) -> Option<Action> {
        let Self { context, exchange, .. } = self;
        match action {
            ReferenceAction::Show(is_on_show) => context.model.reference.is_on_show = is_on_show,
            ReferenceAction::Play(point) => return Some(Action::Point(point)),
            ReferenceAction::Pass => return Some(TreeAction::Pass.into()),
            ReferenceAction::Return => context.model.come_back(),
            ReferenceAction::Cancel => exchange.cancel_reference(context),
            ReferenceAction::Close => exchange.close_reference(context),
        }
        None
    }

    /// Has the reference follow the position, while Analyse is on show.
    pub(super) fn attend_to_reference(&mut self) {
        let Self { context, dialogs, exchange, screens, .. } = self;
        exchange.heed_cancel(dialogs);
        if std::mem::take(&mut exchange.turns_to_reference) && screens.current() != Screen::Analyse
        {
            screens.show(Screen::Analyse, &mut context.model);
        }
        if screens.current() == Screen::Analyse {
            exchange.recall_reference(context);
            let model = &mut context.model;
            model.reference.follow(model.contest.document.position());
        }
    }

    /// `next` follows the choice.
    pub(super) fn offer_encodings(&mut self, next: Option<Action>) {
        let file = &self.context.model.contest.terms.file;
        let sample = file.sample().unwrap_or_default();
        let encodings = Encodings::new(&sample, Some(file.encoding()), Reading::Shown(next));
        self.dialogs.open(Dialog::Encodings(encodings.into()));
    }
}
