use stackstone_engine::Rule;

use super::*;

impl Puzzles {
    pub fn is_at_end_of_line(&self) -> bool {
        self.attempt.verdict().unwrap().line.is_at_end()
    }
}

#[test]
fn each_lesson_has_an_answer_and_few_under_every_rule() {
    let book = book();
    for puzzle in book.iter().filter(|puzzle| puzzle.shelf == Shelf::Lessons) {
        let (Task::Lesson(lesson), position) = (&puzzle.task, &puzzle.position) else { panic!() };
        let answers = position.points().filter(|&point| lesson.is_answer(position, point)).count();
        assert!((1..=4).contains(&answers), "{answers} in {}", puzzle.key);
        let has_foul = position.points().any(|point| position.foul(point).is_some());
        let title = crate::language::Language::ENGLISH.say(lesson.title);
        assert_eq!(has_foul, title.contains("foul"), "{}", puzzle.key);
    }
}

#[test]
fn every_rule_has_rated_puzzles_for_beginners_and_for_club_players() {
    let puzzles = Puzzles::new(&Progress::default());
    for &rule in Rule::ALL {
        for (shelf, hard) in [(Shelf::Attack, 1800), (Shelf::Defence, 1300)] {
            let all = puzzles.on_shelf(rule, shelf).map(|index| puzzles.book[index].difficulty);
            assert!(
                all.clone().min() < Some(Some(900)) && all.max() > Some(Some(hard)),
                "{rule} {shelf:?}"
            );
        }
    }
}
