//! Saving a backup, or restoring one.

use super::{card::card, sheet::Sheet};
use crate::{
    action::{Action, DialogKind, Errand},
    draw::Rect,
    language::texts,
    ui::{BUTTON_HEIGHT, Button, GAP, PHONE_ROW, Ui},
};

const WIDTH: f32 = 420.0;

pub fn view(ui: &mut Ui, window: Rect, on_page: bool) {
    let place = match on_page {
        true => ui.say(texts::backup_only_in_browser),
        false => ui.say(texts::backup_only_on_computer),
    };
    let purpose = ui.say(texts::backup_purpose);
    let (title, text) = (ui.say(texts::backup_title), format!("{place}\n{purpose}"));
    let buttons = [
        Button::new(ui.say(texts::backup_restore_a_backup), DialogKind::Files(Errand::Open)),
        Button::new(ui.say(texts::backup_save_a_backup), Action::BackUp).primary(),
    ];
    ui.focus_first(Action::BackUp);
    if ui.is_phone() {
        let height = ui.height(&text, Sheet::width(window), ui.body()) + 2.0 * GAP;
        let mut area = Sheet::new(title).holding(height + PHONE_ROW).draw(ui, window);
        let mut row = area.cut_bottom(PHONE_ROW);
        ui.scrolled(area, |ui, area| ui.paragraph(area, &text, ui.body()));
        return ui.button_row(&mut row, buttons);
    }
    let height = ui.height(&text, WIDTH, ui.body());
    let mut area = card(ui, window, title, (WIDTH, height + 20.0 + BUTTON_HEIGHT));
    let row = area.cut_bottom(BUTTON_HEIGHT);
    row.columns::<2>(GAP).into_iter().zip(buttons).for_each(|(rect, it)| ui.button(rect, it));
    ui.paragraph(&mut area, &text, ui.body());
}
