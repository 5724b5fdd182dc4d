//! What a host says of the mouse, a finger, keys and controllers.

use std::path::PathBuf;

use super::Touch;

/// What the user did. Places and sizes are in pixels.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// The picture is wanted at this width and height.
    Resize(u32, u32),
    /// So many pixels make one point, which is a CSS pixel in a browser. It is 1 until told.
    /// The layout, and the size of what a finger must hit, go by points.
    Density(f32),
    /// An on-screen keyboard hides so many rows at the bottom of the picture; 0 when it has gone.
    Covered(u32),
    /// What a finger did. Follow the first finger alone, and send no mouse input for it.
    Touch(Touch),
    /// Where the mouse is; `None` when it has left.
    Pointer(Option<(f32, f32)>),
    /// The mouse has moved here with its main button held. This drags a scroll bar.
    Drag((f32, f32)),
    /// The main button went down here.
    Click((f32, f32)),
    /// A click that quickly follows another in the same place.
    ClickAgain((f32, f32)),
    /// Notches of the wheel towards the user.
    Wheel(i32),
    /// A key went down.
    Key(Key, Modifiers),
    /// A controller's button went down, or repeats.
    Pad(Pad),
    /// Text was typed, or an input method finished some.
    Text(String),
    /// What an input method has so far. It is shown at the caret, but is not yet text.
    Composition(String),
    /// The clipboard's text, or text that was dropped.
    Paste(String),
    /// So many files come together, each as a [`Drop`](Self::Drop) or a [`File`](Self::File).
    Several(usize),
    /// A file was dropped.
    Drop(PathBuf),
    /// A file of this name and content was chosen or dropped, where the host has no paths.
    File(String, Vec<u8>),
    /// A link was followed. This is its part after `#`.
    Link(String),
    /// The host moved the focus to the control or point with this `id` in the
    /// [outline](crate::App::outline).
    Focus(String),
    /// A screen reader pressed the control or point with this `id`.
    Press(String),
    /// The host's own editor for the text field with this `id` now holds this text.
    Edited(String, String),
    /// The user wants to leave. The game stores what is left, and then asks to quit. If it could not
    /// store something, it asks the user first.
    Quit,
    /// The Back of a browser or a phone, which closes a dialog and does nothing else.
    Back,
}

/// A key, by what it is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A key that types this ASCII character, in lower case. Under a layout with another alphabet,
    /// give the character that the key has in the US layout.
    Character(char),
    /// The left arrow.
    Left,
    /// The right arrow.
    Right,
    /// The up arrow.
    Up,
    /// The down arrow.
    Down,
    /// Either Enter key.
    Enter,
    /// Tab.
    Tab,
    /// Esc.
    Escape,
    /// Backspace.
    Backspace,
    /// Delete.
    Delete,
    /// Page Up.
    PageUp,
    /// Page Down.
    PageDown,
    /// Home.
    Home,
    /// End.
    End,
    /// F1, F2 and so on.
    Function(u8),
}

/// How a key was pressed. Start from the default, which is plainly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Modifiers {
    /// With Shift.
    pub shift: bool,
    /// With Ctrl, or Command on a Mac.
    pub command: bool,
    /// The key is being held, and repeats.
    pub repeat: bool,
}

/// A controller's button, by its name on an Xbox controller.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pad {
    /// Left on the D-pad or the stick.
    Left,
    /// Right on the D-pad or the stick.
    Right,
    /// Up on the D-pad or the stick.
    Up,
    /// Down on the D-pad or the stick.
    Down,
    /// The lower face button.
    A,
    /// The right face button.
    B,
    /// The left face button.
    X,
    /// The upper face button.
    Y,
    /// The left shoulder.
    L,
    /// The right shoulder.
    R,
    /// Select, or Back.
    Select,
    /// Start.
    Start,
}

impl Pad {
    /// Whether the host should send it again and again while it is held.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Left | Self::Right | Self::Up | Self::Down | Self::L | Self::R)
    }
}
