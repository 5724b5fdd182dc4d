//! Trees: edits lose nothing, and SGF holds them whole.

use fastrand::Rng;
use stackstone_engine::{Colour, Point, Position, Rule, Symmetry};
use stackstone_records::{
    Cause, Decision, FileFormat, Info, Loss, Mark, Move, NodeId, Notice, Reader, Tree, Writer,
};

const TEXTS: [&str; 8] = ["", "]", "a\\", "x:y", "(;B[aa])", "王", " two\n\nlines ", "CA[big5]é"];

fn read(sgf: &str) -> Tree {
    Reader::new().read_trees(sgf.as_bytes()).unwrap().games.remove(0)
}

/// The SGF from the size on, in one line.
fn body(tree: &Tree) -> String {
    tree.to_sgf().split_once("SZ[15]").unwrap().1.replace('\n', "")
}

fn at(point: &str) -> Point {
    point.parse().unwrap()
}

/// A tree after random edits, with every deletion undone, and the comments that it was given.
fn edited(rng: &mut Rng) -> (Tree, Vec<(NodeId, &'static str)>) {
    let start = Position::new(*rng.choice(Rule::ALL).unwrap(), rng.u8(5..=22)).unwrap();
    let (mut tree, points) = (Tree::new(&start), start.points().collect::<Vec<_>>());
    let (mut nodes, mut deleted) = (vec![(NodeId::ROOT, "")], Vec::new());
    for _ in 0..60 {
        let index = rng.usize(..nodes.len());
        let (node, point) = (nodes[index].0, points[rng.usize(..points.len())]);
        let text = TEXTS[rng.usize(..TEXTS.len())];
        match rng.u8(..14) {
            0 => tree.set_label(node, point, text),
            1 => tree.set_mark(node, point, rng.choice(Mark::ALL).copied()),
            2 => tree.set_private(node, "NOTE", text),
            3 => tree.set_info(Info::Event, text),
            4 => tree.promote(node),
            5 => deleted.extend(tree.delete(node).then_some(node)),
            6 => tree.transform(Symmetry::ALL[rng.usize(..8)]),
            7 | 8 => {
                tree.set_comment(node, text);
                nodes[index].1 = text;
            }
            _ => {
                let colour = if rng.bool() { Colour::Black } else { Colour::White };
                let child =
                    tree.add_move(node, Move { colour, point: rng.bool().then_some(point) });
                let child = child.unwrap();
                nodes.extend(nodes.iter().all(|it| it.0 != child).then_some((child, "")));
            }
        }
    }
    rng.shuffle(&mut deleted);
    assert!(deleted.into_iter().all(|node| tree.restore(node)));
    (tree, nodes)
}

#[test]
fn every_node_and_comment_outlives_any_edits_and_a_save() {
    for seed in 0..200 {
        let rng = &mut Rng::with_seed(seed);
        let (tree, nodes) = edited(rng);
        let mut reached: Vec<_> = tree.walk(NodeId::ROOT).collect();
        reached.sort();
        assert!(reached.iter().eq(nodes.iter().map(|(node, _)| node)), "seed {seed}");
        assert!(nodes.iter().all(|&(node, comment)| tree.comment(node) == comment), "seed {seed}");

        let games = [tree, edited(rng).0];
        let saved = Writer::new(FileFormat::Sgf).write(&games).unwrap();
        let opened = Reader::new().read_trees(&saved.bytes).unwrap();
        assert_eq!(opened.games, games, "seed {seed}");
        assert_eq!((saved.losses, opened.notices, opened.partial), (vec![], vec![], false));
    }
}

#[test]
fn sgf_keeps_what_it_does_not_understand() {
    let kept = "RE[1-0]XX[a\\]b][c]5A[ig];B[hh]N[key]LB[ii:A]TE[1](;W[hh];B[zz])(;AB[aa:bb];))";
    let tree = read(&format!("(;{kept}"));
    assert_eq!(body(&tree), kept);
    assert_eq!(tree.result(), Some(Decision::Win(Colour::Black)));
    assert_eq!(tree.property(NodeId::ROOT, "XX"), "a]b\nc");
    let occupied = tree.line(NodeId::ROOT).nth(2).unwrap();
    assert!(matches!(tree.game(occupied).unwrap_err().cause, Cause::Occupied(_)));
}

#[test]
fn a_variation_is_promoted_deleted_and_restored_in_its_place() {
    let mut tree = read("(;;B[hh](;W[aa])(;W[bb](;B[cc])(;B[dd]))(;W[ee]))");
    let nodes: Vec<NodeId> = tree.walk(NodeId::ROOT).collect();
    let before = tree.clone();
    assert!(tree.delete(nodes[3]) && !tree.delete(nodes[3]) && !tree.delete(NodeId::ROOT));
    assert_eq!(body(&tree), ";B[hh](;W[aa])(;W[ee]))");
    assert!(!tree.contains(nodes[5]) && tree.restore(nodes[3]));
    assert_eq!(tree, before);
    tree.promote(nodes[5]);
    assert_eq!(body(&tree), ";B[hh](;W[bb](;B[dd])(;B[cc]))(;W[aa])(;W[ee]))");
}

#[test]
fn notes_turn_with_the_board() {
    let mut tree = read("(;AB[aa:bc]C[aa];B[ab]LB[ac:x:y]TR[ad]AR[ae:af]XX[aa])");
    tree.set_private_points(NodeId::ROOT, "LINE", &[at("a1")]);
    tree.transform(Symmetry::CLOCKWISE);
    let turned = "AB[ma:ob]C[aa]SSPLINE[aa];B[na]LB[ma:x:y]TR[la]AR[ka:ja]XX[aa])";
    assert_eq!(body(&tree), turned);
}

#[test]
fn a_set_up_changes_the_stones_and_the_turn() {
    let mut tree = read("(;;B[hh];W[ig])");
    let end = tree.end();
    let mut position = tree.game(end).unwrap().position().clone();
    position.remove(at("h8")).unwrap();
    position.place(at("a1"), Colour::Black).unwrap();
    position.set_to_move(Colour::White);
    tree.add_set_up(end, &position).unwrap();
    assert_eq!(body(&tree), ";B[hh];W[ig];AB[ao]AE[hh]PL[W])");
}

#[test]
fn a_deep_tree_needs_no_deep_stack() {
    let tree = read(&format!("(;{})", ";B[]".repeat(200_000)));
    assert_eq!(read(&tree.to_sgf()), tree);
}

#[test]
fn a_stored_game_has_no_limit_on_nesting() {
    let (mut tree, mut node) = (read("(;)"), NodeId::ROOT);
    for _ in 0..=stackstone_records::MAX_NESTING {
        tree.add_node(node, None);
        node = tree.add_node(node, None);
    }
    assert_eq!(Tree::from_sgf(&tree.to_sgf()), Ok(tree));
}

#[test]
fn a_broken_game_costs_a_collection_no_other() {
    let text = "(;FF[4];B[aa])\n(;FF[4];B bb])\n(;FF[4]SZ[99])\n(;FF[4];B[dd])";
    let opened = Reader::new().read_trees(text.as_bytes()).unwrap();
    assert_eq!(opened.games.iter().map(body).collect::<Vec<_>>(), [";B[aa])", ";B[dd])"]);
    let numbers = opened.notices.iter().map(|notice| match notice {
        Notice::BrokenGame(number, _) => *number,
        other => panic!("{other}"),
    });
    assert!(numbers.eq([2, 3]) && opened.partial);
    let pick = |number| Reader::new().game(Some(number)).read_trees(text.as_bytes());
    assert_eq!(pick(4).unwrap().games, opened.games[1..]);
    assert_eq!(pick(2).unwrap_err().line, Some(2));
    assert!(matches!(pick(5).unwrap_err().cause, Cause::NoSuchGame(4)));
}

#[test]
fn a_format_of_one_line_names_all_that_it_leaves_out() {
    let tree = read("(;PB[Ann]DT[2024]RE[B+R];B[hh]C[a]LB[aa:b]TR[bb]XX[c](;W[aa])(;W[bb]))");
    let saved = Writer::new(FileFormat::Pos).write(&[tree.clone(), tree]).unwrap();
    assert_eq!(saved.bytes, b"h8a15\n");
    let of_the_game = [Loss::Names, Loss::Details, Loss::Decision];
    let of_the_move = [Loss::Comments, Loss::Labels, Loss::Marks, Loss::Properties];
    assert_eq!(saved.losses[..2], [Loss::Games(1), Loss::Variations(1)]);
    assert_eq!(saved.losses[2..], [&of_the_game[..], &of_the_move].concat());
}

#[test]
fn a_diagram_numbers_the_moves_and_keeps_text_as_text() {
    let tree = read("(;SZ[9]PB[<Ann> & co]AW[aa];B[ee];W[];B[ff]LB[gg:<b>])");
    let svg = tree.to_svg(tree.end()).unwrap();
    assert_eq!(svg.matches(r#"r="19" fill="black""#).count(), 2);
    assert_eq!(svg.matches(r#"r="19" fill="none" stroke"#).count(), 3);
    assert_eq!(svg.matches(r#"r="3.5""#).count(), 5, "the star points of the window's board");
    assert!(svg.contains(r#"<text x="256" y="263" font-size="19" fill="white">3</text>"#), "{svg}");
    for text in [">2: pass<", ">● &lt;Ann&gt; &amp; co<", ">&lt;b&gt;<"] {
        assert!(svg.contains(text), "{text}");
    }
}
