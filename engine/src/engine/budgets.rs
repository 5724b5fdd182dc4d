//! The budget of memory that each profile is held to, at compile time.

use static_assertions::const_assert;

use super::{
    Desktop, Engine, Micro, Profile, Small, Tiny,
    profile::{Capacities, KIB},
};
use crate::TableEntry;

const fn state_bytes<P: Profile>() -> usize {
    size_of::<Engine<P>>() + P::TABLE_ENTRIES * size_of::<TableEntry>()
}

const_assert!(state_bytes::<Micro>() <= 74 * KIB / 10);
const_assert!(state_bytes::<Tiny>() + 640 <= 12 * KIB);
const_assert!(state_bytes::<Small>() + KIB <= 48 * KIB);
const_assert!(size_of::<Engine<Desktop>>() <= 512 * KIB);
const_assert!(Tiny::WEIGHTS.bytes() <= 32 * KIB);
const_assert!(Small::WEIGHTS.bytes() <= 128 * KIB);
const_assert!(Desktop::WEIGHTS.bytes() <= 4096 * KIB);
