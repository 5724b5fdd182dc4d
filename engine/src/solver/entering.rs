//! What a proof-number node finds out before it lists its moves: whether either side wins by fours,
//! and whether the attacker's last move is a threat.

use super::{
    Finding, Hidden, Listener, Prover,
    agenda::Header,
    glance::{Glance, Win},
    memory::Knowledge,
    moves::replies,
    proof_numbers::{Next, Phase},
    tuning::{self, Breadth, Effort},
    zone::RelevanceZone,
};
use crate::{Colour, Point, board::Danger, patterns::class::Force, rules::point_set::PointSet};

impl<O: Listener + ?Sized> Prover<'_, O> {
    pub(super) fn enter(&mut self) -> Next {
        if self.walk.arena.len() < usize::from(self.walk.node.first) + Header::WORDS {
            return Next::Recall(Knowledge::Settled(Finding::Failed(Hidden::BY_ARENA)));
        }
        self.walk.node.danger = self.walk.board.danger();
        let is_new = match self.memory.find(self.walk.board.key(), self.walk.node.ply) {
            Some(Knowledge::Open(numbers)) if !numbers.reach(self.header().thresholds) => false,
            Some(known) => return Next::Recall(known),
            None => true,
        };
        if self.is_attacking() { self.enter_attacker(is_new) } else { self.enter_defender(is_new) }
    }

    fn enter_attacker(&mut self, is_new: bool) -> Next {
        let (board, ply, horizon) = (&*self.walk.board, self.walk.node.ply, self.state.horizon);
        let own = board.to_move();
        if board.has(own, Force::Five) && ply < horizon {
            return Next::win(ply + 1, board.five_point(own).unwrap_or(Point::NONE));
        }
        if ply + 3 > horizon {
            return Next::fail(Hidden::BY_HORIZON);
        }
        // A win by fours that is missed here is still found, as a line of this search's own moves.
        if self.walk.node.danger != Danger::Four && board.reaches(own, Force::Four) {
            if self.is_at_top_of_search() {
                self.start_fours(horizon, RelevanceZone::NONE);
                return self.wait_for(Phase::Fours);
            } else if is_new && !self.can_glance() {
                self.start_fours(self.short_horizon(), RelevanceZone::NONE);
                return self.wait_for(Phase::Fours);
            } else if is_new && let Some(win) = self.glance(own, ply, tuning::FOR_WIN, None) {
                return Next::win(ply + win.plies, win.first);
            }
        }
        self.list_first_attacks()
    }

    pub(super) fn after_fours(&mut self, finding: Finding) -> Next {
        self.walk.node.danger = self.walk.board.danger();
        match finding {
            Finding::Won { ply, by } => Next::win(ply, by),
            Finding::Failed(_) => self.list_first_attacks(),
        }
    }

    fn enter_defender(&mut self, is_new: bool) -> Next {
        let (board, danger, ply) =
            (&mut *self.walk.board, self.walk.node.danger, self.walk.node.ply);
        let own = board.to_move();
        if board.has(own, Force::Five)
            || danger != Danger::Four && board.winning_four().is_some()
            || danger == Danger::None && !board.reaches(own.opponent(), Force::Four)
        {
            return Next::fail(Hidden::NOTHING);
        }
        let may_outrun = is_new && danger != Danger::Four && board.reaches(own, Force::FourAndMore);
        if may_outrun
            && self.can_glance()
            && self.glance(own, 0, tuning::FOR_COUNTERATTACK, None).is_some()
        {
            return Next::fail(Hidden::NOTHING);
        }
        // A quiet move's fours take no fewer plies than a three's.
        let soonest_five = ply + if danger == Danger::Four { 2 } else { 4 };
        if soonest_five > self.state.horizon {
            return Next::fail(Hidden::BY_HORIZON);
        }
        if danger == Danger::None {
            return self.find_quiet_threat();
        }
        self.list_defences(&replies(self.walk.board, danger), soonest_five)
    }

    /// A four or a three shows in the patterns. Any other threat shows if the defender passes.
    fn find_quiet_threat(&mut self) -> Next {
        let (attacker, ply) = (self.walk.board.to_move().opponent(), self.walk.node.ply + 1);
        let breadth = self.breadth();
        if self.can_glance() {
            let mut zone = PointSet::vacancies(self.walk.board.position());
            let effort = if breadth == Breadth::Narrow {
                tuning::FOR_THREAT
            } else {
                tuning::FOR_THREAT_WIDELY
            };
            if let Some(win) = self.glance(attacker, ply, effort, Some(&mut zone)) {
                return self.list_defences(&zone, ply + win.plies);
            } else if breadth != Breadth::Full {
                return Next::fail(Hidden::BY_NARROWING);
            }
        }
        let Some(zone) = RelevanceZone::reserve(&mut self.walk) else {
            return Next::fail(Hidden::BY_ARENA);
        };
        self.advance(Point::NONE);
        let is_full = breadth == Breadth::Full;
        self.start_fours(if is_full { self.state.horizon } else { self.short_horizon() }, zone);
        self.wait_for(Phase::Threat)
    }

    pub(super) fn after_pass(&mut self, finding: Finding) -> Next {
        self.report_return(Knowledge::Settled(finding));
        self.retreat();
        let zone = RelevanceZone::take(&mut self.walk);
        match finding {
            Finding::Won { ply, .. } => self.list_defences(&zone, ply),
            Finding::Failed(hidden) if self.breadth() == Breadth::Full => Next::fail(hidden),
            Finding::Failed(_) => Next::fail(Hidden::BY_NARROWING),
        }
    }

    /// A glance knows one block to a four, and in caro there may be more.
    fn can_glance(&self) -> bool {
        !self.walk.board.position().rule().minds_the_ends()
    }

    /// How far the depth-first search looks where it stands in for a glance.
    fn short_horizon(&self) -> u8 {
        self.state.horizon.min(self.walk.node.ply.saturating_add(tuning::PLIES_WITHOUT_GLANCE))
    }

    /// Looks for a win by fours that starts at `ply`, and ends within the horizon.
    fn glance(
        &mut self,
        side: Colour,
        ply: u8,
        effort: Effort,
        zone: Option<&mut PointSet>,
    ) -> Option<Win> {
        let effort = Effort { plies: effort.plies.min(self.state.horizon - ply), ..effort };
        let (win, tries) = Glance::take(self.walk.board, side, effort, zone);
        self.state.proof_numbers.uncounted += tries;
        win
    }
}
