//! The player that the options name.

use std::str::FromStr;

use stackstone_engine::{
    Breadth, Engine, Micro, MonteCarlo, Player, PlayerName, Profile, Small, TableEntry, Tiny,
    TreeSearch,
};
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

/// A player with its transposition table.
pub enum Equipped {
    /// `modern` in the profile `desktop`, which alone has threads and a table of any size.
    Desktop(Box<Searcher>),
    Other(Box<dyn Player>, Vec<TableEntry>),
}

impl Equipped {
    pub fn parts(&mut self) -> (&mut dyn Player, &mut [TableEntry]) {
        match self {
            Self::Desktop(searcher) => (&mut **searcher, &mut []),
            Self::Other(player, table) => (&mut **player, table),
        }
    }
}

#[allow(dead_code, reason = "pbrain-stackstone leaves these to the protocol")]
impl Equipped {
    /// Also brings the table's pages into memory, so that a search is not timed fetching them.
    pub fn clear_table(&mut self) {
        match self {
            Self::Desktop(searcher) => searcher.clear_table(),
            Self::Other(_, table) => table.fill(TableEntry::EMPTY),
        }
    }

    pub fn memory_bytes(&self) -> usize {
        match self {
            Self::Desktop(searcher) => searcher.memory_bytes(),
            Self::Other(player, table) => size_of_val(&**player) + size_of_val(&table[..]),
        }
    }
}

impl PlayerOptions {
    pub fn build(&self) -> Result<Equipped> {
        let name = self.name;
        let tree = match name {
            PlayerName::Modern => return self.modern(),
            _ if self.profile.is_some() => {
                return Err(format!("--profile is for the player modern, not {name}").into());
            }
            PlayerName::MonteCarlo => {
                let player =
                    self.breadth.into_iter().fold(MonteCarlo::new(), MonteCarlo::with_breadth);
                return Ok(Equipped::Other(Box::new(player), Vec::new()));
            }
            _ => TreeSearch::named(name).ok_or(format!("this program has no player {name}"))?,
        };
        let player = self.breadth.into_iter().fold(tree, TreeSearch::with_breadth);
        Ok(Equipped::Other(Box::new(player), Vec::new()))
    }

    fn modern(&self) -> Result<Equipped> {
        fn engine<P: Profile + 'static>() -> Equipped {
            Equipped::Other(Box::new(Engine::<P>::new()), vec![TableEntry::EMPTY; P::TABLE_ENTRIES])
        }
        if self.breadth.is_some() {
            return Err("--breadth is for the teaching players: choose one with --player".into());
        }
        Ok(match self.profile.unwrap_or_default() {
            ProfileName::Micro => engine::<Micro>(),
            ProfileName::Tiny => engine::<Tiny>(),
            ProfileName::Small => engine::<Small>(),
            ProfileName::Desktop => Equipped::Desktop(Box::default()),
        })
    }
}
