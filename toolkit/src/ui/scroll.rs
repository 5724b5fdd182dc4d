//! An area whose content may be taller than it is.

use std::ops::Range;

use super::{GAP, Ui, pen::ENDLESS};
use crate::{
    Program,
    draw::{Rect, Shape, Xy},
};

/// How many areas of a layer can scroll: the rows and the list of each column.
pub const SCROLLERS: usize = 4;
/// The room at each side for the scroll bar and the focus's ring.
const MARGIN: f32 = 8.0;
const END_MARGIN: f32 = 4.0;
const SHORTEST_THUMB: f32 = 24.0;

/// A scrolled area in a frame.
#[derive(Clone, Copy, Debug)]
pub struct Scroller {
    /// What it is known by from frame to frame. An odd one holds a list alone.
    pub slot: usize,
    /// What the content is seen through.
    pub window: Rect,
    /// How far the content has been moved up.
    pub offset: f32,
    /// How far it can be.
    pub most: f32,
    /// The row that is to come into view whenever it is another, and where it is.
    pub(crate) current: Option<(usize, Rect)>,
}

impl Scroller {
    /// The nearest offset at which `rect` is in view.
    pub(crate) fn offset_for(&self, rect: Rect) -> f32 {
        let margin = GAP.min((self.window.h - rect.h) / 2.0).max(0.0);
        let below = (rect.bottom() + margin - self.window.bottom()).max(0.0);
        (self.offset + below.min(rect.y - margin - self.window.y)).clamp(0.0, self.most)
    }

    /// The current row comes into view whenever this changes: in a list, also with the room for it.
    pub(crate) fn followed(&self) -> Option<(usize, u32)> {
        let height = if self.is_list() { self.window.h as u32 } else { 0 };
        self.current.map(|(row, _)| (row, height))
    }

    pub(crate) fn is_list(&self) -> bool {
        self.slot % 2 == 1
    }

    /// Whether a place is within `reach` of the edge that has the bar.
    pub(crate) fn has_bar_at(&self, place: Xy, reach: f32) -> bool {
        self.window.contains(place) && place.0 > self.window.right() - reach
    }

    /// The bar's handle.
    pub(crate) fn thumb(&self) -> Rect {
        let shown = self.window.h / (self.window.h + self.most);
        thumb(self.window, shown, (self.offset / self.most).min(1.0))
    }

    /// The offset at which the handle's top is at this height.
    pub(crate) fn offset_with_thumb_at(&self, y: f32) -> f32 {
        let track = track(self.window);
        ((y - track.y) / (track.h - self.thumb().h).max(1.0)).clamp(0.0, 1.0) * self.most
    }
}

fn track(area: Rect) -> Rect {
    area.inset(0.0, GAP / 2.0)
}

/// `shown` is the share that is in view, and `along` how far it has been moved, up to 1.
fn thumb(area: Rect, shown: f32, along: f32) -> Rect {
    let track = track(area);
    let h = (track.h * shown).max(SHORTEST_THUMB).min(track.h);
    Rect::new(area.right() - 6.0, track.y + (track.h - h) * along, 4.0, h)
}

impl<P: Program> Ui<'_, P> {
    /// Shows in `area` what `draw` cuts off the top of the rectangle that it is given. `draw`
    /// returns the [current](Scroller::current) row.
    pub(super) fn scroll(
        &mut self,
        area: Rect,
        is_list: bool,
        draw: impl FnOnce(&mut Self, &mut Rect) -> Option<(usize, Rect)>,
    ) {
        let slot = 2 * usize::from(self.is_aside) + usize::from(is_list);
        let (window, offset) = (area.inset(-MARGIN, 0.0), self.attention.scroll[slot]);
        let clip = self.pixels(window);
        let mut content = Rect { y: area.y - offset, h: ENDLESS, ..area };
        self.frame.shapes.push(Shape::Clip(clip));
        self.window = Some(window);
        let current = draw(self, &mut content);
        self.window = None;
        self.frame.shapes.push(Shape::Unclip(clip));
        let excess = content.y + offset - area.bottom();
        let most = if excess < 0.5 { 0.0 } else { (excess + END_MARGIN).round() };
        let scroller = Scroller { slot, window, offset, most, current };
        if most > 0.0 {
            let is_hovered =
                self.attention.pointer.is_some_and(|it| scroller.has_bar_at(it, MARGIN));
            let colour = self.theme.faint.faded(if is_hovered { 0.9 } else { 0.45 });
            self.fill(scroller.thumb(), 2.0, colour);
        }
        // A phone's bar has a line of its own.
        if offset < most && !is_list && (self.frame.is_dialog || !self.is_phone()) {
            self.fill(Rect::new(area.x, area.bottom(), area.w, 1.0), 0.0, self.theme.border);
        }
        self.frame.scrollers.push(scroller);
    }

    /// Shows at the right edge of `area` which part of a whole is in view.
    pub(super) fn scroll_bar(&mut self, area: Rect, shown: Range<usize>, whole: usize) {
        let along = shown.start as f32 / whole.saturating_sub(shown.len()).max(1) as f32;
        let thumb = thumb(area, shown.len() as f32 / whole as f32, along);
        self.fill(thumb, 2.0, self.theme.faint.faded(0.45));
    }
}
