//! The bytes that wait to be read, and a watch on them for the two commands that can't wait.

/// Stands in the queue where bytes went missing.
pub(super) const GAP: u8 = 0xff;

/// A queue of tidied bytes: printable ASCII in upper case, `\n` and [`GAP`].
#[derive(Debug)]
pub(super) struct Input<const CAPACITY: usize> {
    bytes: [u8; CAPACITY],
    head: u16,
    len: u16,
    /// How many bytes are still to be read up to the end of the last `YXSTOP`.
    before_stop: u16,
    watch: Watch,
    holds_end: bool,
    /// A gap came while the queue was full.
    owes_gap: bool,
    closed: bool,
}

impl<const CAPACITY: usize> Input<CAPACITY> {
    pub(super) const fn new() -> Self {
        const { assert!(CAPACITY > 0 && CAPACITY <= 1 << 15, "INPUT must be 1 to 32,768") };
        Self {
            bytes: [0; CAPACITY],
            head: 0,
            len: 0,
            before_stop: 0,
            watch: Watch::BLANK,
            holds_end: false,
            owes_gap: false,
            closed: false,
        }
    }

    pub(super) fn push(&mut self, byte: u8) -> bool {
        if self.closed {
            return true;
        }
        let has_room = self.append(byte);
        if has_room {
            self.see(byte);
        }
        has_room
    }

    pub(super) fn mark_gap(&mut self) {
        self.watch = Watch::BLANK;
        self.owes_gap = !self.append(GAP);
    }

    pub(super) fn close(&mut self) {
        self.closed = true;
        self.see(b'\n');
    }

    pub(super) fn pop(&mut self) -> Option<u8> {
        self.len = self.len.checked_sub(1)?;
        let byte = self.bytes[usize::from(self.head) % CAPACITY];
        self.head = ((usize::from(self.head) + 1) % CAPACITY) as u16;
        self.before_stop = self.before_stop.saturating_sub(1);
        if self.owes_gap {
            self.owes_gap = !self.append(GAP);
        }
        Some(byte)
    }

    pub(super) fn is_closed(&self) -> bool {
        self.closed
    }

    pub(super) fn holds_stop(&self) -> bool {
        self.before_stop > 0
    }

    pub(super) fn holds_end(&self) -> bool {
        self.holds_end
    }

    fn append(&mut self, byte: u8) -> bool {
        let has_room = usize::from(self.len) < CAPACITY;
        if has_room {
            self.bytes[usize::from(self.head + self.len) % CAPACITY] = byte;
            self.len += 1;
        }
        has_room
    }

    fn see(&mut self, byte: u8) {
        if byte != b'\n' {
            self.watch.see(byte);
            return;
        }
        match core::mem::replace(&mut self.watch, Watch::BLANK).matched() {
            END => self.holds_end = true,
            STOP => self.before_stop = self.len,
            _ => {}
        }
    }
}

const END: &[u8] = b"END";
const STOP: &[u8] = b"YXSTOP";

/// How much of `END` or `YXSTOP` the line that is arriving has spelled.
#[derive(Debug)]
struct Watch {
    is_stop: bool,
    letters: u8,
}

impl Watch {
    const BLANK: Self = Self { is_stop: false, letters: 0 };
    const NEITHER: u8 = u8::MAX;

    fn word(&self) -> &'static [u8] {
        if self.is_stop { STOP } else { END }
    }

    fn matched(&self) -> &'static [u8] {
        self.word().get(..usize::from(self.letters)).unwrap_or_default()
    }

    fn see(&mut self, byte: u8) {
        if self.letters == 0 {
            self.is_stop = byte == STOP[0];
        }
        let (word, letters) = (self.word(), usize::from(self.letters));
        if word.get(letters) == Some(&byte) {
            self.letters += 1;
        } else if byte != b' ' || (letters != 0 && letters != word.len()) {
            self.letters = Self::NEITHER;
        }
    }
}
