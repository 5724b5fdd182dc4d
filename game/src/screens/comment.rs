//! The comment on the move on show, as a field beside the board. What is typed goes into the tree at
//! once, so nothing can be lost.

use stackstone_records::NodeId;

use crate::{
    action::{Action, Caret, TextEdit},
    context::Context,
    dialogs,
    language::{say, texts},
    model::{Change, Document},
    ui::{Field, Panel, Row, Stackstone, Typed, Ui},
};

pub const FIELD: Action = Action::Field(0);
/// The lines that it shows at most, unless it is being written or has room to spare.
const LINES_AT_REST: usize = 3;
/// So many bytes fill those lines in any script.
const START: usize = 600;

#[derive(Default)]
pub struct Comment {
    node: Option<NodeId>,
    pub typed: Typed,
}

impl Comment {
    pub fn follow(&mut self, document: &Document) {
        let text = document.tree().comment(document.cursor());
        let is_another = self.node.replace(document.cursor()) != Some(document.cursor());
        if is_another || text != self.typed.text() {
            self.typed = Typed::prose(&text);
            self.typed.edit(TextEdit::Move { to: Caret::At(0), select: false });
        }
    }

    pub fn edit(&mut self, edit: TextEdit, context: &mut Context) {
        if dialogs::edit(&mut self.typed, edit, context) {
            let document = &mut context.model.contest.document;
            document
                .annotate(Change::Major, |tree, node| tree.set_comment(node, self.typed.text()));
        }
    }

    /// Whether it is empty, and not being written.
    pub fn is_idle(&self, ui: &Ui) -> bool {
        self.typed.text().is_empty() && !ui.is_focused(&FIELD)
    }

    /// Adds it to a panel whose column is `width` wide.
    pub fn add_to<'p, 'a>(
        &'a self,
        panel: &'p mut Panel<'a>,
        ui: &mut Ui,
        width: f32,
        document: &Document,
    ) -> &'p mut Row<'a, Stackstone> {
        let (has_caret, style, text) = (ui.is_focused(&FIELD), ui.body(), self.typed.text());
        let start = &text
            [..(0..=START.min(text.len())).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0)];
        let lines = ui.wrap(start, width - 24.0, style, LINES_AT_REST).len();
        let lines = if has_caret { LINES_AT_REST } else { lines };
        let height = (lines as f32 * style.line_height() + 19.0).max(ui.row_height());
        let prompt = match document.number(document.ply()) {
            Some(number) => say!(ui.language, notes_comment_on_move, number),
            None if document.ply() == 0 => say!(ui.language, notes_comment_on_game),
            None => say!(ui.language, notes_comment),
        };
        let row = panel.custom(height, move |ui, rect| {
            let (label, typed) = (ui.say(texts::notes_comment), &self.typed);
            ui.field(rect, Field { number: 0, label, prompt: &prompt, typed, has_caret });
        });
        if has_caret { row.grow() } else { row }
    }
}
