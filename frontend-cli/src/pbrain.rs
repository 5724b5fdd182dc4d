//! Stackstone as a Gomocup program: the protocol on standard input and output.

mod args;
mod players;

use std::{
    collections::VecDeque,
    io::{self, Read, Write},
    process::ExitCode,
    sync::mpsc::{self, Receiver, TryRecvError},
    thread,
    time::Instant,
};

use args::{Args, Result};
use players::{Equipped, PlayerOptions};
use stackstone_engine::{
    Desktop, Limits, PlayerName, Profile, Progress, Protocol, Status, TableEntry, Technique,
};
use stackstone_host::Searcher;

const USAGE: &str = "\
Usage: pbrain-stackstone [OPTIONS]

Plays five-in-a-row by the Gomocup protocol, on standard input and output.

  --profile P   modern's memory: micro, tiny, small or desktop [desktop]
  --player P    greedy, monte-carlo, minimax, alpha-beta, classic or modern [modern]
  --level L     modern's level, 1 to 8 [no handicap]
  --breadth B   the moves that a teaching player tries at each ply, such as 6 or all,4
  --without T   switch off modern's techniques, such as reductions,table
  --seed S      the random seed [0]";

/// Nodes between looks at the clock and the input: well under a millisecond.
const SLICE: u32 = 128;
/// How much can wait behind a search and still let an `END` or a `YXSTOP` be seen.
const INPUT: usize = 32 << 10;
const CHUNK: usize = 4 << 10;
/// What the program may need beside its table.
const OVERHEAD_BYTES: u64 = 5 << 20;
/// What each thread after the first may need.
const THREAD_BYTES: u64 = 512 << 10;
/// A table this small fits within the overhead, and is far stronger than none.
const MIN_TABLE_BYTES: u64 = 64 << 10;
const MAX_TABLE_BYTES: u64 = 1 << 30;

type Gomocup = Protocol<INPUT>;

fn main() -> ExitCode {
    args::run(run)
}

fn run(args: &mut Args) -> Result {
    let mut protocol = Box::new(Gomocup::new());
    let (mut options, mut level, mut without) = (PlayerOptions::default(), None, Vec::new());
    while let Some(arg) = args.next(USAGE)? {
        match arg.flag() {
            "--profile" => options.profile = Some(args.value()?),
            "--player" => options.name = args.value()?,
            "--breadth" => options.breadth = Some(args.value()?),
            "--level" => level = Some(args.value()?),
            "--without" => without.extend(args.list::<Technique>()?),
            "--seed" => protocol.set_seed(args.number(0, u32::MAX)?),
            _ => return Err(arg.unexpected()),
        }
    }
    let is_modern = options.name == PlayerName::Modern;
    if level.is_some() && !is_modern {
        return Err(format!("--level is for the player modern, not {}", options.name).into());
    }
    if !without.is_empty() && !is_modern {
        return Err(format!("--without is for the player modern, not {}", options.name).into());
    }
    without.into_iter().for_each(|technique| protocol.switch_off(technique));
    protocol.set_level(level);
    Ok(serve(&mut protocol, &mut options.build()?, is_modern)?)
}

fn serve(protocol: &mut Gomocup, equipped: &mut Equipped, can_ponder: bool) -> io::Result<()> {
    let (mut input, mut stdout) = (Input::spawn()?, io::stdout().lock());
    let (began, mut status, mut reply) = (Instant::now(), Status::Idle, String::new());
    while status != Status::Ended {
        if status == Status::Idle && can_ponder {
            ponder(protocol, equipped, &mut input);
        }
        input.feed(protocol, status == Status::Idle);
        let was_thinking = status == Status::Thinking;
        // The protocol's clock may wrap.
        let now_ms = began.elapsed().as_millis() as u32;
        let (player, table) = equipped.parts();
        status = protocol.poll(player, table, SLICE, now_ms, &mut reply);
        if !reply.is_empty() {
            stdout.write_all(reply.as_bytes())?;
            stdout.flush()?;
            reply.clear();
        }
        // The small profiles keep their own tables, and so play just as their firmware does.
        if let Equipped::Desktop(searcher) = equipped
            && !(was_thinking && status == Status::Thinking)
        {
            keep_to_settings(searcher, protocol);
        }
    }
    Ok(())
}

/// Searches on the opponent's time, until input comes or there is no more to learn.
fn ponder(protocol: &Gomocup, equipped: &mut Equipped, input: &mut Input) {
    let Some(position) = protocol.position_to_ponder() else { return };
    let (player, table) = equipped.parts();
    if player.start(position, Limits::new()).is_ok() {
        while !input.has_news() && player.step(table, SLICE, 0) == Progress::Pending {}
    }
}

/// Gives the threads of `INFO thread_num` and the table of `INFO hash_size`, within `INFO max_memory`.
fn keep_to_settings(searcher: &mut Searcher, protocol: &Gomocup) {
    const DEFAULT_BYTES: u64 = (Desktop::TABLE_ENTRIES * size_of::<TableEntry>()) as u64;
    let room = protocol.max_memory().map_or(u64::MAX, |max| max.saturating_sub(OVERHEAD_BYTES));
    // Further threads take at most half of the room.
    let helpers = (protocol.threads() as u64 - 1).min(room / 2 / THREAD_BYTES);
    let room = (room - helpers * THREAD_BYTES).clamp(MIN_TABLE_BYTES, MAX_TABLE_BYTES);
    searcher.set_threads(1 + helpers as usize);
    searcher.set_table_bytes(protocol.hash_size().unwrap_or(DEFAULT_BYTES).min(room) as usize);
}

/// Standard input, read by a thread so that a search can look at it without waiting.
struct Input {
    chunks: Receiver<Vec<u8>>,
    waiting: VecDeque<u8>,
}

impl Input {
    fn spawn() -> io::Result<Self> {
        // The bound keeps a flood of input in the pipe, and out of our memory.
        let (sender, chunks) = mpsc::sync_channel(1);
        thread::Builder::new().spawn(move || {
            let mut chunk = [0; CHUNK];
            loop {
                match io::stdin().read(&mut chunk) {
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                    Ok(len @ 1..) if sender.send(chunk[..len].to_vec()).is_ok() => {}
                    _ => return,
                }
            }
        })?;
        Ok(Self { chunks, waiting: VecDeque::new() })
    }

    /// Whether anything has come, or the input has ended.
    fn has_news(&mut self) -> bool {
        if self.waiting.is_empty() {
            match self.chunks.try_recv() {
                Ok(chunk) => self.waiting = chunk.into(),
                Err(why) => return why == TryRecvError::Disconnected,
            }
        }
        true
    }

    /// Hands over what has come and will fit; with `wait`, sleeps until something has come.
    fn feed(&mut self, protocol: &mut Gomocup, wait: bool) {
        if self.waiting.is_empty() {
            let chunk =
                if wait { self.chunks.recv().map_err(Into::into) } else { self.chunks.try_recv() };
            match chunk {
                Ok(chunk) => self.waiting = chunk.into(),
                Err(TryRecvError::Empty) => {}
                Err(TryRecvError::Disconnected) => protocol.end_of_input(),
            }
        }
        while self.waiting.front().is_some_and(|&byte| protocol.push(byte)) {
            self.waiting.pop_front();
        }
    }
}
