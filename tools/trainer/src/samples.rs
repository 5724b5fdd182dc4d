//! From games to the inputs and targets that the weights are fitted to.

use std::ops::Range;

use fastrand::Rng;
use stackstone_engine::{
    Colour, Point, Position,
    training::{self, Inputs, ORDERING_FEATURES, POINTS_PER_LOGIT, SETS, SHAPES},
};

use crate::games::PlayedGame;

/// A position's target is its own score, moved this far towards the next position's target. So it
/// leans on how the game went, with less noise than the bare result.
const LOOK_AHEAD: f32 = 0.9;
/// A chance of winning that is as good as none.
pub const LOST: f32 = 0.001;
/// One game in this many is held out of the fit.
const HOLD_OUT: usize = 25;

/// How many points have one shape.
#[derive(Clone, Copy)]
pub struct Tally {
    pub shape: u16,
    pub count: u16,
}

pub struct Sample {
    /// The mover's shapes, and the other side's.
    tallies: [Range<u32>; 2],
    pub threat_term: u8,
    /// The mover's chance of winning.
    pub target: f32,
    /// The moves on offer, the search's choice first. Empty where there was nothing to learn.
    moves: Range<u32>,
}

/// The samples in which the mover and the other side use these sets of weights.
#[derive(Default)]
pub struct Group {
    pub sets: [usize; 2],
    pub fitted: Vec<Sample>,
    pub held_out: Vec<Sample>,
}

#[derive(Default)]
pub struct Samples {
    /// One for each set, as the mover's.
    pub groups: [Group; SETS],
    tallies: Vec<Tally>,
    moves: Vec<[u16; ORDERING_FEATURES]>,
}

pub fn logistic(logits: f32) -> f32 {
    1.0 / (1.0 + (-logits).exp())
}

pub fn logit(chance: f32) -> f32 {
    (chance / (1.0 - chance)).ln()
}

/// The greatest of some logits, each with this added, is a draw from their softmax.
pub fn gumbel_noise(random: &mut Rng) -> f32 {
    -(-random.f32().max(f32::MIN_POSITIVE).ln()).ln()
}

/// The chance that a softmax gives each logit.
pub fn softmax(logits: &[f32]) -> Vec<f32> {
    let top = logits.iter().copied().fold(f32::MIN, f32::max);
    // The floor keeps the slopes clear of denormal numbers.
    let odds: Vec<f32> = logits.iter().map(|logit| (logit - top).max(-20.0).exp()).collect();
    let total: f32 = odds.iter().sum();
    odds.into_iter().map(|odds| odds / total).collect()
}

/// The cross-entropy of a chance with its target, less the least that it could be.
pub fn surprise(target: f32, chance: f32) -> f32 {
    let part = |truth: f32, guess: f32| truth * (truth.max(1e-6) / guess.max(1e-6)).ln();
    part(target, chance) + part(1.0 - target, 1.0 - chance)
}

impl Samples {
    pub fn of(games: &[PlayedGame]) -> Self {
        let (mut samples, mut inputs) = (Self::default(), Box::<Inputs>::default());
        for (index, game) in games.iter().enumerate() {
            for_each_position(game, &mut inputs, |inputs, target, best| {
                let mover = inputs.position().to_move();
                let sample = samples.sample(inputs, mover, target, best);
                let group = samples.group_of(&game.start, mover);
                let part = if is_held_out(index) { &mut group.held_out } else { &mut group.fitted };
                part.push(sample);
            });
        }
        samples
    }

    pub fn tallies(&self, sample: &Sample) -> [&[Tally]; 2] {
        sample.tallies.clone().map(|range| &self.tallies[range.start as usize..range.end as usize])
    }

    pub fn moves(&self, sample: &Sample) -> &[[u16; ORDERING_FEATURES]] {
        &self.moves[sample.moves.start as usize..sample.moves.end as usize]
    }

    fn group_of(&mut self, board: &Position, mover: Colour) -> &mut Group {
        let sets = [mover, mover.opponent()].map(|colour| training::set_of(board.rule(), colour));
        let group = &mut self.groups[sets[0]];
        group.sets = sets;
        group
    }

    pub fn sample(
        &mut self,
        inputs: &Inputs,
        mover: Colour,
        target: f32,
        best: Option<Point>,
    ) -> Sample {
        let tallies = [mover, mover.opponent()].map(|colour| {
            let mut counts = [0; SHAPES];
            inputs.shapes(colour).for_each(|shape| counts[shape] += 1);
            let start = self.tallies.len() as u32;
            // Shape 0 has no weights.
            let present = (0..).zip(counts).skip(1).filter(|&(_, count)| count > 0);
            self.tallies.extend(present.map(|(shape, count)| Tally { shape, count }));
            start..self.tallies.len() as u32
        });

        let (start, mut chosen) = (self.moves.len(), None);
        inputs.for_each_move(|point, features| {
            chosen = chosen.or((Some(point) == best).then_some(self.moves.len()));
            self.moves.push(features.map(|index| index as u16));
        });
        match chosen {
            Some(chosen) => self.moves.swap(start, chosen),
            None => self.moves.truncate(start),
        }
        let moves = start as u32..self.moves.len() as u32;
        Sample { tallies, threat_term: inputs.threat_term() as u8, target, moves }
    }
}

/// Whether the game at this index is kept out of the fit, to judge it by.
pub fn is_held_out(index: usize) -> bool {
    index.is_multiple_of(HOLD_OUT)
}

/// Calls `visit` at each position that a search would evaluate, with the mover's chance of winning
/// and the move to learn.
pub fn for_each_position(
    game: &PlayedGame,
    inputs: &mut Inputs,
    mut visit: impl FnMut(&Inputs, f32, Option<Point>),
) {
    inputs.reset(&game.start);
    for (&(point, label), target) in game.moves.iter().zip(targets(game)) {
        if let Some(label) = label.filter(|_| inputs.is_open()) {
            // Where all is lost, the search's choice says nothing.
            visit(inputs, target, (target > LOST).then_some(label.best));
        }
        inputs.play(point);
    }
}

/// The mover's chance at each move, worked back from the end of the game.
fn targets(game: &PlayedGame) -> Vec<f32> {
    let mut targets = vec![0.5; game.moves.len()];
    let mut next: Option<f32> = None;
    for (target, &(point, label)) in targets.iter_mut().zip(&game.moves).rev() {
        let Some(label) = label else { continue };
        let own = logistic(label.score as f32 / POINTS_PER_LOGIT as f32);
        // What followed a stray move says nothing of the position before it.
        let later = next.filter(|_| point == label.best).map_or(own, |next| 1.0 - next);
        *target = own + LOOK_AHEAD * (later - own);
        next = Some(*target);
    }
    targets
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_win_reaches_back_as_far_as_a_stray_move() {
        let game = "freestyle 15 h8=0 a1/i9=0 i8=0 a2=-3990 j8=3991".parse().unwrap();
        let targets = super::targets(&game);
        let expected = [0.5, 0.5, 0.95, 0.0, 1.0];
        assert!(targets.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-3), "{targets:?}");
    }
}
