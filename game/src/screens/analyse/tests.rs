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
            let denies = |study: &Study| {
                ["no win", "no forced win"]
                    .iter()
                    .any(|it| words(study).to_lowercase().contains(it))
            };
            assert!(denies(&study), "{}", words(&study));
            study.findings.win = Some(11);
            assert!(words(&study).contains("wins in 6 moves") && !denies(&study));
        }
    }
}

#[test]
fn a_line_is_worth_the_opposite_one_move_earlier() {
    let earlier = |it: Line| it.after("a1".parse().unwrap());
    assert_eq!(earlier(line("h8", 1000, Some(3))).win_in, Some(-4));
    assert_eq!(earlier(line("h8", 0, Some(-2))).win(), Some(3));
    assert_eq!(earlier(line("h8", 450, None)).percent(), 55);
}
