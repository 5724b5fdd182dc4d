//! Watching a search.

use crate::{Point, Reason, Score};

/// Hears of each step of a search. A closure that takes an [`Event`] is one.
pub trait Observer {
    /// Called as the event happens.
    fn observe(&mut self, event: Event);

    /// Called before an event with each reason for it, the decisive one last. Only an
    /// [`Engine`](crate::Engine) gives reasons.
    fn explain(&mut self, reason: Reason) {
        let _ = reason;
    }
}

impl<F: FnMut(Event)> Observer for F {
    fn observe(&mut self, event: Event) {
        self(event);
    }
}

/// Watches nothing, and compiles to nothing.
pub(crate) struct Unobserved;

/// An observer as the search sees it, which says at compile time whether it is there at all.
pub(crate) trait Listener: Observer {
    const LISTENS: bool;
}

impl Observer for Unobserved {
    #[inline(always)]
    fn observe(&mut self, _: Event) {}
}

impl Listener for Unobserved {
    const LISTENS: bool = false;
}

impl Listener for dyn Observer + '_ {
    const LISTENS: bool = true;
}

/// One step of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    /// What happened.
    pub kind: EventKind,
    /// The node's place on the node stack; the root's is 0.
    pub level: usize,
    /// The node that it happened to, as it is afterwards.
    pub node: Node,
}

/// What happened to a node. Each `Enter` is closed by one `Return`, unless a limit stops the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind {
    /// The node went on the stack, and its move on the board.
    Enter,
    /// The node was valued without trying a move.
    Leaf(Score),
    /// This move raised the bound of the side to move: alpha went up, or beta came down.
    BoundRaised(Point),
    /// This move closed the window, so the node's other moves need no search.
    CutOff(Point),
    /// A move that the cut-off just before spared.
    Pruned(Point),
    /// The node is leaving the stack with this value.
    Return(Score),
}

/// A frame of the node stack. Its scores are those of the side to move at the root, who is MAX.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    /// The move that led here; `None` at the root.
    pub point: Option<Point>,
    /// Whether MAX is to move.
    pub maximising: bool,
    /// The least that MAX is sure of; `None` for no bound.
    pub alpha: Option<Score>,
    /// The most that MIN must allow; `None` for no bound.
    pub beta: Option<Score>,
    /// The best value so far for the side to move here.
    pub best: Option<Score>,
    /// An [`Engine`](crate::Engine)'s depth left, in eighths of a ply; `None` beyond the horizon.
    pub depth: Option<i32>,
}

/// How full one of a player's buffers is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Occupancy {
    /// The items that it holds now.
    pub used: usize,
    /// The most that it may hold, by the profile and the search's [`Limits`](crate::Limits).
    pub capacity: usize,
    /// The size of one item.
    pub item_bytes: usize,
}
