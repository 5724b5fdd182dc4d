//! A list or a tree of any length, of which only the rows in view are made.

use std::borrow::Cow;

use super::{GAP, Item, RADIUS, TARGET, Ui, item::PICTURE_ROW, pen::DENSE_ROW};
use crate::{Program, draw::Rect};

/// How many rows of a tree come into view under the current one, if there is room.
const ROWS_AHEAD: f32 = 3.0;

type DrawRow<'a, P> = Box<dyn Fn(&mut Ui<P>, usize, Rect) + 'a>;

/// Rows of one height. A tree is a list of its unfolded rows, whose branches have a
/// [`fold_arrow`](Ui::fold_arrow).
#[must_use]
pub struct List<'a, P: Program> {
    count: usize,
    draw: DrawRow<'a, P>,
    /// For a mouse, and for a finger.
    heights: (f32, f32),
    current: Option<usize>,
    /// What the current row is known by, if not by its place.
    identity: Option<usize>,
    empty: Cow<'a, str>,
    is_framed: bool,
}

impl<'a, P: Program> List<'a, P> {
    /// So many rows of one line.
    pub fn new(count: usize, item: impl Fn(usize) -> Item<'a, P> + 'a) -> Self {
        Self::custom(count, move |ui, index, rect| ui.list_item(rect, &item(index)))
    }

    /// So many rows that the caller draws.
    pub fn custom(count: usize, draw: impl Fn(&mut Ui<P>, usize, Rect) + 'a) -> Self {
        let (current, identity, empty, is_framed) = Default::default();
        Self {
            count,
            draw: Box::new(draw),
            heights: (30.0, TARGET),
            current,
            identity,
            empty,
            is_framed,
        }
    }

    /// With rows of this height, or of the least that a finger needs.
    pub fn row_height(self, height: f32) -> Self {
        Self { heights: (height, height.max(TARGET)), ..self }
    }

    /// With rows as low as they can be.
    pub fn dense(self) -> Self {
        self.row_height(DENSE_ROW)
    }

    /// With room for a picture.
    pub fn pictures(self) -> Self {
        self.row_height(PICTURE_ROW)
    }

    /// Brings this row into view whenever it is another than before.
    pub fn current(self, current: Option<usize>) -> Self {
        Self { current, ..self }
    }

    /// For a tree: brings the current row and the next few into view when this changes, and not
    /// when folding merely moves them.
    pub fn known_by(self, identity: usize) -> Self {
        Self { identity: Some(identity), ..self }
    }

    /// What is shown while there are no rows.
    pub fn empty(self, text: impl Into<Cow<'a, str>>) -> Self {
        Self { empty: text.into(), ..self }
    }

    /// With a border.
    pub fn framed(self) -> Self {
        Self { is_framed: true, ..self }
    }

    fn pitch(&self, ui: &Ui<P>) -> f32 {
        if ui.is_phone() { self.heights.1 } else { self.heights.0 }
    }

    /// The least height at which it is worth scrolling by itself.
    pub(super) fn least_height(&self, ui: &Ui<P>) -> f32 {
        (2.0 * self.pitch(ui)).max(84.0)
    }

    /// Fills `area`, and scrolls within it.
    pub(super) fn fill(&self, ui: &mut Ui<P>, mut area: Rect) {
        if self.is_framed {
            ui.outline(ui.face(area), RADIUS, 1.0, ui.theme.border);
            area = area.inset(GAP, GAP / 2.0);
        }
        ui.scroll(area, true, |ui, content| {
            let spare = area.h - self.empty_height(ui, area.w);
            content.cut_top(if self.count == 0 { spare.clamp(0.0, 120.0) / 2.0 } else { 0.0 });
            self.flow(ui, content)
        });
    }

    fn empty_height(&self, ui: &mut Ui<P>, width: f32) -> f32 {
        ui.height(&self.empty, width, ui.caption())
    }

    /// Takes its whole length off the top of `area`, and returns the current row.
    pub(super) fn flow(&self, ui: &mut Ui<P>, area: &mut Rect) -> Option<(usize, Rect)> {
        if self.count == 0 {
            ui.paragraph(area, &self.empty, ui.caption().centred());
            return None;
        }
        let (first, window) = (Rect { h: self.pitch(ui), ..*area }, ui.window.unwrap_or(*area));
        area.y += first.h * self.count as f32;
        let place = |index: usize| first.moved(0.0, first.h * index as f32);
        let row_at = |y: f32| (((y - first.y) / first.h) as usize).min(self.count);
        // Those next to the window are made too, for the focus to go to.
        let near = row_at(window.y - first.h)..row_at(window.bottom() + 2.0 * first.h).max(1);
        if !ui.is_measuring {
            near.for_each(|index| (self.draw)(ui, index, place(index)));
        }
        let current = self.current.filter(|&index| index < self.count)?;
        let rows = if self.identity.is_some() { 1.0 + ROWS_AHEAD } else { 1.0 };
        Some((self.identity.unwrap_or(current), Rect { h: rows * first.h, ..place(current) }))
    }
}
