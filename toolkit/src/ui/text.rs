//! Setting text: one line, cut to fit, or a paragraph, wrapped.

use super::{Ui, lines};
use crate::{
    Program,
    draw::{Rect, Rgba, Shape, Weight},
};

const LEADING: f32 = 1.42;
const MOST_LINES: usize = 200;
/// The least share of its size that a label is set at.
const LEAST_SHARE: f32 = 0.85;
/// The leading of a label that takes two lines.
const TIGHT_LEADING: f32 = 1.2;

/// Where a line lies in its room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    /// At the left.
    Left,
    /// In the middle.
    Centre,
    /// At the right.
    Right,
}

/// How text is set. Start from [`Ui::body`].
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// In units.
    pub size: f32,
    /// Regular or bold.
    pub weight: Weight,
    /// The ink.
    pub colour: Rgba,
    /// Where each line lies.
    pub align: Align,
}

impl Style {
    /// At another size.
    pub const fn size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    /// In bold.
    pub const fn bold(self) -> Self {
        Self { weight: Weight::Bold, ..self }
    }

    /// In another colour.
    pub const fn colour(self, colour: Rgba) -> Self {
        Self { colour, ..self }
    }

    /// With each line in the middle.
    pub const fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    /// With each line at the right.
    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    /// From one line of a paragraph to the next.
    pub fn line_height(self) -> f32 {
        self.size * LEADING
    }
}

impl<P: Program> Ui<'_, P> {
    /// The style of most text.
    pub fn body(&self) -> Style {
        let size = if self.is_phone() { 15.0 } else { 14.0 };
        Style { size, weight: Weight::Regular, colour: self.theme.ink, align: Align::Left }
    }

    /// The style of what matters less.
    pub fn caption(&self) -> Style {
        self.body().size(13.0).colour(self.theme.faint)
    }

    /// The style of a headline.
    pub fn heading(&self) -> Style {
        self.body().size(17.0).bold()
    }

    /// The width of a text on one line.
    pub fn width(&mut self, text: &str, style: Style) -> f32 {
        self.fonts.width(text, style.size, style.weight)
    }

    /// One line, centred between the top and bottom of `rect`. What does not fit is cut off.
    pub fn text(&mut self, rect: Rect, text: &str, style: Style) {
        if self.is_measuring {
            return;
        }
        let text = lines::cut(self.fonts, text, rect.w, style);
        let width = self.width(&text, style);
        let left = match style.align {
            Align::Left => rect.x,
            Align::Centre => rect.centre().0 - width / 2.0,
            Align::Right => rect.right() - width,
        };
        let (x, y) = self.place((left, rect.centre().1 - style.size / 2.0));
        let (w, h) = self.place((width, style.size));
        let Style { weight, colour, .. } = style;
        self.frame.shapes.push(Shape::Text { rect: Rect::new(x, y, w, h), weight, colour, text });
    }

    /// A control's text. What only just fails to fit is set a little smaller, and what is longer
    /// still takes two lines if there is room.
    pub fn label(&mut self, rect: Rect, text: &str, style: Style) {
        let share = (rect.w / self.width(text, style)).min(1.0);
        let smallest = style.size(style.size * LEAST_SHARE);
        let height = smallest.size * TIGHT_LEADING;
        if share >= LEAST_SHARE || rect.h < 2.0 * height {
            return self.text(rect, text, style.size(style.size * share.max(LEAST_SHARE)));
        }
        let mut area = Rect::around(rect.centre(), rect.w, 2.0 * height);
        for line in self.wrap(text, rect.w, smallest, 2) {
            self.text(area.cut_top(height), line, smallest);
        }
    }

    /// The height that [`paragraph`](Self::paragraph) would take, given all that it wants.
    pub fn height(&mut self, text: &str, width: f32, style: Style) -> f32 {
        self.wrap(text, width, style, MOST_LINES).len() as f32 * style.line_height()
    }

    /// Wrapped text, which takes what it needs off the top of `area`.
    pub fn paragraph(&mut self, area: &mut Rect, text: &str, style: Style) {
        let room = ((area.h + 0.5) / style.line_height()) as usize;
        for line in self.wrap(text, area.w, style, room.min(MOST_LINES)) {
            self.text(area.cut_top(style.line_height()), line, style);
        }
    }

    /// Breaks text into at most `most` lines. The last holds all that is left.
    pub fn wrap<'t>(
        &mut self,
        text: &'t str,
        width: f32,
        style: Style,
        most: usize,
    ) -> Vec<&'t str> {
        lines::wrap(self.fonts, text, width, style, most)
    }
}
