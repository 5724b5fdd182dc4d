//! A record keeps its opening rule, its swaps and its offers.

use stackstone_engine::{Colour, Opening, OpeningAction::*, OpeningRule, OpeningStage, Symmetry};
use stackstone_records::{FileFormat, Loss, NodeId, Reader, Tree, Writer};

const SOOSORV: &str = "(;RU[Renju]SSOPENING[Soosorv-8];B[hh];W[hg];B[hf]SSCHOICES[black]\
                       ;W[hi]SSCHOICES[2][black]SSOFFERS[gg][jh];B[jh];W[aa])";

fn read(sgf: &str) -> Tree {
    Reader::new().read_trees(sgf.as_bytes()).unwrap().games.remove(0)
}

fn at_the_end(tree: &Tree) -> Option<Opening> {
    tree.opening(tree.end())
}

#[test]
fn the_choices_outlast_sgf_and_turn_with_the_board() {
    let mut tree = read(SOOSORV);
    let fourth = tree.line(NodeId::ROOT).nth(4).unwrap();
    let [g9, j8] = ["g9", "j8"].map(|name| Offer(name.parse().unwrap()));
    let choices = [Declare(2), Take(Colour::Black), g9, j8];
    assert_eq!(tree.choices(fourth), choices);
    tree.set_choices(fourth, &[]);
    assert!(at_the_end(&tree).is_none());
    tree.set_choices(fourth, &choices);

    tree.transform(Symmetry::LEFT_RIGHT);
    let tree = read(&tree.to_sgf());
    let opening = at_the_end(&tree).unwrap();
    assert_eq!(tree.opening_rule(), Some(OpeningRule::Soosorv8));
    assert_eq!((opening.stage(), opening.colour_of(1)), (OpeningStage::Over, Colour::Black));
    assert!(opening.offers().map(|point| point.to_string()).eq(["f8", "i9"]));
}

#[test]
fn a_line_that_breaks_the_rule_opens_with_no_opening() {
    for (sound, broken) in [
        ("W[hg]", "W[ab]"),
        ("W[hg]", "B[hg]"),
        ("W[hg]", "W[]"),
        ("[2]", "[9]"),
        ("[2]", "[two]"),
        ("[gg][jh]", "[fh][jh]"),
        (";B[jh]", ";B[kh]"),
        ("RU[Renju]", "AB[oo]"),
        ("Soosorv-8", "Sakata"),
    ] {
        assert!(at_the_end(&read(&SOOSORV.replace(sound, broken))).is_none(), "{broken}");
    }
}

#[test]
fn the_other_formats_say_that_they_lose_it() {
    for &format in FileFormat::ALL {
        let losses = Writer::new(format).write(&[read(SOOSORV)]).unwrap().losses;
        assert_eq!(losses.contains(&Loss::Opening), format != FileFormat::Sgf, "{format:?}");
    }
}
