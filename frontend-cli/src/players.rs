//! The player that the options name.

use std::str::FromStr;

use stackstone_engine::{Breadth, Micro, MonteCarlo, PlayerName, Small, Tiny, TreeSearch};
use stackstone_host::Searcher;

use crate::program::Result;

/// The value of `--profile`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ProfileName {
    Micro,
    Tiny,
    Small,
    #[default]
    Desktop,
}

impl ProfileName {
    pub fn searcher(self) -> Searcher {
        match self {
            Self::Micro => Searcher::with_profile::<Micro>(),
            Self::Tiny => Searcher::with_profile::<Tiny>(),
            Self::Small => Searcher::with_profile::<Small>(),
            Self::Desktop => Searcher::new(),
        }
    }
}

impl FromStr for ProfileName {
    type Err = &'static str;

    fn from_str(name: &str) -> std::result::Result<Self, Self::Err> {
        match name.to_ascii_lowercase().as_str() {
            "micro" => Ok(Self::Micro),
            "tiny" => Ok(Self::Tiny),
            "small" => Ok(Self::Small),
            "desktop" => Ok(Self::Desktop),
            _ => Err("the profile must be one of: micro tiny small desktop"),
        }
    }
}

/// Who searches.
#[derive(clap::Args, Default)]
pub struct PlayerOptions {
    /// greedy, monte-carlo, minimax, alpha-beta, classic or modern
    #[arg(long = "player", value_name = "P", default_value_t)]
    pub name: PlayerName,
    /// The memory of modern: micro, tiny, small or desktop [default: desktop]
    #[arg(long, value_name = "P")]
    pub profile: Option<ProfileName>,
    /// The moves that a teaching player tries at each ply, such as 6 or all,4
    #[arg(long, value_name = "B")]
    pub breadth: Option<Breadth>,
}

impl PlayerOptions {
    pub fn build(&self) -> Result<Searcher> {
        let name = self.name;
        let tree = match name {
            PlayerName::Modern => return self.modern(),
            _ if self.profile.is_some() => {
                return Err(format!("--profile is for the player modern, not {name}").into());
            }
            PlayerName::MonteCarlo => {
                let player =
                    self.breadth.into_iter().fold(MonteCarlo::new(), MonteCarlo::with_breadth);
                return Ok(Searcher::with_player(player));
            }
            _ => TreeSearch::named(name).ok_or(format!("this program has no player {name}"))?,
        };
        let player = self.breadth.into_iter().fold(tree, TreeSearch::with_breadth);
        Ok(Searcher::with_player(player))
    }

    fn modern(&self) -> Result<Searcher> {
        if self.breadth.is_some() {
            return Err("--breadth is for the teaching players: choose one with --player".into());
        }
        Ok(self.profile.unwrap_or_default().searcher())
    }
}
