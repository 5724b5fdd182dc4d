//! A program around a player of the user's.

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use stackstone_engine::Player;
use stackstone_host::Searcher;

use crate::{pbrain, program, trace};

/// A player of your own
#[derive(Parser)]
#[command(name = "player", args_override_self = true)]
struct Options {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play by the Gomocup protocol, on standard input and output
    Gomocup,
    /// Print each step of a search
    ///
    /// With no limit it stops after 10000 nodes.
    Trace(trace::CommonOptions),
}

/// Runs a program around `player`, as the command line says.
///
/// | Arguments | What it does |
/// |---|---|
/// | None, or `gomocup` | Plays by the Gomocup protocol, for the arena or any other manager |
/// | `trace GAME` | Prints the player's search as `stackstone-cli trace` does, with the same limits and formats |
///
/// The player is lent no table.
pub fn run(player: impl Player + Send + Sync + 'static) -> ExitCode {
    let mut player = Searcher::with_player(player);
    program::run(|Options { command }| match command {
        None | Some(Command::Gomocup) => pbrain::run_own(player),
        Some(Command::Trace(options)) => trace::run_own(options, &mut player),
    })
}
