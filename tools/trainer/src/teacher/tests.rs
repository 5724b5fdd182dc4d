use std::{
    io::{Read, Write},
    net::TcpListener,
    thread,
};

use fastrand::Rng;
use stackstone_engine::{Point, Position, Symmetry, training::Inputs};

use super::{connection::Connection, game::Game};
use crate::{games::PlayedGame, lesson::Lesson};

/// Plays on by a teacher that finds every position even, and likes the points of `liked`.
fn play(opening: &str, liked: &[&str], seed: u64) -> (PlayedGame, Vec<Lesson>) {
    let liked = Vec::from_iter(liked.iter().map(|it| it.parse::<Point>().unwrap()));
    let (mut game, mut inputs) = (Game::new(opening.parse().unwrap()), Inputs::default());
    let mut random = Rng::with_seed(seed);
    while game.advance(&mut inputs, (0.05, &mut random), &mut Vec::new()).unwrap() {
        let lesson = game.take_opinion(0.5, |point| 9.0 * f32::from(liked.contains(&point)));
        assert_eq!(&lesson.position, inputs.position());
    }
    game.finish()
}

fn likeliest(lesson: &Lesson) -> String {
    lesson.moves.iter().max_by(|one, other| one.1.total_cmp(&other.1)).unwrap().0.to_string()
}

#[test]
fn the_search_teaches_what_the_teacher_did_not_know() {
    // White has to block the three, and only h10 also stops the four and three that would follow.
    let opening = "freestyle 15 h7 a1 h8 a15 i10 o1 j10 o15 h9";
    let (_, lessons) = play(opening, &["h6", "h10"], 1);
    assert_eq!(likeliest(&lessons[0]), "h10");
}

#[test]
fn every_game_is_legal_and_each_lesson_has_chances() {
    for (seed, rule) in (0..).zip(["renju", "renju", "freestyle", "standard", "caro"]) {
        let (game, lessons) = play(&format!("{rule} 15 h8 h9 i8 i9 j10"), &[], seed);
        let mut position = game.start.clone();
        for &(point, _) in &game.moves {
            assert!(position.stone_count() % 2 == 1 || position.foul(point).is_none(), "{game}");
            position.play(point).unwrap();
        }
        assert!(lessons.len() > 3, "{game}");
        for Lesson { chance, moves, .. } in lessons {
            let total: f32 = moves.iter().map(|(_, chance)| chance).sum();
            assert!(
                (0.0..=1.0).contains(&chance) && (moves.is_empty() || (total - 1.0).abs() < 1e-3)
            );
        }
    }
}

fn lesson() -> Lesson {
    let game = "renju 15 h8 i8 c4 b2=400".parse().unwrap();
    Lesson::all_of(&game, &mut Inputs::default()).remove(0)
}

#[test]
fn a_turned_lesson_has_its_stones_and_its_moves_turned() {
    let turned = lesson().turned(Symmetry::LEFT_RIGHT).unwrap();
    let mut expected = Position::new(turned.position.rule(), 15).unwrap();
    ["h8", "g8", "m4"].iter().for_each(|at| expected.play(at.parse().unwrap()).unwrap());
    assert_eq!((likeliest(&turned).as_str(), turned.position), ("n2", expected));
}

#[test]
fn a_lesson_is_sent_in_the_teachers_format() {
    const PLACES: usize = 226;
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut connection = Connection::open(listener.local_addr().unwrap().port(), 15).unwrap();
    let server = thread::spawn(move || {
        let (mut stream, mut words) = (listener.accept().unwrap().0, vec![0_u32; 3 + 2 * PLACES]);
        stream.read_exact(bytemuck::cast_slice_mut(&mut words)).unwrap();
        stream.write_all(bytemuck::cast_slice(&[0.25_f32, 1.5])).unwrap();
        words
    });
    let losses = connection.teach(&[lesson()], &mut Inputs::default(), 0.5).unwrap();
    let words = server.join().unwrap();
    assert_eq!((losses, &words[..3]), ([0.25, 1.5], &[1, 15, 0.5_f32.to_bits()][..]));

    let codes: &[[u16; 2]] = bytemuck::cast_slice(&words[3..][..PLACES]);
    let targets: &[f32] = bytemuck::cast_slice(&words[3 + PLACES..]);
    let [b2, b3, h8, i8] = [16, 31, 112, 113];
    assert_eq!((codes[h8], codes[i8], codes[225][0]), ([0, u16::MAX], [u16::MAX, 0], 3));
    assert_eq!([b2, b3, h8, 225].map(|at| targets[at]), [1.0, 0.0, -1.0, lesson().chance]);

    connection.add(&Inputs::default());
    let error = connection.ask().err().unwrap().to_string();
    assert!(error.starts_with("teacher.py has stopped"), "{error}");
}
