//! What the window shows, as lines of text, for tests that drive it from outside.
//!
//! With `STACKSTONE_TRANSCRIPT` set, each frame is described on standard output once it is on
//! show. The format is no part of the stable interface.

use std::{
    env,
    io::{self, Write},
};

use sdl2::event::Event;
use stackstone_game::App;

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

    /// Counts what a test must wait for: each input that the game took, and a controller's release.
    pub fn count(&mut self, event: &Event, taken: bool) {
        let released = matches!(
            event,
            Event::ControllerButtonUp { .. } | Event::ControllerAxisMotion { value: 0, .. }
        );
        self.inputs += u64::from(released || taken);
    }

    pub fn write(&mut self, app: &App) {
        let now = (app.frames(), self.inputs);
        if self.wanted && std::mem::replace(&mut self.last, now) != now {
            let text = format!("inputs {}\n{}end\n", self.inputs, app.describe());
            self.wanted = io::stdout().write_all(text.as_bytes()).is_ok();
        }
    }
}
