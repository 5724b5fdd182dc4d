//! When a search stops, and how it plays.

use super::{level::Handicap, technique::Ablation};
use crate::{Error, Level, Progress};

/// When a search stops, and how it plays. It stops at the first limit that it meets.
///
/// ```
/// let limits = stackstone_engine::Limits::new().time_ms(500).nodes(100_000);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Limits {
    /// With its bits flipped, so that zero is no limit.
    pub(crate) nodes: u64,
    pub(crate) depth: Optional,
    pub(crate) lines: Optional,
    pub(crate) time_ms: Optional,
    pub(crate) clock_ms: Optional,
    pub(crate) increment_ms: u32,
    pub(crate) seed: u32,
    pub(crate) level: Option<Level>,
    pub(crate) ablation: Ablation,
}

/// A number that may be unset. Unlike an `Option` it takes one word, and is zero when unset.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Optional(u32);

impl Optional {
    const UNSET: Self = Self(0);

    /// The largest number is taken for the one below it.
    const fn at(value: u32) -> Self {
        Self(value.saturating_add(1))
    }

    pub(crate) const fn get(self) -> Option<u32> {
        self.0.checked_sub(1)
    }
}

/// What a search takes that must end, and has no limit on its nodes or its time.
const DEFAULT_NODES: u32 = 1_000_000;
/// Yixin-Board sends this count of nodes to mean "no limit".
pub(crate) const ENDLESS_NODES: u32 = 1_000_000_000;
/// A game's clock is shared out as if this many moves were still to play.
const MOVES_TO_GO: u32 = 16;
/// A move that runs over its share of the clock may take this many times as much.
const OVERRUN: u32 = 3;

impl Limits {
    /// No limit at all: an [`Engine`](crate::Engine) goes on until it has a proof or is left.
    pub const fn new() -> Self {
        Self {
            nodes: 0,
            depth: Optional::UNSET,
            lines: Optional::UNSET,
            time_ms: Optional::UNSET,
            clock_ms: Optional::UNSET,
            increment_ms: 0,
            seed: 0,
            level: None,
            ablation: Ablation::NONE,
        }
    }

    /// At most this many nodes. A node is a move made on the board.
    pub const fn nodes(self, nodes: u64) -> Self {
        Self { nodes: !nodes, ..self }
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
    /// Asking for lines or a depth also has an obvious move searched, for the sake of its score.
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

    /// How the level falls short of the engine's best, if it does.
    pub(crate) fn handicap(&self) -> Option<&'static Handicap> {
        self.level?.handicap()
    }

    pub(crate) fn needs_clock(&self) -> bool {
        self.time_ms != Optional::UNSET || self.clock_ms != Optional::UNSET
    }

    /// The same, with [`DEFAULT_NODES`] if neither nodes nor time are limited.
    pub(crate) fn with_an_end(self) -> Self {
        if self.nodes == 0 && !self.needs_clock() { self.nodes(DEFAULT_NODES.into()) } else { self }
    }

    /// One of `parts` equal shares of the nodes and the time, for a turn of several searches.
    pub(crate) fn share(self, parts: u32) -> Self {
        let whole = self.with_an_end();
        let mut share = Self { clock_ms: Optional::UNSET, lines: Optional::UNSET, ..whole };
        if let Some(ms) = whole.target_ms().into_iter().chain(whole.deadline_ms()).min() {
            share = share.time_ms(ms / parts);
        }
        // A small processor has no 64-bit divide.
        let nodes = u32::try_from(!whole.nodes).unwrap_or(u32::MAX);
        if whole.nodes == 0 { share } else { share.nodes((nodes / parts).into()) }
    }

    pub(crate) fn wants_lines(&self) -> bool {
        self.lines != Optional::UNSET
    }

    /// Whether the caller wants a value, and not just a move.
    pub(crate) fn is_analysis(&self) -> bool {
        self.wants_lines() || self.depth != Optional::UNSET
    }

    /// Starts a search with the depth as a ceiling, since GUIs send one that no player reaches.
    pub(crate) fn start_within_reach(
        mut self,
        mut start: impl FnMut(Self) -> Result<(), Error>,
    ) -> Result<(), Error> {
        loop {
            match start(self) {
                Err(Error::Capacity { setting: "depth", limit })
                    if self.depth.get() > Some(limit) =>
                {
                    self = self.depth(limit);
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
}

/// For a [`Player`](crate::Player) of your own to keep to.
impl Limits {
    /// How many nodes may follow the `done` so far.
    pub fn nodes_left(&self, done: u64) -> u64 {
        (!self.nodes).saturating_sub(done)
    }

    /// The time at which the search must stop, wherever it is: the move's own, or its greatest
    /// share of the game's clock.
    pub fn deadline_ms(&self) -> Option<u32> {
        let by_clock = self.target_ms().zip(self.clock_ms.get());
        let by_clock = by_clock.map(|(target, left)| target.saturating_mul(OVERRUN).min(left / 2));
        by_clock.into_iter().chain(self.time_ms.get()).min()
    }

    /// Whether the move is due, by its own time or by its share of the game's clock.
    pub fn is_out_of_time(&self, elapsed_ms: u32) -> bool {
        self.deadline_ms().is_some_and(|deadline| elapsed_ms >= deadline)
    }

    /// The [depth](Self::depth) that was asked for, if any.
    pub const fn max_depth(&self) -> Option<u32> {
        self.depth.get()
    }

    /// The [seed](Self::seed).
    pub const fn random_seed(&self) -> u32 {
        self.seed
    }
}

/// For studying an [`Engine`](crate::Engine)'s search, with the Cargo feature `study`.
#[cfg(feature = "study")]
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
