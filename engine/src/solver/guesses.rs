//! The first guesses at a move's proof and disproof numbers, before it is searched.

use super::{
    agenda::{Child, Header},
    numbers::Numbers,
    tuning,
};
use crate::{
    Colour,
    board::{Board, Danger},
    patterns::class::Force,
    tree::frame::Candidate,
};

/// What the guesses at one node share.
pub(super) struct Guesser {
    attacking: bool,
    danger: Danger,
    /// How much the attacker has to go on with, less what the defender has to hit back with.
    potential: i32,
    top_score: i16,
}

impl Guesser {
    pub(super) fn new(board: &Board, attacking: bool, danger: Danger, header: &Header) -> Self {
        let attacker = if attacking { board.to_move() } else { board.to_move().opponent() };
        let [for_attack, for_defence] = &tuning::MEANS[usize::from(attacking)];
        let potential =
            means(board, attacker, for_attack) - means(board, attacker.opponent(), for_defence);
        Self { attacking, danger, potential, top_score: header.top_score }
    }

    pub(super) fn child(&self, board: &Board, Candidate { point, score }: Candidate) -> Child {
        let pattern = board.pattern(point, board.to_move());
        let (score, behind) = (i32::from(score), i32::from(self.top_score - score));
        let is_four = pattern.reaches(Force::Four);
        let [proof, disproof, reluctance] = match (self.attacking, self.danger) {
            (true, Danger::Four) => tuning::FORCED_BLOCK,
            (true, _) => {
                let kind = usize::from(pattern.reaches(Force::Three)) + usize::from(is_four);
                sloped(
                    tuning::ATTACK[kind],
                    tuning::ATTACK_SLOPES,
                    [-score, self.potential, behind],
                )
            }
            (false, danger) => {
                let [proof, disproof] = tuning::DEFENCE[danger as usize];
                let proof = proof + i32::from(is_four) * tuning::COUNTER_FOUR;
                sloped([proof, disproof, 0], tuning::DEFENCE_SLOPES, [-behind, behind, behind])
            }
        };
        Child {
            point,
            numbers: Numbers { proof: power(proof - self.potential), disproof: power(disproof) },
            reluctance: power(WILLING + reluctance.max(0)).min(Child::MOST_RELUCTANCE),
        }
    }
}

#[inline(always)]
fn sloped(base: [i32; 3], slopes: [i32; 3], amounts: [i32; 3]) -> [i32; 3] {
    [0, 1, 2].map(|index| base[index] + slopes[index] * amounts[index] / 32)
}

/// What a side's points for threes and fours are worth.
#[inline(always)]
fn means(board: &Board, side: Colour, weights: &[i8; 5]) -> i32 {
    /// Each further point of a kind adds less.
    const DIMINISHING: [u8; 13] = [0, 4, 6, 8, 9, 10, 11, 12, 13, 13, 14, 14, 15];
    const FORCES: [Force; 5] =
        [Force::Three, Force::DoubleThree, Force::Four, Force::FourAndMore, Force::FourThree];
    let amount =
        |force| i32::from(DIMINISHING[board.count(side, force).min(DIMINISHING.len() - 1)]);
    FORCES
        .into_iter()
        .zip(weights)
        .map(|(force, &weight)| amount(force) * i32::from(weight))
        .sum::<i32>()
        / 16
}

/// What doubles a number, as the guesses count.
const DOUBLING: i32 = 16;
/// The reluctance that leaves a number as it is: sixteen sixteenths.
const WILLING: i32 = 4 * DOUBLING;

/// Roughly 2 to the power of `exponent / DOUBLING`, from 1 to 2^16.
fn power(exponent: i32) -> u32 {
    let exponent = exponent.clamp(0, 16 * DOUBLING);
    (((DOUBLING + exponent % DOUBLING) << (exponent / DOUBLING)) / DOUBLING) as u32
}
