//! The loop that takes each request in turn, and searches for as long as it may.

use std::{
    io::{self, Write},
    process,
    time::{Instant, UNIX_EPOCH},
};

use stackstone_engine::{
    Limits, Player, Progress,
    protocol::{Command, Session, Stone},
};
use stackstone_host::Searcher;

use super::{
    blocks::Blocks,
    input::{Input, Request},
    live,
    memory::{MAX_TABLE_BYTES, Memory},
    yixin::{Further, Verb},
};
use crate::program::Result;

/// Nodes between looks at the clock and the input: well under a millisecond.
pub const SLICE: u32 = 128;

pub struct Brain {
    pub session: Session,
    pub searcher: Searcher,
    pub blocks: Blocks,
    input: Input,
    memory: Memory,
    can_ponder: bool,
    /// Other managers know `show_detail 1` as one line before the move, and get no more.
    is_yixin_board: bool,
    /// When the program began, and the time of day then.
    began: (Instant, u128),
}

impl Brain {
    pub fn new(session: Session, searcher: Searcher, can_ponder: bool) -> io::Result<Self> {
        let began = (Instant::now(), UNIX_EPOCH.elapsed().unwrap_or_default().as_millis());
        let (input, blocks, memory) = (Input::spawn()?, Blocks::default(), Memory::default());
        Ok(Self {
            session,
            searcher,
            blocks,
            input,
            memory,
            can_ponder,
            is_yixin_board: false,
            began,
        })
    }

    pub fn serve(&mut self) -> Result {
        loop {
            self.ponder();
            match self.input.next() {
                None => return Ok(()),
                Some(Request::Gomocup(command, _)) if command.is_end() => return Ok(()),
                Some(Request::Gomocup(command, stones)) => self.obey(&command, stones)?,
                Some(Request::Yixin(command)) => {
                    if let Err(cause) = self.obey_further(&command) {
                        say(&format!("ERROR {}: {cause}\n", command.words[0].to_uppercase()))?;
                    }
                }
            }
        }
    }

    fn obey(&mut self, command: &Command, stones: Vec<Stone>) -> Result {
        let (now_ms, mut reply) = (self.now_ms(), String::new());
        stones.into_iter().for_each(|stone| self.session.stage(stone));
        self.session.obey(command, &mut self.searcher, &mut [], now_ms, &mut reply)?;
        say(&reply)?;
        // The small profiles keep their own tables, and so play just as their firmware does.
        if self.searcher.is_desktop() {
            self.memory.share_out(&mut self.searcher, &self.session);
        }
        match self.session.position().filter(|_| self.session.is_thinking()) {
            None => Ok(()),
            Some(board) if command.is_swap2() => self.play_swap2(&board, now_ms),
            Some(board) => {
                self.blocks.apply(&mut self.searcher, &board);
                self.think()
            }
        }
    }

    fn obey_further(&mut self, command: &Further) -> Result {
        match command.verb {
            Verb::Answered(answer) => say(&format!("{answer}\n")),
            Verb::ShowInfo => {
                self.is_yixin_board = true;
                let (threads, kib) =
                    (self.searcher.most_threads(), (MAX_TABLE_BYTES >> 10).ilog2());
                say(&format!(
                    "MESSAGE INFO MAX_THREAD_NUM {threads}\nMESSAGE INFO MAX_HASH_SIZE {kib}\n"
                ))
            }
            Verb::Bar(change) => Ok(self.blocks.change(change, command)?),
            Verb::Search(search) => self.search(search, command),
        }
    }

    /// Takes the session's search to its answer, and shows its lines at each new depth.
    fn think(&mut self) -> Result {
        let detail = self.session.show_detail();
        let is_live = detail > u8::from(!self.is_yixin_board);
        let (mut shown_depth, mut reply) = (0, String::new());
        while self.session.is_thinking() {
            let (stop, slice) = (self.is_stopped()?, (SLICE, self.now_ms()));
            self.session.think(&mut self.searcher, &mut [], slice, stop, &mut reply)?;
            if is_live && (self.searcher.depth() != shown_depth || !self.session.is_thinking()) {
                shown_depth = self.searcher.depth();
                say(&live::report(detail, shown_depth, &live::lines_of(&self.searcher)))?;
            }
        }
        say(&reply)
    }

    /// During a search: answers what need not wait, exits on `END`, and says whether to move now.
    pub fn is_stopped(&mut self) -> Result<bool> {
        while let Some(answer) = self.input.take_fixed_answer() {
            say(&format!("{answer}\n"))?;
        }
        if self.input.holds(Command::is_end) {
            process::exit(0);
        }
        Ok(self.input.holds(Command::is_stop))
    }

    /// Searches on the opponent's time, until input comes or there is no more to learn.
    fn ponder(&mut self) {
        if let Some(position) = self.session.position_to_ponder().filter(|_| self.can_ponder)
            && !self.input.has_news()
            && self.searcher.start(position, Limits::new()).is_ok()
        {
            while !self.input.has_news()
                && self.searcher.step(&mut [], SLICE, 0) == Progress::Pending
            {}
        }
    }

    /// The session's clock, which may wrap. It starts from the time of day, which varies the openings.
    pub fn now_ms(&self) -> u32 {
        (self.began.1 + self.began.0.elapsed().as_millis()) as u32
    }
}

pub fn say(lines: &str) -> Result {
    let mut stdout = io::stdout().lock();
    stdout.write_all(lines.as_bytes())?;
    Ok(stdout.flush()?)
}
