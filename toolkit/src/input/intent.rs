//! What keys and a controller's buttons mean, once the program has looked them up.

use crate::ui::{Direction, Reach};

/// What keys and controllers come down to.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent<Action> {
    /// Moves the cursor, the focus or the caret. With `select` the caret selects as it goes.
    Move {
        way: Direction,
        select: bool,
    },
    /// Takes the caret further than an arrow does.
    Leap {
        reach: Reach,
        forward: bool,
        select: bool,
    },
    Press,
    /// As `Press`, but in a comment it starts a new line.
    Enter,
    /// To the next control, or else the one before.
    Tab {
        forward: bool,
    },
    /// Between the board and the panel.
    Hop,
    /// Closes what is open, or else opens the menu.
    Escape,
    Shortcut(Action),
}
