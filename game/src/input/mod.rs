//! Turns input into actions, by what the last frame showed.

mod events;
mod focus;
mod keys;

pub use events::{Input, Key, Modifiers, Pad, Touch};
pub use focus::Focus;
pub use keys::Intent;
