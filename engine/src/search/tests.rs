use std::{boxed::Box, vec, vec::Vec};

use super::Tuning;
use crate::{
    Attack, Engine, Event, EventKind, Limits, Player, Point, Position, Profile, Progress, Rule,
    Small, Solver, TableEntry, Tiny, Verdict,
    board::{Board, Danger},
    engine::profile::Cramped,
    eval::weights,
    patterns::{Pattern, class::Force},
    random::Random,
    tree::value,
};

/// A game of random moves, none a foul or a five.
fn random_position(rule: Rule, size: u8, stones: u16, random: &mut Random) -> Position {
    let mut position = Position::new(rule, size).unwrap();
    for _ in 0..stones {
        let own = position.to_move();
        let quiet = |&at: &Point| {
            position.is_vacant(at)
                && !position.is_foul_for(at, own)
                && !position.pattern(at, own).reaches(Force::DoubleFour)
        };
        let points: Vec<Point> = position.points().filter(quiet).collect();
        let Some(&point) = points.get(usize::from(random.below(points.len() as u16))) else {
            break;
        };
        position.make(point);
    }
    position
}

/// Plain recursive minimax over every legal move, with the search's own values at the leaves.
struct Minimax {
    board: Box<Board>,
}

impl Minimax {
    fn of(position: &Position) -> Self {
        let mut board: Box<Board> = Box::new(Board::<[Pattern; 2 * 15 * 15]>::UNSET);
        board.reset(position, 0);
        Self { board }
    }

    fn legal_moves(&mut self) -> Vec<Point> {
        let position = self.board.position().clone();
        let legal =
            |&at: &Point| position.is_vacant(at) && !position.is_foul_for(at, position.to_move());
        position.points().filter(legal).collect()
    }

    fn after<T>(&mut self, point: Point, then: impl FnOnce(&mut Self) -> T) -> T {
        let undo = self.board.make(point);
        let result = then(self);
        self.board.unmake(undo);
        result
    }

    fn value(&mut self, ply: u16, depth: i32) -> i16 {
        let room = self.board.position().empty_count();
        if room == 0 {
            return value::DRAW;
        }
        if let Some(plies) = self.board.win_at_sight().filter(|_| ply > 0) {
            return value::win_at(ply + plies);
        }
        let danger = self.board.danger();
        if depth <= 0 && danger != Danger::Four {
            return if self.wins_by_fours(None, Tuning::FOR_SHAPES.fours_plies) {
                WON
            } else {
                self.evaluate()
            };
        }
        let moves = self.legal_moves().into_iter();
        let values = moves.map(|at| -self.after(at, |next| next.value(ply + 1, depth - 1)));
        let after_pass = danger.plies_to_loss().map(|plies| value::loss_at(ply + plies));
        values.max().or(after_pass).unwrap_or(value::DRAW)
    }

    fn evaluate(&self) -> i16 {
        let mut accumulators =
            crate::eval::shapes::Accumulators::<[i16; 4 * weights::TINY.lanes]>::UNSET;
        let mut evaluator =
            weights::TINY.shape_evaluator(self.board.position().rule(), &mut accumulators);
        evaluator.reset(&self.board);
        evaluator.value_at(&self.board, 0)
    }

    /// The leaf search: fours with something to follow, each near the one before.
    fn wins_by_fours(&mut self, last: Option<Point>, plies: i32) -> bool {
        if self.board.win_at_sight().is_some() {
            return true;
        }
        let own = self.board.to_move();
        let in_check = self.board.has(own.opponent(), Force::Five);
        let traps = self.board.position().rule().restricts(own.opponent());
        let weakest = if traps || in_check { Force::Four } else { Force::FourAndMore };
        self.legal_moves().into_iter().any(|four| {
            let near =
                last.is_none_or(|last| last.line_to(four).is_some_and(|(_, n)| n.abs() <= 4));
            self.board.pattern(four, own).reaches(weakest)
                && (in_check || near && plies > 0)
                && self.after(four, |defence| {
                    !defence.board.has(own.opponent(), Force::Five)
                        && defence.legal_moves().into_iter().all(|block| {
                            defence.after(block, |next| next.wins_by_fours(Some(four), plies - 2))
                        })
                })
        })
    }
}

/// A win by fours. How long it is depends on which four is found first.
const WON: i16 = value::MAX_ESTIMATE + 1;

fn finish(engine: &mut impl Player, table: &mut [TableEntry]) {
    while engine.step(table, 10_000, 0) == Progress::Pending {}
}

#[test]
fn without_pruning_or_a_table_the_value_is_that_of_minimax() {
    let mut random = Random::new(3);
    let mut engine = Box::new(Engine::<Tiny>::new());
    let (mut estimates, mut proofs) = (0, 0);
    for case in 0..200 {
        let (size, depth) = [(7, 2), (6, 3), (8, 2), (9, 1)][case / 5 % 4];
        let stones = 8 + random.below(16);
        let position = random_position(Rule::ALL[case % 5], size, stones, &mut random);
        if Minimax::of(&position).board.win_at_sight().is_some() {
            continue;
        }
        engine.start(&position, Limits::new().depth(depth)).unwrap();
        engine.workspace().root.exhaustive = true;
        finish(&mut *engine, &mut []);
        let found = engine.line(0).unwrap().score.value() as i16;
        let expected = Minimax::of(&position).value(0, depth as i32);
        assert_eq!(found.clamp(-WON, WON), expected.clamp(-WON, WON), "{position:?}");
        *(if value::is_proven(found) { &mut proofs } else { &mut estimates }) += 1;
    }
    assert!(estimates > 80 && proofs > 5, "{estimates} estimates and {proofs} proofs");
}

/// Whether the side to move wins within so many plies, by the rules alone.
fn can_win(position: &mut Position, plies: i32) -> bool {
    let (own, points) = (position.to_move(), position.points());
    let moves: Vec<Point> = points.filter(|&at| position.is_vacant(at)).collect();
    moves.iter().any(|&at| position.pattern(at, own).is(Force::Five))
        || plies > 1
            && moves.iter().filter(|&&at| !position.is_foul_for(at, own)).any(|&at| {
                let mut next = position.clone();
                next.make(at);
                must_lose(&mut next, plies - 1)
            })
}

fn must_lose(position: &mut Position, plies: i32) -> bool {
    let (own, points) = (position.to_move(), position.points());
    let moves: Vec<Point> = points.filter(|&at| position.is_vacant(at)).collect();
    !moves.is_empty()
        && !moves.iter().any(|&at| position.pattern(at, own).is(Force::Five))
        && moves.iter().filter(|&&at| !position.is_foul_for(at, own)).all(|&at| {
            let mut next = position.clone();
            next.make(at);
            plies > 1 && can_win(&mut next, plies - 1)
        })
}

#[test]
fn full_buffers_give_a_legal_move_and_no_false_proof() {
    let mut random = Random::new(4);
    let mut engine = Engine::<Cramped>::new();
    let mut table = [TableEntry::EMPTY; Cramped::TABLE_ENTRIES];
    let (mut proofs, mut full_stacks, mut full_arenas) = (0, 0, 0);
    for case in 0..400 {
        let stones = 34 + random.below(5);
        let mut position = random_position(Rule::ALL[case % 5], 7, stones, &mut random);
        engine.start(&position, Limits::new().nodes(600)).unwrap();
        while engine.step(&mut table, 1, 0) == Progress::Pending {
            full_stacks += usize::from(engine.workspace().walk.stack.is_full());
            full_arenas += usize::from(engine.workspace().walk.arena.is_full());
            let best = engine.best_move().unwrap();
            assert!(position.is_vacant(best) && !position.is_foul_for(best, position.to_move()));
        }
        let searched = engine.line(0).and_then(|line| line.score.win_in());

        engine.start_solving(&position, Attack::Threats, Limits::new()).unwrap();
        while engine.step(&mut table, 1_000, 0) == Progress::Pending {}
        let solved = engine.line(0).and_then(|line| line.score.win_in());
        if engine.verdict() == Verdict::None {
            let mut roomy = Engine::<Small>::new();
            roomy.start_solving(&position, Attack::Threats, Limits::new()).unwrap();
            while roomy.step(&mut [], 1_000, 0) == Progress::Pending {}
            assert_eq!(roomy.verdict(), Verdict::None, "{position:?}");
        }

        for plies in [searched, solved].into_iter().flatten().filter(|plies| plies.abs() <= 6) {
            let holds = if plies > 0 {
                can_win(&mut position, plies)
            } else {
                must_lose(&mut position, -plies)
            };
            assert!(holds, "{plies} plies in {position:?}");
            proofs += usize::from(plies.abs() > 2);
        }
    }
    assert!(
        proofs > 10 && full_stacks > 100 && full_arenas > 100,
        "{proofs} {full_stacks} {full_arenas}"
    );
}

#[test]
fn events_mirror_the_node_stack_and_change_nothing() {
    let position = random_position(Rule::Freestyle, 9, 10, &mut Random::new(5));
    let mut engine = Box::new(Engine::<Small>::new());
    let limits = Limits::new().depth(10);
    engine.start(&position, limits).unwrap();
    finish(&mut *engine, &mut vec![TableEntry::EMPTY; 1024]);
    let unobserved = (engine.best_move(), engine.nodes());

    let (mut open, mut moves, mut cut_offs) = (Vec::new(), 0, 0);
    let mut watch = |event: Event| {
        if event.kind == EventKind::Enter {
            open.push(event.node.point);
            moves += u64::from(event.node.point.is_some());
        }
        assert_eq!((event.level + 1, Some(&event.node.point)), (open.len(), open.last()));
        match event.kind {
            EventKind::Return(_) => drop(open.pop()),
            EventKind::CutOff(_) => cut_offs += 1,
            _ => {}
        }
    };
    engine.start(&position, limits).unwrap();
    let mut table = vec![TableEntry::EMPTY; 1024];
    while engine.step_observed(&mut table, 7, 0, &mut watch) == Progress::Pending {}
    assert_eq!((engine.best_move(), engine.nodes()), unobserved);
    assert!(open.is_empty() && moves == engine.nodes() && cut_offs > 0);
}

#[test]
fn best_lines_differ_are_in_order_and_can_be_played() {
    let mut random = Random::new(6);
    let mut engine = Box::new(Engine::<Small>::new());
    let mut table = vec![TableEntry::EMPTY; 4096];
    for case in 0..40 {
        let position = random_position(Rule::ALL[case % 5], 10, 8, &mut random);
        engine.start(&position, Limits::new().lines(3).nodes(3_000)).unwrap();
        finish(&mut *engine, &mut table);
        let lines: Vec<_> = (0..).map_while(|rank| engine.line(rank)).collect();
        let calm = Minimax::of(&position).board.danger() == Danger::None;
        assert!(lines.len() == 3 || !calm && !lines.is_empty(), "{lines:?}");
        for (rank, line) in lines.iter().enumerate() {
            let follows = |better: &crate::Line| {
                better.moves[0] != line.moves[0] && better.score.value() >= line.score.value()
            };
            assert!(lines[..rank].iter().all(follows), "{lines:?}");
            let mut played = position.clone();
            line.moves.iter().for_each(|&point| played.play(point).unwrap());
        }
    }
}
