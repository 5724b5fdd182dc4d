//! The real game on an X server of its own, worked with real input.
//!
//! The game describes each frame on its standard output, so tests find buttons by their labels, and
//! wait for what they expect to see.

use std::{
    collections::BTreeMap,
    fs,
    io::{BufRead, BufReader, Read},
    path::PathBuf,
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use crate::{binary, scratch};

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(90);

/// One frame of the game.
#[derive(Clone, Debug, Default)]
pub struct Screen {
    /// Every line of text, in the order drawn.
    pub texts: Vec<String>,
    /// Where each control is, by its label. A point of the board is labelled `@h8`.
    pub controls: BTreeMap<String, (u32, u32)>,
    /// `Black` or `White`, by point.
    pub stones: BTreeMap<String, String>,
    /// The label of the control that has the focus, or the cursor's point as `@h8`.
    pub focus: String,
    /// The window's width and height.
    pub size: (u32, u32),
    inputs: u64,
}

impl Screen {
    /// Whether the words are on show, on one line or wrapped.
    pub fn shows(&self, words: &str) -> bool {
        self.texts.join(" ").contains(words)
    }

    fn read(lines: &mut impl Iterator<Item = String>) -> Option<Self> {
        let mut screen = Self::default();
        loop {
            let line = lines.next()?;
            let (kind, rest) = line.split_once(' ').unwrap_or((&line, ""));
            let words: Vec<_> = rest.splitn(3, ' ').collect();
            let pair = || Some((words[0].parse().ok()?, words[1].parse().ok()?));
            match kind {
                "inputs" => screen.inputs = rest.parse().ok()?,
                "size" => screen.size = pair()?,
                "text" => screen.texts.push(rest.into()),
                "control" => drop(screen.controls.insert(words[2].into(), pair()?)),
                "stone" => drop(screen.stones.insert(words[0].into(), words[1].into())),
                "focus" => screen.focus = rest.into(),
                "cursor" => screen.focus = format!("@{rest}"),
                _ => return Some(screen),
            }
        }
    }
}

/// An X server, and a home folder for the games that run on it.
pub struct Desktop {
    server: Child,
    display: String,
    /// The user's home. The game's own files are in [`Self::data`].
    pub home: PathBuf,
}

impl Desktop {
    /// Starts a server for the test of this name.
    pub fn new(name: &str) -> Self {
        let folder = scratch(&format!("window-{name}"));
        let home = folder.join("home");
        fs::create_dir(&home).expect("the scratch folder is writable");
        let mut server = Command::new("Xvfb")
            .args([
                "-displayfd",
                "1",
                "-screen",
                "0",
                "1280x800x24",
                "-nolisten",
                "tcp",
                "-noreset",
                "-fbdir",
            ])
            .arg(&folder)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is installed: tools/test sees to it");
        let mut number = String::new();
        BufReader::new(server.stdout.as_mut().expect("piped"))
            .read_line(&mut number)
            .expect("Xvfb starts");
        Self { server, display: format!(":{}", number.trim()), home }
    }

    /// Where the game keeps its files.
    pub fn data(&self) -> PathBuf {
        self.home.join(".local/share/stackstone")
    }

    /// A command that runs a program here, in English and with no audio device.
    pub fn command(&self, program: impl Into<PathBuf>) -> Command {
        let mut command = Command::new(program.into());
        command.env_clear().envs(
            std::env::vars_os().filter(|(name, _)| name == "PATH" || name == "LD_LIBRARY_PATH"),
        );
        command.env("DISPLAY", &self.display).env("HOME", &self.home).current_dir(&self.home);
        command.env("SDL_AUDIODRIVER", "none").env("SDL_VIDEODRIVER", "x11");
        // SDL drops a click that it reads together with a gain of focus, as a busy machine makes it.
        command.env("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1");
        command
    }

    /// Starts the game with these arguments, which spaces part.
    pub fn open(&self, arguments: &str) -> Window<'_> {
        self.run(self.command(binary("stackstone")).args(arguments.split_whitespace()))
    }

    /// Starts the game by a [`command`](Self::command), and waits until it takes input.
    pub fn run(&self, command: &mut Command) -> Window<'_> {
        command.env("STACKSTONE_TRANSCRIPT", "1").stdin(Stdio::piped()).stdout(Stdio::piped());
        let began = Instant::now();
        let mut process = command.spawn().expect("the game starts");
        let mut lines =
            BufReader::new(process.stdout.take().expect("piped")).lines().map_while(Result::ok);
        let (sender, frames) = mpsc::channel();
        thread::spawn(move || {
            while Screen::read(&mut lines).is_some_and(|screen| sender.send(screen).is_ok()) {}
        });
        let (screen, id, start_up) = Default::default();
        let mut window = Window { desktop: self, process, frames, screen, id, start_up };
        window.wait("the first frame", |screen| screen.size != (0, 0));
        window.start_up = began.elapsed();
        let process = window.process.id().to_string();
        window.id = self.xdotool(&[
            "search",
            "--sync",
            "--all",
            "--onlyvisible",
            "--pid",
            &process,
            "--name",
            "^Stackstone$",
        ]);
        window.raise();
        window
    }

    fn xdotool(&self, arguments: &[&str]) -> String {
        let output =
            self.command("xdotool").args(arguments).output().expect("xdotool is installed");
        assert!(
            output.status.success(),
            "xdotool {arguments:?}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8_lossy(&output.stdout).trim().into()
    }

    /// The red, green and blue that the server itself holds at a place.
    fn pixel(&self, (x, y): (u32, u32)) -> [u8; 3] {
        let dump =
            fs::read(self.home.with_file_name("Xvfb_screen0")).expect("Xvfb maps its screen");
        let field = |index: usize| {
            u32::from_be_bytes(dump[4 * index..][..4].try_into().expect("four bytes"))
        };
        let (header, bytes_a_line, colours) = (field(0), field(12), field(19));
        let at = (header + 12 * colours + y * bytes_a_line + 4 * x) as usize;
        [dump[at + 2], dump[at + 1], dump[at]]
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        // Asked and not killed, so that it removes its socket.
        let _ = Command::new("sh").args(["-c", &format!("kill {}", self.server.id())]).status();
        let _ = self.server.stdout.take().map(|mut rest| rest.read_to_end(&mut Vec::new()));
        let _ = self.server.wait();
    }
}

/// The running game. Dropping it kills it, with no chance to save.
pub struct Window<'a> {
    desktop: &'a Desktop,
    /// The game's process, whose standard input is a pipe.
    pub process: Child,
    frames: Receiver<Screen>,
    screen: Screen,
    id: String,
    /// From the start of the process to its first frame.
    pub start_up: Duration,
}

impl Window<'_> {
    /// Puts the window in the corner, over any other, and gives it the keyboard.
    pub fn raise(&self) {
        let id = &self.id;
        self.desktop.xdotool(&[
            "windowmove",
            id,
            "0",
            "0",
            "windowraise",
            id,
            "windowfocus",
            "--sync",
            id,
        ]);
    }

    /// Its memory on Linux, by a field of its status: `VmRSS` for now, or `VmHWM` for the peak.
    pub fn resident_mib(&self, field: &str) -> f64 {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", self.process.id())).unwrap();
        let value = status.lines().find_map(|line| line.strip_prefix(field)?.strip_prefix(':'));
        value.unwrap().trim().trim_end_matches(" kB").parse::<f64>().unwrap() / 1024.0
    }

    /// The processor time of all its threads so far, on Linux.
    pub fn processor_time(&self) -> Duration {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.process.id())).unwrap();
        let lines =
            threads.flatten().flat_map(|it| std::fs::read_to_string(it.path().join("schedstat")));
        lines
            .map(|line| Duration::from_nanos(line.split(' ').next().unwrap().parse().unwrap()))
            .sum()
    }

    /// The latest frame.
    pub fn screen(&mut self) -> &Screen {
        if let Some(latest) = self.frames.try_iter().last() {
            self.screen = latest;
        }
        &self.screen
    }

    /// Waits for a frame that passes a test. `what` is for the message if none comes.
    #[track_caller]
    pub fn wait(&mut self, what: &str, test: impl Fn(&Screen) -> bool) -> &Screen {
        let deadline = Instant::now() + PATIENCE;
        self.screen();
        while !test(&self.screen) {
            match self.frames.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(screen) if Instant::now() < deadline => self.screen = screen,
                other => panic!("no sign of {what} ({:?}) in {:?}", other.err(), self.screen.texts),
            }
        }
        &self.screen
    }

    /// Waits until the words are on show.
    #[track_caller]
    pub fn wait_for(&mut self, words: &str) -> &Screen {
        self.wait(words, |screen| screen.shows(words))
    }

    /// Gives input, and waits for the frame that follows `count` presses.
    #[track_caller]
    pub fn after(&mut self, count: usize, give: impl FnOnce(&mut Self)) -> &Screen {
        let target = self.screen().inputs + count as u64;
        give(self);
        self.wait("an answer to the input", |screen| screen.inputs >= target)
    }

    #[track_caller]
    fn place_of(&mut self, label: &str) -> (u32, u32) {
        self.wait(label, |screen| screen.controls.contains_key(label)).controls[label]
    }

    /// Clicks the control with this label, once there is one.
    #[track_caller]
    pub fn click(&mut self, label: &str) -> &Screen {
        let (x, y) = self.place_of(label);
        let arguments = ["mousemove", &x.to_string(), &y.to_string(), "click", "--delay", "0", "1"];
        self.after(1, |window| drop(window.desktop.xdotool(&arguments)))
    }

    /// Presses keys, by xdotool's names with spaces between: `ctrl+s Return`.
    #[track_caller]
    pub fn key(&mut self, names: &str) -> &Screen {
        let names: Vec<_> = names.split_whitespace().collect();
        let arguments = [&["key", "--delay", "0"], &names[..]].concat();
        self.after(names.len(), |window| drop(window.desktop.xdotool(&arguments)))
    }

    /// Types text.
    #[track_caller]
    pub fn type_text(&mut self, text: &str) -> &Screen {
        self.after(text.chars().count(), |window| drop(window.desktop.xdotool(&["type", text])))
    }

    /// Gives the window a new size.
    #[track_caller]
    pub fn resize(&mut self, width: u32, height: u32) -> &Screen {
        self.desktop.xdotool(&["windowsize", &self.id, &width.to_string(), &height.to_string()]);
        self.wait("the new size", |screen| screen.size == (width, height))
    }

    /// How light the display is just beside the centre of a control, from 0 to 255.
    #[track_caller]
    pub fn brightness(&mut self, label: &str) -> u8 {
        let (x, y) = self.place_of(label);
        self.desktop.pixel((x + 7, y + 5))[1]
    }
}

impl Drop for Window<'_> {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
