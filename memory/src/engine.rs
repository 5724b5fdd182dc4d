//! Tells one engine from another by what it does, so that nobody has to keep a number.

use stackstone_engine::{Limits, Player, Position, Progress, Rule, parse_pos};
use stackstone_host::Searcher;

const POSITION: &str = "h8i9i7g9j9h10";
/// A few milliseconds' work.
const LIMITS: Limits = Limits::new().depth(6).nodes(3_000);
const TABLE_BYTES: usize = 64 << 10;

/// A checksum of a short search. Other weights give other values, and other pruning other counts.
/// There is none while a web page has yet to get the weights.
pub(crate) fn fingerprint(searcher: &mut Searcher, rule: Rule) -> Option<u32> {
    let mut sum = crc32fast::Hasher::new();
    searcher.set_table_bytes(TABLE_BYTES);
    searcher.clear_table();
    let mut position = Position::new(rule, 15).ok()?;
    parse_pos(POSITION).try_for_each(|point| position.play(point?)).ok()?;
    searcher.start(&position, LIMITS).ok()?;
    let mut progress = Progress::Pending;
    while progress == Progress::Pending {
        progress = searcher.step(&mut [], 100, 0);
        sum.update(&searcher.nodes().to_le_bytes());
        if let Some(line) = searcher.line(0) {
            sum.update(&line.score.value().to_le_bytes());
            sum.update(&line.score.win_permille().to_le_bytes());
            line.moves.iter().for_each(|point| sum.update(&[point.column(), point.row()]));
        }
    }
    Some(sum.finalize())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_repeatable_and_differs_with_the_weights() {
        let mut searcher = Searcher::new();
        let rules = [Rule::Freestyle, Rule::Standard, Rule::Freestyle];
        let [first, other, again] = rules.map(|rule| fingerprint(&mut searcher, rule).unwrap());
        // The position is the same game under both rules, but each has weights of its own.
        assert!(first == again && first != other);
    }
}
