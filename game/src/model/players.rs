//! Who plays a game, and on which clock.

use serde::{Deserialize, Serialize};
use stackstone_engine::{Colour, Level, Opening, PlayerName};

use super::{
    as_text,
    clock::Clock,
    setup::{Seat, Setup},
};

const COMPUTERS_NAME: &str = "Stackstone ";

/// Whether a name in a record is one that the game gave to the computer.
pub fn is_computers_name(name: &str) -> bool {
    name.starts_with(COMPUTERS_NAME)
}

/// The level in a name that the game gave to the computer.
pub fn level_in_name(name: &str) -> Option<Level> {
    name.strip_prefix(COMPUTERS_NAME)?.strip_prefix("level ")?.parse().ok()
}

/// Who has a colour: 0 for the first player and 1 for the second.
pub fn player_of(colour: Colour, opening: Option<&Opening>) -> usize {
    opening.map_or(colour as usize, |it| usize::from(it.colour_of(1) == colour))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Players {
    /// The first player, who is Black unless the opening has a swap, and the second.
    pub seats: [Seat; 2],
    #[serde(with = "as_text")]
    pub opponent: PlayerName,
    #[serde(with = "as_text")]
    pub level: Level,
    pub seed: u32,
    /// Whether play keeps to the tree's opening rule, whose swaps then move the seats.
    #[serde(default)]
    pub refereed: bool,
    pub clock: Option<Clock>,
}

impl Players {
    pub fn new(setup: &Setup, seed: u32) -> Self {
        let Setup { seats, opponent, level, opening, clock, .. } = *setup;
        let (refereed, clock) = (opening.is_some(), clock.map(Clock::new));
        Self { seats, opponent, level, seed, refereed, clock }
    }

    pub fn has(&self, seat: Seat) -> bool {
        self.seats.contains(&seat)
    }

    /// Whether the computer's player is one that has levels.
    pub fn has_level(&self) -> bool {
        self.opponent == PlayerName::Modern
    }

    /// What a record calls the computer.
    pub fn computers_name(&self) -> String {
        match self.has_level() {
            true => format!("{COMPUTERS_NAME}level {}", self.level),
            false => format!("{COMPUTERS_NAME}{}", self.opponent),
        }
    }
}
