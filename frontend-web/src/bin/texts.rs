//! Prints the page's own texts, which it needs before the game has loaded, as JSON by language:
//! `texts game/texts`. They are the messages whose names begin with `page_`.

use std::{collections::BTreeMap, env, error::Error, fs, path::Path};

use fluent_syntax::{
    ast::{Entry, PatternElement},
    parser,
};

fn page_texts(path: &Path) -> Result<BTreeMap<String, String>, Box<dyn Error>> {
    let (source, mut texts) = (fs::read_to_string(path)?, BTreeMap::new());
    let parsed = parser::parse(source.trim_start_matches('\u{feff}'))
        .map_err(|(_, errors)| format!("{}: {}", path.display(), errors[0]))?;
    for entry in parsed.body {
        let Entry::Message(message) = entry else { continue };
        let Some(name) = message.id.name.strip_prefix("page_") else { continue };
        let elements = message.value.into_iter().flat_map(|it| it.elements);
        let parts = elements.map(|element| match element {
            PatternElement::TextElement { value } => Ok(value),
            _ => Err(format!("{}: page_{name} must be plain text", path.display())),
        });
        texts.insert(name.to_owned(), parts.collect::<Result<_, _>>()?);
    }
    Ok(texts)
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = env::args_os().nth(1).ok_or("usage: texts FOLDER")?;
    let (english, mut all) = (page_texts(&Path::new(&folder).join("en.ftl"))?, BTreeMap::new());
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if let Some(code) = path.file_name().and_then(|it| it.to_str()?.strip_suffix(".ftl")) {
            let mut texts = english.clone();
            texts.extend(page_texts(&path)?);
            all.insert(code.to_owned(), texts);
        }
    }
    println!("{}", serde_json::to_string(&all)?);
    Ok(())
}
