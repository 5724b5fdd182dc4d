//! Building a frame: shapes to paint, and controls that input can reach.
//!
//! A screen describes itself afresh for each frame, in units that grow with the window.

mod aim;
mod board;
mod field;
mod field_layout;
mod frame;
mod icons;
mod notes;
mod phone;
mod scroll;
mod text;
mod theme;
mod typed;
mod widgets;

pub use board::Board;
pub use field::Field;
pub use field_layout::{Direction, Reach};
pub use frame::{Attention, Control, Frame, Graph, State, Ui};
pub use icons::Icon;
pub use notes::Notes;
pub use phone::{BAR_HEIGHT, Format, PHONE_ROW, TARGET};
pub use theme::Theme;
pub use typed::Typed;
pub use widgets::{BUTTON_HEIGHT, Button, GAP, RADIUS};
