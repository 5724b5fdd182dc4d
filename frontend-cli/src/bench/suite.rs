//! What `bench` searches, and how it signs the results. The web page compiles this file too.

use std::{error::Error, fmt};

use stackstone_engine::{Player, Position, Rule, parse_pos};

const POSITIONS: &str = include_str!("../bench.txt");
const SIZE: u8 = 15;
/// For each position, unless the user says otherwise.
pub const NODES: u64 = 200_000;

pub fn positions() -> impl Iterator<Item = Result<Position, Box<dyn Error>>> {
    POSITIONS.lines().filter(|line| !line.starts_with('#')).map(|line| {
        let (rule, moves) = line.split_once(' ').ok_or("a bench position has no rule")?;
        let mut position = Position::new(rule.parse()?, SIZE)?;
        parse_pos(moves).try_for_each(|point| position.play(point?))?;
        Ok(position)
    })
}

/// What a player has found, as a row of the table.
pub fn row(rule: Rule, player: &dyn Player) -> String {
    let (depth, nodes) = (player.depth(), player.nodes());
    let best = player.best_move().map(|point| point.to_string()).unwrap_or_default();
    let score = player.line(0).map(|line| line.score.to_string()).unwrap_or_default();
    format!("{rule:<13}  {depth:>5}  {best:<4}  {score:>10}  {nodes:>8}")
}

/// An FNV-1a hash of the rows. The nodes are fixed, so this is what shows that the search's
/// behaviour has changed.
#[derive(Default)]
pub struct Signature(u32);

impl Signature {
    pub fn add(&mut self, row: &str) {
        let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        self.0 = row.bytes().fold(self.0, mix);
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:08x}", self.0)
    }
}
