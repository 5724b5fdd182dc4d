//! What the search promises, on every profile.

use stackstone_engine::{
    Colour, Desktop, Engine, Game, Level, Limits, Player, Point, Position, Profile, Progress, Rule,
    Score, Symmetry, TableEntry, parse_pos,
};

use crate::{
    exhaustive::Exhaustive,
    oracle::Board,
    positions::{cases, colour, crowded, describe, fits, foul_ending, middle_game, place, quiet},
    random::Rng,
};

for_each_profile! {
    takes_a_five_and_blocks_a_four_even_when_lost,
    plays_no_foul_while_it_has_another_move,
    every_claimed_result_is_true_and_fits_the_board,
    no_claim_rests_on_black_having_only_fouls_left,
    a_search_cut_short_claims_nothing_false,
    wins_quickest_and_loses_slowest,
    single_steps_equal_one_long_step,
    any_length_of_table_works,
    finds_a_foul_trap_in_every_orientation,
    the_second_choices_on_an_empty_board_are_near_the_centre,
}

#[derive(Debug, PartialEq)]
struct Found {
    best: Point,
    line: Option<(Score, Vec<Point>)>,
    nodes: u64,
    depth: u32,
}

impl Found {
    fn win_in(&self) -> Option<i32> {
        self.line.as_ref().and_then(|(score, _)| score.win_in())
    }
}

fn search_by<P: Profile>(
    position: &Position,
    limits: Limits,
    table: &mut [TableEntry],
    step: u32,
) -> Found {
    let mut engine = Engine::<P>::new();
    engine.start(position, limits).unwrap();
    let mut progress = Progress::Pending;
    while progress == Progress::Pending {
        let before = engine.nodes();
        progress = engine.step(table, step, 0);
        assert!(engine.nodes() - before <= step.into());
        assert!(
            position.clone().play(engine.best_move().unwrap()).is_ok(),
            "{}",
            describe(position)
        );
    }
    let line = engine.line(0).map(|line| (line.score, line.moves.to_vec()));
    let mut replayed = position.clone();
    for &point in line.iter().flat_map(|(_, moves)| moves) {
        assert!(replayed.play(point).is_ok(), "{line:?} in {}", describe(position));
    }
    Found { best: engine.best_move().unwrap(), line, nodes: engine.nodes(), depth: engine.depth() }
}

fn search<P: Profile>(position: &Position, limits: Limits) -> Found {
    search_by::<P>(position, limits, &mut [TableEntry::EMPTY; 1024], u32::MAX)
}

/// From no search at all to a fair one, and the levels that err the most.
fn any_limits(rng: &mut Rng) -> Limits {
    let limits = Limits::new().seed(rng.u8(0..=255).into());
    match rng.u8(0..=4) {
        0 => limits.nodes(rng.u8(0..=3).into()),
        1 => limits.time_ms(0),
        2 => limits.level(Level::new(rng.u8(1..=4)).unwrap()),
        3 => limits.depth(rng.u8(1..=2).into()),
        _ => limits.nodes(1_000),
    }
}

fn takes_a_five_and_blocks_a_four_even_when_lost<P: Profile>() {
    let (mut taken, mut blocked, mut in_vain) = (0, 0, 0);
    for (mut rng, rule) in cases(100) {
        let size = rng.u8(5..=P::MAX_SIZE);
        let mut position = quiet(&mut rng, rule, size, 8, usize::from(size.min(8)) * 3);
        for _ in 0..rng.u8(1..=2) {
            let (mut board, side) = (Board::of(&position), colour(&mut rng, 50));
            let mut empties = board.empties();
            rng.shuffle(&mut empties);
            let makes_four = |&at: &Point| {
                !board.wins(at, side) && board.with(at, side, |it| !it.fives(side).is_empty())
            };
            if let Some(point) = empties.into_iter().find(makes_four) {
                position.place(point, side).unwrap();
            }
        }
        let (mut board, side) = (Board::of(&position), position.to_move());
        let found = search::<P>(&position, any_limits(&mut rng));
        let context = format!("{found:?} in {}", describe(&position));
        let threats = board.fives(side.opponent());
        let mut fives_after = |point| {
            let legal = !board.is_foul(point, side);
            legal.then(|| board.with(point, side, |it| it.fives(side.opponent()).len()))
        };
        let left = fives_after(found.best);
        // Under caro a stone beyond the four's end may block it too.
        let blocks = Board::of(&position).empties().into_iter().filter(|at| {
            let near = |five: &Point| {
                five.column().abs_diff(at.column()).max(five.row().abs_diff(at.row())) <= 5
            };
            threats.iter().any(near)
        });
        let fewest = blocks.filter_map(fives_after).min();
        if !board.fives(side).is_empty() {
            assert!(board.wins(found.best, side), "{context}");
            taken += 1;
        } else if fewest == Some(0) {
            assert_eq!(left, Some(0), "{context}");
            blocked += 1;
        } else if fewest.is_some_and(|fewest| fewest < threats.len()) {
            assert!(left.is_some_and(|left| left < threats.len()), "{context}");
            in_vain += 1;
        }
    }
    assert!(taken.min(blocked).min(in_vain) > 10, "{taken}, {blocked}, {in_vain}");
}

fn plays_no_foul_while_it_has_another_move<P: Profile>() {
    let (mut tempted, mut cornered) = (0, 0);
    for seed in 0..500 {
        let rng = &mut Rng::with_seed(seed);
        let mut position = if seed % 2 == 0 {
            middle_game(rng, Rule::Renju)
        } else {
            crowded(rng, Rule::Renju, 9)
        };
        position.set_to_move(Colour::Black);
        // White fills in the harmless points, to leave Black little but fouls.
        for point in Board::of(&position).empties() {
            let mut board = Board::of(&position);
            let harmless = board.foul(point).is_none() && !board.wins(point, Colour::White);
            if seed % 2 == 1 && harmless && board.empties().len() > 1 && rng.chance(80) {
                position.place(point, Colour::White).unwrap();
            }
        }
        let mut board = Board::of(&position);
        let empties = board.empties();
        let fouls: Vec<Point> =
            empties.iter().copied().filter(|&at| board.foul(at).is_some()).collect();
        let best = search::<P>(&position, any_limits(rng)).best;
        if fouls.len() == empties.len() {
            cornered += 1;
        } else {
            assert!(!fouls.contains(&best), "{best} in {}", describe(&position));
            tempted += u32::from(!fouls.is_empty());
        }
    }
    assert!(tempted > 30 && cornered > 0, "{tempted}, {cornered}");
}

/// Has the oracle confirm a claimed win by the move that was chosen, or a loss by any.
fn confirm(position: &Position, found: &Found) {
    let Some(win_in) = found.win_in() else { return };
    let (mut board, side, plies) = (Board::of(position), position.to_move(), win_in.unsigned_abs());
    let context = format!("{found:?} in {}", describe(position));
    assert!(fits(position, plies), "no room for {context}");
    let is_true = if win_in < 0 {
        Exhaustive::new(side.opponent(), None).defends_in_vain(&mut board, plies)
    } else {
        let then_wins = |it: &mut Board| Exhaustive::new(side, None).defends_in_vain(it, plies - 1);
        board.wins(found.best, side)
            || (!board.is_foul(found.best, side) && board.with(found.best, side, then_wins))
    };
    let winner = if win_in < 0 { side.opponent() } else { side };
    let truth = || Exhaustive::new(winner, None).distance(position, 15);
    assert!(is_true, "the win takes {:?}, against {context}", truth());
}

fn every_claimed_result_is_true_and_fits_the_board<P: Profile>() {
    let (mut wins, mut losses, mut long) = (0, 0, 0);
    for (mut rng, rule) in cases(120) {
        let empties = rng.usize(1..=14);
        let mut position = crowded(&mut rng, rule, empties);
        // The table is kept through the game, as in real play.
        let table = &mut [TableEntry::EMPTY; 256];
        while position.outcome().is_none() {
            let limits =
                if rng.chance(70) { Limits::new().nodes(3_000) } else { any_limits(&mut rng) };
            let found = search_by::<P>(&position, limits, table, u32::MAX);
            confirm(&position, &found);
            let win_in = found.win_in().unwrap_or(0);
            (wins, losses) = (wins + u32::from(win_in > 1), losses + u32::from(win_in < -2));
            long += u32::from(win_in.abs() > 5);
            position.play(found.best).unwrap();
        }
    }
    assert!(wins > 100 && losses > 20 && long > 5, "{wins}, {losses}, {long}");
}

fn no_claim_rests_on_black_having_only_fouls_left<P: Profile>() {
    // After d3 and c6, White's a4 leaves Black only fouls. Black passes, and it is a draw.
    let mut drawn = Position::new(Rule::Renju, 7).unwrap();
    let moves = "f2d6a6c2g4b7b5d2a7b6c1f1c3f3f7g2e6g6d5e4g3c4d4e3a5g5g1b1g7f6b3e1b4a2d7f4d1a3e2a1f5b2e5c7e7";
    parse_pos(moves).for_each(|point| drawn.play(point.unwrap()).unwrap());
    assert_eq!(search::<P>(&drawn, Limits::new()).win_in(), None);

    let (mut claims, mut cornered) = (0, 0);
    for seed in 0..150 {
        let mut game = Game::from_position(foul_ending(&mut Rng::with_seed(seed)));
        while game.outcome().is_none() {
            let found = search::<P>(game.position(), Limits::new().nodes(3_000));
            confirm(game.position(), &found);
            claims += u32::from(found.win_in().is_some());
            if Board::of(game.position()).is_foul(found.best, game.position().to_move()) {
                cornered += 1;
                game.pass().unwrap();
            } else {
                game.play(found.best).unwrap();
            }
        }
    }
    assert!(claims > 20 && cornered > 20, "{claims}, {cornered}");
}

fn a_search_cut_short_claims_nothing_false<P: Profile>() {
    // Black's four at b4 loses, and may be the only move that has been searched.
    let mut tempting = Position::new(Rule::Freestyle, 8).unwrap();
    let black = "c1d1d2g2h2a3d3a4c4d4f4a5e6h6g7a8b8d8g8h8";
    place(&mut tempting, black, "b1e1f1g1h1a2c2e2f2b3c3e3f3g3g4h4c5d5g5h5a6b6d6f6g6a7d7e7f7h7c8");
    let others = cases(40).map(|(mut rng, rule)| crowded(&mut rng, rule, 12));
    for position in others.chain([tempting]) {
        let mut claims: Vec<Found> =
            (1..60).map(|nodes| search::<P>(&position, Limits::new().nodes(nodes))).collect();
        claims.dedup_by_key(|found| (found.best, found.win_in()));
        claims.iter().for_each(|found| confirm(&position, found));
    }
}

fn wins_quickest_and_loses_slowest<P: Profile>() {
    let (mut wins, mut losses) = (0, 0);
    for (mut rng, rule) in cases(50) {
        let mut position = crowded(&mut rng, rule, 10);
        while position.outcome().is_none() {
            let side = position.to_move();
            let found = search::<P>(&position, Limits::new().nodes(5_000));
            let mut after = position.clone();
            after.play(found.best).unwrap();
            for (winner, count) in [(side, &mut wins), (side.opponent(), &mut losses)] {
                // Ruling out a long win takes the oracle long, so it tries only one that is claimed.
                let claimed = found.win_in().filter(|&plies| (plies > 0) == (winner == side));
                let horizon = claimed.map_or(3, i32::unsigned_abs);
                let mut exhaustive = Exhaustive::new(winner, None);
                if let Some(plies @ 2..) = exhaustive.distance(&position, horizon) {
                    let context = format!("{found:?}, not {plies}, in {}", describe(&position));
                    assert_eq!(exhaustive.distance(&after, horizon), Some(plies - 1), "{context}");
                    *count += u32::from(plies > 3);
                }
            }
            position = after;
        }
    }
    assert!(wins > 10 && losses > 10, "{wins}, {losses}");
}

fn single_steps_equal_one_long_step<P: Profile>() {
    for (mut rng, rule) in cases(12) {
        let position = middle_game(&mut rng, rule);
        let limits = match rng.u8(0..=3) {
            0 => any_limits(&mut rng),
            1 => Limits::new().depth(4).lines(3),
            _ => Limits::new().nodes(4_000),
        };
        let [whole, single, uneven] = [u32::MAX, 1, 37]
            .map(|step| search_by::<P>(&position, limits, &mut [TableEntry::EMPTY; 512], step));
        assert_eq!([&single, &uneven], [&whole; 2], "{limits:?} in {}", describe(&position));
    }
}

fn any_length_of_table_works<P: Profile>() {
    let mut claims = 0;
    for length in [0, 1, 2, 3, 7, 100, 1023, 65_537] {
        // What other rules and sizes have left in the table must do no harm.
        let mut table = vec![TableEntry::EMPTY; length];
        for (mut rng, rule) in cases(10) {
            let limits = Limits::new().nodes(1_500);
            search_by::<P>(&middle_game(&mut rng, rule), limits, &mut table, 100);
            let mut position = crowded(&mut rng, rule, 11);
            for rule in [rule, Rule::Standard, Rule::Caro] {
                position.set_rule(rule);
                if position.outcome().is_none() {
                    let found = search_by::<P>(&position, limits, &mut table, 100);
                    confirm(&position, &found);
                    claims += u32::from(found.win_in().is_some());
                }
            }
        }
    }
    assert!(claims > 50, "{claims}");
}

fn after(rule: Rule, moves: &str, symmetry: Symmetry) -> Position {
    let mut position = Position::new(rule, 15).unwrap();
    for point in parse_pos(moves) {
        position.play(symmetry.apply(point.unwrap(), 15)).unwrap();
    }
    position
}

fn finds_a_foul_trap_in_every_orientation<P: Profile>() {
    for symmetry in Symmetry::ALL {
        let position = after(Rule::Renju, "j10i10f9e9h9i9j9f8h8g8f7i6g6g7h6d10c11i7i8", symmetry);
        assert_eq!(search::<P>(&position, Limits::new().nodes(20_000)).win_in(), Some(5));
    }
}

fn the_second_choices_on_an_empty_board_are_near_the_centre<P: Profile>() {
    let mut engine = Engine::<P>::new();
    engine
        .start(&Position::new(Rule::Freestyle, 15).unwrap(), Limits::new().depth(3).lines(4))
        .unwrap();
    while engine.step(&mut [], u32::MAX, 0) == Progress::Pending {}
    let firsts: Vec<Point> = (0..).map_while(|rank| Some(engine.line(rank)?.moves[0])).collect();
    let is_near = |point: &Point| point.column().abs_diff(7).max(point.row().abs_diff(7)) <= 2;
    assert!(!firsts.is_empty() && firsts.iter().all(is_near), "{firsts:?}");
    if P::MAX_SIZE == Desktop::MAX_SIZE {
        assert_eq!(firsts.len(), 4, "{firsts:?}");
    }
}

#[test]
fn the_best_line_goes_on_wherever_the_search_is_stopped() {
    let moves = "h13h11j13i13i12j11i10i11g11k11l11j12l10h10g9j10";
    let mut engine = Engine::<Desktop>::new();
    let mut table = vec![TableEntry::EMPTY; 1 << 18];
    engine
        .start(&after(Rule::Standard, moves, Symmetry::ALL[0]), Limits::new().nodes(100_000))
        .unwrap();
    while engine.step(&mut table, 50, 0) == Progress::Pending {
        let length = engine.line(0).map_or(0, |line| line.moves.len());
        assert!(engine.depth() < 8 || length >= 4, "{length} moves at depth {}", engine.depth());
    }
    assert!(engine.depth() >= 8);
}
