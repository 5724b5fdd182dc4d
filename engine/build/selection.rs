//! What a port has asked this build to hold, through its environment.

use std::{env, ops::RangeInclusive};

/// Each rule's name, and its variant's.
const RULES: [(&str, &str); 5] = [
    ("freestyle", "Freestyle"),
    ("standard", "Standard"),
    ("renju", "Renju"),
    ("caro", "Caro"),
    ("caro-overline", "CaroOverline"),
];
const SIZES: RangeInclusive<u8> = 5..=22;
/// A line of such a board fits 32 bits, with a wall.
const SMALL_BOARD: u8 = 15;

/// The selection as Rust source, or what is wrong with it.
pub fn source() -> Result<String, String> {
    let max_size = max_size()?;
    println!("cargo::rustc-check-cfg=cfg(small_boards, compact)");
    if is_compact() {
        println!("cargo::rustc-cfg=compact");
    }
    if max_size <= SMALL_BOARD {
        println!("cargo::rustc-cfg=small_boards");
    }
    Ok(format!(
        "pub(crate) const RULES: &[Rule] = &[{}];\n\
         pub(crate) const MAX_SIZE: u8 = {max_size};\n\
         pub(crate) const JOURNAL_ENTRIES: usize = {};\n",
        rules()?,
        journal_entries()?,
    ))
}

/// A build that is optimised for size takes smaller tables too, and works the rest out.
pub fn is_compact() -> bool {
    env::var("OPT_LEVEL").is_ok_and(|level| level == "s" || level == "z")
}

fn variable(name: &str) -> Option<String> {
    println!("cargo::rerun-if-env-changed={name}");
    let value = env::var_os(name)?.to_string_lossy().trim().to_lowercase();
    Some(value).filter(|value| !value.is_empty())
}

fn rules() -> Result<String, String> {
    let every = RULES.map(|(name, _)| name);
    let list = variable("STACKSTONE_RULES").unwrap_or(every.join(","));
    let names: Vec<&str> = list.split([',', ' ']).filter(|name| !name.is_empty()).collect();
    if names.is_empty() || names.iter().any(|name| !every.contains(name)) {
        return Err(format!("STACKSTONE_RULES must list some of {}, not {list}", every.join(", ")));
    }
    let chosen = RULES.iter().filter(|(name, _)| names.contains(name));
    Ok(chosen.map(|(_, variant)| format!("Rule::{variant},")).collect())
}

fn max_size() -> Result<u8, String> {
    let Some(text) = variable("STACKSTONE_MAX_SIZE") else { return Ok(*SIZES.end()) };
    text.parse().ok().filter(|size| SIZES.contains(size)).ok_or_else(|| {
        format!("STACKSTONE_MAX_SIZE must be {} to {}, not {text}", SIZES.start(), SIZES.end())
    })
}

fn journal_entries() -> Result<usize, String> {
    match variable("STACKSTONE_JOURNAL").as_deref() {
        None | Some("256") => Ok(256),
        Some("128") => Ok(128),
        Some(text) => Err(format!("STACKSTONE_JOURNAL must be 128 or 256, not {text}")),
    }
}
