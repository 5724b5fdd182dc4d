//! How full the search's two buffers are, for those who watch its memory.

use super::{
    Engine, Profile,
    buffers::{Activity, Lend},
};
use crate::tree::frame::{Candidate, Frame};

/// How full one of an [`Engine`]'s buffers is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Occupancy {
    /// The items that it holds now.
    pub used: usize,
    /// The most that it may hold, by the profile and the search's [`Limits`](crate::Limits).
    pub capacity: usize,
    /// The size of one item.
    pub item_bytes: usize,
}

impl<P: Profile> Engine<P> {
    /// A frame, with both colours' accumulators for its ply.
    pub(super) const LEVEL_BYTES: usize =
        size_of::<Frame>() + 2 * P::WEIGHTS.lanes * size_of::<i16>();

    /// The frames of the node stack.
    pub fn node_stack(&self) -> Occupancy {
        let view = self.buffers.view();
        let most = view.state.root.limits.ablation.most_frames().unwrap_or(usize::MAX);
        // The top frame is kept beside the stack.
        Occupancy {
            used: view.stack.len() + usize::from(view.state.activity != Activity::None),
            capacity: most.min(view.stack.capacity() + 1),
            item_bytes: Self::LEVEL_BYTES,
        }
    }

    /// The moves of the move arena, in which each frame keeps the list of those that it may try.
    pub fn move_arena(&self) -> Occupancy {
        let view = self.buffers.view();
        let most = view.state.root.limits.ablation.most_moves().unwrap_or(usize::MAX);
        Occupancy {
            used: view.arena.len(),
            capacity: most.min(view.arena.capacity()),
            item_bytes: size_of::<Candidate>(),
        }
    }
}
