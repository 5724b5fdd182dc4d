//! Stackstone as a Gomocup program: the protocol on standard input and output.

mod blocks;
mod brain;
mod input;
mod live;
mod memory;
mod openings;
mod searches;
mod yixin;

use std::process::ExitCode;

use brain::Brain;
use clap::Parser;
use stackstone_engine::{Level, PlayerName, Technique, protocol::Session};
use stackstone_host::Searcher;

use crate::{
    players::PlayerOptions,
    program::{self, Result, trimmed},
};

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
    /// The random seed [default: 0, but the clock draws the openings]
    #[arg(long, value_name = "S")]
    seed: Option<u32>,
    /// Yixin-Board passes this on Windows. All our output is ASCII.
    #[arg(long, hide = true)]
    force_utf8: bool,
}

/// The program `pbrain-stackstone`.
pub fn main() -> ExitCode {
    program::run(run)
}

/// Plays with a player of the user's.
pub fn run_own(player: Searcher) -> Result {
    Brain::new(Session::new(), player, false)?.serve()
}

fn run(Options { player: options, level, without, seed, .. }: Options) -> Result {
    let is_modern = options.name == PlayerName::Modern;
    if level.is_some() && !is_modern {
        return Err(format!("--level is for the player modern, not {}", options.name).into());
    }
    if !without.is_empty() && !is_modern {
        return Err(format!("--without is for the player modern, not {}", options.name).into());
    }
    let mut session = Session::new();
    without.into_iter().for_each(|technique| session.switch_off(technique));
    seed.into_iter().for_each(|seed| session.set_seed(seed));
    session.set_level(level);
    Brain::new(session, options.build()?, is_modern)?.serve()
}
