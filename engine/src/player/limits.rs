//! When a search stops, and how it plays.

use super::technique::Ablation;
use crate::{Error, Level, Progress};

/// When a search stops, and how it plays. It stops at the first limit that it meets.
///
/// ```
/// let limits = stackstone_engine::Limits::new().time_ms(500).nodes(100_000);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Limits {
    // `Optional` and not `Option`, whose `None` need not be zeros.
    pub(crate) nodes: Optional<u64>,
    pub(crate) depth: Optional<u32>,
    pub(crate) lines: Optional<u32>,
    pub(crate) time_ms: Optional<u32>,
    pub(crate) clock_ms: Optional<u32>,
    pub(crate) increment_ms: u32,
    pub(crate) seed: u32,
    pub(crate) level: Option<Level>,
    pub(crate) ablation: Ablation,
}

/// A limit that may be unset, and is then all zeros.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Optional<T> {
    value: T,
    set: bool,
}

impl<T: Copy> Optional<T> {
    const fn at(value: T) -> Self {
        Self { value, set: true }
    }

    pub(crate) const fn get(self) -> Option<T> {
        if self.set { Some(self.value) } else { None }
    }
}

/// Yixin-Board sends this count of nodes to mean "no limit".
pub(crate) const ENDLESS_NODES: u32 = 1_000_000_000;
/// A game's clock is shared out as if this many moves were still to play.
const MOVES_TO_GO: u32 = 16;
/// A move that runs over its share of the clock may take this many times as much.
const OVERRUN: u32 = 3;

impl Limits {
    /// No limit at all: an [`Engine`](crate::Engine) goes on until it has a proof or is left.
    pub const fn new() -> Self {
        const UNSET: Optional<u32> = Optional { value: 0, set: false };
        Self {
            nodes: Optional { value: 0, set: false },
            depth: UNSET,
            lines: UNSET,
            time_ms: UNSET,
            clock_ms: UNSET,
            increment_ms: 0,
            seed: 0,
            level: None,
            ablation: Ablation::NONE,
        }
    }

    /// At most this many nodes. A node is a move made on the board.
    pub const fn nodes(self, nodes: u64) -> Self {
        Self { nodes: Optional::at(nodes), ..self }
    }

    /// To this depth in plies. An [`Engine`](crate::Engine) looks further along forcing lines, and
    /// less far along unlikely ones.
    pub const fn depth(self, plies: u32) -> Self {
        Self { depth: Optional::at(plies), ..self }
    }

    /// At most this long for the move, by the times that the caller passes to each step.
    pub const fn time_ms(self, ms: u32) -> Self {
        Self { time_ms: Optional::at(ms), ..self }
    }

    /// A share of what is left on the game's clock, which gains `increment_ms` a move.
    pub const fn clock_ms(self, left_ms: u32, increment_ms: u32) -> Self {
        Self { clock_ms: Optional::at(left_ms), increment_ms, ..self }
    }

    /// Finds the best lines for this many first moves, or for as many as the player has room for and
    /// as answer any threat. Moves that are mirror images of each other count as one.
    /// Asking for lines or a depth also has an obvious move searched, for the sake of its score. With
    /// lines, [`Desktop`](crate::Desktop) gives some of a long search's nodes to its solver.
    pub const fn lines(self, count: u32) -> Self {
        Self { lines: Optional::at(count), ..self }
    }

    /// Plays at a level. Without one an [`Engine`](crate::Engine) plays its best, and leaves
    /// nothing to chance.
    pub const fn level(self, level: Level) -> Self {
        Self { level: Some(level), ..self }
    }

    /// The random seed. The default is 0.
    pub const fn seed(self, seed: u32) -> Self {
        Self { seed, ..self }
    }

    pub(crate) fn wants_lines(&self) -> bool {
        self.lines.set
    }

    /// Whether the caller wants a value, and not just a move.
    pub(crate) fn is_analysis(&self) -> bool {
        self.lines.set || self.depth.set
    }

    /// Starts a search with the depth as a ceiling, since GUIs send one that no player reaches.
    pub(crate) fn start_within_reach(
        mut self,
        mut start: impl FnMut(Self) -> Result<(), Error>,
    ) -> Result<(), Error> {
        loop {
            match start(self) {
                Err(Error::Capacity { setting: "depth", limit }) if self.depth.value > limit => {
                    self.depth.value = limit;
                }
                started => return started,
            }
        }
    }

    /// The share of the game's clock that a move of ordinary difficulty should take.
    pub(crate) fn target_ms(&self) -> Option<u32> {
        let left = self.clock_ms.get()?;
        Some((left / MOVES_TO_GO).saturating_add(self.increment_ms).min(left / 2))
    }

    /// The time at which the search must stop, wherever it is.
    pub(crate) fn deadline_ms(&self) -> Option<u32> {
        let by_clock = self.target_ms().zip(self.clock_ms.get());
        let by_clock = by_clock.map(|(target, left)| target.saturating_mul(OVERRUN).min(left / 2));
        by_clock.into_iter().chain(self.time_ms.get()).min()
    }

    pub(crate) fn is_out_of_time(&self, elapsed_ms: u32) -> bool {
        self.deadline_ms().is_some_and(|deadline| elapsed_ms >= deadline)
    }

    /// Takes one step of at most `nodes` after the `done` so far, within these limits. `run` works
    /// until the node count that it is given, or until it has finished.
    pub(crate) fn step(
        &self,
        done: u64,
        nodes: u32,
        elapsed_ms: u32,
        run: impl FnOnce(u64) -> Progress,
    ) -> Progress {
        let left = self.nodes_left(done);
        if self.is_out_of_time(elapsed_ms) {
            return Progress::Done;
        }
        let progress = run(done + left.min(nodes.into()));
        if left <= nodes.into() { Progress::Done } else { progress }
    }

    /// How many nodes may follow the `done` so far.
    pub(crate) fn nodes_left(&self, done: u64) -> u64 {
        self.nodes.get().map_or(u64::MAX, |limit| limit.saturating_sub(done))
    }
}

/// For studying an [`Engine`](crate::Engine)'s search. A target with no operating system does not
/// have these, so that firmware pays nothing for them.
#[cfg(not(target_os = "none"))]
impl Limits {
    /// Switches a technique off. Call it once for each.
    pub const fn without(self, technique: crate::Technique) -> Self {
        Self { ablation: self.ablation.without(technique), ..self }
    }

    /// Searches as if the node stack held only this many frames, and at least two.
    pub const fn frames(self, frames: u16) -> Self {
        Self { ablation: self.ablation.with_frames(if frames < 2 { 2 } else { frames }), ..self }
    }

    /// Searches as if the move arena held only this many moves.
    pub const fn arena(self, moves: u16) -> Self {
        Self { ablation: self.ablation.with_moves(moves), ..self }
    }
}
