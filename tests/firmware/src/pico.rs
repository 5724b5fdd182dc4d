//! A firmware running in rp2040js.

use std::{fs, marker::PhantomData, process::Command};

use embedded_graphics::pixelcolor::{BinaryColor, Rgb565};
use stackstone_ports::handheld::{Button, COLOUR_240X240, MONO_128X64, Skin};

use crate::{
    console::Console,
    image::{Image, Stack},
    picture::Picture,
    process::{Scratch, Talker, checkout, output},
};

const RAM: usize = 0x2000_0000;

/// One of the emulator's scripts, on the image as a UF2 file.
fn start(script: &str, kit: Option<&str>, image: &Image, scratch: &Scratch) -> Command {
    let uf2 = scratch.file("firmware.uf2");
    output(Command::new("elf2uf2-rs").arg(&image.path).arg(&uf2));
    let mut node = Command::new("node");
    node.arg(checkout("ports/pico/emulator").join(script)).args(kit).arg(uf2);
    node
}

fn peak_stack(stack: &Stack, ram_file: &str) -> usize {
    let ram = fs::read(ram_file).unwrap();
    stack.peak(&ram[stack.addresses.start - RAM..stack.addresses.end - RAM])
}

/// A Pico on the end of a USB cable.
pub struct UsbPico {
    /// Its serial port.
    pub port: Talker,
    stack: Stack,
    scratch: Scratch,
}

impl UsbPico {
    /// Plugs it in.
    pub fn start(image: &Image) -> Self {
        let scratch = Scratch::default();
        let port =
            Talker::start(start("serial.js", None, image, &scratch).arg(scratch.file("ram")));
        Self { port, stack: Stack::of(image), scratch }
    }

    /// Unplugs it, and gives the most stack that it used, which must have left enough spare.
    pub fn peak_stack(mut self) -> usize {
        self.port.close_input();
        assert!(self.port.finish().1.success());
        peak_stack(&self.stack, &self.scratch.file("ram"))
    }
}

/// A screen and buttons that the emulator can wire to a Pico, by the screen's colours.
pub trait Kit:
    embedded_graphics::prelude::PixelColor + Into<embedded_graphics::pixelcolor::Rgb888>
{
    /// The emulator's name for it.
    const NAME: &str;
    /// What its firmware draws with.
    const SKIN: Skin<Self>;
}

impl Kit for BinaryColor {
    const NAME: &str = "oled";
    const SKIN: Skin<Self> = MONO_128X64;
}

impl Kit for Rgb565 {
    const NAME: &str = "lcd";
    const SKIN: Skin<Self> = COLOUR_240X240;
}

/// A Pico with a screen, which is read off its bus.
pub struct HandheldPico<K> {
    runner: Talker,
    stack: Stack,
    scratch: Scratch,
    kit: PhantomData<K>,
}

impl<K: Kit> HandheldPico<K> {
    /// Turns it on.
    pub fn start(image: &Image) -> Self {
        let scratch = Scratch::default();
        let runner = Talker::start(&mut start("script.js", Some(K::NAME), image, &scratch));
        Self { runner, stack: Stack::of(image), scratch, kit: PhantomData }
    }

    /// Gives `script.js` a command.
    pub fn order(&mut self, command: &str) {
        self.runner.send(format!("{command}\n"));
        assert_eq!(self.runner.line(), "ok");
    }

    /// The most stack that it has used since power-up, which must have left enough spare.
    pub fn peak_stack(&mut self) -> usize {
        let file = self.scratch.file("ram");
        self.order(&format!("ram {file}"));
        peak_stack(&self.stack, &file)
    }
}

impl<K: Kit> Console for HandheldPico<K> {
    type Colour = K;
    const SKIN: Skin<K> = K::SKIN;

    fn press(&mut self, button: Button) {
        self.order(&format!("press {button:?}"));
    }

    fn look(&mut self) -> Picture {
        let file = self.scratch.file("screen");
        self.order("run 20");
        self.order(&format!("screen {file}"));
        Picture::from_ppm(&fs::read(file).unwrap(), 1)
    }
}
