//! A zone is all that a proof trusts beyond what it searches, so zones are tried point by point.

use super::{Attack, Finding, Prover, Verdict, glance::Glance, tuning, zone::RelevanceZone};
use crate::{
    Colour, Engine, Limits, Player, Point, Position, Progress, Rule, Small, Solver, TableEntry,
    Threat, engine::profile::Capacities, player::observer::Unobserved, random::scramble,
    rules::point_set::PointSet,
};

/// Scattered stones with no four among them, and more of Black's where fouls may come of that.
fn scattered(rule: Rule, seed: u32) -> Position {
    let mut position = Position::new(rule, 10).unwrap();
    for (point, index) in position.clone().points().zip(seed << 8..) {
        let colour = match scramble(index) % 16 {
            0..3 => Colour::Black,
            3 if rule == Rule::Renju => Colour::Black,
            4..7 => Colour::White,
            _ => continue,
        };
        if position.threat(point, colour).is_none_or(|threat| threat == Threat::Three)
            && !position.is_foul_for(point, colour)
        {
            position.place(point, colour).unwrap();
        }
    }
    position.set_to_move(Colour::BOTH[seed as usize % 2]);
    position
}

/// The plies of a win by fours that the opponent of the side to move threatens, and its zone.
type FindThreat = fn(&mut Prover<Unobserved>) -> Option<(u8, PointSet)>;

fn the_threat_survives_any_stone_outside_its_zone(rules: &[Rule], find: FindThreat) {
    let (mut engine, mut table) = (Engine::<Small>::new(), [TableEntry::EMPTY; 1024]);
    for &rule in rules {
        let mut long_threats = 0;
        for seed in 0..if rule == Rule::Renju { 600 } else { 150 } {
            let position = scattered(rule, seed);
            engine.start_solving(&position, Attack::AllThreats, Limits::new()).unwrap();
            let (mut workspace, observer) = (engine.workspace(), &mut Unobserved);
            let mut solver = workspace.prover(&Small::WEIGHTS, &mut table, observer);
            let Some((plies, zone)) = find(&mut solver) else { continue };
            long_threats += u32::from(plies > 5);
            let replies = PointSet::vacancies(&position);
            for reply in replies.iter().filter(|&point| !zone.contains(point)) {
                let mut after = position.clone();
                if after.is_foul_for(reply, after.to_move()) {
                    continue;
                }
                after.play(reply).unwrap();
                let limits = Limits::new().depth(plies.into());
                engine.start_solving(&after, Attack::Fours, limits).unwrap();
                while engine.step(&mut table, u32::MAX, 0) == Progress::Pending {}
                assert_eq!(engine.verdict(), Verdict::Win, "{reply}, {rule}, seed {seed}");
            }
        }
        assert!(long_threats >= 5, "{long_threats} in {rule}");
    }
}

#[test]
fn a_glance_gives_a_sound_zone() {
    let rules = [Rule::Freestyle, Rule::Standard, Rule::Renju];
    the_threat_survives_any_stone_outside_its_zone(&rules, |solver| {
        let board = &mut *solver.walk.board;
        let (mut zone, attacker) =
            (PointSet::vacancies(board.position()), board.to_move().opponent());
        let (win, _) = Glance::take(board, attacker, tuning::FOR_THREAT_WIDELY, Some(&mut zone));
        Some((win?.plies, zone))
    });
}

#[test]
fn the_depth_first_search_gives_a_sound_zone() {
    the_threat_survives_any_stone_outside_its_zone(Rule::ALL, |solver| {
        let zone = RelevanceZone::reserve(&mut solver.walk).unwrap();
        solver.advance(Point::NONE);
        solver.start_fours(12, zone);
        let Finding::Won { ply, .. } = solver.run_depth_first(u64::MAX)? else { return None };
        solver.retreat();
        Some((ply - 1, RelevanceZone::take(&mut solver.walk)))
    });
}
