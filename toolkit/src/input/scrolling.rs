//! Moving a scrolled area, and keeping the focus in view in it.

use super::Focus;
use crate::{
    Program,
    draw::Xy,
    ui::{Direction, SCROLLERS, Scroller},
};

/// The share of its window that a page, or one press of an arrow, scrolls at most.
const PAGE: f32 = 0.8;
/// A finger's speed is its mean over about this long.
const SPEED_MS: f32 = 60.0;
/// A glide loses all but 1/e of its speed in this time, and ends below this many units a ms.
const GLIDE_MS: f32 = 325.0;
const SLOWEST: f32 = 0.08;
const FRAME_MS: u64 = 16;
/// The mouse takes hold of a scroll bar within this reach of its edge.
pub(super) const BAR_WIDTH: f32 = 8.0;

/// How fast a scrolled area was moving at some time, in units a millisecond.
#[derive(Clone, Copy, Debug)]
pub struct Motion {
    speed: f32,
    at_ms: u64,
}

impl Motion {
    pub fn at_rest(at_ms: u64) -> Self {
        Self { speed: 0.0, at_ms }
    }

    /// After a finger has moved it so much further.
    pub fn after(self, units: f32, at_ms: u64) -> Self {
        let ms = (at_ms - self.at_ms) as f32;
        if ms == 0.0 {
            return self;
        }
        let share = (ms / SPEED_MS).min(1.0);
        Self { speed: self.speed + share * (units / ms - self.speed), at_ms }
    }

    /// `None` if it is too slow to go on by itself.
    pub fn let_go(self) -> Option<Self> {
        (self.speed.abs() > SLOWEST).then_some(self)
    }
}

impl<P: Program> Focus<P> {
    /// Lets a flung area go on, and says whether it has moved.
    pub fn glide_on(&mut self, now_ms: u64) -> bool {
        let Some((slot, Motion { speed, at_ms })) = self.glide.take_if(|it| now_ms > it.1.at_ms)
        else {
            return false;
        };
        let (left, before) = ((-((now_ms - at_ms) as f32) / GLIDE_MS).exp(), self.attention.scroll);
        self.scroll_by(slot, speed * GLIDE_MS * (1.0 - left));
        let has_moved = self.attention.scroll != before;
        let motion = Motion { speed: speed * left, at_ms: now_ms }.let_go();
        self.glide = motion.filter(|_| has_moved).map(|motion| (slot, motion));
        has_moved
    }

    /// How long until a glide wants its next frame.
    pub fn idle_ms(&self) -> Option<u64> {
        self.glide.map(|_| FRAME_MS)
    }

    /// Puts every area back to its top, for new content.
    pub fn rewind(&mut self) {
        (self.attention.scroll, self.followed) = ([0.0; SCROLLERS], [None; SCROLLERS]);
    }

    fn scroller(&self, slot: usize) -> Option<Scroller> {
        self.frame.scrollers.iter().copied().find(|it| it.slot == slot)
    }

    pub(super) fn scroll_by(&mut self, slot: usize, units: f32) {
        let most = self.scroller(slot).map_or(0.0, |scroller| scroller.most);
        self.attention.scroll[slot] = (self.attention.scroll[slot] + units).clamp(0.0, most);
    }

    /// Takes hold of any bar at a place: by that part of its handle, or else by the middle.
    pub(super) fn take_bar(&mut self, place: Xy, reach: f32) -> bool {
        let scroller = self.frame.scroller_at(place).filter(|it| it.has_bar_at(place, reach));
        self.grip = scroller.map(|scroller| {
            let thumb = scroller.thumb();
            let is_on_it = (thumb.y..thumb.bottom()).contains(&place.1);
            (scroller.slot, if is_on_it { place.1 - thumb.y } else { thumb.h / 2.0 })
        });
        self.grip.is_some()
    }

    pub(super) fn slide_bar(&mut self, (_, y): Xy) {
        if let Some((slot, grip)) = self.grip
            && let Some(scroller) = self.scroller(slot)
        {
            self.attention.scroll[slot] = scroller.offset_with_thumb_at(y - grip);
        }
    }

    /// The mouse has moved to a place, in pixels, with its button held.
    pub fn drag(&mut self, place: Xy) {
        if self.grip.is_none()
            && !self.is_dragging
            && let Some(from) = self.attention.pointer
        {
            self.take_bar(from, BAR_WIDTH);
        }
        let grip = self.grip;
        self.point(Some(place));
        (self.grip, self.is_dragging) = (grip, true);
        self.attention
            .pointer
            .filter(|it| it.1.is_finite())
            .into_iter()
            .for_each(|it| self.slide_bar(it));
    }

    /// What Home, End and the page keys scroll: the list that has the focus, or a dialog's content.
    pub(super) fn paged(&self) -> Option<Scroller> {
        let focused = self.focused().and_then(|it| self.frame.scroller_of(it));
        let in_dialog = self.frame.scrollers.iter().rev().copied().filter(|_| self.frame.is_dialog);
        let own = focused
            .filter(|it| self.frame.is_dialog || it.is_list() && self.attention.focus.is_some());
        own.into_iter().chain(in_dialog).find(|it| it.most > 0.0)
    }

    /// Scrolls by a page, or to the end. A focus that was in the area stays in view.
    pub(super) fn turn_page(&mut self, scroller: Scroller, forward: bool, to_end: bool) {
        let distance = if to_end { scroller.most } else { PAGE * scroller.window.h };
        self.scroll_by(scroller.slot, if forward { distance } else { -distance });
        if self.focused().is_some_and(|it| it.window == Some(scroller.window)) {
            self.turned = Some((scroller.slot, forward));
        }
    }

    /// Scrolls towards the control that an arrow leads to, or else to the end, so that no text on
    /// the way is skipped. It says whether that is still too far off for the focus to go there.
    pub(super) fn scroll_towards(
        &mut self,
        scroller: Scroller,
        next: Option<&P::Action>,
        way: Direction,
    ) -> bool {
        let next = next.and_then(|it| self.frame.control(it));
        let goal = match (next.filter(|it| it.window == Some(scroller.window)), way) {
            (Some(control), _) => scroller.offset_for(control.rect),
            (None, Direction::Up) => 0.0,
            (None, Direction::Down) => scroller.most,
            (None, _) => return false,
        };
        let (distance, page) =
            (goal - self.attention.scroll[scroller.slot], PAGE * scroller.window.h);
        self.scroll_by(scroller.slot, distance.clamp(-page, page));
        distance.abs() > page
    }

    /// Gives a control the focus, and has the next frame bring it into view.
    pub fn reveal(&mut self, action: Option<P::Action>) {
        (self.attention.focus, self.must_reveal) = (action, true);
    }

    /// Mends the focus and the scrolling after a frame has been built, and says whether to build it
    /// again.
    pub fn settle(&mut self) -> bool {
        let before = (self.attention.focus.clone(), self.attention.scroll);
        if std::mem::replace(&mut self.news_count, self.frame.news_count) != self.news_count {
            // A list that scrolls by itself hides nothing.
            for scroller in self.frame.scrollers.iter_mut().filter(|it| it.slot % 2 == 0) {
                (scroller.offset, self.followed[scroller.slot]) = (0.0, scroller.followed());
            }
        }
        if let Some((slot, forward)) = self.turned.take() {
            let window = self.scroller(slot).map(|it| it.window);
            let controls = self.frame.controls.iter();
            let mut seen =
                controls.filter(|it| it.focusable && it.window == window && it.is_in_view());
            let focus = if forward { seen.next_back() } else { seen.next() };
            self.attention.focus = focus.map(|it| it.action.clone()).or(before.0.clone());
        }
        self.attention.focus.take_if(|it| self.frame.control(it).is_none());
        let reveals = std::mem::take(&mut self.must_reveal);
        let focus = self.focused().filter(|_| reveals).map(|it| (it.window, it.rect));
        let followed = std::mem::take(&mut self.followed);
        for scroller in &self.frame.scrollers {
            let (slot, current) = (scroller.slot, scroller.current);
            self.followed[slot] = scroller.followed();
            let focus = focus.filter(|it| it.0 == Some(scroller.window)).map(|it| it.1);
            let current = current.filter(|_| followed[slot] != scroller.followed()).map(|it| it.1);
            self.attention.scroll[slot] = match focus.or(current) {
                Some(rect) => scroller.offset_for(rect),
                None => scroller.offset.min(scroller.most),
            };
        }
        before != (self.attention.focus.clone(), self.attention.scroll)
    }
}
