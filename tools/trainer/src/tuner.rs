//! Tunes the search's numbers together, by simultaneous perturbation (SPSA).
//!
//! Each pair of games sets the numbers nudged one way against the numbers nudged the other, and
//! moves them towards the side that won.

use fastrand::Rng;
use stackstone_engine::training::Trainee;

/// A number is nudged by this share of its first value, and by no less than the least.
const NUDGE_SHARE: f32 = 0.3;
const LEAST_NUDGE: f32 = 3.0;
/// A game won moves each number by this share of its nudge, at the start of a run.
const FIRST_RATE: f32 = 0.016;
/// By the end the rate has fallen by this share.
const RATE_FALL: f32 = 0.8;

struct Number {
    name: &'static str,
    value: f32,
    /// Towards the first side.
    nudge: f32,
}

pub struct Tuner(Vec<Number>);

impl Tuner {
    pub fn new(trainee: &mut Trainee) -> Self {
        let number = |(name, &mut value): (_, &mut i32)| {
            let value = value as f32;
            Number { name, value, nudge: (value.abs() * NUDGE_SHARE).max(LEAST_NUDGE) }
        };
        Self(trainee.numbers().map(number).collect())
    }

    /// Gives the two sides their numbers for the next pair of games.
    pub fn perturb(&mut self, [first, second]: [&mut Trainee; 2], random: &mut Rng) {
        for (number, ((_, first), (_, second))) in
            self.0.iter_mut().zip(first.numbers().zip(second.numbers()))
        {
            number.nudge *= if random.bool() { 1.0 } else { -1.0 };
            // Rounded at random, so that a fraction has its effect.
            let value = number.value + random.f32();
            *first = (value + number.nudge).floor() as i32;
            *second = (value - number.nudge).floor() as i32;
        }
    }

    /// Takes the first side's wins less its losses, when `progress` of the run is done.
    pub fn learn(&mut self, lead: i32, progress: f32) {
        let stride = FIRST_RATE * (1.0 - RATE_FALL * progress) * lead as f32;
        self.0.iter_mut().for_each(|number| number.value += stride * number.nudge);
    }

    pub fn numbers(&self) -> Vec<(&'static str, i32)> {
        self.0.iter().map(|number| (number.name, number.value.round() as i32)).collect()
    }
}
