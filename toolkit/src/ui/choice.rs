//! Choices that are all on show: side by side, as tiles, or one under another.

use super::{
    GAP, Item, RADIUS, Role, Style, TARGET, Ui,
    button::{flow, share_out},
};
use crate::{Program, draw::Rect};

/// The least width of a tile, and the most of its picture.
const TILE: f32 = 80.0;
const PICTURE: f32 = 72.0;
/// The rim of the well that choices lie in.
const RIM: f32 = 3.0;

impl<P: Program> Ui<'_, P> {
    pub(super) fn choice(&mut self, area: &mut Rect, name: &str, items: &[Item<P>]) {
        let first = self.frame.controls.len();
        if items.iter().any(|item| item.picture.is_some()) {
            self.tiles(area, items);
        } else if items.iter().any(|item| !item.detail.is_empty()) {
            items.iter().for_each(|item| self.flow_item(area, item, Role::Radio));
        } else {
            let (wanted, top) = (self.segment_widths(items), *area);
            let mut cells = flow(area, &wanted, self.row_height(), 0.0);
            let columns = cells.iter().take_while(|cell| cell.y == top.y).count();
            // Where they can, the rows keep to the same columns.
            if wanted.iter().all(|&it| it <= top.w / columns as f32) {
                let place = |(index, cell): (usize, &mut Rect)| {
                    *cell =
                        Rect { y: cell.y, h: cell.h, ..top.column(index % columns, columns, 0.0) }
                };
                cells.iter_mut().enumerate().for_each(place);
            }
            self.segment_cells(Rect { h: area.y - top.y, ..top }, &cells, items, Role::Radio);
        }
        for control in self.frame.controls[first..].iter_mut().filter(|_| !name.is_empty()) {
            control.spoken += if control.spoken.is_empty() { "" } else { ", " };
            control.spoken += name;
        }
    }

    /// Tabs, which keep to one row.
    pub fn tabs(&mut self, rect: Rect, items: &[Item<P>]) {
        self.one_row(rect, items, Role::Tab);
    }

    /// Choices that keep to one row.
    pub fn choice_row(&mut self, rect: Rect, items: &[Item<P>]) {
        self.one_row(rect, items, Role::Radio);
    }

    fn one_row(&mut self, rect: Rect, items: &[Item<P>], role: Role) {
        let cells = share_out(rect, &self.segment_widths(items), 0.0);
        self.segment_cells(rect, &cells, items, role);
    }

    fn segment_style(&self) -> Style {
        self.caption().size(if self.is_phone() { 14.0 } else { 13.5 }).centred()
    }

    /// As if each were the chosen one, so that choosing moves nothing.
    fn segment_widths(&mut self, items: &[Item<P>]) -> Vec<f32> {
        let (style, least) = (self.segment_style().bold(), self.row_height().min(TARGET));
        items.iter().map(|item| (self.width(&item.title, style) + 2.0 * GAP).max(least)).collect()
    }

    fn segment_cells(&mut self, whole: Rect, cells: &[Rect], items: &[Item<P>], role: Role) {
        let seam = self.indent();
        self.fill(whole.inset(seam / 2.0, seam), RADIUS + 1.0, self.theme.well);
        for (&cell, item) in cells.iter().zip(items) {
            let hovered = self.item_control(cell, item, role);
            let (face, mut style) =
                (cell.inset(RIM + seam / 2.0, RIM + seam), self.segment_style());
            if item.chosen == Some(true) {
                self.shadow(face, RADIUS - 2.0, 2.0, 0.3);
                self.fill(face, RADIUS - 2.0, self.theme.raised);
                style = style.bold();
            }
            if hovered || item.chosen == Some(true) || !item.enabled {
                style = style.colour(self.item_ink(item));
            }
            self.label(cell.inset(RIM + 1.0, 0.0), &item.title, style);
        }
    }

    fn tiles(&mut self, area: &mut Rect, items: &[Item<P>]) {
        let (theme, gap) = (self.theme, self.spacing() / 2.0);
        let columns = ((area.w / TILE) as usize).clamp(1, items.len());
        let (title, detail) =
            (self.body().size(12.5).centred(), self.caption().size(11.5).centred());
        let width = area.column(0, columns, gap).w - GAP;
        let side = (width - GAP / 2.0).min(PICTURE);
        // One word that is too long is set smaller, and not broken.
        let lines = |ui: &mut Self, text: &str, style: Style| match text {
            "" => 0.0,
            _ if ui.width(text, style) * 0.85 <= width => style.line_height(),
            _ => 2.0 * style.line_height(),
        };
        for (number, row) in items.chunks(columns).enumerate() {
            let top = row.iter().fold(0.0, |most, it| lines(self, &it.title, title).max(most));
            let bottom = row.iter().fold(0.0, |most, it| lines(self, &it.detail, detail).max(most));
            area.cut_top(if number == 0 { 0.0 } else { gap });
            let strip = area.cut_top(side + top + bottom + 2.0 * GAP);
            for (index, item) in row.iter().enumerate() {
                let tile = strip.column(index, columns, gap);
                let hovered = self.item_control(tile, item, Role::Radio);
                if item.chosen == Some(true) {
                    self.fill(self.face(tile), RADIUS, theme.accent.faded(0.15));
                    self.outline(self.face(tile), RADIUS, 2.0, theme.accent);
                } else {
                    self.fill(self.face(tile), RADIUS, self.hovered(theme.well, hovered));
                }
                let mut inner = tile.inset(GAP / 2.0, GAP / 2.0);
                let square = Rect::around(inner.cut_top(side + GAP).centre(), side, side);
                item.picture.iter().for_each(|picture| self.draw_block(square, picture));
                self.label(inner.cut_top(top), &item.title, title.colour(self.item_ink(item)));
                if !item.detail.is_empty() {
                    self.label(inner, &item.detail, detail);
                }
            }
        }
    }
}
