use super::{book::Task, *};

#[test]
fn each_lesson_has_an_answer_and_few_under_every_rule() {
    let book = book();
    for puzzle in book.iter().filter(|puzzle| puzzle.shelf == Shelf::Lessons) {
        let (Task::Lesson(lesson), position) = (&puzzle.task, &puzzle.position) else { panic!() };
        let answers = position.points().filter(|&point| lesson.is_answer(position, point)).count();
        assert!((1..=4).contains(&answers), "{answers} in {}", puzzle.key);
        let has_foul = position.points().any(|point| position.foul(point).is_some());
        assert_eq!(
            has_foul,
            crate::language::Language::ENGLISH.say(lesson.title).contains("foul"),
            "{}",
            puzzle.key
        );
    }
}

#[test]
fn every_rule_has_every_kind_of_puzzle() {
    let puzzles = Puzzles::new(&Progress::default());
    let shelves = (1..=book::GRADES).map(Shelf::Attack).chain([Shelf::Lessons, Shelf::Defence]);
    for (shelf, &rule) in shelves.flat_map(|shelf| Rule::ALL.iter().map(move |it| (shelf, it))) {
        assert!(puzzles.on_shelf(rule, shelf).len() >= 2, "{rule} {shelf:?}");
    }
}
