//! The engine that a host lends the game.

use stackstone_engine::{Desktop, Engine, Player};

/// What the game searches with. A plain [`Engine`] will do. A host that has threads, or knows the
/// processor's vector instructions, can offer more.
pub trait Searcher {
    /// The player for moves, hints, reviews and analysis.
    fn player(&mut self) -> &mut dyn Player;

    /// The engine that looks for forced wins. It is never at work while the player is.
    fn solver(&mut self) -> &mut Engine<Desktop>;

    /// Comes before each search. An `open_ended` one is the Analyse screen's, and may use several
    /// threads. Any other must use one, so that play is repeatable.
    fn prepare(&mut self, open_ended: bool) {
        let _ = open_ended;
    }

    /// A search that is not done will get no more steps, so any work in the background should end.
    fn stop(&mut self) {}
}

impl Searcher for Engine<Desktop> {
    fn player(&mut self) -> &mut dyn Player {
        self
    }

    fn solver(&mut self) -> &mut Engine<Desktop> {
        self
    }
}
