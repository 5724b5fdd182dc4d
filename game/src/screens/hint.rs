//! A suggested move.

use stackstone_engine::{Point, Position};

/// A hint, which holds for one position only.
#[derive(Default)]
pub struct Hint {
    asked_for: Option<Position>,
    point: Option<Point>,
}

impl Hint {
    pub fn ask(&mut self, position: &Position) {
        if self.asked_for.as_ref() != Some(position) {
            *self = Self { asked_for: Some(position.clone()), point: None };
        }
    }

    pub fn is_awaited(&self, position: &Position) -> bool {
        self.asked_for.as_ref() == Some(position) && self.point.is_none()
    }

    pub fn give(&mut self, point: Option<Point>) {
        self.point = point;
        self.asked_for.take_if(|_| point.is_none());
    }

    pub fn point(&self, position: &Position) -> Option<Point> {
        self.point.filter(|_| self.asked_for.as_ref() == Some(position))
    }
}
