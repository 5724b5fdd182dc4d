//! The rules that a game can be played under.

use core::{fmt, str::FromStr};

use super::selection;
use crate::{
    Colour, Error,
    patterns::{self, LineTable},
};

/// What wins. It prints, and parses, as its command-line name, such as `caro-overline`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
    /// Every rule, in the order that a menu would list them, less any that this
    /// [build leaves out](crate#building-less).
    pub const ALL: &'static [Self] = selection::RULES;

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

    #[inline(always)]
    pub(crate) const fn is_built(self) -> bool {
        selection::RULE_BITS >> self as u8 & 1 == 1
    }

    pub(crate) const fn check_built(self) -> Result<(), Error> {
        if self.is_built() { Ok(()) } else { Err(Error::RuleLeftOut(self)) }
    }

    /// As `==`, and known at compile time to be false where `other` is left out.
    #[inline(always)]
    pub(crate) fn is(self, other: Self) -> bool {
        other.is_built() && self == other
    }

    #[inline(always)]
    pub(crate) fn restricts(self, colour: Colour) -> bool {
        self.is(Self::Renju) && colour == Colour::Black
    }

    /// Whether a stone beyond the end of a five can spoil it.
    #[inline(always)]
    pub(crate) fn minds_the_ends(self) -> bool {
        self.is(Self::Caro) || self.is(Self::CaroOverline)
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
        let every = [Self::Freestyle, Self::Standard, Self::Renju, Self::Caro, Self::CaroOverline];
        let named = every.into_iter().find(|rule| rule.name().eq_ignore_ascii_case(name));
        named.ok_or(Error::UnknownRule).and_then(|rule| rule.check_built().map(|()| rule))
    }
}

impl Rule {
    /// What a stone of this colour makes on each line. It names no table that only a rule that is left out would need.
    #[inline]
    pub(crate) fn line_table(self, colour: Colour) -> &'static LineTable {
        match self {
            Self::Standard if Self::Standard.is_built() => &patterns::EXACTLY_FIVE,
            _ if self.restricts(colour) => &patterns::RENJU_BLACK,
            Self::Caro if Self::Caro.is_built() => &patterns::CARO,
            Self::CaroOverline if Self::CaroOverline.is_built() => &patterns::CARO_OVERLINE,
            _ if Self::Freestyle.is_built() || Self::Renju.is_built() => &patterns::FIVE_OR_MORE,
            _ if Self::Standard.is_built() => &patterns::EXACTLY_FIVE,
            _ if Self::Caro.is_built() => &patterns::CARO,
            _ => &patterns::CARO_OVERLINE,
        }
    }
}
