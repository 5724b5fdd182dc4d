//! Whatever is pressed and whenever, the game stays sound.

use std::collections::BTreeSet;

use stackstone_engine::Game;

use super::Folder;
use crate::{
    app::{Action, Switch, Travel},
    dialogs::{FileAction, NewGameAction},
    draw::Painter,
    interface::{Input, Interface},
    model::{Contest, Seat},
    screens::Screen,
    ui::Direction,
};

const INPUTS: u32 = 10_000;

struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }
}

fn random_input(random: &mut Random, game: &Interface) -> Input {
    let (width, height) = (game.size.0 as usize, game.size.1 as usize);
    let anywhere =
        (random.below(width + 20) as f32 - 10.0, random.below(height + 20) as f32 - 10.0);
    let points: Vec<_> = game.app.shown_line().position().points().collect();
    match (random.below(100), game.frame.board) {
        (0..12, _) if game.app.job().is_some() => {
            Input::Shortcut(random.pick(&[Action::Undo, NewGameAction::Open.into()]))
        }
        (12..18, _) if game.app.screen == Screen::Play => Input::Shortcut(Action::Hint),
        (0..40, Some(board)) => Input::Click(game.pixel(board.centre(random.pick(&points)))),
        (0..55, _) => Input::Click(game.pixel(random.pick(&game.frame.controls).rect.centre())),
        (55..58, _) => Input::Click(anywhere),
        (58..62, _) => Input::Pointer(Some(anywhere)),
        (62..64, _) => {
            Input::Resize(random.pick(&[1, 200, 640, 801, 1040]), random.pick(&[1, 480, 599, 720]))
        }
        (64..72, _) => Input::Move(random.pick(&[
            Direction::Left,
            Direction::Right,
            Direction::Up,
            Direction::Down,
        ])),
        (72..82, _) => random.pick(&[
            Input::Press,
            Input::Press,
            Input::Tab { forward: true },
            Input::Hop,
            Input::Escape,
            Input::Wheel(1),
            Input::Wheel(-1),
        ]),
        (82, _) => Input::Paste(
            random
                .pick(&["c3d4", "a1a1", "(;SZ[5];B[cc];W[];B[dd])", "a1b1a2b2a3b3a4b4a5c5", "\0"])
                .into(),
        ),
        _ => Input::Shortcut(random.pick(&[
            Action::Undo,
            Action::Undo,
            Action::Redo,
            Action::Hint,
            Action::Hint,
            Action::Copy,
            NewGameAction::Open.into(),
            NewGameAction::Start.into(),
            Travel::End.into(),
            Switch::Threats.into(),
            Screen::Play.into(),
            Screen::Play.into(),
            Screen::Analyse.into(),
            Screen::Review.into(),
            Screen::Puzzles.into(),
        ])),
    }
}

/// Checks that each move was legal when it was made.
fn check_legal(contest: &Contest) {
    let mut game = Game::from_position(contest.line().game().start_position());
    for &next in contest.line().moves() {
        let Some(point) = next else {
            game.pass().unwrap();
            continue;
        };
        if let Err(error) = game.play(point) {
            // Only a pasted game goes on past its end, and only a cornered engine plays a foul.
            let pasted =
                contest.line().moves().starts_with(&["a1", "b1"].map(|name| name.parse().ok()));
            let position = game.position();
            let cornered = position
                .points()
                .all(|at| position.stone(at).is_some() || position.foul(at).is_some());
            assert!(pasted || cornered, "{error} in {contest:?}");
            game.append(point).unwrap();
        }
    }
}

#[test]
fn ten_thousand_random_inputs() {
    let (folder, mut random) = (Folder::new("random"), Random(2));
    let mut game = Interface::start(Some(&folder.0), "--size 9 --rule renju");
    game.app.settings.new_game.size = 9;
    let (mut painter, mut interrupted, mut ends) = (Painter::default(), BTreeSet::new(), 0);
    for step in 0..INPUTS {
        game.refresh();
        let input = random_input(&mut random, &game);
        if let (Input::Shortcut(action @ (Action::Undo | Action::NewGame(_))), Some(job)) =
            (&input, game.app.job())
        {
            let purpose = format!("{:?}", job.purpose);
            interrupted.insert((*action == Action::Undo, purpose[..4].to_owned()));
        }
        game.handle(input);
        // Random presses must not wander the file system.
        if game.takes_text() {
            game.shortcut(FileAction::Turn(1));
            game.texts();
            game.handle(Input::Escape);
        }
        game.think(random.pick(&[0, 0, 1, 8]));
        if random.below(3) == 0 && game.app.contest.awaits(Seat::Engine) {
            game.app.tick(game.app.now_ms + 5_000);
        }
        game.app.effects.clear();
        check_legal(&game.app.contest);
        ends += u32::from(game.app.contest.is_over());
        if step % 20 == 0 {
            game.refresh();
            game.paint(&mut painter);
        }
        if step % 200 == 0 {
            let mut afresh = Painter::default();
            game.app.changed = true;
            game.refresh();
            game.paint(&mut afresh);
            assert!(
                afresh.bytes() == painter.bytes(),
                "painting only the changes left a trace at {step}"
            );
            game.app.keep();
            assert_eq!(Interface::start(Some(&folder.0), "").app.contest, game.app.contest);
        }
    }
    for case in [true, false]
        .into_iter()
        .flat_map(|undo| ["Move", "Hint", "Revi"].map(|job| (undo, job.into())))
    {
        assert!(interrupted.contains(&case), "{case:?} never came up");
    }
    assert!(ends > 0, "no game ever ended");
}
