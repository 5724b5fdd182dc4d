//! The places where a five could be made.

use stackstone_engine::{Colour, Point, Position};

/// The columns and rows of one step along a row, a column and the two diagonals.
const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// Five points in a row. A side wins by filling one, so it is of use only to a side that is alone in it.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    last: (i8, i8),
    direction: (i8, i8),
    /// For each colour, a bit for each point, from the last at bit 0.
    stones: [u8; 2],
}

impl Window {
    /// How many of its points hold a stone of `colour`.
    pub fn count(self, colour: Colour) -> usize {
        self.stones[colour as usize].count_ones() as usize
    }

    /// Its points that hold no stone.
    pub fn empty_points(self) -> impl Iterator<Item = Point> {
        let Self { last: (column, row), direction: (across, up), stones: [black, white] } = self;
        let empty = (0..5).filter(move |back| (black | white) >> back & 1 == 0);
        empty.filter_map(move |back| {
            Point::new((column - back * across) as u8, (row - back * up) as u8)
        })
    }
}

/// Every window of the board: 572 on a board of 15.
pub fn windows(position: &Position) -> impl Iterator<Item = Window> {
    let size = position.size() as i8;
    DIRECTIONS.into_iter().flat_map(move |(across, up)| {
        // Lines start at the left edge, at the edge that they lead away from, or at both.
        let left = (0..size * across).map(|row| (0, row));
        let level = (across..size * up.abs())
            .map(move |column| (column, if up < 0 { size - 1 } else { 0 }));
        left.chain(level).flat_map(move |first| along(position, first, (across, up), size))
    })
}

/// The windows that `point` is one of the five points of: 20, or fewer near an edge.
pub fn windows_through(position: &Position, point: Point) -> impl Iterator<Item = Window> {
    let (column, row) = (point.column() as i8, point.row() as i8);
    DIRECTIONS.into_iter().flat_map(move |(across, up)| {
        along(position, (column - 4 * across, row - 4 * up), (across, up), 9)
    })
}

/// Slides a window along `length` points from `first`, of which those off the board are left out.
fn along(
    position: &Position,
    first: (i8, i8),
    direction: (i8, i8),
    length: i8,
) -> impl Iterator<Item = Window> {
    let (side, mut stones, mut seen) = (0..position.size() as i8, [0u8; 2], 0);
    (0..length).filter_map(move |steps| {
        let last = (first.0 + steps * direction.0, first.1 + steps * direction.1);
        if !side.contains(&last.0) || !side.contains(&last.1) {
            return None;
        }
        stones = stones.map(|bits| bits << 1 & 0b11111);
        if let Some(colour) = position.stone(Point::new(last.0 as u8, last.1 as u8)?) {
            stones[colour as usize] |= 1;
        }
        seen += 1;
        (seen >= 5).then_some(Window { last, direction, stones })
    })
}

#[cfg(test)]
mod tests {
    use stackstone_engine::{Rule, parse_pos};

    use super::*;

    #[test]
    fn each_window_is_found_once_and_from_each_of_its_points() {
        let mut position = Position::new(Rule::Freestyle, 15).unwrap();
        parse_pos("h8a1i9o1j10").for_each(|point| position.play(point.unwrap()).unwrap());
        let listed = |window: Window| Vec::from_iter(window.empty_points());
        assert_eq!(windows(&position).count(), 572);
        assert_eq!(windows(&position).filter(|it| it.count(Colour::Black) == 3).count(), 3);
        assert_eq!(windows(&position).map(|it| it.count(Colour::White)).sum::<usize>(), 6);
        for point in position.points().filter(|&point| position.stone(point).is_none()) {
            let holding = windows(&position).map(listed).filter(|it| it.contains(&point));
            assert!(holding.eq(windows_through(&position, point).map(listed)), "{point}");
        }
    }
}
