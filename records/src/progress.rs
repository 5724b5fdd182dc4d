//! How far a reader has come in its input.

use std::ops::{ControlFlow, Range};

use crate::error::{Cause, Error};

/// The bytes between two reports.
const STRIDE: usize = 64 << 10;

/// Is told the share of the input that has been read, from 0 to 1, and may stop the reader.
pub type Watcher<'a> = &'a mut dyn FnMut(f32) -> ControlFlow<()>;

pub(crate) struct Progress<'a> {
    watcher: Option<Watcher<'a>>,
    /// The addresses of the input, which tell how far along it any part of it lies.
    input: Range<usize>,
    due: usize,
}

impl<'a> Progress<'a> {
    pub(crate) fn new(watcher: Option<Watcher<'a>>) -> Self {
        Self { watcher, input: 0..0, due: 0 }
    }

    pub(crate) fn follow(&mut self, input: &[u8]) {
        let start = input.as_ptr().addr();
        (self.input, self.due) = (start..start + input.len(), start + STRIDE);
    }

    /// The reader has come to this part of the input.
    pub(crate) fn reach(&mut self, part: &[u8]) -> Result<(), Error> {
        let at = part.as_ptr().addr();
        if !(self.due..self.input.end).contains(&at) {
            return Ok(());
        }
        self.due = at + STRIDE;
        let share = (at - self.input.start) as f32 / self.input.len() as f32;
        let is_stopped = self.watcher.as_mut().is_some_and(|watcher| watcher(share).is_break());
        if is_stopped { Err(Cause::Stopped.anywhere()) } else { Ok(()) }
    }
}
