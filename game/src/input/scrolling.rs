//! Moving a scrolled area, and keeping the focus in view in it.

use super::Focus;
use crate::{action::Action, ui::Direction};

/// The share of its window that a page, or one press of an arrow, scrolls at most.
const PAGE: f32 = 0.8;
/// A finger's speed is its mean over about this long.
const SPEED_MS: f32 = 60.0;
/// A glide loses all but 1/e of its speed in this time, and ends below this many units a ms.
const GLIDE_MS: f32 = 325.0;
const SLOWEST: f32 = 0.08;
const FRAME_MS: u64 = 16;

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

impl Focus {
    /// Lets a flung area go on, and says whether it has moved.
    pub fn glide_on(&mut self, now_ms: u64) -> bool {
        let Some(Motion { speed, at_ms }) = self.glide.take_if(|it| now_ms > it.at_ms) else {
            return false;
        };
        let (left, before) = ((-((now_ms - at_ms) as f32) / GLIDE_MS).exp(), self.attention.scroll);
        self.scroll_by(speed * GLIDE_MS * (1.0 - left));
        let has_moved = self.attention.scroll != before;
        self.glide = Motion { speed: speed * left, at_ms: now_ms }.let_go().filter(|_| has_moved);
        has_moved
    }

    /// How long until a glide wants its next frame.
    pub fn idle_ms(&self) -> Option<u64> {
        self.glide.map(|_| FRAME_MS)
    }

    pub(super) fn scroll_by(&mut self, units: f32) {
        let most = self.frame.scroller.map_or(0.0, |scroller| scroller.most);
        self.attention.scroll = (self.attention.scroll + units).clamp(0.0, most);
    }

    pub(super) fn scroll_page(&mut self, forward: bool) {
        let page = self.frame.scroller.map_or(0.0, |scroller| PAGE * scroller.window.h);
        self.scroll_by(if forward { page } else { -page });
    }

    /// Scrolls towards the control that an arrow leads to, or else to the end, so that no text on
    /// the way is skipped. It says whether that is still too far off for the focus to go there.
    pub(super) fn scroll_towards(&mut self, next: Option<&Action>, way: Direction) -> bool {
        let Some(scroller) = self.frame.scroller else { return false };
        let next = next.and_then(|it| self.frame.control(it)).filter(|it| it.window.is_some());
        let goal = match (next, way) {
            (Some(control), _) => scroller.offset_for(control.rect),
            (None, Direction::Up) => 0.0,
            (None, Direction::Down) => scroller.most,
            (None, _) => return false,
        };
        let (distance, page) = (goal - self.attention.scroll, PAGE * scroller.window.h);
        self.scroll_by(distance.clamp(-page, page));
        distance.abs() > page
    }

    /// Gives a control the focus, and has the next frame bring it into view.
    pub fn reveal(&mut self, action: Option<Action>) {
        (self.attention.focus, self.must_reveal) = (action, true);
    }

    /// Mends the scroll after a frame has been built, and says whether to build it again.
    pub fn settle_scroll(&mut self) -> bool {
        let reveals = std::mem::take(&mut self.must_reveal);
        let Some(scroller) = self.frame.scroller else { return false };
        let focus = self.control().and_then(|it| self.frame.control(&it));
        self.attention.scroll = match focus.filter(|it| reveals && it.window.is_some()) {
            Some(control) => scroller.offset_for(control.rect),
            None => scroller.offset.min(scroller.most),
        };
        self.attention.scroll != scroller.offset
    }
}
