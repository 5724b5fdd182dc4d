//! Calls between this module and its page, of which `page/bridge.js` is the other half.
//!
//! A call carries some JSON and any bytes, and so does its answer.

use std::panic;

use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "./bridge.js")]
extern "C" {
    type Answer;
    #[wasm_bindgen(method, getter)]
    fn json(this: &Answer) -> String;
    #[wasm_bindgen(method, getter)]
    fn bytes(this: &Answer) -> Vec<u8>;
    fn serve(json: &str, bytes: &[u8]) -> Answer;
}

#[wasm_bindgen]
extern "C" {
    /// Milliseconds from some fixed moment.
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    pub fn now_ms() -> f64;
}

/// Has the page told why, should the module stop.
#[wasm_bindgen(start)]
fn initialise() {
    panic::set_hook(Box::new(|cause| wasm_bindgen::throw_str(&cause.to_string())));
}

pub fn parse<T: DeserializeOwned>(json: &str) -> T {
    serde_json::from_slice(json.as_bytes()).expect("the page and the module are built together")
}

fn call(name: &str, argument: impl Serialize, bytes: &[u8]) -> Answer {
    serve(&serde_json::to_string(&(name, argument)).expect("plain data"), bytes)
}

/// Calls the page's function of this name.
pub fn tell(name: &str, argument: impl Serialize, bytes: &[u8]) {
    call(name, argument, bytes);
}

/// As [`tell`], for a function that answers.
pub fn ask<T: DeserializeOwned>(
    name: &str,
    argument: impl Serialize,
    bytes: &[u8],
) -> (T, Vec<u8>) {
    let answer = call(name, argument, bytes);
    (parse(&answer.json()), answer.bytes())
}
