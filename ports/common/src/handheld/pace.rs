//! How long the engine may think, and so which levels a board can play.

use stackstone_engine::Level;

const PATIENCE_MS: u32 = 8000;
/// Each level above this one may take twice as long as the last.
const LAST_BRISK_LEVEL: u8 = 6;

pub(super) fn time_cap_ms(level: Level) -> u32 {
    PATIENCE_MS << level.number().saturating_sub(LAST_BRISK_LEVEL)
}

/// The highest level that a board of this speed plays in full: in 8 s a move up to level 6, in 16 s
/// at level 7, and in 32 s at level 8.
pub fn top_level(nodes_a_second: u32) -> Level {
    let nodes = |level| nodes_a_second.saturating_mul(time_cap_ms(level) / 1000);
    let fits = |&level: &Level| level.nodes().is_some_and(|needed| needed <= nodes(level));
    Level::all().take_while(fits).last().unwrap_or(Level::WEAKEST)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_level_needs_all_its_nodes() {
        let levels =
            [0, 249, 624, 625, 5312, 5313, u32::MAX].map(|it| super::top_level(it).number());
        assert_eq!(levels, [1, 4, 4, 5, 6, 7, 8]);
    }
}
