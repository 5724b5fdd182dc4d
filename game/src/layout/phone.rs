//! A phone's layout: tabs, a board as wide as the screen, and a panel under it or beside it.

use super::{Regions, menu_button, tabs};
use crate::{
    action::Screen,
    draw::Rect,
    ui::{BAR_HEIGHT, Format, GAP, TARGET, Ui},
};

const BOARD_MARGIN: f32 = 3.0;
/// The least height that a panel shows of its content, over its bar.
const LEAST_CONTENT: f32 = 116.0;
/// The least and the most width of a panel beside the board.
const PANEL_WIDTH: (f32, f32) = (280.0, 460.0);

/// Paints the background, and divides the window. The panel would like `content` for its rows.
pub fn divide(ui: &mut Ui, format: Format, window: Rect, content: f32) -> Regions {
    let (mut panel, header, table);
    if format == Format::Upright {
        panel = window;
        header = panel.cut_top(ui.row_height());
        let content = content.max(LEAST_CONTENT);
        let side = (panel.h - BAR_HEIGHT - content).max(panel.h / 2.0 - BAR_HEIGHT / 2.0);
        table = panel.cut_top(side.min(window.w));
    } else {
        let mut rest = window;
        panel = rest.cut_right((window.w - window.h).clamp(PANEL_WIDTH.0, PANEL_WIDTH.1));
        (header, table) = (panel.cut_top(ui.row_height()), rest);
    }
    ui.fill(window, 0.0, ui.theme.panel);
    ui.fill(table, 0.0, ui.theme.table);
    let (header, panel) = (header.inset(GAP, 0.0), panel.inset(GAP, 0.0));
    Regions { header, board: table.inset(BOARD_MARGIN, BOARD_MARGIN), panel }
}

pub fn header(ui: &mut Ui, mut area: Rect, screen: Screen) {
    let menu = area.cut_right(TARGET).moved(GAP / 2.0, 0.0);
    tabs(ui, area, screen);
    menu_button(ui, menu);
}
