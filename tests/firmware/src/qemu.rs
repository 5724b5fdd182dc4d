//! A firmware running in QEMU.

use std::{
    fs,
    io::{Read, Write},
    os::unix::net::{UnixListener, UnixStream},
    process::Command,
    thread,
    time::Duration,
};

use embedded_graphics::pixelcolor::Gray4;
use stackstone_ports::handheld::{Button, GREY_128X64, Skin};

use crate::{
    console::Console,
    image::{Image, PAINT, Port, STM32, Stack},
    picture::Picture,
    process::{PATIENCE, Scratch, Talker, checkout},
};

/// The emulated clock then counts instructions, at a million a millisecond.
pub const COUNTING: &[&str] = &["-icount", "shift=0"];
/// About the LM3S6965's own pace. With no real sleeps, presses do not depend on the load.
pub const AT_62_MHZ: &[&str] = &["-icount", "shift=4,sleep=off"];
const OLED_MAGNIFICATION: usize = 4;

/// The command with which a port's `cargo run` starts QEMU. The firmware's path follows it.
pub fn runner(port: Port) -> String {
    let config = checkout(&format!("ports/{}/.cargo/config.toml", port.name));
    let config = fs::read_to_string(config).unwrap();
    let runner = config.lines().find_map(|line| line.strip_prefix("runner = ")).unwrap();
    runner.trim_matches('"').into()
}

/// QEMU, with its monitor.
pub struct Qemu {
    /// The board's UART.
    pub uart: Talker,
    listener: UnixListener,
    monitor: Option<UnixStream>,
    stack: Stack,
    scratch: Scratch,
}

impl Qemu {
    /// Paints the image's stack, and runs it as its port's `cargo run` would.
    pub fn start(image: &Image, options: &[&str]) -> Self {
        let runner = runner(image.port);
        let mut runner = runner.split(' ');

        let (scratch, stack) = (Scratch::default(), Stack::of(image));
        let (paint, socket) = (scratch.file("paint"), scratch.file("monitor"));
        fs::write(&paint, vec![PAINT; stack.addresses.len()]).unwrap();
        let listener = UnixListener::bind(&socket).unwrap();
        let mut command = Command::new(runner.next().unwrap());
        command.args(runner).arg(&image.path).args(options);
        command.args([
            "-device",
            &format!("loader,file={paint},addr={},force-raw=on", stack.addresses.start),
        ]);
        command.args(["-monitor", &format!("unix:{socket}")]);
        let mut uart = Talker::start(&mut command);
        if image.port == STM32 {
            assert_eq!(uart.line(), "MESSAGE ready");
        }
        Self { uart, listener, monitor: None, stack, scratch }
    }

    fn order(&mut self, command: &str) {
        fn await_prompt(monitor: &mut UnixStream) {
            let mut said = Vec::new();
            while !said.ends_with(b"(qemu) ") {
                let mut chunk = [0; 4096];
                let length = monitor.read(&mut chunk).unwrap();
                assert_ne!(length, 0, "QEMU has ended");
                said.extend(&chunk[..length]);
            }
        }
        let monitor = self.monitor.get_or_insert_with(|| {
            self.listener.set_nonblocking(true).unwrap();
            let mut monitor = loop {
                match self.listener.accept() {
                    Ok((monitor, _)) => break monitor,
                    Err(_) => assert!(self.uart.is_running(), "QEMU did not start"),
                }
                thread::sleep(Duration::from_millis(10));
            };
            monitor.set_nonblocking(false).unwrap();
            monitor.set_read_timeout(Some(PATIENCE)).unwrap();
            await_prompt(&mut monitor);
            monitor
        });
        writeln!(monitor, "{command}").unwrap();
        await_prompt(monitor);
    }

    /// The most stack that the firmware has used so far, which must have left enough spare.
    pub fn peak_stack(&mut self) -> usize {
        let file = self.scratch.file("stack");
        self.order(&format!("memsave {} \"{file}\"", self.stack.span()));
        self.stack.peak(&fs::read(file).unwrap())
    }
}

impl Console for Qemu {
    type Colour = Gray4;
    const SKIN: Skin<Gray4> = GREY_128X64;

    fn press(&mut self, button: Button) {
        let key_and_ms = match button {
            Button::Up => "up 80",
            Button::Down => "down 80",
            Button::Left => "left 80",
            Button::Right => "right 80",
            Button::Select => "ctrl 80",
            // An idle board's clock can run slow under `-icount`, so this is ample.
            Button::Menu => "ctrl 3000",
            Button::Back => panic!("the board has no such button"),
        };
        self.order(&format!("sendkey {key_and_ms}"));
    }

    fn look(&mut self) -> Picture {
        thread::sleep(Duration::from_millis(20));
        let file = self.scratch.file("screen");
        self.order(&format!("screendump {file}"));
        Picture::from_ppm(&fs::read(file).unwrap(), OLED_MAGNIFICATION)
    }
}
