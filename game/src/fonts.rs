//! The fonts that are built into the game.

use crate::draw::Fonts;

pub fn built_in() -> Fonts {
    Fonts::new(include_bytes!("../assets/regular.otf"), include_bytes!("../assets/bold.otf"))
}

#[cfg(test)]
mod tests {
    use std::{collections::BTreeSet, fs, path::Path};

    use crate::draw::Weight;

    fn source_of(path: &Path) -> String {
        match fs::read_dir(path) {
            _ if path.ends_with("tests") => String::new(),
            Ok(entries) => entries.map(|entry| source_of(&entry.unwrap().path())).collect(),
            Err(_) => fs::read_to_string(path).unwrap(),
        }
    }

    #[test]
    fn the_built_in_fonts_hold_every_character_of_the_interface() {
        let source = ["src", "texts"]
            .map(|it| source_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join(it)))
            .concat();
        let source: BTreeSet<char> = source.chars().filter(|it| !it.is_control()).collect();
        assert!(source.len() > 500);
        let mut fonts = super::built_in();
        fonts.width(&String::from_iter(source), 1.0, Weight::Regular);
        let missing = fonts.take_missing();
        assert!(missing.is_empty(), "run assets/subset-fonts to add: {missing}");
    }
}
