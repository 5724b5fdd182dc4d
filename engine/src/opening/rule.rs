//! The opening rules, each as a short script.

use core::{fmt, str::FromStr};

use crate::{Error, Point};

/// Every zone has room on a board of this size.
pub(super) const SMALLEST_FOR_ZONES: u8 = 9;

/// A way to play the first moves that takes away Black's advantage. It prints as its usual name,
/// and parses from the spellings that records use.
///
/// ```
/// use stackstone_engine::OpeningRule;
///
/// assert_eq!("soosyrv 8".parse(), Ok(OpeningRule::Soosorv8));
/// assert_eq!(OpeningRule::Soosorv8.to_string(), "Soosorv-8");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum OpeningRule {
    /// Move 1 is the centre, and move 3 lies outside the central 5×5.
    Pro,
    /// As [`Pro`](Self::Pro), with move 3 outside the central 7×7.
    LongPro,
    /// One player lays three stones, and the other picks a colour.
    Swap,
    /// As [`Swap`](Self::Swap), but the second player may add two stones and hand the choice back.
    Swap2,
    /// One player lays one stone, and the other picks a colour.
    SwapAfterFirstMove,
    /// Renju's classic rule: three stones, a swap, and two offers for move 5.
    Rif,
    /// As [`Rif`](Self::Rif), but whoever lays the three stones declares the number of offers.
    Yamaguchi,
    /// White declares up to eight offers with move 4, and a second swap follows.
    Soosorv8,
    /// A swap after each of the first five moves, or ten offers in place of the last two swaps.
    Taraguchi10,
}

/// The points that a stone may go on, by their distance in rows or columns from the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    /// Any point.
    Anywhere,
    /// No further than this: 0 is the centre alone, and 1 the central 3×3.
    Within(u8),
    /// Further than this.
    Beyond(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    /// The player who has the colour to move puts a stone.
    Move(Zone),
    /// The player who acted last puts one, whatever its colour.
    Lay(Zone),
    /// The player who acted last declares up to this many offers.
    Declare(u8),
    /// The other player may swap.
    MaySwap,
    /// The other player may swap, or follow this script in place of the rest.
    Fork(&'static [Step]),
    /// Black offers this many fifth moves, or as many as were declared.
    Offer(Option<u8>),
    /// White keeps one of them.
    Keep,
}

pub(super) const TARAGUCHI_FIFTH_ZONE: Zone = Zone::Within(4);

impl OpeningRule {
    /// Every opening rule.
    pub const ALL: &'static [Self] = &[
        Self::Pro,
        Self::LongPro,
        Self::Swap,
        Self::Swap2,
        Self::SwapAfterFirstMove,
        Self::Rif,
        Self::Yamaguchi,
        Self::Soosorv8,
        Self::Taraguchi10,
    ];

    /// The usual name, such as `Long Pro`.
    pub const fn name(self) -> &'static str {
        self.spellings()[0]
    }

    const fn spellings(self) -> &'static [&'static str] {
        match self {
            Self::Pro => &["Pro"],
            Self::LongPro => &["Long Pro"],
            Self::Swap => &["Swap"],
            Self::Swap2 => &["Swap2", "两次交换"],
            Self::SwapAfterFirstMove => &[
                "Swap after first move",
                "Swap after the first move",
                "Swap after 1st move",
                "一手交换",
            ],
            Self::Rif => &["RIF", "Classic", "五手两打"],
            Self::Yamaguchi => &["Yamaguchi", "山口"],
            Self::Soosorv8 => &["Soosorv-8", "Soosyrv-8", "Soosõrv-8", "索索夫-8"],
            Self::Taraguchi10 => &["Taraguchi-10", "塔拉山口-10"],
        }
    }

    #[rustfmt::skip]
    pub(super) const fn script(self) -> &'static [Step] {
        use {Step::*, Zone::*};
        const CENTRE: Step = Move(Within(0));
        const FREE: Step = Move(Anywhere);
        const ANOTHER: Step = Lay(Anywhere);
        const SECOND: Step = Lay(Within(1));
        const THIRD: Step = Lay(Within(2));
        match self {
            Self::Pro => &[CENTRE, FREE, Move(Beyond(2))],
            Self::LongPro => &[CENTRE, FREE, Move(Beyond(3))],
            Self::Swap => &[FREE, ANOTHER, ANOTHER, MaySwap],
            Self::Swap2 => &[FREE, ANOTHER, ANOTHER, Fork(&[ANOTHER, ANOTHER, MaySwap])],
            Self::SwapAfterFirstMove => &[FREE, MaySwap],
            Self::Rif => &[CENTRE, SECOND, THIRD, MaySwap, FREE, Offer(Some(2)), Keep],
            Self::Yamaguchi => &[CENTRE, SECOND, THIRD, Declare(u8::MAX), MaySwap, FREE, Offer(None), Keep],
            Self::Soosorv8 => &[CENTRE, SECOND, THIRD, MaySwap, FREE, Declare(8), MaySwap, Offer(None), Keep],
            Self::Taraguchi10 => &[
                CENTRE, MaySwap, Move(Within(1)), MaySwap, Move(Within(2)), MaySwap,
                Move(Within(3)), Fork(&[Offer(Some(10)), Keep]), Move(TARAGUCHI_FIFTH_ZONE), MaySwap,
            ],
        }
    }
}

impl fmt::Display for OpeningRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for OpeningRule {
    type Err = OpeningError;

    fn from_str(name: &str) -> Result<Self, OpeningError> {
        fn letters(name: &str) -> impl Iterator<Item = u8> {
            name.bytes().filter(|byte| !b" -_".contains(byte)).map(|byte| byte.to_ascii_lowercase())
        }
        let named = |rule: &&Self| rule.spellings().iter().any(|it| letters(it).eq(letters(name)));
        Self::ALL.iter().find(named).copied().ok_or(OpeningError::UnknownRule)
    }
}

/// Why an [`Opening`](crate::Opening) refused something, and changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpeningError {
    /// The name is no opening rule's.
    UnknownRule,
    /// The board has no room for the rule's zones.
    BoardTooSmall,
    /// The board refuses the size or the point.
    Board(Error),
    /// The opening waits for something else.
    OutOfTurn,
    /// The point is not in the zone.
    OutsideZone(Point),
    /// The point is, or mirrors, the second, which is on offer already.
    AlreadyOffered(Point, Point),
    /// The point is not on offer.
    NotOffered(Point),
    /// The number of offers must be from 1 to this.
    OfferCount(u8),
}

impl From<Error> for OpeningError {
    fn from(error: Error) -> Self {
        Self::Board(error)
    }
}

impl fmt::Display for OpeningError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownRule => {
                f.write_str("the opening rule must be one of")?;
                let mut separator = ':';
                OpeningRule::ALL.iter().try_for_each(|rule| {
                    write!(f, "{} {rule}", core::mem::replace(&mut separator, ','))
                })
            }
            Self::BoardTooSmall => {
                write!(f, "this opening rule needs a board of at least {SMALLEST_FOR_ZONES}")
            }
            Self::Board(error) => error.fmt(f),
            Self::OutOfTurn => f.write_str("the opening rule does not allow that now"),
            Self::OutsideZone(point) => write!(f, "the opening rule does not allow {point} now"),
            Self::AlreadyOffered(point, twin) if point == twin => {
                write!(f, "{point} is on offer already")
            }
            Self::AlreadyOffered(point, twin) => write!(f, "{point} mirrors the offer {twin}"),
            Self::NotOffered(point) => write!(f, "{point} is not on offer"),
            Self::OfferCount(most) => write!(f, "the number of offers must be 1 to {most}"),
        }
    }
}

impl core::error::Error for OpeningError {}
