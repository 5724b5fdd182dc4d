use stackstone_engine::Verdict;

use super::*;
use crate::{language::Language, model::Settings};

fn line(point: &str, permille: u16, win_in: Option<i32>) -> Line {
    Line { moves: vec![point.parse().unwrap()], permille, win_in }
}

#[test]
fn no_answer_of_the_solvers_denies_a_win_that_the_search_has() {
    let model = Model::new(Settings::default(), Language::ENGLISH, String::new(), 0);
    for question in [Question::Win, Question::WinByFours] {
        for verdict in [Verdict::None, Verdict::Unknown] {
            let mut study = Study::default();
            study.findings.task = Task::NotFound(question, verdict);
            let words = |study: &Study| study.status(Language::ENGLISH, model.document()).1;
            assert!(words(&study).to_lowercase().contains("no "));
            study.findings.note_win(&line("h6", 1000, Some(11)));
            assert!(words(&study).contains("wins in 6 moves") && !words(&study).contains("no "));
        }
    }
}

#[test]
fn a_proven_win_replaces_the_estimate_of_its_move() {
    let mut survey = survey::Survey::default();
    survey.lines = vec![line("a1", 700, None), line("h6", 600, None)];
    let mut findings = Findings::default();
    findings.task = Task::Survey(survey);
    for plies in [13, 9, 11] {
        findings.note_win(&line("h6", 1000, Some(plies)));
    }
    assert_eq!(findings.lines(), [&line("h6", 1000, Some(9)), &line("a1", 700, None)]);
}

#[test]
fn a_line_is_worth_the_opposite_one_move_earlier() {
    let earlier = |it: Line| it.after("a1".parse().unwrap());
    assert_eq!(earlier(line("h8", 1000, Some(3))).win_in, Some(-4));
    assert_eq!(earlier(line("h8", 0, Some(-2))).win(), Some(3));
    assert_eq!(earlier(line("h8", 450, None)).percent(), 55);
}
