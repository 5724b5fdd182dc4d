//! The proofs that the memory comes to hold as a user steps to and fro, and moves them up and down.

use super::{Tally, careless_game, two_people};
use crate::action::{Screen, Travel};

/// The oracle would take too long over a longer proof.
const LONGEST: u16 = 8;

#[test]
fn every_proof_in_the_memory_is_true() {
    let tally = Tally::of_every_rule(|rule, rng, judge, tally| {
        for _ in 0..8 {
            let mut game = two_people(rule, 8, &careless_game(rule, 8, 18, rng).0);
            game.act(Screen::Analyse);
            let plies = 8..=game.document().last_ply();
            for _ in 0..16 {
                game.act(Travel::To(rng.usize(plies.clone())));
                // Searches so short that they miss what is then found further down.
                (0..rng.usize(2..=5)).for_each(|_| game.wait(200));
            }
            game.app.store_all();
            game.wait(0);
            game.restart();
            for position in plies.map(|ply| game.document().game_at(ply).position().clone()) {
                let memory = &game.app.session.context.model.memory;
                for known in memory.lines(&position) {
                    let (worth, point) = (known.rating.worth, known.rating.line[0]);
                    let Some(plies) = worth.plies.filter(|&it| it <= LONGEST).map(u32::from) else {
                        continue;
                    };
                    let mut after = position.clone();
                    after.play(point).unwrap();
                    let (kind, holds) = match (worth.is_won(), known.is_corrected) {
                        (true, false) => ("win", judge.wins_by(&position, point, plies)),
                        (true, true) => ("win from below", judge.wins_by(&position, point, plies)),
                        (false, false) => ("loss", judge.wins(&after, plies - 1)),
                        (false, true) => ("loss from below", judge.wins(&after, plies - 1)),
                    };
                    tally.confirm(kind, holds, &format!("{known:?}"), &position);
                }
                let worth = memory.value(&position).map(|it| it.0.worth).filter(|it| it.is_lost());
                if let Some(plies) = worth.and_then(|it| it.plies).filter(|&it| it <= LONGEST) {
                    tally.confirm("lost", judge.loses(&position, plies.into()), "", &position);
                }
            }
        }
    });
    tally.expect(3, &["win", "loss", "loss from below", "lost"]);
}
