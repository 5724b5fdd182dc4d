//! Where a text field's characters lie in a frame, so that input can move the caret among them.

use std::ops::Range;

use super::Caret;
use crate::draw::{Rect, Xy};

/// The way that an arrow points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// To the left.
    Left,
    /// To the right.
    Right,
    /// Upwards.
    Up,
    /// Downwards.
    Down,
}

/// How far a caret leaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// To an end of its row.
    Row,
    /// By the rows on show.
    Page,
    /// So many rows beyond those on show.
    Scroll(usize),
    /// To an end of the text.
    Text,
}

/// Each place in a row where the caret can stand: its offset in the text, and how far across it is.
pub(super) type Stops = Vec<(usize, f32)>;

/// A text field in a frame.
pub struct FieldLayout {
    /// As in its [`Field`](super::Field).
    pub number: usize,
    /// Where it is.
    pub rect: Rect,
    /// Whether it takes line ends.
    pub multiline: bool,
    /// Where the caret is drawn, if this field has it.
    pub caret: Option<Rect>,
    /// The rows on show and some around them. None is empty.
    pub(super) rows: Vec<Stops>,
    pub(super) shown: Range<usize>,
    pub(super) caret_row: usize,
    /// The first row on show.
    pub(super) first: Rect,
}

impl FieldLayout {
    fn offset_in(&self, row: usize, x: f32) -> usize {
        let stops = self.rows[row.min(self.rows.len() - 1)].iter();
        stops.min_by(|a, b| (a.1 - x).abs().total_cmp(&(b.1 - x).abs())).map_or(0, |stop| stop.0)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.rows.iter().map(Vec::len).sum::<usize>() == 1
    }

    /// Whether it has rows that are not on show.
    pub(crate) fn has_more(&self) -> bool {
        self.shown.len() < self.rows.len()
    }

    /// The offset in the text that is nearest to a place.
    pub fn offset_at(&self, (x, y): Xy) -> usize {
        let row = self.shown.start + ((y - self.first.y) / self.first.h) as usize;
        self.offset_in(row.min(self.shown.end - 1), x)
    }

    /// Where an arrow takes the caret; `None` where it leaves the field.
    pub fn step(&self, way: Direction) -> Option<Caret> {
        let row = match way {
            Direction::Left => return Some(Caret::Left),
            Direction::Right => return Some(Caret::Right),
            Direction::Up => self.caret_row.checked_sub(1)?,
            Direction::Down => Some(self.caret_row + 1).filter(|&row| row < self.rows.len())?,
        };
        Some(Caret::At(self.offset_in(row, self.caret?.x)))
    }

    /// The offset that the caret leaps to.
    pub fn leap(&self, reach: Reach, forward: bool) -> usize {
        let rows = match reach {
            Reach::Text => return if forward { usize::MAX } else { 0 },
            Reach::Row => {
                let stops = &self.rows[self.caret_row];
                return stops[if forward { stops.len() - 1 } else { 0 }].0;
            }
            Reach::Page => self.shown.len() - 1,
            Reach::Scroll(rows) => rows,
        };
        let row =
            if forward { self.shown.end - 1 + rows } else { self.shown.start.saturating_sub(rows) };
        self.offset_in(row, self.first.x)
    }
}
