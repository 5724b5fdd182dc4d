//! How many moves a search tries at each ply.

use core::{fmt, num::IntErrorKind, str::FromStr};

use super::MAX_DEPTH;
use crate::{Error, Position};

/// How many moves a teaching player tries at each ply, from the root down.
///
/// It prints, and parses, as a list whose last entry holds for the remaining plies. `6` is the six
/// best points at every ply. `all,4` is every point that scores at the root, and four below it.
///
/// ```
/// let layered: stackstone_engine::Breadth = "all,4".parse()?;
/// assert_eq!(layered.to_string(), "all,4");
/// # Ok::<(), stackstone_engine::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Breadth([Width; MAX_DEPTH]);

/// The breadth of one ply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Width {
    /// Every point with a score above zero.
    All,
    Best(u16),
}

/// The points of the largest board.
const WIDEST: u16 = (Position::MAX_SIZE as u16).pow(2);

impl Breadth {
    pub(super) const fn even(width: u16) -> Self {
        Self([Width::Best(width); MAX_DEPTH])
    }

    pub(super) const fn layered(below_the_root: u16) -> Self {
        let mut breadth = Self::even(below_the_root);
        breadth.0[0] = Width::All;
        breadth
    }

    pub(super) fn at(&self, ply: usize) -> Width {
        self.0[ply.min(MAX_DEPTH - 1)]
    }
}

impl FromStr for Breadth {
    type Err = Error;

    fn from_str(list: &str) -> Result<Self, Error> {
        let mut widths = [Width::All; MAX_DEPTH];
        for (ply, entry) in list.split(',').enumerate() {
            if ply == MAX_DEPTH {
                let setting = "the number of plies in a breadth";
                return Err(Error::Capacity { setting, limit: MAX_DEPTH as u32 });
            }
            widths[ply..].fill(parse_width(entry.trim())?);
        }
        Ok(Self(widths))
    }
}

fn parse_width(entry: &str) -> Result<Width, Error> {
    match entry.parse() {
        Ok(width @ 1..=WIDEST) => Ok(Width::Best(width)),
        Err(_) if entry.eq_ignore_ascii_case("all") => Ok(Width::All),
        Err(error) if *error.kind() != IntErrorKind::PosOverflow => Err(Error::BreadthNotation),
        _ => Err(Error::Capacity { setting: "breadth", limit: WIDEST.into() }),
    }
}

impl fmt::Display for Breadth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let last_change = (1..MAX_DEPTH).rfind(|&ply| self.0[ply] != self.0[ply - 1]);
        for (ply, width) in self.0[..=last_change.unwrap_or(0)].iter().enumerate() {
            f.write_str(if ply == 0 { "" } else { "," })?;
            match width {
                Width::All => f.write_str("all")?,
                Width::Best(count) => write!(f, "{count}")?,
            }
        }
        Ok(())
    }
}
