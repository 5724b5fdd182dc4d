//! Standard input, read by a thread so that a search can look at it without waiting.

use std::{
    collections::VecDeque,
    io::{self, BufRead, Read},
    sync::mpsc::{self, Receiver, TryRecvError},
    thread,
};

use stackstone_engine::protocol::{Command, Reader, Stone};

use super::yixin::{self, Further, MOST_POINTS, Sequel, Verb};

/// The commands and points that can wait behind a search, and still let an `END` or a `YXSTOP` be
/// seen. The bound keeps a flood of input in the pipe, and out of our memory.
const MOST_WAITING: usize = 4_096;
/// The start of a line that is kept, for the words of a further command.
const KEPT_BYTES: usize = 128;

pub enum Request {
    Gomocup(Command, Vec<Stone>),
    Yixin(Further),
}

impl Request {
    fn weight(&self) -> usize {
        match self {
            Self::Gomocup(_, stones) => 1 + stones.len(),
            Self::Yixin(it) => it.words.len() + it.points.as_ref().map_or(0, Vec::len),
        }
    }
}

pub struct Input {
    requests: Receiver<Request>,
    waiting: VecDeque<Request>,
    has_ended: bool,
}

impl Input {
    pub fn spawn() -> io::Result<Self> {
        let (sender, requests) = mpsc::sync_channel(32);
        thread::Builder::new().spawn(move || {
            let mut stdin = io::stdin().lock();
            if stdin.fill_buf().is_ok_and(|start| start.starts_with("\u{feff}".as_bytes())) {
                stdin.consume(3);
            }
            let bytes = stdin.bytes().map_while(Result::ok).fuse();
            Requests { bytes, reader: Reader::new() }
                .try_for_each(|request| sender.send(request).ok())
        })?;
        Ok(Self { requests, waiting: VecDeque::new(), has_ended: false })
    }

    /// Sleeps until a request comes, or the input ends.
    pub fn next(&mut self) -> Option<Request> {
        self.waiting.pop_front().or_else(|| self.requests.recv().ok())
    }

    /// Whether anything has come, or the input has ended.
    pub fn has_news(&mut self) -> bool {
        self.receive();
        self.has_ended || !self.waiting.is_empty()
    }

    /// Whether such a command waits.
    pub fn holds(&self, is_wanted: fn(&Command) -> bool) -> bool {
        self.waiting
            .iter()
            .any(|it| matches!(it, Request::Gomocup(command, _) if is_wanted(command)))
    }

    /// Takes out the first request that has come and always gets the same answer.
    pub fn take_fixed_answer(&mut self) -> Option<&'static str> {
        self.receive();
        let (at, answer) =
            self.waiting.iter().enumerate().find_map(|(at, request)| match request {
                &Request::Yixin(Further { verb: Verb::Answered(answer), .. }) => Some((at, answer)),
                _ => None,
            })?;
        self.waiting.remove(at).and(Some(answer))
    }

    fn receive(&mut self) {
        let mut weight: usize = self.waiting.iter().map(Request::weight).sum();
        while weight < MOST_WAITING {
            match self.requests.try_recv() {
                Ok(request) => {
                    weight += request.weight();
                    self.waiting.push_back(request);
                }
                Err(error) => return self.has_ended = error == TryRecvError::Disconnected,
            }
        }
    }
}

/// The reader's commands. One that it does not know may be Yixin-Board's, with more to follow.
struct Requests<Bytes> {
    bytes: Bytes,
    reader: Reader,
}

impl<Bytes: Iterator<Item = u8>> Iterator for Requests<Bytes> {
    type Item = Request;

    fn next(&mut self) -> Option<Request> {
        let (command, stones, line) = self.read_command()?;
        let words: Vec<String> = line.split_whitespace().map(String::from).collect();
        let further =
            words.first().filter(|_| command.is_unknown()).and_then(|name| yixin::look_up(name));
        let Some((verb, sequel)) = further else { return Some(Request::Gomocup(command, stones)) };
        let mut points = Ok(Vec::new());
        match sequel {
            Sequel::Nothing => {}
            Sequel::Path => {
                self.bytes.find(|byte| !byte.is_ascii_whitespace());
                self.bytes.find(|byte| b"\r\n".contains(byte));
            }
            Sequel::List => {
                self.reader.expect_list();
                let (end, stones, _) = self.read_command()?;
                if !end.is_unknown() {
                    return Some(Request::Gomocup(end, Vec::new()));
                }
                let listed: Option<Vec<_>> = stones.into_iter().map(Stone::point).collect();
                let is_whole = |points: &Vec<_>| end.is_sound() && points.len() <= MOST_POINTS;
                points = listed.filter(is_whole).ok_or(yixin::LIST_FORM);
            }
        }
        Some(Request::Yixin(Further { verb, words, points }))
    }
}

impl<Bytes: Iterator<Item = u8>> Requests<Bytes> {
    /// The next command, its list, and the start of its text in lower case.
    fn read_command(&mut self) -> Option<(Command, Vec<Stone>, String)> {
        let (mut stones, mut text) = (Vec::new(), String::new());
        loop {
            // One more than any board or game holds is enough to have the list refused.
            let list = |stone| stones.extend((stones.len() <= MOST_POINTS).then_some(stone));
            let command = match self.bytes.next() {
                None => Some(self.reader.finish(list)?),
                // The list starts straight after a comment's closing quote, on the same line.
                Some(b'"') if text.trim_end() == yixin::EDIT_COMMENT => {
                    self.skip_comment();
                    self.reader.finish(list)
                }
                Some(byte) => {
                    if text.len() < KEPT_BYTES && !(text.is_empty() && byte.is_ascii_whitespace()) {
                        text.push(byte.to_ascii_lowercase().into());
                    }
                    self.reader.read(byte, list)
                }
            };
            if let Some(command) = command {
                return Some((command, stones, text));
            }
        }
    }

    /// A comment may span lines and hold any word. A backslash escapes the next byte.
    fn skip_comment(&mut self) {
        while self.bytes.find(|byte| b"\"\\".contains(byte)) == Some(b'\\') {
            self.bytes.next();
        }
    }
}
