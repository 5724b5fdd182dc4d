//! A desktop's layout: the board, and a panel at its right.

use super::{Regions, menu_button, tabs};
use crate::{
    action::{DialogKind, Screen},
    draw::Rect,
    language::texts,
    ui::{Button, GAP, Icon, Ui},
};

const PADDING: f32 = 16.0;

/// Paints the background, and divides the window.
pub fn divide(ui: &mut Ui, window: Rect) -> Regions {
    let mut table = window;
    let panel = table.cut_right((window.w - window.h).clamp(268.0, 332.0));
    ui.fill(window, 0.0, ui.theme.table);
    ui.fill(panel, 0.0, ui.theme.panel);
    ui.fill(Rect { w: 1.0, ..panel }, 0.0, ui.theme.border);
    let margin = (table.w.min(table.h) - 400.0).max(0.0) / 14.0 + 4.0;
    let mut panel = panel.inset(PADDING, PADDING - GAP).moved(0.0, 2.0 - GAP);
    panel.cut_top(GAP);
    let header = panel.cut_top(88.0);
    panel.cut_bottom(2.0);
    Regions { header, table, board: table.inset(margin, margin), panel }
}

pub fn header(ui: &mut Ui, mut area: Rect, screen: Screen) {
    let mut row = area.cut_top(34.0);
    area.cut_top(6.0);
    tabs(ui, area.cut_top(36.0), screen);
    let (menu, help) = (row.cut_right(34.0), row.cut_right(34.0));
    ui.button(
        help,
        Button::new(ui.say(texts::common_help), DialogKind::Help(0)).icon(Icon::Help).quiet(),
    );
    menu_button(ui, menu);
    ui.stone_pair(row.cut_left(34.0).centre(), 7.5);
    ui.text(row, "Stackstone", ui.heading());
}
