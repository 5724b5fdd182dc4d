//! Building a frame: shapes to paint, and controls that input can reach.
//!
//! A screen describes itself afresh for each frame, in units that grow with the window.

mod board;
mod frame;
mod icons;
mod text;
mod theme;
mod widgets;

pub use board::Board;
pub use frame::{Attention, Direction, Frame, Ui};
pub use icons::Icon;
pub use theme::Theme;
pub use widgets::{BUTTON_HEIGHT, Button, GAP, RADIUS};
