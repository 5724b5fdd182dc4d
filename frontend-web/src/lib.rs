//! Stackstone's game as a WebAssembly module. The scripts in `page/` are the rest of its host.

#![cfg(target_family = "wasm")]

mod bench;
mod bridge;

use serde::Deserialize;

/// What the page can ask for.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Command {
    Bench(Option<u64>),
}

/// Carries out the command in the inbox, and gives the page's `reply` what came of it.
#[unsafe(no_mangle)]
extern "C" fn command() {
    let (Command::Bench(nodes), _) = bridge::take();
    bridge::tell("reply", bench::run(nodes).expect("the positions are sound"), &[]);
}
