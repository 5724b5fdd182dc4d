//! Editing a text field, for dialogs and screens alike.

use crate::{action::TextEdit, context::Context, host::Request, ui::Typed};

/// Makes an edit in a field, and says whether its text may have changed.
pub fn edit(typed: &mut Typed, edit: TextEdit, context: &mut Context) -> bool {
    let changes = !matches!(
        edit,
        TextEdit::Compose(_) | TextEdit::Move { .. } | TextEdit::SelectAll | TextEdit::Copy
    );
    typed.edit(edit).into_iter().for_each(|text| context.ask(Request::Copy(text)));
    changes
}
