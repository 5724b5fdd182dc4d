//! What the page says that the user did, as the game's input.

use serde::Deserialize;
use stackstone_game::{Input, Key, Modifiers, Pad, Touch};

type Place = (f32, f32);

/// With Ctrl these keys are the browser's. Its own way to paste needs no permission.
const BROWSERS: [Key; 6] = [
    Key::Character('v'),
    Key::Character('n'),
    Key::Character('q'),
    Key::Tab,
    Key::PageUp,
    Key::PageDown,
];

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Gesture {
    Resize(u32, u32),
    Density(f32),
    Covered(u32),
    Pointer(Option<Place>),
    Drag(Place),
    Click(Place),
    ClickAgain(Place),
    TouchDown(Place),
    TouchMove(Place),
    TouchUp(Place),
    TouchCancel,
    Back,
    Wheel(i32),
    /// `key` and `code` are those of a `KeyboardEvent`.
    Key {
        key: String,
        code: String,
        shift: bool,
        command: bool,
        repeat: bool,
    },
    /// A button's number in the standard layout of the Gamepad API.
    Pad {
        button: usize,
        repeat: bool,
    },
    Paste(String),
    Several(usize),
    /// A file's name. Its content is the packet's bytes.
    File(String),
    Link(String),
    Focus(String),
    Press(String),
    Edited(String, String),
}

impl Gesture {
    /// `None` for a key or button that the game has no name for.
    pub fn into_input(self, bytes: Vec<u8>) -> Option<Input> {
        Some(match self {
            Self::Resize(width, height) => Input::Resize(width, height),
            Self::Density(density) => Input::Density(density),
            Self::Covered(rows) => Input::Covered(rows),
            Self::Pointer(place) => Input::Pointer(place),
            Self::Drag(place) => Input::Drag(place),
            Self::Click(place) => Input::Click(place),
            Self::ClickAgain(place) => Input::ClickAgain(place),
            Self::TouchDown(place) => Input::Touch(Touch::Down(place)),
            Self::TouchMove(place) => Input::Touch(Touch::Move(place)),
            Self::TouchUp(place) => Input::Touch(Touch::Up(place)),
            Self::TouchCancel => Input::Touch(Touch::Cancel),
            Self::Back => Input::Back,
            Self::Wheel(notches) => Input::Wheel(notches),
            Self::Key { key, code, shift, command, repeat } => {
                let mut modifiers = Modifiers::default();
                (modifiers.shift, modifiers.command, modifiers.repeat) = (shift, command, repeat);
                let key = named_key(&key, &code).filter(|key| !(command && BROWSERS.contains(key)));
                Input::Key(key?, modifiers)
            }
            Self::Pad { button, repeat } => {
                Input::Pad(pad(button).filter(|button| !repeat || button.repeats())?)
            }
            Self::Paste(text) => Input::Paste(text),
            Self::Several(files) => Input::Several(files),
            Self::File(name) => Input::File(name, bytes),
            Self::Link(fragment) => Input::Link(fragment),
            Self::Focus(id) => Input::Focus(id),
            Self::Press(id) => Input::Press(id),
            Self::Edited(id, text) => Input::Edited(id, text),
        })
    }
}

/// F11 is left to the browser.
fn named_key(key: &str, code: &str) -> Option<Key> {
    Some(match key {
        "ArrowLeft" => Key::Left,
        "ArrowRight" => Key::Right,
        "ArrowUp" => Key::Up,
        "ArrowDown" => Key::Down,
        "Enter" => Key::Enter,
        "Tab" => Key::Tab,
        "Escape" => Key::Escape,
        "Backspace" => Key::Backspace,
        "Delete" => Key::Delete,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "Home" => Key::Home,
        "End" => Key::End,
        "F1" => Key::Function(1),
        _ => Key::Character(character(key, code)?.to_ascii_lowercase()),
    })
}

/// Under a Russian or Greek layout no key types a Latin letter, and under a French one the digits
/// need Shift, so those go by the key's place.
fn character(key: &str, code: &str) -> Option<char> {
    let typed = key.parse().ok().filter(char::is_ascii);
    let at = |prefix| code.strip_prefix(prefix)?.parse().ok();
    at("Digit").or(typed).or_else(|| at("Key"))
}

fn pad(button: usize) -> Option<Pad> {
    Some(match button {
        0 => Pad::A,
        1 => Pad::B,
        2 => Pad::X,
        3 => Pad::Y,
        4 => Pad::L,
        5 => Pad::R,
        8 => Pad::Select,
        9 => Pad::Start,
        12 => Pad::Up,
        13 => Pad::Down,
        14 => Pad::Left,
        15 => Pad::Right,
        _ => return None,
    })
}
