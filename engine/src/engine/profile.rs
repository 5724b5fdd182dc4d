//! The memory profiles: how large each buffer is.

use heapless::VecView;
use static_assertions::const_assert;

use super::buffers::{Buffer, NetworkSearch};
use crate::{
    Position, TableEntry,
    board::Board,
    eval::{
        shapes::Accumulators,
        weights::{self, Weights},
    },
    search::ProvenWin,
    tree::{
        frame::{Candidate, Frame},
        principal_variations::{self, MAX_LINES, PrincipalVariations},
    },
};

/// The size of an [`Engine`](crate::Engine)'s buffers, and the weights that it evaluates with.
///
/// The budgets count the engine, a table of [`TABLE_ENTRIES`](Self::TABLE_ENTRIES), and room for
/// the protocol. A program links only the weights of the profiles that it uses.
/// [`custom_profile!`](crate::custom_profile) makes one with capacities of your own.
#[expect(private_bounds, reason = "seals the trait, and keeps the capacities free to change")]
pub trait Profile: Capacities {
    /// The side of the largest board.
    const MAX_SIZE: u8;
    /// The length of table that the budget allows for. Any other length works too.
    const TABLE_ENTRIES: usize;
}

pub(crate) trait Capacities {
    type Board: Buffer<Board>;
    type Stack: Buffer<VecView<Frame>>;
    type Arena: Buffer<VecView<Candidate>>;
    type Accumulators: Buffer<Accumulators>;
    type Lines: Buffer<PrincipalVariations>;
    /// One or none.
    type Network: Buffer<[NetworkSearch]>;
    const WEIGHTS: Weights<'static>;
    /// How many best lines are reported, and how many plies of each.
    const LINES: usize;
    const LINE_LENGTH: usize;
}

/// The buffers of [`Capacities`], with these lengths.
macro_rules! buffer_types {
    ($slots:expr, $frames:expr, $moves:expr, $lanes:expr, $points:expr) => {
        type Board = $crate::board::Board<[$crate::patterns::Pattern; $slots]>;
        type Stack = heapless::Vec<$crate::tree::frame::Frame, { $frames }>;
        type Arena = heapless::Vec<$crate::tree::frame::Candidate, { $moves }>;
        type Accumulators = $crate::eval::shapes::Accumulators<[i16; $lanes]>;
        type Lines =
            $crate::tree::principal_variations::PrincipalVariations<[$crate::Point; $points]>;
    };
}
pub(super) use buffer_types;

pub(super) const KIB: usize = 1024;

macro_rules! profile {
    (
        $(#[$doc:meta])* $name:ident {
            size: $size:expr, frames: $frames:expr, moves: $moves:expr,
            lines: $lines:expr, line_length: $length:expr,
            weights: $weights:path, network: $network:ty, table_bytes: $table:expr,
        }
    ) => {
        $(#[$doc])*
        #[derive(Debug)]
        pub enum $name {}

        impl Profile for $name {
            const MAX_SIZE: u8 = max_size($size);
            const TABLE_ENTRIES: usize = $table / size_of::<TableEntry>();
        }

        impl Capacities for $name {
            buffer_types!(
                slots($size),
                $frames,
                $moves,
                accumulator_lanes::<$name>($frames),
                line_points::<$name>($frames)
            );
            type Network = $network;
            const WEIGHTS: Weights<'static> = $weights.as_built();
            const LINES: usize = $lines;
            const LINE_LENGTH: usize = $length;
        }

        const_assert!($weights.is_whole() && $lines <= MAX_LINES && $frames < u8::MAX as usize);
    };
}

profile! {
    /// For boards up to 15 on a microcontroller with 8 KiB of RAM, which it fits once the build
    /// [leaves out the rest](crate#building-less). It has the weights of [`Tiny`].
    Micro {
        size: 15, frames: 20, moves: 80,
        lines: 1, line_length: 4,
        weights: weights::TINY, network: (), table_bytes: 768,
    }
}

profile! {
    /// 12 KiB of RAM and 32 KiB of weights, for boards up to 15: a 16 KiB microcontroller.
    Tiny {
        size: 15, frames: 44, moves: 208,
        lines: 1, line_length: 8,
        weights: weights::TINY, network: (), table_bytes: 2 * KIB + 768,
    }
}

profile! {
    /// 48 KiB of RAM and 128 KiB of weights, for boards up to 15: a 64 KiB microcontroller.
    Small {
        size: 15, frames: 64, moves: 512,
        lines: 3, line_length: 12,
        weights: weights::SMALL, network: (), table_bytes: 31 * KIB,
    }
}

profile! {
    /// 512 KiB of RAM beside a 16 MiB table, and 2.7 MiB of weights, for every board.
    Desktop {
        size: 22, frames: 160, moves: 4096,
        lines: 10, line_length: ProvenWin::LENGTH,
        weights: weights::DESKTOP, network: [NetworkSearch; 1], table_bytes: 16 * KIB * KIB,
    }
}

// Buffers that any search fills.
#[cfg(test)]
profile! {
    /// Too small for real play.
    Cramped {
        size: 15, frames: 5, moves: 6,
        lines: 1, line_length: 4,
        weights: weights::TINY, network: (), table_bytes: 64,
    }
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

/// An accumulator for each colour, for up to a quarter of the plies.
pub const fn accumulator_lanes<Base: Profile>(frames: usize) -> usize {
    let plies = if frames < 8 { 2 } else { 1 << (frames / 4).ilog2() };
    2 * plies * Base::WEIGHTS.lanes
}

/// Room for the search's best lines, or for the solver's one long line.
pub const fn line_points<Base: Profile>(frames: usize) -> usize {
    let points = principal_variations::points_for(Base::LINES, Base::LINE_LENGTH);
    if points > frames { points } else { frames + 1 }
}
