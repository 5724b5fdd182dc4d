//! Stackstone as a Gomocup program: the protocol on standard input and output.

mod input;
mod players;
mod program;
mod yixin;

use std::{io, mem::take, process::ExitCode, time::Instant};

use clap::Parser;
use input::{Input, Message};
use players::PlayerOptions;
use program::{Result, trimmed};
use stackstone_engine::{
    Desktop, Level, Limits, Player, PlayerName, Profile, Progress, Protocol, Status, TableEntry,
    Technique,
};
use stackstone_host::Searcher;
use yixin::Yixin;

/// Plays five-in-a-row by the Gomocup protocol, on standard input and output
#[derive(Parser)]
#[command(name = "pbrain-stackstone", version, args_override_self = true)]
struct Options {
    #[command(flatten)]
    player: PlayerOptions,
    /// The level of modern, 1 to 9 [default: no handicap]
    #[arg(long, value_name = "L")]
    level: Option<Level>,
    /// Switch off techniques of modern, such as reductions,table
    #[arg(long, value_name = "T", value_delimiter = ',', value_parser = trimmed::<Technique>)]
    without: Vec<Technique>,
    /// The random seed
    #[arg(long, value_name = "S", default_value_t)]
    seed: u32,
    /// Yixin-Board passes this on Windows. All our output is ASCII.
    #[arg(long, hide = true)]
    force_utf8: bool,
}

/// Nodes between looks at the clock and the input: well under a millisecond.
const SLICE: u32 = 128;
/// How much can wait behind a search and still let an `END` or a `YXSTOP` be seen.
const INPUT: usize = 32 << 10;
/// What the program may need beside its table.
const OVERHEAD_BYTES: u64 = 5 << 20;
/// What each thread after the first may need.
const THREAD_BYTES: u64 = 512 << 10;
/// A table this small fits within the overhead, and is far stronger than none.
const MIN_TABLE_BYTES: u64 = 64 << 10;
const MAX_TABLE_BYTES: u64 = 1 << 30;

type Gomocup = Protocol<INPUT>;

fn main() -> ExitCode {
    program::run(run)
}

fn run(Options { player: options, level, without, seed, .. }: Options) -> Result {
    let mut protocol = Box::new(Gomocup::new());
    let is_modern = options.name == PlayerName::Modern;
    if level.is_some() && !is_modern {
        return Err(format!("--level is for the player modern, not {}", options.name).into());
    }
    if !without.is_empty() && !is_modern {
        return Err(format!("--without is for the player modern, not {}", options.name).into());
    }
    without.into_iter().for_each(|technique| protocol.switch_off(technique));
    protocol.set_level(level);
    protocol.set_seed(seed);
    Ok(serve(&mut protocol, Yixin::new(seed), &mut options.build()?, is_modern)?)
}

fn serve(
    protocol: &mut Gomocup,
    mut yixin: Yixin,
    searcher: &mut Searcher,
    can_ponder: bool,
) -> io::Result<()> {
    let mut input = Input::spawn()?;
    let (began, mut status, mut reply) = (Instant::now(), Status::Idle, String::new());
    while status != Status::Ended {
        if status == Status::Idle && can_ponder {
            ponder(protocol, searcher, &mut input);
        }
        input.receive(status == Status::Idle);
        hand_over(&mut input, status, protocol, &mut yixin, searcher)?;
        let was_thinking = status == Status::Thinking;
        // The protocol's clock may wrap.
        let now_ms = began.elapsed().as_millis() as u32;
        let (player, table) = (&mut *searcher, &mut []);
        status = protocol.poll(player, table, SLICE, now_ms, &mut reply);
        if was_thinking && status != Status::Ended {
            yixin.show_progress(player, status != Status::Thinking)?;
        } else if let (Status::Thinking, Some(position)) = (status, protocol.position()) {
            yixin.search_began(player, &position);
        }
        if !reply.is_empty() {
            yixin::say(&take(&mut reply))?;
        }
        // The small profiles keep their own tables, and so play just as their firmware does.
        if searcher.is_desktop() && !(was_thinking && status == Status::Thinking) {
            keep_to_settings(searcher, protocol);
        }
    }
    Ok(())
}

/// Gives the protocol its bytes, and carries out Yixin-Board's commands once their turn has come.
fn hand_over(
    input: &mut Input,
    status: Status,
    protocol: &mut Gomocup,
    yixin: &mut Yixin,
    searcher: &mut Searcher,
) -> io::Result<()> {
    match input.waiting.pop_front() {
        None if input.has_ended => protocol.end_of_input(),
        None => {}
        Some(Message::Bytes { mut bytes, stops }) => {
            while bytes.front().is_some_and(|&byte| protocol.push(byte)) {
                bytes.pop_front();
            }
            if !bytes.is_empty() {
                input.waiting.push_front(Message::Bytes { bytes, stops });
            }
        }
        Some(Message::Yixin(command)) if status != Status::Busy && !command.searches() => {
            yixin.obey(&command)?;
        }
        Some(Message::Yixin(command)) if status == Status::Idle => {
            let game = (protocol.position(), protocol.limits());
            let bytes =
                yixin.search(&command, game, (searcher, &mut []), input)?.into_bytes().into();
            input.waiting.push_front(Message::Bytes { bytes, stops: false });
        }
        Some(command) => {
            input.waiting.push_front(command);
            // A stop that is stuck behind the command is meant for the search in its way too.
            if status == Status::Thinking && input.holds_stop() {
                input
                    .waiting
                    .push_front(Message::Bytes { bytes: (*b"YXSTOP\n").into(), stops: false });
            }
        }
    }
    Ok(())
}

/// Searches on the opponent's time, until input comes or there is no more to learn.
fn ponder(protocol: &Gomocup, searcher: &mut Searcher, input: &mut Input) {
    let Some(position) = protocol.position_to_ponder() else { return };
    let (player, table) = (&mut *searcher, &mut []);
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
