//! The names and numbers of the search view.

use stackstone_engine::{Node, Score};

use super::watch::Watch;
use crate::language::{Language, texts};

pub fn score(language: Language, score: Score) -> String {
    score.win_in().map_or(format!("{:+}", score.value()), |plies| language.win_or_loss(plies))
}

/// A node's alpha and beta.
pub fn bounds(language: Language, node: Node) -> [String; 2] {
    [(node.alpha, "-∞"), (node.beta, "+∞")]
        .map(|(bound, none)| bound.map_or(none.into(), |bound| score(language, bound)))
}

/// What a node is called: the move that led to it.
pub fn name(language: Language, watch: &Watch, level: usize) -> String {
    match watch.stack[level].node.point {
        Some(point) => point.to_string(),
        None if level == 0 => language.say(texts::search_root).into(),
        None if watch.verdict().is_some() => language.say(texts::search_pass).into(),
        None => language.say(texts::search_again).into(),
    }
}

/// A depth in eighths of a ply, as plies.
pub fn depth(eighths: i32) -> String {
    ((f64::from(eighths) * 10.0 / 8.0).round() / 10.0).to_string()
}

pub fn side(maximising: bool) -> &'static str {
    if maximising { "MAX" } else { "MIN" }
}

/// With commas between the thousands.
pub fn count(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", count(number / 1000), number % 1000),
    }
}

pub fn bytes(bytes: u64) -> String {
    match bytes.max(1).ilog2() / 10 {
        0 => format!("{bytes} B"),
        1 => format!("{:.1} KiB", bytes as f64 / f64::from(1 << 10)),
        2 => format!("{:.1} MiB", bytes as f64 / f64::from(1 << 20)),
        _ => format!("{:.1} GiB", bytes as f64 / f64::from(1 << 30)),
    }
}
