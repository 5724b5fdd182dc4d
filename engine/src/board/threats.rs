//! What the patterns prove without a search: wins close at hand, and the only replies to a threat.

use super::{Board, Key};
use crate::{
    Colour, Point,
    patterns::{
        Direction, Pattern, REACH, Window,
        class::{Class, Force},
    },
};

/// What the side to move has to answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Danger {
    None,
    /// The opponent is about to make a four that nothing stops.
    Three,
    /// The opponent is about to make five.
    Four,
}

impl Danger {
    /// The plies to the opponent's five, if the side to move plays something else.
    pub(crate) fn plies_to_loss(self) -> Option<u16> {
        match self {
            Self::None => None,
            Self::Three => Some(4),
            Self::Four => Some(2),
        }
    }
}

impl Board {
    #[inline(always)]
    pub(crate) fn has(&self, colour: Colour, force: Force) -> bool {
        self.tally.forces[colour as usize][force as usize] > 0
    }

    #[inline(always)]
    pub(crate) fn count(&self, colour: Colour, force: Force) -> usize {
        self.tally.forces[colour as usize][force as usize].into()
    }

    /// Whether a colour has a point of this force or a greater one.
    #[inline(always)]
    pub(crate) fn reaches(&self, colour: Colour, force: Force) -> bool {
        let counts = &self.tally.forces[colour as usize][force as usize..=Force::Five as usize];
        counts.iter().fold(0, |any, count| any | count) != 0
    }

    /// The greatest [`Force`] that a colour has a point for, as an index.
    #[inline]
    pub(crate) fn strongest(&self, colour: Colour) -> usize {
        let counts = &self.tally.forces[colour as usize][..=Force::Five as usize];
        counts
            .iter()
            .enumerate()
            .fold(0, |top, (force, &count)| if count > 0 { force } else { top })
    }

    /// Where a colour would make a four or better.
    #[inline]
    pub(crate) fn fours(&self, colour: Colour) -> impl Iterator<Item = Point> {
        self.tally.fours[colour as usize].iter()
    }

    pub(crate) fn five_point(&self, colour: Colour) -> Option<Point> {
        self.threat_points(colour, Danger::Four).next()
    }

    #[inline]
    pub(crate) fn danger(&self) -> Danger {
        let opponent = self.to_move().opponent();
        if self.has(opponent, Force::Five) {
            Danger::Four
        } else if self.reaches(opponent, Force::DoubleFour)
            && (!self.position.rule().restricts(opponent)
                || self.threat_points(opponent, Danger::Three).next().is_some())
        {
            Danger::Three
        } else {
            Danger::None
        }
    }

    /// Where there is no [`danger`](Self::danger): whether Black may all the same make a straight
    /// four in renju, on a point that is saved from being a foul only by a false three.
    pub(crate) fn has_doubtful_threat(&self) -> bool {
        let opponent = self.to_move().opponent();
        self.has(opponent, Force::OpenFour)
            && self.fours(opponent).any(|point| {
                self.pattern(point, opponent).is(Force::OpenFour)
                    && !self.position.is_foul_for(point, opponent)
            })
    }

    /// Whether White, in renju, threatens a four whose only block looks like a foul.
    #[inline]
    pub(crate) fn has_foul_trap(&self) -> bool {
        self.position.rule().restricts(self.to_move())
            && self.fours(Colour::White).any(|point| {
                let block = self.pattern(point, Colour::Black);
                block.is(Force::DoubleFour)
                    || block.count(Class::OpenThree, Class::WideThree) > 1
                    || block.count(Class::TwinFours, Class::Overline) > 0
            })
    }

    /// A point where the side to move may make a four that nothing stops.
    pub(crate) fn winning_four(&mut self) -> Option<Point> {
        let own = self.to_move();
        let mut point = Point::NONE;
        loop {
            point = self.tally.fours[own as usize].next_after(point)?;
            if self.pattern(point, own).reaches(Force::DoubleFour) && !self.is_forbidden(point) {
                return Some(point);
            }
        }
    }

    /// The plies to a win that the side to move has in hand: 1, 3 or 5.
    #[inline]
    pub(crate) fn win_at_sight(&mut self) -> Option<u16> {
        let (own, opponent) = (self.to_move(), self.to_move().opponent());
        if self.has(own, Force::Five) {
            return Some(1);
        }
        if self.has(opponent, Force::Five) {
            return None;
        }
        let restricted = self.position.rule().restricts(own);
        if self.reaches(own, Force::DoubleFour) && (!restricted || self.winning_four().is_some()) {
            return Some(3);
        }
        // One stone cannot answer on two lines, and with no four to make there is no time to gain.
        let forks = self.has(own, Force::FourThree) || self.has(own, Force::DoubleThree);
        (forks && !restricted && !self.reaches(opponent, Force::Four)).then_some(5)
    }

    /// Calls `found` once for each block and, against a three, each four that gains time.
    pub(crate) fn for_each_answer(&self, danger: Danger, mut found: impl FnMut(Point)) {
        let own = self.to_move();
        let fours_answer = danger == Danger::Three;
        self.for_each_block(danger, |point| {
            if !(fours_answer && self.pattern(point, own).reaches(Force::Four)) {
                found(point);
            }
        });
        if fours_answer {
            self.fours(own).for_each(found);
        }
    }

    /// Calls `found` once for each point where a stone of the side to move ends the danger.
    pub(crate) fn for_each_block(&self, danger: Danger, mut found: impl FnMut(Point)) {
        let opponent = self.to_move().opponent();
        let Some(threat) = self.threat_points(opponent, danger).next() else { return };
        let mut consider = |block: Point| {
            if self.stops_all(block, danger) {
                found(block);
            }
        };
        consider(threat);
        if danger == Danger::Four && !self.position.rule().minds_the_ends() {
            return;
        }
        let pattern = self.pattern(threat, opponent);
        for direction in Direction::ALL.into_iter().filter(|&line| pattern.forces_along(line)) {
            let window = self.lines.window(threat, direction, opponent);
            for offset in -REACH..=REACH {
                if offset != 0 && window.cell(offset) == Window::EMPTY {
                    consider(threat.step(direction, offset));
                }
            }
        }
    }

    /// The key after the side to move makes a four here and the opponent blocks it. `None` where
    /// that is no four, or the block might be a foul.
    pub(crate) fn key_after_four(&self, four: Point) -> Option<Key> {
        let (own, opponent) = (self.to_move(), self.to_move().opponent());
        let pattern = self.pattern(four, own);
        let direction = Direction::ALL.into_iter().find(|&line| pattern.has(line, Class::Four))?;
        let window = self.lines.window(four, direction, own);
        let completes = |&offset: &i32| {
            offset != 0
                && window.cell(offset) == Window::EMPTY
                && self.table(own).class(window.with(offset, Window::OWN)) == Class::Five
        };
        let block = four.step(direction, (1 - REACH..REACH).find(completes)?);
        // The four can only weaken the lines at the block, and no foul is made of one weak line.
        let reply = self.pattern(block, opponent);
        let doubtful = self.position.rule().restricts(opponent)
            && (reply.count(Class::OpenThree, Class::OpenFour) > 1
                || reply.count(Class::TwinFours, Class::Overline) > 0);
        (!doubtful).then(|| self.key.with_stone(four, own).with_stone(block, opponent))
    }

    /// The next point, row by row, where the opponent would carry out the threat.
    pub(crate) fn threat_after(&self, previous: Point, danger: Danger) -> Option<Point> {
        self.threat_points(self.to_move().opponent(), danger).find(|&point| point > previous)
    }

    /// Where `colour` would carry out the threat.
    fn threat_points(&self, colour: Colour, danger: Danger) -> impl Iterator<Item = Point> {
        let points = self.fours(colour);
        points.filter(move |&point| self.carries_out(self.pattern(point, colour), colour, danger))
    }

    #[inline]
    fn carries_out(&self, pattern: Pattern, colour: Colour, danger: Danger) -> bool {
        if danger == Danger::Four {
            pattern.is(Force::Five)
        } else if self.position.rule().restricts(colour) {
            // Two threes may be no foul now, and become one by the reply.
            pattern.is(Force::OpenFour) && pattern.count(Class::OpenThree, Class::WideThree) < 2
        } else {
            pattern.reaches(Force::DoubleFour)
        }
    }

    #[inline(never)]
    fn stops_all(&self, block: Point, danger: Danger) -> bool {
        self.threat_points(self.to_move().opponent(), danger)
            .all(|at| self.stops(block, at, danger))
    }

    /// Whether a stone on `block` would take the sting out of the opponent's move at `threat`.
    fn stops(&self, block: Point, threat: Point, danger: Danger) -> bool {
        let opponent = self.to_move().opponent();
        match threat.line_to(block) {
            Some((_, 0)) => true,
            Some((direction, offset)) if offset.abs() <= REACH => {
                let window = self.lines.window(threat, direction, opponent);
                let class = self.table(opponent).class(window.with(offset, Window::ENEMY));
                let after = self.pattern(threat, opponent).with(direction, class);
                !self.carries_out(after, opponent, danger)
            }
            _ => false,
        }
    }
}
