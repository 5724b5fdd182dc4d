//! Buttons and their kin.

use std::ops::Range;

use super::{Icon, State, Ui};
use crate::{
    action::Action,
    draw::{Rect, Rgba},
};

pub const BUTTON_HEIGHT: f32 = 34.0;
pub const GAP: f32 = 8.0;
pub const RADIUS: f32 = 8.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    Plain,
    Primary,
    /// With no face until the mouse is over it.
    Quiet,
    Lit,
}

#[must_use]
pub struct Button<'a> {
    label: &'a str,
    action: Action,
    icon: Option<Icon>,
    look: Look,
    enabled: bool,
}

impl<'a> Button<'a> {
    pub fn new(label: &'a str, action: impl Into<Action>) -> Self {
        Self { label, action: action.into(), icon: None, look: Look::Plain, enabled: true }
    }

    /// Shows an icon, and the label only as a tip.
    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn primary(self) -> Self {
        Self { look: Look::Primary, ..self }
    }

    pub fn quiet(self) -> Self {
        Self { look: Look::Quiet, ..self }
    }

    /// Shows that what the button switches is on.
    pub fn lit(self, on: bool) -> Self {
        Self { look: if on { Look::Lit } else { self.look }, ..self }
    }

    /// A button that is off keeps its place in the order of focus, so its action must check too.
    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}

impl Ui<'_> {
    /// A face as it looks under the mouse.
    pub fn hovered(&self, face: Rgba, hovered: bool) -> Rgba {
        if hovered { face.towards(self.theme.ink, 0.09) } else { face }
    }

    pub fn button(&mut self, rect: Rect, button: Button) {
        let theme = self.theme;
        let wants_tip = self.hovers(rect) || self.has_focus(&button.action);
        let hovered = self.control(rect, button.label, button.action) && button.enabled;
        self.state(match button.look {
            _ if !button.enabled => State::Disabled,
            Look::Lit => State::Toggle { on: true },
            _ => State::Plain,
        });
        let (face, ink) = match button.look {
            _ if !button.enabled => {
                (theme.well.towards(theme.panel, 0.5), theme.faint.towards(theme.panel, 0.5))
            }
            Look::Plain => (theme.well, theme.ink),
            Look::Primary => (theme.accent, theme.on_accent),
            Look::Quiet => (theme.panel, theme.faint),
            Look::Lit => (theme.panel.towards(theme.accent, 0.18), theme.accent),
        };
        self.fill(rect, RADIUS, self.hovered(face, hovered));
        let style = self.body().colour(ink).centred();
        let style = if button.look == Look::Primary { style.bold() } else { style };
        // A label that only just fails to fit is set a little smaller.
        let share = ((rect.w - GAP) / self.width(button.label, style)).clamp(0.85, 1.0);
        let style = style.size(style.size * share);
        match button.icon {
            Some(icon) => self.icon(icon, rect.centre(), ink),
            None => self.text(rect, button.label, style),
        }
        if wants_tip && button.icon.is_some() {
            self.frame.tip = Some((rect, button.label.into()));
        }
    }

    /// A row of equal buttons off the bottom of `area`, with a gap above it.
    pub fn buttons<const N: usize>(&mut self, area: &mut Rect, buttons: [Button; N]) {
        let row = area.cut_bottom(BUTTON_HEIGHT);
        area.cut_bottom(GAP);
        for (rect, button) in row.columns::<N>(GAP).into_iter().zip(buttons) {
            self.button(rect, button);
        }
    }

    /// Choices side by side, of which one may be chosen.
    pub fn segments(&mut self, rect: Rect, choices: &[(&str, Action)], chosen: Option<usize>) {
        self.fill(rect, RADIUS + 1.0, self.theme.well);
        for (index, (label, action)) in choices.iter().enumerate() {
            let cell = rect.inset(3.0, 3.0).column(index, choices.len(), 0.0);
            let mut style = self.caption().size(13.5).centred();
            if chosen == Some(index) {
                self.shadow(cell, RADIUS - 2.0, 2.0, 0.3);
                self.fill(cell, RADIUS - 2.0, self.theme.raised);
                style = style.bold();
            }
            if self.control(cell, label, action.clone()) || chosen == Some(index) {
                style = style.colour(self.theme.ink);
            }
            self.state(State::Toggle { on: chosen == Some(index) });
            self.text(cell, label, style);
        }
    }

    /// A value between two arrows. `step` gives the action for -1 and for 1.
    pub fn stepper<A: Into<Action>>(
        &mut self,
        rect: Rect,
        label: &str,
        value: &str,
        step: impl Fn(i8) -> A,
    ) {
        self.control(rect, label, step(1));
        self.sideways([step(-1), step(1)]);
        self.fill(rect, RADIUS, self.theme.well);
        let mut middle = rect;
        let arrows =
            [(middle.cut_left(30.0), Icon::Previous), (middle.cut_right(30.0), Icon::Next)];
        for ((arrow, icon), (sign, by)) in arrows.into_iter().zip([("<", -1), (">", 1)]) {
            let hovered = self.hotspot(arrow, &format!("{label} {sign}"), step(by));
            self.fill(arrow, RADIUS, self.hovered(self.theme.well, hovered));
            self.icon(icon, arrow.centre(), self.theme.faint);
        }
        self.text(middle, value, self.body().centred());
    }

    /// A label with a switch at its right.
    pub fn switch(&mut self, rect: Rect, label: &str, on: bool, action: impl Into<Action>) {
        let hovered = self.control(rect, label, action);
        self.state(State::Toggle { on });
        self.fill(rect, RADIUS, self.hovered(self.theme.panel, hovered));
        let mut row = rect.inset(GAP, 0.0);
        let track = Rect::around(row.cut_right(34.0).centre(), 34.0, 20.0);
        let off = self.theme.border.towards(self.theme.faint, 0.3);
        self.fill(track, 10.0, if on { self.theme.accent } else { off });
        let knob = track.inset(10.0, 3.0).moved(if on { 7.0 } else { -7.0 }, 0.0);
        self.fill(knob, 7.0, super::Theme::WHITE);
        self.text(row, label, self.body());
    }

    /// A bar that is full at a share of 1.
    pub fn meter(&mut self, rect: Rect, share: f32, colour: Rgba) {
        self.fill(rect, rect.h / 2.0, self.theme.border);
        if share > 0.0 {
            let w = (rect.w * share.min(1.0)).max(rect.h);
            self.fill(Rect { w, ..rect }, rect.h / 2.0, colour);
        }
    }

    /// Shows at the right edge of `area` which part of a whole is in view.
    pub fn scroll_bar(&mut self, area: Rect, shown: Range<usize>, whole: usize) {
        let track = area.inset(0.0, GAP);
        let h = (track.h * shown.len() as f32 / whole as f32).max(GAP).min(track.h);
        let along = shown.start as f32 / whole.saturating_sub(shown.len()).max(1) as f32;
        let thumb = Rect::new(area.right() - 4.5, track.y + (track.h - h) * along, 2.5, h);
        self.fill(thumb, 1.25, self.theme.faint.faded(0.5));
    }

    /// A row of buttons with icons off the bottom of `area`, with a gap above it.
    pub fn icon_buttons<const N: usize>(&mut self, area: &mut Rect, buttons: [Button; N]) {
        let row = area.cut_bottom(30.0);
        area.cut_bottom(GAP);
        for (rect, button) in row.columns::<N>(4.0).into_iter().zip(buttons) {
            self.button(rect, button);
        }
    }

    /// Rings the focus, and names the icon that it or the mouse is on. These go over all else.
    pub fn highlights(&mut self, window: Rect) {
        if let Some(rect) = self.frame.focus_ring.take() {
            self.outline(rect.inset(-3.5, -3.5), RADIUS + 3.5, 2.0, self.theme.ink);
        }
        let Some((target, label)) = self.frame.tip.take() else { return };
        let style = self.caption().colour(self.theme.panel).centred();
        let width = self.width(&label, style) + 2.0 * GAP;
        let x = (target.centre().0 - width / 2.0).min(window.right() - width - 4.0);
        let y = if target.y < 40.0 { target.bottom() + 5.0 } else { target.y - 29.0 };
        let rect = Rect::new(x, y, width, 24.0);
        self.fill(rect, 6.0, self.theme.ink);
        self.text(rect, &label, style);
    }
}
