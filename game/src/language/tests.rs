use std::{collections::BTreeSet, fs, path::Path};

use super::{Language, NAMES};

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
        .split('\0')
        .filter(|name| !used.contains(name) && !name.starts_with("page_"))
        .collect();
    assert!(unused.is_empty(), "{unused:?}");
}
