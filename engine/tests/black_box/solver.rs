//! The solver claims no win that is not one, and denies none that is.

use stackstone_engine::{
    Attack, Colour, Engine, Limits, Player, Point, Position, Profile, Progress, Rule, Solver,
    TableEntry, Verdict,
};

use crate::{
    exhaustive::Exhaustive,
    oracle::{Board, judge::Judge},
    positions::{cases, crowded, describe, fits, middle_game, quiet, set_up},
    random::Rng,
};

for_each_profile! {
    fours_win_exactly_where_a_plain_search_does,
    threats_win_against_every_defence,
    no_win_by_threats_is_denied,
    white_wins_by_fouls,
    single_steps_equal_one_long_step,
}

const LIMITS: Limits = Limits::new().nodes(5_000);

#[derive(Debug, PartialEq)]
struct Solution {
    verdict: Verdict,
    line: Vec<Point>,
    win_in: u32,
    nodes: u64,
}

fn solve_by<P: Profile>(
    position: &Position,
    attack: Attack,
    limits: Limits,
    step: u32,
) -> Solution {
    let (mut engine, mut table) = (Engine::<P>::new(), [TableEntry::EMPTY; 512]);
    engine.start_solving(position, attack, limits).unwrap();
    while engine.step(&mut table, step, 0) == Progress::Pending {}
    let (verdict, line) = (engine.verdict(), engine.line(0));
    assert_eq!(line.is_some(), verdict == Verdict::Win);
    let win_in = line.map_or(0, |line| line.score.win_in().unwrap().try_into().unwrap());
    let line = line.map_or(Vec::new(), |line| line.moves.to_vec());
    Solution { verdict, line, win_in, nodes: engine.nodes() }
}

fn solve<P: Profile>(position: &Position, attack: Attack) -> Solution {
    solve_by::<P>(position, attack, LIMITS, u32::MAX)
}

/// Replays a line, which must be legal. Says whether it ends in a five, and not on a foul.
fn ends_in_five(position: &Position, solution: &Solution) -> bool {
    let context = format!("{solution:?} in {}", describe(position));
    let (mut now, attacker) = (position.clone(), position.to_move());
    assert!(solution.line.len() <= solution.win_in as usize, "{context}");
    assert!(fits(position, solution.win_in), "{context}");
    for (index, &point) in solution.line.iter().enumerate() {
        let (mut board, side) = (Board::of(&now), now.to_move());
        assert!(!board.is_foul(point, side), "{context}");
        if board.wins(point, side) {
            assert!(side == attacker && index + 1 == solution.line.len(), "{context}");
            return true;
        }
        now.play(point).unwrap();
    }
    assert_eq!((now.rule(), now.to_move()), (Rule::Renju, Colour::Black), "{context}");
    false
}

fn any_position(rng: &mut Rng, rule: Rule) -> Position {
    let empties = rng.usize(3..=20);
    if rng.chance(50) { middle_game(rng, rule) } else { crowded(rng, rule, empties) }
}

fn fours_win_exactly_where_a_plain_search_does<P: Profile>() {
    let mut verdicts = Vec::new();
    for (mut rng, rule) in cases(80) {
        let position = any_position(&mut rng, rule);
        let solution = solve::<P>(&position, Attack::Fours);
        let context = format!("{solution:?} in {}", describe(&position));
        let (board, side) = (&mut Board::of(&position), position.to_move());
        let mut plain = Exhaustive::new(side, Some(Attack::Fours));
        match solution.verdict {
            Verdict::Win => {
                ends_in_five(&position, &solution);
                let rest = |it: &mut Board| plain.defends_in_vain(it, solution.win_in - 1);
                assert!(
                    solution.win_in == 1 || board.with(solution.line[0], side, rest),
                    "{context}"
                );
            }
            Verdict::None => assert!(!plain.attacks(board, u32::MAX), "{context}"),
            _ => {}
        }
        verdicts.push((rule, solution.verdict));
    }
    for case in Rule::ALL.iter().flat_map(|&rule| [(rule, Verdict::Win), (rule, Verdict::None)]) {
        assert!(verdicts.iter().filter(|&&it| it == case).count() >= 8, "too few of {case:?}");
    }
}

fn threats_win_against_every_defence<P: Profile>() {
    let (mut needing_threes, mut judge) = (Vec::new(), Judge::new());
    for (mut rng, rule) in cases(150) {
        let position = any_position(&mut rng, rule);
        let solution = solve::<P>(&position, Attack::Threats);
        if solution.verdict == Verdict::Win {
            ends_in_five(&position, &solution);
            let proved = judge.wins_by(&position, solution.line[0], solution.win_in);
            assert!(proved, "{solution:?} in {}", describe(&position));
            if solve::<P>(&position, Attack::Fours).verdict == Verdict::None {
                needing_threes.push(rule);
            }
        }
    }
    assert!(Rule::ALL.iter().all(|rule| needing_threes.contains(rule)), "{needing_threes:?}");
}

fn no_win_by_threats_is_denied<P: Profile>() {
    let mut denials = 0;
    for (mut rng, rule) in cases(60) {
        let (size, stones) = (rng.u8(7..=8), rng.usize(20..=40));
        let position = quiet(&mut rng, rule, size, size, stones);
        let solution = solve::<P>(&position, Attack::Threats);
        // The plain search takes minutes over the largest trees.
        if solution.verdict == Verdict::None && solution.nodes < 40 {
            let mut plain = Exhaustive::new(position.to_move(), Some(Attack::Threats));
            assert!(!plain.attacks(&mut Board::of(&position), u32::MAX), "{}", describe(&position));
            denials += u32::from(solution.nodes > 4);
        }
    }
    assert!(denials > 20, "{denials}");
}

fn white_wins_by_fouls<P: Profile>() {
    // White's four on the diagonal can be blocked only at h8, which is a double three.
    let mut trap = set_up(Rule::Renju, "f8g8h6h7m13", "j10k11l12", Colour::White);
    let solution = solve::<P>(&trap, Attack::Fours);
    assert_eq!((solution.line, solution.win_in), (vec!["i9".parse().unwrap()], 3));
    trap.set_rule(Rule::Standard);
    assert_eq!(solve::<P>(&trap, Attack::Fours).verdict, Verdict::None);

    let (mut by_foul, mut judge) = (0, Judge::new());
    for seed in 0..1_000 {
        let rng = &mut Rng::with_seed(seed);
        let stones = rng.usize(24..=40);
        let mut position = quiet(rng, Rule::Renju, 9, 9, stones);
        position.set_to_move(Colour::White);
        let solution = solve::<P>(&position, Attack::Threats);
        if solution.verdict == Verdict::Win && !ends_in_five(&position, &solution) {
            let proved = judge.wins_by(&position, solution.line[0], solution.win_in);
            assert!(proved, "{solution:?} in {}", describe(&position));
            by_foul += 1;
        }
    }
    assert!(by_foul >= 10, "{by_foul}");
}

fn single_steps_equal_one_long_step<P: Profile>() {
    for (mut rng, rule) in cases(10) {
        let position = middle_game(&mut rng, rule);
        let [whole, single] =
            [u32::MAX, 1].map(|step| solve_by::<P>(&position, Attack::Threats, LIMITS, step));
        assert_eq!(single, whole, "{}", describe(&position));
    }
}
