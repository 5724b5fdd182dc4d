//! Levels of play: a node cap and a way to err.

use core::{fmt, num::NonZeroU8, str::FromStr};

use crate::Error;

/// How well an [`Engine`](crate::Engine) plays, from 1 to 9. It prints, and parses, as its number.
///
/// Levels 1 to 8 cap the nodes of a move, and do without the network of [`Desktop`](crate::Desktop).
/// The lower ones also err, in ways that follow from the [seed](crate::Limits::seed). Level 9 is the
/// engine's best, and takes the time or the nodes that it is given, or else a million nodes. Its seed
/// only varies its openings. Every level takes a five and blocks a four.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(NonZeroU8);

/// How one level falls short of the best that the engine can do.
#[derive(Clone, Copy)]
pub(crate) struct Handicap {
    pub(crate) nodes: u32,
    /// The most that the evaluation is off by, in either direction.
    pub(crate) misjudgement: u16,
    /// The share of moves, in hundredths, that go on with its own plans and overlook a three.
    pub(crate) careless_percent: u16,
}

static HANDICAPS: [Handicap; 8] = [
    Handicap { nodes: 16, misjudgement: 320, careless_percent: 28 },
    Handicap { nodes: 90, misjudgement: 245, careless_percent: 12 },
    Handicap { nodes: 400, misjudgement: 180, careless_percent: 5 },
    Handicap { nodes: 1_500, misjudgement: 120, careless_percent: 2 },
    Handicap { nodes: 5_000, misjudgement: 65, careless_percent: 1 },
    Handicap { nodes: 22_000, misjudgement: 25, careless_percent: 0 },
    Handicap { nodes: 85_000, misjudgement: 0, careless_percent: 0 },
    Handicap { nodes: 300_000, misjudgement: 0, careless_percent: 0 },
];

impl Level {
    /// Level 1, for a first game.
    pub const WEAKEST: Self = Self(NonZeroU8::MIN);
    /// Level 9, which has no handicap.
    pub const STRONGEST: Self = Self(NonZeroU8::MIN.saturating_add(HANDICAPS.len() as u8));

    /// The level with this number.
    ///
    /// # Errors
    /// [`Error::UnknownLevel`] outside 1 to 9.
    pub const fn new(number: u8) -> Result<Self, Error> {
        match NonZeroU8::new(number) {
            Some(level) if number <= Self::STRONGEST.number() => Ok(Self(level)),
            _ => Err(Error::UnknownLevel),
        }
    }

    /// Every level, from the weakest.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..).map_while(|number| Self::new(number).ok())
    }

    /// The level's number, from 1.
    pub const fn number(self) -> u8 {
        self.0.get()
    }

    /// The most nodes that the level spends on a move, by which a port can tell whether it has the
    /// time for it; `None` for level 9.
    pub fn nodes(self) -> Option<u32> {
        self.handicap().map(|handicap| handicap.nodes)
    }

    pub(crate) fn handicap(self) -> Option<&'static Handicap> {
        HANDICAPS.get(usize::from(self.number()) - 1)
    }
}

impl Default for Level {
    /// Level 3.
    fn default() -> Self {
        Self(NonZeroU8::MIN.saturating_add(2))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(number: &str) -> Result<Self, Error> {
        Self::new(number.parse().map_err(|_| Error::UnknownLevel)?)
    }
}
