//! Someone who only plays: starting a game, its end, the next one, and finding them again.

use stackstone_engine::{Colour, NamedOpening, OpeningRule, OpeningStage, Rule};
use stackstone_records::Decision;

use super::tester::{ON_PAGE, TWO_PEOPLE, Tester};
use crate::{
    Input, Key, Pad, Sound,
    action::{Action, DialogKind, FormAction, PlayAction, Screen, Switch},
    draw::Shape,
    language::Language,
    model::{Entry, TimeControl},
    screens::GOLD,
    ui::Theme,
};

const SMALL_PHONE: (u32, u32) = (375, 553);

fn on_a_phone() -> Tester {
    let mut game = Tester::start("");
    game.resize(SMALL_PHONE, 1.0);
    game
}

#[track_caller]
fn is_in_view(game: &mut Tester, label: &str) -> bool {
    game.app.refresh();
    game.app.focus.frame.controls.iter().any(|it| it.label == label && it.is_in_view())
}

/// Taps controls that need no scrolling.
#[track_caller]
fn tap_at_sight(game: &mut Tester, labels: &[&str]) {
    for label in labels {
        assert!(is_in_view(game, label), "{label} is out of view");
        game.tap(&[label]);
    }
}

/// Makes moves for whoever is to move, the computer too.
fn enter(game: &mut Tester, pos: &str) {
    for point in stackstone_engine::parse_pos(pos) {
        game.app.session.context.model.contest.play(Entry::Legal(point.unwrap())).unwrap();
    }
    game.app.session.changed = true;
}

#[test]
fn white_at_level_2_takes_four_taps_and_a_rematch_one() {
    let mut game = on_a_phone();
    tap_at_sight(&mut game, &["New game", "2", "White", "Start"]);
    let (level, side) = (game.contest().players().level, game.contest().lone_human());
    assert_eq!((level.number(), side), (2, Some(Colour::White)));
    game.settle();
    game.tap(&["Resign", "Resign"]);
    tap_at_sight(&mut game, &["Rematch"]);
    assert!(game.contest().is_live() && game.stones() == 0);
    assert_eq!(game.contest().players().level, level);
    assert_eq!(game.contest().lone_human(), Some(Colour::Black));
}

#[test]
fn every_rule_opening_rule_and_named_opening_takes_four_taps() {
    let start = |page, choice| {
        let mut game = on_a_phone();
        tap_at_sight(&mut game, &["New game", page]);
        game.tap(&[choice]);
        tap_at_sight(&mut game, &["Start"]);
        game.contest().setup()
    };
    for &rule in Rule::ALL {
        assert_eq!(start("Rule", Language::ENGLISH.rule(rule)).rule, rule);
    }
    for &rule in OpeningRule::ALL {
        assert_eq!(start("Opening rule", rule.name()).opening, Some(rule));
    }
    for &named in NamedOpening::ALL {
        assert_eq!(start("Start from", named.code()).named, Some(named));
    }
}

#[test]
fn a_lot_gives_either_colour_and_is_drawn_again_for_each_game() {
    let mut game = Tester::start("");
    game.click(&["New game", "By lot", "Start"]);
    let mut blacks = 0;
    for _ in 0..20 {
        game.click(&["New game", "Start"]);
        blacks += usize::from(game.contest().lone_human() == Some(Colour::Black));
    }
    assert!((3..=17).contains(&blacks), "{blacks}");
}

#[test]
fn a_list_is_left_without_losing_the_other_choices() {
    let mut game = Tester::start("");
    game.click(&["New game", "7", "Clock"]);
    game.key(Key::Escape);
    game.click(&["Start"]);
    assert_eq!((game.contest().players().level.number(), game.contest().setup().clock), (7, None));
}

#[test]
fn friends_keep_their_names_and_their_score_over_rematches() {
    let mut game = Tester::start("");
    game.click(&["New game", "Friend", "Black"]);
    game.write("Ann");
    game.click(&["White"]);
    game.write("Bo ");
    game.click(&["Start", "h8"]);
    game.expect("Bo to move");
    game.click(&["Resign", "Resign"]);
    ["Ann wins", "1 – 0"].into_iter().for_each(|words| game.expect(words));
    game.click(&["Rematch"]);
    game.restart();
    game.expect("Bo to move");
    game.click(&["Resign", "Resign"]);
    ["Ann wins", "0 – 2"].into_iter().for_each(|words| game.expect(words));
    game.key(Key::Character('g'));
    ["Ann – Bo", "Bo – Ann"].into_iter().for_each(|words| game.expect(words));
}

#[test]
fn a_loss_does_not_look_or_sound_like_a_win() {
    let has_band = |game: &mut Tester, tint| {
        game.app.refresh();
        let shapes = &game.app.focus.frame.shapes;
        shapes.iter().any(|it| matches!(it, Shape::Line { colour, .. } if *colour == tint))
    };
    let mut won = Tester::start("");
    enter(&mut won, "a1a3b1b3c1c3d1d3");
    won.click(&["e1"]);
    won.expect("You win");
    assert!(has_band(&mut won, GOLD) && won.sounds.last() == Some(&Sound::Victory));

    let mut lost = Tester::start("");
    enter(&mut lost, "a1a3b1b3c1c3o15d3o13");
    lost.settle();
    ["You lose", "0 – 1"].into_iter().for_each(|words| lost.expect(words));
    assert!(has_band(&mut lost, Theme::MARK_RED) && !has_band(&mut lost, GOLD));
    assert_eq!(lost.sounds.last(), Some(&Sound::Defeat));
}

#[test]
fn the_computer_resigns_a_proven_loss_only_if_it_may() {
    let (open_four, two_threes, one_four) =
        ("e8a1f8a3g8a5h8", "h8a1i8o1j9a15j10o15j8", "e8d8f8a3g8a5h8");
    for (level, pos, may, resigns) in [
        (1, open_four, true, true),
        (6, open_four, true, true),
        (6, two_threes, true, true),
        (6, open_four, false, false),
        (1, one_four, true, false),
        (6, one_four, true, false),
    ] {
        let mut game = Tester::start(&format!("--level {level}"));
        if may {
            game.click(&["Menu", "Settings", "The computer resigns lost games", "Close"]);
        }
        enter(&mut game, pos);
        game.settle();
        let result = resigns.then_some(Decision::Resignation(Colour::Black));
        assert_eq!(game.document().result(), result, "level {level}, {pos}");
        assert_eq!(game.shows("The computer resigned"), resigns);
    }
}

#[test]
fn the_computer_says_which_offer_it_kept() {
    let mut game = Tester::start("--level 1");
    game.click(&["New game", "1", "Opening rule", "RIF", "Start from", "D4", "Start"]);
    while !matches!(game.contest().stage(), OpeningStage::Offers(_)) {
        // Whichever colour the computer would take, it is to be White.
        let contest = &mut game.app.session.context.model.contest;
        let white = stackstone_engine::OpeningAction::Take(Colour::White);
        contest.open(white).unwrap();
        contest.play(Entry::Legal("g7".parse().unwrap())).unwrap();
    }
    game.app.session.changed = true;
    game.click(&["j10", "g9"]);
    game.settle();
    let kept = game.document().game().moves().nth(4).flatten().unwrap();
    game.restart();
    game.expect(&format!("The computer keeps your offer {kept}."));
    game.click(&["a1"]);
    assert!(!game.shows("keeps your offer"));
}

#[test]
fn both_clocks_stay_on_a_small_phone_and_so_do_the_buttons_that_are_due() {
    let mut game = on_a_phone();
    game.act(DialogKind::NewGame);
    let clock = Some(TimeControl { minutes: 5, increment_seconds: 0 });
    [
        FormAction::Friend(true),
        FormAction::Opening(Some(OpeningRule::Swap2)),
        FormAction::Clock(clock),
    ]
    .into_iter()
    .for_each(|choice| game.act(choice));
    game.act(Action::Accept);
    let check = |game: &mut Tester, due: &str| {
        assert!(is_in_view(game, due), "{due}");
        let frame = &game.app.focus.frame;
        let top = frame.scrollers[0].window.y;
        let is_clock = |it: &&Shape| matches!(it, Shape::Text { text, rect, .. } if text == "5:00" && rect.h >= 22.0 && rect.bottom() <= top);
        assert_eq!(frame.shapes.iter().filter(is_clock).count(), 2, "at {due}");
    };
    game.click(&["h8", "h9", "h6"]);
    check(&mut game, "Add two stones");
    game.click(&["Take White", "Hint"]);
    game.settle();
    check(&mut game, "Resign");
    game.click(&["h8"]);
    game.expect("already has a stone");
    let frame = &game.app.focus.frame;
    let is_below = |it: &Shape| matches!(it, Shape::Text { text, rect, .. } if text.contains("already") && rect.y > frame.scrollers[0].window.y);
    assert!(frame.shapes.iter().any(is_below), "a message covers neither stones nor clocks");
    game.act(PlayAction::Resign);
    check(&mut game, "Rematch");
}

#[test]
fn play_has_one_way_back_and_forward_and_no_word_of_variations() {
    let mut game = Tester::start(TWO_PEOPLE);
    let steps = [
        "h8", "i9", "Undo", "j10", "Undo", "Redo", "1. h8", "a1", "Resign", "Resign", "Undo", "b2",
    ];
    let pages = ["Menu", "Details and board", "Close", "Help", "Rules", "Keys", "Close"];
    for label in steps.into_iter().chain(pages) {
        game.click(&[label]);
        let labels = game.app.focus.frame.controls.iter().map(|it| it.label.clone());
        let all = Vec::from_iter(labels).join(" ") + &game.texts().join(" ");
        assert!(!all.to_lowercase().contains("variation"), "after {label}: {all}");
        assert!(!["Back", "Forward", "First move", "Last move"].iter().any(|it| game.offers(it)));
    }
}

#[test]
fn the_menu_fits_a_small_phone_and_has_no_rotate_beside_pass() {
    let mut game = on_a_phone();
    game.tap(&["Menu"]);
    assert!(is_in_view(&mut game, "Pass") && is_in_view(&mut game, "Quit"));
    assert!(!game.offers("Rotate"));
    game.tap(&["Details and board"]);
    assert!(game.offers("Rotate") && !game.offers("Pass"));
}

#[test]
fn help_speaks_of_the_device_and_the_screen() {
    let mut game = Tester::start(ON_PAGE);
    game.key(Key::Function(1));
    assert!(game.offers("Keys") && game.shows("this browser") && !game.shows("tap it again"));
    game.handle(Input::Pad(Pad::Down));
    assert!(game.offers("Controller") && !game.offers("Keys"));

    let mut game = on_a_phone();
    game.tap(&["Menu", "Help"]);
    assert!(game.offers("Touch") && game.shows("tap it again") && !game.offers("Keys"));
    game.tap(&["Close", "Review", "Menu", "Help"]);
    assert!(game.shows("The graph") && !game.shows("The aim"));
}

/// The titles that a search leaves in My games.
fn search(game: &mut Tester, words: &str) -> Vec<String> {
    game.act(DialogKind::MyGames);
    game.write(words);
    (0..3).for_each(|_| game.wait(1));
    game.app.refresh();
    let is_game = |it: &&crate::ui::Control| {
        matches!(it.action, Action::List(crate::action::ListAction::Pick(_)))
    };
    let titles =
        game.app.focus.frame.controls.iter().filter(is_game).map(|it| it.label.clone()).collect();
    game.act(Action::Back);
    titles
}

#[test]
fn my_games_finds_named_openings_and_words_in_comments() {
    let mut game = Tester::start("");
    for record in [
        "(;PB[Ann]PW[Bo];B[hh];W[gh];B[gg])",
        "(;PB[Cy]PW[Di];B[dl];W[aa](;B[bb])(;B[cc]C[A Sly трюк]))",
        "(;PB[Ed]PW[Flo];B[hh];W[hg];B[ii])",
    ] {
        game.handle(Input::Paste(record.into()));
    }
    game.restart();
    for words in ["Kagetsu", "D4", "d4 ann", "kage"] {
        assert_eq!(search(&mut game, words), ["Ann – Bo"], "{words}");
    }
    assert_eq!(search(&mut game, "sly ТРЮК"), ["Cy – Di"]);
    assert!(search(&mut game, "D1").is_empty());
    game.act(Switch::Language(Language::of_locale("zh")));
    for words in ["花月", "Kagetsu"] {
        assert_eq!(search(&mut game, words), ["Ann – Bo"], "{words}");
    }
}

#[test]
fn libraries_and_untouched_games_do_not_crowd_my_games() {
    let mut game = Tester::start("");
    game.click(&["h8", "Resign", "Resign"]);
    for _ in 0..3 {
        game.click(&["New game", "White", "Start"]);
        game.settle();
    }
    game.restart();
    assert_eq!(game.stones(), 1, "an untouched game still comes back");
    let lines: String = ('a'..='l').map(|it| format!("(;W[{it}a])")).collect();
    game.handle(Input::File("tree.sgf".into(), format!("(;B[hh]{lines})").into()));
    game.handle(Input::Paste("(;PB[Ann]PW[Bo];B[hh])".into()));
    game.act(Screen::Play);
    assert_eq!(search(&mut game, ""), ["Computer, level 3"]);
    assert_eq!(search(&mut game, "tree"), ["tree.sgf"]);
    game.act(DialogKind::MyGames);
    game.expect("Lost 2024-05-01");
    game.click(&["Opened 1", "Ann – Bo"]);
    assert_eq!(game.contest().name(Colour::Black), "Ann");
    let stored = game.disk.0.borrow().files.keys().filter(|it| it.starts_with("games/")).count();
    assert_eq!(stored, 3);
}

#[test]
fn a_game_of_the_last_release_is_listed_with_its_board_and_its_side() {
    let stored = include_bytes!("format-2/scored/games/3d58bb03f31a4686.game");
    let disk = super::tester::Disk::with(&[("games/3d58bb03f31a4686.game", stored)]);
    let mut game = Tester::on(&disk, "");
    let titles = search(&mut game, "");
    assert!(titles.len() == 1 && titles[0].starts_with("Computer, level"), "{titles:?}");
}
