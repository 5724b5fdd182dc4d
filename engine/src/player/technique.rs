//! The techniques of the search, and switching them off to study it.

use core::fmt;

/// A technique that [`Engine`](crate::Engine) adds to plain alpha-beta. It prints, and parses, as
/// its command-line name, such as `reverse-futility`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Technique {
    /// The transposition table, which remembers the values and best moves of positions.
    Table,
    /// Aspiration windows: each iteration first looks only near the last one's value.
    Aspiration,
    /// Null windows: a move after the first is only asked whether it is better.
    NullWindows,
    /// The history heuristic: points that caused cut-offs are tried sooner everywhere.
    History,
    /// The killer heuristic: the reply that refuted one move is tried sooner against the next.
    Killer,
    /// Threat extensions: an answer to a threat costs less than a ply of depth.
    Extensions,
    /// Quiescence search: continuous fours are followed beyond the horizon.
    Fours,
    /// Reverse futility pruning: a node that stands far above beta is not searched.
    ReverseFutility,
    /// Late move reductions: unlikely moves are first searched less deeply.
    Reductions,
    /// Move count pruning: the shallower a node, the fewer moves it tries.
    MoveCount,
    /// Pruning of moves whose score is far behind that of the likeliest.
    UnlikelyMoves,
    /// The point network, in a profile that has one.
    Network,
}

impl Technique {
    /// Every technique.
    pub const ALL: &'static [Self] = &[
        Self::Table,
        Self::Aspiration,
        Self::NullWindows,
        Self::History,
        Self::Killer,
        Self::Extensions,
        Self::Fours,
        Self::ReverseFutility,
        Self::Reductions,
        Self::MoveCount,
        Self::UnlikelyMoves,
        Self::Network,
    ];

    /// The command-line name.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Table => "table",
            Self::Aspiration => "aspiration",
            Self::NullWindows => "null-windows",
            Self::History => "history",
            Self::Killer => "killer",
            Self::Extensions => "extensions",
            Self::Fours => "fours",
            Self::ReverseFutility => "reverse-futility",
            Self::Reductions => "reductions",
            Self::MoveCount => "move-count",
            Self::UnlikelyMoves => "unlikely-moves",
            Self::Network => "network",
        }
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl core::str::FromStr for Technique {
    type Err = UnknownTechnique;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let named = |technique: &&Self| technique.name().eq_ignore_ascii_case(name);
        Self::ALL.iter().find(named).copied().ok_or(UnknownTechnique)
    }
}

/// The name is no [`Technique`]'s. It is apart from [`Error`](crate::Error) so that firmware, which
/// prints those, need not hold the names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownTechnique;

impl fmt::Display for UnknownTechnique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the technique must be one of:")?;
        Technique::ALL.iter().try_for_each(|technique| write!(f, " {technique}"))
    }
}

impl core::error::Error for UnknownTechnique {}

/// What has been taken away from a search. Without the feature `study` it is empty, and costs nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ablation {
    #[cfg(feature = "study")]
    techniques: u16,
    /// The most frames, and the most moves in the arena, each with its bits flipped so that zero
    /// means no limit.
    #[cfg(feature = "study")]
    room: [u16; 2],
}

#[cfg(feature = "study")]
impl Ablation {
    pub(crate) const NONE: Self = Self { techniques: 0, room: [0; 2] };

    pub(crate) const fn without(self, technique: Technique) -> Self {
        Self { techniques: self.techniques | 1 << technique as u16, ..self }
    }

    pub(super) const fn with_frames(self, frames: u16) -> Self {
        Self { room: [!frames, self.room[1]], ..self }
    }

    pub(super) const fn with_moves(self, moves: u16) -> Self {
        Self { room: [self.room[0], !moves], ..self }
    }

    #[inline(always)]
    pub(crate) fn keeps(self, technique: Technique) -> bool {
        self.techniques >> technique as u16 & 1 == 0
    }

    #[inline(always)]
    pub(crate) fn most_frames(self) -> Option<usize> {
        Some(usize::from(!self.room[0]))
    }

    #[inline(always)]
    pub(crate) fn most_moves(self) -> Option<usize> {
        Some(usize::from(!self.room[1]))
    }
}

#[cfg(not(feature = "study"))]
impl Ablation {
    pub(crate) const NONE: Self = Self {};

    #[inline(always)]
    pub(crate) fn keeps(self, _: Technique) -> bool {
        true
    }

    #[inline(always)]
    pub(crate) fn most_frames(self) -> Option<usize> {
        None
    }

    #[inline(always)]
    pub(crate) fn most_moves(self) -> Option<usize> {
        None
    }
}
