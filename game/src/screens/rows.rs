//! Which stones make each three and four.

use stackstone_engine::{Colour, Point, Position, Threat};

/// A three or a four, and a point where it grows.
#[derive(Debug, PartialEq)]
pub struct Row {
    pub grows_at: Point,
    pub makes: Threat,
    /// Its outermost stones.
    pub ends: [Point; 2],
}

impl Row {
    /// The step from one of its points to the next.
    pub fn direction(&self) -> (i32, i32) {
        let [from, to] = self.ends;
        let sign = |from: u8, to: u8| (i32::from(to) - i32::from(from)).signum();
        (sign(from.column(), to.column()), sign(from.row(), to.row()))
    }

    pub fn is_in_line_with(&self, point: Point) -> bool {
        let ((across, up), from) = (self.direction(), self.ends[0]);
        let x = i32::from(point.column()) - i32::from(from.column());
        x * up == (i32::from(point.row()) - i32::from(from.row())) * across
    }
}

/// The engine says only what a point would make, so each line through it is asked about alone.
pub fn rows(position: &Position, colour: Colour) -> Vec<Row> {
    let strong = |position: &Position, point| {
        position.threat(point, colour).filter(|&threat| threat != Threat::Three)
    };
    let mut rows = Vec::new();
    for grows_at in position.points().filter(|&point| strong(position, point).is_some()) {
        for (across, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            let steps_to = |point: Point| {
                let x = i32::from(point.column()) - i32::from(grows_at.column());
                let y = i32::from(point.row()) - i32::from(grows_at.row());
                (x * up == y * across).then_some(x.abs().max(y.abs()))
            };
            let mut alone = position.clone();
            for point in position.points().filter(|&point| steps_to(point).is_none()) {
                let _ = alone.remove(point);
            }
            let Some(makes) = strong(&alone, grows_at) else { continue };
            // A stone belongs to the row if the threat is lost without it.
            let mut stones = position.points().filter(|&point| {
                let mut without = alone.clone();
                steps_to(point) < Some(5)
                    && without.remove(point) == Ok(colour)
                    && strong(&without, grows_at) != Some(makes)
            });
            if let Some(ends) = stones.next().zip(stones.last()) {
                rows.push(Row { grows_at, makes, ends: ends.into() });
            }
        }
    }
    rows
}

#[cfg(test)]
mod tests {
    use stackstone_engine::{Rule, parse_pos};

    use super::*;

    #[test]
    fn rows_join_the_stones_that_make_the_threat() {
        let mut position = Position::new(Rule::Freestyle, 15).unwrap();
        parse_pos("h8a1i8b2k8c3m13d4").for_each(|point| position.play(point.unwrap()).unwrap());
        let urgent = |colour| {
            let rows = rows(&position, colour).into_iter().filter(|row| row.makes != Threat::Four);
            rows.map(|row| format!("{} {:?} {:?}", row.grows_at, row.makes, row.ends))
                .collect::<Vec<_>>()
        };
        assert_eq!(urgent(Colour::Black), ["j8 OpenFour [h8, k8]"]);
        assert_eq!(urgent(Colour::White), ["e5 Five [a1, d4]"]);
    }
}
