//! Seeded properties: what is written reads back, and nothing makes a reader panic.

use fastrand::Rng;
use stackstone_engine::{Colour, Game, Point, Position, Rule};
use stackstone_records::{Decision, FileFormat, Info, Loss, NodeId, Reader, Saved, Tree, Writer};

/// Pieces of text that mean something in one format or another.
const PIECES: [&str; 24] = [
    "]",
    "[",
    "\\",
    "(;",
    ")",
    ";B[aa]",
    "AB[aa:zz]",
    "PL[W]",
    "SZ[9]",
    "CA[big5]",
    "\n",
    "8,8,0",
    "-1",
    "2,Renju",
    "Piskvorky 9x9",
    "h8",
    "'",
    "\"",
    " ",
    ",",
    "王",
    "é",
    "Ann",
    "99999999999",
];

fn text(rng: &mut Rng) -> String {
    let pieces = (0..rng.usize(..4)).map(|_| PIECES[rng.usize(..PIECES.len())]);
    pieces.collect::<String>().trim().to_owned()
}

/// A record with alternating moves alone, or with a set-up and passes too.
fn record(rng: &mut Rng, plain: bool) -> Tree {
    let mut start = Position::new(*rng.choice(Rule::ALL).unwrap(), rng.u8(5..=22)).unwrap();
    let mut points: Vec<Point> = start.points().collect();
    rng.shuffle(&mut points);
    let colour = |rng: &mut Rng| if rng.bool() { Colour::Black } else { Colour::White };
    if !plain {
        points.drain(..rng.usize(..6)).for_each(|point| start.place(point, colour(rng)).unwrap());
        start.set_to_move(colour(rng));
    }
    let most = if rng.u8(..10) == 0 { points.len() } else { 12 };
    let mut game = Game::from_position(start);
    for &point in &points[..rng.usize(..=most)] {
        if !plain && rng.u8(..40) == 0 {
            game.pass().unwrap();
        }
        game.append(point).unwrap();
    }
    let mut tree = Tree::from(&game);
    for side in [Info::Black, Info::White] {
        tree.set_info(side, &text(rng));
    }
    for _ in 0..rng.u8(..3) {
        let node = tree.line(NodeId::ROOT).nth(rng.usize(..=game.moves().len())).unwrap();
        tree.set_comment(node, &text(rng));
    }
    let winner = colour(rng);
    let decisions = [
        Decision::Draw,
        Decision::Win(winner),
        Decision::Time(winner),
        Decision::Resignation(winner),
    ];
    if game.outcome().is_none() && rng.bool() {
        tree.set_result(rng.choice(decisions));
    }
    tree
}

fn write(tree: &Tree, format: FileFormat) -> Saved {
    Writer::new(format).write(std::slice::from_ref(tree)).unwrap()
}

fn main_line(tree: &Tree) -> Game {
    tree.game(tree.end()).unwrap()
}

#[test]
fn sgf_holds_everything() {
    for seed in 0..1500 {
        let tree = record(&mut Rng::with_seed(seed), seed % 2 == 0);
        let written = write(&tree, FileFormat::Sgf);
        let opened = Reader::new().read_trees(&written.bytes).unwrap();
        assert_eq!(opened.games, [tree], "seed {seed}");
        assert!(written.losses.is_empty() && opened.notices.is_empty() && !opened.partial);
    }
}

#[test]
fn psq_and_pos_hold_all_that_they_do_not_warn_of() {
    let facts = |tree: &Tree| {
        let comments = tree.line(NodeId::ROOT).map(|node| tree.comment(node).into_owned());
        let names = [Info::Black, Info::White].map(|side| tree.info(side));
        (main_line(tree), names, comments.collect::<Vec<_>>(), tree.result())
    };
    for seed in 0..1500 {
        let tree = record(&mut Rng::with_seed(seed), true);
        for format in [FileFormat::Psq, FileFormat::Pos] {
            let written = write(&tree, format);
            if written.bytes.trim_ascii().is_empty() {
                assert_eq!(tree.end(), NodeId::ROOT);
                continue;
            }
            let (mut reader, mut held) = (Reader::new().rule(Some(Rule::Freestyle)), facts(&tree));
            for loss in written.losses {
                match loss {
                    Loss::Rule(rule) => reader = reader.rule(Some(rule)),
                    Loss::Size(size) => reader = reader.size(Some(size)),
                    Loss::Names => held.1 = Default::default(),
                    Loss::Comments => held.2.fill(String::new()),
                    Loss::Decision => held.3 = None,
                    other => panic!("a plain game lost {other:?}"),
                }
            }
            let opened = reader.read_trees(&written.bytes).unwrap();
            assert_eq!(facts(&opened.games[0]), held, "seed {seed}");
            assert!(opened.notices.is_empty() && !opened.partial, "seed {seed}");
        }
    }
}

#[test]
fn a_set_up_written_as_moves_keeps_its_colours_and_warns_of_the_rest() {
    for seed in 0..1000 {
        let tree = record(&mut Rng::with_seed(seed), false);
        let (game, written) = (main_line(&tree), write(&tree, FileFormat::Psq));
        let read = main_line(&Reader::new().read_trees(&written.bytes).unwrap().games[0]);
        let (before, after) = (game.position(), read.position());
        assert!(
            after.points().all(|at| after.stone(at).is_none_or(|it| before.stone(at) == Some(it)))
        );
        let warns = |loss| written.losses.contains(&loss);
        let missing = before.stone_count() - after.stone_count();
        assert_eq!(warns(Loss::Stones(missing)), missing > 0);
        assert_eq!(warns(Loss::Turn(before.to_move())), before.to_move() != after.to_move());
        assert_eq!(warns(Loss::SetUp), game.start_position().stone_count() > 0);
        assert!(read.moves().eq(game.moves()) || warns(Loss::SetUp) || warns(Loss::Passes));
    }
}

#[test]
fn no_mutation_makes_a_reader_panic() {
    let others =
        ["Ann\nBo\n7,12,0\n8,11,120\n", "15\n15\n2\n7 7\n6 8\n", "Title\n1. h8 i9\n2. j10"];
    let (mut read, mut refused) = (0, 0);
    for seed in 0..600 {
        let rng = &mut Rng::with_seed(seed);
        let record = record(rng, false);
        let written =
            [FileFormat::Sgf, FileFormat::Psq, FileFormat::Pos].map(|it| write(&record, it).bytes);
        for mut bytes in written.into_iter().chain(others.map(Vec::from)) {
            for _ in 0..8 {
                let at = rng.usize(..=bytes.len());
                let end = rng.usize(at..=bytes.len().min(at + 3));
                match rng.u8(..8) {
                    0 => bytes.truncate(at),
                    1 => bytes.extend_from_within(..at),
                    2..5 => drop(bytes.splice(at..end, text(rng).into_bytes())),
                    _ => drop(bytes.splice(at..end, (0..rng.u8(..3)).map(|_| rng.u8(..)))),
                }
                match Reader::new().read_trees(&bytes) {
                    Ok(opened) => {
                        let (tree, saved) = (&opened.games[0], opened.games[0].to_sgf());
                        let again = &Reader::new().read_trees(saved.as_bytes()).unwrap().games[0];
                        assert_eq!(
                            again.game(again.end()).ok(),
                            tree.game(tree.end()).ok(),
                            "{saved}"
                        );
                        read += 1;
                    }
                    Err(error) => {
                        assert!(!error.to_string().contains(char::is_control), "{error:?}");
                        refused += 1;
                    }
                }
            }
        }
    }
    assert!(read > 1000 && refused > 1000, "{read} read, {refused} refused");
}
