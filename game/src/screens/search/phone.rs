//! The search view on a phone. A step's words and numbers share a page that never scrolls, and all
//! else is on a second.

use super::{
    Page, SearchView, gauge,
    panes::Pane,
    tour::Sight,
    view::{LEAST_STACK_HEIGHT, tour_button},
    watch::Watch,
};
use crate::{
    draw::Rect,
    language::texts,
    ui::{BAR_HEIGHT, Button, Ui},
};

/// Enough for four frames.
const STACK_HEIGHT: f32 = 96.0;
/// The tree's card without its gauges, and the least that is worth drawing.
const CARD_HEIGHT: f32 = 140.0;
const LEAST_CARD_HEIGHT: f32 = 68.0;

impl SearchView {
    pub(super) fn view_phone(&self, ui: &mut Ui, watch: &Watch, table: Rect, mut panel: Rect) {
        let pointed = self.view_board(ui, table, watch);
        // The first row of buttons would otherwise cut into the board's shadow.
        ui.fill(panel, 0.0, ui.theme.panel);
        if self.page == Page::Stops {
            return self.view_stops(ui, panel);
        }
        let ([step, over, run], [start, back, next, finish]) = self.buttons(ui, watch);
        let bar = [back, step, over, next, run];
        if self.page == Page::Settings {
            return ui.panel(panel, bar, |ui, area| {
                self.view_status(ui, area, watch, 3);
                let card = area.cut_top(CARD_HEIGHT + gauge::height(ui, watch));
                self.view_card(ui, ui.face(card), watch, pointed);
                self.view_settings(ui, area);
                let speed = ui.named_row(area, ui.say(texts::search_speed));
                self.view_speed(ui, speed);
                ui.button_row(area, [start, finish, tour_button(ui)].map(Button::in_words));
                let panes = &Pane::all_for(self.setup.subject)[1..];
                if let Some(&shown) = panes.iter().find(|&&it| it == self.pane).or(panes.first()) {
                    self.view_tabs(ui, area, panes, shown);
                    self.view_pane(ui, area, watch, shown);
                }
            });
        }

        let foot = panel.cut_bottom(BAR_HEIGHT);
        self.view_status(ui, &mut panel, watch, 3);
        let has_card = panel.h >= STACK_HEIGHT + LEAST_CARD_HEIGHT;
        if has_card || self.tour != Some(Sight::Tree) {
            let height = if has_card { STACK_HEIGHT } else { panel.h.max(LEAST_STACK_HEIGHT) };
            self.view_stack(ui, panel.cut_top(height).inset(2.0, 0.0), watch);
        }
        if panel.h > 0.0 {
            self.view_card(ui, ui.face(panel), watch, pointed);
        }
        ui.panel(foot, bar, |_, _| {});
        Sight::Buttons.ring(ui, foot, self.tour);
    }
}
