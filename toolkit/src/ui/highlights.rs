//! What lies over all else: the focus's ring, a tip, and a passing message.

use super::{GAP, RADIUS, Role, Theme, Ui};
use crate::{Program, draw::Rect};

const TOAST_LINES: usize = 8;
const TOAST_PADDING: (f32, f32) = (12.0, 7.0);
const WIDEST_TOAST: f32 = 480.0;

impl<P: Program> Ui<'_, P> {
    /// Rings the focus, and names the icon that it or the mouse is on.
    pub fn highlights(&mut self, window: Rect) {
        let controls = || self.frame.controls.iter().filter(|it| it.is_in_view());
        let focused = controls().find(|it| it.focusable && self.has_focus(&it.action));
        let hovered = self.attention.pointer.and_then(|place| self.frame.control_at(place));
        let tip = if self.attention.by_keys { focused } else { hovered }.filter(|it| it.has_tip);
        let tip = tip.map(|control| (control.rect, control.label.clone()));
        // In a field the caret and the border show the focus.
        if let Some(control) = focused.filter(|it| it.role != Role::Field) {
            let out = if self.is_phone() || control.role == Role::Row { 0.0 } else { 3.5 };
            let rect = control.rect.inset(-out, -out);
            self.outline(rect, RADIUS + out.max(2.0), 2.0, self.theme.ink);
        }
        let Some((target, label)) = tip else { return };
        let style = self.caption().colour(self.theme.panel).centred();
        let width = self.width(&label, style) + 2.0 * GAP;
        let x = (target.centre().0 - width / 2.0).min(window.right() - width - 4.0).max(4.0);
        let y = if target.y < 40.0 { target.bottom() + 5.0 } else { target.y - 29.0 };
        let rect = Rect::new(x, y, width, 24.0);
        self.fill(rect, 6.0, self.theme.ink);
        self.text(rect, &label, style);
    }

    /// A passing message, which keeps to `area`. It rests on the panel's bar while it has room.
    pub fn toast(&mut self, area: Rect, text: &str) {
        let (style, (across, down)) =
            (self.body().size(14.0).colour(Theme::WHITE).centred(), TOAST_PADDING);
        let body = self.frame.body.filter(|_| !self.frame.is_dialog).unwrap_or(area);
        let width = (self.width(text, style) + 1.0).min(body.w.min(WIDEST_TOAST) - 2.0 * across);
        let room = ((area.h - 2.0 * down) / style.line_height()) as usize;
        let lines = self.wrap(text, width, style, room.min(TOAST_LINES)).len();
        let height = lines as f32 * style.line_height() + 2.0 * down;
        let y = (body.bottom() - height - GAP / 2.0).max(body.y).min(area.bottom() - height);
        let card =
            Rect::new(body.centre().0 - width / 2.0 - across, y, width + 2.0 * across, height);
        self.shadow(card, 10.0, 5.0, 0.5);
        self.fill(card, 10.0, Theme::DARK.raised);
        self.paragraph(&mut Rect { w: width, ..card.inset(across, down) }, text, style);
    }
}
