//! How far the search has found the evaluation to be off, after each pair of moves. A local fight
//! that is misjudged in one line is misjudged alike in the lines beside it.

use crate::{board::Board, random::scramble};

const ENTRIES: usize = 1 << 12;
/// A greater error is tactics, which says little of the next position.
const MAX_ERROR: i32 = 150;
/// An entry moves a sixteenth of the way to each error for each ply searched, up to this many.
const MAX_PLIES: i32 = 8;

pub(crate) struct CorrectionHistory([[i16; ENTRIES]; 2]);

impl CorrectionHistory {
    pub(crate) const EMPTY: Self = Self([[0; ENTRIES]; 2]);

    pub(crate) fn clear(&mut self) {
        self.0.as_flattened_mut().fill(0);
    }

    #[inline(always)]
    pub(crate) fn error(&self, board: &Board) -> i32 {
        self.0[board.to_move() as usize][place(board)].into()
    }

    #[inline]
    pub(crate) fn learn(&mut self, board: &Board, error: i32, plies: i32) {
        let mean = &mut self.0[board.to_move() as usize][place(board)];
        let surprise = error.clamp(-MAX_ERROR, MAX_ERROR) - i32::from(*mean);
        *mean += (surprise * plies.min(MAX_PLIES) / 16) as i16;
    }
}

#[inline(always)]
fn place(board: &Board) -> usize {
    let [last, before] = board.position().recent().map(|point| u32::from(point.bits()));
    scramble(last << 16 | before) as usize % ENTRIES
}
