//! Links to positions, games and puzzles.

use super::tester::{Disk, ON_PAGE, PAGE, TWO_PEOPLE, Tester};
use crate::{
    Input,
    action::{Action, PuzzleAction, Screen, Travel, TreeAction},
};

fn link(tester: &mut Tester) -> String {
    tester.act(Action::CopyLink);
    tester.clipboard.strip_prefix(&format!("{PAGE}#")).unwrap().into()
}

fn following(fragment: &str) -> Tester {
    let mut tester = Tester::start(ON_PAGE);
    tester.handle(Input::Link(fragment.into()));
    tester
}

#[test]
fn a_plain_game_has_a_link_that_can_be_read() {
    let mut tester = Tester::start(&format!("{ON_PAGE} {TWO_PEOPLE} --rule renju --size 13"));
    assert_eq!(link(&mut tester), "v=2&moves=&rule=renju&size=13&date=2024-05-01&end");
    tester.click(&["g7", "h8", "a13"]);
    tester.act(Travel::Back);
    let fragment = link(&mut tester);
    assert_eq!(fragment, "v=2&moves=g7h8a13&rule=renju&size=13&date=2024-05-01&at=2&end");
    let mut other = following(&fragment);
    assert_eq!(other.document().tree().to_sgf(), tester.document().tree().to_sgf());
    other.expect("Opened at move 2.");
    assert_eq!(other.stones(), 2);
}

#[test]
fn a_link_keeps_all_of_a_game_and_the_place_in_it() {
    for sgf in [
        "(;PB[<b>&é=#%]PW[李];B[hh];W[ig])",
        "(;B[hh]C[<script>](;W[ig];B[aa])(;W[hg]LB[aa:x];B[bb]))",
        "(;AB[aa][bb]AW[cc]PL[W])",
        "(;RE[W+R];B[hh];W[];B[ig])",
    ] {
        let mut tester = Tester::start(&format!("{ON_PAGE} {sgf}"));
        tester.act(TreeAction::Variation(1));
        let other = following(&link(&mut tester));
        assert_eq!(other.document().tree().to_sgf(), tester.document().tree().to_sgf());
        assert_eq!(other.document().position(), tester.document().position(), "{sgf}");
    }
}

#[test]
fn links_that_people_write_or_paste_open() {
    for fragment in ["h8i9", "H8%20I9", "h8,i9&rule=freestyle", "utm=x&moves=h8+i9&at=2"] {
        assert_eq!(following(fragment).lines(), ["h8i9"], "{fragment}");
    }
    let mut desktop = Tester::start("");
    desktop.handle(Input::Paste(format!(" {PAGE}#moves=h8i9\n")));
    assert_eq!(desktop.lines(), ["h8i9"]);
}

#[test]
fn a_bad_link_is_explained_and_loses_nothing() {
    let packed = link(&mut Tester::start(&format!("{ON_PAGE} (;B[hh]C[note])")));
    for (fragment, cause) in [
        ("moves=h8h8", "h8"),
        ("moves=h8z99", "z99"),
        ("moves=h8&rule=chess", "rule=chess"),
        ("moves=h8&size=999", "size=999"),
        ("moves=h8&size=99", "99"),
        ("moves=h8&at=2", "at=2"),
        ("colour=red", "holds no moves"),
        ("puzzle=a1b1a2b2a3b3a4b4a5", "not over"),
        (&packed[..packed.len() - 4], "cut short"),
        (&"h8".repeat(20_000), "too long"),
    ] {
        let mut tester = Tester::on(&Disk::default(), &format!("{ON_PAGE} a1b2"));
        tester.handle(Input::Link(fragment.into()));
        tester.expect("Could not open the link");
        tester.expect(cause);
        tester.restart();
        assert_eq!(tester.lines(), ["a1b2"]);
    }
}

#[test]
fn a_game_too_large_for_a_link_says_so() {
    let mut random = fastrand::Rng::with_seed(0);
    let comment: String = (0..60_000).map(|_| random.alphanumeric()).collect();
    let mut tester = Tester::start(&format!("{ON_PAGE} (;B[hh]C[{comment}])"));
    tester.act(Action::CopyLink);
    tester.expect("too large for a link");
    assert_eq!(tester.clipboard, "");
}

#[test]
fn a_link_leads_to_a_puzzle_of_the_book() {
    let mut tester = Tester::start(ON_PAGE);
    tester.act(Screen::Puzzles);
    tester.act(PuzzleAction::Choose(17));
    assert_eq!(following(&link(&mut tester)).texts(), {
        tester.wait(60_000);
        tester.texts()
    });
}

#[test]
fn any_position_can_be_a_puzzle_which_outlasts_a_restart() {
    let mut tester = following("puzzle=h8a1i8a3j8a5");
    tester.restart();
    tester.settle();
    tester.expect("It can be done in 2 moves");
    let mut tester = following("puzzle=h8a1");
    tester.settle();
    tester.expect("No forced win was found from here.");
}

#[test]
fn a_link_to_a_defence_of_ones_own_is_a_defence() {
    let fragment = "v=2&puzzle=h8a1i8a3j8&rule=freestyle&saves=g8k8&win=3&end";
    let mut tester = Tester::on(&following(fragment).disk, ON_PAGE);
    assert_eq!(link(&mut tester), fragment);
    tester.click(&["k8"]);
    tester.settle();
    tester.expect("Solved");
}

#[test]
fn other_programs_links_are_pasted() {
    let mut tester = Tester::start("");
    tester.handle(Input::Paste("https://www.playok.com/p/?g=gm+h8g7i7j6#4".into()));
    assert_eq!(tester.lines(), ["h8g7i7j6"]);
    tester.handle(Input::Paste("https://www.renjutool.asia/renju.html#D4&C3&&7&0".into()));
    assert_eq!((tester.stones(), tester.document().position().size()), (2, 7));
    tester.handle(Input::Paste("https://www.playok.com/p/?g=gm100000001#12".into()));
    tester.expect("holds no moves");
}
