//! Comments, labels, marks and a game's details.

use stackstone_records::{Decision, Info, Mark};

use super::tester::Tester;
use crate::{Input, Key, Modifiers};

fn comment(game: &Tester) -> String {
    game.document().tree().comment(game.document().cursor()).into()
}

#[test]
fn a_comment_takes_an_input_method_and_outlasts_a_kill_in_mid_word() {
    let mut game = Tester::start("h8");
    game.key(Key::Character('c'));
    game.key(Key::Character('n'));
    game.write("a]");
    game.key(Key::Enter);
    let before = game.app.caret();
    game.handle(Input::Composition("huo'san".into()));
    game.expect("huo'san");
    assert!(game.app.caret() != before && comment(&game) == "a]\n");
    game.write("活三 Ω");
    assert!(!game.shows("huo"));
    game.key(Key::Left);
    game.key(Key::Backspace);
    assert_eq!(game.missing, "Ω");
    game.restart();
    assert_eq!(comment(&game), "a]\n活三Ω");
    assert_eq!(game.app.caret(), None);
}

#[test]
fn a_long_comment_is_read_to_its_end() {
    let text: String = (0..60_000).map(|number| format!("word{number} ")).collect();
    let mut game = Tester::start("");
    game.handle(Input::Paste(format!("(;B[hh]C[{text}])")));
    game.key(Key::Character('c'));
    game.handle(Input::Key(Key::Home, Modifiers { command: true, ..Modifiers::default() }));
    game.expect("word1 ");
    (0..3).for_each(|_| game.key(Key::PageDown));
    assert!(game.shows("word") && !game.shows("word1 "));
    game.handle(Input::Key(Key::End, Modifiers { command: true, ..Modifiers::default() }));
    game.write("the end");
    game.expect("word59999 the end");
    game.handle(Input::Quit);
    game.restart();
    assert_eq!(comment(&game), text + "the end");
}

#[test]
fn labels_and_marks_go_on_and_come_off() {
    let mut game = Tester::start("h8");
    game.click(&["Analyse", "Tools", "Labels and marks", "a1", "Done", "b2", "Done", "c3"]);
    game.write("好");
    game.click(&["Done", "a1"]);
    game.key(Key::Backspace);
    game.click(&["Done", "Triangle", "h8", "d4", "d4"]);
    game.restart();
    let (tree, node, point) =
        (game.document().tree(), game.document().cursor(), |it: &str| it.parse().unwrap());
    assert_eq!(tree.labels(node), [(point("b2"), "B".into()), (point("c3"), "好".into())]);
    assert_eq!(tree.marks(node), [(point("h8"), Mark::Triangle)]);
}

#[test]
fn details_show_in_the_game_and_are_searched_in_my_games() {
    let mut game = Tester::start("h8");
    game.click(&["Menu", "Game details..."]);
    for text in ["Åke", "Bo", "Club night", "1999-12-31"] {
        game.write(text);
        game.key(Key::Tab);
    }
    game.click(&["Draw", "Standard", "Done"]);
    ["Åke", "Draw"].into_iter().for_each(|words| game.expect(words));
    game.handle(Input::Paste("a1".into()));
    game.key(Key::Character('g'));
    game.write("CLUB åke 1999 standard");
    game.expect("1 of 2 games");
    game.key(Key::Enter);
    let tree = game.document().tree();
    assert_eq!((tree.info(Info::White), tree.result()), ("Bo".into(), Some(Decision::Draw)));
}
