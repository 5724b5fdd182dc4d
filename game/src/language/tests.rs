use std::{collections::BTreeSet, fs, path::Path};

use stackstone_engine::Colour;

use super::{Language, NAMES, say};

#[test]
fn the_locale_chooses_the_language() {
    for name in ["zh_CN.UTF-8", "zh-Hans-CN", "zh", "ZH"] {
        assert_eq!(Language::of_locale(name).code(), "zh");
    }
    for name in ["en_GB", "C", "", "zha"] {
        assert_eq!(Language::of_locale(name), Language::ENGLISH);
    }
}

#[test]
fn every_translation_has_every_message() {
    let faults = Language::all().flat_map(|language| {
        language.table().faults.iter().map(move |fault| format!("{language:?}.ftl: {fault}"))
    });
    let faults: Vec<_> = faults.collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn source_of(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source_of(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap_or_default(),
    }
}

#[test]
fn every_message_is_used() {
    let source = source_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let mut used: BTreeSet<_> =
        source.split(|it: char| it != '_' && !it.is_alphanumeric()).collect();
    used.extend(include_str!("../../texts/en.ftl").split(['{', '}']).map(str::trim));
    let unused: Vec<_> = NAMES
        .split('\x04')
        .filter(|name| !used.contains(name) && !name.starts_with("page_"))
        .collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn numbers_choose_their_plurals_and_colours_their_cases() {
    let russian = Language::of_locale("ru");
    let said = [1, 2, 5, 11, 21, 112, 1001, 1024].map(|moves| say!(russian, games_moves, moves));
    assert_eq!(
        said.join(", "),
        "1 ход, 2 хода, 5 ходов, 11 ходов, 21 ход, 112 ходов, 1001 ход, 1024 хода"
    );
    let said = [0, 1, 101, 201].map(|moves| say!(Language::ENGLISH, games_moves, moves));
    assert_eq!(said, ["0 moves", "1 move", "101 moves", "201 moves"]);
    assert_eq!(russian.winner(Some(Colour::Black)), "Победа чёрных");
    assert_eq!(russian.winner(Some(Colour::White)), "Победа белых");
}

#[test]
fn an_argument_stays_text() {
    let name = "{ $page }\x01page\x01";
    let said = say!(Language::ENGLISH, exchange_saved_text, name, page = "GBK");
    assert_eq!(said, format!("Saved {name}, with its text in GBK"));
}

#[test]
fn a_language_is_stored_as_its_code_and_an_unknown_one_is_english() {
    let read = |json| serde_json::from_str::<Language>(json).unwrap().code();
    assert_eq!([r#""en""#, r#""zh""#, r#""tlh""#].map(read), ["en", "zh", "en"]);
    assert_eq!(serde_json::to_string(&Language::of_locale("zh")).unwrap(), r#""zh""#);
}
