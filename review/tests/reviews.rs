//! Whole reviews of short games.

use stackstone_engine::{Limits, Player, Point, Position, Progress, Rule};
use stackstone_host::Searcher;
use stackstone_records::{Reader, Tree};
use stackstone_review::{Fault, Review, erase};

const NODES: u64 = 8_000;

fn tree_of(record: &str) -> Tree {
    Reader::new().read_trees(record.as_bytes()).unwrap().games.remove(0)
}

fn review(tree: &mut Tree) -> Review {
    let (line, mut searcher) = (tree.path(tree.end()), Searcher::new());
    loop {
        let review = Review::read(tree, &line, NODES);
        let inquiries: Vec<_> = review.inquiries(tree).collect();
        if inquiries.is_empty() {
            return review;
        }
        inquiries.into_iter().for_each(|it| it.finish(&mut searcher).write(tree));
    }
}

fn marked(record: &str) -> Vec<usize> {
    review(&mut tree_of(record)).mistakes().map(|(ply, _)| ply).collect()
}

#[test]
fn a_three_that_is_left_open_is_marked_however_low_the_chance_was() {
    for (record, ply) in [("g8f7h8g7i8h7f8e8j8", 6), ("i7h6g6g7f8h7h8g8g9i6j6f10k5", 10)] {
        let review = review(&mut tree_of(record));
        let fault = review.mistake(ply).map(|it| it.fault);
        assert!(matches!(fault, Some(Fault::AllowedWin { .. })), "{record}: {review:?}");
    }
}

#[test]
fn a_side_that_is_lost_is_blamed_once() {
    let marked = marked("h8i9i7h10j6a1g9a2k5");
    assert!(marked.contains(&6) && !marked.contains(&8), "{marked:?}");
}

#[test]
fn the_order_the_steps_and_the_searchers_past_change_nothing() {
    let record = "h8i9i7g9h9h7j8g8g10i8j6k5j7j9a1j4";
    let (mut plain, mut other) = (tree_of(record), tree_of(record));
    assert!(review(&mut plain).mistakes().count() > 0);
    let (line, mut searcher) = (other.path(other.end()), Searcher::new());
    while let Some(mut inquiry) = { Review::read(&other, &line, NODES).inquiries(&other).last() } {
        let mut elsewhere = Position::new(Rule::Renju, 15).unwrap();
        elsewhere.play("g7".parse().unwrap()).unwrap();
        searcher.start(&elsewhere, Limits::new().nodes(3_000)).unwrap();
        while searcher.step(&mut [], 100, 0) == Progress::Pending {}
        let finding = std::iter::repeat_with(|| inquiry.step(&mut searcher, 61)).flatten().next();
        finding.unwrap().write(&mut other);
    }
    let notes = |tree: &Tree| -> Vec<_> {
        let of = |&node| ["RATING", "VERDICT"].map(|name| tree.private(node, name).into_owned());
        line.iter().map(of).collect()
    };
    assert_eq!(notes(&plain), notes(&other));
}

#[test]
fn prescribed_stones_are_not_blamed() {
    let moves = "8,8,0\n1,1,0\n9,8,0\n1,15,0\n10,8,0\n15,1,0\n11,8,30\n";
    let judged = format!("Piskvorky 15x15, 11:11, 0\n{moves}a\nb\n-1\n1,Freestyle15\n");
    assert_eq!(marked(&judged), []);
    assert_ne!(marked("h8a15i8a1j8o15k8"), []);
}

#[test]
fn a_stone_before_a_swap_is_judged_by_its_balance_and_a_kept_offer_not_at_all() {
    let swap2 = "(;SSOPENING[Swap2];B[hh];W[hg];B[ig]SSCHOICES[black])";
    let mut tree = tree_of(swap2);
    let review = review(&mut tree);
    let faults: Vec<_> = review.mistakes().map(|(ply, it)| (ply, it.fault)).collect();
    assert!(matches!(faults[..], [(3, Fault::Unbalanced { lead: 700.. })]), "{}", tree.to_sgf());
    let stones = ";B[hh];W[hg];B[ig]SSCHOICES[black];W[gi]SSOFFERS[aa][ba];B[aa])";
    assert!(!marked(&format!("(;RU[Renju]SSOPENING[RIF]{stones}")).contains(&5));
    assert!(marked(&format!("(;RU[Renju]{stones}")).contains(&5));
}

#[test]
fn annotating_adds_the_verdict_and_the_better_line_once_and_erasing_leaves_the_game() {
    let record = "(;B[hh];W[hg];B[ih];W[ig];B[jh];W[aa]C[Mine])";
    let mut tree = tree_of(record);
    let review = review(&mut tree);
    erase(&mut tree);
    assert_eq!(tree, tree_of(record));
    (0..2).for_each(|_| review.annotate(&mut tree, ToString::to_string));
    let (last, mistake) = (tree.end(), review.mistake(6).unwrap());
    assert_eq!(tree.comment(last), format!("Mine\n{mistake}"));
    let tried = tree.children(tree.parent(last).unwrap()).map(|it| tree.move_at(it).unwrap().point);
    assert_eq!(tried.collect::<Vec<_>>(), ["a15".parse::<Point>().ok(), Some(mistake.better())]);
}
