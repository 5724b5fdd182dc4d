//! What counts as a mistake, and how it is put in English.

use std::fmt;

use stackstone_engine::{Colour, Point};

use crate::{
    notes::Verdict,
    worth::{Worth, percent},
};

/// A move that gives away this much of the chance of winning, in thousandths, is a mistake.
pub(crate) const COSTLY: u16 = 200;
/// Passing over a win of up to so many plies is always a mistake. Passing over a longer one is not,
/// if the move keeps a chance of `AS_GOOD_AS_WON`.
const SHORT_WIN: u16 = 7;
const AS_GOOD_AS_WON: u16 = 900;
/// A loss that takes more plies than this is no plain one, and the opponent may well not find it.
pub(crate) const LONG_LOSS: u16 = 12;

/// Whether a move lets the opponent win in short, where the other, lost as well, does not.
pub(crate) fn hastens_loss(better: Worth, played: Worth) -> bool {
    let are_lost = better.is_lost() && played.is_lost();
    are_lost && played.plies <= Some(SHORT_WIN + 1) && better.plies > Some(LONG_LOSS)
}

/// What was wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// There was a forced win.
    MissedWin {
        /// Its length, in both sides' moves.
        plies: u16,
    },
    /// The opponent now wins by force, and would not after the better move.
    AllowedWin {
        /// The length of that win, in both sides' moves.
        plies: u16,
        /// Its first move. There is none after a foul.
        reply: Option<Point>,
    },
    /// The opponent now has a short win. After the better move there is only a long one.
    HastenedLoss {
        /// The length of the short win, in both sides' moves.
        plies: u16,
        /// Its first move.
        reply: Point,
    },
    /// The chance of winning is much lower than after the better move.
    LostGround {
        /// After the better move, in thousandths.
        from: u16,
        /// After the move played.
        to: u16,
    },
    /// The stone comes just before a swap, and makes the choice of colour easy.
    Unbalanced {
        /// The better colour's chance, in thousandths.
        lead: u16,
    },
}

/// A move that the review would not have made. It prints as an English sentence or two.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The colour of the stone.
    pub mover: Colour,
    /// Where it was put.
    pub played: Point,
    /// What was wrong with that.
    pub fault: Fault,
    /// The better move, and the play that would follow it.
    pub better_line: Vec<Point>,
    /// The play that should follow the move played.
    pub reply_line: Vec<Point>,
}

impl Mistake {
    pub(crate) fn of(verdict: &Verdict, mover: Colour, is_before_swap: bool) -> Option<Self> {
        let (better, (&played, reply_line)) =
            (verdict.better.as_ref()?, verdict.played.line.split_first()?);
        let worths = [better.worth, verdict.played.worth];
        let fault = match is_before_swap {
            true => imbalance(worths.map(Worth::before_swap))?,
            false => fault(worths, reply_line.first().copied())?,
        };
        let (better_line, reply_line) = (better.line.clone(), reply_line.into());
        Some(Self { mover, played, fault, better_line, reply_line })
    }

    /// The move that the review advises.
    pub fn better(&self) -> Point {
        self.better_line[0]
    }

    /// Whether a forced win was missed or allowed.
    pub fn is_decisive(&self) -> bool {
        !matches!(self.fault, Fault::LostGround { .. } | Fault::Unbalanced { .. })
    }
}

fn imbalance([better, played]: [Worth; 2]) -> Option<Fault> {
    let lead = played.for_mover().permille;
    (better.permille >= played.permille + COSTLY).then_some(Fault::Unbalanced { lead })
}

fn fault([better, played]: [Worth; 2], reply: Option<Point>) -> Option<Fault> {
    match (better.plies, played.plies) {
        (Some(plies), _) if better.is_won() => {
            let keeps_enough = match plies {
                1 => played == better,
                2..=SHORT_WIN => played.is_won(),
                _ => played.permille >= AS_GOOD_AS_WON,
            };
            (!keeps_enough).then_some(Fault::MissedWin { plies })
        }
        (None, Some(plies)) if played.is_lost() => {
            Some(Fault::AllowedWin { plies: plies.saturating_sub(1), reply })
        }
        (_, Some(plies)) if hastens_loss(better, played) => {
            Some(Fault::HastenedLoss { plies: plies.saturating_sub(1), reply: reply? })
        }
        _ => (better.permille >= played.permille + COSTLY)
            .then_some(Fault::LostGround { from: better.permille, to: played.permille }),
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (side, other, better) = (self.mover, self.mover.opponent(), self.better());
        // As people count a win: the winner's own moves, the five included.
        let moves = |plies: u16| match plies.div_ceil(2) {
            1 => "1 move".into(),
            moves => format!("{moves} moves"),
        };
        match self.fault {
            Fault::MissedWin { plies: 1 } => write!(f, "{side} missed five in a row at {better}."),
            Fault::MissedWin { plies } => {
                write!(f, "{side} missed a win in {}, starting at {better}.", moves(plies))
            }
            Fault::AllowedWin { reply: None, .. } => {
                write!(f, "A foul, which loses. Better was {better}.")
            }
            Fault::AllowedWin { plies: 1, reply } if reply == Some(better) => {
                write!(f, "{side} had to block the four at {better}.")
            }
            Fault::AllowedWin { plies, reply: Some(reply) } => {
                write!(f, "This lets {other} win in {}", moves(plies))?;
                match reply == better {
                    true => write!(f, ". {side} should have taken {better} first."),
                    false => write!(f, ", starting at {reply}. Better was {better}."),
                }
            }
            Fault::HastenedLoss { plies, reply } => write!(
                f,
                "This lets {other} win in {}, starting at {reply}. {side} holds out longer with {better}.",
                moves(plies)
            ),
            Fault::LostGround { from, to } => {
                let (from, to) = (percent(from), percent(to));
                write!(f, "{side}'s chances fell from {from}% to {to}%. Better was {better}.")
            }
            Fault::Unbalanced { lead } => write!(
                f,
                "The other player can now take the colour with a chance of {}%. More even was {better}.",
                percent(lead)
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mistakes_are_told_from_sound_and_hopeless_moves() {
        let won = |plies| Worth { permille: 1000, plies: Some(plies) };
        let lost = |plies| Worth { permille: 0, plies: Some(plies) };
        let chance = Worth::estimate;
        for (better, played, wanted) in [
            (won(7), chance(990), Some(Fault::MissedWin { plies: 7 })),
            (won(21), chance(990), None),
            (won(21), chance(600), Some(Fault::MissedWin { plies: 21 })),
            (won(7), won(9), None),
            (won(1), won(3), Some(Fault::MissedWin { plies: 1 })),
            (won(1), won(1), None),
            (chance(10), lost(4), Some(Fault::AllowedWin { plies: 3, reply: None })),
            (lost(8), lost(4), None),
            (chance(500), chance(300), Some(Fault::LostGround { from: 500, to: 300 })),
            (chance(500), chance(301), None),
        ] {
            assert_eq!(fault([better, played], None), wanted, "{better:?} {played:?}");
        }
        assert!([lost(2), lost(8), chance(0), chance(1000), won(9), won(1)].is_sorted());
    }
}
