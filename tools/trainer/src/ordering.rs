//! The move ordering in floating point: a softmax over the moves on offer, fitted to the search's
//! choice.

use fastrand::Rng;
use stackstone_engine::training::{ORDERING_LENGTH, SHAPES};

use crate::{
    factors::Layout,
    fit::{Model, Storage},
    samples::{Sample, Samples},
};

pub struct Ordering;

impl Model for Ordering {
    const RATE: f32 = 0.02;
    const SHAPE_DECAY: f32 = 0.1;

    fn layout(&self) -> Layout {
        Layout { tables: 2, lanes: 1, rest: ORDERING_LENGTH - 2 * SHAPES, shares_rows: false }
    }

    fn initial(&self, _: &mut Rng) -> Vec<f32> {
        vec![0.0; ORDERING_LENGTH]
    }

    fn storage(&self) -> Vec<Storage> {
        vec![Storage { bits: 4, limit: i8::MAX.into(), bias: 0 }; ORDERING_LENGTH]
    }

    fn loss(
        &self,
        samples: &Samples,
        sample: &Sample,
        [weights, _]: [&[f32]; 2],
        [gradient, _]: &mut [Vec<f32>; 2],
    ) -> Option<f32> {
        let moves = samples.moves(sample);
        let odds = |features: &[u16]| {
            features.iter().map(|&index| weights[usize::from(index)]).sum::<f32>().exp()
        };
        let odds: Vec<f32> = moves.iter().map(|features| odds(features)).collect();
        let total: f32 = odds.iter().sum();
        for (rank, (features, odds)) in moves.iter().zip(&odds).enumerate() {
            let slope = odds / total - f32::from(rank == 0);
            features.iter().for_each(|&index| gradient[usize::from(index)] += slope);
        }
        odds.first().map(|chosen| (total / chosen).ln())
    }
}
