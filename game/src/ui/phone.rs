//! What only a phone's layout has: rows for a finger, and a bar of buttons under the panel.

use super::{Button, Ui, widgets::Look};
use crate::draw::Rect;

/// The least width and height of anything that is pressed.
pub const TARGET: f32 = 44.0;
/// The height of a row of controls. They touch, so that no tap falls between two.
pub const PHONE_ROW: f32 = 48.0;
pub const BAR_HEIGHT: f32 = 56.0;
/// How far within its control a face is drawn.
const SEAM: f32 = 2.0;
/// The least and the most room for the name of a row.
const NAME_WIDTH: (f32, f32) = (64.0, 120.0);

/// Which layout the window has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Desktop,
    /// A phone's, with the panel under the board.
    Upright,
    /// A phone's, with the panel beside the board.
    Sideways,
}

impl Ui<'_> {
    pub fn is_phone(&self) -> bool {
        self.frame.format != Format::Desktop
    }

    /// The part of a control that is drawn.
    pub fn face(&self, control: Rect) -> Rect {
        if self.is_phone() { control.inset(SEAM, SEAM) } else { control }
    }

    /// A row of equal buttons off the top of `area`.
    pub fn button_row<'b>(&mut self, area: &mut Rect, all: impl IntoIterator<Item = Button<'b>>) {
        let (row, buttons) = (area.cut_top(PHONE_ROW), Vec::from_iter(all));
        let count = buttons.len();
        for (index, button) in buttons.into_iter().enumerate() {
            self.button(row.column(index, count, 0.0), button);
        }
    }

    /// Takes a row off the top of `area`, names it at its left, and returns the rest of it.
    pub fn named_row(&mut self, area: &mut Rect, name: &str) -> Rect {
        let mut row = area.cut_top(PHONE_ROW);
        let width = (row.w / 4.0).clamp(NAME_WIDTH.0, NAME_WIDTH.1);
        self.label(row.cut_left(width).inset(SEAM, 0.0), name, self.body());
        row
    }

    /// A panel: content that scrolls, over a bar of the buttons that are wanted most.
    pub fn panel<const N: usize>(
        &mut self,
        mut panel: Rect,
        buttons: [Button; N],
        content: impl FnOnce(&mut Self, &mut Rect),
    ) {
        let bar = panel.cut_bottom(BAR_HEIGHT);
        self.scrolled(panel, content);
        self.fill(Rect { h: 1.0, ..bar.inset(-8.0, 0.0) }, 0.0, self.theme.border);
        for (rect, button) in bar.columns::<N>(0.0).into_iter().zip(buttons) {
            self.bar_button(rect, button);
        }
    }

    fn bar_button(&mut self, rect: Rect, button: Button) {
        let Some((icon, caption)) = button.in_bar else { return self.button(rect, button) };
        let (mut face, mut ink) = self.colours(&button);
        if !button.enabled || button.look == Look::Plain {
            face = self.theme.panel;
        }
        if button.enabled && button.look == Look::Primary {
            (face, ink) = (self.theme.panel, self.theme.accent);
        }
        let hovered = self.button_control(rect, &button);
        let mut inner = rect.inset(1.0, 4.0);
        self.fill(inner, super::RADIUS, self.hovered(face, hovered));
        self.icon(icon, inner.cut_top(28.0).moved(0.0, 2.0).centre(), ink);
        let style = self.body().size(12.0).colour(ink).centred();
        let style = if button.look == Look::Primary { style.bold() } else { style };
        self.label(inner, caption, style);
    }
}
