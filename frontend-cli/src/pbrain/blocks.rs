//! The moves that the user has barred.

use std::collections::HashSet;

use stackstone_engine::{Colour, Player, Point, Position};

use super::yixin::{Change, Further};

/// Barring all but one reply to a line takes up to 484 paths.
const MOST_PATHS: usize = 2_000;

#[derive(Default)]
pub struct Blocks {
    points: HashSet<Point>,
    /// A game from its first move, whose last move is barred after the others.
    paths: HashSet<Vec<Point>>,
    for_one_side: HashSet<(Point, Colour)>,
}

impl Blocks {
    pub fn change(&mut self, change: Change, command: &Further) -> Result<(), String> {
        let points = command.points.as_deref().map_err(|&cause| cause)?;
        match change {
            Change::Block => self.points.extend(points),
            Change::BlockUndo => self.points.retain(|point| !points.contains(point)),
            Change::BlockReset => self.points.clear(),
            Change::BlockPath if self.paths.len() >= MOST_PATHS => {
                return Err(format!("at most {MOST_PATHS} paths can be blocked"));
            }
            Change::BlockPath => drop(self.paths.insert(points.to_vec())),
            Change::BlockPathUndo => drop(self.paths.remove(points)),
            Change::BlockPathReset => self.paths.clear(),
            Change::Forbid => {
                self.forbid(command).ok_or("it takes add or del, and then x y side")?
            }
        }
        Ok(())
    }

    fn forbid(&mut self, command: &Further) -> Option<()> {
        let point = Point::new(command.number(2)?, command.number(3)?)?;
        let side = *[Colour::Black, Colour::White].get(command.number::<usize>(4)?)?;
        match command.words[1].as_str() {
            "add" => self.for_one_side.insert((point, side)),
            "del" => self.for_one_side.remove(&(point, side)),
            _ => return None,
        };
        Some(())
    }

    /// Leaves them out of the search of `position` that `player` has just started.
    pub fn apply(&self, player: &mut dyn Player, position: &Position) {
        let by_path = self.paths.iter().filter_map(|path| {
            let (&last, game) = path.split_last()?;
            let mut stones = game.iter().zip([Colour::Black, Colour::White].into_iter().cycle());
            let is_here = game.len() == position.stone_count()
                && stones.all(|(&point, colour)| position.stone(point) == Some(colour));
            is_here.then_some(last)
        });
        let by_path: HashSet<_> = by_path.collect();
        // In the board's order, so that the search is the same each time.
        for point in position.points() {
            if self.points.contains(&point)
                || by_path.contains(&point)
                || self.for_one_side.contains(&(point, position.to_move()))
            {
                player.exclude(point);
            }
        }
    }
}
