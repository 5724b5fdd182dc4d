//! Turns input into actions, by what the last frame showed.

mod double_tap;
mod finger;
mod focus;
mod intent;
mod scrolling;

pub use double_tap::Press;
pub use finger::Touch;
pub use focus::Focus;
pub use intent::Intent;
