//! The tree of moves, the arrow keys, and the analysis under an opening rule.

use stackstone_engine::Point;
use stackstone_records::NodeId;

use super::{
    scenes::{LONG_PROOF, TARAGUCHI, TEN_OFFERS},
    tester::Tester,
};
use crate::{
    Input, Key, Modifiers,
    action::{PlayAction, Screen, StudyAction},
};

const FORKED: &str = "(;PB[Ann]PW[Bo];B[hh];W[ig](;B[ii];W[gg])(;B[aa];W[bb])(;B[cc]))";

fn analysing(record: &str) -> Tester {
    let mut game = Tester::start("");
    game.resize((1366, 625), 1.0);
    game.handle(Input::Paste(record.into()));
    game.act(Screen::Analyse);
    game
}

fn shift(game: &mut Tester, key: Key) {
    game.handle(Input::Key(key, Modifiers { shift: true, ..Modifiers::default() }));
}

fn last_move(game: &Tester) -> String {
    game.document().game().moves().last().flatten().map(|it| it.to_string()).unwrap_or_default()
}

/// The points that have a chance on them.
fn chances(game: &mut Tester) -> Vec<(Point, u32)> {
    game.app.refresh();
    let names = game.app.focus.frame.point_names.iter();
    names
        .filter_map(|(point, name)| Some((*point, name.strip_suffix('%')?.parse().ok()?)))
        .collect()
}

#[track_caller]
fn think_until(game: &mut Tester, words: &str) {
    for _ in 0..2_000 {
        if game.shows(words) {
            return;
        }
        game.think(10);
        game.wait(50);
    }
    game.expect(words);
}

#[test]
fn the_arrows_step_through_the_tree_and_with_shift_reach_every_point() {
    for screen in [Screen::Analyse, Screen::Review] {
        let mut game = analysing(FORKED);
        game.act(screen);
        let keys = [Key::Left, Key::Down, Key::Right, Key::Left, Key::Down, Key::Left];
        let moves = keys.map(|key| {
            game.key(key);
            last_move(&game)
        });
        assert_eq!(moves, ["i7", "a15", "b14", "a15", "c13", "i9"]);
    }
    let mut game = analysing("h8");
    (0..7).for_each(|_| [Key::Left, Key::Down].into_iter().for_each(|key| shift(&mut game, key)));
    game.key(Key::Enter);
    assert_eq!(game.lines(), ["h8a1"]);
}

#[test]
fn every_variation_is_on_show_beside_ten_lines_and_the_names() {
    let mut game = analysing(FORKED);
    game.click(&["Tools", "Engine settings...", "10", "Close"]);
    while !game.offers("#10") {
        game.think(20);
        game.wait(300);
    }
    let controls = &game.app.focus.frame.controls;
    for label in ["#10", "4. g9", "3. a15", "4. b14", "3. c13", "Comment"] {
        assert!(controls.iter().any(|it| it.label == label && it.is_in_view()), "{label}");
    }
    ["Ann", "Bo"].into_iter().for_each(|name| game.expect(name));
    game.click(&["4. b14"]);
    assert_eq!((game.stones(), last_move(&game)), (4, "b14".into()));
}

#[test]
fn a_proof_folds_and_each_of_its_moves_says_how_long_the_win_takes() {
    let mut game = analysing(LONG_PROOF);
    game.act(StudyAction::Solve);
    while game.app.session.job().is_some() {
        game.wait(0);
    }
    let announced = game.app.session.screens.study.findings.lines()[0].win();
    game.click(&["Add the proof to the tree"]);
    game.restart();
    let (document, tree) = (game.document(), game.document().tree());
    let first = tree.children(document.cursor()).next().unwrap();
    let plies = |node: NodeId| document.proven_win(node).unwrap().plies;
    assert!(tree.walk(first).count() > 100);
    assert_eq!(Some(plies(first)), announced);
    let fold = format!("Variation 13. {}", tree.move_at(first).unwrap().point.unwrap());
    for node in tree.walk(first) {
        assert_eq!(document.proven_win(node).unwrap().winner, stackstone_engine::Colour::Black);
        let longest = tree.children(node).map(plies).max();
        assert!(longest.is_none_or(|longest| plies(node) == longest + 1));
    }

    let rows =
        |game: &mut Tester| game.texts().iter().filter(|it| it.starts_with("win in")).count();
    game.resize((1366, 625), 1.0);
    game.click(&["Pause", "Tools", "Fold all variations"]);
    let folded = rows(&mut game);
    game.click(&[&fold]);
    assert!(rows(&mut game) > folded + 1 && game.shows("other"));
    game.click(&[&fold]);
    assert_eq!(rows(&mut game), folded);
    game.key(Key::Right);
    game.key(Key::Right);
    assert!(rows(&mut game) > folded, "a step into a variation unfolds it");

    game.app.session.context.model.contest.document.set_rule(stackstone_engine::Rule::Renju);
    assert_eq!(game.document().proven_win(first), None, "it was proven under another rule");
}

#[test]
fn a_label_and_a_variation_leave_the_chance_on_their_point() {
    let mut game = analysing("h8i9i7");
    while chances(&mut game).len() < 4 {
        game.think(20);
        game.wait(300);
    }
    game.click(&["Pause"]);
    let best = chances(&mut game)[0].0;
    let document = &mut game.app.session.context.model.contest.document;
    document.annotate(crate::model::Change::Major, |tree, node| tree.set_label(node, best, "Q"));
    game.click(&["#1", "Back"]);
    assert!(game.shows("Q") && chances(&mut game).iter().any(|it| it.0 == best));
}

#[test]
fn the_lines_keep_within_the_opening_rules_zone() {
    let mut game = analysing("(;SSOPENING[Pro];B[hh];W[ig])");
    while chances(&mut game).len() < 4 {
        game.think(20);
        game.wait(300);
    }
    let centre: Point = "h8".parse().unwrap();
    let is_outside =
        |it: Point| it.column().abs_diff(centre.column()).max(it.row().abs_diff(centre.row())) > 2;
    assert!(chances(&mut game).iter().all(|it| is_outside(it.0)));
}

#[test]
fn taraguchi_is_judged_by_its_tenth_best_move() {
    let mut game = analysing(&format!("{TARAGUCHI})"));
    think_until(&mut game, "Of 10 offers");
    let chances = chances(&mut game);
    let (tenth, percent) = chances[9];
    assert!(chances.len() == 10 && chances.iter().all(|it| it.1 >= percent));
    game.expect(&format!("keep {tenth}, which leaves Black {percent}%"));
}

#[test]
fn each_offer_has_its_chance_and_the_weakest_is_kept() {
    let mut game = analysing(&format!("{TARAGUCHI}{TEN_OFFERS})"));
    think_until(&mut game, "White should keep");
    let chances = chances(&mut game);
    let least = chances.iter().min_by_key(|it| it.1).unwrap();
    assert!(chances.len() == 10 && chances.iter().any(|it| it.0.to_string() == "a15"));
    game.expect(&format!("keep {}, at {}%", least.0, least.1));
}

#[test]
fn a_hint_follows_the_opening_rule() {
    let hinted = |record: String, words: &str| {
        let mut game = Tester::start("");
        game.handle(Input::Paste(record));
        game.act(PlayAction::Resume);
        game.key(Key::Character('h'));
        game.settle_hastily();
        game.expect(words);
        game
    };
    let mut game = hinted(format!("{TARAGUCHI}{TEN_OFFERS})"), "Hint: keep a15.");
    assert_eq!(chances(&mut game).len(), 10);
    let mut game = hinted("(;SSOPENING[Swap];B[hh];W[aa];B[ih])".into(), "Hint: take Black.");
    game.click(&["Take White"]);
    assert!(!game.shows("Hint:"));
}

#[test]
fn the_engines_settings_take_effect_and_its_memory_is_cleared_only_if_confirmed() {
    let mut game = analysing("h8i9i7");
    think_until(&mut game, "Depth 6");
    game.click(&["Pause", "Tools", "Engine settings...", "16", "Spare the battery"]);
    game.click(&["Clear the memory...", "Cancel"]);
    let knows = |game: &Tester| {
        game.app.session.context.model.memory.value(game.document().position()).is_some()
    };
    assert!(knows(&game));
    game.click(&["Clear the memory...", "Clear"]);
    assert!(!knows(&game));
    game.restart();
    let model = &game.app.session.context.model;
    assert!(model.analysis_table_mib() == 16 && model.spares_battery() && !knows(&game));
    game.think(10);
    (0..3).for_each(|_| game.wait(15_000));
    game.expect("resting to spare the battery");
    game.click(&["Go on"]);
    assert!(game.app.session.job().is_some());
}
