//! The memory profiles: how large each buffer is, and the budgets that they are held to.

use static_assertions::const_assert;

use super::{
    Engine,
    buffers::{Buffers, Extras, Lend, MaybeNetwork},
    custom,
};
use crate::{
    TableEntry,
    eval::{weights, weights::Weights},
    tree::principal_variations::MAX_LINES,
};

/// The size of an [`Engine`]'s buffers, and the weights that it evaluates with.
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
    type Buffers: Lend;
    type Network: MaybeNetwork;
    const WEIGHTS: Weights<'static>;
    /// How many best lines are reported, and how many plies of each.
    const LINES: usize;
    const LINE_LENGTH: usize;
}

const KIB: usize = 1024;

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
            const MAX_SIZE: u8 = custom::max_size($size);
            const TABLE_ENTRIES: usize = $table / size_of::<TableEntry>();
        }

        impl Capacities for $name {
            type Buffers = Buffers<
                { custom::slots($size) },
                $frames,
                $moves,
                { custom::accumulator_lanes::<$name>($frames) },
                { custom::line_points::<$name>($frames) },
                $network,
            >;
            type Network = $network;
            const WEIGHTS: Weights<'static> = $weights;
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
    /// 256 KiB of RAM beside a 16 MiB table, and 1.5 MiB of weights, for every board.
    Desktop {
        size: 22, frames: 160, moves: 4096,
        lines: 8, line_length: 32,
        weights: weights::DESKTOP, network: Extras, table_bytes: 16 * KIB * KIB,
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

const fn state_bytes<P: Profile>() -> usize {
    size_of::<Engine<P>>() + P::TABLE_ENTRIES * size_of::<TableEntry>()
}

const_assert!(state_bytes::<Micro>() <= 9 * KIB);
const_assert!(state_bytes::<Tiny>() + 640 <= 12 * KIB);
const_assert!(state_bytes::<Small>() + KIB <= 48 * KIB);
const_assert!(size_of::<Engine<Desktop>>() <= 256 * KIB);
const_assert!(Tiny::WEIGHTS.bytes() <= 32 * KIB);
const_assert!(Small::WEIGHTS.bytes() <= 128 * KIB);
const_assert!(Desktop::WEIGHTS.bytes() <= 1536 * KIB);
