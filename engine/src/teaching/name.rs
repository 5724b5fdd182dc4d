//! The players' names.

use core::{fmt, str::FromStr};

/// One of the players. It prints, and parses, as its command-line name, such as `alpha-beta`.
///
/// It is only a name, so that a program links just the players that it builds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum PlayerName {
    /// [`TreeSearch::greedy`](crate::TreeSearch::greedy).
    Greedy,
    /// [`MonteCarlo`](crate::MonteCarlo).
    MonteCarlo,
    /// [`TreeSearch::minimax`](crate::TreeSearch::minimax).
    Minimax,
    /// [`TreeSearch::alpha_beta`](crate::TreeSearch::alpha_beta).
    AlphaBeta,
    /// [`TreeSearch::classic`](crate::TreeSearch::classic).
    Classic,
    /// [`Engine`](crate::Engine), the strongest by far.
    #[default]
    Modern,
}

impl PlayerName {
    /// Every player, oldest first.
    pub const ALL: &'static [Self] = &[
        Self::Greedy,
        Self::MonteCarlo,
        Self::Minimax,
        Self::AlphaBeta,
        Self::Classic,
        Self::Modern,
    ];

    /// The command-line name.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Greedy => "greedy",
            Self::MonteCarlo => "monte-carlo",
            Self::Minimax => "minimax",
            Self::AlphaBeta => "alpha-beta",
            Self::Classic => "classic",
            Self::Modern => "modern",
        }
    }
}

impl fmt::Display for PlayerName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for PlayerName {
    type Err = UnknownPlayer;

    fn from_str(name: &str) -> Result<Self, UnknownPlayer> {
        let named = |player: &&Self| player.name().eq_ignore_ascii_case(name);
        Self::ALL.iter().find(named).copied().ok_or(UnknownPlayer)
    }
}

/// The name is no player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownPlayer;

impl fmt::Display for UnknownPlayer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the player must be one of:")?;
        PlayerName::ALL.iter().try_for_each(|player| write!(f, " {player}"))
    }
}

impl core::error::Error for UnknownPlayer {}
