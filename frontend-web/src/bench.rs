//! `stackstone-cli bench`, on the engine as the page has it.

#[path = "../../frontend-cli/src/bench/suite.rs"]
mod suite;

use std::error::Error;

use serde_json::{Value, json};
use stackstone_engine::{Limits, Player, Progress};
use stackstone_host::{Searcher, Weights};

use crate::bridge;

/// As many as the command line takes between looks at the clock.
const NODES_A_STEP: u32 = 256;

pub fn run(nodes_each: Option<u64>, weights: Weights) -> Result<Value, Box<dyn Error>> {
    let limits = Limits::new().nodes(nodes_each.unwrap_or(suite::NODES));
    let mut player = Searcher::new();
    player.lend(weights);
    let (mut nodes, mut ms, mut signature) = (0, 0.0, suite::Signature::default());
    for position in suite::positions() {
        let position = position?;
        player.clear_table();
        let began_ms = bridge::now_ms();
        player.start(&position, limits)?;
        while player.step(&mut [], NODES_A_STEP, 0) == Progress::Pending {}
        ms += bridge::now_ms() - began_ms;
        nodes += player.nodes();
        signature.add(&suite::row(position.rule(), &player));
    }
    Ok(json!({ "nodes": nodes, "ms": ms, "signature": signature.to_string() }))
}
