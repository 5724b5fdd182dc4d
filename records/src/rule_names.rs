//! What other programs call the rules.

use stackstone_engine::Rule;

use crate::text::fold;

/// Renju, and the opening rules that only renju is played with. A name need only hold one.
const RENJU: [&str; 24] = [
    "renju",
    "rendzu",
    "рэндзю",
    "连珠",
    "連珠",
    "有禁",
    "yamaguchi",
    "soosyrv",
    "soosorv",
    "soosõrv",
    "soosörv",
    "taraguchi",
    "tarannikov",
    "taranikov",
    "sakata",
    "jonsson",
    "山口",
    "索索夫",
    "五手两打",
    "五手兩打",
    "坂田",
    "塔拉",
    "ソーソロフ",
    "タラグチ",
];

/// The rule that goes by this name or Gomocup number in other programs, or in Gomocup's leagues.
/// An opening rule stands for the rule that it is played with.
pub(crate) fn rule_named(name: &str) -> Option<Rule> {
    let mut letters = fold(name).to_lowercase();
    letters.retain(char::is_alphabetic);
    let has = |parts: &[&str]| parts.iter().any(|part| letters.contains(part));
    let opening = letters.trim_start_matches("gomoku").trim_end_matches("gomoku");
    let opening = opening.trim_end_matches("rules").trim_end_matches("rule");
    Some(match (name.trim(), opening) {
        ("0", _) | (_, "fastgame" | "free") => Rule::Freestyle,
        ("1", _) => Rule::Standard,
        ("4" | "5", _) | (_, "rif" | "classic" | "rifclassic" | "classicrif") => Rule::Renju,
        ("8", _) | (_, "carooverline") => Rule::CaroOverline,
        ("9", _) | (_, "caro") => Rule::Caro,
        // KataGomo's name goes on with its other settings.
        _ if has(&["basicrulestandard"]) => Rule::Standard,
        _ if has(&["freestyle", "无禁", "無禁"]) => Rule::Freestyle,
        _ if has(&RENJU) => Rule::Renju,
        _ if has(&["swapafter", "一手交换", "一手交換"]) => Rule::Freestyle,
        (_, "standard" | "pro" | "longpro" | "swap" | "两次交换" | "兩次交換") => {
            Rule::Standard
        }
        (_, "") if has(&["gomoku"]) => Rule::Standard,
        _ => return None,
    })
}

/// The rule that ORC Game Center puts at the end of a game's name, as in `Ann-Bo : RIF rule`.
pub(crate) fn rule_in_title(title: &str) -> Option<Rule> {
    let (_, name) = title.rsplit_once(':')?;
    rule_named(name.trim_end().strip_suffix(" rule")?)
}

/// The name to write. Other programs know three of them only with a capital.
pub(crate) fn rule_name(rule: Rule) -> &'static str {
    match rule {
        Rule::Freestyle => "Freestyle",
        Rule::Standard => "Standard",
        Rule::Renju => "Renju",
        other => other.name(),
    }
}
