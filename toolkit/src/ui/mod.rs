//! Building a frame: shapes to paint, and controls that input can reach.
//!
//! A view describes itself afresh for each frame, in units that grow with the window. Most of it
//! is a [`Panel`] of rows, which is laid out to suit the [`Viewport`].

mod button;
mod choice;
mod columns;
mod control;
mod dialog;
mod field;
mod field_layout;
mod frame;
mod highlights;
mod item;
mod lines;
mod list;
mod panel;
mod pen;
mod scroll;
mod shapes;
mod text;
mod theme;
mod typed;
mod viewport;
mod widgets;

pub use button::Button;
pub use columns::TWO_COLUMNS;
pub use control::{Control, Role, State};
pub use field::Field;
pub use field_layout::{Direction, FieldLayout, Reach};
pub use frame::{Attention, Device, Frame, Graph};
pub use item::Item;
pub use list::List;
pub use panel::{Panel, Row};
pub use pen::Ui;
pub use scroll::{SCROLLERS, Scroller};
pub use shapes::Strokes;
pub use text::{Align, Style};
pub use theme::Theme;
pub use typed::{Caret, TextEdit, Typed};
pub use viewport::{Format, Viewport};

/// The usual room between things.
pub const GAP: f32 = 8.0;
/// The radius of a control's corners.
pub const RADIUS: f32 = 8.0;
/// The least width and height of anything that a finger presses.
pub const TARGET: f32 = 44.0;
/// The height of the bar under a phone's panel.
pub const BAR_HEIGHT: f32 = 56.0;
