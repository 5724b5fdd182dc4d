//! Play and analysis find the forced wins whose first move the search takes for a blunder.

use stackstone_engine::{
    Desktop, Engine, Limits, Player, Point, Position, Progress, Rule, Solver, TableEntry, Verdict,
    parse_pos,
};

/// Renju puzzles from the collections of lfz084/renju, each with its winning move.
const HIDDEN_WINS: [(&str, &str); 3] = [
    ("g10h10i9h9j9i8g8g7h8i7k7j7h6l7k6h5k5k4i4", "f7"),
    ("g10g9j9h9h8i9g7i8i7j8h6h7l6j7k5", "l5"),
    ("h13f12e12g12d11f11e11d10h10e10i10g10d9g9f9h9j9i9g8i8h8k8j7", "g11"),
];

/// Each line's plies to a win, and its moves.
fn search(
    moves: &[Point],
    limits: Limits,
    step: u32,
    out: &[Point],
) -> Vec<(Option<i32>, Vec<Point>)> {
    let mut position = Position::new(Rule::Renju, 15).unwrap();
    moves.iter().for_each(|&point| position.play(point).unwrap());
    let (mut engine, mut table) = (Engine::<Desktop>::new(), vec![TableEntry::EMPTY; 1 << 16]);
    engine.start(&position, limits).unwrap();
    assert!(out.iter().all(|&point| engine.exclude(point)));
    let mut progress = Progress::Pending;
    while progress == Progress::Pending {
        let before = engine.nodes();
        progress = engine.step(&mut table, step, 0);
        assert!(engine.nodes() - before <= step.into());
        assert_eq!(engine.verdict(), Verdict::Unknown, "the solver was never asked for");
    }
    assert_eq!(engine.best_move(), Some(engine.line(0).unwrap().moves[0]));
    let found = (0..).map_while(|rank| engine.line(rank));
    found.map(|line| (line.score.win_in(), line.moves.to_vec())).collect()
}

fn moves(pos: &str) -> Vec<Point> {
    parse_pos(pos).map(Result::unwrap).collect()
}

const PLAY: Limits = Limits::new().nodes(100_000);

#[test]
fn play_takes_the_win() {
    for (pos, winner) in HIDDEN_WINS {
        let (plies, line) = &search(&moves(pos), PLAY, u32::MAX, &[])[0];
        assert!(plies.is_some_and(|plies| plies > 0), "{pos}");
        assert_eq!(line[0], winner.parse().unwrap(), "{pos}");
    }
}

#[test]
fn play_sees_that_the_move_before_it_loses() {
    for (pos, winner) in HIDDEN_WINS {
        let mut moves = moves(pos);
        let blunder = moves.pop().unwrap();
        let board = Position::new(Rule::Renju, 15).unwrap();
        let others = Vec::from_iter(board.points().filter(|&point| point != blunder));
        let (plies, line) = &search(&moves, PLAY, u32::MAX, &others)[0];
        assert!(plies.is_some_and(|plies| plies < 0), "{pos}");
        assert_eq!(line[..2], [blunder, winner.parse().unwrap()], "{pos}");
    }
}

#[test]
fn the_win_leads_the_lines_however_the_work_is_cut() {
    for (pos, winner) in HIDDEN_WINS {
        for count in [1, 3] {
            let lines = search(&moves(pos), PLAY.lines(count), u32::MAX, &[]);
            assert!(lines[0].0.is_some_and(|plies| plies > 0), "{pos}");
            assert_eq!(lines[0].1[0], winner.parse().unwrap(), "{pos}");
            assert_eq!(lines.len(), count as usize);
            assert!(lines[1..].iter().all(|(_, moves)| moves[0] != lines[0].1[0]));
            assert_eq!(lines, search(&moves(pos), PLAY.lines(count), 1, &[]), "{pos}");
        }
    }
}

#[test]
fn a_win_that_is_left_out_stays_out() {
    for (pos, winner) in HIDDEN_WINS {
        let winner = winner.parse().unwrap();
        assert_ne!(search(&moves(pos), PLAY.lines(1), u32::MAX, &[winner])[0].1[0], winner);
    }
}
