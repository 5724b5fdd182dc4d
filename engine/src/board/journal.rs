//! The patterns that the last few moves replaced, so that unmaking one is a copy back.
//!
//! It is a ring: deep in a search the oldest moves drop out, and those few are worked out afresh.

use crate::{Colour, patterns::Pattern};

#[derive(Clone, Copy)]
pub(super) struct Change {
    pub(super) slot: u16,
    pub(super) before: Pattern,
}

/// It divides what a byte counts, so that an index may wrap by itself.
const CAPACITY: usize = crate::rules::selection::JOURNAL_ENTRIES;

/// Each move is Black's changes, then White's, then one entry whose `slot` holds both counts.
#[derive(Clone)]
pub(super) struct Journal {
    // Apart, since together they would be padded.
    slots: [u16; CAPACITY],
    patterns: [Pattern; CAPACITY],
    end: u8,
    /// How many entries before `end` have not been overwritten.
    intact: u16,
}

/// A run of entries.
#[derive(Clone, Copy)]
pub(super) struct Span {
    start: u8,
    length: u8,
}

impl Journal {
    pub(super) const EMPTY: Self =
        Self { slots: [0; CAPACITY], patterns: [Pattern::NONE; CAPACITY], end: 0, intact: 0 };

    pub(super) fn clear(&mut self) {
        self.intact = 0;
    }

    /// Where the next move's changes start.
    #[inline(always)]
    pub(super) fn end(&self) -> u8 {
        self.end
    }

    #[inline(always)]
    fn get(&self, index: u8) -> Change {
        let index = usize::from(index) % CAPACITY;
        Change { slot: self.slots[index], before: self.patterns[index] }
    }

    /// Goes through a run as two slices, of which the second is empty unless the run wraps.
    #[inline(always)]
    pub(super) fn for_each(&self, span: Span, mut visit: impl FnMut(Change)) {
        let (mut start, mut left) = (usize::from(span.start) % CAPACITY, usize::from(span.length));
        while left > 0 {
            let end = CAPACITY.min(start + left);
            for (&slot, &before) in self.slots[start..end].iter().zip(&self.patterns[start..end]) {
                visit(Change { slot, before });
            }
            (left, start) = (left - (end - start), 0);
        }
    }

    #[inline(always)]
    pub(super) fn put(&mut self, index: u8, change: Change) {
        let index = usize::from(index) % CAPACITY;
        self.slots[index] = change.slot;
        self.patterns[index] = change.before;
    }

    /// Ends a move, given where each colour's changes end.
    #[inline(always)]
    pub(super) fn close_move(&mut self, [black_end, white_end]: [u8; 2]) {
        let counts = [black_end.wrapping_sub(self.end), white_end.wrapping_sub(black_end)];
        self.put(white_end, Change { slot: u16::from_le_bytes(counts), before: Pattern::NONE });
        self.intact = (self.intact + u16::from(counts[0] + counts[1]) + 1).min(CAPACITY as u16);
        self.end = white_end.wrapping_add(1);
    }

    /// One colour's changes in a move that has only just been closed.
    #[inline(always)]
    pub(super) fn last_move(&self, colour: Colour) -> Span {
        let counts_at = self.end.wrapping_sub(1);
        let [black, white] = self.get(counts_at).slot.to_le_bytes();
        let white_start = counts_at.wrapping_sub(white);
        match colour {
            Colour::Black => Span { start: white_start.wrapping_sub(black), length: black },
            Colour::White => Span { start: white_start, length: white },
        }
    }

    /// Drops the last move, and returns its changes if they are all still here.
    #[inline(always)]
    pub(super) fn pop_move(&mut self) -> Option<Span> {
        let [black, white] = Colour::BOTH.map(|colour| self.last_move(colour));
        let entries = u16::from(black.length) + u16::from(white.length) + 1;
        let left = self.intact.checked_sub(entries);
        self.intact = left.unwrap_or(0);
        self.end = black.start;
        left.map(|_| Span { start: black.start, length: black.length + white.length })
    }
}
