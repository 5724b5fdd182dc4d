//! SDL's events as the game's input.

use sdl2::{
    GameControllerSubsystem, Sdl,
    controller::{Axis, Button, GameController},
    event::{Event, WindowEvent},
    keyboard::{Keycode, Mod, Scancode},
    mouse::MouseButton,
};
use stackstone_game::{Input, Key, Modifiers, Pad, Touch};

/// A held button repeats after this long, and then this often.
const REPEAT_MS: (u64, u64) = (350, 80);
/// A stick is pushed beyond the first, and let go within the second.
const STICK: (u16, u16) = (20_000, 12_000);
/// `SDL_TOUCH_MOUSEID`: the mouse that SDL makes of the first finger on a touch screen. Its finger
/// events would bring in trackpads and further fingers too.
const FINGER: u32 = u32::MAX;

pub struct Devices {
    /// `None` where SDL has no controller support: the rest still works.
    subsystem: Option<GameControllerSubsystem>,
    controllers: Vec<GameController>,
    /// What is being held down, and when it next repeats.
    held: Option<(Pad, u64)>,
    /// The way that the stick is pushed, across and down.
    stick: [Option<Pad>; 2],
}

impl Devices {
    pub fn new(sdl: &Sdl) -> Self {
        Self {
            subsystem: sdl.game_controller().ok(),
            controllers: Vec::new(),
            held: None,
            stick: [None; 2],
        }
    }

    pub fn has_controller(&self) -> bool {
        !self.controllers.is_empty()
    }

    pub fn idle_ms(&self, now_ms: u64) -> Option<u64> {
        self.held.as_ref().map(|(_, due_ms)| due_ms.saturating_sub(now_ms))
    }

    pub fn repeat(&mut self, now_ms: u64) -> Option<Input> {
        let (button, due_ms) = self.held.as_mut().filter(|(_, due_ms)| *due_ms <= now_ms)?;
        *due_ms = now_ms + REPEAT_MS.1;
        Some(Input::Pad(*button))
    }

    pub fn translate(&mut self, event: &Event, density: f32, now_ms: u64) -> Option<Input> {
        let place = |x: i32, y: i32| (x as f32 * density, y as f32 * density);
        match event.clone() {
            Event::MouseButtonDown { which: FINGER, x, y, .. } => {
                Some(Input::Touch(Touch::Down(place(x, y))))
            }
            Event::MouseMotion { which: FINGER, x, y, .. } => {
                Some(Input::Touch(Touch::Move(place(x, y))))
            }
            Event::MouseButtonUp { which: FINGER, x, y, .. } => {
                Some(Input::Touch(Touch::Up(place(x, y))))
            }
            Event::Quit { .. } => Some(Input::Quit),
            Event::Window { win_event: WindowEvent::Leave, .. } => Some(Input::Pointer(None)),
            Event::MouseMotion { mousestate, x, y, .. } if mousestate.left() => {
                Some(Input::Drag(place(x, y)))
            }
            Event::MouseMotion { x, y, .. } => Some(Input::Pointer(Some(place(x, y)))),
            Event::MouseButtonDown { mouse_btn: MouseButton::Left, clicks, x, y, .. } => {
                Some(if clicks > 1 { Input::ClickAgain } else { Input::Click }(place(x, y)))
            }
            Event::MouseWheel { y, .. } => Some(Input::Wheel(-y)),
            Event::KeyDown { keymod, .. } if keymod.intersects(Mod::LALTMOD | Mod::RALTMOD) => None,
            Event::KeyDown { keycode, scancode, keymod, repeat, .. } => {
                Some(Input::Key(key(keycode, scancode)?, modifiers(keymod, repeat)))
            }
            Event::TextEditing { text, .. } => Some(Input::Composition(text)),
            Event::TextInput { text, .. } => Some(Input::Text(text)),
            Event::DropFile { filename, .. } => Some(Input::Drop(filename.into())),
            Event::DropText { filename: text, .. } if !text.starts_with("file:") => {
                Some(Input::Paste(text))
            }
            Event::ControllerButtonDown { button, .. } => self.hold(pad(button), now_ms),
            Event::ControllerButtonUp { button, .. } => {
                self.release(pad(button));
                None
            }
            Event::ControllerAxisMotion { axis, value, .. } => self.lean(axis, value, now_ms),
            Event::ControllerDeviceAdded { which, .. } => {
                self.controllers.extend(self.subsystem.as_ref()?.open(which).ok());
                None
            }
            Event::ControllerDeviceRemoved { which, .. } => {
                self.controllers.retain(|controller| controller.instance_id() != which);
                (self.held, self.stick) = (None, [None; 2]);
                None
            }
            _ => None,
        }
    }

    fn hold(&mut self, button: Option<Pad>, now_ms: u64) -> Option<Input> {
        self.held = button.filter(|it| it.repeats()).map(|it| (it, now_ms + REPEAT_MS.0));
        button.map(Input::Pad)
    }

    fn release(&mut self, button: Option<Pad>) {
        self.held.take_if(|(held, _)| Some(*held) == button);
    }

    fn lean(&mut self, axis: Axis, value: i16, now_ms: u64) -> Option<Input> {
        let (index, ways) = match axis {
            Axis::LeftX => (0, [Pad::Left, Pad::Right]),
            Axis::LeftY => (1, [Pad::Up, Pad::Down]),
            _ => return None,
        };
        let threshold = if self.stick[index].is_some() { STICK.1 } else { STICK.0 };
        let way = (value.unsigned_abs() > threshold).then_some(ways[usize::from(value > 0)]);
        let before = std::mem::replace(&mut self.stick[index], way);
        if way == before {
            return None;
        }
        self.release(before);
        self.hold(Some(way?), now_ms)
    }
}

fn modifiers(held: Mod, repeat: bool) -> Modifiers {
    let mut modifiers = Modifiers::default();
    modifiers.shift = held.intersects(Mod::LSHIFTMOD | Mod::RSHIFTMOD);
    modifiers.command =
        held.intersects(Mod::LCTRLMOD | Mod::RCTRLMOD | Mod::LGUIMOD | Mod::RGUIMOD);
    modifiers.repeat = repeat;
    modifiers
}

fn key(code: Option<Keycode>, place: Option<Scancode>) -> Option<Key> {
    Some(match code {
        Some(Keycode::LEFT) => Key::Left,
        Some(Keycode::RIGHT) => Key::Right,
        Some(Keycode::UP) => Key::Up,
        Some(Keycode::DOWN) => Key::Down,
        Some(Keycode::RETURN | Keycode::KP_ENTER) => Key::Enter,
        Some(Keycode::TAB) => Key::Tab,
        Some(Keycode::ESCAPE) => Key::Escape,
        Some(Keycode::BACKSPACE) => Key::Backspace,
        Some(Keycode::DELETE) => Key::Delete,
        Some(Keycode::PAGEUP) => Key::PageUp,
        Some(Keycode::PAGEDOWN) => Key::PageDown,
        Some(Keycode::HOME) => Key::Home,
        Some(Keycode::END) => Key::End,
        Some(Keycode::F1) => Key::Function(1),
        Some(Keycode::F11) => Key::Function(11),
        _ => Key::Character(code.and_then(ascii).or_else(|| in_us_layout(place?))?),
    })
}

fn ascii(code: Keycode) -> Option<char> {
    u8::try_from(code.into_i32()).ok().filter(|byte| (b' '..=b'~').contains(byte)).map(char::from)
}

/// Under a Russian or Greek layout no key types a Latin letter, so shortcuts go by the key's place.
fn in_us_layout(place: Scancode) -> Option<char> {
    match place.name().as_bytes() {
        [letter] => Some(char::from(letter.to_ascii_lowercase())),
        _ => None,
    }
}

fn pad(button: Button) -> Option<Pad> {
    Some(match button {
        Button::DPadLeft => Pad::Left,
        Button::DPadRight => Pad::Right,
        Button::DPadUp => Pad::Up,
        Button::DPadDown => Pad::Down,
        Button::A => Pad::A,
        Button::B => Pad::B,
        Button::X => Pad::X,
        Button::Y => Pad::Y,
        Button::LeftShoulder => Pad::L,
        Button::RightShoulder => Pad::R,
        Button::Back => Pad::Select,
        Button::Start => Pad::Start,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_counts_by_its_place_only_where_it_is_not_latin() {
        let typing = |letter: char, place| key(Keycode::from_i32(letter as i32), Some(place));
        assert_eq!(typing('т', Scancode::N), Some(Key::Character('n')));
        assert_eq!(typing('б', Scancode::Comma), Some(Key::Character(',')));
        assert_eq!(typing('θ', Scancode::U), Some(Key::Character('u')));
        assert_eq!(typing('z', Scancode::Y), Some(Key::Character('z')), "a German layout");
        assert_eq!(key(Some(Keycode::LSHIFT), Some(Scancode::LShift)), None);
    }
}
