//! The player that the options name.

use std::str::FromStr;

use stackstone_engine::{
    Breadth, Desktop, Engine, MonteCarlo, Player, PlayerName, Profile, Small, Tiny, TreeSearch,
};

use crate::args::Result;

/// The value of `--profile`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ProfileName {
    Tiny,
    Small,
    #[default]
    Desktop,
}

impl FromStr for ProfileName {
    type Err = &'static str;

    fn from_str(name: &str) -> std::result::Result<Self, Self::Err> {
        match name.to_ascii_lowercase().as_str() {
            "tiny" => Ok(Self::Tiny),
            "small" => Ok(Self::Small),
            "desktop" => Ok(Self::Desktop),
            _ => Err("the profile must be one of: tiny small desktop"),
        }
    }
}

/// `--player`, `--profile` and `--breadth`.
#[derive(Default)]
pub struct PlayerOptions {
    pub name: PlayerName,
    pub profile: Option<ProfileName>,
    pub breadth: Option<Breadth>,
}

impl PlayerOptions {
    /// The player, and the length of the table that it should be lent.
    pub fn build(&self) -> Result<(Box<dyn Player>, usize)> {
        let name = self.name;
        let tree = match name {
            PlayerName::Modern => return self.modern(),
            _ if self.profile.is_some() => {
                return Err(format!("--profile is for the player modern, not {name}").into());
            }
            PlayerName::MonteCarlo => {
                let player =
                    self.breadth.into_iter().fold(MonteCarlo::new(), MonteCarlo::with_breadth);
                return Ok((Box::new(player), 0));
            }
            PlayerName::Greedy => TreeSearch::greedy(),
            PlayerName::Minimax => TreeSearch::minimax(),
            PlayerName::AlphaBeta => TreeSearch::alpha_beta(),
            PlayerName::Classic => TreeSearch::classic(),
            _ => return Err(format!("this program does not have the player {name}").into()),
        };
        Ok((Box::new(self.breadth.into_iter().fold(tree, TreeSearch::with_breadth)), 0))
    }

    fn modern(&self) -> Result<(Box<dyn Player>, usize)> {
        fn engine<P: Profile + 'static>() -> (Box<dyn Player>, usize) {
            (Box::new(Engine::<P>::new()), P::TABLE_ENTRIES)
        }
        if self.breadth.is_some() {
            return Err("--breadth is for the teaching players: choose one with --player".into());
        }
        Ok(match self.profile.unwrap_or_default() {
            ProfileName::Tiny => engine::<Tiny>(),
            ProfileName::Small => engine::<Small>(),
            ProfileName::Desktop => engine::<Desktop>(),
        })
    }
}
