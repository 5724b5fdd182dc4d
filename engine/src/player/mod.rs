//! What every player does: search a position, a few nodes at a time.
//!
//! A [`Player`] searches within [`Limits`] or at a [`Level`], and gives a move and the [`Line`]s that
//! it expects. An [`Observer`] can watch it at work. Implement the trait for a player of your own, and
//! the protocol, the opening rules and a [`Bot`](crate::Bot) all take it.

pub(crate) mod level;
pub(crate) mod limits;
pub(crate) mod observer;
pub(crate) mod reason;
pub(crate) mod score;
mod table_entry;
pub(crate) mod technique;

pub use level::Level;
pub use limits::Limits;
pub use observer::{Event, EventKind, Node, Observer, Occupancy};
pub use reason::Reason;
pub use score::Score;
pub use table_entry::TableEntry;
pub use technique::{Technique, UnknownTechnique};

use crate::{Error, Point, Position};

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
pub struct Line<'a> {
    /// The line's worth to the side to move.
    pub score: Score,
    /// Both sides' moves, at least one. A long line is cut short.
    pub moves: &'a [Point],
}

/// Something that chooses moves.
///
/// Call [`start`](Self::start), then [`step`](Self::step) until it is done or you have waited long
/// enough, then take [`best_move`](Self::best_move). How the work is cut into steps changes
/// neither the move nor the node count.
///
/// Those three methods are all that a player of your own needs:
///
/// ```
/// use stackstone_engine::{Error, Limits, Player, Point, Position, Progress, TableEntry};
///
/// /// Plays on the first empty point.
/// struct Tidy(Option<Point>);
///
/// impl Player for Tidy {
///     fn start(&mut self, position: &Position, _: Limits) -> Result<(), Error> {
///         self.0 = position.points().find(|&point| position.stone(point).is_none());
///         self.0.map(drop).ok_or(Error::BoardFull)
///     }
///
///     fn step(&mut self, _: &mut [TableEntry], _nodes: u32, _elapsed_ms: u32) -> Progress {
///         Progress::Done
///     }
///
///     fn best_move(&self) -> Option<Point> {
///         self.0
///     }
/// }
/// ```
pub trait Player {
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
    /// that is left, the move arena is nearly full, or the player leaves no moves out.
    fn exclude(&mut self, point: Point) -> bool {
        let _ = point;
        false
    }

    /// Takes whatever was last started at most `nodes` nodes further.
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
    ) -> Progress {
        let _ = observer;
        self.step(table, nodes, elapsed_ms)
    }

    /// The best move so far; `None` only before the first start. It is a foul only where every
    /// empty point is one.
    fn best_move(&self) -> Option<Point>;

    /// The best line so far at rank 0, the next best at rank 1, and so on. There is none until the
    /// search has valued a move.
    fn line(&self, rank: usize) -> Option<Line<'_>> {
        let _ = rank;
        None
    }

    /// The depth that the search has completed, in plies.
    fn depth(&self) -> u32 {
        0
    }

    /// The nodes searched since the start.
    fn nodes(&self) -> u64 {
        0
    }

    /// The side of the largest board that this player holds.
    fn max_size(&self) -> u8 {
        Position::MAX_SIZE
    }

    /// Forgets earlier searches, if the player has a table of its own. A lent one is the caller's to
    /// empty.
    fn clear_table(&mut self) {}

    /// The frame at `level` of the node stack, from the root at 0; `None` above the top.
    fn node(&self, level: usize) -> Option<Node> {
        let _ = level;
        None
    }

    /// How promising an empty point looks at the top of the node stack: what the moves are ordered
    /// by. Higher is better, on the player's own scale.
    fn point_score(&self, point: Point) -> Option<i32> {
        let _ = point;
        None
    }

    /// The bytes of the player that hold something just now. It owns `size_of_val` of them.
    fn bytes_in_use(&self) -> usize {
        size_of_val(self)
    }

    /// How full an [`Engine`](crate::Engine)'s node stack is.
    fn node_stack(&self) -> Option<Occupancy> {
        None
    }

    /// How full its move arena is, in which each frame keeps the moves that it may try.
    fn move_arena(&self) -> Option<Occupancy> {
        None
    }
}
