extern crate std;

use std::{string::ToString, vec, vec::Vec};

use super::{
    board::Board,
    point_score::PointScore::{self, Counting, Matching},
    shapes::evaluate,
    *,
};
use crate::{
    Colour::{self, Black, White},
    Event, EventKind, Game, Player, Point, Position, Progress, Rule, parse_pos,
    random::Random,
};

fn board_of(position: &Position) -> Board {
    let mut board = Board::UNSET;
    board.set(position);
    board
}

/// Draws rows from the left edge of a wide board, far enough apart to make no shape between them.
/// `X` is Black, `O` White, and `*` an empty point to return.
fn drawn(rule: Rule, rows: &[&str]) -> (Position, Point) {
    let (mut position, mut marked) = (Position::new(rule, 22).unwrap(), Point::NONE);
    for (row, cells) in rows.iter().enumerate() {
        for (column, cell) in cells.chars().enumerate() {
            let point = Point::at(column as u8, 5 + 6 * row as u8);
            match cell {
                'X' => position.place(point, Black).unwrap(),
                'O' => position.place(point, White).unwrap(),
                '*' => marked = point,
                _ => {}
            }
        }
    }
    (position, marked)
}

fn value(rule: Rule, rows: &[&str]) -> i32 {
    evaluate(&board_of(&drawn(rule, rows).0), Black)
}

fn score(scoring: PointScore, rule: Rule, row: &str) -> i32 {
    let (position, point) = drawn(rule, &[row]);
    scoring.of(&board_of(&position), point)
}

fn after(rule: Rule, pos: &str) -> Position {
    let mut position = Position::new(rule, 15).unwrap();
    parse_pos(pos).for_each(|point| position.play(point.unwrap()).unwrap());
    position
}

/// An unfinished game, with its stones close enough to make shapes.
fn random_position(random: &mut Random) -> Position {
    let rule = Rule::ALL[usize::from(random.below(5))];
    let size = [5, 9, 15, 22][usize::from(random.below(4))];
    let mut game = Game::new(rule, size).unwrap();
    let span = size.min(7);
    let mut near = |from: u8| from + random.below(span.into()) as u8;
    let corner = (size - span) * (near(0) % 3) / 2;
    for _ in 0..4 * near(1) {
        if game.play(Point::at(near(corner), near(corner))).is_ok() && game.outcome().is_some() {
            game.undo();
        }
    }
    game.position().clone()
}

fn finish(player: &mut dyn Player, position: &Position, limits: Limits) -> (Point, i32, u64) {
    player.start(position, limits).unwrap();
    while player.step(&mut [], u32::MAX, 0) == Progress::Pending {}
    (player.best_move().unwrap(), player.line(0).unwrap().score.value(), player.nodes())
}

fn for_each_player(mut check: impl FnMut(&mut dyn Player)) {
    let searches =
        [TreeSearch::greedy, TreeSearch::minimax, TreeSearch::alpha_beta, TreeSearch::classic];
    searches.into_iter().for_each(|new| check(&mut new()));
    check(&mut MonteCarlo::new());
}

fn breadth(list: &str) -> Breadth {
    list.parse().unwrap()
}

#[test]
fn each_shape_has_its_score() {
    let table: [(i32, &[&str]); 7] = [
        (100_000, &["XXXXX"]),
        (10_000, &[".XXXX..", "..XXXX.", "O.XXXX.O"]),
        (990, &["OXXXX.", ".XXXXO", "XXX.X", "XX.XX", "X.XXX"]),
        (1_000, &["O.XXX..", "..XXX.O", ".X.XX.", ".XX.X."]),
        (
            100,
            &[
                "OXXX..",
                "..XXXO",
                "OXX.X.",
                ".X.XXO",
                "OX.XX.",
                ".XX.XO",
                "O.X..XX.O",
                "O.XX..X.O",
                ".X.X.X.",
                "O.XXX.O",
            ],
        ),
        (100, &["..XX..", ".X.X.", ".X..X."]),
        (10, &["OXX...", "...XXO", "OX.X..", "..X.XO", "OX..X.", ".X..XO", "X...X"]),
    ];
    for (expected, patterns) in table {
        for pattern in patterns {
            let row = std::format!(".....{pattern}");
            assert_eq!(value(Rule::Freestyle, &[&row]), expected, "{pattern}");
        }
    }
}

#[test]
fn only_a_net_count_of_one_four_is_discounted() {
    assert_eq!(value(Rule::Freestyle, &["XXXX.", "XXXX."]), 2_020);
    assert_eq!(value(Rule::Freestyle, &["XXXX.", "XXXX.", "OOOO."]), 990);
    assert_eq!(value(Rule::Freestyle, &["XXXX.", "OOOO."]), 0);
    assert_eq!(value(Rule::Freestyle, &["OOOO."]), -990);
}

#[test]
fn each_group_counts_once_and_the_edge_blocks() {
    assert_eq!(value(Rule::Freestyle, &["..XXX....XXX"]), 2_000);
    assert_eq!(value(Rule::Freestyle, &["..XXXOXXX"]), 200);
    assert_eq!(value(Rule::Freestyle, &["..X.XX.X"]), 1_000);
    assert_eq!(value(Rule::Freestyle, &["XXX"]), 100);
    assert_eq!(value(Rule::Freestyle, &["XXXXO"]), 0);
}

#[test]
fn shapes_and_point_scores_obey_the_rule() {
    assert_eq!(value(Rule::Freestyle, &[".XXXXXX"]), 100_000);
    assert_eq!(value(Rule::Standard, &[".XXXXXX"]), 0);
    assert_eq!(value(Rule::Standard, &["X.XXXX."]), 990);
    assert_eq!(value(Rule::Caro, &["OXXXXXO"]), 0);
    for scoring in [Matching, Counting] {
        assert_eq!(score(scoring, Rule::Freestyle, ".XXX*XX"), scoring.five());
        assert_eq!(score(scoring, Rule::Standard, ".XXX*XX"), 0);
        assert_eq!(score(scoring, Rule::Renju, ".OOO*OO"), scoring.five());
        assert_eq!(score(scoring, Rule::Caro, "OXX*XXO"), 0);
    }
}

#[test]
fn each_row_of_the_counting_table_has_its_scores() {
    const FIVE: i32 = 1_000_000;
    // A closed end is the board's edge at the left, and `O` at the right.
    let table: [&[(&str, i32)]; 8] = [
        &[("..*X", 100), ("..*XX", 1_000), ("..*XXX", 10_000), (".*XXXX", FIVE), (".*XXXXX", FIVE)],
        &[("*X", 10), ("*XX", 100), ("*XXX", 1_000), ("*XXXX", FIVE), ("*XXXXX", FIVE)],
        &[("*XXXO", 0), ("*XXXXO", FIVE), ("*XXXXXO", FIVE)],
        &[("..*.X", 50), ("..*.XX", 1_000), ("..*.XXX", 1_000), ("..*XXX.X", 10_000)],
        &[("*.X", 10), ("*.XX", 100), ("*.XXX", 1_000), ("*X.XXX", 1_000)],
        &[("..*.X.X", 100), ("..*.XX.X", 900), ("..*.X.XXX", 900), ("..*X.XX.XX", 10_000)],
        &[("*.X.X", 100), ("*.XX.X", 1_000), ("*.X.XXX", 1_000), ("*X.XX.XX", 10_000)],
        &[("*.X.XO", 0), ("*.XX.XO", 1_000), ("*.X.XXXO", 1_000), ("*X.XX.XXO", 1_000)],
    ];
    let blanks_mended = [("*X.XXO", 1_000), ("..*.XXX.X", 1_000), ("..X.XX*XX.X.X", FIVE)];
    let no_room = [(".*X.O", 0), (".....*", 0)];
    for &(row, expected) in table.into_iter().flatten().chain(&blanks_mended).chain(&no_room) {
        assert_eq!(score(Counting, Rule::Freestyle, row), expected, "{row}");
    }
}

#[test]
fn matching_scores_the_shape_that_the_stone_joins() {
    let rows = [("..*XXX", 10_000), ("*XXX", 1_010), ("..*.XX", 1_000), ("*XX", 100), ("*X", 10)];
    for (row, expected) in rows {
        assert_eq!(score(Matching, Rule::Freestyle, row), expected, "{row}");
    }
    assert_eq!(score(Matching, Rule::Freestyle, "..OO*XXX"), 1_010 + 100);
}

#[test]
fn scores_are_symmetric_and_the_evaluation_changes_sign_with_the_colours() {
    let mut random = Random::new(1);
    for _ in 0..300 {
        let position = random_position(&mut random);
        let (board, last) = (board_of(&position), position.size() - 1);
        assert_eq!(evaluate(&board, White), -evaluate(&board, Black));
        for symmetry in 0..16 {
            let swaps_colours = symmetry & 8 != 0;
            if swaps_colours && position.rule() == Rule::Renju {
                continue;
            }
            let moved = |point: Point| {
                let flip = |at: u8, bit: u8| if symmetry & bit == 0 { at } else { last - at };
                let (column, row) = (flip(point.column(), 1), flip(point.row(), 2));
                if symmetry & 4 == 0 { Point::at(column, row) } else { Point::at(row, column) }
            };
            let recoloured =
                |colour: Colour| if swaps_colours { colour.opponent() } else { colour };
            let mut image = Position::new(position.rule(), position.size()).unwrap();
            for point in position.points() {
                if let Some(colour) = position.stone(point) {
                    image.place(moved(point), recoloured(colour)).unwrap();
                }
            }
            let image = board_of(&image);
            assert_eq!(evaluate(&image, recoloured(Black)), evaluate(&board, Black));
            for point in position.points().filter(|&point| position.is_vacant(point)) {
                for scoring in [Matching, Counting] {
                    assert_eq!(scoring.of(&image, moved(point)), scoring.of(&board, point));
                }
            }
        }
    }
}

#[test]
fn alpha_beta_returns_what_minimax_returns_in_no_more_nodes() {
    let (mut random, mut saved) = (Random::new(2), 0);
    for case in 0..200 {
        let position = random_position(&mut random);
        let (width, depth) = [("3", 5), ("5", 4), ("all,2", 3), ("all", 2), ("7", 1)][case % 5];
        let limits = Limits::new().depth(depth);
        let run = |player: TreeSearch, order| {
            finish(&mut player.with_breadth(breadth(width)).with_order(order), &position, limits)
        };
        let order = [MoveOrder::BestFirst, MoveOrder::WorstFirst][case % 2];
        let (plain, pruned) =
            (run(TreeSearch::minimax(), order), run(TreeSearch::alpha_beta(), order));
        assert_eq!((pruned.0, pruned.1), (plain.0, plain.1), "{position:?}");
        saved += plain.2.checked_sub(pruned.2).expect("no more nodes");
        assert_eq!(run(TreeSearch::alpha_beta(), MoveOrder::Random).1, plain.1);
    }
    assert!(saved > 0);
}

/// The textbook's minimax, over every legal move.
fn recursive_minimax(position: &Position, max: Colour, depth: i32) -> i32 {
    match position.outcome().map(|outcome| outcome.winner()) {
        Some(Some(winner)) => return (100_000 + depth) * if winner == max { 1 } else { -1 },
        Some(None) => return 0,
        None => {}
    }
    let legal = |&point: &Point| {
        depth > 0 && position.is_vacant(point) && !position.is_foul_for(point, position.to_move())
    };
    let values = position.points().filter(legal).map(|point| {
        let mut child = position.clone();
        child.make(point);
        recursive_minimax(&child, max, depth - 1)
    });
    let best = if position.to_move() == max { values.max() } else { values.min() };
    best.unwrap_or_else(|| evaluate(&board_of(position), max))
}

#[test]
fn at_full_breadth_the_node_stack_gives_what_recursion_gives() {
    let mut random = Random::new(3);
    let positions = core::iter::repeat_with(|| random_position(&mut random));
    for position in positions.filter(|position| position.size() == 5).take(25) {
        let mut player = TreeSearch::classic().with_breadth(breadth("25"));
        let (_, value, _) = finish(&mut player, &position, Limits::new().depth(3));
        assert_eq!(value, recursive_minimax(&position, position.to_move(), 3), "{position:?}");
    }
}

#[test]
fn single_steps_change_nothing_and_events_mirror_the_stack() {
    let position = after(Rule::Renju, "h8i9h10h9");
    let limits = Limits::new().depth(4).seed(7);
    for_each_player(|player| {
        let whole = finish(player, &position, limits);
        player.start(&position, limits).unwrap();
        let (mut path, mut entered) = (vec![], 0);
        loop {
            let before = player.nodes();
            let progress = player.step_observed(&mut [], 1, 0, &mut |event: Event| {
                if event.kind == EventKind::Enter {
                    path.push(event.node.point);
                    entered += 1;
                }
                assert_eq!((event.level + 1, Some(&event.node.point)), (path.len(), path.last()));
                if matches!(event.kind, EventKind::Return(_)) {
                    path.pop();
                }
            });
            if progress == Progress::Done {
                break;
            }
            assert_eq!(player.nodes(), before + 1);
            let stack = (0..).map_while(|level| player.node(level));
            assert_eq!(stack.map(|node| node.point).collect::<Vec<_>>(), path);
        }
        assert_eq!((path.len(), entered), (0, whole.2 + 1));
        let value = player.line(0).unwrap().score.value();
        assert_eq!((player.best_move().unwrap(), value, player.nodes()), whole);
    });
}

#[test]
fn moves_searched_and_moves_pruned_add_up_to_the_breadth() {
    let mut player = TreeSearch::alpha_beta();
    player.start(&after(Rule::Freestyle, "h8i9h10"), Limits::new().depth(4)).unwrap();
    let (mut children, mut pruned) = ([0; 6], 0);
    let progress = player.step_observed(&mut [], u32::MAX, 0, &mut |event: Event| {
        let Event { level, node, .. } = event;
        match event.kind {
            EventKind::Enter => (children[level], children[level + 1]) = (children[level] + 1, 0),
            EventKind::CutOff(_) => {
                assert!(node.beta.unwrap().value() <= node.alpha.unwrap().value())
            }
            EventKind::Pruned(_) => {
                (children[level + 1], pruned) = (children[level + 1] + 1, pruned + 1)
            }
            EventKind::Return(_) if level < 4 => assert_eq!(children[level + 1], 3),
            _ => {}
        }
    });
    assert!(progress == Progress::Done && pruned > 0);
}

#[test]
fn every_player_opens_in_the_centre_takes_a_five_and_blocks_a_four() {
    let limits = Limits::new().depth(4);
    for_each_player(|player| {
        assert_eq!(finish(player, &after(Rule::Freestyle, ""), limits).0.to_string(), "h8");
        // White's two fours cross at a point that scores more than Black's five.
        let (mut position, five) = drawn(Rule::Freestyle, &["OOOO.", "XXXX*"]);
        (1..5).for_each(|row| position.place(Point::at(4, row), White).unwrap());
        assert_eq!(finish(player, &position, limits).0, five);
        assert_eq!(player.line(0).unwrap().score.win_in(), Some(1));
        let (position, block) = drawn(Rule::Freestyle, &["OOOO*", "...XXX"]);
        assert_eq!(finish(player, &position, limits).0, block);
    });
}

#[test]
fn a_narrow_search_claims_only_the_wins_that_are_sure() {
    let win_in = |rows: &[&str]| {
        let mut player = TreeSearch::classic();
        let value = finish(&mut player, &drawn(Rule::Freestyle, rows).0, Limits::new().depth(4)).1;
        assert!(value.abs() >= 100_000);
        player.line(0).unwrap().score.win_in()
    };
    assert_eq!(win_in(&["...XXX"]), Some(3));
    assert_eq!(win_in(&["...OOOO"]), Some(-2));
    assert_eq!(win_in(&["...OOO", "...OOO"]), None);
}

#[test]
fn whole_games_are_legal_under_every_rule_and_size() {
    for (&rule, size) in Rule::ALL.iter().zip([22, 5, 15, 6, 9]) {
        for_each_player(|player| {
            let mut game = Game::new(rule, size).unwrap();
            while game.outcome().is_none() {
                player.start(game.position(), Limits::new().depth(2).nodes(60)).unwrap();
                while player.step(&mut [], 25, 0) == Progress::Pending {}
                assert!(player.nodes() <= 60);
                game.play(player.best_move().unwrap()).unwrap();
            }
        });
    }
}

#[test]
fn black_shuns_a_foul_however_well_it_scores() {
    let position = after(Rule::Renju, "f8a1g8a15h9o1h10o15");
    assert!(position.foul("h8".parse().unwrap()).is_some());
    for_each_player(|player| {
        assert_eq!(position.foul(finish(player, &position, Limits::new().depth(2)).0), None);
    });
}

#[test]
fn a_side_with_only_a_foul_left_plays_it() {
    let mut position = Position::new(Rule::Renju, 6).unwrap();
    let last = Point::at(2, 0);
    for point in position.points().filter(|&point| point != last) {
        let black = point.row() == 0 || (point.column() / 2 + point.row()) % 2 == 0;
        position.place(point, if black { Black } else { White }).unwrap();
    }
    assert!(position.foul(last).is_some());
    for_each_player(|player| {
        player.start(&position, Limits::new()).unwrap();
        assert_eq!(player.step(&mut [], 10, 0), Progress::Done);
        assert_eq!((player.best_move(), player.line(0)), (Some(last), None));
    });
}

#[test]
fn time_stops_a_search_with_a_move_in_hand() {
    let position = after(Rule::Freestyle, "h8i9h10");
    for_each_player(|player| {
        player.start(&position, Limits::new().time_ms(10)).unwrap();
        assert_eq!(player.step(&mut [], 1, 9), Progress::Pending);
        assert_eq!(player.step(&mut [], 1_000, 10), Progress::Done);
        assert_eq!(player.nodes(), 1);
        assert!(position.is_vacant(player.best_move().unwrap()));
    });
}

#[test]
fn a_full_arena_narrows_the_search() {
    let mut position = Position::new(Rule::Freestyle, 22).unwrap();
    for point in position.points().filter(|it| it.column() % 5 == 0 && it.row() % 5 == 0) {
        position.make(point);
    }
    let mut player = TreeSearch::classic().with_breadth(breadth("all"));
    player.start(&position, Limits::new().depth(16).nodes(100)).unwrap();
    let mut fullest = 0;
    while player.step(&mut [], 1, 0) == Progress::Pending {
        fullest = fullest.max(player.arena.len());
    }
    assert!(fullest > search::ARENA - MAX_DEPTH);
    assert!(position.is_vacant(player.best_move().unwrap()));
}

#[test]
fn monte_carlo_follows_its_seed_and_plays_on_with_a_full_pool() {
    let position = after(Rule::Freestyle, "h8i9h10");
    let mut player = MonteCarlo::new();
    let [first, again, other] =
        [1, 1, 2].map(|seed| finish(&mut player, &position, Limits::new().seed(seed)));
    assert_eq!(first, again);
    assert_ne!(first, other);

    let mut player = player.with_breadth(breadth("40"));
    player.start(&position, Limits::new()).unwrap();
    let (mut play_outs, mut when_full) = (0, None);
    while player.step_observed(&mut [], 1, 0, &mut |event: Event| {
        play_outs += u32::from(matches!(event.kind, EventKind::Leaf(_)));
    }) == Progress::Pending
    {
        if size_of_val(&player) - player.bytes_in_use() < 600 {
            when_full.get_or_insert(play_outs);
        }
    }
    assert!(when_full.unwrap() < play_outs && play_outs == 2_000);
}

#[test]
fn settings_beyond_the_buffers_are_refused_by_name() {
    let position = after(Rule::Freestyle, "h8");
    let refusal = |player: &mut dyn Player, depth| {
        player.start(&position, Limits::new().depth(depth)).unwrap_err().to_string()
    };
    for_each_player(|player| {
        assert_eq!(refusal(player, 17), "depth must be 1 to 16");
        assert_eq!(refusal(player, 0), "depth must be 1 to 16");
        assert_eq!((player.best_move(), player.step(&mut [], 1, 0)), (None, Progress::Done));
    });
    let wide = breadth("200");
    assert!(refusal(&mut TreeSearch::classic().with_breadth(wide), 6).ends_with("1 to 1024"));
    assert_eq!(refusal(&mut MonteCarlo::new().with_breadth(wide), 6), "breadth must be 1 to 128");
}

#[test]
fn names_and_breadths_parse_as_they_print() {
    for &name in PlayerName::ALL {
        assert_eq!(name.to_string().parse(), Ok(name));
    }
    assert_eq!("best".parse::<PlayerName>(), Err(UnknownPlayer));
    for list in ["6", "all", "all,4", "10,all,3,3,2"] {
        assert_eq!(breadth(list).to_string(), list);
    }
    assert_eq!(breadth("ALL, 4,4"), Breadth::layered(4));
    for list in ["", "4,", "wide", "-1", "2.5"] {
        assert_eq!(list.parse::<Breadth>(), Err(Error::BreadthNotation), "{list}");
    }
    for list in ["0", "485", "all,99999999999"] {
        assert_eq!(list.parse::<Breadth>().unwrap_err().to_string(), "breadth must be 1 to 484");
    }
    assert!(["1"; 17].join(",").parse::<Breadth>().unwrap_err().to_string().ends_with("1 to 16"));
}

fn searched<P: Player>(mut player: P, position: &Position) -> P {
    player.start(position, Limits::new()).unwrap();
    while player.step(&mut [], 100, 0) == Progress::Pending {}
    player
}

#[test]
fn the_players_own_heuristics_give_the_same_search_when_a_user_passes_them_in() {
    let mut random = Random::new(27);
    for _ in 0..20 {
        let (position, plain) = (random_position(&mut random), TreeSearch::classic().with_depth(2));
        let own = plain.clone().with_evaluation(|position, us| evaluate(&board_of(position), us));
        let own = own.with_point_score(|position, point| Counting.of(&board_of(position), point));
        let (plain, own) = (searched(plain, &position), searched(own, &position));
        assert_eq!((own.best_move(), own.nodes()), (plain.best_move(), plain.nodes()));
        assert_eq!(
            own.line(0).map(|it| it.score.value()),
            plain.line(0).map(|it| it.score.value())
        );
    }
}

#[test]
fn no_heuristic_of_a_user_misses_a_five_or_proves_what_is_not_so() {
    for extreme in [i32::MIN, -1, 0, i32::MAX] {
        let player = TreeSearch::classic().with_depth(3).with_breadth("2".parse().unwrap());
        let player = player.with_evaluation(|_, _| extreme).with_point_score(|_, _| extreme);
        let five = searched(player.clone(), &after(Rule::Freestyle, "a1h8a2j8a3l8a4n8"));
        assert_eq!(five.best_move(), "a5".parse().ok());
        assert_eq!(five.line(0).unwrap().score.win_in(), Some(1));
        // White's four has one block, which is far from the points that are tried.
        let unseen = searched(player, &after(Rule::Freestyle, "h8a1j8a2l8a3n8a4"));
        assert_eq!(unseen.line(0).unwrap().score.win_in(), None);
    }
    let too_deep =
        TreeSearch::minimax().with_depth(17).start(&after(Rule::Renju, "h8"), Limits::new());
    assert_eq!(too_deep, Err(Error::Capacity { setting: "depth", limit: 16 }));
}
