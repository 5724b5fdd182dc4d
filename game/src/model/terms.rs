//! What a game has beside its tree: who plays it, on which clock, and where it is kept.

use serde::{Deserialize, Serialize};
use stackstone_engine::{Level, PlayerName};
use stackstone_records::{Decision, Encoding, Tree};

use super::{
    as_text,
    clock::Clock,
    decision,
    score::Scoring,
    setup::{Seat, Setup},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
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
    /// How the line in play ended, where the board does not show it.
    #[serde(with = "decision")]
    pub ending: Option<Decision>,
    /// Whether the line in play is the user's game itself, which is kept as the main line. It is
    /// not in a record, nor in a second try from an earlier move.
    pub leads: bool,
    /// What the game was in the files that it was opened from or saved to, the latest last.
    pub origins: Vec<Fingerprint>,
    pub file: FileFacts,
    #[serde(default)]
    pub scoring: Scoring,
}

/// Of the file that a game was opened from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FileFacts {
    /// Empty where there was no file.
    pub name: String,
    /// The encoding that the user named for it.
    encoding: Option<String>,
}

impl FileFacts {
    pub fn new(name: String, encoding: Option<Encoding>) -> Self {
        Self { name, encoding: encoding.map(|it| it.to_string()) }
    }

    pub fn encoding(&self) -> Option<Encoding> {
        self.encoding.as_ref()?.parse().ok()
    }
}

impl Terms {
    pub fn new(setup: &Setup, seed: u32) -> Self {
        let Setup { seats, opponent, level, opening, clock, .. } = *setup;
        let (refereed, clock) = (opening.is_some(), clock.map(Clock::new));
        let (ending, origins, file, scoring) = Default::default();
        Self {
            seats,
            opponent,
            level,
            seed,
            refereed,
            clock,
            ending,
            leads: true,
            origins,
            file,
            scoring,
        }
    }
}

/// Tells contents apart: their length and checksum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint(usize, u32);

impl Fingerprint {
    pub fn of(bytes: &[u8]) -> Self {
        Self(bytes.len(), crc32fast::hash(bytes))
    }

    pub fn of_tree(tree: &Tree) -> Self {
        Self::of(tree.to_sgf().as_bytes())
    }

    /// A name to keep a game under, so that the same game opened again is not kept twice.
    pub fn name(self) -> String {
        format!("{:08x}-{:x}", self.1, self.0)
    }
}

/// Tells one writing of a stored game from every other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp {
    /// Drawn anew each time that a window takes up a game.
    pub writer: u64,
    pub count: u64,
}

/// Where a game is kept.
#[derive(Clone, Debug)]
pub struct Filing {
    pub name: String,
    /// The writing that it was read from.
    pub read: Option<Stamp>,
    /// This window's last writing.
    pub stamp: Stamp,
    /// Whether it is a new game that nothing has been entered in, which is not worth a place in
    /// My games.
    pub blank: bool,
    /// When it was last changed, as the host gives dates.
    pub changed: String,
}

impl Filing {
    pub fn new(writer: u64) -> Self {
        let (name, stamp) = (format!("{writer:016x}"), Stamp { writer, count: 0 });
        Self { name, read: None, stamp, blank: false, changed: String::new() }
    }

    /// The writing that the stored game should be.
    pub fn latest(&self) -> Option<Stamp> {
        if self.stamp.count > 0 { Some(self.stamp) } else { self.read }
    }
}
