//! Laying out a panel: in one column or two, with what must stay in view and what may scroll.

use super::{Button, GAP, Panel, Row, Ui, panel::Body};
use crate::{Program, draw::Rect};

/// A panel that is this wide has room for two columns.
pub const TWO_COLUMNS: f32 = 540.0;
/// A lone column is no wider than this.
const WIDEST_COLUMN: f32 = 460.0;
const GUTTER: f32 = 20.0;
/// Rows are pinned only while they leave so much for the rest.
const LEAST_BODY: f32 = 56.0;
/// On a desktop, a column this high gives its list a share of it, and scrolls the rest apart.
const ROOM_FOR_TWO: f32 = 300.0;
const LIST_SHARE: f32 = 0.36;

type Rows<'r, 'a, P> = Vec<&'r Row<'a, P>>;

impl<P: Program> Row<'_, P> {
    pub(super) fn is_list(&self) -> bool {
        matches!(self.body, Body::List(_))
    }
}

impl<'a, P: Program> Panel<'a, P> {
    /// Lays it out as a screen's panel, in `area`.
    pub fn show(self, ui: &mut Ui<P>, area: Rect) {
        let has_aside = self.rows.iter().any(|row| row.is_aside);
        let columns = self.columns(area.w, |row| row.is_aside || !has_aside && row.is_list());
        let spare = if columns[1].is_empty() { area.w - WIDEST_COLUMN } else { 0.0 };
        ui.columns(area.inset(spare.max(0.0) / 2.0, 0.0), &columns, &self.bar);
    }

    /// Whether a screen's panel in `area` has a second column.
    pub fn is_wide(area: Rect) -> bool {
        area.w >= TWO_COLUMNS
    }

    /// The width of its rows, if any are [aside](Row::aside).
    pub fn column_width(area: Rect) -> f32 {
        if Self::is_wide(area) { (area.w - GUTTER) / 2.0 } else { area.w.min(WIDEST_COLUMN) }
    }

    /// The rows of each column, the pinned ones first. The second may have none.
    pub(super) fn columns(
        &self,
        width: f32,
        is_aside: impl Fn(&Row<P>) -> bool,
    ) -> [Rows<'_, 'a, P>; 2] {
        let mut columns = [Vec::new(), Vec::new()];
        for pinned in [true, false] {
            for row in self.rows.iter().filter(|row| row.is_pinned == pinned) {
                columns[usize::from(width >= TWO_COLUMNS && is_aside(row))].push(row);
            }
        }
        columns
    }
}

impl<P: Program> Ui<'_, P> {
    /// The height that shows all of these columns.
    pub(super) fn columns_height(&mut self, width: f32, columns: &[Rows<P>; 2]) -> f32 {
        let width = if columns[1].is_empty() { width } else { (width - GUTTER) / 2.0 };
        self.rows_height(width, &columns[0]).max(self.rows_height(width, &columns[1]))
    }

    pub(super) fn columns(&mut self, area: Rect, columns: &[Rows<P>; 2], bar: &[Button<P>]) {
        let [mut first, second] =
            if columns[1].is_empty() { [area; 2] } else { area.columns(GUTTER) };
        // The bar is laid out first, but Tab comes to it after the rows.
        let start = self.frame.controls.len();
        self.bar(&mut first, bar);
        let count = self.frame.controls.len() - start;
        self.frame.body = Some(self.column(first, &columns[0]));
        self.frame.controls[start..].rotate_left(count);
        if !columns[1].is_empty() {
            self.is_aside = true;
            self.column(second, &columns[1]);
            self.is_aside = false;
        }
    }

    /// Returns what the pinned rows leave.
    fn column(&mut self, mut area: Rect, mut rows: &[&Row<P>]) -> Rect {
        while let [row, rest @ ..] = rows
            && row.is_pinned
        {
            let height = self.rows_height(area.w, &[row]);
            if height + LEAST_BODY > area.h {
                break;
            }
            self.flow_rows(&mut area, &[row], 0.0);
            area.cut_top(if height > 0.0 { self.spacing() } else { 0.0 });
            rows = rest;
        }
        let mut rows = rows.to_vec();
        let mut spare = area.h - self.least_height(area.w, &rows);
        while spare < 0.0
            && let Some(last) = rows.iter().rposition(|row| row.is_optional)
        {
            rows.remove(last);
            spare = area.h - self.least_height(area.w, &rows);
        }
        self.body_rows(area, &rows, spare);
        area
    }

    /// `spare` is the height that the rows leave of `area`, with any list at its least.
    fn body_rows(&mut self, mut area: Rect, rows: &[&Row<P>], spare: f32) {
        let (lists, others): (Rows<P>, Rows<P>) = rows.iter().partition(|row| row.is_list());
        let growing = others.iter().filter(|row| row.grows).count();
        let more = (spare.floor() / (growing + lists.len()).max(1) as f32).max(0.0);
        match &lists[..] {
            [Row { body: Body::List(list), .. }] if spare >= 0.0 => {
                let at = rows.iter().position(|row| row.is_list()).unwrap_or(0);
                let (above, below) = (&rows[..at], &rows[at + 1..]);
                let top = area.y;
                self.flow_rows(&mut area, above, more);
                area.cut_top(if area.y > top { self.spacing() } else { 0.0 });
                let height = self.measure(area.w, &|ui, area| _ = ui.flow_rows(area, below, more));
                let mut bottom = area.cut_bottom(height);
                area.cut_bottom(if height > 0.0 { self.spacing() } else { 0.0 });
                list.fill(self, area);
                bottom.h += GAP;
                self.flow_rows(&mut bottom, below, more);
            }
            [Row { body: Body::List(list), .. }] if !self.is_phone() && area.h >= ROOM_FOR_TWO => {
                let bottom = area.cut_bottom((area.h * LIST_SHARE).round());
                area.cut_bottom(GAP);
                self.scroll(area, false, |ui, content| ui.flow_rows(content, &others, 0.0));
                list.fill(self, bottom);
            }
            _ => self.scroll(area, false, |ui, content| {
                let top = content.y;
                ui.flow_rows(content, &others, more);
                content.cut_top(if content.y > top && !lists.is_empty() {
                    ui.spacing()
                } else {
                    0.0
                });
                // The list is followed only once it has been scrolled to.
                let is_reached = content.y < area.y + GAP;
                ui.flow_rows(content, &lists, 0.0).filter(|_| is_reached)
            }),
        }
    }

    fn least_height(&mut self, width: f32, rows: &[&Row<P>]) -> f32 {
        let others: Rows<P> = rows.iter().copied().filter(|row| !row.is_list()).collect();
        let list = |row: &&Row<P>| match &row.body {
            Body::List(list) => list.least_height(self) + self.spacing(),
            Body::Flow(_) => 0.0,
        };
        rows.iter().map(list).sum::<f32>() + self.rows_height(width, &others)
    }

    pub(super) fn rows_height(&mut self, width: f32, rows: &[&Row<P>]) -> f32 {
        self.measure(width, &|ui, area| _ = ui.flow_rows(area, rows, 0.0))
    }

    /// Draws rows off the top of `area`, with `more` for each that grows, and returns the current
    /// row of a list.
    pub(super) fn flow_rows(
        &mut self,
        area: &mut Rect,
        rows: &[&Row<P>],
        more: f32,
    ) -> Option<(usize, Rect)> {
        let (mut current, mut last) = (None, None::<&Row<P>>);
        for row in rows {
            let touches = last.is_none_or(|last| last.leads || last.is_tight && row.is_tight);
            let mut rest = *area;
            rest.cut_top(if touches { 0.0 } else { self.spacing() });
            let top = rest.y;
            match &row.body {
                Body::Flow(draw) => draw(self, &mut rest, if row.grows { more } else { 0.0 }),
                Body::List(list) => current = list.flow(self, &mut rest).or(current),
            }
            if rest.y > top {
                (*area, last) = (rest, Some(*row));
            }
        }
        current
    }
}
