//! The engine that a host lends the game.

use stackstone_engine::{Desktop, Engine, Player};

/// What the game searches with. A plain [`Engine`] will do. A host that has threads, or knows the
/// processor's vector instructions, can offer more.
///
/// A search that nobody wants any more is not told so: it just gets no more steps.
pub trait Searcher {
    /// The player for moves, hints, reviews and analysis.
    fn player(&mut self) -> &mut dyn Player;

    /// Whether the player has a transposition table of its own, and so need not be lent one.
    fn has_table(&self) -> bool {
        false
    }

    /// Empties the player's own table, if it has one.
    fn clear_table(&mut self) {}

    /// Comes before each search. An analysis may use several threads. Any other search must use
    /// one, to leave the computer usable and the levels as they are.
    fn prepare(&mut self, is_analysis: bool) {
        let _ = is_analysis;
    }
}

impl Searcher for Engine<Desktop> {
    fn player(&mut self) -> &mut dyn Player {
        self
    }
}
