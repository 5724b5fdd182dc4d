//! A position, with what a network should say of it.

use stackstone_engine::{Point, Position, Symmetry, training::Inputs};

use crate::{Failure, games::PlayedGame, samples::for_each_position};

#[derive(Clone, Debug)]
pub struct Lesson {
    pub position: Position,
    /// The mover's chance of winning.
    pub chance: f32,
    /// Each likely move's chance of being the best. Empty where there is nothing to learn.
    pub moves: Vec<(Point, f32)>,
}

impl Lesson {
    pub fn all_of(game: &PlayedGame, inputs: &mut Inputs) -> Vec<Self> {
        let mut lessons = Vec::new();
        for_each_position(game, inputs, |inputs, chance, best| {
            let moves = Vec::from_iter(best.map(|point| (point, 1.0)));
            lessons.push(Self { position: inputs.position().clone(), chance, moves });
        });
        lessons
    }

    /// The same on a turned board, which has forgotten the last moves.
    pub fn turned(&self, symmetry: Symmetry) -> Result<Self, Failure> {
        let turn = |point| symmetry.apply(point, self.position.size());
        let mut position = Position::new(self.position.rule(), self.position.size())?;
        for point in self.position.points() {
            if let Some(colour) = self.position.stone(point) {
                position.place(turn(point), colour)?;
            }
        }
        position.set_to_move(self.position.to_move());
        let moves = self.moves.iter().map(|&(point, chance)| (turn(point), chance)).collect();
        Ok(Self { position, chance: self.chance, moves })
    }
}
