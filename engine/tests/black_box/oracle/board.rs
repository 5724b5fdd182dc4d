//! The rules as the rule books put them, with no tables and no regard for speed.

use std::cmp::Reverse;

use stackstone_engine::{Colour, Foul, Point, Position, Rule, Threat};

type Step = (i32, i32);
const LINES: [Step; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    rule: Rule,
    size: u8,
    cells: Vec<Option<Colour>>,
}

impl Board {
    pub fn of(position: &Position) -> Self {
        let cells = position.points().map(|point| position.stone(point)).collect();
        Self { rule: position.rule(), size: position.size(), cells }
    }

    pub fn position(&self, to_move: Colour) -> Position {
        let mut position = Position::new(self.rule, self.size).unwrap();
        for point in position.points() {
            self.stone(point).inspect(|&stone| position.place(point, stone).unwrap());
        }
        position.set_to_move(to_move);
        position
    }

    fn index(&self, point: Point) -> usize {
        usize::from(point.row()) * usize::from(self.size) + usize::from(point.column())
    }

    pub fn stone(&self, point: Point) -> Option<Colour> {
        self.cells[self.index(point)]
    }

    pub fn empties(&self) -> Vec<Point> {
        let rows = (0..self.size).flat_map(|row| (0..self.size).map(move |column| (column, row)));
        let points = rows.filter_map(|(column, row)| Point::new(column, row));
        points.filter(|&point| self.stone(point).is_none()).collect()
    }

    /// Asks a question of the board with one more stone on it.
    pub fn with<T>(&mut self, point: Point, colour: Colour, ask: impl FnOnce(&mut Self) -> T) -> T {
        let index = self.index(point);
        assert_eq!(self.cells[index].replace(colour), None, "{point} is occupied");
        let answer = ask(self);
        self.cells[index] = None;
        answer
    }

    fn along(&self, from: Point, (across, up): Step, steps: i32) -> Option<Point> {
        let inside = |at: i32| u8::try_from(at).ok().filter(|&at| at < self.size);
        let column = inside(i32::from(from.column()) + across * steps)?;
        Point::new(column, inside(i32::from(from.row()) + up * steps)?)
    }

    fn has(&self, from: Point, line: Step, steps: i32, stone: Option<Colour>) -> bool {
        self.along(from, line, steps).is_some_and(|point| self.stone(point) == stone)
    }

    fn empties_along(&self, from: Point, line: Step) -> Vec<Point> {
        let near = (-5..=5).filter_map(|steps| self.along(from, line, steps));
        near.filter(|&point| self.stone(point).is_none()).collect()
    }

    /// The steps to each end of the unbroken row that `colour` has, or would have, through a point.
    fn run(&self, point: Point, line: Step, colour: Colour) -> (i32, i32) {
        let reach =
            |way: i32| (1..).take_while(|n| self.has(point, line, way * n, Some(colour))).count();
        (-(reach(-1) as i32), reach(1) as i32)
    }

    fn row(&self, point: Point, line: Step, colour: Colour) -> Vec<Point> {
        let (first, last) = self.run(point, line, colour);
        (first..=last).filter_map(|steps| self.along(point, line, steps)).collect()
    }

    fn wins_along(&self, point: Point, line: Step, colour: Colour) -> bool {
        let (first, last) = self.run(point, line, colour);
        let length = last - first + 1;
        let closes = |steps| self.has(point, line, steps, Some(colour.opponent()));
        let open_five = || length == 5 && !(closes(first - 1) && closes(last + 1));
        match (self.rule, colour) {
            (Rule::Freestyle, _) | (Rule::Renju, Colour::White) => length >= 5,
            (Rule::Standard, _) | (Rule::Renju, Colour::Black) => length == 5,
            (Rule::Caro, _) => open_five(),
            (Rule::CaroOverline, _) => open_five() || length > 5,
        }
    }

    /// Whether a stone of `colour` on the point is, or would be, part of a winning row.
    pub fn wins(&self, point: Point, colour: Colour) -> bool {
        LINES.iter().any(|&line| self.wins_along(point, line, colour))
    }

    /// Every winning row on the board, with its colour.
    pub fn winning_rows(&self, position: &Position) -> Vec<(Colour, Vec<Point>)> {
        let stones = position.points().filter_map(|point| Some((point, self.stone(point)?)));
        let lines = stones.flat_map(|(point, colour)| LINES.map(|line| (point, line, colour)));
        (lines.filter(|&(point, line, colour)| self.wins_along(point, line, colour)))
            .map(|(point, line, colour)| (colour, self.row(point, line, colour)))
            .collect()
    }

    /// The empty points where `colour` would win.
    pub fn fives(&self, colour: Colour) -> Vec<Point> {
        self.empties().into_iter().filter(|&point| self.wins(point, colour)).collect()
    }

    /// The most stones that `colour` has on any five points in a row through this one.
    fn most_in_five(&self, point: Point, line: Step, colour: Colour) -> usize {
        let own = [-4, -3, -2, -1, 0, 1, 2, 3, 4].map(|n| self.has(point, line, n, Some(colour)));
        own.windows(5).map(|five| five.iter().filter(|&&own| own).count()).max().unwrap_or(0)
    }

    /// The empty points, with those in line with most of a side's stones first.
    pub fn likeliest(&self, colour: Colour) -> Vec<Point> {
        let mut points = self.empties();
        points.sort_by_cached_key(|&at| {
            Reverse(LINES.map(|it| self.most_in_five(at, it, colour)).into_iter().max())
        });
        points
    }

    /// The fours that the stone on a point is in along a line: the stones that one more makes a
    /// win of. A straight four has two ways to win, and is still one four.
    fn fours(&self, point: Point, line: Step, colour: Colour) -> Vec<Vec<Point>> {
        if self.most_in_five(point, line, colour) < 4 {
            return Vec::new();
        }
        let ends = self.empties_along(point, line).into_iter();
        let mut fours: Vec<Vec<Point>> = (ends.filter(|&end| self.wins_along(end, line, colour)))
            .map(|end| self.row(end, line, colour).into_iter().filter(|&at| at != end).collect())
            .filter(|four: &Vec<Point>| four.contains(&point))
            .collect();
        fours.dedup();
        fours
    }

    /// Whether the stone on a point is in a four along a line that no one stone stops.
    fn is_open_four(&mut self, point: Point, line: Step, colour: Colour) -> bool {
        let fours = self.fours(point, line, colour).len();
        // Two in one line are no open four for Black in renju, but a foul.
        (fours == 1 || (fours > 1 && !self.restricts(colour)))
            && self.empties_along(point, line).into_iter().all(|block| {
                self.with(block, colour.opponent(), |it| !it.fours(point, line, colour).is_empty())
            })
    }

    /// The points that make an open four of the stone on a point, along a line with no four yet.
    fn extensions(&mut self, point: Point, line: Step, colour: Colour) -> Vec<Point> {
        if self.most_in_five(point, line, colour) < 3 || !self.fours(point, line, colour).is_empty()
        {
            return Vec::new();
        }
        let mut points = self.empties_along(point, line);
        points.retain(|&next| {
            let overline = self.restricts(colour) && self.row(next, line, colour).len() > 5;
            !overline && self.with(next, colour, |it| it.is_open_four(point, line, colour))
        });
        points
    }

    fn restricts(&self, colour: Colour) -> bool {
        self.rule == Rule::Renju && colour == Colour::Black
    }

    /// Why Black may not play an empty point.
    pub fn foul(&mut self, point: Point) -> Option<Foul> {
        self.foul_within(point, u32::MAX)
    }

    /// As [`foul`](Self::foul), where threes more than `nesting` questions deep count as real.
    pub fn foul_within(&mut self, point: Point, nesting: u32) -> Option<Foul> {
        const BLACK: Colour = Colour::Black;
        if !self.restricts(BLACK) || self.wins(point, BLACK) {
            return None;
        }
        self.with(point, BLACK, |board| {
            if LINES.iter().any(|&line| board.row(point, line, BLACK).len() > 5) {
                return Some(Foul::Overline);
            }
            if LINES.iter().map(|&line| board.fours(point, line, BLACK).len()).sum::<usize>() > 1 {
                return Some(Foul::DoubleFour);
            }
            let threes = LINES.map(|line| board.extensions(point, line, BLACK));
            if threes.iter().filter(|ways| !ways.is_empty()).count() < 2 {
                return None;
            }
            // A three is real if it can become a straight four with neither a five nor a foul.
            let mut is_playable = |&next: &Point| {
                nesting == 0
                    || !(board.wins(next, BLACK) || board.foul_within(next, nesting - 1).is_some())
            };
            let real = threes.iter().filter(|ways| ways.iter().any(&mut is_playable)).count();
            (real > 1).then_some(Foul::DoubleThree)
        })
    }

    pub fn is_foul(&mut self, point: Point, colour: Colour) -> bool {
        colour == Colour::Black && self.foul(point).is_some()
    }

    /// On how many lines the stone on a point is in a four, and on how many in an open three.
    pub fn fours_and_threes(&mut self, point: Point) -> (usize, usize) {
        let colour = self.stone(point).unwrap();
        let fours =
            LINES.iter().filter(|&&line| !self.fours(point, line, colour).is_empty()).count();
        let restricted = self.restricts(colour);
        let is_three = |&&line: &&Step| {
            let mut extensions = self.extensions(point, line, colour).into_iter();
            extensions.any(|at| !restricted || !self.wins(at, colour) && !self.is_foul(at, colour))
        };
        (fours, LINES.iter().filter(is_three).count())
    }

    /// For each line through a point: whether `colour` can make an open four on it, near that point.
    pub fn open_threes_near(&mut self, point: Point, colour: Colour) -> [bool; 4] {
        LINES.map(|line| {
            self.empties_along(point, line).into_iter().any(|at| {
                self.with(at, colour, |it| it.is_open_four(at, line, colour))
                    && !self.is_foul(at, colour)
            })
        })
    }

    /// Whether `colour` has a four on one line that no one stone stops.
    pub fn has_open_four(&mut self, colour: Colour) -> bool {
        let points = self.position(colour).points();
        let stones: Vec<_> = points.filter(|&at| self.stone(at) == Some(colour)).collect();
        stones.into_iter().any(|at| LINES.iter().any(|&line| self.is_open_four(at, line, colour)))
    }

    /// The strongest shape that a stone would make on an empty point.
    pub fn threat(&mut self, point: Point, colour: Colour) -> Option<Threat> {
        if self.wins(point, colour) {
            return Some(Threat::Five);
        }
        let shape = self.with(point, colour, |board| {
            let (fours, threes) = board.fours_and_threes(point);
            if fours > 1 || LINES.iter().any(|&line| board.is_open_four(point, line, colour)) {
                Some(Threat::OpenFour)
            } else if fours == 1 {
                Some(Threat::Four)
            } else {
                (threes > 0).then_some(Threat::Three)
            }
        });
        shape.filter(|_| !self.is_foul(point, colour))
    }
}
