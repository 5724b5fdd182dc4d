//! Buttons and their kin.

use super::{Icon, State, TARGET, Ui};
use crate::{
    action::Action,
    draw::{Rect, Rgba},
};

pub const BUTTON_HEIGHT: f32 = 34.0;
pub const GAP: f32 = 8.0;
pub const RADIUS: f32 = 8.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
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
    pub(super) in_bar: Option<(Icon, &'a str)>,
    pub(super) look: Look,
    pub(super) enabled: bool,
}

impl<'a> Button<'a> {
    pub fn new(label: &'a str, action: impl Into<Action>) -> Self {
        let (action, look) = (action.into(), Look::Plain);
        Self { label, action, icon: None, in_bar: None, look, enabled: true }
    }

    /// In a phone's bar it is this icon, over its label.
    pub fn in_bar(self, icon: Icon) -> Self {
        let label = self.label;
        self.in_bar_as(icon, label)
    }

    /// As [`in_bar`](Self::in_bar), for a label that is too long there.
    pub fn in_bar_as(self, icon: Icon, caption: &'a str) -> Self {
        Self { in_bar: Some((icon, caption)), ..self }
    }

    /// Shows an icon, and the label only as a tip.
    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn in_words(self) -> Self {
        Self { icon: None, ..self }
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

    /// A button's face and ink.
    pub(super) fn colours(&self, button: &Button) -> (Rgba, Rgba) {
        let theme = self.theme;
        match button.look {
            _ if !button.enabled => {
                (theme.well.towards(theme.panel, 0.5), theme.faint.towards(theme.panel, 0.5))
            }
            Look::Plain => (theme.well, theme.ink),
            Look::Primary => (theme.accent, theme.on_accent),
            Look::Quiet => (theme.panel, theme.faint),
            Look::Lit => (theme.panel.towards(theme.accent, 0.18), theme.accent),
        }
    }

    /// Registers a button, and says whether it is to look hovered.
    pub(super) fn button_control(&mut self, rect: Rect, button: &Button) -> bool {
        let hovered = self.control(rect, button.label, button.action.clone());
        self.state(match button.look {
            _ if !button.enabled => State::Disabled,
            Look::Lit => State::Toggle { on: true },
            _ => State::Plain,
        });
        hovered && button.enabled
    }

    pub fn button(&mut self, rect: Rect, button: Button) {
        let (face, ink) = self.colours(&button);
        let wants_tip = self.hovers(rect) || self.has_focus(&button.action);
        let hovered = self.button_control(rect, &button);
        let rect = self.face(rect);
        self.fill(rect, RADIUS, self.hovered(face, hovered));
        let style = self.body().colour(ink).centred();
        let style = if button.look == Look::Primary { style.bold() } else { style };
        match button.icon {
            Some(icon) => self.icon(icon, rect.centre(), ink),
            None => self.label(rect.inset(GAP / 2.0, 0.0), button.label, style),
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
        let well = if self.is_phone() { rect.inset(2.0, 4.0) } else { rect };
        self.fill(well, RADIUS + 1.0, self.theme.well);
        for (index, (label, action)) in choices.iter().enumerate() {
            let cell = well.inset(3.0, 3.0).column(index, choices.len(), 0.0);
            let target =
                if self.is_phone() { rect.column(index, choices.len(), 0.0) } else { cell };
            let mut style = self.caption().size(13.5).centred();
            if chosen == Some(index) {
                self.shadow(cell, RADIUS - 2.0, 2.0, 0.3);
                self.fill(cell, RADIUS - 2.0, self.theme.raised);
                style = style.bold();
            }
            if self.control(target, label, action.clone()) || chosen == Some(index) {
                style = style.colour(self.theme.ink);
            }
            self.state(State::Toggle { on: chosen == Some(index) });
            let padding = if self.is_phone() { 3.0 } else { 0.0 };
            self.label(cell.inset(padding, -3.0), label, style);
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
        self.fill(self.face(rect), RADIUS, self.theme.well);
        let (mut middle, width) = (rect, if self.is_phone() { TARGET } else { 30.0 });
        let arrows =
            [(middle.cut_left(width), Icon::Previous), (middle.cut_right(width), Icon::Next)];
        for ((arrow, icon), (sign, by)) in arrows.into_iter().zip([("<", -1), (">", 1)]) {
            let hovered = self.hotspot(arrow, &format!("{label} {sign}"), step(by));
            self.fill(self.face(arrow), RADIUS, self.hovered(self.theme.well, hovered));
            self.icon(icon, arrow.centre(), self.theme.faint);
        }
        let overhang = if self.is_phone() { GAP } else { 0.0 };
        self.label(middle.inset(-overhang, 0.0), value, self.body().centred());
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
        self.name_aim();
        if let Some(rect) = self.frame.focus_ring.take() {
            let out = if self.is_phone() { 0.0 } else { 3.5 };
            self.outline(rect.inset(-out, -out), RADIUS + out.max(2.0), 2.0, self.theme.ink);
        }
        let Some((target, label)) = self.frame.tip.take() else { return };
        let style = self.caption().colour(self.theme.panel).centred();
        let width = self.width(&label, style) + 2.0 * GAP;
        let x = (target.centre().0 - width / 2.0).min(window.right() - width - 4.0).max(4.0);
        let y = if target.y < 40.0 { target.bottom() + 5.0 } else { target.y - 29.0 };
        let rect = Rect::new(x, y, width, 24.0);
        self.fill(rect, 6.0, self.theme.ink);
        self.text(rect, &label, style);
    }
}
