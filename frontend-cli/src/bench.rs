//! `bench`: speed and memory over a fixed set of positions.

mod suite;

use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

use clap::{Args, value_parser};
use stackstone_engine::{Limits, Player};
use suite::{NODES, Signature};

use crate::{players::ProfileName, program::Result, search};

#[derive(Args)]
pub struct Options {
    /// The memory: micro, tiny, small or desktop [default: desktop]
    #[arg(long, value_name = "P")]
    profile: Option<ProfileName>,
    /// The nodes for each position
    #[arg(long, value_name = "N", default_value_t = NODES, value_parser = value_parser!(u64).range(1..))]
    nodes: u64,
    /// The random seed
    #[arg(long, value_name = "S", default_value_t)]
    seed: u32,
}

pub fn run(Options { profile, nodes, seed }: Options) -> Result {
    let limits = Limits::new().nodes(nodes).seed(seed);
    let mut player = profile.unwrap_or_default().searcher();
    let out = &mut io::stdout().lock();
    let (mut nodes, mut time, mut signature) = (0, Duration::ZERO, Signature::default());

    writeln!(out, "position  rule           depth  best       score     nodes")?;
    for (number, position) in (1..).zip(suite::positions()) {
        let position = position?;
        player.clear_table();
        let began = Instant::now();
        player.start(&position, limits)?;
        time += search::finish(began, |nodes, ms| player.step(&mut [], nodes, ms));
        nodes += player.nodes();

        let row = suite::row(position.rule(), &player);
        signature.add(&row);
        writeln!(out, "{number:>8}  {row}")?;
    }
    writeln!(out, "\nnodes         {nodes}")?;
    writeln!(out, "nodes/second  {:.0}", nodes as f64 / time.as_secs_f64())?;
    writeln!(out, "memory bytes  {}", player.memory_bytes())?;
    writeln!(out, "signature     {signature}")?;
    Ok(())
}
