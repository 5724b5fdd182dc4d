//! What every player does: search a position, a few nodes at a time.

pub(crate) mod level;
pub(crate) mod limits;
pub(crate) mod observer;
pub(crate) mod reason;
pub(crate) mod score;
pub(crate) mod technique;

use crate::{Error, Limits, Node, Observer, Point, Position, Score, TableEntry};

/// Whether a search has more to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Progress {
    /// Another step would take it further.
    Pending,
    /// It has finished, or met a limit.
    Done,
}

/// A first move with the play expected to follow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line<'a> {
    /// The line's worth to the side to move.
    pub score: Score,
    /// Both sides' moves, at least one. A long line is cut short.
    pub moves: &'a [Point],
}

pub(crate) mod sealed {
    /// Keeps other crates from being a [`Player`](super::Player), and holds what the protocol asks
    /// of a player that has a table and threads of its own.
    pub trait Sealed {
        /// Empties any table that the player owns.
        fn clear_own_table(&mut self) {}

        /// How many threads it could search with.
        fn most_threads(&self) -> u8 {
            1
        }
    }
}

/// Something that chooses moves. Only Stackstone's own crates implement it, so it can gain methods.
///
/// Call [`start`](Self::start), then [`step`](Self::step) until it is done or you have waited long
/// enough, then take [`best_move`](Self::best_move). How the work is cut into steps changes
/// neither the move nor the node count.
pub trait Player: sealed::Sealed {
    /// Drops any search under way, and gets ready to search a copy of `position`.
    ///
    /// # Errors
    /// [`Error::Size`], [`Error::BoardFull`], [`Error::RuleLeftOut`], or [`Error::Capacity`] for a
    /// limit beyond the buffers.
    fn start(&mut self, position: &Position, limits: Limits) -> Result<(), Error>;

    /// Leaves a first move out of the search that has just been started, before its first step. The
    /// scores are then those of the best moves that are left.
    ///
    /// It returns false if the move may still be given: the search has begun, it is the last move
    /// that is left, the move arena is nearly full, or this is a teaching player.
    fn exclude(&mut self, point: Point) -> bool {
        let _ = point;
        false
    }

    /// Searches at most `nodes` more nodes.
    ///
    /// `table` is the transposition table: of any length, empty too, and best kept from move to
    /// move. `elapsed_ms` is the time since the move was asked for; pass 0 if there is no clock.
    fn step(&mut self, table: &mut [TableEntry], nodes: u32, elapsed_ms: u32) -> Progress;

    /// As [`step`](Self::step), and tells `observer` of all that happens.
    fn step_observed(
        &mut self,
        table: &mut [TableEntry],
        nodes: u32,
        elapsed_ms: u32,
        observer: &mut dyn Observer,
    ) -> Progress;

    /// The best move so far; `None` only before the first start. It is a foul only where every
    /// empty point is one.
    fn best_move(&self) -> Option<Point>;

    /// The best line so far at rank 0, the next best at rank 1, and so on. There is none until the
    /// search has valued a move.
    fn line(&self, rank: usize) -> Option<Line<'_>>;

    /// The depth that the search has completed, in plies.
    fn depth(&self) -> u32;

    /// The nodes searched since the start.
    fn nodes(&self) -> u64;

    /// The side of the largest board that this player holds.
    fn max_size(&self) -> u8;

    /// The frame at `level` of the node stack, from the root at 0; `None` above the top.
    fn node(&self, level: usize) -> Option<Node>;

    /// How promising an empty point looks at the top of the node stack: what the moves are ordered
    /// by. Higher is better, on the player's own scale.
    fn point_score(&self, point: Point) -> Option<i32>;

    /// The bytes of the player that hold something just now. It owns `size_of_val` of them.
    fn bytes_in_use(&self) -> usize;
}
