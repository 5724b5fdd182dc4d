//! The toolkit as the game uses it, and what the game adds: the board, its notes and the icons.

mod aim;
mod board;
mod icons;
mod notes;
mod program;
mod thumbnail;

pub use aim::name_aim;
pub use board::Board;
pub use icons::Icon;
pub use notes::{Notes, draw_mark};
pub use program::Stackstone;
use stackstone_toolkit::ui as toolkit;
pub use stackstone_toolkit::ui::*;

pub type Attention = toolkit::Attention<Stackstone>;
pub type Button<'a> = toolkit::Button<'a, Stackstone>;
pub type Control = toolkit::Control<crate::action::Action>;
pub type Frame = toolkit::Frame<Stackstone>;
pub type Item<'a> = toolkit::Item<'a, Stackstone>;
pub type List<'a> = toolkit::List<'a, Stackstone>;
pub type Panel<'a> = toolkit::Panel<'a, Stackstone>;
pub type Ui<'a> = toolkit::Ui<'a, Stackstone>;
