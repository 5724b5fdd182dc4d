//! Standard input, read by a thread so that a search can look at it without waiting.

use std::{
    collections::VecDeque,
    io::{self, BufRead, BufReader, Read},
    mem::take,
    sync::mpsc::{self, Receiver, SyncSender, TryRecvError},
    thread,
};

use crate::yixin::{Command, Sorted, Sorter};

const CHUNK: usize = 4 << 10;
/// The bound keeps a flood of input in the pipe, and out of our memory.
const MOST_WAITING: usize = 16;

pub enum Message {
    /// Lines for the engine's protocol, and whether one of them stops a search.
    Bytes {
        bytes: VecDeque<u8>,
        stops: bool,
    },
    Yixin(Command),
}

pub struct Input {
    messages: Receiver<Message>,
    pub waiting: VecDeque<Message>,
    pub has_ended: bool,
}

impl Input {
    pub fn spawn() -> io::Result<Self> {
        let (sender, messages) = mpsc::sync_channel(1);
        thread::Builder::new().spawn(move || read_all(io::stdin(), &sender))?;
        Ok(Self { messages, waiting: VecDeque::new(), has_ended: false })
    }

    /// Takes in what has come. With `wait`, it sleeps until something is waiting.
    pub fn receive(&mut self, wait: bool) {
        while !self.has_ended && self.waiting.len() < MOST_WAITING {
            let message = if wait && self.waiting.is_empty() {
                self.messages.recv().map_err(Into::into)
            } else {
                self.messages.try_recv()
            };
            match message {
                Ok(message) => self.waiting.push_back(message),
                Err(TryRecvError::Empty) => return,
                Err(TryRecvError::Disconnected) => self.has_ended = true,
            }
        }
    }

    /// Whether anything has come, or the input has ended.
    pub fn has_news(&mut self) -> bool {
        self.receive(false);
        self.has_ended || !self.waiting.is_empty()
    }

    pub fn holds_stop(&self) -> bool {
        self.waiting.iter().any(|message| matches!(message, Message::Bytes { stops: true, .. }))
    }

    /// Takes out the first command that need not wait for a search to end.
    pub fn take_immediate(&mut self) -> Option<Command> {
        let is_immediate = |it: &Message| matches!(it, Message::Yixin(it) if !it.searches());
        match self.waiting.remove(self.waiting.iter().position(is_immediate)?)? {
            Message::Yixin(command) => Some(command),
            Message::Bytes { .. } => None,
        }
    }
}

/// Returns at the end of the input, or once nobody listens.
fn read_all(source: impl Read, sender: &SyncSender<Message>) -> Option<()> {
    let (mut source, mut sorter) = (BufReader::with_capacity(CHUNK, source), Sorter::default());
    let (mut line, mut bytes, mut stops) = (Vec::new(), VecDeque::new(), false);
    loop {
        let chunk = match source.fill_buf() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            read => read.unwrap_or_default(),
        };
        let has_ended = chunk.is_empty();
        let end = chunk.iter().position(|byte| b"\r\n".contains(byte));
        let length = end.map_or(chunk.len(), |end| end + 1);
        line.extend(&chunk[..length]);
        source.consume(length);

        let mut command = None;
        if end.is_some() || has_ended || line.len() >= CHUNK {
            let Sorted { passes, stops: is_stop, command: sorted } = sorter.sort(&line, has_ended);
            bytes.extend(line.drain(..).filter(|_| passes));
            (stops, command) = (stops || is_stop, sorted);
        }
        if !bytes.is_empty() && (command.is_some() || source.buffer().is_empty()) {
            sender
                .send(Message::Bytes { bytes: take(&mut bytes), stops: take(&mut stops) })
                .ok()?;
        }
        if let Some(command) = command {
            sender.send(Message::Yixin(command)).ok()?;
        }
        if has_ended {
            return None;
        }
    }
}
