//! A quick look for a win by fours, which the proof-number search takes at almost every node.
//!
//! A win that it finds is sure, but it may miss one. It follows fours that build on each other, and
//! seldom jumps to one that does not, so unrelated fours are not tried in every combination. Its
//! stones are only sketched, and it asks no table.

use heapless::Vec;

use super::{tuning, tuning::Effort};
use crate::{
    Colour, Point,
    board::Board,
    patterns::{
        Direction, Pattern,
        class::{Class, Force},
    },
    rules::point_set::PointSet,
};

/// The most fours in one line of play.
const MOST_FOURS: usize = 16;
/// A bit for each place in [`Glance::points`].
type Places = u64;

#[derive(Clone, Copy)]
pub(super) struct Win {
    pub(super) first: Point,
    pub(super) plies: u8,
}

/// Why a four wins.
#[derive(Clone, Copy)]
enum Ending {
    TwoFives,
    /// Black may not play the block.
    Foul(Point),
}

/// The attacker's turn, after a four and its block.
#[derive(Clone, Copy)]
struct Turn {
    four: Point,
    block: Point,
    /// The fours to try, and those of them that build on the last.
    untried: Places,
    following: Places,
    /// The fours that have not been tried at this turn or an earlier one.
    fresh: Places,
    known: u8,
    jumps_left: u8,
}

pub(super) struct Glance<'a> {
    board: &'a mut Board,
    attacker: Colour,
    /// Where the attacker has had a four to make, at this turn or an earlier one.
    points: Vec<Point, { Places::BITS as usize }>,
    turn: Turn,
    earlier: Vec<Turn, MOST_FOURS>,
}

/// The first move of a win by fours for the side to move, where neither side has a five to make.
#[cfg(feature = "training")]
pub(crate) fn glance_for_win(board: &mut Board) -> Option<Point> {
    let attacker = board.to_move();
    Some(Glance::take(board, attacker, tuning::FOR_WIN, None).0?.first)
}

impl<'a> Glance<'a> {
    /// Looks for a win as if it were the turn of `attacker`, where neither side has a five to make.
    /// Returns it, and how many fours were tried. On a win, `zone` is narrowed to the points where
    /// one more stone of the defender's could spoil it.
    #[inline(never)]
    pub(super) fn take(
        board: &'a mut Board,
        attacker: Colour,
        effort: Effort,
        zone: Option<&mut PointSet>,
    ) -> (Option<Win>, u16) {
        let (four, block, jumps_left) = (Point::NONE, Point::NONE, effort.jumps);
        let turn = Turn { four, block, untried: 0, following: 0, fresh: 0, known: 0, jumps_left };
        let mut glance = Self { board, attacker, points: Vec::new(), turn, earlier: Vec::new() };
        glance.list_first_fours();
        let result = glance.search(effort, zone);
        while glance.take_back() {}
        result
    }

    fn list_first_fours(&mut self) {
        let (board, attacker) = (&*self.board, self.attacker);
        for point in board.fours(attacker) {
            // The strongest go last, to be tried first.
            let force = |point| board.pattern(point, attacker).force();
            let place = self.points.iter().take_while(|&&it| force(it) <= force(point)).count();
            let _ = self.points.insert(place, point);
        }
        let all = Places::MAX.unbounded_shr(Places::BITS - self.points.len() as u32);
        let known = self.points.len() as u8;
        self.turn = Turn { untried: all, following: all, fresh: all, known, ..self.turn };
    }

    fn search(&mut self, effort: Effort, mut zone: Option<&mut PointSet>) -> (Option<Win>, u16) {
        let (mut win, mut tries, mut most_tries) = (None::<Win>, 0, effort.tries);
        while tries < most_tries {
            let plies = 2 * self.earlier.len() as u8 + 3;
            let Some((four, jumps_left)) = self.next_four().filter(|_| plies <= effort.plies)
            else {
                if self.take_back() { continue } else { break }
            };
            if !self.board.position().is_vacant(four) {
                continue;
            }
            let pattern = self.board.sketched_pattern(four, self.attacker);
            if !pattern.reaches(Force::Four) || self.board.forbids(four, self.attacker, pattern) {
                continue;
            }
            tries += 1;
            let Some(ending) = self.play(four, pattern, jumps_left) else { continue };
            let narrows = zone.as_deref_mut().is_some_and(|zone| self.narrow(zone, four, ending));
            self.board.erase(four, self.attacker);
            match &mut win {
                Some(win) if narrows => win.plies = win.plies.max(plies),
                Some(_) => {}
                None => {
                    let second_turn = self.earlier.iter().chain([&self.turn]).nth(1);
                    win = Some(Win { first: second_turn.map_or(four, |turn| turn.four), plies });
                    // Another win may depend on other points, and a defence has to spoil both.
                    most_tries = if zone.is_some() { tries + tuning::TRIES_AFTER_WIN } else { 0 };
                }
            }
        }
        (win, tries)
    }

    /// Sketches a four. If it wins, says how. Otherwise it is blocked, or else erased again.
    #[inline(always)]
    fn play(&mut self, four: Point, pattern: Pattern, jumps_left: u8) -> Option<Ending> {
        let (attacker, defender) = (self.attacker, self.attacker.opponent());
        self.board.sketch(four, attacker);
        if pattern.reaches(Force::DoubleFour) {
            return Some(Ending::TwoFives);
        }
        let block = self.five_point(four, attacker, pattern);
        let reply = self.board.sketched_pattern(block, defender);
        if self.board.forbids(block, defender, reply) {
            return Some(Ending::Foul(block));
        }
        if reply.reaches(Force::DoubleFour) || self.earlier.is_full() {
            self.board.erase(four, attacker);
        } else {
            self.go_on([four, block], [pattern, reply], jumps_left);
        }
        None
    }

    /// The next point to try, and the jumps that are left after it.
    #[inline(always)]
    fn next_four(&mut self) -> Option<(Point, u8)> {
        let turn = &mut self.turn;
        let following = turn.untried & turn.following;
        let place = if following != 0 { following } else { turn.untried }.checked_ilog2()?;
        turn.untried &= !(1 << place);
        turn.fresh &= !(1 << place);
        Some((self.points[place as usize], turn.jumps_left - u8::from(following == 0)))
    }

    /// Where the four that `stone` has made would become a five.
    #[inline(always)]
    fn five_point(&self, stone: Point, colour: Colour, pattern: Pattern) -> Point {
        let line = Direction::ALL.into_iter().find(|&line| pattern.forces_along(line));
        let mut points = self.board.along(stone, line.unwrap_or(Direction::Across), colour);
        points.find(|&(_, class)| class == Class::Five).map_or(stone, |(point, _)| point)
    }

    /// Blocks the four that has just been sketched, and lists the fours that may follow.
    #[inline(always)]
    fn go_on(&mut self, [four, block]: [Point; 2], [pattern, reply]: [Pattern; 2], jumps_left: u8) {
        let (attacker, defender) = (self.attacker, self.attacker.opponent());
        self.board.sketch(block, defender);
        let _ = self.earlier.push(self.turn);
        let (mut following, mut fresh) = (0, self.turn.fresh);
        let unblocked = !pattern.lines_from(Class::Four);
        let live = pattern.lines_from(Class::ClosedTwo) & unblocked;
        if live != 0 {
            for (place, &point) in self.points.iter().enumerate() {
                following |= Places::from(line_between(four, point) & live != 0) << place;
            }
            // One that has been tried has been followed by this four, which comes to the same.
            following &= fresh;
        }
        for line in directions(pattern.lines_from(Class::ClosedThree) & unblocked) {
            for (point, class) in self.board.along(four, line, attacker) {
                if class.is_four() {
                    let place = self.place_of(point);
                    following |= place;
                    fresh |= place;
                }
            }
        }
        let mut untried = following | if jumps_left > 0 { fresh } else { 0 };
        if reply.reaches(Force::Four) {
            following = self.place_of(self.five_point(block, defender, reply));
            untried = following;
        }
        let known = self.points.len() as u8;
        self.turn = Turn { four, block, untried, following, fresh, known, jumps_left };
    }

    /// A point's bit; none where there is no room for it.
    #[inline(always)]
    fn place_of(&mut self, point: Point) -> Places {
        match self.points.iter().position(|&known| known == point) {
            Some(place) => 1 << place,
            None if self.points.push(point).is_ok() => 1 << (self.points.len() - 1),
            None => 0,
        }
    }

    /// Goes back a turn, if there is one.
    #[inline(always)]
    fn take_back(&mut self) -> bool {
        let Some(earlier) = self.earlier.pop() else { return false };
        self.board.erase(self.turn.four, self.attacker);
        self.board.erase(self.turn.block, self.attacker.opponent());
        self.points.truncate(earlier.known.into());
        self.turn = earlier;
        true
    }

    /// Drops from `zone` all that the win on the board does not depend on, and says whether there
    /// was any. `last` is its last four.
    #[inline(never)]
    fn narrow(&mut self, zone: &mut PointSet, last: Point, ending: Ending) -> bool {
        let (attacker, defender) = (self.attacker, self.attacker.opponent());
        let (board, mut needed) = (&mut *self.board, PointSet::EMPTY);
        if let Ending::Foul(foul) = ending {
            board.add_lifts(foul, &mut needed);
        }
        let mut add_along = |board: &Board, stone, colour, weakest| {
            needed.insert(stone);
            let points =
                Direction::ALL.into_iter().flat_map(|line| board.along(stone, line, colour));
            points.filter(|&(_, class)| class >= weakest).for_each(|(at, _)| needed.insert(at));
        };
        add_along(board, last, attacker, Class::Five);
        let mut rests_on_false_threes = false;
        let mut erase_four = |board: &mut Board, four| {
            board.erase(four, attacker);
            rests_on_false_threes |= board.position().rule().restricts(attacker)
                && board.sketched_pattern(four, attacker).count(Class::OpenThree, Class::WideThree)
                    > 1;
        };
        erase_four(board, last);
        let turns = || self.earlier.iter().chain([&self.turn]).filter(|it| it.four != Point::NONE);
        for turn in turns().rev() {
            // With a stone on one of these, the block would make a four.
            add_along(board, turn.block, defender, Class::Four);
            board.erase(turn.block, defender);
            erase_four(board, turn.four);
        }
        board.fours(defender).for_each(|point| needed.insert(point));
        for turn in turns() {
            needed.insert(turn.four);
            board.sketch(turn.four, attacker);
            board.sketch(turn.block, defender);
        }
        board.sketch(last, attacker);
        // A stone far away may make such a three real, and the four a foul.
        !rests_on_false_threes && zone.keep_only(&needed)
    }
}

/// The directions whose bits are set.
#[inline(always)]
pub(super) fn directions(mut bits: u8) -> impl Iterator<Item = Direction> {
    core::iter::from_fn(move || {
        let line = Direction::ALL.get(bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(*line)
    })
}

/// The bit of the direction along which two points are near enough to share a five, if any.
#[inline(always)]
pub(super) fn line_between(from: Point, to: Point) -> u8 {
    const FARTHEST: usize = (Point::at(4, 4).bits() - Point::at(0, 0).bits()) as usize;
    const LINES: [u8; FARTHEST + 2] = {
        let (mut lines, mut index) = ([0; FARTHEST + 2], 0);
        while index < 16 {
            let (line, steps) = (Direction::ALL[index / 4], index as i32 % 4 + 1);
            let (across, up) = line.delta();
            let to = Point::at((4 + across * steps) as u8, (4 + up * steps) as u8);
            lines[to.bits().abs_diff(Point::at(4, 4).bits()) as usize] = 1 << line as u8;
            index += 1;
        }
        lines
    };
    LINES[usize::from(from.bits().abs_diff(to.bits())).min(FARTHEST + 1)]
}
