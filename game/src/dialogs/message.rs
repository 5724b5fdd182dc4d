//! Something that must be read, or a question.

use super::consequence::Consequence;
use crate::{
    action::Action,
    draw::Rect,
    language::texts,
    ui::{Button, Panel, Ui},
};

const PROGRESS_WIDTH: f32 = 360.0;

pub struct Message {
    pub(super) title: &'static str,
    text: String,
    /// The label of the answer that goes ahead, and what it leads to.
    pub(super) yes: Option<(&'static str, Consequence)>,
    /// How far some work has come, which closing this cancels.
    pub(super) progress: Option<f32>,
}

impl Message {
    pub fn new(title: &'static str, paragraphs: &[String]) -> Self {
        Self { title, text: paragraphs.join("\n"), yes: None, progress: None }
    }

    pub fn asking(self, label: &'static str, consequence: Consequence) -> Self {
        Self { yes: Some((label, consequence)), ..self }
    }

    pub fn with_progress(self) -> Self {
        Self { progress: Some(0.0), ..self }
    }

    pub(super) fn draw(&self, ui: &mut Ui, window: Rect) {
        if let Some(share) = self.progress {
            let mut panel = Panel::new();
            panel.progress(&self.text, share);
            panel.bar([Button::new(ui.say(texts::common_cancel), Action::Back)]);
            ui.focus_first(Action::Back);
            panel.show_dialog(ui, window, self.title, PROGRESS_WIDTH);
            return ui.announce(self.title, &self.text);
        }
        let yes = self.yes.as_ref().map(|yes| Button::new(yes.0, Action::Confirm));
        Panel::confirmation(ui, window, self.title, &self.text, yes);
    }
}
