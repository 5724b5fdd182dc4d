//! The depth-first search, for wins by fours or by threes and fours: the attacker needs one move
//! that wins, and must beat every defence.
//!
//! The table remembers only its failures, so no clash of keys can make it claim a win.

use super::{
    Attack, Finding, Hidden, Listener, Machine, Prover, frame, memory::Knowledge,
    zone::RelevanceZone,
};
use crate::{
    EventKind, Point, Reason,
    board::{Board, Danger, Key},
    eval::{ordering, ordering::Context},
    patterns::class::Force,
    rules::point_set::PointSet,
    tree::{
        frame::{Frame, Role},
        transposition_table::{Bound, Record},
        value,
        walk::{Shortlist, Step},
    },
};

/// The ply of the attacker's five, against the longest defence; `None` where the attack fails.
type Proof = Option<u8>;

/// The depth of a table entry for a position that has no win with any number of threes.
const HOPELESS: u8 = Record::MAX_DEPTH;
/// The value of a table entry for a position that has no win in any number of plies.
const ENDLESS: i16 = 256;
/// Puts the fours that build on the attacker's last move ahead of the rest.
const FOLLOW_UP_BONUS: i16 = 512;

/// A search between steps. It may start from any node, whose side to move is then the attacker.
#[derive(Clone, Copy)]
pub(super) struct DepthFirst {
    root_ply: u8,
    /// The last ply for the five.
    horizon: u8,
    with_threes: bool,
    /// How many threes the attacker may play in this iteration.
    threes: u8,
    /// The arena below this is the caller's.
    floor: u16,
    /// Where to note the points that the win depends on.
    zone: RelevanceZone,
}

impl DepthFirst {
    pub(super) const UNSET: Self = Self {
        root_ply: 0,
        horizon: 0,
        with_threes: false,
        threes: 0,
        floor: 0,
        zone: RelevanceZone::NONE,
    };
}

impl<O: Listener + ?Sized> Prover<'_, O> {
    pub(super) fn start_fours(&mut self, horizon: u8, zone: RelevanceZone) {
        let (root_ply, floor) = (self.walk.node.ply, self.walk.arena.len() as u16);
        self.state.depth_first = DepthFirst { root_ply, horizon, floor, zone, ..DepthFirst::UNSET };
        self.start_iteration();
    }

    /// Starts on the kind of win that the caller asked for.
    pub(super) fn start_depth_first(&mut self) {
        self.start_fours(self.state.horizon, RelevanceZone::NONE);
        self.state.depth_first.with_threes = self.state.attack == Attack::Threats;
    }

    fn start_iteration(&mut self) {
        let DepthFirst { threes, floor, .. } = self.state.depth_first;
        let Frame { point, undo, ply, first, .. } = *self.walk.node;
        let fresh = frame(point, Role::Attack, threes.into());
        *self.walk.node = Frame { undo, ply, first, next: floor, ..fresh };
    }

    /// Searches until it has the finding, and is back where it started, or until `pause_at` nodes.
    #[inline(never)]
    pub(super) fn run_depth_first(&mut self, pause_at: u64) -> Option<Finding> {
        while *self.walk.nodes < pause_at {
            let attacking = self.walk.node.role == Role::Attack;
            let mut step = if attacking { self.enter_attack() } else { self.enter_defence() };
            loop {
                let proof = match step {
                    Step::Descend(child) => {
                        self.walk.descend(child);
                        break self.report(EventKind::Enter);
                    }
                    Step::Return(proof) => proof,
                };
                if proof.is_some() {
                    self.note_zone();
                }
                if self.walk.node.ply == self.state.depth_first.root_ply {
                    match self.conclude_iteration(proof) {
                        None => break,
                        finding => return finding,
                    }
                }
                self.report_return(Knowledge::Settled(self.outcome_of(proof)));
                let child = self.walk.ascend()?;
                step = self.resume(proof, &child);
            }
        }
        None
    }

    #[inline(always)]
    fn outcome_of(&self, proof: Proof) -> Finding {
        let Frame { hidden, trying: by, .. } = *self.walk.node;
        proof.map_or(Finding::Failed(hidden), |ply| Finding::Won { ply, by })
    }

    fn note_zone(&mut self) {
        let (zone, node) = (self.state.depth_first.zone, &*self.walk.node);
        match node.role {
            _ if zone == RelevanceZone::NONE => {}
            Role::Attack => zone.note_attack(node.trying, &mut self.walk),
            _ => zone.note_defence(&mut self.walk),
        }
    }

    /// Takes the root's result, and allows one more three if that could change it.
    fn conclude_iteration(&mut self, proof: Proof) -> Option<Finding> {
        let (search, node) = (&mut self.state.depth_first, &*self.walk.node);
        self.walk.arena.truncate(search.floor.into());
        if proof.is_some()
            || !node.hidden.has(Hidden::BY_NARROWING)
            || search.threes == HOPELESS - 1
        {
            return Some(self.outcome_of(proof));
        }
        search.threes += 1;
        self.start_iteration();
        None
    }

    fn enter_attack(&mut self) -> Step<Proof> {
        let (board, ply) = (&mut *self.walk.board, self.walk.node.ply);
        let own = board.to_move();
        if board.has(own, Force::Five) {
            let five = board.five_point(own);
            self.walk.node.trying = five.unwrap_or(Point::NONE);
            return self.win(five, ply + 1);
        }
        if self.has_failed_before(self.walk.board.key(), ply) {
            return Step::Return(None);
        }
        self.list_attacks();
        self.try_next()
    }

    /// Whether the attacker has failed from that position, met at that ply, with as many threes as
    /// the top frame has and as many plies to go.
    fn has_failed_before(&mut self, key: Key, ply: u8) -> bool {
        let node = &mut *self.walk.node;
        let plies = i16::from(self.state.depth_first.horizon) - i16::from(ply);
        let applies =
            |record: &Record| i16::from(record.depth) >= node.depth && record.value >= plies;
        let Some(failure) = self.failures.find(key).filter(applies) else { return false };
        node.hidden |= Hidden::BY_NARROWING.only_if(failure.depth != HOPELESS)
            | Hidden::BY_HORIZON.only_if(failure.value != ENDLESS);
        true
    }

    /// Fours can be played in many orders, so it pays to ask the table before either stone is made.
    fn is_spent_four(&mut self, point: Point) -> bool {
        let (board, ply) = (&*self.walk.board, self.walk.node.ply);
        self.walk.node.role == Role::Attack
            && board.key_after_four(point).is_some_and(|key| self.has_failed_before(key, ply + 2))
    }

    fn list_attacks(&mut self) {
        let with_threes = self.state.depth_first.with_threes;
        let lifts = with_threes.then(|| lifts_of_straight_fours(self.walk.board)).flatten();
        let (board, node) = (&*self.walk.board, &mut *self.walk.node);
        let own = board.to_move();
        let (context, weights) = (Context::of(board), self.ordering[own as usize]);
        let mut list = Shortlist::new(self.walk.arena, usize::MAX);
        let mut offer = |point: Point| {
            let patterns = board.patterns(point);
            let follows = !with_threes && board.position().recent()[1].can_share_five(point);
            let score = if patterns[own as usize].reaches(Force::DoubleFour) {
                i16::MAX
            } else {
                context.score(weights, point, patterns) + i16::from(follows) * FOLLOW_UP_BONUS
            };
            list.offer(point, score);
        };
        let makes = |point: Point, force: Force| board.pattern(point, own).reaches(force);

        node.danger = board.danger();
        if node.danger == Danger::Four {
            // A block that is no threat itself will do, if an earlier three still stands.
            board.for_each_block(Danger::Four, |point| {
                if with_threes || makes(point, Force::Four) {
                    offer(point);
                }
            });
        } else if with_threes && node.depth > 0 {
            ordering::for_each_near(board, false, |point, patterns| {
                if patterns[own as usize].reaches(Force::Three) {
                    offer(point);
                }
            });
            let lifts = lifts.iter().flat_map(PointSet::iter);
            lifts.filter(|&point| !makes(point, Force::Three)).for_each(offer);
        } else {
            board.fours(own).for_each(offer);
            let has_threes = || board.has(own, Force::Three) || board.has(own, Force::DoubleThree);
            node.hidden |=
                Hidden::BY_NARROWING.only_if(with_threes && (lifts.is_some() || has_threes()));
        }
        node.hidden |= Hidden::BY_ARENA.only_if(!list.is_whole());
    }

    fn enter_defence(&mut self) -> Step<Proof> {
        let board = &mut *self.walk.board;
        let danger = board.danger();
        // After a three, the defender wins first with a four that nothing stops.
        let outrun = board.has(board.to_move(), Force::Five)
            || danger == Danger::Three && board.winning_four().is_some();
        if outrun || danger == Danger::None && !board.has_doubtful_threat() {
            return Step::Return(None);
        }
        // Outside caro a four has one block at most, so there is nothing to put in order.
        if danger == Danger::Four && !board.position().rule().minds_the_ends() {
            let five = board.threat_after(Point::NONE, danger);
            let is_only = board.count(board.to_move().opponent(), Force::Five) == 1;
            self.walk.node.danger = danger;
            return match five.filter(|&block| is_only && !board.is_forbidden(block)) {
                Some(block) => self.try_move(block),
                None => self.defence_exhausted(),
            };
        }
        let board = &*board;
        let (own, position) = (board.to_move(), board.position());
        let (context, weights) = (Context::of(board), self.ordering[own as usize]);
        let mut list = Shortlist::new(self.walk.arena, usize::MAX);
        let offer = |point| list.offer(point, context.score(weights, point, board.patterns(point)));
        if danger == Danger::None {
            // A stone far away may make a foul of the straight four.
            position.points().filter(|&point| position.is_vacant(point)).for_each(offer);
        } else {
            board.for_each_answer(danger, offer);
        }
        if !list.is_whole() {
            return self.give_up(Hidden::BY_ARENA);
        }
        self.walk.node.danger = danger;
        self.try_next()
    }

    fn resume(&mut self, proof: Proof, child: &Frame) -> Step<Proof> {
        let node = &mut *self.walk.node;
        match (node.role, proof) {
            (Role::Attack, Some(_)) => return Step::Return(proof),
            (Role::Attack, None) => node.hidden |= child.hidden,
            (_, Some(ply)) => node.best = node.best.max(value::loss_at(ply.into())),
            (_, None) => {
                node.hidden = child.hidden;
                return Step::Return(None);
            }
        }
        self.try_next()
    }

    fn try_next(&mut self) -> Step<Proof> {
        while let Some(point) = self.walk.next_listed() {
            if !self.is_spent_four(point) && !self.walk.board.is_forbidden(point) {
                return self.try_move(point);
            }
        }
        if self.walk.node.role == Role::Attack { self.fail() } else { self.defence_exhausted() }
    }

    fn try_move(&mut self, point: Point) -> Step<Proof> {
        let (board, node) = (&*self.walk.board, &mut *self.walk.node);
        let attacking = node.role == Role::Attack;
        let soonest_five = node.ply + if attacking { 3 } else { 2 };
        if soonest_five > self.state.depth_first.horizon {
            node.hidden |= Hidden::BY_HORIZON;
            return Step::Return(None);
        }
        node.trying = point;
        let is_free = !attacking
            || node.danger == Danger::Four
            || board.pattern(point, board.to_move()).reaches(Force::Four);
        let role = if attacking { Role::Defence } else { Role::Attack };
        let child = frame(point, role, node.depth - i16::from(!is_free));
        if !self.state.depth_first.with_threes {
            self.explain(if attacking { Reason::Four { point } } else { Reason::Block { point } });
        }
        Step::Descend(child)
    }

    /// Every answer loses. Where there was none, plays on with the likeliest move, for the line.
    fn defence_exhausted(&mut self) -> Step<Proof> {
        let node = *self.walk.node;
        if node.trying != Point::NONE {
            return Step::Return(Some((node.best - value::loss_at(0)) as u8));
        }
        if self.state.machine == Machine::DepthFirst
            && let Some(block) = futile_block(self.walk.board, node.danger)
        {
            return self.try_move(block);
        }
        self.win(None, node.ply + node.danger.plies_to_loss().unwrap_or(0) as u8)
    }

    fn win(&mut self, five: Option<Point>, ply: u8) -> Step<Proof> {
        if ply > self.state.depth_first.horizon {
            return self.give_up(Hidden::BY_HORIZON);
        }
        if self.state.machine == Machine::DepthFirst {
            // The last win found is always part of the proof, so the stack holds its line.
            let frames = self.walk.stack.iter().chain([&*self.walk.node]);
            let moves = frames.filter_map(|frame| frame.point.some()).chain(five);
            self.state.line_length = 0;
            for (place, point) in self.line.iter_mut().zip(moves) {
                *place = point;
                self.state.line_length += 1;
            }
        }
        Step::Return(Some(ply))
    }

    fn fail(&mut self) -> Step<Proof> {
        let Frame { hidden, depth, ply, .. } = *self.walk.node;
        // The same position by another path might find room.
        if !hidden.has(Hidden::BY_ARENA) {
            let depth = if hidden.has(Hidden::BY_NARROWING) { depth as u8 } else { HOPELESS };
            let plies = i16::from(self.state.depth_first.horizon) - i16::from(ply);
            let value = if hidden.has(Hidden::BY_HORIZON) { plies } else { ENDLESS };
            let record = Record { best_move: Point::NONE, value, depth, bound: Bound::AtMost };
            self.failures.store(self.walk.board.key(), record);
        }
        Step::Return(None)
    }

    fn give_up(&mut self, cause: Hidden) -> Step<Proof> {
        self.walk.node.hidden |= cause;
        Step::Return(None)
    }
}

/// A point where the opponent would carry out a threat that no stone stops, and that is no foul.
pub(super) fn futile_block(board: &mut Board, danger: Danger) -> Option<Point> {
    let mut block = Point::NONE;
    loop {
        block = board.threat_after(block, danger)?;
        if !board.is_forbidden(block) {
            return Some(block);
        }
    }
}

/// Where a foul keeps Black, to move, from a straight four: the stones that lift it, and so make a
/// three real. `None` where there is no such foul.
#[inline(never)]
pub(super) fn lifts_of_straight_fours(board: &mut Board) -> Option<PointSet> {
    let own = board.to_move();
    if !board.position().rule().restricts(own) || !board.reaches(own, Force::DoubleFour) {
        return None;
    }
    let (mut lifts, mut point) = (PointSet::EMPTY, Point::NONE);
    loop {
        let Some(next) = board.fours(own).find(|&four| four > point) else { break };
        point = next;
        if board.pattern(point, own).reaches(Force::DoubleFour) && board.is_forbidden(point) {
            board.add_lifts(point, &mut lifts);
        }
    }
    (lifts != PointSet::EMPTY).then_some(lifts)
}
