//! Why the engine refused something.

use core::fmt;

use crate::{Foul, Point, Position, Rule};

/// Why the engine refused something. A call that returns one has changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    /// The board is too small for a five, or larger than the engine holds.
    Size {
        /// The size that was asked for.
        size: u8,
        /// The largest that would do.
        largest: u8,
    },
    /// The point lies beyond the board's edge.
    OffBoard(Point),
    /// The point already has a stone.
    Occupied(Point),
    /// The point has no stone to take.
    Vacant(Point),
    /// Renju forbids Black the point.
    Foul(Point, Foul),
    /// The game has ended.
    GameOver,
    /// There is no empty point to move to.
    BoardFull,
    /// The game's history has no room for another pass.
    TooManyPasses,
    /// Text that should name a point does not.
    Notation {
        /// Where the bad point starts, in bytes from 0.
        offset: usize,
    },
    /// The name is no rule's.
    UnknownRule,
    /// The number is no level's.
    UnknownLevel,
    /// Text that should be a [`Breadth`](crate::Breadth) is not.
    BreadthNotation,
    /// A setting is beyond what a player's fixed buffers hold.
    Capacity {
        /// The setting's name, such as `depth`.
        setting: &'static str,
        /// The most that it may be.
        limit: u32,
    },
    /// This [build leaves out](crate#building-less) the rule.
    RuleLeftOut(Rule),
    /// A limit on time was given to a call that is told no time.
    NoClock,
    /// The player was asked to solve, and has no solver.
    NoSolver,
    /// This build leaves out the weights that the search needs, and they have not been lent.
    #[cfg(feature = "host")]
    NoWeights,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Size { size, largest } => {
                write!(f, "the board size must be {} to {largest}, not {size}", Position::MIN_SIZE)
            }
            Self::OffBoard(point) => write!(f, "{point} is off the board"),
            Self::Occupied(point) => write!(f, "{point} is occupied"),
            Self::Vacant(point) => write!(f, "{point} has no stone"),
            Self::Foul(point, foul) => write!(f, "{point} is a foul for Black: {foul}"),
            Self::NoClock => f.write_str("a time limit needs steps"),
            Self::NoSolver => f.write_str("the player has no solver"),
            #[cfg(feature = "host")]
            Self::NoWeights => f.write_str("the engine has not been lent its weights"),
            Self::GameOver => f.write_str("the game is over"),
            Self::BoardFull => f.write_str("the board is full"),
            Self::TooManyPasses => f.write_str("the game has too many passes"),
            Self::Notation { offset } => {
                write!(f, "expected a point such as h8 at character {}", offset + 1)
            }
            Self::UnknownRule => {
                f.write_str("the rule must be one of:")?;
                Rule::ALL.iter().try_for_each(|rule| write!(f, " {rule}"))
            }
            Self::RuleLeftOut(rule) => {
                write!(f, "this build leaves out {rule}, and has only:")?;
                Rule::ALL.iter().try_for_each(|rule| write!(f, " {rule}"))
            }
            Self::UnknownLevel => f.write_str("the level must be 1 to 9"),
            Self::BreadthNotation => {
                f.write_str("a breadth is a number or `all` for each ply, such as 6 or all,4")
            }
            Self::Capacity { setting, limit } => write!(f, "{setting} must be 1 to {limit}"),
        }
    }
}

impl core::error::Error for Error {}
