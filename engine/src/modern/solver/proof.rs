//! The proof search: the attacker needs one move that wins, and must beat every defence.

use super::{Attack, Solving, Verdict, frame};
use crate::{
    Point, Progress,
    class::Force,
    modern::{
        board::Danger,
        frame::{Frame, Role},
        ordering::{self, Context},
        value,
        walk::{Shortlist, Step, Walk},
    },
    table::{Bound, Key, Record, Table},
};

/// The ply of the attacker's five, against the longest defence; `None` where the attack fails.
type Proof = Option<u8>;

/// The depth of a table entry for a position that has no win with any number of threes.
const HOPELESS: u8 = Record::MAX_DEPTH;
/// Puts the fours that build on the attacker's last move ahead of the rest.
const FOLLOW_UP_BONUS: i16 = 512;

pub(super) struct Solver<'a> {
    pub(super) walk: Walk<'a>,
    pub(super) state: &'a mut Solving,
    pub(super) line: &'a mut [Point],
    pub(super) ordering: [&'a [u8]; 2],
    pub(super) table: Table<'a>,
}

impl Solver<'_> {
    pub(super) fn run(&mut self, pause_at: u64) -> Progress {
        while *self.walk.nodes < pause_at {
            let attacking = self.walk.node.role == Role::Attack;
            let mut step = if attacking { self.enter_attack() } else { self.enter_defence() };
            loop {
                match step {
                    Step::Descend(child) => {
                        self.walk.descend(child);
                        break;
                    }
                    Step::Return(proof) => match self.walk.ascend() {
                        Some(child) => step = self.resume(proof, &child),
                        None if self.deepen(proof) => break,
                        None => return Progress::Done,
                    },
                }
            }
        }
        Progress::Pending
    }

    /// Takes the root's result, and allows one more three if that could change it.
    fn deepen(&mut self, proof: Proof) -> bool {
        let hidden = self.walk.node.hidden;
        if let Some(win_in) = proof {
            (self.state.verdict, self.state.win_in) = (Verdict::Win, win_in);
        } else if hidden.is_nothing() {
            self.state.verdict = Verdict::None;
        } else if hidden.threes && self.state.threes < HOPELESS - 1 {
            self.state.threes += 1;
            *self.walk.node = frame(Point::NONE, Role::Attack, self.state.threes.into());
            return true;
        }
        false
    }

    fn enter_attack(&mut self) -> Step<Proof> {
        let (board, ply) = (&mut *self.walk.board, self.walk.node.ply);
        let own = board.to_move();
        if board.has(own, Force::Five) {
            let five = board.five_point(own);
            return self.win(five, ply + 1);
        }
        if self.has_failed_before(self.walk.board.key()) {
            return Step::Return(None);
        }
        self.list_attacks();
        self.try_next()
    }

    /// Whether the attacker has failed from that position with as many threes as the top frame has.
    fn has_failed_before(&mut self, key: Key) -> bool {
        let node = &mut *self.walk.node;
        let failure = self.table.find(key).filter(|record| i16::from(record.depth) >= node.depth);
        node.hidden.threes |= failure.is_some_and(|record| record.depth != HOPELESS);
        failure.is_some()
    }

    /// Fours can be played in many orders, so it pays to ask the table before either stone is made.
    fn is_spent_four(&mut self, point: Point) -> bool {
        let board = &*self.walk.board;
        self.walk.node.role == Role::Attack
            && board.key_after_four(point).is_some_and(|key| self.has_failed_before(key))
    }

    fn list_attacks(&mut self) {
        let (board, node) = (&*self.walk.board, &mut *self.walk.node);
        let own = board.to_move();
        let (context, weights) = (Context::of(board), self.ordering[own as usize]);
        let with_threes = self.state.attack == Attack::Threats;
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
        } else {
            board.fours(own).for_each(offer);
            node.hidden.threes =
                with_threes && (board.has(own, Force::Three) || board.has(own, Force::DoubleThree));
        }
        node.hidden.beyond_limits = !list.is_whole();
    }

    fn enter_defence(&mut self) -> Step<Proof> {
        let board = &mut *self.walk.board;
        let danger = board.danger();
        // After a three, the defender wins first with a four that nothing stops.
        let outrun = board.has(board.to_move(), Force::Five)
            || danger == Danger::Three && board.winning_four().is_some();
        if outrun {
            return Step::Return(None);
        }
        if danger == Danger::None {
            return if board.has_doubtful_threat() { self.give_up() } else { Step::Return(None) };
        }
        let board = &*board;
        let own = board.to_move();
        let (context, weights) = (Context::of(board), self.ordering[own as usize]);
        let mut list = Shortlist::new(self.walk.arena, usize::MAX);
        board.for_each_answer(danger, |point| {
            list.offer(point, context.score(weights, point, board.patterns(point)));
        });
        if !list.is_whole() {
            return self.give_up();
        }
        self.walk.node.danger = danger;
        self.try_next()
    }

    fn resume(&mut self, proof: Proof, child: &Frame) -> Step<Proof> {
        let node = &mut *self.walk.node;
        match (node.role, proof) {
            (Role::Attack, Some(_)) => return Step::Return(proof),
            (Role::Attack, None) => node.hidden = node.hidden.or(child.hidden),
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
        if self.walk.stack.is_full() || soonest_five > self.state.horizon {
            return self.give_up();
        }
        node.trying = point;
        let is_free = !attacking
            || node.danger == Danger::Four
            || board.pattern(point, board.to_move()).reaches(Force::Four);
        let role = if attacking { Role::Defence } else { Role::Attack };
        Step::Descend(frame(point, role, node.depth - i16::from(!is_free)))
    }

    /// Every answer loses. Where there was none, plays on with the likeliest move, for the line.
    fn defence_exhausted(&mut self) -> Step<Proof> {
        let node = *self.walk.node;
        if node.trying != Point::NONE {
            return Step::Return(Some((node.best - value::loss_at(0)) as u8));
        }
        let board = &mut *self.walk.board;
        let mut block = Point::NONE;
        while let Some(next) = board.threat_after(block, node.danger) {
            if !board.is_forbidden(next) {
                return self.try_move(next);
            }
            block = next;
        }
        let plies = node.danger.plies_to_loss().unwrap_or(0).min(board.position().empty_count());
        self.win(None, node.ply + plies as u8)
    }

    /// Keeps the moves on the stack as the line. The last win found is always part of the proof.
    fn win(&mut self, five: Option<Point>, ply: u8) -> Step<Proof> {
        if ply > self.state.horizon {
            return self.give_up();
        }
        let frames = self.walk.stack.iter().chain([&*self.walk.node]);
        let moves = frames.filter_map(|frame| frame.point.some()).chain(five);
        self.state.line_length = 0;
        for (place, point) in self.line.iter_mut().zip(moves) {
            *place = point;
            self.state.line_length += 1;
        }
        Step::Return(Some(ply))
    }

    fn fail(&mut self) -> Step<Proof> {
        let node = &*self.walk.node;
        // The same position nearer the root might not meet the limit.
        if !node.hidden.beyond_limits {
            let depth = if node.hidden.threes { node.depth as u8 } else { HOPELESS };
            let record = Record { best_move: Point::NONE, value: 0, depth, bound: Bound::AtMost };
            self.table.store(self.walk.board.key(), record);
        }
        Step::Return(None)
    }

    fn give_up(&mut self) -> Step<Proof> {
        self.walk.node.hidden.beyond_limits = true;
        Step::Return(None)
    }
}
