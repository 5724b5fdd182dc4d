//! Handing over the turn with no stone, to see what a move threatens.

use super::Board;
use crate::Point;

impl Board {
    /// Returns what [`unpass`](Self::unpass) needs back.
    pub(crate) fn pass(&mut self) -> Point {
        let forgotten = self.position.recent()[1];
        self.hand_over();
        forgotten
    }

    pub(crate) fn unpass(&mut self, forgotten: Point) {
        let previous = self.position.recent()[1];
        self.hand_over();
        self.position.set_recent([previous, forgotten]);
    }

    fn hand_over(&mut self) {
        self.key = self.key.handed_over_if(true);
        self.position.set_to_move(self.to_move().opponent());
    }
}
