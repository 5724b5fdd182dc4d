//! The window's layout: the board, the panel beside it, and whatever lies over them.

use super::{Action, App};
use crate::{
    draw::{Fonts, Painter, Rect},
    screens::{Screen, draw_game},
    ui::{Attention, Button, Frame, GAP, Icon, Theme, Ui},
};

const PADDING: f32 = 16.0;
/// An exported picture's side, in units and in pixels.
const PICTURE: (f32, u32) = (600.0, 1200);

/// Pixels to a unit. It grows more slowly than the window, which leaves a large one more board.
fn scale_for((width, height): (u32, u32)) -> f32 {
    let growth = (width as f32 / 640.0).min(height as f32 / 480.0);
    if growth < 1.0 { 0.86 * growth } else { 0.86 + 0.47 * (growth - 1.0) }
}

impl App {
    fn theme(&self) -> &'static Theme {
        if self.settings.dark { &Theme::DARK } else { &Theme::LIGHT }
    }

    /// Describes a window of so many pixels.
    pub fn frame(&self, fonts: &mut Fonts, size: (u32, u32), attention: &Attention) -> Frame {
        let scale = scale_for(size);
        let window = Rect::new(0.0, 0.0, size.0 as f32 / scale, size.1 as f32 / scale);
        let mut ui = Ui::new(fonts, scale, self.theme(), self.language());
        if self.dialog.is_none() {
            ui.attend(attention.clone());
        }
        let mut table = window;
        let panel = table.cut_right((window.w - window.h).clamp(268.0, 332.0));
        ui.fill(window, 0.0, ui.theme.table);
        ui.fill(panel, 0.0, ui.theme.panel);
        ui.fill(Rect { w: 1.0, ..panel }, 0.0, ui.theme.border);
        let margin = (table.w.min(table.h) - 400.0).max(0.0) / 14.0 + 4.0;
        let mut panel = panel.inset(PADDING, PADDING - GAP).moved(0.0, 2.0 - GAP);
        panel.cut_top(GAP);
        let header = panel.cut_top(88.0);
        self.view_screen(&mut ui, table.inset(margin, margin), Rect { h: panel.h - 2.0, ..panel });
        self.view_header(&mut ui, header);
        if let Some(dialog) = &self.dialog {
            ui.attend(attention.clone());
            self.view_dialog(&mut ui, window, dialog);
        }
        if let Some(toast) = &self.toast {
            view_toast(&mut ui, table, &toast.text);
        }
        ui.highlights(window);
        ui.finish()
    }

    fn view_header(&self, ui: &mut Ui, mut area: Rect) {
        let mut row = area.cut_top(34.0);
        area.cut_top(6.0);
        let tabs = [
            (Screen::Play, ui.say("Play", "对局")),
            (Screen::Analyse, ui.say("Analyse", "分析")),
            (Screen::Review, ui.say("Review", "复盘")),
            (Screen::Puzzles, ui.say("Puzzles", "习题")),
        ];
        let chosen = tabs.iter().position(|tab| tab.0 == self.screen.tab());
        ui.segments(
            area.cut_top(36.0),
            &tabs.map(|(screen, label)| (label, screen.into())),
            chosen,
        );
        let (menu, help) = (row.cut_right(34.0), row.cut_right(34.0));
        ui.button(
            help,
            Button::new(ui.say("Help", "帮助"), Action::Help(0)).icon(Icon::Help).quiet(),
        );
        ui.button(menu, Button::new(ui.say("Menu", "菜单"), Action::Menu).icon(Icon::Menu).quiet());
        ui.stone_pair(row.cut_left(34.0).centre(), 7.5);
        ui.text(row, "Stackstone", ui.heading());
    }

    /// The board on show, as a PNG file.
    pub(super) fn picture(&self) -> Result<Vec<u8>, png::EncodingError> {
        let (mut fonts, mut painter, (side, pixels)) = (Fonts::new(), Painter::default(), PICTURE);
        let mut ui = Ui::new(&mut fonts, pixels as f32 / side, self.theme(), self.language());
        let area = Rect::new(0.0, 0.0, side, side);
        ui.fill(area, 0.0, ui.theme.table);
        draw_game(&mut ui, area.inset(18.0, 18.0), self.shown_line().game(), &self.settings);
        painter.paint((pixels, pixels), &ui.finish().shapes, &mut fonts);
        painter.png()
    }
}

fn view_toast(ui: &mut Ui, table: Rect, text: &str) {
    let style = ui.body().colour(Theme::WHITE).centred();
    let width = ui.width(text, style).min(table.w - 80.0) + 1.0;
    let height = ui.wrap(text, width, style, 4).len() as f32 * style.line_height();
    let mut inner = Rect::new(table.centre().0 - width / 2.0, table.y + 22.0, width, height);
    let card = inner.inset(-16.0, -9.0);
    ui.shadow(card, 10.0, 8.0, 0.5);
    ui.fill(card, 10.0, Theme::DARK.well);
    ui.paragraph(&mut inner, text, style);
}
