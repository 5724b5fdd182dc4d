//! The points where one more stone of the defender's could spoil a win by fours.
//!
//! Against a stone anywhere else the same fours win, move for move, so no other reply to a quiet
//! threat needs a search. The points are noted along the win, as rows of bits in the arena.

use super::words::{self, Arena};
use crate::{
    Point,
    board::Danger,
    patterns::{
        Direction, REACH,
        class::{Class, Force},
    },
    rules::point_set::PointSet,
    tree::walk::Walk,
};

/// One more than where the rows start in the arena, which leaves zero to mean none.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct RelevanceZone(u16);

impl RelevanceZone {
    pub(super) const NONE: Self = Self(0);

    /// Puts an empty zone on top of the arena, if there is room.
    pub(super) fn reserve(walk: &mut Walk) -> Option<Self> {
        let first = walk.arena.len();
        let end = first + usize::from(walk.board.position().size());
        walk.arena.resize(end, words::pack(0)).ok().map(|()| Self(first as u16 + 1))
    }

    /// Takes the zone off the top of the arena, and returns its empty points.
    pub(super) fn take(walk: &mut Walk) -> PointSet {
        let position = walk.board.position();
        let first = walk.arena.len() - usize::from(position.size());
        let mut points = PointSet::EMPTY;
        for (row, &word) in (0..).zip(&walk.arena[first..]) {
            let mut columns = words::unpack(word);
            while columns != 0 {
                let point = Point::at(columns.trailing_zeros() as u8, row);
                columns &= columns - 1;
                if position.is_vacant(point) {
                    points.insert(point);
                }
            }
        }
        walk.arena.truncate(first);
        points
    }

    /// Notes what the attacker's move, which is about to be made, depends on.
    #[inline(never)]
    pub(super) fn note_attack(self, point: Point, walk: &mut Walk) {
        let (board, position) = (&*walk.board, walk.board.position());
        let (own, rule) = (board.to_move(), position.rule());
        let pattern = board.pattern(point, own);
        let mut add = |point| self.add(point, walk.arena);
        add(point);
        if rule.minds_the_ends() {
            for direction in Direction::ALL.into_iter().filter(|&line| pattern.forces_along(line)) {
                let line =
                    (-REACH..=REACH).filter_map(|at| position.neighbour(point, direction, at));
                line.for_each(&mut add);
            }
        }
        if pattern.is(Force::Five) {
            return;
        }
        // With a stone on one of these, the defender would have a five to make by now.
        board.fours(own.opponent()).for_each(&mut add);
        // Only a false three saves this move from being a foul, and a stone far away may make it real.
        if rule.restricts(own) && pattern.count(Class::OpenThree, Class::WideThree) >= 2 {
            position.points().for_each(add);
        }
    }

    /// Notes what the defender's want of a good reply to a four depends on.
    #[inline(never)]
    pub(super) fn note_defence(self, walk: &mut Walk) {
        let (board, mut five) = (&mut *walk.board, Point::NONE);
        while let Some(next) = board.threat_after(five, Danger::Four) {
            self.add(next, walk.arena);
            let is_only_five =
                five == Point::NONE && board.threat_after(next, Danger::Four).is_none();
            if is_only_five && board.is_forbidden(next) {
                let mut lifts = PointSet::EMPTY;
                board.add_lifts(next, &mut lifts);
                lifts.iter().for_each(|point| self.add(point, walk.arena));
            }
            five = next;
        }
    }

    fn add(self, point: Point, arena: &mut Arena) {
        let row = &mut arena[usize::from(self.0) - 1 + usize::from(point.row())];
        *row = words::pack(words::unpack(*row) | 1 << point.column());
    }
}
