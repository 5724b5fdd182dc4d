//! A frame as lines of text, for tests that drive the game from outside.

use std::fmt::{self, Write};

use stackstone_engine::Position;

use crate::{draw::Shape, input::Focus};

pub fn describe(
    out: &mut String,
    size: (u32, u32),
    focus: &Focus,
    position: &Position,
) -> fmt::Result {
    let Focus { frame, attention, .. } = focus;
    let pixel = |(x, y): (f32, f32)| format!("{:.0} {:.0}", x * frame.scale, y * frame.scale);
    writeln!(out, "size {} {}", size.0, size.1)?;
    for shape in &frame.shapes {
        if let Shape::Text { text, .. } = shape {
            writeln!(out, "text {text}")?;
        }
    }
    for control in frame.controls.iter().filter(|control| control.is_in_view()) {
        writeln!(out, "control {} {}", pixel(control.rect.centre()), control.label.escape_debug())?;
    }
    match focus.focused() {
        Some(control) => writeln!(out, "focus {}", control.label.escape_debug())?,
        None => attention.cursor.iter().try_for_each(|cursor| writeln!(out, "cursor {cursor}"))?,
    }
    for point in position.points() {
        if let Some(board) = frame.board {
            writeln!(out, "control {} @{point}", pixel(board.centre(point)))?;
        }
        if let Some(colour) = position.stone(point) {
            writeln!(out, "stone {point} {colour}")?;
        }
    }
    Ok(())
}
