//! Seeded properties: what is written reads back, and nothing makes a reader panic.

use fastrand::Rng;
use stackstone_engine::{Colour, Game, Point, Position, Rule};
use stackstone_records::{Decision, Format, Loss, Reader, Record};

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
fn record(rng: &mut Rng, plain: bool) -> Record {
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
    let mut record = Record::new(game);
    [record.black, record.white] = [(); 2].map(|()| text(rng).replace('\n', " "));
    for _ in 0..rng.u8(..3) {
        record.comments.insert(rng.usize(..=record.game.moves().len()), text(rng));
    }
    record.comments.retain(|_, comment| !comment.is_empty());
    let (winner, open) = (colour(rng), record.game.outcome().is_none());
    let decisions = [
        Decision::Draw,
        Decision::Win(winner),
        Decision::Time(winner),
        Decision::Resignation(winner),
    ];
    record.decision = rng.choice(decisions).filter(|_| open && rng.bool());
    record
}

#[test]
fn sgf_holds_everything() {
    for seed in 0..1500 {
        let record = record(&mut Rng::with_seed(seed), seed % 2 == 0);
        let written = record.write(Format::Sgf);
        let opened = Reader::new().read(written.text.as_bytes()).unwrap();
        assert_eq!(opened.record, record, "{}", written.text);
        assert!(written.losses.is_empty() && opened.notices.is_empty() && !opened.partial);
    }
}

#[test]
fn psq_and_pos_hold_all_that_they_do_not_warn_of() {
    for seed in 0..1500 {
        let record = record(&mut Rng::with_seed(seed), true);
        for format in [Format::Psq, Format::Pos] {
            let written = record.write(format);
            if written.text.trim().is_empty() {
                assert_eq!(record.game.moves().len(), 0);
                continue;
            }
            let (mut reader, mut held) = (Reader::new(), record.clone());
            for loss in written.losses {
                match loss {
                    Loss::Rule(rule) => reader = reader.rule(Some(rule)),
                    Loss::Size(size) => reader = reader.size(Some(size)),
                    Loss::Names => (held.black, held.white) = Default::default(),
                    Loss::Comments => held.comments.clear(),
                    Loss::Decision => held.decision = None,
                    other => panic!("a plain game lost {other:?}"),
                }
            }
            let text = written.text;
            let opened = reader.read(text.as_bytes()).unwrap_or_else(|e| panic!("{e}: {text}"));
            assert_eq!(opened.record, held, "{text}");
            assert!(opened.notices.is_empty() && !opened.partial, "{text}");
        }
    }
}

#[test]
fn a_set_up_written_as_moves_keeps_its_colours_and_warns_of_the_rest() {
    for seed in 0..1000 {
        let record = record(&mut Rng::with_seed(seed), false);
        let written = record.write(Format::Psq);
        let read = Reader::new().read(written.text.as_bytes()).unwrap().record.game;
        let (before, after) = (record.game.position(), read.position());
        assert!(
            after.points().all(|at| after.stone(at).is_none_or(|it| before.stone(at) == Some(it)))
        );
        let warns = |loss| written.losses.contains(&loss);
        let missing = before.stone_count() - after.stone_count();
        assert_eq!(warns(Loss::Stones(missing)), missing > 0);
        assert_eq!(warns(Loss::Turn(before.to_move())), before.to_move() != after.to_move());
        assert_eq!(warns(Loss::SetUp), record.game.start_position().stone_count() > 0);
        assert!(read.moves().eq(record.game.moves()) || warns(Loss::SetUp) || warns(Loss::Passes));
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
        let written = Format::ALL.iter().map(|&format| record.write(format).text);
        for original in written.chain(others.map(String::from)) {
            let mut bytes = original.into_bytes();
            for _ in 0..8 {
                let at = rng.usize(..=bytes.len());
                let end = rng.usize(at..=bytes.len().min(at + 3));
                match rng.u8(..8) {
                    0 => bytes.truncate(at),
                    1 => bytes.extend_from_within(..at),
                    2..5 => drop(bytes.splice(at..end, text(rng).into_bytes())),
                    _ => drop(bytes.splice(at..end, (0..rng.u8(..3)).map(|_| rng.u8(..)))),
                }
                match Reader::new().read(&bytes) {
                    Ok(opened) => {
                        let saved = opened.record.write(Format::Sgf).text;
                        let again = Reader::new().read(saved.as_bytes()).unwrap();
                        assert_eq!(again.record.game, opened.record.game, "{saved}");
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
