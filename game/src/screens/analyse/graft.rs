//! Puts a line or a proof into the tree, and marks its wins there.

use std::collections::HashMap;

use stackstone_engine::{Colour, Point};
use stackstone_records::{Folding, Move, NodeId, Tree};

use super::Line;
use crate::{
    language::{Language, texts},
    model::{Change, Document, ProofMove, note_win},
};

/// Adds a line at the cursor, after a pass if it is the other side's, and its proof beside it. The
/// cursor stays, and the line is listed. It returns how many moves are new.
pub fn graft(
    document: &mut Document,
    language: Language,
    passes: bool,
    line: &Line,
    proof: &[ProofMove],
) -> usize {
    let (ply, mut colour) = (document.ply(), document.position().to_move());
    let (mut added, mut last) = (0, document.cursor());
    document.annotate(Change::Major, |tree, mut start| {
        let mut add = |tree: &mut Tree, parent, played| {
            let is_new = tree.children(parent).all(|child| tree.move_at(child) != Some(played));
            added += usize::from(is_new);
            (tree.add_move(parent, played).expect("the point is on the board"), is_new)
        };
        if passes {
            start = add(tree, start, Move { colour, point: None }).0;
            colour = colour.opponent();
        }
        let side = |ply: usize| if ply % 2 == 1 { colour } else { colour.opponent() };
        let mut plies = line.win_in;
        last = start;
        for (ply, &point) in (1..).zip(within_proof(&line.moves, proof)) {
            last = add(tree, last, Move { colour: side(ply), point: Some(point) }).0;
            plies.into_iter().for_each(|plies| note_win(tree, last, plies));
            plies = plies.map(|plies| plies.signum() - plies).filter(|&plies| plies != 0);
        }
        let (mut path, mut nodes) = (vec![start], Vec::new());
        for &ProofMove { ply, point, repeats } in proof {
            path.truncate(ply);
            let (node, is_new) = add(tree, path[ply - 1], Move { colour: side(ply), point });
            if is_new && repeats {
                tree.set_comment(node, language.say(texts::analyse_another_line));
            } else if is_new && point.is_none() {
                tree.set_comment(node, language.say(texts::analyse_any_other_move));
            }
            path.push(node);
            nodes.push(node);
        }
        note_proof(tree, colour, proof, &nodes);
    });
    document.list_line_through(last);
    document.go_to(ply);
    document.unfold_to(ply + 1 + usize::from(passes));
    added
}

/// As much of a line as its proof has, if it has one. Its end may take another and slower way to win.
fn within_proof<'a>(line: &'a [Point], proof: &[ProofMove]) -> &'a [Point] {
    let (mut shared, mut most) = (0, 0);
    for step in proof {
        shared = shared.min(step.ply - 1);
        if step.ply == shared + 1 && line.get(shared).is_some_and(|&it| step.point == Some(it)) {
            shared += 1;
            most = most.max(shared);
        }
    }
    if proof.is_empty() { line } else { &line[..most] }
}

/// Notes on each move of a proof how long the win takes from there, against the longest defence.
fn note_proof(tree: &mut Tree, attacker: Colour, proof: &[ProofMove], nodes: &[NodeId]) {
    // The way to the latest move, with the plies that each move on it is known to need so far.
    let mut path: Vec<(NodeId, Folding, i32)> = Vec::new();
    let mut finished = HashMap::new();
    for step in proof.iter().zip(nodes).map(Some).chain([None]) {
        while path.len() >= step.map_or(1, |(it, _)| it.ply) {
            let is_attackers = path.len() % 2 == 1;
            let Some((node, folding, mut plies)) = path.pop() else { break };
            if plies == 0 && is_attackers {
                // A line stops at its five, or at a four that cannot be blocked.
                let is_five = tree.game(node).is_ok_and(|game| game.outcome().is_some());
                plies = if is_five { 1 } else { 3 };
            } else if plies == 0 {
                plies = finished.get(&folding.key()).copied().unwrap_or(2);
            }
            finished.insert(folding.key(), plies);
            note_win(tree, node, if is_attackers { plies } else { -plies });
            path.last_mut().into_iter().for_each(|parent| parent.2 = parent.2.max(plies + 1));
        }
        let Some((&ProofMove { ply, point, .. }, &node)) = step else { break };
        let start = || Folding::of(tree.game(tree.parent(node)?).ok()?.position()).into();
        let Some(mut folding) = path.last().map(|parent| parent.1).or_else(start) else { return };
        folding.play(if ply % 2 == 1 { attacker } else { attacker.opponent() }, point);
        path.push((node, folding, 0));
    }
}
