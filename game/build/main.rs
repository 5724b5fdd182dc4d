//! Compiles the Fluent files in `texts/` into tables, so that the game carries no parser, and a wrong
//! name or argument is a compiler error. `src/language/pattern.rs` reads the tables.

mod resource;

use std::{env, fmt::Write, fs, path::Path};

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use resource::{Resource, Variant};
use unic_langid::LanguageIdentifier;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() {
    println!("cargo::rerun-if-changed=texts");
    println!("cargo::rerun-if-changed=assets/fonts");
    if let Err(error) = compile() {
        println!("cargo::error={error}");
    }
}

fn compile() -> Result<()> {
    let mut sources = Vec::new();
    for entry in fs::read_dir("texts")? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if let Some(code) = name.strip_suffix(".ftl") {
            sources.push((code.to_owned(), fs::read_to_string(Path::new("texts").join(&name))?));
        }
    }
    sources.sort_by_key(|(code, _)| (code != "en", code.clone()));
    let resources = sources.iter().map(|(code, source)| Resource::parse(code, source));
    let resources = resources.collect::<Result<Vec<_>>>()?;
    let out = env::var("OUT_DIR")?;
    let write = |name, code| fs::write(Path::new(&out).join(name), code);
    write("texts.rs", names(&resources[0])?)?;
    write("tables.rs", tables(&resources)?)?;
    Ok(())
}

/// A constant for each message without arguments, and for each message a struct whose fields are its
/// arguments. They hold names rather than places, so that a new message recompiles no other's users.
fn names(english: &Resource) -> Result<String> {
    let mut code = String::new();
    for name in english.names() {
        let fields: Vec<_> =
            english.arguments(name)?.iter().map(|it| format!("pub {it}: ()")).collect();
        writeln!(code, "pub struct {name} {{ {} }}", fields.join(", "))?;
        if fields.is_empty() {
            writeln!(code, "pub const {name}: Text = Text({name:?});")?;
        }
    }
    Ok(code)
}

fn tables(resources: &[Resource]) -> Result<String> {
    let english = &resources[0];
    let names: Vec<_> = english.names().collect();
    let mut code = format!("static NAMES: &str = {:?};\n", names.join("\x04"));
    writeln!(code, "static TABLES: [Table; {}] = [", resources.len())?;
    for resource in resources {
        let (mut patterns, mut faults) = (Vec::new(), Vec::new());
        for &name in &names {
            let given = english.arguments(name)?;
            let variants = resource.has(name).then(|| resource.variants(name));
            let fault = match &variants {
                None => Some("is missing".to_owned()),
                Some(Err(error)) => Some(error.to_string()),
                Some(Ok(variants)) => variants
                    .iter()
                    .flat_map(|it| &it.arguments)
                    .find(|it| !given.contains(*it))
                    .map(|unknown| format!("is given no ${unknown}")),
            };
            patterns.push(match (&fault, variants) {
                (None, Some(Ok(variants))) => encode(&variants),
                _ => String::new(),
            });
            faults.extend(fault.map(|fault| format!("{name} {fault}")));
        }
        let strays = resource.names().filter(|it| !english.has(it) && !resource.refers_to(it));
        faults.extend(strays.map(|name| format!("{name} is not in en.ftl")));
        writeln!(
            code,
            "Table {{ code: {:?}, plurals: b{:?}, patterns: {:?}, font: {}, \
             split: OnceLock::new(), #[cfg(test)] faults: &{faults:?} }},",
            resource.code,
            plurals(resource.code)?,
            patterns.join("\x04"),
            font(resource.code),
        )?;
    }
    Ok(code + "];\n")
}

/// An expression for the bytes of a language's font.
fn font(code: &str) -> String {
    let path = format!("assets/fonts/{code}.ttc");
    match cfg!(feature = "language-fonts") && Path::new(&path).exists() {
        true => format!(r#"include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/{path}"))"#),
        false => "&[]".into(),
    }
}

fn encode(variants: &[Variant]) -> String {
    let encode = |Variant { conditions, text, .. }: &Variant| {
        let conditions = conditions.iter().map(|(argument, key)| format!("{argument}={key}\x02"));
        conditions.collect::<String>() + text
    };
    variants.iter().map(encode).collect::<Vec<_>>().join("\x03")
}

/// The plural category of each number below 200, as a digit.
fn plurals(code: &str) -> Result<String> {
    let language = LanguageIdentifier::from_parts(
        code.parse::<LanguageIdentifier>()?.language,
        None,
        None,
        &[],
    );
    let rules = PluralRules::create(language, PluralRuleType::CARDINAL)
        .map_err(|_| format!("texts/{code}.ftl: no plural rules are known for \"{code}\""))?;
    let digit = |number: u32| match rules.select(number) {
        Ok(PluralCategory::ZERO) => '0',
        Ok(PluralCategory::ONE) => '1',
        Ok(PluralCategory::TWO) => '2',
        Ok(PluralCategory::FEW) => '3',
        Ok(PluralCategory::MANY) => '4',
        _ => '5',
    };
    Ok((0..200).map(digit).collect())
}
