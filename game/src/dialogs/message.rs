//! Something that must be read, or a question.

use super::{
    card::{answers, card, dismissal},
    consequence::Consequence,
    sheet::Sheet,
};
use crate::{
    action::Action,
    draw::Rect,
    language::texts,
    ui::{BUTTON_HEIGHT, Button, GAP, PHONE_ROW, Ui},
};

const WIDTH: f32 = 420.0;
const MOST_LINES: usize = 20;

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
        let style = ui.body();
        ui.focus_first(Action::Back);
        if ui.is_phone() {
            return self.draw_sheet(ui, window);
        }
        let height =
            ui.wrap(&self.text, WIDTH, style, MOST_LINES).len() as f32 * style.line_height();
        let mut area = card(ui, window, self.title, (WIDTH, height + 20.0 + BUTTON_HEIGHT));
        ui.announce(self.title, &self.text);
        match &self.yes {
            Some((label, _)) => answers(ui, &mut area, Button::new(label, Action::Confirm)),
            None => dismissal(ui, &mut area, ui.say(texts::common_ok)),
        }
        ui.paragraph(&mut Rect { h: height, ..area }, &self.text, style);
    }

    fn draw_sheet(&self, ui: &mut Ui, window: Rect) {
        let height = ui.height(&self.text, Sheet::width(window), ui.body()) + 2.0 * GAP;
        let mut area = Sheet::new(self.title).holding(height + PHONE_ROW).draw(ui, window);
        ui.announce(self.title, &self.text);
        let mut row = area.cut_bottom(PHONE_ROW);
        ui.scrolled(area, |ui, area| ui.paragraph(area, &self.text, ui.body()));
        match &self.yes {
            Some((label, _)) => {
                let cancel = Button::new(ui.say(texts::common_cancel), Action::Back);
                ui.button_row(&mut row, [cancel, Button::new(label, Action::Confirm).primary()]);
            }
            None => ui.button(row, Button::new(ui.say(texts::common_ok), Action::Back).primary()),
        }
    }
}
