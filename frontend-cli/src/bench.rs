//! `bench`: speed and memory over a fixed set of positions.

use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

use stackstone_engine::{Limits, Position, parse_pos};

use crate::{
    args::{Args, Result},
    players::PlayerOptions,
    search,
};

const USAGE: &str = "\
Usage: stackstone-cli bench [OPTIONS]

Searches a fixed set of positions, and prints the nodes, the nodes a second and the bytes of memory.

  --profile P   memory: tiny, small or desktop [desktop]
  --nodes N     the nodes for each position [200000]
  --seed S      settles whatever is left to chance [0]";

const POSITIONS: &str = include_str!("bench.txt");
const SIZE: u8 = 15;
const NODES: u64 = 200_000;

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
    let (mut nodes, mut time, mut signature) = (0, Duration::ZERO, 0);

    writeln!(out, "position  rule           depth  best       score     nodes")?;
    for (number, line) in (1..).zip(POSITIONS.lines().filter(|line| !line.starts_with('#'))) {
        let position = position(line)?;
        equipped.clear_table();
        let (player, table) = equipped.parts();
        let began = Instant::now();
        player.start(&position, limits)?;
        time += search::finish(began, |nodes, ms| player.step(table, nodes, ms));
        nodes += player.nodes();

        let (rule, depth) = (position.rule(), player.depth());
        let best = search::spaced(player.best_move());
        let score = player.line(0).map(|line| line.score.to_string()).unwrap_or_default();
        let row = format!("{rule:<13}  {depth:>5}  {best:<4}  {score:>10}  {:>8}", player.nodes());
        signature = row.bytes().fold(signature, mix);
        writeln!(out, "{number:>8}  {row}")?;
    }
    writeln!(out, "\nnodes         {nodes}")?;
    writeln!(out, "nodes/second  {:.0}", nodes as f64 / time.as_secs_f64())?;
    writeln!(out, "memory bytes  {}", equipped.memory_bytes())?;
    // The nodes are fixed, so this is what shows that the search's behaviour has changed.
    writeln!(out, "signature     {signature:08x}")?;
    Ok(())
}

fn position(line: &str) -> Result<Position> {
    let (rule, moves) = line.split_once(' ').ok_or("a bench position has no rule")?;
    let mut position = Position::new(rule.parse()?, SIZE)?;
    parse_pos(moves).try_for_each(|point| position.play(point?))?;
    Ok(position)
}

/// A step of the FNV-1a hash.
fn mix(hash: u32, byte: u8) -> u32 {
    (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
}
