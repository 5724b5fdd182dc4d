//! What a host says of the user's input, and what each key means.

mod events;
mod keys;

pub use events::{Input, Key, Modifiers, Pad};
pub use keys::{key_intent, pad_intent};
pub use stackstone_toolkit::input::Touch;

pub type Focus = stackstone_toolkit::input::Focus<crate::ui::Stackstone>;
pub type Intent = stackstone_toolkit::input::Intent<crate::action::Action>;
