//! `stackstone-cli bench`, on the engine as the page has it.

#[path = "../../frontend-cli/src/bench/suite.rs"]
mod suite;

use std::error::Error;

use serde_json::{Value, json};
use stackstone_engine::{Desktop, Engine, Limits, Player, Profile, Progress, TableEntry};

use crate::bridge;

/// As many as the command line takes between looks at the clock.
const NODES_A_STEP: u32 = 256;

pub fn run(nodes_each: Option<u64>) -> Result<Value, Box<dyn Error>> {
    let limits = Limits::new().nodes(nodes_each.unwrap_or(suite::NODES));
    let mut player: Box<dyn Player> = Box::new(Engine::<Desktop>::new());
    let mut table = vec![TableEntry::EMPTY; Desktop::TABLE_ENTRIES];
    let (mut nodes, mut ms, mut signature) = (0, 0.0, suite::Signature::default());
    for position in suite::positions() {
        let position = position?;
        table.fill(TableEntry::EMPTY);
        let began_ms = bridge::now_ms();
        player.start(&position, limits)?;
        while player.step(&mut table, NODES_A_STEP, 0) == Progress::Pending {}
        ms += bridge::now_ms() - began_ms;
        nodes += player.nodes();
        signature.add(&suite::row(position.rule(), &*player));
    }
    Ok(json!({ "nodes": nodes, "ms": ms, "signature": signature.to_string() }))
}
