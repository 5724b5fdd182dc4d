//! Saving a backup, or restoring one.

use crate::{
    action::{Action, DialogKind, Errand},
    draw::Rect,
    language::texts,
    ui::{Button, Panel, Ui},
};

const WIDTH: f32 = 420.0;

pub fn view(ui: &mut Ui, window: Rect, on_page: bool) {
    let place = match on_page {
        true => ui.say(texts::backup_only_in_browser),
        false => ui.say(texts::backup_only_on_computer),
    };
    let mut panel = Panel::new();
    panel.text(place);
    panel.text(ui.say(texts::backup_purpose));
    panel.bar([
        Button::new(ui.say(texts::backup_restore_a_backup), DialogKind::Files(Errand::Open)),
        Button::new(ui.say(texts::backup_save_a_backup), Action::BackUp).primary(),
    ]);
    panel.show_dialog(ui, window, ui.say(texts::backup_title), WIDTH);
}
