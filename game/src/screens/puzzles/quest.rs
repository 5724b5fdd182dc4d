//! The solver's search for a win that is short enough to follow.

use stackstone_engine::{Attack, Limits, Position, Verdict};

use crate::model::{Job, Purpose, Variation};

/// Only a five is quicker than this, and the solver never overlooks one.
const OPEN_FOUR_PLIES: u32 = 3;
/// A shorter win gets this share of the nodes, since there is often none.
const SHORTENING_SHARE: u64 = 5;

/// It looks for a win of the expected length, then for any, and then for ever shorter ones: the
/// solver's first may run to twenty fours where two moves would do.
pub struct Quest {
    position: Position,
    /// The plies that the next try may take.
    within: u32,
    pub win: Option<Variation>,
    /// Whether it is proved that there is no win by threats.
    pub is_ruled_out: bool,
}

impl Quest {
    pub fn new(position: &Position, expected_plies: Option<u32>) -> Self {
        let within = expected_plies.unwrap_or(u32::MAX);
        Self { position: position.clone(), within, win: None, is_ruled_out: false }
    }

    /// For a shorter win than one that is known, or as long a one if its line stops short.
    pub fn shortening(position: &Position, win: Variation) -> Self {
        let gain = if win.reaches_five(position) { 2 } else { 0 };
        let within = win.plies().unsigned_abs().saturating_sub(gain).max(1);
        Self { win: Some(win), ..Self::new(position, Some(within)) }
    }

    pub fn job(&self, nodes: u64) -> Job {
        let nodes = if self.win.is_some() { nodes / SHORTENING_SHARE } else { nodes };
        let limits = Limits::new().nodes(nodes).depth(self.within);
        Job::new(Purpose::ForcedWin(Attack::AllThreats), &self.position, limits)
    }

    /// Takes the answer to [`job`](Self::job), and says whether the quest is over.
    pub fn take(&mut self, verdict: Verdict, found: Option<Variation>) -> bool {
        let rank = |it: &Variation| (!it.reaches_five(&self.position), it.plies());
        let is_better = |it: &Variation| self.win.as_ref().is_none_or(|win| rank(it) < rank(win));
        if let Some(win) = found.filter(is_better) {
            let plies = win.plies().unsigned_abs();
            *self = Self::shortening(&self.position, win);
            return plies <= OPEN_FOUR_PLIES;
        }
        let was_unbounded = std::mem::replace(&mut self.within, u32::MAX) == u32::MAX;
        self.is_ruled_out = was_unbounded && verdict == Verdict::None;
        was_unbounded || self.win.is_some()
    }
}
