//! The memory as its owner uses it, with made-up searches.

use std::collections::BTreeMap;

use stackstone_engine::{Game, Point, Position, Rule, parse_pos};
use stackstone_memory::{Memory, Search, USUAL_LIMIT};
use stackstone_review::{Rating, Worth};

type Folder = BTreeMap<String, Vec<u8>>;

const START: &str = "h8i9k8";

fn points(moves: &str) -> Vec<Point> {
    parse_pos(moves).map(Result::unwrap).collect()
}

fn game(moves: &str) -> Game {
    let mut game = Game::new(Rule::Freestyle, 15).unwrap();
    points(moves).into_iter().for_each(|point| game.play(point).unwrap());
    game
}

fn chance(line: &str, permille: u16) -> Rating {
    Rating { worth: Worth::estimate(permille), line: points(line) }
}

fn win(line: &str, plies: u16) -> Rating {
    Rating { worth: Worth { permille: 1000, plies: Some(plies) }, line: points(line) }
}

/// A window, with the position that it shows.
struct Window(Memory, Position);

impl Window {
    fn at(moves: &str, folder: &mut Folder) -> Self {
        let mut window = Self(Memory::default(), game("").position().clone());
        window.go(moves, moves, folder);
        window
    }

    /// Shows a position of a line.
    fn go(&mut self, line: &str, shown: &str, folder: &mut Folder) {
        self.1 = game(shown).position().clone();
        self.0.attend(&game(line), &self.1);
        self.sync(folder);
    }

    fn sync(&mut self, folder: &mut Folder) {
        for _ in 0..8 {
            let Some(errand) = self.0.errand(0, true) else { return };
            self.0.receive(errand.run(folder));
        }
        panic!("the memory never comes to rest");
    }

    fn search(&mut self, depth: u32, lines: &[Rating]) {
        self.0.note(&self.1, Search { lines, depth, left_out: &[] });
    }

    fn value(&self) -> Option<(Rating, u8)> {
        self.0.value(&self.1)
    }

    fn chances(&self) -> Vec<u16> {
        self.0.lines(&self.1).iter().map(|known| known.rating.worth.permille).collect()
    }
}

#[test]
fn the_deepest_result_stays_and_a_proof_outranks_it() {
    let folder = &mut Folder::new();
    let mut window = Window::at(START, folder);
    window.search(22, &[chance("j8j9", 60)]);
    window.search(14, &[chance("g7g8", 280), chance("j8i8", 250), chance("a1", 20)]);
    assert_eq!(window.value(), Some((chance("j8j9", 60), 22)));
    assert_eq!(window.chances(), [60, 60, 20]);
    for plies in [9, 7, 11] {
        window.0.note_win(&window.1, &win("g7", plies));
    }
    window.search(30, &[chance("g7", 500)]);
    window.sync(folder);
    assert_eq!(Window::at(START, folder).value().unwrap().0, win("g7", 7));
}

#[test]
fn an_image_in_another_order_is_known_after_a_restart_but_another_rule_is_not() {
    let folder = &mut Folder::new();
    let mut window = Window::at(START, folder);
    window.search(20, &[chance("j8j10", 400)]);
    window.sync(folder);
    let mut later = Window::at("e8g9h8", folder);
    assert_eq!(later.value(), Some((chance("f8f10", 400), 20)));
    later.1.set_rule(Rule::Renju);
    later.0.want(&later.1);
    later.sync(folder);
    assert_eq!(later.value(), None);
}

#[test]
fn a_line_is_handed_down_and_a_glance_there_changes_nothing_above() {
    let (folder, line) = (&mut Folder::new(), "h8i9k8j8j9");
    let mut window = Window::at(START, folder);
    window.search(22, &[chance("j8j9g7", 600)]);
    window.go(line, line, folder);
    window.search(12, &[chance("i7", 300)]);
    assert_eq!(window.value(), Some((chance("g7", 600), 20)));
    window.go(line, START, folder);
    assert_eq!(window.value(), Some((chance("j8j9g7", 600), 22)));
}

#[test]
fn what_is_found_further_down_corrects_the_positions_above() {
    let (folder, line) = (&mut Folder::new(), "h8i9k8j8j9");
    let mut window = Window::at(START, folder);
    window.search(12, &[chance("j8j9g7", 600), chance("i8", 450)]);
    window.go(line, line, folder);
    window.search(20, &[chance("g6", 300)]);
    window.go(line, START, folder);
    assert_eq!(window.chances(), [450, 300]);
    assert_eq!(window.0.lines(&window.1)[1].rating, chance("j8j9g6", 300));

    // In another game, which reaches the same position by other moves.
    let mut other = Window::at("k8i8h8i9", folder);
    other.0.note_win(&other.1, &win("j7", 9));
    other.sync(folder);
    let again = Window::at(START, folder);
    assert_eq!(again.0.worth_of(&again.1, points("i8")[0]), Some(Worth::lost_in(10)));
}

#[test]
fn one_refuted_move_is_no_loss_until_the_rest_are() {
    let (folder, line) = (&mut Folder::new(), "h8i9k8j8");
    let mut window = Window::at(START, folder);
    window.search(12, &[chance("j8j9", 600)]);
    window.go(line, line, folder);
    window.0.note_win(&window.1, &win("g7", 9));
    window.go(line, START, folder);
    assert_eq!(window.value(), None);

    let loss = |line| [Rating { worth: Worth::lost_in(6), line: points(line) }];
    // A move that the user has left out may hold.
    window.0.note(&window.1, Search { lines: &loss("a1"), depth: 9, left_out: &points("j8i8") });
    assert_eq!(window.value(), None);
    window.0.note(&window.1, Search { lines: &loss("i8"), depth: 9, left_out: &points("j8") });
    assert_eq!(window.value().unwrap().0.worth, Worth::lost_in(10));
    window.go(line, "h8i9", folder);
    assert_eq!(window.0.worth_of(&window.1, points("k8")[0]), Some(win("k8", 11).worth));
}

#[test]
fn two_windows_add_to_each_other_and_one_clears_for_both() {
    let folder = &mut Folder::new();
    let [mut one, mut other] = [0, 1].map(|_| Window::at(START, folder));
    one.search(20, &[chance("j8", 400)]);
    other.search(10, &[chance("j8", 700), chance("g7", 300)]);
    one.sync(folder);
    other.sync(folder);
    assert_eq!(other.chances(), [400, 300]);
    assert_eq!(other.0.size().unwrap().positions, 2, "with the move that led there");

    one.0.clear();
    one.sync(folder);
    other.search(11, &[chance("g7", 310)]);
    other.sync(folder);
    assert!(other.chances().is_empty() && Window::at(START, folder).chances().is_empty());
    assert_eq!((folder.len(), one.0.size().unwrap().positions), (1, 0));
}

#[test]
fn a_report_from_before_the_clearing_brings_nothing_back() {
    let folder = &mut Folder::new();
    let mut window = Window::at(START, folder);
    window.search(20, &[chance("j8", 400)]);
    let report = window.0.errand(0, true).unwrap().run(folder);
    window.0.clear();
    window.0.receive(report);
    window.sync(folder);
    assert!(window.chances().is_empty() && folder.len() == 1);
}

#[test]
fn news_is_stored_within_two_seconds() {
    let folder = &mut Folder::new();
    let mut window = Window::at(START, folder);
    window.search(20, &[chance("j8", 400)]);
    while let Some(errand) = window.0.errand(5_000, false) {
        window.0.receive(errand.run(folder));
    }
    assert!(folder.is_empty() && window.0.due_ms() == Some(7_000));
    window.0.errand(7_000, false).unwrap().run(folder);
    assert_eq!(Window::at(START, folder).chances(), [400]);
}

/// Changes each file, and mends its checksum.
fn rewrite(folder: &mut Folder, change: impl Fn(&mut [u8])) {
    for (_, bytes) in folder.iter_mut().filter(|it| it.0 != "index") {
        let (content, sum) = bytes.split_last_chunk_mut().unwrap();
        change(content);
        *sum = crc32fast::hash(content).to_le_bytes();
    }
}

fn stored() -> Folder {
    let mut folder = Folder::new();
    let mut window = Window::at(START, &mut folder);
    window.search(20, &[win("j8", 9), chance("g7", 400)]);
    window.sync(&mut folder);
    folder
}

#[test]
fn only_proofs_outlive_an_engine() {
    let folder = &mut stored();
    // The first record's fingerprint.
    rewrite(folder, |content| content[12] ^= 1);
    assert_eq!(Window::at(START, folder).chances(), [1000]);
}

#[test]
fn a_damaged_file_is_forgotten_and_a_newer_one_is_left_alone() {
    let whole = stored();
    for place in 0..whole.values().map(Vec::len).max().unwrap() {
        let mut folder = whole.clone();
        folder.values_mut().for_each(|bytes| bytes.truncate(place.min(bytes.len() - 1)));
        let mut window = Window::at(START, &mut folder);
        assert!(window.chances().is_empty());
        window.search(5, &[chance("j8", 400)]);
        window.sync(&mut folder);
    }
    let mut folder = whole;
    rewrite(&mut folder, |content| content[3] += 1);
    let (before, mut window) = (folder.clone(), Window::at(START, &mut folder));
    window.search(5, &[chance("j8", 400)]);
    window.sync(&mut folder);
    assert_eq!(folder, before);
}

#[test]
fn the_files_keep_to_their_limit_and_the_deep_results_stay() {
    let (limit, folder) = (USUAL_LIMIT >> 9, &mut Folder::new());
    let mut window = Window::at(START, folder);
    window.search(30, &[chance("j8", 400)]);
    window.sync(folder);
    let (mut memory, mut random) = (Memory::new(limit), fastrand::Rng::with_seed(1));
    for _ in 0..18_000 {
        let mut position = Position::new(Rule::Freestyle, 5).unwrap();
        (0..9).for_each(|_| _ = position.play(Point::new(random.u8(..5), random.u8(..5)).unwrap()));
        memory.note(&position, Search { lines: &[chance("a1", 500)], depth: 8, left_out: &[] });
    }
    let report = memory.errand(0, true).unwrap().run(folder);
    memory.receive(report);
    let bytes = folder.iter().filter(|it| it.0 != "index").map(|it| it.1.len() as u64).sum();
    assert!((limit / 2..=limit).contains(&bytes) && memory.size().unwrap().bytes == bytes);
    assert!(memory.size().unwrap().positions < 15_000);
    assert_eq!(Window::at(START, folder).chances(), [400]);
}
