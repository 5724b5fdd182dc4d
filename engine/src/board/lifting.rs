//! The black stones that lift a renju foul: they make a five or a four of one of its lines, spoil
//! one of its fours, or make one of its threes false.

use super::Board;
use crate::{
    Colour, Point,
    patterns::{Direction, REACH, Window, class::Class},
    rules::{foul, point_set::PointSet},
};

impl Board {
    /// Adds to `lifts` each other empty point where a black stone would leave `foul` no foul.
    #[inline(never)]
    pub(crate) fn add_lifts(&mut self, foul: Point, lifts: &mut PointSet) {
        let suspects = self.suspects(foul);
        for point in suspects.iter().filter(|&point| point != foul) {
            self.position.put(point, Colour::Black);
            if foul::find(&mut self.position, foul).is_none() {
                lifts.insert(point);
            }
            self.position.take(point, Colour::Black);
        }
    }

    /// The empty points where a black stone could have any bearing on a foul.
    fn suspects(&self, foul: Point) -> PointSet {
        let mut suspects = PointSet::EMPTY;
        let pattern = self.sketched_pattern(foul, Colour::Black);
        let by_threes = pattern.count(Class::Four, Class::OpenFour) < 2
            && pattern.count(Class::TwinFours, Class::Overline) == 0;
        for direction in Direction::ALL {
            self.add_black_line(foul, direction, &mut suspects);
            let window = self.lines.window(foul, direction, Colour::Black);
            let table = self.table(Colour::Black);
            if !(by_threes && table.class(window).is_open_three()) {
                continue;
            }
            // A three is false once each point that makes a straight four of it is a foul.
            for offset in empty_offsets(window) {
                if table.class(window.with(offset, Window::OWN)) != Class::OpenFour {
                    continue;
                }
                let extension = foul.step(direction, offset);
                let mut threes = 0;
                for crossing in Direction::ALL.into_iter().filter(|&line| line != direction) {
                    self.add_black_line(extension, crossing, &mut suspects);
                    let window = self.lines.window(extension, crossing, Colour::Black);
                    threes += u8::from(table.class(window).is_open_three());
                }
                // That point's own threes raise further questions, which may lead anywhere.
                if threes >= 2 {
                    return PointSet::vacancies(&self.position);
                }
            }
        }
        suspects
    }

    /// Adds the empty points along a line from `centre`, unless it has no black stone to build on.
    fn add_black_line(&self, centre: Point, direction: Direction, points: &mut PointSet) {
        let window = self.lines.window(centre, direction, Colour::Black);
        if (-REACH..=REACH).any(|offset| window.cell(offset) == Window::OWN) {
            empty_offsets(window).for_each(|offset| points.insert(centre.step(direction, offset)));
        }
    }
}

fn empty_offsets(window: Window) -> impl Iterator<Item = i32> {
    (-REACH..=REACH).filter(move |&offset| offset != 0 && window.cell(offset) == Window::EMPTY)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Position, Rule, patterns::Pattern, random::scramble};

    #[test]
    fn every_stone_that_lifts_a_foul_is_found() {
        let mut storage = Board::<[Pattern; 2 * 11 * 11]>::UNSET;
        let board: &mut Board = &mut storage;
        let (mut in_line, mut out_of_line) = (0, 0);
        for seed in 0..300 {
            let mut position = Position::new(Rule::Renju, 11).unwrap();
            for (point, index) in position.clone().points().zip(seed << 8..) {
                match scramble(index) % 16 {
                    0..4 => position.put(point, Colour::Black),
                    4 => position.put(point, Colour::White),
                    _ => {}
                }
            }
            board.reset(&position, 0);
            let empties = PointSet::vacancies(&position);
            for foul in empties.iter().filter(|&point| position.foul(point).is_some()) {
                let mut lifts = PointSet::EMPTY;
                board.add_lifts(foul, &mut lifts);
                for stone in empties.iter().filter(|&point| point != foul) {
                    let mut after = position.clone();
                    after.put(stone, Colour::Black);
                    let is_lift = after.foul(foul).is_none();
                    assert_eq!(lifts.contains(stone), is_lift, "{stone} for {foul}: {position:?}");
                    let is_in_line = foul.line_to(stone).is_some();
                    *if is_in_line { &mut in_line } else { &mut out_of_line } += u32::from(is_lift);
                }
            }
        }
        assert!(in_line > 100 && out_of_line > 100, "{in_line} and {out_of_line}");
    }
}
