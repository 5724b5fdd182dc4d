//! The smaller parts of a panel: a headline, a switch, a stepper and a meter.

use super::{
    Button, GAP, RADIUS, Role, State, TARGET, Theme, Ui,
    shapes::{DOWN, LEFT, RIGHT},
};
use crate::{
    Command, Program, Word,
    draw::{Rect, Rgba, Xy},
    program::action,
};

/// The width of a switch's track, and of a stepper.
const TRACK: f32 = 34.0;
const STEPPER: f32 = 160.0;

impl<P: Program> Ui<'_, P> {
    /// How far text keeps from a panel's edge, to be in line with the faces of its controls.
    pub(super) fn indent(&self) -> f32 {
        if self.is_phone() { GAP / 2.0 } else { 0.0 }
    }

    /// While a finger has chosen a point, the button that confirms it stands here: nothing else is
    /// pressed in this place, so a tap too many is harmless.
    pub(super) fn status(&mut self, area: &mut Rect, headline: (&str, Rgba), detail: &str) {
        self.announce(headline.0, detail);
        let (indent, style) = (self.indent(), self.caption());
        let (width, heading) = (area.w - 2.0 * indent, self.heading().colour(headline.1));
        let is_long = self.width(headline.0, heading) * 0.85 > width;
        let top = if is_long { 42.0 } else { 24.0 };
        let height = self.height(detail, width, style).max(2.0 * style.line_height());
        let block = area.cut_top(top + height + 1.5 * indent);
        if let Some(point) = self.offered().filter(|_| self.is_phone()) {
            let (label, take) = (self.word(Word::Confirm(point)), Command::Point(point));
            let rect = Rect { h: self.row_height(), ..block }.moved(0.0, GAP);
            return self.button(rect, Button::new(label, action::<P>(take)).primary());
        }
        let mut block = block.inset(indent, 0.0).moved(0.0, indent);
        self.label(block.cut_top(top), headline.0, heading);
        self.paragraph(&mut block, detail, style);
    }

    /// A label with a switch at its right.
    pub(super) fn switch(
        &mut self,
        rect: Rect,
        label: &str,
        on: bool,
        action: impl Into<P::Action>,
    ) {
        let hovered = self.control(rect, label, action);
        self.role(Role::Switch);
        self.state(State::Toggle { on });
        self.fill(self.face(rect), RADIUS, self.hovered(self.theme.ink.faded(0.0), hovered));
        let mut row = rect.inset(GAP, 0.0);
        let track = Rect::around(row.cut_right(TRACK).centre(), TRACK, 20.0);
        let off = self.theme.border.towards(self.theme.faint, 0.3);
        self.fill(track, 10.0, if on { self.theme.accent } else { off });
        let knob = track.inset(10.0, 3.0).moved(if on { 7.0 } else { -7.0 }, 0.0);
        self.fill(knob, 7.0, Theme::WHITE);
        row.cut_right(GAP / 2.0);
        self.label(row, label, self.body());
    }

    /// A name, and at its right a value between two arrows, which lead to `less` and `more`.
    pub(super) fn stepper(
        &mut self,
        mut row: Rect,
        name: &str,
        value: &str,
        [less, more]: &[P::Action; 2],
    ) {
        let rect = row.cut_right(STEPPER.max(row.w * 0.55));
        self.label(row.inset(GAP, 0.0), name, self.body());
        self.control(rect, name, more.clone());
        self.sideways([less.clone(), more.clone()]);
        self.spoken(value);
        self.fill(self.face(rect), RADIUS, self.theme.well);
        let (mut middle, width) = (rect, if self.is_phone() { TARGET } else { 30.0 });
        for (arrow, strokes, word, step) in [
            (middle.cut_left(width), LEFT, Word::Less(name), less),
            (middle.cut_right(width), RIGHT, Word::More(name), more),
        ] {
            let hovered = self.hotspot(arrow, &self.word(word), step.clone());
            self.fill(self.face(arrow), RADIUS, self.hovered(self.theme.well, hovered));
            self.strokes(strokes, arrow.centre(), self.theme.faint);
        }
        let overhang = if self.is_phone() { GAP } else { 0.0 };
        self.label(middle.inset(-overhang, 0.0), value, self.body().centred());
    }

    /// The control of a tree's branch, with its arrow at `centre`. Left folds it, and right unfolds it.
    pub fn fold_arrow(
        &mut self,
        (rect, centre): (Rect, Xy),
        name: &str,
        open: bool,
        action: impl Into<P::Action>,
    ) {
        let action = action.into();
        let hovered = self.control(rect, name, action.clone());
        self.state(State::Fold { open });
        self.last_control().sideways[usize::from(!open)] = Some(action);
        let ink = if hovered { self.theme.accent } else { self.theme.faint };
        self.strokes(if open { DOWN } else { RIGHT }, centre, ink);
    }

    /// A bar that is full at a share of 1.
    pub fn meter(&mut self, rect: Rect, share: f32, colour: Rgba) {
        self.fill(rect, rect.h / 2.0, self.theme.border);
        if share > 0.0 {
            let w = (rect.w * share.min(1.0)).max(rect.h);
            self.fill(Rect { w, ..rect }, rect.h / 2.0, colour);
        }
    }

    /// A name at the left and its value at the right, off the top of `area`. Either may wrap.
    pub(super) fn fact(&mut self, area: &mut Rect, name: &str, value: &str) {
        let (faint, ink) = (self.caption(), self.caption().colour(self.theme.ink).right());
        let mut left = area.inset(self.indent(), 0.0);
        let spare = (left.w - self.width(name, faint) - GAP - 1.0).max(left.w / 2.0);
        let mut right = left.cut_right((self.width(value, ink) + 1.0).min(spare));
        left.cut_right(GAP);
        self.paragraph(&mut left, name, faint);
        self.paragraph(&mut right, value, ink);
        area.cut_top(left.y.max(right.y) - area.y + 2.0);
    }
}
