//! An area whose content may be taller than it is. Each layer of a frame has one at most.

use std::ops::Range;

use super::{GAP, Ui};
use crate::draw::{Rect, Shape};

/// More height than any content takes.
const ENDLESS: f32 = 100_000.0;
/// The room at each side for the scroll bar and the focus's ring.
const MARGIN: f32 = 8.0;
const END_MARGIN: f32 = 4.0;

#[derive(Clone, Copy, Debug)]
pub struct Scroller {
    /// What the content is seen through.
    pub window: Rect,
    /// How far the content has been moved up, and how far it can be.
    pub offset: f32,
    pub most: f32,
}

impl Scroller {
    /// The nearest offset at which `rect` is in view.
    pub fn offset_for(&self, rect: Rect) -> f32 {
        let below = (rect.bottom() + GAP - self.window.bottom()).max(0.0);
        (self.offset + below.min(rect.y - GAP - self.window.y)).clamp(0.0, self.most)
    }
}

impl Ui<'_> {
    /// Shows in `area` what `draw` cuts off the top of the rectangle that it is given.
    pub fn scrolled(&mut self, area: Rect, draw: impl FnOnce(&mut Self, &mut Rect)) {
        let (window, offset) = (area.inset(-MARGIN, 0.0), self.attention.scroll);
        let (clip, scroller) = (self.pixels(window), Scroller { window, offset, most: 0.0 });
        let mut content = Rect { y: area.y - offset, h: ENDLESS, ..area };
        self.frame.shapes.push(Shape::Clip(clip));
        self.scrolling = Some(scroller);
        draw(self, &mut content);
        self.scrolling = None;
        self.frame.shapes.push(Shape::Unclip(clip));
        let excess = content.y + offset - area.bottom();
        let most = if excess < 0.5 { 0.0 } else { (excess + END_MARGIN).round() };
        if most > 0.0 {
            let shown = offset.min(most) as usize;
            self.scroll_bar(window, shown..shown + area.h as usize, (area.h + most) as usize);
        }
        self.frame.scroller = Some(Scroller { most, ..scroller });
    }

    /// How much more a scrolled area's `content` can take before it has to scroll.
    pub fn room_left(&self, content: Rect) -> f32 {
        self.scrolling.map_or(content.h, |it| it.window.bottom() - content.y - it.offset)
    }

    /// Takes a list off the top of `content`, and gives the rows that are in view or next to it.
    pub fn list_rows(&self, content: &mut Rect, count: usize, h: f32) -> Vec<(usize, Rect)> {
        let (first, window) =
            (Rect { h, ..*content }, self.scrolling.map_or(*content, |it| it.window));
        content.y += h * count as f32;
        let row_at = |y: f32| (((y - first.y) / h) as usize).min(count);
        let near = row_at(window.y - h)..row_at(window.bottom() + 2.0 * h);
        near.map(|index| (index, first.moved(0.0, h * index as f32))).collect()
    }

    /// Shows at the right edge of `area` which part of a whole is in view.
    pub fn scroll_bar(&mut self, area: Rect, shown: Range<usize>, whole: usize) {
        let track = area.inset(0.0, GAP);
        let h = (track.h * shown.len() as f32 / whole as f32).max(GAP).min(track.h);
        let along = shown.start as f32 / whole.saturating_sub(shown.len()).max(1) as f32;
        let thumb = Rect::new(area.right() - 4.5, track.y + (track.h - h) * along, 2.5, h);
        self.fill(thumb, 1.25, self.theme.faint.faded(0.5));
    }
}
