//! Keeping the second half of a double tap or click off whatever the first has brought up.

use crate::{Program, draw::Xy, ui::Frame};

/// A finger that comes down this soon and this near, in units, makes a double tap. A mouse's
/// double click is the system's to tell.
const SOON_MS: u64 = 400;
const NEAR: f32 = 40.0;

/// The last click or tap.
pub struct Press<P: Program> {
    place: Xy,
    action: Option<P::Action>,
    /// When the finger was lifted.
    pub(super) lifted_ms: Option<u64>,
    /// Whether all that it was aimed at has gone, though something like it may be there.
    pub(super) is_spent: bool,
}

impl<P: Program> Press<P> {
    pub(super) fn new(place: Xy, action: Option<P::Action>) -> Self {
        let is_spent = action.as_ref().is_some_and(P::is_final);
        Self { place, action, lifted_ms: None, is_spent }
    }

    /// Whether pressing again would press something else.
    pub(super) fn has_lost_its_target(&self, frame: &Frame<P>) -> bool {
        self.is_spent || frame.control_at(self.place).map(|it| &it.action) != self.action.as_ref()
    }

    pub(super) fn is_doubled_by(&self, place: Xy, now_ms: u64) -> bool {
        let is_near = (place.0 - self.place.0).hypot(place.1 - self.place.1) <= NEAR;
        is_near && self.lifted_ms.is_some_and(|lifted_ms| now_ms < lifted_ms + SOON_MS)
    }
}
