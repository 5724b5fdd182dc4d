//! Fits the point network: its value to the games' scores, and its moves to the search's choices.

mod aligned;
mod example;
mod layout;
mod learner;
mod model;
mod parameters;
mod points;
#[cfg(test)]
mod tests;

use std::array::from_fn;

use fastrand::Rng;
use stackstone_engine::training::Inputs;

pub use self::learner::{Learner, Losses};
use crate::{fit::Fitted, games::PlayedGame, lesson::Lesson, samples::is_held_out};

/// A batch is of whole games. Their positions share most of their rows, which then stay in the cache.
const GAMES_A_BATCH: usize = 64;
const PEAK_RATE: f32 = 0.007;
/// A fit that goes on from a network must not shake out what earlier games taught it.
const RESUMED_RATE: f32 = 0.002;

/// The games to fit, and those that are held out.
fn split(games: &[PlayedGame]) -> [Vec<&PlayedGame>; 2] {
    [false, true].map(|held_out| {
        (0..games.len()).filter(|&at| is_held_out(at) == held_out).map(|at| &games[at]).collect()
    })
}

/// Makes `epochs` passes over all the games, and one more over the `deep` ones, whose moves are the
/// better to learn.
pub fn fit(
    mut learner: Learner,
    [quick, deep]: [&[PlayedGame]; 2],
    epochs: usize,
    seed: u64,
) -> Fitted {
    let mut random = Rng::with_seed(seed);
    let (quick, deep) = (split(quick), split(deep));
    let mut passes = vec![[&quick[0][..], &deep[0]].concat(); epochs];
    passes.push(deep[0].clone());
    passes.iter_mut().for_each(|pass| random.shuffle(pass));
    let schedule = passes.concat();

    let peak_rate = if learner.is_resumed { RESUMED_RATE } else { PEAK_RATE };
    let mut inputs = Box::<Inputs>::default();
    let mut lessons = |games: &[&PlayedGame]| -> Vec<Lesson> {
        games.iter().flat_map(|game| Lesson::all_of(game, &mut inputs)).collect()
    };
    for (index, games) in schedule.chunks(GAMES_A_BATCH).enumerate() {
        let progress = (index * GAMES_A_BATCH) as f32 / schedule.len() as f32;
        learner.learn(&lessons(games), peak_rate, progress);
    }

    let [fitted, held_out] = if deep[0].is_empty() { quick } else { deep };
    let [fitted, held_out] =
        [&fitted[..held_out.len().min(fitted.len())], &held_out].map(|games| {
            let batches = games.chunks(GAMES_A_BATCH).map(|games| learner.measure(&lessons(games)));
            batches.fold(Losses::default(), Losses::plus)
        });
    let by_set = |head| from_fn(|set| [&fitted, &held_out].map(|it| it.mean(set..=set, head)));
    Fitted {
        bytes: learner.file(),
        losses: vec![("loss", by_set(0)), ("move loss", by_set(1)), ("doubt", by_set(2))],
    }
}

/// The file whose every weight is the mean of two files'. It makes sense only where one was fitted on
/// from the other, or both from a third.
pub fn mean_of(files: [&[u8]; 2]) -> Vec<u8> {
    let mut parameters = layout::initial(&mut Rng::with_seed(0));
    parameters.resume_from(&files);
    parameters.store()
}
