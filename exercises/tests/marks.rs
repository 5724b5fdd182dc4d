//! Each exercise as a student runs it: the starting file falls short, the answer passes, and the
//! manual has both scores.

use std::{
    fs,
    io::Write,
    process::{Command, Stdio},
};

use stackstone_tests::{example, root};

fn program(name: &str) -> Command {
    Command::new(example(name))
}

/// Whether it passed, and its score.
fn mark(name: &str) -> (bool, String) {
    let output = program(name).output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    let score = text.split_once("Score ").and_then(|(_, rest)| rest.split_once(','));
    let score = score.unwrap_or_else(|| panic!("{name} gave no score: {text}")).0;
    assert_eq!(output.status.success(), text.ends_with("Passed.\n"), "{name}: {text}");
    (output.status.success(), score.into())
}

fn check(number: u8) {
    let [start, answer] = ["exercise", "answer"].map(|kind| mark(&format!("{kind}-{number}")));
    assert_eq!((start.0, answer.0), (false, true), "{start:?} and {answer:?}");
    let page = fs::read_to_string(root().join("docs/exercises.md")).unwrap();
    let row = page.lines().find(|line| line.starts_with(&format!("| {number} |"))).unwrap();
    let scores = format!("| {} | {} |", start.1, answer.1);
    assert!(row.ends_with(&scores), "the manual should have {scores} in {row}");
}

macro_rules! exercises {
    ($($name:ident: $number:literal),*) => {$(
        #[test]
        #[ignore = "plays two whole matches: tools/test --exercises runs it"]
        fn $name() {
            check($number)
        }
    )*};
}

exercises!(evaluation: 1, move_order: 2, deepening: 3, fours: 4, node_stack: 5, two_kib: 6);

#[test]
fn a_students_player_is_a_gomocup_program() {
    let mut brain = program("answer-6");
    let brain = brain.arg("gomocup").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
    let mut brain = brain.unwrap();
    let four = "START 15\nBOARD\n3,3,2\n2,3,1\n4,3,2\n9,9,1\n5,3,2\n9,12,1\n6,3,2\nDONE\n";
    brain.stdin.take().unwrap().write_all(four.as_bytes()).unwrap();
    assert_eq!(brain.wait_with_output().unwrap().stdout, b"OK\n7,3\n");
}

#[test]
fn a_students_search_can_be_traced() {
    for (name, roots) in [("answer-1", 1), ("answer-3", 2), ("answer-6", 1)] {
        let output = program(name).args(["trace", "--depth", "4", "h8i9"]).output().unwrap();
        let text = String::from_utf8(output.stdout).unwrap();
        let entered =
            |what: &str| text.lines().filter(|line| line.trim().starts_with(what)).count();
        assert_eq!(
            (entered("enter root"), entered("return ")),
            (roots, entered("enter ")),
            "{name}"
        );
        assert!(text.ends_with(&format!(", {} nodes\n", entered("enter ") - roots)), "{text}");
    }
}
