//! `bench`: speed and memory over a fixed set of positions.

mod suite;

use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

use stackstone_engine::Limits;
use suite::{NODES, Signature};

use crate::{
    args::{Args, Result},
    players::PlayerOptions,
    search,
};

const USAGE: &str = "\
Usage: stackstone-cli bench [OPTIONS]

Searches a fixed set of positions, and prints the nodes, the nodes a second and the bytes of memory.

  --profile P   memory: micro, tiny, small or desktop [desktop]
  --nodes N     the nodes for each position [200000]
  --seed S      the random seed [0]";

pub fn run(args: &mut Args) -> Result {
    let (mut options, mut limits) = (PlayerOptions::default(), Limits::new().nodes(NODES));
    while let Some(arg) = args.next(USAGE)? {
        match arg.flag() {
            "--profile" => options.profile = Some(args.value()?),
            "--nodes" => limits = limits.nodes(args.number(1, u64::MAX)?),
            "--seed" => limits = limits.seed(args.number(0, u32::MAX)?),
            _ => return Err(arg.unexpected()),
        }
    }
    let mut equipped = options.build()?;
    let out = &mut io::stdout().lock();
    let (mut nodes, mut time, mut signature) = (0, Duration::ZERO, Signature::default());

    writeln!(out, "position  rule           depth  best       score     nodes")?;
    for (number, position) in (1..).zip(suite::positions()) {
        let position = position?;
        equipped.clear_table();
        let (player, table) = equipped.parts();
        let began = Instant::now();
        player.start(&position, limits)?;
        time += search::finish(began, |nodes, ms| player.step(table, nodes, ms));
        nodes += player.nodes();

        let row = suite::row(position.rule(), player);
        signature.add(&row);
        writeln!(out, "{number:>8}  {row}")?;
    }
    writeln!(out, "\nnodes         {nodes}")?;
    writeln!(out, "nodes/second  {:.0}", nodes as f64 / time.as_secs_f64())?;
    writeln!(out, "memory bytes  {}", equipped.memory_bytes())?;
    writeln!(out, "signature     {signature}")?;
    Ok(())
}
