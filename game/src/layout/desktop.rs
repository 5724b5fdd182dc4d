//! A desktop's layout: the board, and a panel at its right.

use super::{Regions, menu_button, tabs};
use crate::{
    action::{DialogKind, Screen},
    draw::Rect,
    language::texts,
    ui::{Button, GAP, Icon, TWO_COLUMNS, Ui},
};

const PADDING: f32 = 16.0;
/// The least and the most width of a panel of one column, and of one of two.
const NARROW: (f32, f32) = (268.0, 400.0);
const WIDE: (f32, f32) = (TWO_COLUMNS + 2.0 * PADDING, 760.0);

/// Paints the background, and divides the window.
pub fn divide(ui: &mut Ui, window: Rect) -> Regions {
    let mut table = window;
    let is_wide = window.w - window.h >= WIDE.0;
    let (least, most) = if is_wide { WIDE } else { NARROW };
    let panel = table.cut_right((window.w - window.h).clamp(least, most));
    ui.fill(window, 0.0, ui.theme.table);
    ui.fill(panel, 0.0, ui.theme.panel);
    ui.fill(Rect { w: 1.0, ..panel }, 0.0, ui.theme.border);
    let margin = (table.w.min(table.h) - 400.0).max(0.0) / 14.0 + 4.0;
    let mut panel = panel.inset(PADDING, PADDING - GAP).moved(0.0, 2.0 - GAP);
    panel.cut_top(GAP);
    let header = panel.cut_top(if is_wide { 50.0 } else { 88.0 });
    panel.cut_bottom(2.0);
    Regions { header, board: table.inset(margin, margin), panel }
}

pub fn header(ui: &mut Ui, mut area: Rect, screen: Screen) {
    let mut row = area.cut_top(34.0);
    let (menu, help) = (row.cut_right(34.0), row.cut_right(34.0));
    area.cut_top(6.0);
    let is_wide = area.w >= TWO_COLUMNS;
    let strip =
        if is_wide { row.cut_right(row.w - 140.0).inset(GAP, -1.0) } else { area.cut_top(36.0) };
    tabs(ui, strip, screen);
    ui.button(
        help,
        Button::new(ui.say(texts::common_help), DialogKind::Help(0)).icon(Icon::Help).quiet(),
    );
    menu_button(ui, menu);
    ui.stone_pair(row.cut_left(34.0).centre(), 7.5);
    ui.text(row, "Stackstone", ui.heading());
}
