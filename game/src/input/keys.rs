//! What each key and button means.

use super::{
    Intent,
    events::{Key, Modifiers, Pad},
};
use crate::{
    action::{Action, DialogKind, Errand, Screen, Switch, TextEdit, Travel, TreeAction},
    ui::{Direction, Reach},
};

/// `typing` says whether keys are wanted as text, and not as shortcuts.
pub fn key_intent(key: Key, modifiers: Modifiers, typing: bool) -> Option<Intent> {
    let Modifiers { shift, command, repeat } = modifiers;
    let arrow = |way| Intent::Move { way, select: shift };
    let in_text = if typing { text_key(key, modifiers) } else { None };
    let intent = match key {
        _ if in_text.is_some() => in_text?,
        Key::Left => arrow(Direction::Left),
        Key::Right => arrow(Direction::Right),
        Key::Up => arrow(Direction::Up),
        Key::Down => arrow(Direction::Down),
        Key::Enter => Intent::Enter,
        Key::Tab => Intent::Tab { forward: !shift },
        Key::Escape => Intent::Escape,
        Key::Character(letter) if command => Intent::Shortcut(command_key(letter, shift)?),
        Key::Character(_) if typing => return None,
        Key::Character(' ') => Intent::Press,
        key => Intent::Shortcut(plain_key(key, shift)?),
    };
    let repeats = match &intent {
        Intent::Move { .. } | Intent::Leap { .. } | Intent::Tab { .. } => true,
        Intent::Shortcut(Action::Go(_)) => true,
        _ => key == Key::Backspace || key == Key::Delete && typing,
    };
    (repeats || !repeat).then_some(intent)
}

pub fn pad_intent(button: Pad) -> Intent {
    let arrow = |way| Intent::Move { way, select: false };
    match button {
        Pad::Left => arrow(Direction::Left),
        Pad::Right => arrow(Direction::Right),
        Pad::Up => arrow(Direction::Up),
        Pad::Down => arrow(Direction::Down),
        Pad::A => Intent::Press,
        Pad::B => Intent::Escape,
        Pad::X => Intent::Shortcut(Action::Undo),
        Pad::Y => Intent::Shortcut(Action::Hint),
        Pad::L => Intent::Shortcut(Travel::Back.into()),
        Pad::R => Intent::Shortcut(Travel::Forward.into()),
        Pad::Select => Intent::Hop,
        Pad::Start => Intent::Shortcut(DialogKind::Menu.into()),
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
        Key::Character('c') => Action::Comment,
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
