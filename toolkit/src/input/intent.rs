//! What keys and a controller's buttons mean, once the program has looked them up.

use crate::ui::{Direction, Reach};

/// What keys and controllers come down to.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent<Action> {
    /// Moves the cursor, the focus or the caret. With `select` the caret selects as it goes.
    Move {
        /// The arrow.
        way: Direction,
        /// Whether Shift is held.
        select: bool,
    },
    /// Takes the caret further than an arrow does.
    Leap {
        /// How far.
        reach: Reach,
        /// Whether towards the end.
        forward: bool,
        /// Whether Shift is held.
        select: bool,
    },
    /// Presses what has the focus.
    Press,
    /// As `Press`, but in a comment it starts a new line.
    Enter,
    /// To the next control, or else the one before.
    Tab {
        /// Whether to the next.
        forward: bool,
    },
    /// Between the board and the panel.
    Hop,
    /// Closes what is open, or else opens the menu.
    Escape,
    /// A key that the program has its own use for.
    Shortcut(Action),
}
