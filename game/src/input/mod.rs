//! Turns input into actions, by what the last frame showed.

mod double_tap;
mod events;
mod finger;
mod focus;
mod keys;
mod scrolling;

pub use events::{Input, Key, Modifiers, Pad, Touch};
pub use focus::Focus;
pub use keys::Intent;
