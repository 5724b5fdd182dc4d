//! What can be pressed, and what a screen reader is told of it.

use crate::draw::{Rect, Xy};

/// Something that can be clicked, or focused and pressed.
#[derive(Clone, Debug)]
pub struct Control<Action> {
    /// Where it is, in units.
    pub rect: Rect,
    /// Its name.
    pub label: String,
    /// What else a screen reader says of it. It may be empty.
    pub spoken: String,
    /// What kind of thing it is.
    pub role: Role,
    /// How it stands.
    pub state: State,
    /// What pressing it does. This is also how it is known from frame to frame.
    pub action: Action,
    /// What left and right do while it has the focus, where they don't move the focus.
    pub sideways: [Option<Action>; 2],
    /// False where keys reach the same thing in a quicker way.
    pub focusable: bool,
    /// What it is seen through, if it scrolls.
    pub window: Option<Rect>,
    /// Whether it is in a wide panel's second column.
    pub is_aside: bool,
    /// Whether its label is not on show, and so is given as a tip.
    pub(crate) has_tip: bool,
}

/// What kind of thing a control is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Role {
    /// It does something.
    Button,
    /// It is on or off.
    Switch,
    /// One of several choices.
    Radio,
    /// One of several views.
    Tab,
    /// A row of a list or a tree.
    Row,
    /// A text field.
    Field,
    /// What lies around a dialog, and closes it.
    Backdrop,
}

/// What a screen reader must know of a control, beside its name and role.
#[derive(Clone, Debug, serde::Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum State {
    /// Nothing more.
    Plain,
    /// Pressing it does nothing just now.
    Disabled,
    /// A switch, or one of several choices.
    Toggle {
        /// Whether it is on, or chosen.
        on: bool,
    },
    /// A branch of a tree.
    Fold {
        /// Whether what is in it is on show.
        open: bool,
    },
    /// A text field.
    Field {
        /// What is in it.
        text: String,
        /// What is shown while it is empty.
        prompt: String,
        /// Whether it takes line ends.
        multiline: bool,
        /// Whether some of its text is selected.
        selected: bool,
    },
}

impl<Action> Control<Action> {
    pub(crate) fn covers(&self, place: Xy) -> bool {
        self.rect.contains(place) && self.window.is_none_or(|window| window.contains(place))
    }

    /// False while its middle is scrolled out of sight.
    pub fn is_in_view(&self) -> bool {
        self.covers(self.rect.centre())
    }
}
