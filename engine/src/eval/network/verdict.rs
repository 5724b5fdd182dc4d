//! What the network says of a position.

use super::layout::OUTPUTS;
use crate::tree::value::MAX_ESTIMATE;

/// A byte holds a downside or an upside in steps of this many points.
const POINTS_A_STEP: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Verdict {
    /// What is to be added to the shape evaluation, for the side to move.
    pub(crate) correction: i16,
    steps: [u8; 2],
}

/// How far below and above the evaluation a search may well end, in evaluation points. Each is
/// passed in about one position in eight. Both are small where the position is quiet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Doubt {
    pub(crate) downside: i32,
    pub(crate) upside: i32,
}

impl Doubt {
    /// For an evaluation that does not know its own.
    pub(crate) const NONE: Self = Self { downside: 0, upside: 0 };
}

impl Verdict {
    pub(crate) const ZERO: Self = Self { correction: 0, steps: [0; 2] };

    #[inline(always)]
    pub(super) fn of([correction, downside, upside]: [i32; OUTPUTS]) -> Self {
        let limit = i32::from(MAX_ESTIMATE);
        let steps = |points: i32| (points / POINTS_A_STEP).clamp(0, u8::MAX.into()) as u8;
        Self {
            correction: correction.clamp(-limit, limit) as i16,
            steps: [steps(downside), steps(upside)],
        }
    }

    #[inline(always)]
    pub(crate) fn doubt(self) -> Doubt {
        let [downside, upside] = self.steps.map(|steps| i32::from(steps) * POINTS_A_STEP);
        Doubt { downside, upside }
    }

    /// The same for the other side, with so many sixteenths of the correction.
    #[inline(always)]
    pub(crate) fn turned(self, sixteenths: i32) -> Self {
        let [downside, upside] = self.steps;
        let correction = (-i32::from(self.correction) * sixteenths.clamp(0, 16) / 16) as i16;
        Self { correction, steps: [upside, downside] }
    }
}
