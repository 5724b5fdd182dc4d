//! Collects the steps of a proof into the turns that the checker takes.

use std::collections::HashMap;

use stackstone_engine::{Engine, Point, Profile, ProofStep, Solver, TableEntry};

use super::checker::Turn;

/// The proof of the win that the engine has found; `None` where it does not fit its buffers.
pub fn read_proof<P: Profile>(
    engine: &mut Engine<P>,
    table: &mut [TableEntry],
    nodes_a_step: u32,
) -> Option<Vec<Turn>> {
    let (mut proof, mut known) = (Vec::<Turn>::new(), HashMap::new());
    // The moves so far, with none for a pass, and the turn of each of the attacker's.
    let (mut moves, mut turns) = (Vec::<Option<Point>>::new(), Vec::new());
    loop {
        let (ply, point) = match engine.step_proof(table, nodes_a_step) {
            ProofStep::Pending => continue,
            ProofStep::Done => return Some(proof),
            ProofStep::Failed => return None,
            ProofStep::Move { ply, point } => (ply as usize, Some(point)),
            ProofStep::Otherwise { ply } => (ply as usize, None),
        };
        assert!(ply <= moves.len() + 1, "ply {ply} after {moves:?}");
        moves.truncate(ply - 1);
        moves.push(point);
        turns.truncate(ply / 2);
        if ply % 2 == 1 {
            turns.push(proof.len());
            proof.push(Turn { point: point.unwrap(), replies: HashMap::new(), otherwise: None });
            continue;
        }
        let mut stones: Vec<_> = moves.iter().copied().zip([0, 1].into_iter().cycle()).collect();
        stones.sort();
        let earlier = *known.entry(stones).or_insert(proof.len());
        let is_repeat = earlier != proof.len() && engine.skip_in_proof();
        let next = if is_repeat { earlier } else { proof.len() };
        let turn = &mut proof[*turns.last().unwrap()];
        let twice = match point {
            Some(point) => turn.replies.insert(point, next),
            None => turn.otherwise.replace(next),
        };
        assert_eq!(twice, None, "{moves:?}");
    }
}
