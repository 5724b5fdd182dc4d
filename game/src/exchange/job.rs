//! Reading a file, which a host may do on another thread.

use std::{
    fmt,
    io::{self, Cursor, Read},
    ops::ControlFlow,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
    },
};

use stackstone_records::{Cause, Error, Reader};

use crate::{
    host::LARGEST_FILE,
    model::Record,
    store::{Backup, Flaw},
};

const CHUNK: u64 = 4 << 20;
/// How much of the bar is full when the bytes have come, and when they have been understood.
const FETCHED: f32 = 0.1;
const PARSED: f32 = 0.95;

/// A file that has been opened, and not yet read.
pub struct Content {
    length: u64,
    stream: Box<dyn Read + Send>,
}

impl Content {
    /// `length` is what the file is said to have. One that is too long is refused by that, unread.
    pub fn new(length: u64, stream: impl Read + Send + 'static) -> Self {
        Self { length, stream: Box::new(stream) }
    }

    pub(crate) fn length(&self) -> u64 {
        self.length
    }

    /// `None` if it is too long. A watch that is stopped gets a part.
    pub(super) fn fetch(mut self, watch: &Watch) -> io::Result<Option<Vec<u8>>> {
        let Some(length) = usize::try_from(self.length).ok().filter(|&it| it <= LARGEST_FILE)
        else {
            return Ok(None);
        };
        let mut bytes = Vec::with_capacity(length + 1);
        while bytes.len() <= LARGEST_FILE
            && self.stream.by_ref().take(CHUNK).read_to_end(&mut bytes)? > 0
            && watch.reach(FETCHED * bytes.len() as f32 / length as f32).is_continue()
        {}
        Ok(Some(bytes))
    }
}

impl From<Vec<u8>> for Content {
    fn from(bytes: Vec<u8>) -> Self {
        Self::new(bytes.len() as u64, Cursor::new(bytes))
    }
}

impl fmt::Debug for Content {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} bytes", self.length)
    }
}

/// What the game and a running job share.
#[derive(Debug, Default)]
pub struct Watch {
    percent: AtomicU32,
    is_stopped: AtomicBool,
}

impl Watch {
    pub fn share(&self) -> f32 {
        self.percent.load(Relaxed) as f32 / 100.0
    }

    pub fn stop(&self) {
        self.is_stopped.store(true, Relaxed);
    }

    fn reach(&self, share: f32) -> ControlFlow<()> {
        self.percent.fetch_max((share.min(1.0) * 100.0) as u32, Relaxed);
        if self.is_stopped.load(Relaxed) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }
}

/// The reading of one file, which takes seconds for a large one.
#[derive(Debug)]
pub struct ReadJob {
    pub(super) name: String,
    pub(super) content: Content,
    pub(super) reader: Box<Reader>,
    pub(super) watch: Arc<Watch>,
}

/// What came of a [`ReadJob`].
pub struct ReadReport {
    /// Tells which job it was.
    pub(super) watch: Arc<Watch>,
    pub(super) outcome: Outcome,
}

pub enum Outcome {
    Record(Box<Record>),
    Backup(Result<Box<Backup>, Flaw>),
    /// With the file's bytes, where another encoding might mend it.
    Refused(Error, Option<Vec<u8>>),
    Unreadable(io::Error),
}

impl ReadJob {
    /// Does it, on any thread. The game sees its progress meanwhile, and may cut it short.
    pub fn run(self) -> ReadReport {
        let Self { name, content, reader, watch } = self;
        let refusal =
            |cause| Outcome::Refused(Error { cause, line: None, move_number: None }, None);
        let outcome = match content.fetch(&watch) {
            Ok(_) if watch.reach(FETCHED).is_break() => refusal(Cause::Stopped),
            Ok(Some(bytes)) => understand(name, bytes, *reader, &watch),
            Ok(None) => refusal(Cause::TooLarge),
            Err(error) => Outcome::Unreadable(error),
        };
        ReadReport { watch, outcome }
    }
}

fn understand(name: String, bytes: Vec<u8>, reader: Reader, watch: &Watch) -> Outcome {
    if let Some(backup) = Backup::read(&bytes) {
        return Outcome::Backup(backup.map(Box::new));
    }
    let watcher = &mut |share| watch.reach(FETCHED + share * (PARSED - FETCHED));
    match reader.watch_reference(&bytes, watcher) {
        Ok(read) => Outcome::Record(Record::new(name, read, (reader, bytes)).into()),
        Err(error) => {
            // In a wrong encoding, half a character can pass for a bracket.
            let may_be_mended = matches!(error.cause, Cause::Unexpected(_) | Cause::Unclosed)
                && str::from_utf8(&bytes).is_err();
            Outcome::Refused(error, may_be_mended.then_some(bytes))
        }
    }
}

impl fmt::Debug for ReadReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.watch.fmt(f)
    }
}
