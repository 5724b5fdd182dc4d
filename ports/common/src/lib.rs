//! What the firmwares share. A board implements `serial::Board` or `handheld::Board`, and
//! hands itself to that module's `run`.

#![no_std]

mod clock;
#[cfg(feature = "handheld")]
pub mod handheld;
#[cfg(feature = "kit")]
pub mod kit;
pub mod probe;
mod register;
#[cfg(feature = "serial")]
pub mod serial;

pub use clock::Clock;
pub use register::Register;
