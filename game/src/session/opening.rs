//! What the user pastes, drops or follows, on its way to the screen.

use std::path::PathBuf;

use stackstone_records::{Encoding, Reader};

use super::Session;
use crate::{
    action::{Action, Screen},
    dialogs::{Dialog, Dialogs, Encodings, Reading},
    exchange::{LookPurpose, Opened, Origin},
};

impl Session {
    pub fn paste(&mut self, text: &str) {
        let origin =
            if text.trim_start().starts_with("http") { Origin::Link } else { Origin::Text };
        // It is text already, whatever encoding it speaks of.
        self.open_bytes(origin, text.as_bytes(), Some(Encoding::UTF_8));
    }

    pub fn open_file(&mut self, name: String, bytes: &[u8]) {
        self.open_bytes(Origin::File(name), bytes, None);
    }

    fn open_bytes(&mut self, origin: Origin, bytes: &[u8], encoding: Option<Encoding>) {
        let Self { context, dialogs, exchange, .. } = self;
        let opened = exchange.open_bytes((origin, bytes), encoding, dialogs, context);
        self.follow(opened);
        self.settle();
    }

    pub fn open_link(&mut self, fragment: &str) {
        let (Self { context, dialogs, exchange, .. }, reader) = (&mut *self, Reader::new());
        let read = reader.read_fragment(fragment);
        let opened = exchange.opener.take(read, (Origin::Link, &[]), dialogs, context);
        self.follow(opened);
        self.settle();
    }

    pub fn expect_files(&mut self, files: usize) {
        self.exchange.opener.expect(files);
    }

    pub fn drop_file(&mut self, path: PathBuf) {
        self.exchange.look(path, LookPurpose::Open(None), &mut self.context);
    }

    pub(super) fn follow(&mut self, opened: Opened) {
        let Self { context, dialogs, screens, exchange, .. } = self;
        match opened {
            Opened::Nothing => {}
            Opened::Game => self.show_opened(),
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

    /// `next` follows the choice.
    pub(super) fn offer_encodings(&mut self, next: Option<Action>) {
        let file = &self.context.model.contest.terms.file;
        let sample = file.sample().unwrap_or_default();
        let encodings = Encodings::new(&sample, Some(file.encoding()), Reading::Shown(next));
        self.dialogs.open(Dialog::Encodings(encodings.into()));
    }
}
