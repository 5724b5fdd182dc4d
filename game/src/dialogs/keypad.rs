//! Letters on the screen, for typing with a controller.

use crate::{
    action::{Action, Caret, KeypadAction, TextEdit, Travel},
    draw::Rect,
    language::texts,
    ui::{Button, Field, Panel, TARGET, Typed, Ui},
};

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz0123456789-_.,/";
/// The keys in a row, or twice those where there is no room for so many.
const COLUMNS: usize = 14;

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
        let mut panel = Panel::new();
        panel.bare_field(field).pin();
        panel.flow(|ui, area| self.draw_letters(ui, area));
        panel.buttons(others);
        panel.bar([done.primary()]);
        panel.show_dialog(ui, window, title, COLUMNS as f32 * TARGET);
    }

    fn draw_letters(&self, ui: &mut Ui, area: &mut Rect) {
        let columns = if area.w < COLUMNS as f32 * TARGET { COLUMNS / 2 } else { COLUMNS };
        let gap = ui.spacing() / 2.0;
        for letters in Vec::from_iter(LETTERS.chars()).chunks(columns) {
            let row = area.cut_top(TARGET).inset(0.0, gap / 2.0);
            for (index, &letter) in letters.iter().enumerate() {
                let key = Button::new(self.cased(letter), KeypadAction::Letter(letter));
                ui.button(row.column(index, columns, gap), key);
            }
        }
    }
}
