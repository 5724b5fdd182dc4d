//! What a screen or a dialog is handed: the model, and the means to answer the user.

use std::collections::VecDeque;

use stackstone_engine::Error;

use crate::{
    action::Action,
    host::Request,
    language::{Language, Text},
    model::Model,
    sound::Sound,
};

/// How long a passing message stays: a while, and longer the more there is to read.
const TOAST_MS: u64 = 2_500;
const TOAST_MS_A_BYTE: u64 = 45;

/// A message that passes by itself.
pub struct Toast {
    pub text: String,
    pub until_ms: u64,
}

pub struct Context {
    pub model: Model,
    pub toast: Option<Toast>,
    /// What the host has yet to be asked for.
    pub requests: VecDeque<Request>,
    pub now_ms: u64,
    /// The control that is to have the focus in the next frame.
    pub wanted_focus: Option<Action>,
}

impl Context {
    pub fn new(model: Model) -> Self {
        Self { model, toast: None, requests: VecDeque::new(), now_ms: 0, wanted_focus: None }
    }

    pub fn language(&self) -> Language {
        self.model.language()
    }

    pub fn ask(&mut self, request: Request) {
        self.requests.push_back(request);
    }

    pub fn tell(&mut self, text: impl Into<String>) {
        let text = text.into();
        let until_ms = self.now_ms + TOAST_MS + TOAST_MS_A_BYTE * text.len() as u64;
        self.toast = Some(Toast { text, until_ms });
    }

    pub fn say(&mut self, text: Text) {
        self.tell(self.language().say(text));
    }

    pub fn sound(&mut self, sound: Sound) {
        if !self.model.settings.muted {
            self.ask(Request::Sound(sound));
        }
    }

    /// Sounds a move's stone, or says why it was refused. It returns whether the move was made.
    pub fn report<T>(&mut self, tried: Result<T, Error>) -> bool {
        let refusal = tried.err();
        if let Some(error) = refusal {
            self.tell(self.language().refusal(error));
        }
        self.sound(if refusal.is_some() { Sound::Refusal } else { Sound::Stone });
        refusal.is_none()
    }

    /// Sounds the end of the game.
    pub fn announce_result(&mut self) {
        let lost = self.model.contest.person_won() == Some(false);
        self.sound(if lost { Sound::Defeat } else { Sound::Victory });
    }
}
