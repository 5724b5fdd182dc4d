//! Builds that leave out rules and sizes, held against the whole engine.

use std::process::Command;

use stackstone_firmware_tests::process::{cargo, output};

fn run(variables: &[(&str, &str)]) -> Command {
    let mut run = cargo("ports", "ports/target/selection");
    run.args(["run", "--package=selection"]).envs(variables.iter().copied());
    run
}

// One test, since the builds share a folder.
#[test]
fn what_is_built_plays_as_ever_and_the_rest_is_refused() {
    let whole = output(&mut run(&[]));
    let part = output(&mut run(&[
        ("STACKSTONE_RULES", "Caro, renju"),
        ("STACKSTONE_MAX_SIZE", "15"),
        ("STACKSTONE_JOURNAL", "128"),
    ]));
    assert_eq!((whole.lines().count(), part.lines().count()), (25, 25));
    assert!(!whole.contains("leaves out") && !whole.contains("Err"));
    for (whole, part) in whole.lines().zip(part.lines()) {
        let (rule, rest) = part.split_once(' ').unwrap();
        if rest.starts_with("16") {
            assert_eq!(rest.matches("the board size must be 5 to 15, not 16").count(), 3, "{part}");
        } else if ["caro", "renju"].contains(&rule) {
            assert_eq!(part, whole);
        } else if rest.starts_with("named") {
            assert_eq!(rest.matches("Err(RuleLeftOut").count(), 2, "{part}");
        } else {
            let refusal = format!("this build leaves out {rule}, and has only: renju caro");
            assert_eq!(rest.matches(&refusal).count(), 3, "{part}");
        }
    }

    for (name, value) in
        [("STACKSTONE_RULES", "gomoku"), ("STACKSTONE_MAX_SIZE", "23"), ("STACKSTONE_JOURNAL", "1")]
    {
        let failed = run(&[(name, value)]).output().unwrap();
        let said = String::from_utf8_lossy(&failed.stderr);
        assert!(said.contains(&format!("{name} must ")) && said.contains(&format!("not {value}")));
    }
}
