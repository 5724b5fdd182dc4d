//! The Gomocup protocol, as bytes in and text out, so that a UART speaks it just as a pipe does.
//!
//! A [`Reader`] turns bytes into [`Command`]s, and a [`Session`] carries them out. [`Protocol`] joins
//! the two in one loop with a fixed buffer, which is all that a firmware needs. A program that reads on
//! another thread, or has further commands, joins them itself, as `pbrain-stackstone` does.

mod first_stones;
mod input;
mod reader;
mod reply;
mod session;
mod settings;
mod word;

use core::{
    fmt,
    ops::{Deref, DerefMut},
};

pub use reader::{Command, Reader, Stone};
pub use session::Session;

use self::{input::Input, word::Verb};
use crate::{Player, TableEntry};

/// What a [`Protocol`] needs next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Status {
    /// Nothing will happen until more input comes, so the caller may sleep.
    Idle,
    /// It has dealt with a command, or given a move. Poll again.
    Busy,
    /// A search is under way. Push any input that has come, and poll again.
    ///
    /// The first `Thinking` of a search comes before its first node: the time to resize the table.
    Thinking,
    /// `END` has come, or the input has ended and all of it has been answered.
    Ended,
}

/// The engine's side of the Gomocup (Piskvork) protocol, for any [`Player`].
///
/// [`push`](Self::push) the manager's bytes as they come, and [`poll`](Self::poll). Lines may be of
/// any length. `INPUT`, from 1 to 32,768, is how many bytes can wait between polls, or behind a
/// command that waits for a search; 64 is enough for a manager that waits for its answers.
///
/// A line that looks like one of the engine's own replies is passed over, since a serial device with
/// its echo on sends them all back. The methods of its [`Session`] set the level and the seed, and tell
/// what the manager wants of memory, threads and pondering.
///
/// ```
/// use stackstone_engine::{Engine, Protocol, Status, TableEntry, Tiny};
///
/// let (mut protocol, mut engine) = (Protocol::<64>::new(), Engine::<Tiny>::new());
/// let (mut table, mut replies) = ([TableEntry::EMPTY; 256], String::new());
/// for byte in *b"START 15\nINFO max_node 500\nTURN 7,7\nTURN 7,7\n" {
///     assert!(protocol.push(byte));
/// }
/// while protocol.poll(&mut engine, &mut table, 100, 0, &mut replies) != Status::Idle {}
/// assert!(replies.starts_with("OK\n") && replies.ends_with("ERROR 7,7 is occupied\n"));
/// ```
#[derive(Debug)]
pub struct Protocol<const INPUT: usize> {
    input: Input<INPUT>,
    reader: Reader,
    session: Session,
    ended: bool,
}

// What the `tiny` profile leaves for it.
static_assertions::const_assert!(size_of::<Protocol<64>>() <= 640);

impl<const INPUT: usize> Protocol<INPUT> {
    /// Before any command. It is all zeros, so a static one costs no flash.
    pub const fn new() -> Self {
        Self { input: Input::new(), reader: Reader::new(), session: Session::new(), ended: false }
    }

    /// Takes a byte from the manager. On `false` there was no room: poll, and offer it again.
    #[must_use]
    pub fn push(&mut self, byte: u8) -> bool {
        self.input.push(self.reader.tidy(byte))
    }

    /// Says that bytes went missing after the last one pushed, as in a UART's overrun. That gets
    /// one `ERROR`, and input is then passed over up to the next command.
    pub fn input_lost(&mut self) {
        self.input.mark_gap();
    }

    /// Says that no more will come. What has been asked is still answered.
    pub fn end_of_input(&mut self) {
        self.input.close();
    }

    /// Carries out one command, or searches at most `nodes` nodes.
    ///
    /// Give every call the same `player`. The `table` must start empty, and is emptied here for
    /// each new game. `now_ms` is any clock that counts milliseconds, and may wrap. Replies are
    /// whole lines that end in `\n`; if `out` fails, the rest of that reply is dropped.
    ///
    /// A time limit is looked at once a call, so `nodes` should take a few milliseconds at most.
    pub fn poll<P: Player + ?Sized>(
        &mut self,
        player: &mut P,
        table: &mut [TableEntry],
        nodes: u32,
        now_ms: u32,
        out: &mut impl fmt::Write,
    ) -> Status {
        let was_thinking = self.session.is_thinking();
        self.ended |= was_thinking && self.input.holds_end();
        if self.ended {
            return Status::Ended;
        }
        if was_thinking {
            // A last `YXSTOP` that no line end follows has been read already.
            let stop = self.input.holds_stop()
                || self.reader.is_complete() && self.reader.command.is_stop();
            // A reply that can't be written has nowhere to be reported either.
            let _ = self.session.think(player, table, (nodes, now_ms), stop, out);
            if !self.session.is_thinking() {
                return Status::Busy;
            }
        }
        // Reading goes on during a search, so that a run of `INFO` does not fill the queue.
        if !self.read_command() {
            self.ended = !was_thinking && self.input.is_closed();
        } else if self.reader.command.is_end() {
            self.ended = true;
        } else if !was_thinking || self.reader.command.verb == Verb::Info {
            let _ = self.session.obey(&self.reader.command, player, table, now_ms, out);
            self.reader.clear();
            return self.status(Status::Busy);
        }
        self.status(Status::Idle)
    }

    fn status(&self, otherwise: Status) -> Status {
        match (self.ended, self.session.is_thinking()) {
            (true, _) => Status::Ended,
            (false, true) => Status::Thinking,
            (false, false) => otherwise,
        }
    }

    /// Reads until a command is complete, and says whether one is.
    fn read_command(&mut self) -> bool {
        let stage = &mut |stone| self.session.stage(stone);
        while !self.reader.is_complete() {
            let Some(byte) = self.input.pop() else {
                if self.input.is_closed() {
                    self.reader.end_input::<true>(stage);
                }
                break;
            };
            self.reader.read_tidied::<true>(byte, stage);
        }
        self.reader.is_complete()
    }
}

impl<const INPUT: usize> Default for Protocol<INPUT> {
    fn default() -> Self {
        Self::new()
    }
}

impl<const INPUT: usize> Deref for Protocol<INPUT> {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl<const INPUT: usize> DerefMut for Protocol<INPUT> {
    fn deref_mut(&mut self) -> &mut Session {
        &mut self.session
    }
}
