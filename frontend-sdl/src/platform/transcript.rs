//! What the window shows, as lines of text, for tests that drive it from outside.
//!
//! With `STACKSTONE_TRANSCRIPT` set, each frame is described on standard output once it is on
//! show. The format is no part of the stable interface.

use std::{
    env,
    io::{self, BufWriter, Write},
};

use sdl2::event::Event;

use crate::{
    draw::Shape,
    interface::{Input, Interface},
};

pub struct Transcript {
    wanted: bool,
    /// How many presses, clicks and the like have been handled.
    inputs: u64,
    /// The frame and the count of inputs that were last described.
    last: (u64, u64),
}

impl Transcript {
    pub fn new() -> Self {
        Self { wanted: env::var_os("STACKSTONE_TRANSCRIPT").is_some(), inputs: 0, last: (0, 0) }
    }

    /// Counts what a test must wait for: each press and click, and a controller's release.
    pub fn count(&mut self, event: &Event, input: Option<&Input>) {
        let released = matches!(
            event,
            Event::ControllerButtonUp { .. } | Event::ControllerAxisMotion { value: 0, .. }
        );
        self.inputs += u64::from(
            released
                || input
                    .is_some_and(|input| !matches!(input, Input::Pointer(_) | Input::Resize(..))),
        );
    }

    pub fn write(&mut self, interface: &Interface) {
        let now = (interface.frames, self.inputs);
        if self.wanted && std::mem::replace(&mut self.last, now) != now {
            self.wanted =
                self.describe(interface, &mut BufWriter::new(io::stdout().lock())).is_ok();
        }
    }

    fn describe(&self, interface: &Interface, out: &mut impl Write) -> io::Result<()> {
        let Interface { frame, attention, size, .. } = interface;
        let pixel = |(x, y): (f32, f32)| format!("{:.0} {:.0}", x * frame.scale, y * frame.scale);
        writeln!(out, "inputs {}\nsize {} {}", self.inputs, size.0, size.1)?;
        for shape in &frame.shapes {
            if let Shape::Text { text, .. } = shape {
                writeln!(out, "text {text}")?;
            }
        }
        for control in &frame.controls {
            writeln!(
                out,
                "control {} {}",
                pixel(control.rect.centre()),
                control.label.escape_debug()
            )?;
        }
        match interface.focus().and_then(|focus| frame.control(&focus)) {
            Some(control) => writeln!(out, "focus {}", control.label.escape_debug())?,
            None => {
                attention.cursor.iter().try_for_each(|cursor| writeln!(out, "cursor {cursor}"))?
            }
        }
        let line = interface.app.shown_line();
        for point in line.position().points() {
            if let Some(board) = frame.board {
                writeln!(out, "control {} @{point}", pixel(board.centre(point)))?;
            }
            if let Some(colour) = line.position().stone(point) {
                writeln!(out, "stone {point} {colour}")?;
            }
        }
        writeln!(out, "end")?;
        out.flush()
    }
}
