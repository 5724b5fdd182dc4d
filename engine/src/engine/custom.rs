//! What [`custom_profile!`](crate::custom_profile) expands to. Only the macro is stable.

use core::marker::PhantomData;

use super::{
    buffers::Buffers,
    profile::{Capacities, Profile},
};
use crate::{Position, TableEntry, eval::weights::Weights, tree::principal_variations};

/// The type of a [`Profile`] with capacities of your own, and the weights of one of ours.
///
/// | Setting | From | To | Bytes each | What it is |
/// |---|--:|--:|--:|---|
/// | `max_size` | 5 | 22 | 8 a point | The side of the largest board |
/// | `frames` | 5 | 160 | 44 with `Tiny`, 100 with `Small` | The plies of the longest line that is searched |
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
    type Buffers = Buffers<SLOTS, FRAMES, MOVES, LANES, POINTS, Base::Network>;
    type Network = Base::Network;
    const WEIGHTS: Weights<'static> = Base::WEIGHTS;
    const LINES: usize = Base::LINES;
    const LINE_LENGTH: usize = Base::LINE_LENGTH;
}

/// The largest board, within what this build holds.
pub const fn max_size(size: u8) -> u8 {
    assert!(matches!(size, 5..=22), "max_size must be 5 to 22");
    if size < Position::MAX_SIZE { size } else { Position::MAX_SIZE }
}

/// A pattern for each colour at each point.
pub const fn slots(size: u8) -> usize {
    2 * (max_size(size) as usize).pow(2)
}

/// The frames, checked.
pub const fn frames(count: usize) -> usize {
    assert!(matches!(count, 5..=160), "frames must be 5 to 160");
    count
}

/// The moves, checked.
pub const fn moves(count: usize) -> usize {
    assert!(matches!(count, 6..=4096), "moves must be 6 to 4,096");
    count
}

/// An accumulator for each colour at each ply, the root's too.
pub const fn accumulator_lanes<Base: Profile>(frames: usize) -> usize {
    2 * (frames + 1) * Base::WEIGHTS.lanes
}

/// Room for the search's best lines, or for the solver's one long line.
pub const fn line_points<Base: Profile>(frames: usize) -> usize {
    let points = principal_variations::points_for(Base::LINES, Base::LINE_LENGTH);
    if points > frames { points } else { frames + 1 }
}
