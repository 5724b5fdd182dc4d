//! For the views that are not yet panels.

use super::{Button, GAP, Item, Ui};
use crate::{
    Program,
    draw::{Rect, Rgba},
};

pub const BUTTON_HEIGHT: f32 = 34.0;
pub const PHONE_ROW: f32 = 48.0;

impl<P: Program> Ui<'_, P> {
    pub fn status_row(&mut self, area: &mut Rect, headline: (&str, Rgba), detail: &str) {
        self.status(area, headline, detail);
    }

    pub fn button_row<'b>(
        &mut self,
        area: &mut Rect,
        all: impl IntoIterator<Item = Button<'b, P>>,
    ) {
        let (row, buttons) = (area.cut_top(PHONE_ROW), Vec::from_iter(all));
        let count = buttons.len();
        for (index, button) in buttons.into_iter().enumerate() {
            self.button(row.column(index, count, 0.0), button);
        }
    }

    pub fn named_row(&mut self, area: &mut Rect, name: &str) -> Rect {
        let mut row = area.cut_top(PHONE_ROW);
        let width = (row.w / 4.0).clamp(64.0, 120.0);
        self.label(row.cut_left(width).inset(2.0, 0.0), name, self.body());
        row
    }

    pub fn panel<const N: usize>(
        &mut self,
        mut panel: Rect,
        buttons: [Button<P>; N],
        content: impl FnOnce(&mut Self, &mut Rect),
    ) {
        self.scrolled(Rect { h: panel.h - super::BAR_HEIGHT, ..panel }, content);
        self.bar(&mut panel, &buttons);
    }

    pub fn scrolled(&mut self, area: Rect, draw: impl FnOnce(&mut Self, &mut Rect)) {
        self.scroll(area, false, |ui, area| {
            draw(ui, area);
            None
        });
    }

    pub fn room_left(&self, content: Rect) -> f32 {
        self.window.map_or(content.h, |it| it.bottom() - content.y - self.attention.scroll[0])
    }

    pub fn list_rows(&self, content: &mut Rect, count: usize, h: f32) -> Vec<(usize, Rect)> {
        let (first, window) = (Rect { h, ..*content }, self.window.unwrap_or(*content));
        content.y += h * count as f32;
        let row_at = |y: f32| (((y - first.y) / h) as usize).min(count);
        let near = row_at(window.y - h)..row_at(window.bottom() + 2.0 * h);
        near.map(|index| (index, first.moved(0.0, h * index as f32))).collect()
    }

    pub fn buttons<const N: usize>(&mut self, area: &mut Rect, buttons: [Button<P>; N]) {
        let row = area.cut_bottom(BUTTON_HEIGHT);
        area.cut_bottom(GAP);
        for (rect, button) in row.columns::<N>(GAP).into_iter().zip(buttons) {
            self.button(rect, button);
        }
    }

    pub fn icon_buttons<const N: usize>(&mut self, area: &mut Rect, buttons: [Button<P>; N]) {
        let row = area.cut_bottom(30.0);
        area.cut_bottom(GAP);
        for (rect, button) in row.columns::<N>(4.0).into_iter().zip(buttons) {
            self.button(rect, button);
        }
    }

    pub fn segments(&mut self, rect: Rect, choices: &[(&str, P::Action)], chosen: Option<usize>) {
        let items = choices.iter().enumerate();
        let items =
            items.map(|(index, it)| Item::new(it.0, it.1.clone()).chosen(chosen == Some(index)));
        self.choice_row(rect, &Vec::from_iter(items));
    }
}
