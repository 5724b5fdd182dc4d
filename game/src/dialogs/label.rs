//! Writing a label. What is typed goes into the tree at once, so nothing can be lost.

use stackstone_engine::Point;

use super::{consequence::Consequence, edit};
use crate::{
    action::Action,
    context::Context,
    draw::Rect,
    language::{say, texts},
    model::{Change, Document},
    ui::{Button, Field, Panel, Typed, Ui},
};

const WIDTH: f32 = 260.0;

pub struct Label {
    point: Point,
    pub(super) typed: Typed,
}

impl Label {
    /// A point with no label is offered the first free letter, which Enter takes.
    pub fn new(document: &Document, point: Point) -> Self {
        let labels = document.tree().labels(document.cursor());
        let own = labels.iter().find(|label| label.0 == point).map(|label| label.1.clone());
        let free =
            || ('A'..='Z').map(String::from).find(|it| labels.iter().all(|label| label.1 != *it));
        Self { point, typed: Typed::suggestion(&own.or_else(free).unwrap_or_default()) }
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) -> Option<Consequence> {
        let accepts = action == Action::Accept;
        let changed = match action {
            Action::Text(change) => edit(&mut self.typed, change, context),
            _ => false,
        };
        if accepts || changed {
            let document = &mut context.model.contest.document;
            document.annotate(Change::Major, |tree, node| {
                tree.set_label(node, self.point, self.typed.text())
            });
        }
        accepts.then_some(Consequence::Close(None))
    }

    pub(super) fn draw(&self, ui: &mut Ui, window: Rect) {
        let point = self.point;
        let title = say!(ui.language, notes_label_on, point);
        let (label, prompt) = (ui.say(texts::notes_text), ui.say(texts::notes_no_label));
        let field = Field { number: 0, label, prompt, typed: &self.typed, has_caret: true };
        let mut panel = Panel::new();
        panel.bare_field(field);
        panel.bar([Button::new(ui.say(texts::common_done), Action::Accept).primary()]);
        panel.show_dialog(ui, window, &title, WIDTH);
    }
}
