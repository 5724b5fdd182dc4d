//! The small toolkit that Stackstone's game is drawn with. It needs no window and no graphics
//! processor: input goes in, and the program's own actions and pixels come out.
//!
//! | Part | Job |
//! |---|---|
//! | [`Program`] | Names the program's actions, icons and words, and any board beside its panel |
//! | [`ui`] | Builds a frame. A view lists its rows in a [`Panel`](ui::Panel), which is laid out for a desktop or a phone |
//! | [`input`] | Turns clicks, a finger's strokes and keys into actions, by what the last frame showed |
//! | [`draw`] | Paints a frame's shapes, and only where they differ from the last |
//!
//! ```no_run
#![doc = include_str!("../examples/counter.rs")]
//! ```
//!
//! A program with anything that scrolls calls [`Focus::settle`](input::Focus::settle) after each
//! frame, and builds the frame again if that says so.

#![forbid(unsafe_code)]

pub mod draw;
pub mod input;
mod program;
pub mod ui;

pub use program::{Command, Grid, NoGrid, Program, Travel, Word};
