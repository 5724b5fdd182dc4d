//! Renju's fouls.
//!
//! A three counts only if some stone that makes it a straight four is itself no foul, so one
//! question leads to others. They wait on a small stack of their own.

use core::fmt;

use heapless::Vec;

use crate::{
    Colour, Point, Position,
    patterns::{
        Direction, Pattern, Window,
        class::{Class, Force},
    },
};

/// A move that renju forbids Black, unless it also makes five.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Foul {
    /// Six or more in a row.
    Overline,
    /// Two fours at once.
    DoubleFour,
    /// Two threes at once, each of which could become a straight four.
    DoubleThree,
}

impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Overline => "an overline",
            Self::DoubleFour => "a double four",
            Self::DoubleThree => "a double three",
        })
    }
}

/// Each level is a double three that the one before it created. One nested deeper than this is
/// taken to be real.
const MAX_NESTING: usize = 40;
/// The stone that completes a straight four is within this many steps of the other three.
const FOUR_SPAN: i8 = 3;

/// What a point's own four lines settle.
enum Glance {
    Five,
    Allowed,
    Forbidden(Foul),
    /// Two or more lines look like threes: a bit for each direction.
    Threes(u8),
}

/// A point whose apparent threes are being tried, with its stone on the board.
struct Question {
    point: Point,
    /// The directions still to try.
    untried: u8,
    /// The next step to try along the first of them.
    offset: i8,
    real_threes: u8,
}

/// Whether Black may not play the empty `point`, whose pattern is known. Most patterns settle it.
#[inline]
pub(crate) fn is_foul(pattern: Pattern, position: &mut Position, point: Point) -> bool {
    if pattern.is(Force::Five) {
        false
    } else if pattern.is(Force::DoubleFour) || pattern.count(Class::TwinFours, Class::Overline) > 0
    {
        true
    } else {
        pattern.reaches(Force::DoubleThree)
            && pattern.count(Class::OpenThree, Class::WideThree) >= 2
            && find(position, point).is_some()
    }
}

/// Why Black may not play the empty `point`. The position is left as it was found.
pub(crate) fn find(position: &mut Position, point: Point) -> Option<Foul> {
    let threes = match glance(position, point) {
        Glance::Five | Glance::Allowed => return None,
        Glance::Forbidden(foul) => return Some(foul),
        Glance::Threes(threes) => threes,
    };
    let mut waiting: Vec<Question, MAX_NESTING> = Vec::new();
    let mut question = Question::ask(position, point, threes);
    loop {
        if let Some(extension) = question.next_extension(position) {
            match glance(position, extension) {
                Glance::Allowed => question.count_three(),
                Glance::Threes(threes) if !waiting.is_full() => {
                    let nested = Question::ask(position, extension, threes);
                    let _ = waiting.push(core::mem::replace(&mut question, nested));
                }
                Glance::Five | Glance::Forbidden(_) | Glance::Threes(_) => {}
            }
            continue;
        }
        position.take(question.point, Colour::Black);
        let forbidden = question.real_threes >= 2;
        let Some(asker) = waiting.pop() else {
            return forbidden.then_some(Foul::DoubleThree);
        };
        question = asker;
        if !forbidden {
            question.count_three();
        }
    }
}

/// Whether Black's stone on the empty `point` makes a three that may become a straight four.
pub(crate) fn makes_real_three(position: &mut Position, point: Point) -> bool {
    let is_three = |&line: &Direction| position.class(point, line, Colour::Black).is_open_three();
    let threes =
        Direction::ALL.into_iter().filter(is_three).fold(0, |bits, line| bits | 1 << line as u8);
    let mut question = Question::ask(position, point, threes);
    let mut real = false;
    while !real && let Some(extension) = question.next_extension(position) {
        real = !matches!(glance(position, extension), Glance::Five)
            && find(position, extension).is_none();
    }
    position.take(point, Colour::Black);
    real
}

fn glance(position: &Position, point: Point) -> Glance {
    let (mut fours, mut threes, mut overline) = (0, 0u8, false);
    for direction in Direction::ALL {
        match position.class(point, direction, Colour::Black) {
            Class::Five => return Glance::Five,
            Class::Overline => overline = true,
            Class::TwinFours => fours += 2,
            class if class.is_four() => fours += 1,
            class if class.is_open_three() => threes |= 1 << direction as u8,
            _ => {}
        }
    }
    if overline {
        Glance::Forbidden(Foul::Overline)
    } else if fours >= 2 {
        Glance::Forbidden(Foul::DoubleFour)
    } else if threes & threes.wrapping_sub(1) != 0 {
        Glance::Threes(threes)
    } else {
        Glance::Allowed
    }
}

impl Question {
    fn ask(position: &mut Position, point: Point, threes: u8) -> Self {
        position.put(point, Colour::Black);
        Self { point, untried: threes, offset: -FOUR_SPAN, real_threes: 0 }
    }

    /// The next point that makes a straight four of an untried three, until the answer is known.
    fn next_extension(&mut self, position: &Position) -> Option<Point> {
        let table = position.rule().line_table(Colour::Black);
        while self.real_threes < 2 {
            let untried = |&direction: &Direction| self.untried >> direction as u8 & 1 != 0;
            let direction = Direction::ALL.into_iter().find(untried)?;
            let window = position.window(self.point, direction, Colour::Black);
            while self.offset <= FOUR_SPAN {
                let offset = i32::from(self.offset);
                self.offset += 1;
                if window.cell(offset) == Window::EMPTY
                    && table.class(window.with(offset, Window::OWN)) == Class::OpenFour
                {
                    return Some(self.point.step(direction, offset));
                }
            }
            self.next_direction();
        }
        None
    }

    fn count_three(&mut self) {
        self.real_threes += 1;
        self.next_direction();
    }

    fn next_direction(&mut self) {
        self.untried &= self.untried.wrapping_sub(1);
        self.offset = -FOUR_SPAN;
    }
}
