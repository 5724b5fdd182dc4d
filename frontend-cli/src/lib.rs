//! Stackstone's command line, for a [`Player`](stackstone_engine::Player) of your own.
//!
//! [`run`] makes it a Gomocup program that can also trace its search:
//!
//! ```no_run
//! use stackstone_engine::TreeSearch;
//!
//! fn main() -> std::process::ExitCode {
//!     stackstone_cli::run(TreeSearch::alpha_beta().with_depth(2))
//! }
//! ```

mod analyse;
mod bench;
mod convert;
mod game;
mod lookup;
mod own;
mod pbrain;
mod players;
mod program;
mod review;
mod search;
mod solve;
mod trace;

use std::process::ExitCode;

use clap::Parser;
pub use own::run;
#[doc(hidden)]
pub use pbrain::main as pbrain_main;

/// Stackstone's five-in-a-row engine on the command line
#[derive(Parser)]
#[command(version, propagate_version = true, args_override_self = true)]
#[command(arg_required_else_help = false)]
enum Command {
    /// Find the best moves in a position
    ///
    /// With no limit, modern stops after 5 s and a teaching player runs to its depth.
    Analyse(analyse::Options),
    /// Look for a forced win for the side to move
    ///
    /// With no limit it stops after 5 s.
    Solve(solve::Options),
    /// Find the mistakes in a game, or in each game of a file
    Review(review::Options),
    /// Print each step of a search, or with --vcf or --vct of the solver
    ///
    /// The side to move is MAX, and all values are its own. With no limit, modern stops at
    /// depth 3, the solver after 2000 nodes, and a teaching player runs to its depth.
    Trace(trace::Options),
    /// Write games as SGF, a RenLib library, psq or a pos string
    ///
    /// SGF and lib get every game and variation, psq and pos the first game's main line. What the
    /// format cannot hold is named on standard error.
    Convert(convert::Options),
    /// Show what a library or a collection has on a position
    ///
    /// The position is found in any orientation and order of moves.
    Lookup(lookup::Options),
    /// Measure speed and memory over a fixed set of positions
    Bench(bench::Options),
}

/// The program `stackstone-cli`.
#[doc(hidden)]
pub fn main() -> ExitCode {
    program::run(|command| match command {
        Command::Analyse(options) => analyse::run(options),
        Command::Solve(options) => solve::run(options),
        Command::Review(options) => review::run(options),
        Command::Trace(options) => trace::run(options),
        Command::Convert(options) => convert::run(options),
        Command::Lookup(options) => lookup::run(options),
        Command::Bench(options) => bench::run(options),
    })
}
