//! The wins that Analyse announces, their lines, and the proofs that it adds to the tree.

use std::collections::HashMap;

use stackstone_engine::{Point, Position, Rule};
use stackstone_records::{NodeId, Tree};

use super::{
    Judge, Tally, Tester, careless_game, ends_in_five,
    oracle::checker::{Turn, check},
    plies_after, point_after, two_people,
};
use crate::action::{Screen, StudyAction};

/// Both sides' moves in the order of their points, by which a position is known.
type Moves = Vec<(usize, Option<Point>)>;

/// A proof in the tree, as the checker takes it.
#[derive(Default)]
struct Proof {
    turns: Vec<Turn>,
    /// The turn for each position.
    known: HashMap<Moves, usize>,
    /// Replies that are marked "As in another line": their turn, and their position.
    repeats: Vec<(usize, Option<Point>, Moves)>,
}

impl Proof {
    fn below(tree: &Tree, node: NodeId) -> Vec<Turn> {
        let mut proof = Self::default();
        proof.read(tree, node, Vec::new());
        for (turn, reply, moves) in std::mem::take(&mut proof.repeats) {
            proof.join(turn, reply, proof.known[&moves]);
        }
        proof.turns
    }

    /// Returns the attacker's turn at `node`, where the tree must have one move and no other.
    fn read(&mut self, tree: &Tree, node: NodeId, moves: Moves) -> usize {
        let [attack] = tree.children(node).collect::<Vec<_>>()[..] else {
            panic!("not one answer to {moves:?}: {}", tree.to_sgf())
        };
        let (turn, point) = (self.turns.len(), tree.move_at(attack).unwrap().point);
        self.turns.push(Turn { point: point.unwrap(), replies: HashMap::new(), otherwise: None });
        self.known.entry(moves.clone()).or_insert(turn);
        for child in tree.children(attack) {
            let reply = tree.move_at(child).unwrap().point;
            let mut moves = [&moves[..], &[(0, point), (1, reply)]].concat();
            moves.sort();
            if tree.comment(child) == "As in another line." {
                self.repeats.push((turn, reply, moves));
            } else {
                let next = self.read(tree, child, moves);
                self.join(turn, reply, next);
            }
        }
        turn
    }

    fn join(&mut self, turn: usize, reply: Option<Point>, next: usize) {
        match reply {
            Some(point) => self.turns[turn].replies.insert(point, next),
            None => self.turns[turn].otherwise.replace(next),
        };
    }
}

/// Asks the solver. Any win that it announces must be the one that is numbered, and that is proved.
fn judge_solver(game: &mut Tester, question: StudyAction, tally: &mut Tally) {
    let mut position = game.document().position().clone();
    game.act(question);
    // A win that takes longer has a proof too large for the checker.
    for _ in 0..100 {
        if game.shows("Looking for") {
            game.think(30);
        }
    }
    let words = game.words();
    let Some(first) = point_after(&words, "starting at ") else { return };
    let plies = ["win in ", "by fours in "].iter().find_map(|it| plies_after(&words, it)).unwrap();
    let (line, mut node) = (game.numbered(&position), game.document().cursor());
    game.act(StudyAction::Add(0));
    let tree = game.document().tree();
    if question == StudyAction::Threat {
        position.set_to_move(position.to_move().opponent());
        node = tree.children(node).next().unwrap();
    }
    let holds = ends_in_five(&position, &line, position.to_move()) && line.len() as u32 <= plies;
    tally.confirm("numbered", holds && line[0] == first, &words, &position);
    let proof = Proof::below(tree, node);
    let flaw = check(&position, &proof, plies);
    let holds = flaw.is_ok() && proof[0].point == first;
    tally.confirm("proof", holds, &format!("{flaw:?} {words}"), &position);
}

/// Each line on the list that is called a win or a loss.
fn judge_lines(game: &mut Tester, judge: &mut Judge, tally: &mut Tally) {
    let (position, texts) = (game.document().position().clone(), game.texts());
    for pair in texts.windows(2) {
        let (Ok(point), words) = (pair[0].parse(), pair.join(" ")) else { continue };
        if let Some(plies) = plies_after(&words, " win in ") {
            tally.confirm("win", judge.wins_by(&position, point, plies), &words, &position);
        } else if let Some(plies) = plies_after(&words, " loss in ") {
            let mut after: Position = position.clone();
            after.play(point).unwrap();
            tally.confirm("loss", judge.wins(&after, plies), &words, &position);
        }
    }
}

#[test]
fn every_win_in_analyse_is_true_and_its_proof_holds() {
    let tally = Tally::of_every_rule(|rule, rng, judge, tally| {
        for question in [StudyAction::Solve, StudyAction::Fours, StudyAction::Threat].repeat(15) {
            let (size, stones) = (rng.u8(8..=9), rng.usize(10..=18));
            let mut game = two_people(rule, size, &careless_game(rule, size, stones, rng).0);
            game.act(Screen::Analyse);
            game.think(30);
            game.wait(300);
            judge_lines(&mut game, judge, tally);
            judge_solver(&mut game, question, tally);
        }
    });
    tally.expect(30, &["proof", "numbered", "win", "loss"]);
}

/// A second run of the solver finds another win in each of these.
#[test]
fn the_proof_is_of_the_move_that_was_announced() {
    for (rule, moves) in [
        (Rule::Renju, "g8g7f7e6f9f6h8g6d6h7i8f8h6g5g4e5e7f5d5"),
        (Rule::Freestyle, "h9h8i7i9g7h7h6i5g10i8j8g5f5g8f9e8f8e9e7f10d6c5g11h11"),
    ] {
        let (mut game, mut tally) = (two_people(rule, 15, moves), Tally::default());
        game.act(Screen::Analyse);
        judge_solver(&mut game, StudyAction::Solve, &mut tally);
        tally.expect(1, &["proof"]);
    }
}
