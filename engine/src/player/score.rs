//! What a position is worth.

use core::fmt;

/// What a position is worth to one side: an estimate, or a proven win or loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    value: i32,
    /// Zero where nothing is proven.
    win_in: i16,
}

/// `modern`'s evaluation is fitted so that this many points multiply the odds of winning by e.
pub(crate) const POINTS_PER_LOGIT: i32 = 200;

/// The logistic function in thousandths, at every half logit from zero.
const LOGISTIC: [i32; 15] =
    [500, 622, 731, 818, 881, 924, 953, 971, 982, 989, 993, 996, 998, 998, 999];

impl Score {
    /// A value that is not proven, on the scale of the player that gives it.
    pub const fn estimate(value: i32) -> Self {
        Self { value, win_in: 0 }
    }

    /// A win in so many plies, or a loss where `plies` is negative.
    pub(crate) const fn proven(value: i32, plies: i16) -> Self {
        Self { value, win_in: plies }
    }

    /// An [`Engine`](crate::Engine)'s score for a win in so many plies, or a loss where `plies` is
    /// negative.
    pub const fn ending_in(plies: i16) -> Self {
        Self::proven((plies.signum() * crate::tree::value::win_at(0)) as i32 - plies as i32, plies)
    }

    /// Higher is better. Each player has its own scale, and zero is even on all of them.
    pub const fn value(self) -> i32 {
        self.value
    }

    /// The plies to a proven win, the five included; negative for a loss. The end comes no later
    /// than this, and a deeper search may find it sooner.
    pub const fn win_in(self) -> Option<i32> {
        if self.win_in == 0 { None } else { Some(self.win_in as i32) }
    }

    /// The chance of winning in thousandths, a draw counting as half. It is 0 or 1,000 only for a
    /// proven result, and is fitted to an [`Engine`](crate::Engine)'s scores alone.
    pub fn win_permille(self) -> u16 {
        if let Some(plies) = self.win_in() {
            return if plies > 0 { 1000 } else { 0 };
        }
        const STEP: u32 = POINTS_PER_LOGIT as u32 / 2;
        let distance = self.value.unsigned_abs();
        let at = |index: u32| LOGISTIC[(index as usize).min(LOGISTIC.len() - 1)];
        let (low, high) = (at(distance / STEP), at(distance / STEP + 1));
        let ahead = low + (high - low) * (distance % STEP) as i32 / STEP as i32;
        (if self.value < 0 { 1000 - ahead } else { ahead }) as u16
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.win_in() {
            Some(plies @ 1..) => write!(f, "win in {plies}"),
            Some(plies) => write!(f, "loss in {}", -plies),
            None => write!(f, "{:+}", self.value),
        }
    }
}
