//! Whatever is pressed and whenever, the game stays sound and loses nothing.

use std::collections::BTreeSet;

use fastrand::Rng;
use stackstone_engine::{Game, Point, Symmetry};
use stackstone_records::{NodeId, Tree};
use stackstone_toolkit::Grid;

use super::tester::{Disk, Tester, lines};
use crate::{
    Input, Key, Modifiers, Pad, Touch,
    action::{Action, ListAction, Screen, TreeAction},
    draw::Painter,
    language::Language,
    model::{Purpose, Seat},
    store::split_version,
};

const INPUTS: u32 = 3_000;
/// Each character that is typed is used once, so that it can be found again.
const FIRST_LETTER: u32 = 0x4e00;
const PASTED: [&str; 6] = [
    "(;SZ[9]RU[renju];B[cc](;W[dd]C[x])(;W[];B[ee]))",
    "(;SZ[5]AB[aa];W[bb];C[y];AE[aa]PL[B];B[cc];B[dd])",
    "(;SZ[7];B[aa];W[ba];B[ab];W[bb];B[ac];W[bc];B[ad];W[bd])",
    "(;SZ[9];B[aa])(;SZ[9];B[bb])",
    "a1a1",
    "\0",
];
const SIZES: [(u32, u32); 8] =
    [(1, 1), (200, 599), (801, 1), (360, 640), (390, 844), (640, 360), (640, 480), (1040, 720)];

fn pick<T: Clone>(random: &mut Rng, choices: &[T]) -> T {
    choices[random.usize(..choices.len())].clone()
}

fn deletes(action: &Action) -> bool {
    matches!(action, Action::Tree(TreeAction::Delete) | Action::List(ListAction::Delete(_)))
}

fn random_input(random: &mut Rng, game: &Tester, step: u32, deleting: bool) -> Input {
    let (frame, (width, height)) = (&game.app.focus.frame, game.app.size);
    let anywhere =
        (random.u32(..width + 20) as f32 - 10.0, random.u32(..height + 20) as f32 - 10.0);
    let key = |key| Input::Key(key, Modifiers::default());
    let typing = frame.active_field().is_some();
    let input = match (random.u32(..100), frame.board) {
        (0..30, _) if typing => Input::Text(char::from_u32(FIRST_LETTER + step).unwrap().into()),
        // A hint is soon found, and would seldom be interrupted.
        (0..50, _) if game.app.session.job().is_some_and(|job| job.purpose == Purpose::Hint) => {
            key(Key::Character('n'))
        }
        (0..8, _) if game.app.session.job().is_some() => {
            key(Key::Character(pick(random, &['u', 'n'])))
        }
        (0..38, Some(board)) => {
            let point = Point::new(random.u8(..board.size), random.u8(..board.size)).unwrap();
            Input::Click(game.pixel(board.centre(point)))
        }
        (0..58, _) if !frame.controls.is_empty() => {
            Input::Click(game.pixel(pick(random, &frame.controls).rect.centre()))
        }
        (58..61, _) => pick(random, &[Input::Click(anywhere), Input::Pointer(Some(anywhere))]),
        (61, _) => {
            let (width, height) = pick(random, &SIZES);
            pick(
                random,
                &[Input::Resize(width, height), Input::Covered(height / 2), Input::Covered(0)],
            )
        }
        (62, _) => pick(random, &[Input::Density(1.0), Input::Density(1.5), Input::Density(0.0)]),
        (63..68, _) => key(pick(random, &[Key::Left, Key::Right, Key::Up, Key::Down])),
        (68..76, _) => key(pick(
            random,
            &[Key::Enter, Key::Enter, Key::Tab, Key::Escape, Key::PageUp, Key::End],
        )),
        (76..78, _) => pick(random, &[Input::Wheel(1), Input::Wheel(-1), Input::Pad(Pad::Select)]),
        (78, _) if !typing => Input::Paste(pick(random, &PASTED).into()),
        (79..82, _) if deleting => key(pick(random, &[Key::Delete, Key::Backspace])),
        _ => key(Key::Character(pick(random, b"uurhhtvvccgn1111234").into())),
    };
    let pressed = match &input {
        Input::Click((x, y)) => {
            frame.control_at((x / frame.scale, y / frame.scale)).map(|it| it.action.clone())
        }
        Input::Key(Key::Enter, _) => game.app.focus.control(),
        _ => None,
    };
    if !deleting && pressed.as_ref().is_some_and(deletes) { key(Key::Escape) } else { input }
}

/// What a finger does in the place of a click, all but its last step, which is returned: a tap, two
/// taps or a drag. It checks that no stone comes of a tap that had not been shown.
fn by_finger(random: &mut Rng, game: &mut Tester, place: (f32, f32)) -> Input {
    let (aim, stones) = (game.app.focus.attention.aimed_point(), game.stones());
    let frame = &game.app.focus.frame;
    let units = (place.0 / frame.scale, place.1 / frame.scale);
    let point = frame.board.and_then(|board| board.point_near(units));
    if point.is_some() && point != aim && frame.control_at(units).is_none() {
        game.stroke(&[place]);
        assert_eq!(game.stones(), stones, "a first tap at {point:?} counted");
    }
    game.handle(Input::Touch(Touch::Down(place)));
    let far = (place.0 + random.i32(-99..99) as f32, place.1 + random.i32(-300..300) as f32);
    match random.u32(..12) {
        0 => Input::Touch(Touch::Cancel),
        1 => Input::Touch(Touch::Move(far)),
        2 | 3 => Input::Touch(Touch::Up(far)),
        _ => Input::Touch(Touch::Up(place)),
    }
}

/// Lines of moves, whichever way the board is turned, and the characters of comments.
#[derive(Default)]
struct Entered {
    lines: BTreeSet<(u8, Vec<Option<Point>>)>,
    letters: BTreeSet<char>,
}

impl Entered {
    fn note(&mut self, tree: &Tree) {
        for line in lines(tree) {
            let images = Symmetry::ALL.map(|symmetry| {
                line.iter()
                    .map(|it| it.map(|point| symmetry.apply(point, tree.size())))
                    .collect::<Vec<_>>()
            });
            let least = images.iter().min().unwrap();
            self.lines.extend((1..=line.len()).map(|moves| (tree.size(), least[..moves].into())));
        }
        tree.walk(NodeId::ROOT).for_each(|node| self.letters.extend(tree.comment(node).chars()));
    }

    /// All that a new window can open from My games.
    fn reachable(disk: &Disk) -> Self {
        let (mut game, mut found) = (Tester::on(&disk.copy(), ""), Self::default());
        assert!(!game.app.session.dialogs.is_open(), "{:?}", game.texts());
        game.app.session.context.model.settings.language = Some(Language::ENGLISH);
        game.act(Screen::Play);
        game.open_each_game(|game| found.note(&game.document().whole_tree().0));
        found
    }
}

/// Checks that the move at the cursor, which has just been entered, was legal or was called a foul.
fn check_legal(before: &Game, after: &Game) {
    let mut undone = after.clone();
    if let Some(Some(point)) = after.moves().last().filter(|_| undone.undo() && undone == *before) {
        assert!(
            undone.play(point).is_ok() || after.outcome().is_some(),
            "{point} after {before:?}"
        );
    }
}

/// Returns which of the things that the test is for came up.
fn run(seed: u64, deleting: bool) -> BTreeSet<String> {
    let (mut random, disk) = (Rng::with_seed(seed), Disk::default());
    let mut windows = [Tester::on(&disk, "--size 9 --rule renju --level 1"), Tester::on(&disk, "")];
    let (mut entered, mut seen, mut current) = (Entered::default(), BTreeSet::new(), 0);
    for step in 1..=INPUTS {
        current ^= usize::from(random.u32(..40) == 0);
        let game = &mut windows[current];
        game.app.refresh();
        let (input, before) =
            (random_input(&mut random, game, step, deleting), game.document().game().clone());
        let input = match input {
            Input::Click(place) if random.u32(..3) == 0 => by_finger(&mut random, game, place),
            Input::Click(place) if random.u32(..8) == 0 => Input::ClickAgain(place),
            input => input,
        };
        seen.insert(format!("{:?}", game.app.focus.frame.format));
        seen.extend((game.app.focus.attention.scroll != [0.0; 4]).then(|| "scrolling".into()));
        if let (Input::Key(Key::Character(letter @ ('u' | 'n')), _), Some(job)) =
            (&input, game.app.session.job())
        {
            seen.insert(format!("{letter} in {:.4}", format!("{:?}", job.purpose)));
        }
        if random.u32(..150) == 0 {
            // It is killed part of the way through storing this input, which is never shown.
            disk.0.borrow_mut().changes_left = Some(random.usize(..3));
            game.handle(input);
            disk.0.borrow_mut().changes_left = None;
            game.restart();
            continue;
        }
        game.handle(input);
        check_legal(&before, game.document().game());
        game.think(pick(&mut random, &[0, 0, 1, 8]));
        if random.u32(..3) == 0 && game.contest().awaits(Seat::Engine) {
            game.wait(5_000);
        }
        // The moves of a named opening, or of a puzzle that is analysed, are no entry.
        if !game.contest().filing.changed.is_empty() {
            entered.note(game.document().tree());
        }
        seen.extend(game.contest().is_over().then(|| "an end".into()));
        seen.extend((game.lines().len() > 2).then(|| "variations".into()));
        let has_forked = split_version(&game.contest().filing.name).1.is_some();
        seen.extend((has_forked && game.contest().terms.is_own).then(|| "a clash".into()));
        if step % 50 == 0 {
            game.app.paint();
        }
        if step % 750 == 0 {
            let mut afresh = Painter::default();
            afresh.paint(game.app.size, &game.app.focus.frame.shapes, &mut game.app.session.fonts);
            assert!(
                afresh.bytes() == game.app.pixels().0,
                "painting the changes left a trace at {step}"
            );
            let reached = Entered::reachable(&disk);
            if !deleting {
                assert_eq!(entered.lines.difference(&reached.lines).next(), None, "by step {step}");
                assert_eq!(
                    entered.letters.difference(&reached.letters).next(),
                    None,
                    "by step {step}"
                );
            }
        }
    }
    assert!(entered.lines.len() > 100 && entered.letters.len() > 10, "too little was entered");
    seen
}

#[test]
fn all_that_was_entered_is_reached_after_any_input_and_any_kill() {
    let seen: BTreeSet<_> = [1, 2].into_iter().flat_map(|seed| run(seed, false)).collect();
    let interruptions = ["u in Move", "u in Revi", "n in Move", "n in Hint", "n in Revi"];
    for case in ["an end", "variations", "a clash", "Upright", "Sideways", "scrolling"]
        .into_iter()
        .chain(interruptions)
    {
        assert!(seen.contains(case), "{case:?} never came up");
    }
}

#[test]
fn every_kept_game_opens_after_any_input_with_deletions() {
    run(3, true);
}
