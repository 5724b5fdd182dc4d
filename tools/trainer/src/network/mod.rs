//! Fits the point network: its value to the games' scores, and its moves to the search's choices.

mod aligned;
mod example;
mod layout;
mod model;
mod parameters;
mod points;
#[cfg(test)]
mod tests;

use std::array::from_fn;

use fastrand::Rng;
use stackstone_engine::training::{Inputs, SETS, Trainee, network::HEADER};

use self::{
    example::Example,
    model::{LOSSES, Pass},
    parameters::Parameters,
};
use crate::{
    fit::Fitted,
    games::PlayedGame,
    samples::{for_each_position, is_held_out},
};

/// A batch is of whole games. Their positions share most of their rows, which then stay in the cache.
const GAMES_A_BATCH: usize = 64;
const PEAK_RATE: f32 = 0.007;
/// A fit that goes on from a network must not shake out what earlier games taught it.
const RESUMED_RATE: f32 = 0.002;
/// What the losses of the value, the moves and the doubt count for.
const SHARES: [f32; LOSSES] = [1.0, 0.1, 0.1];
/// The rate rises over this share of the steps, and then falls to zero.
const WARM_UP: f32 = 0.02;
/// From this share of the steps on, the fit sees the weights as they will be stored.
const ROUNDED_FROM: f32 = 0.7;

/// Sets the first of `examples` to the positions of `games`, and returns those.
fn load<'a>(
    shapes: &mut Trainee,
    games: &[&PlayedGame],
    examples: &'a mut Vec<Example>,
) -> &'a [Example] {
    let (mut inputs, mut count) = (Box::<Inputs>::default(), 0);
    for game in games {
        for_each_position(game, &mut inputs, |inputs, target, best| {
            examples.resize_with(examples.len().max(count + 1), Example::default);
            examples[count].set_to(shapes, inputs, target, best);
            count += 1;
        });
    }
    &examples[..count]
}

/// The games to fit, and those that are held out.
fn split(games: &[PlayedGame]) -> [Vec<&PlayedGame>; 2] {
    [false, true].map(|held_out| {
        (0..games.len()).filter(|&at| is_held_out(at) == held_out).map(|at| &games[at]).collect()
    })
}

/// Fits a network to add to the shape evaluation of `shapes`: `epochs` passes over all the games,
/// and one more over the `deep` ones, whose moves are the better to learn. It goes on from the
/// file `start`, if there is one.
pub fn fit(
    shapes: &mut Trainee,
    start: Option<&[u8]>,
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

    let mut parameters = layout::initial(&mut random);
    if let Some(file) = start {
        parameters.resume_from(&file[HEADER.len()..]);
    }
    let peak_rate = if start.is_some() { RESUMED_RATE } else { PEAK_RATE };
    let (mut examples, mut pass) = (Vec::new(), Pass::new());
    for (index, games) in schedule.chunks(GAMES_A_BATCH).enumerate() {
        let progress = (index * GAMES_A_BATCH) as f32 / schedule.len() as f32;
        let rate = peak_rate * (progress / WARM_UP).min(1.0 - progress);
        let batch = load(shapes, games, &mut examples);
        learn(&mut parameters, &mut pass, batch, rate, progress >= ROUNDED_FROM);
    }

    let bytes = [&HEADER[..], &parameters.store()].concat();
    let [fitted, held_out] = if deep[0].is_empty() { quick } else { deep };
    let [fitted, held_out] = [&fitted[..held_out.len().min(fitted.len())], &held_out]
        .map(|games| measure(shapes, &parameters, games, &mut examples));
    let by_set = |head: usize| from_fn(|set| [fitted[set][head], held_out[set][head]]);
    Fitted {
        bytes,
        losses: vec![("loss", by_set(0)), ("move loss", by_set(1)), ("doubt", by_set(2))],
    }
}

/// Takes one step, by the weights as they are or as they will be stored.
fn learn(
    parameters: &mut Parameters,
    pass: &mut Pass,
    batch: &[Example],
    rate: f32,
    rounded: bool,
) {
    batch.iter().for_each(|example| example.want(&mut parameters.wanted));
    parameters.work_out(rounded);
    let shares = SHARES.map(|share| share / batch.len() as f32);
    for example in batch {
        pass.forward(&parameters.weights, example);
        pass.backward(&parameters.weights, example, shares, &mut parameters.gradients);
        pass.clear(example);
    }
    parameters.step(rate);
}

/// The mean of each loss, for each set of weights.
fn measure(
    shapes: &mut Trainee,
    parameters: &Parameters,
    games: &[&PlayedGame],
    examples: &mut Vec<Example>,
) -> [[Option<f32>; LOSSES]; SETS] {
    let (mut pass, mut totals) = (Pass::new(), [[(0.0, 0); LOSSES]; SETS]);
    for games in games.chunks(GAMES_A_BATCH) {
        for example in load(shapes, games, examples) {
            pass.forward(&parameters.weights, example);
            for ((sum, count), loss) in totals[example.sets[0]].iter_mut().zip(pass.losses(example))
            {
                *sum += f64::from(loss.unwrap_or(0.0));
                *count += u32::from(loss.is_some());
            }
            pass.clear(example);
        }
    }
    totals
        .map(|heads| heads.map(|(sum, count)| (count > 0).then(|| (sum / f64::from(count)) as f32)))
}
