//! What Yixin-Board asks beyond the engine's protocol. It only ever runs a desktop program, so
//! this lives here, where it costs firmware nothing.

mod blocks;
mod command;
mod live;
mod openings;
mod searches;

use std::io::{self, Write};

use blocks::Blocks;
use command::Verb;
pub use command::{Command, Sorted, Sorter};
use searches::Searches;
use stackstone_engine::{Limits, Player, Position, TableEntry};

use crate::input::Input;

type Failure = Box<dyn std::error::Error>;

#[derive(Default)]
pub struct Yixin {
    show_detail: u8,
    /// Other managers know `show_detail 1` as one line before the move, and get no more.
    is_yixin_board: bool,
    max_depth: Option<u32>,
    blocks: Blocks,
    /// The depth of the lines that were shown last.
    shown_depth: u32,
    /// It moves on with each opening that the engine lays, so that games differ.
    opening_seed: u32,
}

impl Yixin {
    pub fn new(seed: u32) -> Self {
        Self { opening_seed: seed, ..Self::default() }
    }

    /// Carries out a command that needs no search.
    pub fn obey(&mut self, command: &Command) -> io::Result<()> {
        match command.verb {
            Verb::ShowDetail => self.show_detail = command.number(2).unwrap_or(0),
            Verb::ShowInfo => self.is_yixin_board = true,
            Verb::MaxDepth => self.max_depth = command.number(2).filter(|&depth| depth > 0),
            Verb::Answered(answer) => return say(&format!("{answer}\n")),
            _ => return self.blocks.change(command).or_else(|cause| refuse(command, &cause)),
        }
        Ok(())
    }

    /// Carries out a command that searches. Returns the input that brings the protocol's board up
    /// to date with the moves that it gave.
    pub fn search(
        &mut self,
        command: &Command,
        (board, limits): (Option<Position>, Limits),
        (player, table): (&mut dyn Player, &mut [TableEntry]),
        input: &mut Input,
    ) -> io::Result<String> {
        let outcome = match board {
            Some(board) => Searches::new(self, player, table, input).run(command, board, limits),
            None => Err("there is no board yet: send START first".into()),
        };
        outcome.or_else(|cause| refuse(command, &cause.to_string()).map(|()| String::new()))
    }

    /// For a search that the protocol has just started.
    pub fn search_began(&mut self, player: &mut dyn Player, position: &Position) {
        self.shown_depth = 0;
        self.blocks.apply(player, position);
    }

    /// Shows the lines of the protocol's search at each new depth, and at its end.
    pub fn show_progress(&mut self, player: &dyn Player, has_ended: bool) -> io::Result<()> {
        let is_live = self.show_detail > u8::from(!self.is_yixin_board);
        if !is_live || player.depth() == self.shown_depth && !has_ended {
            return Ok(());
        }
        self.shown_depth = player.depth();
        say(&live::report(self.show_detail, player.depth(), &live::lines_of(player)))
    }
}

fn refuse(command: &Command, cause: &str) -> io::Result<()> {
    say(&format!("ERROR {}: {cause}\n", command.words[0].to_uppercase()))
}

pub fn say(lines: &str) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(lines.as_bytes())?;
    stdout.flush()
}
