//! Letters on the screen, for typing with a controller.

use super::{card::card, sheet::Sheet};
use crate::{
    action::{Action, Caret, KeypadAction, TextEdit, Travel},
    draw::Rect,
    language::texts,
    ui::{BUTTON_HEIGHT, Button, Field, GAP, PHONE_ROW, Typed, Ui},
};

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz0123456789-_.,/";
const KEY: f32 = 44.0;
/// The keys in a row: on a desktop, and on a phone that is upright.
const COLUMNS: (usize, usize) = (14, 7);

#[derive(Default)]
pub struct Keypad {
    capitals: bool,
}

impl Keypad {
    fn cased(&self, letter: char) -> String {
        if self.capitals { letter.to_ascii_uppercase() } else { letter }.into()
    }

    /// The edit that an action comes to. X, Y, L and R arrive as what they mean elsewhere.
    pub(super) fn act(&mut self, action: Action) -> Option<TextEdit> {
        let step = |to| Some(TextEdit::Move { to, select: false });
        match action {
            Action::Keypad(KeypadAction::Letter(it)) => Some(TextEdit::Insert(self.cased(it))),
            Action::Keypad(KeypadAction::Capitals) | Action::Hint => {
                self.capitals ^= true;
                None
            }
            Action::Undo => Some(TextEdit::Backspace),
            Action::Go(Travel::Back) => step(Caret::Left),
            Action::Go(Travel::Forward) => step(Caret::Right),
            Action::Text(edit) => Some(edit),
            _ => None,
        }
    }

    pub(super) fn draw(&self, ui: &mut Ui, window: Rect, typed: &Typed) {
        let (title, label) = (ui.say(texts::keypad_type), ui.say(texts::keypad_text));
        let field = Field { number: 0, label, prompt: "", typed, has_caret: true };
        let done = Button::new(ui.say(texts::common_done), Action::Back);
        let others = [
            Button::new(ui.say(texts::keypad_capitals_y), KeypadAction::Capitals)
                .lit(self.capitals),
            Button::new(ui.say(texts::keypad_space), KeypadAction::Letter(' ')),
            Button::new(ui.say(texts::keypad_delete_x), Action::Undo),
        ];
        ui.focus_first(KeypadAction::Letter('a'));
        if ui.is_phone() {
            let mut area = Sheet::new(title).answer(done).draw(ui, window);
            ui.field(area.cut_top(PHONE_ROW), field);
            return ui.scrolled(area, |ui, area| {
                let columns = ((area.w / KEY) as usize).clamp(COLUMNS.1, COLUMNS.0);
                self.draw_letters(ui, area, columns, 0.0);
                ui.button_row(area, others);
            });
        }
        let rows = LETTERS.len().div_ceil(COLUMNS.0) as f32;
        let size = (COLUMNS.0 as f32 * KEY, rows * KEY + 2.0 * (BUTTON_HEIGHT + GAP));
        let mut area = card(ui, window, title, size);
        ui.field(area.cut_top(BUTTON_HEIGHT), field);
        area.cut_top(GAP);
        self.draw_letters(ui, &mut area, COLUMNS.0, 4.0);
        let [capitals, space, delete] = others;
        ui.buttons(&mut area, [capitals, space, delete, done.primary()]);
    }

    fn draw_letters(&self, ui: &mut Ui, area: &mut Rect, columns: usize, gap: f32) {
        for letters in Vec::from_iter(LETTERS.chars()).chunks(columns) {
            let row = area.cut_top(KEY).inset(0.0, gap / 2.0);
            for (index, &letter) in letters.iter().enumerate() {
                let (rect, label) = (row.column(index, columns, gap), self.cased(letter));
                ui.button(rect, Button::new(&label, KeypadAction::Letter(letter)));
            }
        }
    }
}
