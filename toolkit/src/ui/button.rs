//! Buttons: one alone, rows of them, and a phone's bar.

use std::borrow::Cow;

use super::{BAR_HEIGHT, GAP, RADIUS, State, Style, TARGET, Ui};
use crate::{
    Program,
    draw::{Rect, Rgba},
};

/// The room that a label wants at each side.
const PADDING: f32 = 8.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
    Plain,
    Primary,
    /// With no face until the mouse is over it.
    Quiet,
    Lit,
}

/// A button, yet to be placed.
#[must_use]
pub struct Button<'a, P: Program> {
    pub(super) label: Cow<'a, str>,
    pub(super) action: P::Action,
    icon: Option<P::Icon>,
    in_bar: Option<(P::Icon, Cow<'a, str>)>,
    pub(super) look: Look,
    is_switch: bool,
    pub(super) enabled: bool,
}

impl<'a, P: Program> Button<'a, P> {
    /// A plain one, in words.
    pub fn new(label: impl Into<Cow<'a, str>>, action: impl Into<P::Action>) -> Self {
        let (label, action, look) = (label.into(), action.into(), Look::Plain);
        Self { label, action, icon: None, in_bar: None, look, is_switch: false, enabled: true }
    }

    /// In a phone's bar it is this icon, over its label.
    pub fn in_bar(self, icon: P::Icon) -> Self {
        let label = self.label.clone();
        self.in_bar_as(icon, label)
    }

    /// As [`in_bar`](Self::in_bar), for a label that is too long there.
    pub fn in_bar_as(self, icon: P::Icon, caption: impl Into<Cow<'a, str>>) -> Self {
        Self { in_bar: Some((icon, caption.into())), ..self }
    }

    /// Shows an icon, and the label only as a tip.
    pub fn icon(self, icon: P::Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// The one that most people want.
    pub fn primary(self) -> Self {
        Self { look: Look::Primary, ..self }
    }

    /// With no face until the mouse is over it.
    pub fn quiet(self) -> Self {
        Self { look: Look::Quiet, ..self }
    }

    /// Shows whether what the button switches is on.
    pub fn lit(self, on: bool) -> Self {
        Self { look: if on { Look::Lit } else { self.look }, is_switch: true, ..self }
    }

    /// A button that is off keeps its place in the order of focus, so its action must check too.
    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}

/// Shares out a row among things that want these widths: equally, but that none gets less than it
/// wants. If they want too much, each gives up the same share of what it has beyond a finger's need.
pub(super) fn share_out(row: Rect, wanted: &[f32], gap: f32) -> Vec<Rect> {
    let (room, sum) = (row.w - gap * (wanted.len() as f32 - 1.0), wanted.iter().sum::<f32>());
    let mut equal = room / wanted.len() as f32;
    for _ in wanted {
        let wide = wanted.iter().filter(|&&it| it > equal);
        let others = wanted.len() - wide.clone().count();
        equal = (room - wide.sum::<f32>()) / others.max(1) as f32;
    }
    let floors: f32 = wanted.iter().map(|it| it.min(TARGET)).sum();
    let width = |wants: f32| match wants.min(TARGET) {
        _ if sum <= room => wants.max(equal),
        floor if floors < room => floor + (wants - floor) * (room - floors) / (sum - floors),
        _ => wants * room / sum,
    };
    let mut x = row.x;
    let cell = |&wants: &f32| {
        let rect = Rect { x, w: width(wants), ..row };
        x += rect.w + gap;
        rect
    };
    wanted.iter().map(cell).collect()
}

/// Places things of these widths on as few rows as hold them, off the top of `area`. The rows are
/// made about equally long.
pub(super) fn flow(area: &mut Rect, wanted: &[f32], height: f32, gap: f32) -> Vec<Rect> {
    let width = area.w;
    let rows_of = |most: usize| {
        let (mut rows, mut rest) = (Vec::new(), wanted);
        while !rest.is_empty() {
            let fits = |&count: &usize| {
                rest[..count].iter().sum::<f32>() + gap * (count - 1) as f32 <= width
            };
            let count = (1..=most.min(rest.len())).rfind(fits).unwrap_or(1);
            rows.push(&rest[..count]);
            rest = &rest[count..];
        }
        rows
    };
    let fewest = rows_of(wanted.len()).len();
    let rows = (1..=wanted.len()).map(rows_of).find(|rows| rows.len() == fewest);
    let mut cells = Vec::new();
    for (index, row) in rows.into_iter().flatten().enumerate() {
        area.cut_top(if index == 0 { 0.0 } else { gap });
        cells.extend(share_out(area.cut_top(height), row, gap));
    }
    cells
}

impl<P: Program> Ui<'_, P> {
    /// A face as it looks under the mouse.
    pub fn hovered(&self, face: Rgba, hovered: bool) -> Rgba {
        if hovered { face.towards(self.theme.ink, 0.09) } else { face }
    }

    /// A button's face, and the style of its label.
    fn looks(&self, button: &Button<P>) -> (Rgba, Style) {
        let (theme, style) = (self.theme, self.body().centred());
        let (face, ink) = match button.look {
            _ if !button.enabled => {
                (theme.well.towards(theme.panel, 0.5), theme.faint.towards(theme.panel, 0.5))
            }
            Look::Plain => (theme.well, theme.ink),
            Look::Primary => (theme.accent, theme.on_accent),
            Look::Quiet => (theme.ink.faded(0.0), theme.faint),
            Look::Lit => (theme.panel.towards(theme.accent, 0.18), theme.accent),
        };
        (face, if button.look == Look::Primary { style.bold() } else { style }.colour(ink))
    }

    /// Registers a button, and says whether it is to look hovered.
    fn button_control(&mut self, rect: Rect, button: &Button<P>) -> bool {
        let hovered = self.control(rect, &button.label, button.action.clone());
        self.state(match button.look {
            _ if !button.enabled => State::Disabled,
            look if button.is_switch => State::Toggle { on: look == Look::Lit },
            _ => State::Plain,
        });
        hovered && button.enabled
    }

    /// A button in a place of the caller's choosing.
    pub fn button(&mut self, rect: Rect, button: Button<P>) {
        self.draw_button(rect, &button);
    }

    pub(super) fn draw_button(&mut self, rect: Rect, button: &Button<P>) {
        let (face, style) = self.looks(button);
        let hovered = self.button_control(rect, button);
        self.last_control().has_tip = button.icon.is_some();
        let rect = self.face(rect);
        self.fill(rect, RADIUS, self.hovered(face, hovered));
        match button.icon {
            Some(icon) => self.icon(icon, rect.centre(), style.colour),
            None => self.label(rect.inset(GAP / 2.0, 0.0), &button.label, style),
        }
    }

    /// The width that shows a button whole.
    pub fn button_width(&mut self, button: &Button<P>) -> f32 {
        let least = self.row_height().min(TARGET);
        if button.icon.is_some() {
            return least;
        }
        (self.width(&button.label, self.looks(button).1) + 2.0 * PADDING).max(least)
    }

    /// Buttons side by side, on as many rows as their labels need, off the top of `area`.
    pub(super) fn flow_buttons(&mut self, area: &mut Rect, buttons: &[Button<P>]) {
        // Some of their padding is given up before another row is taken.
        let least = self.row_height().min(TARGET);
        let wants = |button| (self.button_width(button) - PADDING + 2.0).max(least);
        let wanted: Vec<_> = buttons.iter().map(wants).collect();
        let cells = flow(area, &wanted, self.row_height(), self.spacing());
        cells.into_iter().zip(buttons).for_each(|(rect, button)| self.draw_button(rect, button));
    }

    /// The buttons that are wanted most, off the bottom of `area`.
    pub(super) fn bar(&mut self, area: &mut Rect, buttons: &[Button<P>]) {
        if buttons.is_empty() {
            return;
        }
        if !self.is_phone() {
            let height = self.measure(area.w, &|ui, area| ui.flow_buttons(area, buttons));
            self.flow_buttons(&mut area.cut_bottom(height), buttons);
            area.cut_bottom(GAP);
            return;
        }
        let (bar, style) = (area.cut_bottom(BAR_HEIGHT), self.body().size(12.0).bold());
        self.fill(Rect { h: 1.0, ..bar.inset(-GAP, 0.0) }, 0.0, self.theme.border);
        let wants = |button: &Button<P>| match &button.in_bar {
            Some((_, caption)) => (self.width(caption, style) + 4.0).max(TARGET),
            None => self.button_width(button),
        };
        let wanted: Vec<_> = buttons.iter().map(wants).collect();
        for (rect, button) in share_out(bar, &wanted, 0.0).into_iter().zip(buttons) {
            self.bar_button(rect, button);
        }
    }

    fn bar_button(&mut self, rect: Rect, button: &Button<P>) {
        let Some((icon, caption)) = &button.in_bar else {
            return self.draw_button(rect.inset(0.0, 4.0), button);
        };
        let (face, mut style) = self.looks(button);
        let face = if button.enabled && button.look == Look::Lit { face } else { self.theme.panel };
        if button.enabled && button.look == Look::Primary {
            style = style.colour(self.theme.accent);
        }
        let hovered = self.button_control(rect, button);
        let mut inner = rect.inset(1.0, 4.0);
        self.fill(inner, RADIUS, self.hovered(face, hovered));
        self.icon(*icon, inner.cut_top(28.0).moved(0.0, 2.0).centre(), style.colour);
        self.label(inner, caption, style.size(12.0));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn widths(wanted: &[f32]) -> Vec<(f32, f32)> {
        let cells = flow(&mut Rect::new(0.0, 0.0, 300.0, 500.0), wanted, 10.0, 0.0);
        cells.iter().map(|cell| (cell.y, cell.w)).collect()
    }

    #[test]
    fn buttons_are_equal_until_a_label_needs_more_and_then_wrap_evenly() {
        assert_eq!(widths(&[50.0, 60.0, 70.0]), [(0.0, 100.0); 3]);
        assert_eq!(widths(&[50.0, 180.0, 50.0]), [(0.0, 60.0), (0.0, 180.0), (0.0, 60.0)]);
        assert_eq!(widths(&[90.0; 4]), [(0.0, 150.0), (0.0, 150.0), (10.0, 150.0), (10.0, 150.0)]);
        assert_eq!(widths(&[400.0]), [(0.0, 300.0)]);
    }
}
