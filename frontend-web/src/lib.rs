//! Stackstone's game as a WebAssembly module. The scripts in `page/` are the rest of its host.

#![cfg(target_family = "wasm")]

mod bench;
mod bridge;
mod input;
mod lettering;
mod storage;
mod tab;

use std::cell::{Cell, RefCell};

use serde::Deserialize;
use serde_json::{Value, json};
use stackstone_game::{Event, Stored};
use stackstone_host::Weights;
use storage::PageStorage;
use tab::{Order, Surroundings, Tab};
use wasm_bindgen::prelude::wasm_bindgen;

/// What the page can ask for.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Command {
    /// With so many nodes for each position, or the usual number.
    Bench(Option<u64>),
    /// Reads what was stored. The page repeats this until it has had every file at hand.
    Load,
    /// Starts the game on what was last loaded.
    Start(Surroundings),
    Game(Order),
    /// The name of a file that the module was built without. Its content is the bytes.
    Part(String),
}

thread_local! {
    static STORED: RefCell<Stored> = RefCell::default();
    static WEIGHTS: Cell<Weights> = Cell::default();
    static TAB: RefCell<Option<Tab>> = const { RefCell::new(None) };
}

/// Carries out a command, and replies in JSON.
#[wasm_bindgen]
pub fn command(json: &str, bytes: Vec<u8>) -> String {
    let reply = match bridge::parse(json) {
        Command::Bench(nodes) => bench::run(nodes, WEIGHTS.get()).expect("the positions are sound"),
        Command::Load => {
            STORED.set(Stored::load(&mut PageStorage));
            Value::Null
        }
        Command::Start(surroundings) => {
            TAB.set(Some(Tab::new(surroundings, STORED.take())));
            json!({ "largestFile": stackstone_game::LARGEST_FILE })
        }
        Command::Part(name) => {
            let event = read_part(&name, bytes);
            TAB.with_borrow_mut(|tab| tab.as_mut().map(|tab| tab.receive(event)));
            Value::Null
        }
        Command::Game(order) => TAB
            .with_borrow_mut(|tab| tab.as_mut().expect("the game has started").obey(order, bytes)),
    };
    serde_json::to_string(&reply).expect("plain data")
}

fn read_part(name: &str, bytes: Vec<u8>) -> Event {
    if let Some(language) = name.strip_suffix(".ttc") {
        return Event::LanguageFont(language.into(), bytes.leak());
    }
    let weights = WEIGHTS.get().with_file(name, &bytes).expect("the parts are the module's own");
    WEIGHTS.set(weights);
    Event::Weights(weights)
}
