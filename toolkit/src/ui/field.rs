//! Drawing a text field.

use std::ops::Range;

use super::{
    RADIUS, Role, State, Typed, Ui,
    field_layout::{FieldLayout, Stops},
    lines::{self, char_start},
};
use crate::{Command, Program, draw::Rect, program::action};

/// Only about so many bytes on each side of the caret are laid out, since a text may be megabytes.
const NEARBY: usize = 16 << 10;

/// A text field, yet to be placed.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    /// Tells it from the others, in [`Command::Field`].
    pub number: usize,
    /// Its name.
    pub label: &'a str,
    /// What is shown while it is empty.
    pub prompt: &'a str,
    /// What is in it.
    pub typed: &'a Typed,
    /// Whether typing goes here.
    pub has_caret: bool,
}

/// The part of a field's text that is laid out, with the composition in it.
struct Excerpt {
    text: String,
    /// Where it starts in the whole text.
    start: usize,
    composition: Range<usize>,
}

impl Excerpt {
    fn of(typed: &Typed) -> Self {
        let (text, caret) = (typed.text(), typed.caret);
        let start = char_start(text, caret.saturating_sub(NEARBY) / NEARBY * NEARBY);
        let (before, after) = (&text[start..caret], &text[caret..char_start(text, caret + NEARBY)]);
        let composition = before.len()..before.len() + typed.composition.len();
        Self { text: [before, &typed.composition, after].concat(), start, composition }
    }

    /// The offset in the whole text of a place in the excerpt.
    fn offset(&self, at: usize) -> usize {
        let composed = at.clamp(self.composition.start, self.composition.end);
        self.start + at - (composed - self.composition.start)
    }
}

impl<P: Program> Ui<'_, P> {
    /// A text field in a place of the caller's choosing.
    pub fn field(&mut self, rect: Rect, field: Field) {
        let Field { number, label, prompt, typed, has_caret } = field;
        let (theme, style, excerpt) = (self.theme, self.body(), Excerpt::of(typed));
        self.control(rect, label, action::<P>(Command::Field(number)));
        self.role(Role::Field);
        let (multiline, selected) = (typed.multiline, !typed.selection().is_empty());
        self.state(State::Field {
            text: typed.text().into(),
            prompt: prompt.into(),
            multiline,
            selected,
        });
        let (control, rect) = (rect, self.face(rect));
        self.fill(rect, RADIUS, theme.well);
        self.outline(rect, RADIUS, 1.0, if has_caret { theme.accent } else { theme.border });
        let is_centred = rect.h < 2.0 * style.line_height() + 14.0;
        let spare = if is_centred { (rect.h - style.line_height()) / 2.0 } else { 7.0 };
        let inner = rect.inset(10.0, spare);
        let first = Rect { h: style.line_height(), ..inner };
        if excerpt.text.is_empty() {
            self.text(first.moved(4.0, 0.0), prompt, style.colour(theme.faint));
        }

        let rows = self.rows(&excerpt.text, if typed.multiline { inner.w } else { f32::MAX });
        let row_of = |at: usize| rows.iter().rposition(|row| row.start <= at).unwrap_or(0);
        let (caret_row, room) = (row_of(excerpt.composition.end), (inner.h / first.h) as usize);
        let top = row_of(typed.top.get().saturating_sub(excerpt.start));
        let top = top.min(rows.len().saturating_sub(room.max(1)));
        let top = top.clamp(caret_row.saturating_sub(room.max(1) - 1), caret_row);
        let shown = top..(top + room.max(1)).min(rows.len());
        typed.top.set(excerpt.offset(rows[top].start));

        let near = top.saturating_sub(room + 1)..(shown.end + room + 1).min(rows.len());
        let (mut stops, mut caret) = (Vec::new(), None);
        for index in near.clone() {
            let (text, start) = (&excerpt.text[rows[index].clone()], (rows[index].start, inner.x));
            let mut row = lines::stops(self.fonts, text, start, style);
            let caret_x = row.iter().find(|stop| stop.0 >= excerpt.composition.end).or(row.last());
            let caret_x = caret_x.map(|stop| stop.1).filter(|_| index == caret_row);
            // One long line slides to keep its caret in view.
            let slide = caret_x.map_or(0.0, |x| (x - inner.right()).max(0.0));
            row.iter_mut().for_each(|stop| stop.1 -= slide);
            if shown.contains(&index) {
                let line = first.moved(0.0, first.h * (index - top) as f32);
                let selection = if has_caret { typed.selection() } else { 0..0 };
                self.row(line, &excerpt, &row, selection);
                caret = caret.or(caret_x.map(|x| Rect { x: x - slide, w: 1.5, ..line }));
            }
            stops.push(row.into_iter().map(|(at, x)| (excerpt.offset(at), x)).collect());
        }
        let caret = caret.filter(|_| has_caret);
        caret.into_iter().for_each(|caret| self.fill(caret, 0.0, theme.ink));
        if shown.len() < rows.len() && typed.multiline {
            let end = excerpt.offset(rows[shown.end - 1].end);
            self.scroll_bar(rect, typed.top.get()..end, typed.text().len());
        }
        self.frame.fields.push(FieldLayout {
            number,
            rect: control,
            multiline: typed.multiline,
            caret,
            rows: stops,
            shown: shown.start - near.start..shown.end - near.start,
            caret_row: caret_row - near.start,
            first,
        });
    }

    /// The ranges of the wrapped rows, less the line end or the space that ends each.
    fn rows(&mut self, text: &str, width: f32) -> Vec<Range<usize>> {
        let (mut rows, mut start, style) = (Vec::new(), 0, self.body());
        for mut rest in text.split('\n') {
            loop {
                let fits = lines::fitting(self.fonts, rest, width, style);
                let end = if fits == rest.len() { fits } else { lines::last_break(rest, fits) };
                rows.push(start..start + end);
                if end == rest.len() {
                    start += end + 1;
                    break;
                }
                let next = end + usize::from(rest[end..].starts_with(' '));
                (start, rest) = (start + next, &rest[next..]);
            }
        }
        rows
    }

    /// Draws as much of a row as lies within `line`.
    fn row(&mut self, line: Rect, excerpt: &Excerpt, stops: &Stops, selection: Range<usize>) {
        let inside = |stop: &&(usize, f32)| (line.x - 0.5..=line.right() + 0.5).contains(&stop.1);
        let span = |within: &dyn Fn(usize) -> bool| {
            let mut stops = stops.iter().filter(inside).filter(|stop| within(stop.0));
            let (from, to) = (stops.next()?, stops.next_back()?);
            Some((from.0..to.0, Rect { x: from.1, w: to.1 - from.1, ..line }))
        };
        let between = |range: &Range<usize>, at| (range.start..=range.end).contains(&at);
        let selected = span(&|at| between(&selection, excerpt.offset(at)));
        if let Some((_, rect)) = selected.filter(|_| !selection.is_empty()) {
            self.fill(rect, 2.0, self.theme.accent.faded(0.25));
        }
        if let Some((_, mut rect)) = span(&|at| between(&excerpt.composition, at)) {
            self.fill(rect.cut_bottom(1.5), 0.0, self.theme.accent);
        }
        if let Some((range, rect)) = span(&|_| true) {
            self.text(rect, &excerpt.text[range], self.body());
        }
    }
}
