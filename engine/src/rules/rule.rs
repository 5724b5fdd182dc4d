//! The rules that a game can be played under.

use core::{fmt, str::FromStr};

use crate::{Colour, Error};

/// What wins. It prints, and parses, as its command-line name, such as `caro-overline`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// Five or more in a row.
    #[default]
    Freestyle,
    /// Exactly five.
    Standard,
    /// Exactly five for Black, who may not play a [`Foul`](crate::Foul); five or more for White.
    Renju,
    /// Exactly five, unless the opponent's stones close both ends. The edge closes nothing.
    Caro,
    /// As [`Caro`](Self::Caro), but six or more always win.
    CaroOverline,
}

impl Rule {
    /// Every rule, in the order that a menu would list them.
    pub const ALL: &'static [Self] =
        &[Self::Freestyle, Self::Standard, Self::Renju, Self::Caro, Self::CaroOverline];

    /// The rule's command-line name.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Freestyle => "freestyle",
            Self::Standard => "standard",
            Self::Renju => "renju",
            Self::Caro => "caro",
            Self::CaroOverline => "caro-overline",
        }
    }

    pub(crate) fn restricts(self, colour: Colour) -> bool {
        self == Self::Renju && colour == Colour::Black
    }

    /// Whether a stone beyond the end of a five can spoil it.
    pub(crate) fn minds_the_ends(self) -> bool {
        matches!(self, Self::Caro | Self::CaroOverline)
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Rule {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let named = |rule: &&Self| rule.name().eq_ignore_ascii_case(name);
        Self::ALL.iter().find(named).copied().ok_or(Error::UnknownRule)
    }
}
