//! The positions that self-play starts from: those that players really use, and random ones.

use fastrand::Rng;
use stackstone_engine::{NamedOpening, Point, Position, Rule};

use crate::{Failure, games::PlayedGame, self_play::Contender};

/// The share of freestyle and caro games that are played on 20 by 20, as tournaments play them.
const LARGE_BOARD_SHARE: f32 = 0.15;
/// The share of all games that are played on a board of any other size.
const ODD_BOARD_SHARE: f32 = 0.05;
const SMALLEST_SIZE: u8 = 9;
pub const USUAL_SIZE: u8 = 15;
pub const LARGE_SIZE: u8 = 20;

pub fn suits_large_board(rule: Rule) -> bool {
    !matches!(rule, Rule::Standard | Rule::Renju)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// One of renju's 26, and up to three more stones. Many are lopsided, which has to be learnt too.
    Named,
    /// Three stones or five that are nearly even, as the first player lays them under Swap2.
    Swap2,
    /// A few stones on the four outer lines, as in many tournaments' openings.
    Edge,
    /// Up to nine stones anywhere.
    Scattered,
}

impl Kind {
    /// One for a game to learn from.
    pub fn drawn(rule: Rule, random: &mut Rng) -> Self {
        let named_share = if rule == Rule::Renju { 0.5 } else { 0.1 };
        match random.u8(..4) {
            _ if random.f32() < named_share => Self::Named,
            0 => Self::Swap2,
            1 => Self::Edge,
            _ => Self::Scattered,
        }
    }

    /// An opening is dropped where a search of so many nodes finds it more lopsided than this.
    fn judgement(self) -> (u64, i32) {
        match self {
            Self::Named => (150, 700),
            Self::Swap2 => (400, 100),
            Self::Edge | Self::Scattered => (150, 300),
        }
    }

    /// An empty board of a size that suits it.
    pub fn board(self, rule: Rule, random: &mut Rng) -> Result<Position, Failure> {
        let size = match random.f32() {
            _ if self == Self::Named => USUAL_SIZE,
            ..ODD_BOARD_SHARE => random.u8(SMALLEST_SIZE..=Position::MAX_SIZE),
            share if suits_large_board(rule) && share > 1.0 - LARGE_BOARD_SHARE => LARGE_SIZE,
            _ => USUAL_SIZE,
        };
        Ok(Position::new(rule, size)?)
    }

    fn stones(self, start: &Position, random: &mut Rng) -> Result<Vec<Point>, Failure> {
        let size = start.size();
        let mut inside = || random.u8(1..size - 1);
        let (column, row) = (inside(), inside());
        let (mut stones, row, spread, more) = match self {
            Self::Named => {
                let named = random.choice(NamedOpening::ALL).and_then(|it| it.moves(size));
                (Vec::from(named.ok_or("no named opening")?), row, 2, random.usize(..=3))
            }
            Self::Swap2 => (Vec::new(), row, 3, if random.bool() { 3 } else { 5 }),
            // The evaluation can't tell one edge from another.
            Self::Edge => (Vec::new(), random.u8(..2), 2, random.usize(3..=7)),
            Self::Scattered => (Vec::new(), row, random.u8(2..=4), random.usize(1..=9)),
        };
        let centre = Point::new(column, row).ok_or("no point for the opening")?;
        let mut position = start.clone();
        stones.iter().try_for_each(|&point| position.play(point))?;
        for _ in 0..more {
            let centre = if self == Self::Named { random.choice(&stones).copied() } else { None }
                .unwrap_or(centre);
            let point = near(&position, centre, spread, random).ok_or("no room for the opening")?;
            position.play(point)?;
            stones.push(point);
        }
        Ok(stones)
    }
}

/// An opening on the empty board `start` that `judge` finds even enough for its kind.
pub fn opening(
    kind: Kind,
    start: Position,
    judge: &mut Contender,
    random: &mut Rng,
) -> Result<PlayedGame, Failure> {
    // The named ones need a board with a centre.
    let kind = if kind == Kind::Named && start.size() != USUAL_SIZE { Kind::Swap2 } else { kind };
    let (nodes, lopsided) = kind.judgement();
    loop {
        let (mut position, stones) = (start.clone(), kind.stones(&start, random)?);
        stones.iter().try_for_each(|&point| position.play(point))?;
        if judge.glance(&position, nodes)?.is_some_and(|score| score.value().abs() <= lopsided) {
            let moves = stones.into_iter().map(|point| (point, None)).collect();
            return Ok(PlayedGame { start, moves });
        }
    }
}

/// A random legal point within `spread` of `centre`.
fn near(position: &Position, centre: Point, spread: u8, random: &mut Rng) -> Option<Point> {
    let fits = |&point: &Point| {
        point.column().abs_diff(centre.column()) <= spread
            && point.row().abs_diff(centre.row()) <= spread
            && position.stone(point).is_none()
            && position.foul(point).is_none()
    };
    random.choice(position.points().filter(fits).collect::<Vec<_>>())
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn draws(kind: Kind) -> impl Iterator<Item = Vec<Point>> {
        let (start, mut random) = (Position::new(Rule::Renju, 15).unwrap(), Rng::with_seed(1));
        (0..300).map(move |_| kind.stones(&start, &mut random).unwrap())
    }

    #[test]
    fn every_named_opening_is_played() {
        let named = draws(Kind::Named).map(|stones| NamedOpening::of(&stones, 15).unwrap());
        assert_eq!(named.collect::<HashSet<_>>().len(), 26);
    }

    #[test]
    fn the_other_kinds_are_as_their_names_say() {
        assert!(draws(Kind::Swap2).all(|stones| matches!(stones.len(), 3 | 5)));
        assert!(draws(Kind::Edge).flatten().all(|point| point.row() < 4));
    }
}
