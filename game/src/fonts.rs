//! The fonts that are built into the game. `assets/subset-fonts` makes them.

use crate::{draw::Fonts, language::Language};

pub fn latin() -> Fonts {
    Fonts::new(include_bytes!("../assets/regular.otf"), include_bytes!("../assets/bold.otf"))
}

pub fn built_in() -> Fonts {
    let mut fonts = latin();
    Language::all().for_each(|language| fonts.add_script(language.code(), language.font()));
    fonts
}

#[cfg(test)]
mod tests {
    use std::{collections::BTreeSet, fs, path::Path};

    use crate::{draw::Weight, language::Language};

    fn text_of(path: &Path, comment: &str) -> String {
        match fs::read_dir(path) {
            _ if path.file_stem().is_some_and(|it| it == "tests") => String::new(),
            Ok(entries) => entries.map(|entry| text_of(&entry.unwrap().path(), comment)).collect(),
            Err(_) => {
                let text = fs::read_to_string(path).unwrap();
                let before_tests = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
                before_tests.lines().filter(|it| !it.trim_start().starts_with(comment)).collect()
            }
        }
    }

    /// The page may have no other language's font.
    #[test]
    fn each_language_needs_only_its_own_font() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        let source = text_of(&root.join("src"), "//");
        for language in Language::all() {
            let (mut fonts, code) = (super::latin(), language.code());
            fonts.add_script(code, language.font());
            let texts = text_of(&root.join(format!("texts/{code}.ftl")), "#");
            let letters: BTreeSet<_> = texts.chars().chain(source.chars()).collect();
            fonts.width(&String::from_iter(letters), 1.0, Weight::Regular);
            let missing = fonts.take_missing();
            assert!(missing.is_empty(), "run assets/subset-fonts to add to {code}: {missing}");
        }
    }
}
