//! The rules and sizes that this build holds: all of them, unless its environment names fewer.
//!
//! These are constants, so that the code and data for the rest drop out. They are not Cargo
//! features, since one crate's features would take rules away from every other in its build.

use crate::Rule;

include!(concat!(env!("OUT_DIR"), "/selection.rs"));

/// A bit for each of [`RULES`].
pub(crate) const RULE_BITS: u8 = {
    let (mut bits, mut index) = (0, 0);
    while index < RULES.len() {
        bits |= 1 << RULES[index] as u8;
        index += 1;
    }
    bits
};

/// Whether the processor is likely to have no cache, no branch predictor and no vector instructions.
/// It only chooses between ways of working out the same result.
pub(crate) const IS_MICROCONTROLLER: bool =
    cfg!(any(target_os = "none", target_os = "espidf", target_os = "nuttx"));
