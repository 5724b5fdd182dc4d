//! Something that must be read, or a question.

use super::consequence::Consequence;
use crate::{
    action::Action,
    draw::Rect,
    ui::{Button, Panel, Ui},
};

pub struct Message {
    pub(super) title: &'static str,
    text: String,
    /// The label of the answer that goes ahead, and what it leads to.
    pub(super) yes: Option<(&'static str, Consequence)>,
}

impl Message {
    pub fn new(title: &'static str, paragraphs: &[String]) -> Self {
        Self { title, text: paragraphs.join("\n"), yes: None }
    }

    pub fn asking(self, label: &'static str, consequence: Consequence) -> Self {
        Self { yes: Some((label, consequence)), ..self }
    }

    pub(super) fn draw(&self, ui: &mut Ui, window: Rect) {
        let yes = self.yes.as_ref().map(|yes| Button::new(yes.0, Action::Confirm));
        Panel::confirmation(ui, window, self.title, &self.text, yes);
    }
}
