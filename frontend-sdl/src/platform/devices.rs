//! What each key, button and stick means.

use sdl2::{
    GameControllerSubsystem, Sdl,
    controller::{Axis, Button, GameController},
    event::{Event, WindowEvent},
    keyboard::{Keycode, Mod},
    mouse::MouseButton,
};

use crate::{
    app::{Action, Switch, Travel},
    dialogs::{Errand, FileAction, NewGameAction},
    interface::Input,
    screens::Screen,
    ui::Direction,
};

/// A held button repeats after this long, and then this often.
const REPEAT_MS: (u64, u64) = (350, 80);
/// A stick is pushed beyond the first, and let go within the second.
const STICK: (u16, u16) = (20_000, 12_000);

pub struct Devices {
    /// `None` where SDL has no controller support: the rest still works.
    subsystem: Option<GameControllerSubsystem>,
    controllers: Vec<GameController>,
    /// What is being held down, and when it next repeats.
    held: Option<(Input, u64)>,
    /// The way that the stick is pushed, across and down.
    stick: [Option<Direction>; 2],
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
        let (input, due_ms) = self.held.as_mut().filter(|(_, due_ms)| *due_ms <= now_ms)?;
        *due_ms = now_ms + REPEAT_MS.1;
        Some(input.clone())
    }

    pub fn translate(
        &mut self,
        event: &Event,
        density: f32,
        typing: bool,
        now_ms: u64,
    ) -> Option<Input> {
        let place = |x: i32, y: i32| (x as f32 * density, y as f32 * density);
        match event.clone() {
            Event::Quit { .. } => Some(Input::Shortcut(Action::Quit)),
            Event::Window { win_event: WindowEvent::Leave, .. } => Some(Input::Pointer(None)),
            Event::MouseMotion { x, y, .. } => Some(Input::Pointer(Some(place(x, y)))),
            Event::MouseButtonDown { mouse_btn: MouseButton::Left, clicks, x, y, .. } => {
                Some(if clicks > 1 { Input::ClickAgain } else { Input::Click }(place(x, y)))
            }
            Event::MouseWheel { y, .. } => Some(Input::Wheel(-y)),
            Event::KeyDown { keycode: Some(code), keymod, repeat, .. } => {
                key(code, keymod, typing).filter(|input| !repeat || repeats(input))
            }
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

    fn hold(&mut self, input: Option<Input>, now_ms: u64) -> Option<Input> {
        self.held = input.clone().filter(repeats).map(|input| (input, now_ms + REPEAT_MS.0));
        input
    }

    fn release(&mut self, input: Option<Input>) {
        self.held.take_if(|(held, _)| Some(&*held) == input.as_ref());
    }

    fn lean(&mut self, axis: Axis, value: i16, now_ms: u64) -> Option<Input> {
        let (index, ways) = match axis {
            Axis::LeftX => (0, [Direction::Left, Direction::Right]),
            Axis::LeftY => (1, [Direction::Up, Direction::Down]),
            _ => return None,
        };
        let threshold = if self.stick[index].is_some() { STICK.1 } else { STICK.0 };
        let way = (value.unsigned_abs() > threshold).then_some(ways[usize::from(value > 0)]);
        let before = std::mem::replace(&mut self.stick[index], way);
        if way == before {
            return None;
        }
        self.release(before.map(Input::Move));
        self.hold(Some(Input::Move(way?)), now_ms)
    }
}

fn repeats(input: &Input) -> bool {
    matches!(
        input,
        Input::Move(_) | Input::Tab { .. } | Input::Backspace | Input::Shortcut(Action::Go(_))
    )
}

fn key(code: Keycode, modifiers: Mod, typing: bool) -> Option<Input> {
    let shift = modifiers.intersects(Mod::LSHIFTMOD | Mod::RSHIFTMOD);
    let command = modifiers.intersects(Mod::LCTRLMOD | Mod::RCTRLMOD | Mod::LGUIMOD | Mod::RGUIMOD);
    let action = match code {
        _ if modifiers.intersects(Mod::LALTMOD | Mod::RALTMOD) => return None,
        Keycode::LEFT => return Some(Input::Move(Direction::Left)),
        Keycode::RIGHT => return Some(Input::Move(Direction::Right)),
        Keycode::UP => return Some(Input::Move(Direction::Up)),
        Keycode::DOWN => return Some(Input::Move(Direction::Down)),
        Keycode::RETURN | Keycode::KP_ENTER => return Some(Input::Press),
        Keycode::SPACE if !typing => return Some(Input::Press),
        Keycode::TAB => return Some(Input::Tab { forward: !shift }),
        Keycode::ESCAPE => return Some(Input::Escape),
        Keycode::BACKSPACE => return Some(Input::Backspace),
        Keycode::PAGEUP => Travel::Back.into(),
        Keycode::PAGEDOWN => Travel::Forward.into(),
        Keycode::HOME => Travel::Start.into(),
        Keycode::END => Travel::End.into(),
        Keycode::F1 => Action::Help(0),
        Keycode::F11 => Action::FullScreen,
        _ if command => command_key(code, shift)?,
        _ if typing => return None,
        _ => plain_key(code)?,
    };
    Some(Input::Shortcut(action))
}

fn command_key(code: Keycode, shift: bool) -> Option<Action> {
    Some(match code {
        Keycode::N => NewGameAction::Open.into(),
        Keycode::O => FileAction::Begin(Errand::Open).into(),
        Keycode::S => FileAction::Begin(Errand::Save).into(),
        Keycode::E => FileAction::Begin(Errand::Export).into(),
        Keycode::C => Action::Copy,
        Keycode::V => Action::Paste,
        Keycode::Z if !shift => Action::Undo,
        Keycode::Z | Keycode::Y => Action::Redo,
        Keycode::Q => Action::Quit,
        _ => return None,
    })
}

fn plain_key(code: Keycode) -> Option<Action> {
    Some(match code {
        Keycode::N => NewGameAction::Open.into(),
        Keycode::U => Action::Undo,
        Keycode::R => Action::Redo,
        Keycode::H => Action::Hint,
        Keycode::M => Switch::MoveNumbers.into(),
        Keycode::T => Switch::Threats.into(),
        Keycode::COMMA => Travel::Back.into(),
        Keycode::PERIOD => Travel::Forward.into(),
        Keycode::NUM_1 => Screen::Play.into(),
        Keycode::NUM_2 => Screen::Analyse.into(),
        Keycode::NUM_3 => Screen::Review.into(),
        Keycode::NUM_4 => Screen::Puzzles.into(),
        _ => return None,
    })
}

fn pad(button: Button) -> Option<Input> {
    Some(match button {
        Button::DPadLeft => Input::Move(Direction::Left),
        Button::DPadRight => Input::Move(Direction::Right),
        Button::DPadUp => Input::Move(Direction::Up),
        Button::DPadDown => Input::Move(Direction::Down),
        Button::A => Input::Press,
        Button::B => Input::Escape,
        Button::X => Input::Shortcut(Action::Undo),
        Button::Y => Input::Shortcut(Action::Hint),
        Button::LeftShoulder => Input::Shortcut(Travel::Back.into()),
        Button::RightShoulder => Input::Shortcut(Travel::Forward.into()),
        Button::Back => Input::Hop,
        Button::Start => Input::Shortcut(Action::Menu),
        _ => return None,
    })
}
