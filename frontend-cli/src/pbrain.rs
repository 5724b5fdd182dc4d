//! Stackstone as a Gomocup program: the protocol on standard input and output.

mod args;
mod players;

use std::{
    alloc::{self, Layout},
    collections::VecDeque,
    io::{self, Read, Write},
    process::ExitCode,
    ptr::NonNull,
    sync::mpsc::{self, Receiver, TryRecvError},
    thread,
    time::Instant,
};

use args::{Args, Result};
use players::{PlayerOptions, ProfileName};
use stackstone_engine::{Player, PlayerName, Protocol, Status, TableEntry};

const USAGE: &str = "\
Usage: pbrain-stackstone [OPTIONS]

Plays five-in-a-row by the Gomocup protocol, on standard input and output.

  --profile P   modern's memory: tiny, small or desktop [desktop]
  --player P    greedy, monte-carlo, minimax, alpha-beta, classic or modern [modern]
  --level L     modern's level, 1 to 8 [no handicap]
  --breadth B   the moves that a teaching player tries at each ply, such as 6 or all,4
  --seed S      settles whatever is left to chance [0]";

/// Nodes between looks at the clock and the input: well under a millisecond.
const SLICE: u32 = 128;
/// How much can wait behind a search and still let an `END` or a `YXSTOP` be seen.
const INPUT: usize = 32 << 10;
const CHUNK: usize = 4 << 10;
/// What the program may need beside its table.
const OVERHEAD_BYTES: u64 = 4 << 20;
/// A table this small fits within the overhead, and is far stronger than none.
const MIN_TABLE_BYTES: u64 = 64 << 10;
const MAX_TABLE_BYTES: u64 = 1 << 30;

type Gomocup = Protocol<INPUT>;

fn main() -> ExitCode {
    args::run(run)
}

fn run(args: &mut Args) -> Result {
    let mut protocol = Box::new(Gomocup::new());
    let (mut options, mut level) = (PlayerOptions::default(), None);
    while let Some(arg) = args.next(USAGE)? {
        match arg.flag() {
            "--profile" => options.profile = Some(args.value()?),
            "--player" => options.name = args.value()?,
            "--breadth" => options.breadth = Some(args.value()?),
            "--level" => level = Some(args.value()?),
            "--seed" => protocol.set_seed(args.number(0, u32::MAX)?),
            _ => return Err(arg.unexpected()),
        }
    }
    let is_modern = options.name == PlayerName::Modern;
    if level.is_some() && !is_modern {
        return Err(format!("--level is for the player modern, not {}", options.name).into());
    }
    protocol.set_level(level);
    let (mut player, entries) = options.build()?;
    // The small profiles keep their own tables, and so play just as their firmware does.
    let adjustable = is_modern && options.profile.unwrap_or_default() == ProfileName::Desktop;
    let table_len =
        |protocol: &Gomocup| if adjustable { allowed_entries(protocol, entries) } else { entries };
    Ok(serve(&mut protocol, &mut *player, table_len)?)
}

fn serve(
    protocol: &mut Gomocup,
    player: &mut dyn Player,
    table_len: impl Fn(&Gomocup) -> usize,
) -> io::Result<()> {
    let (mut input, mut stdout) = (Input::spawn()?, io::stdout().lock());
    let (mut table, mut reply) = (Table::default(), String::new());
    let (began, mut status) = (Instant::now(), Status::Idle);
    while status != Status::Ended {
        input.feed(protocol, status == Status::Idle);
        let was_thinking = status == Status::Thinking;
        // The protocol's clock may wrap.
        let now_ms = began.elapsed().as_millis() as u32;
        status = protocol.poll(player, &mut table.entries, SLICE, now_ms, &mut reply);
        if !reply.is_empty() {
            stdout.write_all(reply.as_bytes())?;
            stdout.flush()?;
            reply.clear();
        }
        // Nothing is allocated before a search needs it: `max_memory` comes after `START`.
        match status {
            Status::Thinking if was_thinking => {}
            Status::Thinking => table.resize(table_len(protocol)),
            _ if table.asked_len > table_len(protocol) => table.resize(0),
            _ => {}
        }
    }
    Ok(())
}

/// The length of table that `INFO hash_size` asks for, within `INFO max_memory`.
fn allowed_entries(protocol: &Gomocup, default: usize) -> usize {
    const ENTRY_BYTES: u64 = size_of::<TableEntry>() as u64;
    let wanted = protocol.hash_size().unwrap_or(default as u64 * ENTRY_BYTES);
    let room = protocol.max_memory().map_or(u64::MAX, |max| max.saturating_sub(OVERHEAD_BYTES));
    (wanted.min(room.clamp(MIN_TABLE_BYTES, MAX_TABLE_BYTES)) / ENTRY_BYTES) as usize
}

#[derive(Default)]
struct Table {
    entries: Vec<TableEntry>,
    /// More than there are, where the system refused that much.
    asked_len: usize,
}

impl Table {
    fn resize(&mut self, len: usize) {
        if len == self.asked_len {
            return;
        }
        // The old table goes first, so that the two never count together. It is shrunk before it is
        // freed, or glibc would take it as a hint to keep later ones resident.
        self.entries.clear();
        self.entries.shrink_to(1);
        self.asked_len = len;
        let mut lens = std::iter::successors(Some(len), |len| (*len > 1).then_some(len / 2));
        self.entries = lens.find_map(untouched_entries).unwrap_or_default();
    }
}

/// Empty entries in pages that the system supplies as they are first used. Writing them all would
/// take longer than a quick game's first move may.
fn untouched_entries(len: usize) -> Option<Vec<TableEntry>> {
    let layout = Layout::array::<TableEntry>(len).ok().filter(|layout| layout.size() > 0)?;
    // SAFETY: the layout is not empty, and is that of a `Vec` of `len` entries. Zeros are
    // `TableEntry::EMPTY`.
    unsafe {
        let start = NonNull::new(alloc::alloc_zeroed(layout))?;
        Some(Vec::from_raw_parts(start.as_ptr().cast(), len, len))
    }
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
