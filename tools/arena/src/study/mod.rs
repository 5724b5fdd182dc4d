//! Matches of the engine against itself, by counts of nodes, that show what its parts are worth.

mod chart;
mod curve;
mod duel;
mod worth;

pub use curve::{Curve, measure_curve};
pub use worth::{Worth, measure_worth};

use crate::{
    Result,
    openings::Maker,
    options::{Board, between, even_games},
};
use duel::Duel;

/// What both studies take. Each sets its own defaults.
#[derive(clap::Args)]
struct Conditions {
    #[command(flatten)]
    board: Board,
    /// The games for each row, an even number
    #[arg(long, value_name = "N", required = false, value_parser = even_games)]
    games: usize,
    /// The nodes for a move
    #[arg(long, value_name = "N", required = false, value_parser = between::<u64>(2, u64::MAX))]
    nodes: u64,
}

impl Conditions {
    fn duel(&self) -> Result<Duel> {
        let mut maker = Maker::new(self.board);
        let openings = (0..self.games / 2).map(|_| maker.make()).collect::<Result<_>>()?;
        Ok(Duel { board: self.board, openings })
    }
}
