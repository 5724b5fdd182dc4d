//! Everything that the user can ask for, and everything that is asked of the platform.

use stackstone_engine::Point;

use crate::{
    dialogs::{FileAction, NewGameAction},
    screens::{
        EditAction, PlayAction, PuzzleAction, ReviewAction, Screen, SearchAction, StudyAction,
    },
};

/// Shortcuts can send an action at any time, so each checks for itself that it applies.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Show(Screen),
    /// A point of the board was chosen.
    Point(Point),
    Go(Travel),
    Undo,
    Redo,
    Hint,
    Play(PlayAction),
    Study(StudyAction),
    Edit(EditAction),
    Review(ReviewAction),
    Puzzle(PuzzleAction),
    Search(SearchAction),
    Menu,
    /// The help, at this page.
    Help(usize),
    NewGame(NewGameAction),
    File(FileAction),
    /// Closes the dialog, or leaves a screen that has no tab.
    Back,
    Switch(Switch),
    Copy,
    Paste,
    /// Swaps the game for the one that it replaced.
    PreviousGame,
    FullScreen,
    Quit,
}

/// A way through the move list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Travel {
    Start,
    Back,
    Forward,
    End,
    /// To where so many moves are on show.
    To(usize),
}

impl Travel {
    pub fn from(self, ply: usize) -> usize {
        match self {
            Self::Start => 0,
            Self::Back => ply.saturating_sub(1),
            Self::Forward => ply + 1,
            Self::End => usize::MAX,
            Self::To(ply) => ply,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Language,
    Dark,
    Sound,
    MoveNumbers,
    Threats,
}

/// What only the platform can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Sound(Sound),
    Copy(String),
    /// Asks for the clipboard's text, to come back as input.
    Paste,
    FullScreen,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Stone,
    Refusal,
    Victory,
    Defeat,
}

macro_rules! wraps {
    ($($variant:ident($inner:ty)),* $(,)?) => {$(
        impl From<$inner> for Action {
            fn from(inner: $inner) -> Self {
                Self::$variant(inner)
            }
        }
    )*};
}

wraps!(
    Show(Screen),
    Go(Travel),
    Play(PlayAction),
    Study(StudyAction),
    Edit(EditAction),
    Review(ReviewAction),
    Puzzle(PuzzleAction),
    Search(SearchAction),
    NewGame(NewGameAction),
    File(FileAction),
    Switch(Switch),
);
