//! What a game has beside its tree: who plays it, on which clock, and where it is kept.

use serde::{Deserialize, Serialize};
use stackstone_records::{Decision, Tree};

use super::{decision, file_facts::FileFacts, players::Players, score::Scoring, setup::Seat};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub players: Players,
    /// Whether it is played here, and is not the record of a game from elsewhere.
    pub is_own: bool,
    /// Whether its result came of play here, and was not read or typed.
    #[serde(default)]
    pub has_ended_here: bool,
    /// What the game was in the files that it was opened from or saved to, the latest last.
    pub origins: Vec<Fingerprint>,
    pub file: FileFacts,
    pub scoring: Scoring,
    /// What the first player and the second had won of one another before this rematch.
    #[serde(default)]
    pub earlier_wins: [u32; 2],
    /// Which of the two the record names as Black, in a game with an opening rule.
    #[serde(default)]
    pub named_black: Option<usize>,
    /// The result before the rule was first changed.
    #[serde(default)]
    pub stated: Option<Stated>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stated {
    #[serde(with = "decision")]
    pub result: Option<Decision>,
    /// Whether it said no more than the board then showed.
    pub is_boards: bool,
}

impl Terms {
    pub fn new(players: Players) -> Self {
        let (origins, file, scoring, earlier_wins, named_black, stated) = Default::default();
        Self {
            players,
            is_own: true,
            has_ended_here: false,
            origins,
            file,
            scoring,
            earlier_wins,
            named_black,
            stated,
        }
    }

    pub fn is_against_computer(&self) -> bool {
        self.is_own && self.players.has(Seat::Engine)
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

/// Tells one version of a stored game from every other. Only what is entered makes a new version.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp {
    /// Drawn anew each time that a window takes up a game.
    pub writer: u64,
    pub count: u64,
}

impl Stamp {
    /// Of a record just as it was opened, in whichever window.
    pub const AS_OPENED: Self = Self { writer: 1, count: 0 };
}

/// Where a game is kept.
#[derive(Clone, Debug)]
pub struct Filing {
    pub name: String,
    /// The version that it was read from, and each earlier window's last before that.
    pub read: Option<Stamp>,
    pub earlier: Vec<Stamp>,
    /// This window's last version.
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
        Self { name, read: None, earlier: Vec::new(), stamp, blank: false, changed: String::new() }
    }

    /// The version that this window has.
    pub fn latest(&self) -> Stamp {
        self.read.filter(|_| self.stamp.count == 0).unwrap_or(self.stamp)
    }

    /// The versions that led to the [`latest`](Self::latest).
    pub fn history(&self) -> Vec<Stamp> {
        self.earlier.iter().copied().chain(self.read.filter(|_| self.stamp.count > 0)).collect()
    }
}
