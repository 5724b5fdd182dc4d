//! Lessons, puzzles in attack and in defence, and the rating.

use super::tester::{Disk, ON_PAGE, TWO_PEOPLE, Tester};
use crate::{
    Input, Key,
    action::{Action, PuzzleAction, Screen},
    draw::Shape,
    ui::Theme,
};

fn puzzles_on(disk: &Disk, arguments: &str) -> Tester {
    let mut game = Tester::on(disk, arguments);
    game.app.session.screens.puzzles.nodes = 20_000;
    game.resize((1040, 720), 1.0);
    game.click(&["Puzzles"]);
    game
}

fn puzzles(arguments: &str) -> Tester {
    puzzles_on(&Disk::default(), arguments)
}

impl Tester {
    /// The headline and the detail, as a screen reader announces them.
    pub fn status(&mut self) -> (String, String) {
        self.app.refresh();
        self.app.focus.frame.status.clone().unwrap()
    }

    #[track_caller]
    fn try_move(&mut self, point: &str) {
        self.click(&[point]);
        self.settle();
    }

    fn rating(&self) -> i32 {
        self.app.session.context.model.progress.achievements().rating.value
    }

    fn difficulty(&mut self) -> i32 {
        let texts = self.texts();
        texts
            .iter()
            .skip_while(|it| *it != "This puzzle")
            .find_map(|it| it.parse().ok())
            .unwrap_or_else(|| panic!("{texts:?}"))
    }

    /// All that a screen reader is told.
    fn spoken(&mut self) -> String {
        self.app.refresh();
        serde_json::to_string(&self.app.outline()).unwrap()
    }
}

/// Returns the moves.
#[track_caller]
fn solve_by_hints(game: &mut Tester) -> Vec<String> {
    let mut moves = Vec::new();
    while !game.status().0.starts_with("Solved") {
        for _ in 0..3 {
            game.act(Action::Hint);
            game.settle();
        }
        let status = game.status();
        let hint = status.0.strip_prefix("Hint: try ").unwrap_or_else(|| panic!("{status:?}"));
        game.try_move(hint);
        assert_ne!(game.status().0, "Not the move");
        moves.push(hint.into());
    }
    moves
}

/// Learns the moves on a copy of the disk.
fn solve_alone(game: &mut Tester) {
    for point in solve_by_hints(&mut puzzles_on(&game.disk.copy(), "")) {
        game.try_move(&point);
    }
    assert_eq!(game.status().0, "Solved!");
}

#[test]
fn a_wrong_try_in_a_lesson_is_marked_answered_and_explained_and_the_lesson_stays() {
    let mut game = puzzles("");
    game.click(&["Block a four"]);
    game.try_move("e5");
    let explanation = "Your e5 does not block the four. White still makes five at k9.";
    assert_eq!(game.status(), ("Not the move".into(), explanation.into()));
    game.expect("White has a four, and wins next move");
    assert!(game.spoken().contains("e5, Black, wrong try") && game.spoken().contains("k9, White"));
    game.click(&["Try again"]);
    assert_eq!(game.stones(), 8);
    game.try_move("e5");
    // The next try needs no button.
    game.try_move("a1");
    assert!(game.shows("Your a1") && game.stones() == 10);
    game.key(Key::Enter);
    assert_eq!(game.stones(), 8);
    game.try_move("k9");
    game.expect("Solved! Black's k9 blocks a four.");
    game.expect("White has a four, and wins next move");
    assert!(game.spoken().contains("k9, Black, right move"));
    assert!(game.spoken().contains("Block a four, Solved alone"));
}

#[test]
fn a_right_answer_shows_the_five_that_it_leads_to() {
    let mut game = puzzles("");
    game.click(&["Make a four-three", "k8"]);
    game.expect("Black's k8 makes a four and an open three. White must block the four");
    (0..4).for_each(|_| game.key(Key::Right));
    assert_eq!(game.status().0, "Black's win: move 3 of 3");
    assert!(game.shows("makes five") && game.stones() == 15);
}

#[test]
fn the_lesson_on_forcing_a_foul_has_its_red_cross() {
    let mut game = puzzles("--rule renju");
    game.click(&["Force a foul"]);
    game.expect("the red cross");
    let is_red =
        |it: &&Shape| matches!(it, Shape::Line { colour, .. } if *colour == Theme::MARK_RED);
    assert_eq!(game.app.focus.frame.shapes.iter().filter(is_red).count(), 2);
    assert!(game.spoken().contains("j8, foul"));
    game.click(&["i9"]);
    game.expect("Solved! White's i9 makes a four, and the block at j8 is a foul.");
}

#[test]
fn a_wasted_move_is_wrong_though_the_win_survives_it() {
    let mut game = puzzles("");
    // Black has two open threes, and White can stop only one.
    game.handle(Input::Link("puzzle=h8a1i8o1j8a15d3o15d4o8d5a8".into()));
    game.settle();
    game.try_move("n13");
    game.expect("Not the move Your n13 makes neither a four nor an open three.");
    game.expect("The quickest win now found for Black takes 2 moves.");
}

#[test]
fn on_a_phone_a_lesson_that_is_chosen_from_far_down_shows_its_text() {
    let mut game = puzzles("");
    game.resize((360, 640), 1.0);
    let (x, y) = game.place_of("Lessons");
    (0..3).for_each(|_| game.drag((x, y), (0.0, -120.0)));
    game.tap(&["Make a four-three"]);
    assert_eq!(game.status().0, "Make a four-three");
    assert!(game.app.focus.attention.scroll.iter().all(|&it| it == 0.0));
    game.tap(&["Play", "Puzzles"]);
    assert!(game.app.focus.attention.scroll.iter().all(|&it| it == 0.0));
}

#[test]
fn a_double_tap_or_click_on_next_passes_over_no_lesson() {
    let mut once = puzzles("");
    once.click(&["Next puzzle"]);
    for double in [Tester::double_tap, Tester::double_click] {
        let mut twice = puzzles("");
        let place = twice.place_of("Next puzzle");
        double(&mut twice, place);
        assert_eq!(twice.status(), once.status());
    }
}

#[test]
fn lessons_come_first_and_take_one_move_each() {
    let (mut game, mut lessons) = (puzzles("--rule renju"), 0);
    while !game.shows("to play and win") {
        assert_eq!(solve_by_hints(&mut game).len(), 1);
        game.click(&["Next puzzle"]);
        game.expect("Renju ·");
        lessons += 1;
    }
    assert_eq!((lessons, game.rating()), (9, 800));
}

#[test]
fn the_puzzles_follow_the_rule_that_is_played_until_another_is_chosen() {
    let mut game = puzzles("");
    assert!(game.status().0 == "Make five" && game.shows("Freestyle"));
    solve_by_hints(&mut game);
    let mut game = puzzles_on(&game.disk, "--rule standard");
    assert!(game.status().0 == "Block a four" && game.shows("Standard"));
    game.click(&["Attack", "Standard · 15×15", "Renju", "Play", "Puzzles"]);
    game.restart();
    assert!(game.shows("to play and win") && game.shows("Renju"));
}

#[test]
fn a_refutation_is_short_and_is_stepped_through() {
    let mut game = puzzles("");
    game.click(&["Defence"]);
    for _ in 0..8 {
        let (stones, task) = (game.stones(), game.status().1);
        let length = task.split(' ').find_map(|word| word.parse::<usize>().ok()).unwrap();
        game.try_move("a1");
        game.expect(&format!("wins by force in {length} moves."));
        for shown in 2..=2 * length {
            assert_eq!(game.stones(), stones + shown);
            game.key(Key::Right);
        }
        game.expect(&format!("move {length} of {length}"));
        game.key(Key::Left);
        assert_eq!(game.stones(), stones + 2 * length - 1);
        game.click(&["Next puzzle"]);
    }
}

#[test]
fn hints_come_in_stages_and_a_puzzle_that_had_one_is_not_solved_alone() {
    let mut game = puzzles("");
    game.click(&["Attack"]);
    for stage in ["Hint: what to look for", "Hint: where to look", "Hint: try "] {
        game.click(&["Hint"]);
        game.settle();
        assert!(game.status().0.starts_with(stage));
    }
    let (moves, rating) = (solve_by_hints(&mut game), game.rating());
    assert!(rating < 800 && game.status().0 == "Solved with help");
    game.expect("0 of 186 solved alone, 1 with help");
    let key = game.app.session.context.model.progress.current.clone();
    let replay = |game: &mut Tester| {
        game.handle(Input::Link(format!("puzzle={}", key.rsplit(' ').next().unwrap())));
        moves.iter().for_each(|point| game.try_move(point));
        game.status().0
    };
    let mut game = puzzles_on(&game.disk, "");
    assert_eq!(replay(&mut game), "Solved with help");
    // After other work it can be earned, though the rating keeps to the first try.
    game.click(&["Lessons", "l8"]);
    assert_eq!((replay(&mut game), game.rating()), ("Solved!".into(), rating));
}

#[test]
fn the_solution_and_analyse_count_as_help() {
    for (action, rating_falls) in
        [(PuzzleAction::Solution.into(), true), (Action::from(Screen::Analyse), false)]
    {
        let mut game = puzzles("");
        game.click(&["Attack"]);
        let moves = solve_by_hints(&mut puzzles_on(&game.disk.copy(), ""));
        game.act(action);
        game.think(if rating_falls { 10_000 } else { 0 });
        let mut game = puzzles_on(&game.disk, "");
        moves.iter().for_each(|point| game.try_move(point));
        assert_eq!((&*game.status().0, game.rating() < 800), ("Solved with help", rating_falls));
    }
}

#[test]
fn the_rating_picks_the_next_puzzle() {
    let mut game = puzzles("");
    game.click(&["Defence"]);
    for _ in 0..4 {
        let before = game.rating();
        assert!((game.difficulty() - before).abs() < 100);
        solve_alone(&mut game);
        assert!(game.rating() > before);
        game.click(&["Next puzzle"]);
    }
    let before = game.rating();
    game.try_move("a1");
    let after = game.rating();
    game.expect(&format!("Your rating {after} {:+}", after - before));
    game.try_move("o1");
    assert!(after < before && game.rating() == after);
    game.click(&["Attack", "Freestyle · 15×15", "Harder"]);
    let difficulty = game.difficulty();
    assert!((150..450).contains(&(difficulty - after)), "{difficulty} for {after}");
    let skipped: std::collections::BTreeSet<_> = (0..10)
        .map(|_| {
            game.click(&["Next puzzle"]);
            game.app.session.context.model.progress.current.clone()
        })
        .collect();
    assert_eq!((skipped.len(), game.rating()), (10, after));
}

#[test]
fn two_windows_and_a_backup_merge_their_tries() {
    let (disk, mut elsewhere) = (Disk::default(), puzzles(ON_PAGE));
    let [mut first, mut second] = [(); 2].map(|()| puzzles_on(&disk, ""));
    first.click(&["Defence"]);
    solve_alone(&mut first);
    second.click(&["Attack"]);
    solve_by_hints(&mut second);
    elsewhere.click(&["Defence", "Next puzzle"]);
    elsewhere.try_move("a1");
    let backup = super::backup::back_up(&mut elsewhere);
    let mut ratings = Vec::new();
    for _ in 0..2 {
        super::backup::restore(&mut first, &backup, "have joined yours");
        let mut game = puzzles_on(&disk.copy(), "");
        let rating = game.app.session.context.model.progress.achievements().rating;
        assert_eq!(rating.count, 3);
        ratings.push(rating);
        game.expect("1 with help");
        game.click(&["Defence"]);
        assert!(game.shows("Solved alone") && game.shows("Not solved"));
    }
    assert_eq!(ratings[0], ratings[1]);
}

#[test]
fn what_the_last_release_stored_is_solved_and_moves_no_rating() {
    const KEY: &str = "freestyle 15 i8j7i9i7h7j9h8j8j10";
    let file = format!(
        r#"{{"version":1,"data":{{"solved":["{KEY}"],"current":"{KEY}","rule":"freestyle","mistakes":["0 freestyle 15 3 h8a1i8a3j8a5"]}}}}"#
    );
    let mut game = puzzles_on(&Disk::with(&[("puzzles.json", file.as_bytes())]), "");
    assert!(game.shows("1 of 56 solved") && game.shows("Solved alone"));
    game.try_move("a1");
    assert!(game.shows("Solved alone") && game.rating() == 800);
    game.click(&["Mine"]);
    game.expect("you missed a win in 2 moves");
}

#[test]
fn a_reviews_missed_and_allowed_wins_become_puzzles() {
    let mut game = puzzles(TWO_PEOPLE);
    game.click(&["Mine"]);
    game.expect("Review a game that you played");
    game.click(&["Play"]);
    game.click(&["h8", "h9", "i8", "i9", "j10", "j9", "a1", "a15"]);
    game.review_quickly();
    let mut game = puzzles_on(&game.disk, "");
    game.click(&["Mine"]);
    let mut seen = Vec::new();
    while game.shows("In your game") {
        seen.push(game.status().0);
        game.try_move("o1");
        game.expect("Not the move Your o1 ");
        solve_by_hints(&mut game);
        game.click(&["Next puzzle"]);
    }
    for task in ["Black to defend", "White to play and win"] {
        assert!(seen.iter().any(|it| it == task), "{task}: {seen:?}");
    }
    assert_eq!(game.rating(), 800);
}

#[test]
fn the_mistakes_of_a_record_are_not_the_users() {
    let mut game = Tester::start("");
    game.handle(Input::Paste("h8h9i8i9j10j9a1a15".into()));
    game.review_quickly();
    game.expect("missed a win");
    assert!(game.app.session.context.model.progress.mistakes.is_empty());
}

#[test]
fn a_four_in_defence_only_puts_the_threat_off() {
    let mut game = puzzles("");
    let mistakes = &mut game.app.session.context.model.progress.mistakes;
    mistakes.extend(["nonsense", "g8 freestyle 15 3 a1h8a2i8a3j8"].map(String::from));
    game.click(&["Puzzles", "Mine"]);
    game.try_move("a4");
    game.expect("Defend again Black's a4 makes a four. White's a5 blocks a four.");
    solve_by_hints(&mut game);
    game.expect("White was threatening a win");
}

#[test]
fn a_half_solved_puzzle_comes_back_and_can_be_finished() {
    let mut game = puzzles("");
    game.handle(Input::Link("puzzle=h8a1i8o1j9a15j10o15".into()));
    game.settle();
    game.try_move("j8");
    let (_, detail) = game.status();
    let mut game = puzzles_on(&game.disk, "");
    assert!(game.stones() == 10 && detail.starts_with(&game.status().1));
    solve_by_hints(&mut puzzles_on(&game.disk.copy(), ""));
    game.click(&["Undo"]);
    game.restart();
    assert_eq!(game.stones(), 8);
}
