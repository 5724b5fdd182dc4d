//! Each win comes with a proof that the checker accepts, and wins by quiet threats are found.

use stackstone_engine::{
    Attack, Colour, Desktop, Engine, Limits, Player, Point, Position, Profile, Progress, ProofStep,
    Rule, Small, Solver, TableEntry, Verdict, parse_pos,
};

use crate::{
    checker::{Turn, check},
    exhaustive::Exhaustive,
    oracle::{Board, judge::Judge},
    positions::{cases, crowded, describe, foul_ending, quiet, set_up},
    random::Rng,
    reader::read_proof,
};

for_each_profile! {
    every_kind_of_win_has_a_proof,
    single_steps_give_the_same_proof,
}

const LIMITS: Limits = Limits::new().nodes(5_000);
const AMPLE: Limits = Limits::new().nodes(2_000_000);
/// Black's h10 lifts the foul on h7.
const LIFT: &str = "i11h11j10i10j9i9h8k9i8g8j8j7g6i6h6h4h5i4";
const QUIET_THREAT: &str = "j9k10e8f9h8h9i8k9h7f7i6i7i5g6";

#[derive(Debug, PartialEq)]
struct Solution {
    verdict: Verdict,
    line: Vec<Point>,
    win_in: u32,
    nodes: u64,
    proof: Option<Vec<Turn>>,
}

struct Prover<P: Profile> {
    engine: Box<Engine<P>>,
    table: Vec<TableEntry>,
    nodes_a_step: u32,
}

impl<P: Profile> Prover<P> {
    fn new(entries: usize) -> Self {
        let table = vec![TableEntry::EMPTY; entries];
        Self { engine: Box::default(), table, nodes_a_step: u32::MAX }
    }

    /// Solves a position, and has the checker replay any proof.
    fn solve(&mut self, position: &Position, attack: Attack, limits: Limits) -> Solution {
        let Self { engine, table, nodes_a_step } = self;
        engine.start_solving(position, attack, limits).unwrap();
        let mut before = 0;
        while engine.step(table, *nodes_a_step, 0) == Progress::Pending {
            assert!(engine.nodes() - before <= u64::from(*nodes_a_step));
            before = engine.nodes();
        }
        let (verdict, nodes) = (engine.verdict(), engine.nodes());
        let win_in = engine.line(0).map_or(0, |it| it.score.win_in().unwrap().unsigned_abs());
        let line = engine.line(0).map_or(Vec::new(), |line| line.moves.to_vec());
        let proof = read_proof(engine, table, *nodes_a_step);
        let context = format!("{attack:?} in {}", describe(position));
        assert!(verdict == Verdict::Win || proof.is_none(), "{context}");
        if let Some(proof) = &proof {
            assert_eq!(check(position, proof, win_in), Ok(()), "{context}");
            assert_eq!(engine.line(0).unwrap().moves, line, "{context}");
            assert!(follows(proof, &line), "{line:?} with {context}");
            assert!(line.len() as u32 <= win_in, "{context}");
            let mut now = position.clone();
            line.iter().for_each(|&point| now.play(point).expect(&context));
            let is_foul_trap = now.rule() == Rule::Renju && now.to_move() == Colour::Black;
            let last = *line.last().unwrap();
            assert!(is_foul_trap || Board::of(&now).wins(last, position.to_move()), "{context}");
        }
        Solution { verdict, line, win_in, nodes, proof }
    }
}

/// Whether the proof plays the line's moves, for as long as it lists the line's replies.
fn follows(proof: &[Turn], line: &[Point]) -> bool {
    let mut turn = Some(0);
    line.chunks(2).all(|pair| {
        let Some(Turn { point, replies, .. }) = turn.map(|index| &proof[index]) else {
            return true;
        };
        turn = pair.get(1).and_then(|reply| replies.get(reply)).copied();
        *point == pair[0]
    })
}

fn renju(moves: &str) -> Position {
    let mut position = Position::new(Rule::Renju, 15).unwrap();
    parse_pos(moves).for_each(|point| position.play(point.unwrap()).unwrap());
    position
}

fn fight(rng: &mut Rng, rule: Rule) -> Position {
    let (size, stones) = (rng.u8(8..=9), rng.usize(16..=40));
    quiet(rng, rule, size, 8, stones)
}

/// Whether some threat takes more than one four to carry out.
fn has_quiet_threat(proof: &[Turn]) -> bool {
    let mut threats = proof.iter().filter_map(|turn| turn.otherwise);
    threats.any(|first| !proof[first].replies.is_empty())
}

fn every_kind_of_win_has_a_proof<P: Profile>() {
    // One table serves every position and kind, as it does in the game.
    let mut prover = Prover::<P>::new(2048);
    let (mut wins, mut proofs) = (0, 0);
    for (mut rng, rule) in cases(80) {
        let position = fight(&mut rng, rule);
        let [fours, threes, all] = [Attack::Fours, Attack::Threats, Attack::AllThreats]
            .map(|attack| prover.solve(&position, attack, LIMITS));
        let verdicts = [&fours, &threes, &all].map(|solution| solution.verdict);
        let is_denied = |win| verdicts[win..].contains(&Verdict::None);
        let win = verdicts.iter().position(|&verdict| verdict == Verdict::Win);
        assert!(!win.is_some_and(is_denied), "{}", describe(&position));
        for solution in [fours, threes, all] {
            wins += usize::from(solution.verdict == Verdict::Win);
            proofs += usize::from(solution.proof.is_some());
        }
    }
    assert!(wins > 300 && proofs * 100 >= wins * 98, "{proofs} of {wins}");
}

#[test]
fn no_win_by_quiet_threats_is_denied() {
    let (mut prover, mut denials) = (Prover::<Small>::new(512), 0);
    for (mut rng, rule) in cases(60) {
        let empties = rng.usize(6..=10);
        let position = crowded(&mut rng, rule, empties);
        let solution = prover.solve(&position, Attack::AllThreats, LIMITS);
        if solution.verdict == Verdict::None && Board::of(&position).empties().len() <= 10 {
            let mut plain = Exhaustive::new(position.to_move(), Some(Attack::AllThreats));
            assert!(!plain.attacks(&mut Board::of(&position), u32::MAX), "{}", describe(&position));
            denials += u32::from(solution.nodes > 10);
        }
    }
    assert!(denials > 20, "{denials}");
}

fn single_steps_give_the_same_proof<P: Profile>() {
    for (mut rng, rule) in cases(8) {
        let position = fight(&mut rng, rule);
        let [whole, single] = [u32::MAX, 1].map(|nodes_a_step| {
            let mut prover = Prover::<P> { nodes_a_step, ..Prover::new(512) };
            prover.solve(&position, Attack::AllThreats, LIMITS)
        });
        assert_eq!(single, whole, "{}", describe(&position));
    }
}

#[test]
fn wins_that_rest_on_fouls_have_proofs() {
    let (mut prover, mut by_foul) = (Prover::<Desktop>::new(2048), 0);
    for seed in 0..600 {
        let position = fight(&mut Rng::with_seed(seed), Rule::Renju);
        let solution = prover.solve(&position, Attack::AllThreats, LIMITS);
        let mut free = position.clone();
        free.set_rule(Rule::Standard);
        let fails_without = |proof: &Vec<Turn>| check(&free, proof, solution.win_in).is_err();
        by_foul += u32::from(solution.proof.as_ref().is_some_and(fails_without));
    }
    assert!(by_foul >= 20, "{by_foul}");
}

#[test]
fn proofs_hold_where_black_may_have_to_pass() {
    let (mut prover, mut wins) = (Prover::<Small>::new(512), 0);
    for seed in 0..300 {
        let mut position = foul_ending(&mut Rng::with_seed(seed));
        position.set_to_move(Colour::White);
        for attack in [Attack::Fours, Attack::Threats, Attack::AllThreats] {
            wins += u32::from(prover.solve(&position, attack, LIMITS).proof.is_some());
        }
    }
    assert!(wins >= 20, "{wins}");
}

#[test]
fn a_stone_that_lifts_a_foul_makes_a_three_real() {
    for attack in [Attack::Threats, Attack::AllThreats] {
        let solution = Prover::<Desktop>::new(1 << 14).solve(&renju(LIFT), attack, AMPLE);
        assert!(solution.proof.is_some(), "{attack:?}");
    }
}

#[test]
fn a_quiet_move_that_threatens_fours_is_a_threat() {
    let mut prover = Prover::<Desktop>::new(1 << 16);
    assert_eq!(prover.solve(&renju(QUIET_THREAT), Attack::Threats, AMPLE).verdict, Verdict::None);
    let proof = prover.solve(&renju(QUIET_THREAT), Attack::AllThreats, AMPLE).proof;
    assert!(has_quiet_threat(&proof.unwrap()));
}

#[test]
fn a_win_may_start_with_a_forced_block() {
    // White's four forces a5, and Black's two open threes still stand.
    let standing = set_up(Rule::Freestyle, "h8i8j8e12f12g12", "a1a2a3a4", Colour::Black);
    // Here no three stands, but two ways to a four and a three do.
    let fours =
        set_up(Rule::Freestyle, "e12f12g12h10h11j4k4l4m5m6", "a1a2a3a4d12i4", Colour::Black);
    let mut prover = Prover::<Small>::new(2048);
    for position in [standing, fours] {
        let solution = prover.solve(&position, Attack::AllThreats, AMPLE);
        assert_eq!(solution.proof.unwrap()[0].point.to_string(), "a5");
    }
    let idle = set_up(Rule::Freestyle, "h8i8", "a1a2a3a4", Colour::Black);
    assert_eq!(prover.solve(&idle, Attack::AllThreats, AMPLE).verdict, Verdict::None);
}

#[test]
fn a_short_win_is_preferred() {
    let mut prover = Prover::<Desktop>::new(1 << 14);
    let fork = set_up(Rule::Freestyle, "f8g8h6h7", "a1a15o1o15", Colour::Black);
    assert_eq!(prover.solve(&fork, Attack::AllThreats, AMPLE).win_in, 5);
}

#[test]
fn any_table_will_do() {
    let position = renju("f8a1g8a15h6o1h7o15");
    for entries in [0, 1, 5, 37, 1000] {
        let mut prover = Prover::<Small>::new(entries);
        for _ in 0..2 {
            assert!(
                prover.solve(&position, Attack::AllThreats, AMPLE).proof.is_some(),
                "{entries}"
            );
            // The search leaves records of its own, and must not read the solver's.
            prover.engine.start(&position, LIMITS).unwrap();
            while prover.engine.step(&mut prover.table, u32::MAX, 0) == Progress::Pending {}
            assert_eq!(prover.engine.step_proof(&mut prover.table, 1), ProofStep::Failed);
        }
    }
}

#[test]
fn a_depth_caps_the_win_and_hides_the_rest() {
    let position = set_up(Rule::Freestyle, "f8g8h6h7", "a1a15o1o15", Colour::Black);
    let mut prover = Prover::<Small>::new(2048);
    for depth in (0..8).chain((0..8).rev()) {
        let solution = prover.solve(&position, Attack::AllThreats, AMPLE.depth(depth));
        assert_eq!(solution.verdict, if depth < 5 { Verdict::Unknown } else { Verdict::Win });
        assert!(solution.win_in <= depth);
    }
}

#[test]
fn the_judge_refuses_a_win_that_is_none_or_comes_too_late() {
    let position = set_up(Rule::Freestyle, "f8g8h6h7", "a1a15o1o15", Colour::Black);
    let wins_by =
        |point: &str, plies| Judge::new().wins_by(&position, point.parse().unwrap(), plies);
    assert!(wins_by("h8", 5) && !wins_by("h8", 3) && !wins_by("n2", 5));
}

#[test]
fn the_checker_refuses_a_proof_with_a_flaw() {
    let position = set_up(Rule::Freestyle, "f8g8h6h7", "a1a15o1o15", Colour::Black);
    let solution = Prover::<Small>::new(2048).solve(&position, Attack::AllThreats, AMPLE.depth(5));
    let proof = solution.proof.unwrap();
    let flaws: [fn(&mut Turn); 3] = [
        |turn| turn.replies.clear(),
        |turn| turn.otherwise = None,
        |turn| turn.point = "n2".parse().unwrap(),
    ];
    for flaw in flaws {
        let mut flawed = proof.clone();
        flaw(&mut flawed[0]);
        assert!(check(&position, &flawed, 5).is_err());
    }
    assert!(check(&position, &proof, 3).is_err());
    let mut renju = position.clone();
    renju.set_rule(Rule::Renju);
    assert_eq!(check(&renju, &proof, 5), Err("h8 is illegal".into()));
}
