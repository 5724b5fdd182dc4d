//! Looking positions up in libraries and collections.

use std::{collections::BTreeMap, ops::ControlFlow};

use stackstone_engine::{Colour, Point, Position, Rule, Symmetry, parse_pos};
use stackstone_records::{
    Cause, Decision, FileFormat, Findings, Folding, Move, NodeId, Reader, Reference, Tree, Writer,
};

fn reference(file: impl AsRef<[u8]>) -> Reference {
    Reader::new().read_reference(file.as_ref()).unwrap().games
}

fn position(rule: Rule, moves: &str) -> Position {
    let mut position = Position::new(rule, 15).unwrap();
    parse_pos(moves).for_each(|point| position.play(point.unwrap()).unwrap());
    position
}

fn find(reference: &Reference, moves: &str) -> Findings {
    reference.find(&position(Rule::Renju, moves))
}

fn replies(found: &Findings) -> Vec<String> {
    let names =
        |points: &[Point]| points.iter().map(Point::to_string).collect::<Vec<_>>().join("=");
    found.replies.iter().map(|reply| names(&reply.points)).collect()
}

fn library(sgf: &str) -> Vec<u8> {
    let games = Reader::new().read_trees(sgf.as_bytes()).unwrap().games;
    Writer::new(FileFormat::Lib).write(&games).unwrap().bytes
}

#[test]
fn a_mirror_image_has_the_same_moves_labels_and_comments() {
    let sgf =
        "(;B[hh];W[hg];B[hj];W[if]C[Best]LB[jg:A](;B[jg]C[Wins\nat once];W[aa])(;B[gg])(;B[]))";
    for library in [reference(sgf), reference(library(sgf))] {
        assert_eq!(replies(&find(&library, "h8h9h6")), ["i10=g10"]);
        let [right, left] = ["h8h9h6i10", "h6g10h8h9"].map(|moves| find(&library, moves));
        assert_eq!([replies(&right), replies(&left)], [["j9", "g9", ""], ["f9", "i9", ""]]);
        assert_eq!(left.labels, [("f9".parse().unwrap(), "A".into())]);
        assert_eq!((&*left.replies[0].title, left.replies[0].nodes_below), ("Wins", 1));
        assert_eq!((&*left.comments[0].text, left.comments[0].is_turned), ("Best", true));
        assert!(!right.comments[0].is_turned && !find(&library, "h9h8").is_known);
    }
}

#[test]
fn a_collection_counts_main_lines_once_and_scores_them() {
    let games = reference(
        "(;RE[B+];B[hh];;W[hg])(;RE[0];B[hh];W[ih])(;B[hh];W[hi])(;RE[W+];B[hh](;W[ii])(;W[hg]))\
         (;RE[W+];B[aa])(;SZ[19];B[hh];W[hg])",
    );
    let found = find(&games, "h8");
    assert_eq!((found.searched, found.tally.games, found.games.len()), (5, 4, 4));
    let tallies = found.replies.iter().map(|it| (it.tally.games, it.tally.score(Colour::White)));
    assert!(tallies.eq([(3, Some(25)), (1, Some(100))]));
    assert_eq!(found.replies[0].points.len(), 4);
}

#[test]
fn another_rule_is_searched_only_for_want_of_the_own() {
    let games = reference("(;RU[Renju];B[hh];W[hg])(;RU[Standard];B[hh];W[aa])(;B[hh];W[ig])");
    assert_eq!((find(&games, "h8").tally.games, find(&games, "h8").other_rule), (2, None));
    let found = games.find(&position(Rule::Caro, "h8"));
    assert_eq!((found.tally.games, found.other_rule), (3, Some(Rule::Renju)));
}

#[test]
fn set_ups_are_found_and_unplayable_lines_are_not() {
    let set_up = reference("(;AB[hh][ig]AW[hg]C[Here];W[aa])");
    assert_eq!(replies(&find(&set_up, "h8h9g9")), ["o15"]);
    assert_eq!(find(&set_up, "h8h9g9").comments.len(), 1);
    for sgf in ["(;B[hh];W[hg];B[hh])", "(;B[hh];W[zz];W[hg];B[ig])", "(;B[hh];W[hg];B[ig]AE[hh])"]
    {
        assert!(!find(&reference(sgf), "h8h9i9").is_known, "{sgf}");
    }
    assert_eq!(replies(&find(&reference("(;B[hh];W[hh])"), "h8")), [""; 0]);
}

/// A small board, on which lines often meet.
fn random_tree(random: &mut fastrand::Rng) -> Tree {
    let mut tree = Tree::new(&Position::new(Rule::Freestyle, 5).unwrap());
    tree.set_result(
        [None, Some(Decision::Draw), Some(Decision::Win(Colour::Black))][random.usize(..3)],
    );
    let (mut nodes, has_forks) = (vec![NodeId::ROOT], random.bool());
    for _ in 0..random.usize(..if has_forks { 20 } else { 8 }) {
        let parent = nodes[if has_forks { random.usize(..nodes.len()) } else { nodes.len() - 1 }];
        let game = tree.game(parent).unwrap();
        let point = Point::new(random.u8(1..4), random.u8(1..4)).unwrap();
        if game.position().stone(point).is_none() {
            let played = Move { colour: game.position().to_move(), point: Some(point) };
            nodes.push(tree.add_move(parent, played).unwrap());
        }
    }
    tree
}

#[test]
fn the_search_agrees_with_replaying_every_node() {
    let mut random = fastrand::Rng::with_seed(25);
    let trees: Vec<_> = (0..150).map(|_| random_tree(&mut random)).collect();
    let packed = reference(trees.iter().map(Tree::to_sgf).collect::<String>());
    // For each position, its moves and how many main lines have each.
    let mut known = BTreeMap::<_, BTreeMap<Point, u32>>::new();
    for (index, tree) in trees.iter().enumerate() {
        assert_eq!(&packed.tree(index), tree);
        assert_eq!(
            packed.main_line(index, 99).walk(NodeId::ROOT).count(),
            tree.line(NodeId::ROOT).count()
        );
        for node in tree.walk(NodeId::ROOT) {
            let folding = Folding::of(tree.game(node).unwrap().position());
            let moves = known.entry(folding.key()).or_default();
            for child in tree.children(node) {
                let point = folding.fold(tree.move_at(child).unwrap().point.unwrap());
                *moves.entry(point).or_default() +=
                    u32::from(tree.line(NodeId::ROOT).any(|it| it == child));
            }
        }
    }
    for _ in 0..300 {
        let mut tree = random_tree(&mut random);
        tree.transform(Symmetry::ALL[random.usize(..8)]);
        let position = tree.game(tree.end()).unwrap().position().clone();
        let (found, folding) = (packed.find(&position), Folding::of(&position));
        let moves = found.replies.iter().map(|it| (folding.fold(it.points[0]), it.tally.games));
        assert_eq!(found.is_known.then(|| moves.collect()).as_ref(), known.get(&folding.key()));
        for &occurrence in found.games.iter().take(3) {
            let (game, node) = packed.game_at(occurrence);
            assert_eq!(game.game(node).unwrap().position(), &position);
        }
    }
}

#[test]
fn a_node_may_have_more_below_it_than_its_own_bits_can_count() {
    let below = 1 << 20;
    let file =
        [&library("(;)")[..20], b"\x78\x80", &b"\x68\xc0".repeat(below), b"\x69\x40\x01\x40"]
            .concat();
    let found = find(&reference(file), "");
    assert!(found.replies.iter().map(|it| it.nodes_below).eq([below + 1, 0]));
}

#[test]
fn a_reader_tells_of_its_progress_and_can_be_stopped() {
    let sgf = "(;B[hh];W[ig])\n".repeat(15_000);
    let lib = [&library("(;)")[..20], &b"\x78\xc0".repeat(100_000)].concat();
    let psq =
        format!("Piskvorky 15x15, 0:0, 0\n8,8,0\n{}\nBo\n-1\n", "A".repeat(200)).repeat(1_000);
    for file in [sgf.as_bytes(), &lib, psq.as_bytes()] {
        let mut shares = Vec::new();
        let read = Reader::new().watch_reference(file, &mut |share| {
            shares.push(share);
            if share > 0.5 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        assert_eq!(read.unwrap_err().cause, Cause::Stopped);
        assert!(shares.len() > 1 && shares.is_sorted(), "{shares:?}");
    }
}
