//! What each key and button means.

use super::events::{Key, Modifiers, Pad};
use crate::{
    action::{Action, DialogKind, Errand, Screen, Switch, TextEdit, Travel, TreeAction},
    ui::{Direction, Reach},
};

/// What keys and controllers come down to.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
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

impl Intent {
    /// `typing` says whether keys are wanted as text, and not as shortcuts.
    pub fn of_key(key: Key, modifiers: Modifiers, typing: bool) -> Option<Self> {
        let Modifiers { shift, command, repeat } = modifiers;
        let arrow = |way| Self::Move { way, select: shift };
        let in_text = if typing { text_key(key, modifiers) } else { None };
        let intent = match key {
            _ if in_text.is_some() => in_text?,
            Key::Left => arrow(Direction::Left),
            Key::Right => arrow(Direction::Right),
            Key::Up => arrow(Direction::Up),
            Key::Down => arrow(Direction::Down),
            Key::Enter => Self::Enter,
            Key::Tab => Self::Tab { forward: !shift },
            Key::Escape => Self::Escape,
            Key::Character(letter) if command => Self::Shortcut(command_key(letter, shift)?),
            Key::Character(_) if typing => return None,
            Key::Character(' ') => Self::Press,
            key => Self::Shortcut(plain_key(key, shift)?),
        };
        let repeats = match &intent {
            Self::Move { .. } | Self::Leap { .. } | Self::Tab { .. } => true,
            Self::Shortcut(Action::Go(_)) => true,
            _ => key == Key::Backspace || key == Key::Delete && typing,
        };
        (repeats || !repeat).then_some(intent)
    }

    pub fn of_pad(button: Pad) -> Self {
        let arrow = |way| Self::Move { way, select: false };
        match button {
            Pad::Left => arrow(Direction::Left),
            Pad::Right => arrow(Direction::Right),
            Pad::Up => arrow(Direction::Up),
            Pad::Down => arrow(Direction::Down),
            Pad::A => Self::Press,
            Pad::B => Self::Escape,
            Pad::X => Self::Shortcut(Action::Undo),
            Pad::Y => Self::Shortcut(Action::Hint),
            Pad::L => Self::Shortcut(Travel::Back.into()),
            Pad::R => Self::Shortcut(Travel::Forward.into()),
            Pad::Select => Self::Hop,
            Pad::Start => Self::Shortcut(DialogKind::Menu.into()),
        }
    }
}

fn text_key(key: Key, Modifiers { shift, command, .. }: Modifiers) -> Option<Intent> {
    let edit = match key {
        Key::Home | Key::End => {
            let reach = if command { Reach::Text } else { Reach::Row };
            return Some(Intent::Leap { reach, forward: key == Key::End, select: shift });
        }
        Key::Backspace => TextEdit::Backspace,
        Key::Delete => TextEdit::Delete,
        Key::Character('a') if command => TextEdit::SelectAll,
        Key::Character('c') if command => TextEdit::Copy,
        Key::Character('x') if command => TextEdit::Cut,
        Key::Character('z') if command => TextEdit::Undo,
        _ => return None,
    };
    Some(Intent::Shortcut(edit.into()))
}

fn command_key(letter: char, shift: bool) -> Option<Action> {
    Some(match letter {
        'n' => DialogKind::NewGame.into(),
        'o' => DialogKind::Files(Errand::Open).into(),
        's' => DialogKind::Files(Errand::Save).into(),
        'e' => DialogKind::Files(Errand::Export).into(),
        'c' => Action::Copy,
        'v' => Action::Paste,
        'z' if !shift => Action::Undo,
        'z' | 'y' => Action::Redo,
        'q' => Action::Quit,
        _ => return None,
    })
}

fn plain_key(key: Key, shift: bool) -> Option<Action> {
    Some(match key {
        Key::Backspace | Key::Character('u') => Action::Undo,
        Key::Delete => TreeAction::Delete.into(),
        Key::PageUp | Key::Character(',') => Travel::Back.into(),
        Key::PageDown | Key::Character('.') => Travel::Forward.into(),
        Key::Home => Travel::Start.into(),
        Key::End => Travel::End.into(),
        Key::Function(1) => DialogKind::Help(0).into(),
        Key::Function(11) => Action::FullScreen,
        Key::Character('n') => DialogKind::NewGame.into(),
        Key::Character('g') => DialogKind::MyGames.into(),
        Key::Character('c') => DialogKind::Comment.into(),
        Key::Character('v') => TreeAction::Variation(if shift { -1 } else { 1 }).into(),
        Key::Character('r') => Action::Redo,
        Key::Character('h') => Action::Hint,
        Key::Character('m') => Switch::MoveNumbers.into(),
        Key::Character('t') => Switch::Threats.into(),
        Key::Character('1') => Screen::Play.into(),
        Key::Character('2') => Screen::Analyse.into(),
        Key::Character('3') => Screen::Review.into(),
        Key::Character('4') => Screen::Puzzles.into(),
        _ => return None,
    })
}
