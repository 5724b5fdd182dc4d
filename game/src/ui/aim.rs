//! Showing which point a finger has chosen, before anything is put there.

use stackstone_engine::Point;

use super::{Board, GAP, Theme, Ui};
use crate::{action::Action, draw::Rect, language::say};

/// How far from the point its name is shown, to be clear of the finger.
const FINGER_REACH: f32 = 56.0;

impl Board {
    /// Lights the point's row and column, since the finger hides the point itself.
    pub(super) fn cross_hairs(&self, ui: &mut Ui, point: Point) {
        let ((x, y), grid) = (self.centre(point), self.grid());
        let (clear, ink) = (self.cell * 0.62, Theme::MARK_GREEN.faded(0.75));
        for (from, to) in [
            ((grid.x, y), (x - clear, y)),
            ((x + clear, y), (grid.right(), y)),
            ((x, grid.y), (x, y - clear)),
            ((x, y + clear), (x, grid.bottom())),
        ] {
            if from.0 < to.0 || from.1 < to.1 {
                ui.fill(Rect::spanning(from, to).inset(-1.25, -1.25), 0.0, ink);
            }
        }
        ui.ring((x, y), clear, 2.5, Theme::MARK_GREEN);
    }
}

/// Names the point under a finger. Where no button offers it afterwards, the name stays.
pub fn name_aim(ui: &mut Ui) {
    let Some((board, point)) = ui.frame.board.zip(ui.attention.aimed_point()) else {
        return;
    };
    let has_button = ui.frame.control(&Action::Point(point)).is_some();
    let text = match ui.attention.pointer {
        Some(_) => point.to_string(),
        None if has_button || ui.offered().is_none() => return,
        None => say!(ui.language, board_tap_again, point),
    };
    let (style, (x, y)) = (ui.heading().colour(Theme::WHITE).centred(), board.centre(point));
    let (w, h) = (ui.width(&text, style) + 3.0 * GAP, 32.0);
    // At the top of the window it goes beside the finger, on the side with more room.
    let (x, y) = match y - FINGER_REACH {
        above if above >= h / 2.0 => (x, above),
        _ => (x + (FINGER_REACH + w / 2.0).copysign(board.rect.centre().0 - x), y.max(h)),
    };
    let x = x.min(board.rect.right() - w / 2.0).max(board.rect.x + w / 2.0);
    let bubble = Rect::around((x, y), w, h);
    ui.fill(bubble, h / 2.0, Theme::MARK_GREEN);
    ui.text(bubble, &text, style);
}
