//! Writing a comment or a label. What is typed goes into the tree at once, so nothing can be lost.

use stackstone_engine::Point;

use super::{
    card::{card, dismissal, edit},
    consequence::Consequence,
    sheet::Sheet,
};
use crate::{
    action::Action,
    context::Context,
    draw::Rect,
    language::{say, texts},
    model::{Change, Document, Model},
    ui::{BUTTON_HEIGHT, Button, Field, GAP, PHONE_ROW, Typed, Ui},
};

pub struct Comment(pub(super) Typed);

impl Comment {
    pub fn new(document: &Document) -> Self {
        Self(Typed::prose(&document.tree().comment(document.cursor())))
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) -> Option<Consequence> {
        let Action::Text(change) = action else {
            return (action == Action::Accept).then_some(Consequence::Close(None));
        };
        if edit(&mut self.0, change, context) {
            let document = &mut context.model.contest.document;
            document.annotate(Change::Major, |tree, node| tree.set_comment(node, self.0.text()));
        }
        None
    }

    pub(super) fn draw(&self, ui: &mut Ui, model: &Model, window: Rect) {
        let document = model.document();
        let title = match document.number(document.ply()) {
            Some(number) => say!(ui.language, notes_comment_on_move, number),
            None if document.ply() == 0 => say!(ui.language, notes_comment_on_game),
            None => say!(ui.language, notes_comment),
        };
        ui.focus_first(Action::Field(0));
        let (label, prompt) = (ui.say(texts::notes_text), ui.say(texts::notes_write_here));
        let field = Field { number: 0, label, prompt, typed: &self.0, has_caret: true };
        if ui.is_phone() {
            let done = Button::new(ui.say(texts::common_done), Action::Back);
            let area = Sheet::new(&title).answer(done).draw(ui, window);
            return ui.field(area, field);
        }
        let mut area = card(ui, window, &title, (560.0, 360.0));
        let mut row = area.cut_bottom(BUTTON_HEIGHT);
        area.cut_bottom(1.5 * GAP);
        ui.field(area, field);
        ui.text(row, ui.say(texts::notes_kept_as_typed), ui.caption());
        dismissal(ui, &mut row, ui.say(texts::common_done));
    }
}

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
        ui.focus_first(Action::Field(0));
        let title = say!(ui.language, notes_label_on, point);
        let (label, prompt) = (ui.say(texts::notes_text), ui.say(texts::notes_no_label));
        let field = Field { number: 0, label, prompt, typed: &self.typed, has_caret: true };
        let done = Button::new(ui.say(texts::common_done), Action::Accept).primary();
        if ui.is_phone() {
            let mut area = Sheet::new(&title).answer(done).holding(PHONE_ROW).draw(ui, window);
            return ui.field(area.cut_top(PHONE_ROW), field);
        }
        let mut area = card(ui, window, &title, (260.0, 2.0 * BUTTON_HEIGHT + 1.5 * GAP));
        ui.field(area.cut_top(BUTTON_HEIGHT), field);
        ui.button(area.cut_bottom(BUTTON_HEIGHT).cut_right(110.0), done);
    }
}
