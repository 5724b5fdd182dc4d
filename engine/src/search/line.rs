//! Filling out the root's principal variation, which a cut-off or a win at sight leaves short.

use super::{Evaluator, Listener, Search, first_guess};
use crate::{Point, patterns::class::Force, tree::value};

impl<E: Evaluator, O: Listener + ?Sized> Search<'_, E, O> {
    /// Goes on from the line's end with forced moves, and with those that the transposition table
    /// has. The board is left as it was.
    #[inline(never)]
    pub(super) fn fill_out_line(&mut self, value: i16) {
        let (board, line) = (&mut *self.walk.board, self.lines.root_line_mut());
        let longest =
            value::to_score(value).win_in().map_or(usize::MAX, |it| it.unsigned_abs() as usize);
        let before = board.position().recent();
        let (mut made, mut is_known, mut is_over) = (0, true, false);
        for place in &mut *line {
            is_known &= *place != Point::NONE;
            if !is_known {
                let stored = self.table.find(board.key()).map(|record| record.best_move);
                let next = first_guess::urgent(board).or(stored).filter(|&point| {
                    let goes_on = !is_over && made < longest;
                    goes_on && board.position().is_vacant(point) && !board.is_forbidden(point)
                });
                *place = next.unwrap_or(Point::NONE);
            }
            if *place == Point::NONE {
                break;
            }
            is_over = board.pattern(*place, board.to_move()).is(Force::Five);
            board.make(*place);
            made += 1;
        }
        for ply in (0..made).rev() {
            board.unmake(if ply < 2 { before[1 - ply] } else { line[ply - 2] });
        }
    }
}
