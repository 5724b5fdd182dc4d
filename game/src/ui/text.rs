//! Setting text: one line, cut to fit, or a paragraph, wrapped.

use super::Ui;
use crate::draw::{Rect, Rgba, Shape, Weight};

const LEADING: f32 = 1.42;
/// More characters than any line has room for. A record's comment may run to megabytes.
const LONGEST_LINE: usize = 500;
const MOST_LINES: usize = 200;
/// The least share of its size that a label is set at.
const LEAST_SHARE: f32 = 0.85;
/// Marks that may not start a line of Chinese.
const CLOSING_MARKS: &str = "，。、；：！？）”…";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub size: f32,
    pub weight: Weight,
    pub colour: Rgba,
    pub align: Align,
}

impl Style {
    pub const fn size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub const fn bold(self) -> Self {
        Self { weight: Weight::Bold, ..self }
    }

    pub const fn colour(self, colour: Rgba) -> Self {
        Self { colour, ..self }
    }

    pub const fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub fn line_height(self) -> f32 {
        self.size * LEADING
    }
}

impl Ui<'_> {
    pub fn body(&self) -> Style {
        let size = if self.is_phone() { 15.0 } else { 14.0 };
        Style { size, weight: Weight::Regular, colour: self.theme.ink, align: Align::Left }
    }

    pub fn caption(&self) -> Style {
        self.body().size(13.0).colour(self.theme.faint)
    }

    pub fn heading(&self) -> Style {
        self.body().size(17.0).bold()
    }

    pub fn width(&mut self, text: &str, style: Style) -> f32 {
        self.fonts.width(text, style.size, style.weight)
    }

    /// One line, centred between the top and bottom of `rect`. What does not fit is cut off.
    pub fn text(&mut self, rect: Rect, text: &str, style: Style) {
        let visible = |letter: char| if letter.is_control() { ' ' } else { letter };
        let mut text: String = text.chars().take(LONGEST_LINE).map(visible).collect();
        if self.fitting(&text, rect.w + 0.5, style) < text.len() {
            let room = rect.w - self.width("...", style);
            text.truncate(self.fitting(&text, room, style));
            text.push_str("...");
        }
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

    /// A control's text. What only just fails to fit is set a little smaller, and on a phone what
    /// is longer still takes two lines.
    pub fn label(&mut self, rect: Rect, text: &str, style: Style) {
        let share = (rect.w / self.width(text, style)).min(1.0);
        let smallest = style.size(style.size * LEAST_SHARE);
        if share < LEAST_SHARE && self.is_phone() && rect.h >= 2.0 * smallest.line_height() {
            let mut lines = Rect::around(rect.centre(), rect.w, 2.0 * smallest.line_height());
            return self.paragraph(&mut lines, text, smallest);
        }
        self.text(rect, text, style.size(style.size * share.max(LEAST_SHARE)));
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
        let (mut lines, mut rest) = (Vec::new(), text.trim());
        while !rest.is_empty() && lines.len() < most {
            let fits = self.fitting(rest, width, style);
            let end = match rest[..fits].find('\n') {
                _ if lines.len() + 1 == most => rest.len(),
                Some(newline) => newline,
                None if fits == rest.len() => fits,
                None => last_break(rest, fits),
            };
            lines.push(rest[..end].trim_end());
            rest = rest[end..].trim_start();
        }
        lines
    }

    /// How many bytes of `text` fit in `width`.
    pub(super) fn fitting(&mut self, text: &str, mut width: f32, style: Style) -> usize {
        let overflows = |&(_, letter): &(usize, char)| {
            let visible = if letter.is_control() { ' ' } else { letter };
            width -= self.width(visible.encode_utf8(&mut [0; 4]), style);
            width < 0.0
        };
        text.char_indices().find(overflows).map_or(text.len(), |(index, _)| index)
    }
}

/// The last place up to `limit` where a line may end: at a space, or next to a hanzi. It is never 0.
pub(super) fn last_break(text: &str, limit: usize) -> usize {
    let wide = |letter: char| letter >= '\u{2e80}';
    let pairs = text.chars().zip(text.char_indices().skip(1));
    let breaks =
        pairs.take_while(|&(_, (index, _))| index <= limit).filter(|&(before, (_, next))| {
            next == ' ' || (wide(before) || wide(next)) && !CLOSING_MARKS.contains(next)
        });
    let first_letter = text.chars().next().map_or(0, char::len_utf8);
    breaks.last().map_or(limit.max(first_letter), |(_, (index, _))| index)
}
