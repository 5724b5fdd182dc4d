//! Watching the search, switching its techniques off, shrinking its buffers and leaving moves out.

use std::collections::HashSet;

use stackstone_engine::{
    Attack, Colour, Desktop, Engine, Event, EventKind, Limits, Observer, Player, Point, Position,
    Progress, Reason, Rule, Small, Solver, TableEntry, Technique, Tiny, Verdict, parse_pos,
};

fn position(rule: Rule, size: u8, moves: &str) -> Position {
    let mut position = Position::new(rule, size).unwrap();
    parse_pos(moves).for_each(|point| position.play(point.unwrap()).unwrap());
    position
}

fn middle_game() -> Position {
    position(Rule::Freestyle, 15, "h8i9j10h10g11i7i8g8k9")
}

fn finish(engine: &mut dyn Player) {
    let mut table = vec![TableEntry::EMPTY; 4096];
    while engine.step(&mut table, 1000, 0) == Progress::Pending {}
}

#[derive(Debug)]
enum Heard {
    Event(Event),
    Reason(Reason),
}

struct Log(Vec<Heard>);

impl Observer for Log {
    fn observe(&mut self, event: Event) {
        self.0.push(Heard::Event(event));
    }

    fn explain(&mut self, reason: Reason) {
        self.0.push(Heard::Reason(reason));
    }
}

/// The events of a search, which must go just as it does unwatched.
fn watch(position: &Position, limits: Limits) -> (Vec<Heard>, Point) {
    let (mut engine, mut events) = (Box::<Engine<Desktop>>::default(), Log(Vec::new()));
    let mut table = vec![TableEntry::EMPTY; 4096];
    engine.start(position, limits).unwrap();
    while engine.step_observed(&mut table, 7, 0, &mut events) == Progress::Pending {}
    let watched = (engine.best_move(), engine.nodes(), engine.line(0).map(|line| line.score));
    engine.start(position, limits).unwrap();
    finish(&mut *engine);
    assert_eq!(watched, (engine.best_move(), engine.nodes(), engine.line(0).map(|it| it.score)));
    (events.0, watched.0.unwrap())
}

fn reasons(events: &[Heard]) -> impl Iterator<Item = Reason> {
    events.iter().filter_map(|event| match *event {
        Heard::Reason(reason) => Some(reason),
        _ => None,
    })
}

#[test]
fn each_technique_gives_its_reason_until_it_is_switched_off() {
    let limits = Limits::new().nodes(6_000);
    let seen = |limits| -> HashSet<_> {
        reasons(&watch(&middle_game(), limits).0).filter_map(Reason::technique).collect()
    };
    assert_eq!(seen(limits), Technique::ALL.iter().copied().collect());
    for &technique in Technique::ALL {
        assert_eq!(technique.name().parse(), Ok(technique));
        assert!(!seen(limits.without(technique)).contains(&technique), "{technique}");
    }
    let bare = Technique::ALL.iter().copied().fold(limits, Limits::without);
    assert_eq!(seen(bare), HashSet::new());
}

#[test]
fn every_leaf_has_a_reason() {
    for limits in [Limits::new(), Limits::new().frames(4), Limits::new().arena(20)] {
        let (events, _) = watch(&middle_game(), limits.nodes(5_000));
        let leaves = events
            .windows(2)
            .filter(|pair| matches!(pair[1], Heard::Event(Event { kind: EventKind::Leaf(_), .. })));
        let mut count = 0;
        for pair in leaves {
            let idle = |it| matches!(it, Reason::Evaluation { .. } | Reason::Network { .. });
            assert!(reasons(&pair[..1]).any(|reason| !idle(reason)), "{pair:?}");
            count += 1;
        }
        assert!(count > 1_000);
    }
}

#[test]
fn a_shrunken_stack_or_arena_fills_and_the_search_still_blocks_a_three() {
    let three = position(Rule::Freestyle, 15, "h8a1i8a3j8");
    for frames in [2, 3, 6] {
        let (events, _) = watch(&middle_game(), Limits::new().nodes(3_000).frames(frames));
        let reaches = |level| {
            events.iter().any(|it| matches!(it, Heard::Event(event) if event.level == level))
        };
        assert!(reaches(usize::from(frames) - 1) && !reaches(frames.into()));
        assert!(reasons(&events).any(|it| it == Reason::StackFull { frames: frames.into() }));
    }
    for moves in [0, 1, 5, 60] {
        let limits = Limits::new().nodes(3_000).arena(moves);
        let (events, _) = watch(&middle_game(), limits);
        assert!(reasons(&events).any(|it| matches!(it, Reason::ArenaFull { .. })), "{moves}");
        let block = watch(&three, limits).1.to_string();
        assert!(["f8", "g8", "k8", "l8"].contains(&&*block), "{block} with {moves} moves");
    }
}

#[test]
fn the_buffers_fill_up_to_their_limits_and_no_further() {
    let mut engine = Engine::<Tiny>::new();
    engine.start(&middle_game(), Limits::new().nodes(3_000).frames(6).arena(30)).unwrap();
    let (mut table, mut peaks) = ([TableEntry::EMPTY; 16], [0; 2]);
    while engine.step(&mut table, 1, 0) == Progress::Pending {
        let buffers = [engine.node_stack(), engine.move_arena()].map(Option::unwrap);
        assert_eq!(buffers.map(|it| it.capacity), [6, 30]);
        assert!(engine.node(buffers[0].used - 1).is_some());
        assert!(engine.node(buffers[0].used).is_none());
        peaks = [0, 1].map(|at| peaks[at].max(buffers[at].used));
    }
    assert_eq!(peaks, [6, 30]);
    assert!(TableEntry::EMPTY.is_empty() && !table.iter().any(|entry| entry.is_empty()));
}

#[test]
fn a_watched_solver_goes_the_same_way_and_says_why_each_node_returns() {
    let (mut engine, mut kinds) = (Engine::<Small>::new(), HashSet::new());
    for (moves, attack, verdict) in [
        ("g9f6h8f8h9f9f7h6", Attack::AllThreats, Verdict::Win),
        ("h8a1i8a15j9o1j10o15", Attack::Threats, Verdict::Win),
        ("h8g8i8a1j8a3", Attack::Fours, Verdict::None),
        ("h8i9j10h10", Attack::AllThreats, Verdict::None),
        ("h8i9i7g9h9h7j8g8", Attack::AllThreats, Verdict::None),
    ] {
        let (position, mut log) = (position(Rule::Freestyle, 15, moves), Log(Vec::new()));
        let results = [false, true].map(|watched| {
            let mut table = vec![TableEntry::EMPTY; 4096];
            engine.start_solving(&position, attack, Limits::new()).unwrap();
            let mut step = || match watched {
                true => engine.step_observed(&mut table, 3, 0, &mut log),
                false => engine.step(&mut table, 1000, 0),
            };
            while step() == Progress::Pending {}
            (engine.verdict(), engine.nodes())
        });
        assert_eq!(results, [(verdict, results[0].1); 2], "{moves}");

        let mut open = 0;
        for (at, heard) in log.0.iter().enumerate() {
            match *heard {
                Heard::Event(Event { kind: EventKind::Return(value), level, .. }) => {
                    let is_proven = reasons(&log.0[at - 1..at]).map(|it| it == Reason::Proven);
                    assert!(is_proven.eq([value.win_in().is_some()]), "{moves}");
                    open -= 1;
                    assert_eq!(level, open, "{moves}");
                }
                Heard::Event(Event { kind, level, .. }) => {
                    assert_eq!((kind, level), (EventKind::Enter, open), "{moves}");
                    open += 1;
                }
                Heard::Reason(reason) => _ = kinds.insert(std::mem::discriminant(&reason)),
            }
        }
        assert_eq!(open, 0);
    }
    assert!(kinds.len() >= 6, "{kinds:?}");
}

#[test]
fn moves_that_are_left_out_are_never_given() {
    let mut engine = Engine::<Small>::new();
    // A middle game, an empty board, two fives to take, and a four to block.
    for moves in ["h8i9j10h10", "", "h8a1i8a3j8a5k8a7", "h8g8i8a3j8a5k8"] {
        let position = position(Rule::Freestyle, 15, moves);
        let mut out = Vec::new();
        for _ in 0..4 {
            engine.start(&position, Limits::new().nodes(1_500).lines(2)).unwrap();
            assert!(out.iter().all(|&point| engine.exclude(point)));
            assert!(!out.contains(&engine.best_move().unwrap()));
            finish(&mut engine);
            let mut lines = (0..).map_while(|rank| engine.line(rank));
            assert!(lines.all(|line| !out.contains(&line.moves[0])), "{moves} {out:?}");
            let best = engine.best_move().unwrap();
            let mut after = position.clone();
            after.play(best).unwrap();
            let wins_at_once = engine.line(0).and_then(|line| line.score.win_in()) == Some(1);
            assert_eq!(wins_at_once, after.outcome().is_some());
            assert_eq!(wins_at_once, moves.ends_with("a7") && out.len() < 2);
            out.push(best);
        }
        assert!(!engine.exclude(out[3]), "the search has begun");
    }
}

#[test]
fn one_move_is_always_left_in() {
    let (mut engine, mut position) = (Engine::<Tiny>::new(), position(Rule::Standard, 5, "c3"));
    position.set_to_move(Colour::White);
    engine.start(&position, Limits::new().nodes(200)).unwrap();
    let kept: Vec<_> = position.points().filter(|&point| !engine.exclude(point)).collect();
    finish(&mut engine);
    assert_eq!(kept, [engine.best_move().unwrap()]);
}

#[test]
fn symmetric_moves_take_one_line() {
    let mut engine = Box::<Engine<Desktop>>::default();
    engine
        .start(&position(Rule::Renju, 15, "h8h9h6"), Limits::new().nodes(9_000).lines(8))
        .unwrap();
    finish(&mut *engine);
    let moves = (0..).map_while(|rank| engine.line(rank)).map(|line| line.moves[0]);
    let folded: HashSet<_> = moves.map(|it| (it.column().abs_diff(7), it.row())).collect();
    assert_eq!(folded.len(), 8);
}
