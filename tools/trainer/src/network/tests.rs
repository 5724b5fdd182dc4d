use std::path::Path;

use fastrand::Rng;
use stackstone_engine::{
    Position, Rule, parse_pos,
    training::{
        self, Inputs, POINTS_PER_LOGIT, SCORE_BITS, Trainee, WIDE,
        network::{HEADER, HIDDEN, LANES},
    },
};

use super::{Learner, example::Example, layout, model::Pass};
use crate::{
    folder::{Folder, Profile},
    lesson::Lesson,
};

fn example(engine: &mut Trainee, rule: Rule, moves: &str) -> (Position, Example) {
    let mut position = Position::new(rule, 15).unwrap();
    parse_pos(moves).for_each(|point| position.play(point.unwrap()).unwrap());
    let (mut inputs, mut example) = (Box::<Inputs>::default(), Example::default());
    let moves = [("c5", 0.75), ("d5", 0.25)].map(|(at, chance)| (at.parse().unwrap(), chance));
    let lesson = Lesson { position: position.clone(), chance: 0.3, moves: moves.into() };
    example.set_to(engine, &mut inputs, &lesson);
    (position, example)
}

#[test]
fn the_engine_computes_what_the_trainer_fits_and_the_gradient_is_its_slope() {
    // One test, since the parameters are slow to build.
    let mut parameters = layout::initial(&mut Rng::with_seed(1));
    let file = parameters.store();
    let shapes = include_bytes!("../../../../engine/weights/desktop.bin");
    let shapes: &(Vec<_>, Vec<_>) = &training::unpack_shapes(WIDE, shapes).unwrap();
    let ordering = vec![0; training::SETS * training::ORDERING_LENGTH];
    let mut engine = Box::<Trainee>::default();
    engine.load(WIDE, shapes, &ordering, Some(&file)).unwrap();
    let mut pass = Pass::new();

    for (&rule, moves) in Rule::ALL.iter().zip(["b3c4d4a1", "b3c4d4e6h9"].iter().cycle()) {
        let (position, example) = example(&mut engine, rule, moves);
        pass.forward(&parameters.weights, &example);
        pass.clear(&example);
        let mut scores = Vec::new();
        let value = engine.evaluate(&position, |_, score| scores.push(score));
        let trainer = pass.logits[0] * POINTS_PER_LOGIT as f32;
        assert!((f32::from(value) - trainer).abs() < 6.0, "{value} against {trainer}");
        scores.sort();
        pass.move_logits.sort_by(f32::total_cmp);
        assert!(scores.len() == pass.move_logits.len() && scores[0] + 4 < scores[scores.len() - 1]);
        for (&score, logit) in scores.iter().zip(&pass.move_logits) {
            let trainer = logit * (1 << SCORE_BITS) as f32;
            assert!((f32::from(score) - trainer).abs() < 2.0, "{score} against {trainer}");
        }
    }

    const NUDGE: f32 = 1e-3;
    let (_, example) = example(&mut engine, Rule::Renju, "b3c4d4e6h9");
    let gradients = &mut parameters.no_gradient().slopes;
    let weights = &mut parameters.weights;
    pass.forward(weights, &example);
    pass.backward(weights, &example, [1.0, 1.0, 0.0], gradients);
    let steep = gradients.as_flattened().iter().enumerate().filter(|(_, slope)| slope.abs() > 0.02);
    let errors: Vec<f32> = Vec::from_iter(steep.step_by(7).map(|(index, slope)| {
        let weight = weights.as_flattened()[index];
        let [above, below, _] = [NUDGE, -NUDGE, 0.0].map(|nudge| {
            weights.as_flattened_mut()[index] = weight + nudge;
            pass.forward(weights, &example);
            pass.losses(&example).into_iter().take(2).flatten().sum::<f32>()
        });
        ((above - below) / (2.0 * NUDGE) / slope - 1.0).abs()
    }));
    // A nudge across a kink, or between two points that tie for a peak, has another slope.
    let right = errors.iter().filter(|&&error| error < 0.05).count();
    assert!(errors.len() > 50 && right * 10 >= errors.len() * 9, "{right} of {}", errors.len());
}

#[test]
fn a_fit_resumes_from_the_very_weights_of_a_file() {
    let file = &include_bytes!("../../../../engine/weights/network.bin")[..];
    let mut parameters = layout::initial(&mut Rng::with_seed(1));
    parameters.resume_from(&[file]);
    assert!(parameters.store() == file);
}

#[test]
fn the_mean_of_two_networks_lies_half_way() {
    let file = include_bytes!("../../../../engine/weights/network.bin");
    let first = HEADER.len();
    let [mut one, mut other, mut expected] = [(); 3].map(|()| file.to_vec());
    (one[first], other[first], expected[first]) = ((-10_i8).cast_unsigned(), 30, 10);
    assert!(super::mean_of([&one, &other]) == expected);
}

#[test]
fn the_doubt_moves_towards_a_value_that_passes_it_and_slowly_away_from_one_that_does_not() {
    let mut parameters = layout::initial(&mut Rng::with_seed(1));
    parameters.store();
    let example = Example { shape_logits: -3.0, target: 0.999, ..Example::default() };
    let mut pass = Pass::new();
    let [downside, upside] = [1, 2].map(|output| {
        let row = layout::set_start(0) + layout::VALUE_WEIGHTS + output * HIDDEN / LANES;
        row..row + HIDDEN / LANES
    });
    pass.forward(&parameters.weights, &example);
    let mut slopes = parameters.no_gradient().slopes;
    pass.backward(&parameters.weights, &example, [0.0, 0.0, 1.0], &mut slopes);
    let [downside, upside] =
        [downside, upside].map(|rows| slopes[rows].as_flattened().iter().sum::<f32>());
    assert!(downside > 0.0 && (upside / downside + 7.0).abs() < 1e-3, "{downside} {upside}");
}

#[test]
fn a_batch_teaches_the_same_on_any_number_of_threads() {
    let weights = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../engine/weights");
    let folder = Folder::read(&weights, Profile::Desktop).unwrap();
    let game = "renju 15 h8 i9 j10=900 a1=900 g7=-900 b9=0 c3=400".parse().unwrap();
    let batch = Lesson::all_of(&game, &mut Inputs::default());
    let [alone, together] = [1, 3].map(|threads| {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
            let mut learner = Learner::new(&folder, true, 1).unwrap();
            [(); 3].map(|()| learner.learn(&batch, 0.001, 0.5).mean(0..=3, 1).unwrap())
        })
    });
    assert!(alone[2] < alone[1] && alone[1] < alone[0], "{alone:?}");
    assert!((alone[2] - together[2]).abs() < 1e-2, "{alone:?} against {together:?}");
}
