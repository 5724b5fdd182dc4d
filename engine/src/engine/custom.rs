//! What [`custom_profile!`](crate::custom_profile) expands to. Only the macro is stable.

use core::marker::PhantomData;

use super::profile::{Capacities, Profile, buffer_types};
pub use super::profile::{accumulator_lanes, frames, line_points, max_size, moves, slots};
use crate::{TableEntry, eval::weights::Weights};

/// The type of a [`Profile`] with capacities of your own, and the weights of one of ours.
///
/// | Setting | From | To | Bytes each | What it is |
/// |---|--:|--:|--:|---|
/// | `max_size` | 5 | 22 | 8 a point | The side of the largest board |
/// | `frames` | 5 | 160 | Up to 44 with `Tiny`, and 52 with `Small` | The plies of the longest line that is searched |
/// | `moves` | 6 | 4,096 | 4 | The moves that wait to be tried, in all frames together |
/// | `table_bytes` | 0 | | | What [`TABLE_ENTRIES`](Profile::TABLE_ENTRIES) suggests |
///
/// Smaller buffers narrow the search, and never make it wrong. Four moves a frame is a fair share.
///
/// ```
/// use stackstone_engine::{Engine, Player, Tiny, custom_profile};
///
/// type Pocket = custom_profile!(Tiny { max_size: 11, frames: 32, moves: 128, table_bytes: 512 });
///
/// const _: () = assert!(size_of::<Engine<Pocket>>() < size_of::<Engine<Tiny>>());
/// assert_eq!(Engine::<Pocket>::new().max_size(), 11);
/// ```
///
/// A value out of its range does not compile:
///
/// ```compile_fail,E0080
/// use stackstone_engine::{Engine, Tiny, custom_profile};
///
/// type Pocket = custom_profile!(Tiny { max_size: 11, frames: 2, moves: 128, table_bytes: 512 });
/// let engine = Engine::<Pocket>::new();
/// ```
#[macro_export]
macro_rules! custom_profile {
    ($base:ty {
        max_size: $size:expr, frames: $frames:expr, moves: $moves:expr,
        table_bytes: $table:expr $(,)?
    }) => {
        $crate::custom::Custom<
            $base,
            { $crate::custom::max_size($size) },
            { $crate::custom::slots($size) },
            { $crate::custom::frames($frames) },
            { $crate::custom::moves($moves) },
            { $crate::custom::accumulator_lanes::<$base>($frames) },
            { $crate::custom::line_points::<$base>($frames) },
            { $table },
        >
    };
}

/// A profile like `Base`, with buffers of these lengths.
#[derive(Debug)]
pub struct Custom<
    Base,
    const SIZE: u8,
    const SLOTS: usize,
    const FRAMES: usize,
    const MOVES: usize,
    const LANES: usize,
    const POINTS: usize,
    const TABLE_BYTES: usize,
>(PhantomData<Base>);

impl<
    Base: Profile,
    const SIZE: u8,
    const SLOTS: usize,
    const FRAMES: usize,
    const MOVES: usize,
    const LANES: usize,
    const POINTS: usize,
    const TABLE_BYTES: usize,
> Profile for Custom<Base, SIZE, SLOTS, FRAMES, MOVES, LANES, POINTS, TABLE_BYTES>
{
    const MAX_SIZE: u8 = SIZE;
    const TABLE_ENTRIES: usize = TABLE_BYTES / size_of::<TableEntry>();
}

impl<
    Base: Profile,
    const SIZE: u8,
    const SLOTS: usize,
    const FRAMES: usize,
    const MOVES: usize,
    const LANES: usize,
    const POINTS: usize,
    const TABLE_BYTES: usize,
> Capacities for Custom<Base, SIZE, SLOTS, FRAMES, MOVES, LANES, POINTS, TABLE_BYTES>
{
    buffer_types!(SLOTS, FRAMES, MOVES, LANES, POINTS);
    type Network = Base::Network;
    const WEIGHTS: Weights<'static> = Base::WEIGHTS;
    const LINES: usize = Base::LINES;
    const LINE_LENGTH: usize = Base::LINE_LENGTH;
}
