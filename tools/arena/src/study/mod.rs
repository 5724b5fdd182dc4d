//! Matches of the engine against itself, by counts of nodes, that show what its parts are worth.

mod chart;
mod curve;
mod duel;
mod worth;

pub use curve::measure_curve;
pub use worth::measure_worth;

use crate::{
    args::{Arg, Args, Result},
    openings::Maker,
    options::{Board, MAX_GAMES},
};
use duel::Duel;

/// What both studies take.
struct Conditions {
    board: Board,
    games: usize,
    nodes: u64,
}

impl Conditions {
    fn new(games: usize, nodes: u64) -> Self {
        Self { board: Board::default(), games, nodes }
    }

    /// Takes an item that nothing else has a use for, or refuses it.
    fn take(&mut self, arg: &Arg, args: &mut Args) -> Result {
        match arg.flag() {
            "--games" => self.games = args.number(2, MAX_GAMES)?,
            "--nodes" => self.nodes = args.number(2, u64::MAX)?,
            _ => self.board.take(arg, args)?,
        }
        Ok(())
    }

    fn duel(&self) -> Result<Duel> {
        if self.games % 2 == 1 {
            return Err("--games needs an even number".into());
        }
        let mut maker = Maker::new(self.board);
        let openings = (0..self.games / 2).map(|_| maker.make()).collect::<Result<_>>()?;
        Ok(Duel { board: self.board, openings })
    }
}
