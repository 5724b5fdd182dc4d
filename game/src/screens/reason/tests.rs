use std::collections::BTreeSet;

use fastrand::Rng;
use stackstone_engine::{Rule, parse_pos};

use super::*;

#[test]
fn each_kind_of_move_gets_its_sentence_and_its_rows() {
    for (rule, moves, point, words, rows) in [
        (Rule::Freestyle, "h8a1i8o1j8a15k8o15", "l8", "makes five in a row", "[[h8, k8]]"),
        (Rule::Freestyle, "g8h8a1i8o1j8a15k8", "l8", "blocks a four", "[[h8, k8]]"),
        (
            Rule::Freestyle,
            "h8a1i8o1j8a15",
            "k8",
            "makes a four that cannot be stopped",
            "[[h8, k8]]",
        ),
        (
            Rule::Freestyle,
            "h8g8i8a1j8o1k9a15k10o15",
            "k8",
            "makes a four and an open three",
            "[[h8, k8], [k8, k10]]",
        ),
        (
            Rule::Freestyle,
            "h8a1i8o1j9a15j10o15",
            "j8",
            "makes two open threes",
            "[[h8, j8], [j8, j10]]",
        ),
        (Rule::Freestyle, "a1h8o1i8a15j8", "g8", "blocks an open three", "[[h8, j8]]"),
        (Rule::Freestyle, "a1h8o1i8a15k8", "l8", "blocks an open three", "[[h8, k8]]"),
        (Rule::Freestyle, "h8g8i8a1j8o1", "k8", "makes a four", "[[h8, k8]]"),
        (Rule::Freestyle, "h8a1i8o1", "j8", "makes an open three", "[[h8, j8]]"),
        (Rule::Freestyle, "a1h8o1i8", "j8", "takes a point where White could attack", "[]"),
        // Six is no win here, so there is no four to block.
        (Rule::Standard, "a1e8o1f8a15g8o15i8c1j8", "h8", "is the engine's first choice", "[]"),
    ] {
        let mut position = Position::new(rule, 15).unwrap();
        parse_pos(moves).for_each(|point| position.play(point.unwrap()).unwrap());
        let reason = Reason::of(&position, point.parse().unwrap(), None).unwrap();
        assert_eq!(reason.in_words(Language::English), format!("It {words}."), "{moves}");
        assert_eq!(format!("{:?}", reason.rows), rows, "{moves}");
    }
}

/// The rules of freestyle, by counting stones, with nothing of the engine's patterns.
struct Counted(Position);

const WAYS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

impl Counted {
    fn with(&self, point: Point, colour: Colour) -> Self {
        let mut position = self.0.clone();
        position.place(point, colour).unwrap();
        Self(position)
    }

    fn step(&self, from: Point, (x, y): (i32, i32), steps: i32) -> Option<Point> {
        let at = |from: u8, by: i32| {
            u8::try_from(i32::from(from) + by * steps).ok().filter(|&it| it < self.0.size())
        };
        Point::new(at(from.column(), x)?, at(from.row(), y)?)
    }

    fn completes(&self, point: Point, colour: Colour, way: (i32, i32)) -> bool {
        let is_own =
            |steps| self.step(point, way, steps).and_then(|it| self.0.stone(it)) == Some(colour);
        let run = |sign| (1..5).take_while(|steps| is_own(sign * steps)).count();
        run(1) + run(-1) >= 4
    }

    fn vacant_near(&self, point: Point, way: (i32, i32)) -> impl Iterator<Item = Point> {
        (-4..=4)
            .filter_map(move |steps| self.step(point, way, steps))
            .filter(|&it| self.0.stone(it).is_none())
    }

    /// How many points make five on the line through a point.
    fn fives(&self, point: Point, colour: Colour, way: (i32, i32)) -> usize {
        self.vacant_near(point, way).filter(|&it| self.completes(it, colour, way)).count()
    }

    fn has_open_three(&self, point: Point, colour: Colour, way: (i32, i32)) -> bool {
        self.vacant_near(point, way).any(|it| self.with(it, colour).fives(it, colour, way) > 1)
    }
}

#[test]
fn every_reason_in_random_games_is_borne_out_by_counting_stones() {
    let (mut random, mut seen) = (Rng::with_seed(13), BTreeSet::new());
    for _ in 0..40 {
        let mut before = Counted(Position::new(Rule::Freestyle, 9).unwrap());
        loop {
            let vacant: Vec<_> =
                before.0.points().filter(|&it| before.0.stone(it).is_none()).collect();
            let (mover, other) = (before.0.to_move(), before.0.to_move().opponent());
            let sharp =
                |&it: &Point| before.0.threat(it, mover).or(before.0.threat(it, other)).is_some();
            let tries = (0..4).filter_map(|_| random.choice(&vacant).copied());
            let Some(point) = tries.max_by_key(sharp) else { break };
            let (after, deed) =
                (before.with(point, mover), Reason::of(&before.0, point, None).unwrap().deed);
            let fives = WAYS.map(|way| after.fives(point, mover, way));
            let threes = (0..4)
                .filter(|&it| fives[it] == 0 && after.has_open_three(point, mover, WAYS[it]))
                .count();
            let fives: usize = fives.iter().sum();
            let completes = |colour| WAYS.iter().any(|&way| before.completes(point, colour, way));
            let taken = before.with(point, other);
            let is_true = match deed {
                Deed::Five => completes(mover),
                _ if completes(mover) => false,
                Deed::BlocksFour => completes(other),
                _ if completes(other) => false,
                Deed::OpenFour => fives > 1,
                Deed::FourAndThree => fives > 0 && threes > 0,
                Deed::Four => fives > 0,
                Deed::TwoThrees => threes > 1,
                Deed::Three => threes > 0,
                Deed::BlocksThree => WAYS.iter().any(|&way| {
                    let grows =
                        |board: &Counted, it| board.with(it, other).fives(it, other, way) > 1;
                    let mut near = before.vacant_near(point, way);
                    near.any(|it| grows(&before, it) && (it == point || !grows(&after, it)))
                }),
                Deed::Forestalls => WAYS.iter().any(|&way| {
                    taken.fives(point, other, way) > 0 || taken.has_open_three(point, other, way)
                }),
                Deed::Quiet => true,
            };
            assert!(is_true, "{deed:?} at {point} in {:?}", before.0);
            seen.insert(format!("{deed:?}"));
            if deed == Deed::Five {
                break;
            }
            before.0.play(point).unwrap();
        }
    }
    assert_eq!(seen.len(), 10, "{seen:?}");
}
