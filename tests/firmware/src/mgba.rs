//! A ROM running in mGBA.

use std::{fs, iter, process::Command};

use embedded_graphics::pixelcolor::Bgr555;
use stackstone_ports::handheld::{Button, COLOUR_240X160, Skin};

use crate::{
    c::compiler,
    console::Console,
    image::{Image, PAINT, Stack},
    picture::Picture,
    process::{Scratch, Talker, checkout, output},
};

/// A quick tap: a fifteenth of a second.
const FRAMES_A_PRESS: u32 = 4;

/// `c/gba_runner.c`, with a ROM loaded.
pub struct Mgba {
    runner: Talker,
    stack: Stack,
    scratch: Scratch,
}

impl Mgba {
    /// Loads the image, and paints its stack.
    pub fn start(image: &Image) -> Self {
        let scratch = Scratch::default();
        let (runner, rom) = (scratch.file("runner"), scratch.file("stackstone.gba"));
        let source = checkout("tests/firmware/c/gba_runner.c");
        output(compiler("cc").arg(source).args(["-lmgba", "-o", &runner]));
        image.inspect("objcopy", &["-O", "binary", &rom]);
        let runner = Talker::start(Command::new(runner).arg(rom));
        let mut mgba = Self { runner, stack: Stack::of(image), scratch };
        mgba.order(&format!("fill {} {PAINT}", mgba.stack.span()));
        mgba
    }

    /// Gives the runner a command, and returns its answer.
    pub fn order(&mut self, command: &str) -> String {
        self.runner.send(format!("{command}\n"));
        let lines = iter::repeat_with(|| self.runner.line()).take_while(|line| line != "ok");
        lines.collect::<Vec<_>>().join(" ")
    }

    /// The most stack that the ROM has used so far, which must have left enough spare.
    pub fn peak_stack(&mut self) -> usize {
        let file = self.scratch.file("stack");
        self.order(&format!("dump {} {file}", self.stack.span()));
        self.stack.peak(&fs::read(file).unwrap())
    }
}

impl Console for Mgba {
    type Colour = Bgr555;
    const SKIN: Skin<Bgr555> = COLOUR_240X160;

    fn press(&mut self, button: Button) {
        let bit = match button {
            Button::Select => 0,
            Button::Back => 1,
            Button::Menu => 3,
            Button::Right => 4,
            Button::Left => 5,
            Button::Up => 6,
            Button::Down => 7,
        };
        self.order(&format!("keys {} {FRAMES_A_PRESS}", 1 << bit));
        self.order(&format!("keys 0 {FRAMES_A_PRESS}"));
    }

    fn look(&mut self) -> Picture {
        let file = self.scratch.file("screen");
        self.order("keys 0 4");
        self.order(&format!("screen {file}"));
        Picture::from_ppm(&fs::read(file).unwrap(), 1)
    }
}
