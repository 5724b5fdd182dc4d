//! The main loop, and serving the game's requests.

use std::{
    env,
    hash::{BuildHasher, RandomState},
    ops::ControlFlow,
    thread,
    time::{Duration, Instant},
};

use sdl2::{
    EventPump, Sdl, VideoSubsystem,
    event::{
        Event as SdlEvent,
        WindowEvent::{DisplayChanged, Exposed, FocusGained, SizeChanged},
    },
};
use stackstone_files::Flush;
use stackstone_game::{App, Event, Host, Input, Launch, Request, Stored};

use crate::{
    devices::Devices, files, fonts::SystemFonts, reading::Readers, sound::Speaker, storage::Folder,
    theme, transcript::Transcript, window::Window,
};

/// How long the engine runs between looks at the input.
const SLICE: Duration = Duration::from_millis(4);
/// With a controller attached SDL's own wait polls every millisecond, which drains a battery.
const CONTROLLER_POLL_MS: u64 = 12;
const LONGEST_WAIT_MS: u64 = 60_000;
/// How long the first frame may wait to be in the system's theme.
const THEME_PATIENCE: Duration = Duration::from_millis(50);

pub struct Desktop {
    app: App,
    window: Window,
    speaker: Speaker,
    folder: Folder,
    fonts: SystemFonts,
    readers: Readers,
    video: VideoSubsystem,
    sdl: Sdl,
    began: Instant,
}

impl Desktop {
    /// Opens the window on the game, or says why there can be none.
    pub fn open(launch: Launch) -> Result<Self, String> {
        // Before the stored files are touched, so that a start with no display changes nothing.
        let (sdl, video) = start_sdl()?;
        let mut folder = Folder::of_user();
        let stored = folder.alone(|folder| Stored::load(folder));
        let mut host = host();
        host.has_company = folder.alone(|folder| folder.join_windows()).unwrap_or(false);
        let window = Window::open(&video, stored.window_size())?;
        let mut app = App::new(host, stored, launch);
        if let Some(is_dark) = theme::ask(&sdl.event()?, THEME_PATIENCE) {
            app.receive(Event::SystemTheme { is_dark });
        }
        let (speaker, fonts) = (Speaker::new(&sdl), SystemFonts::default());
        Ok(Self {
            app,
            window,
            speaker,
            folder,
            fonts,
            readers: Readers::new(),
            video,
            sdl,
            began: Instant::now(),
        })
    }

    fn now_ms(&self) -> u64 {
        self.began.elapsed().as_millis() as u64
    }

    pub fn run(mut self) -> Result<(), String> {
        let mut pump = self.sdl.event_pump()?;
        let mut transcript = Transcript::new();
        let size = self.window.renew(&pump)?;
        self.app.handle(Input::Density(self.window.scale()));
        self.app.handle(Input::Resize(size.0, size.1));
        let mut flow = self.settle(&pump)?;
        // After the first frame, since looking for controllers can be slow.
        let mut devices = Devices::new(&self.sdl);
        while flow.is_continue() {
            self.window.take_text(&self.video, self.app.caret());
            transcript.write(&self.app);
            let now_ms = self.now_ms();
            let waits = [self.app.idle_ms(), devices.idle_ms(now_ms), self.speaker.idle_ms(now_ms)];
            let wait_ms = waits.into_iter().flatten().min().unwrap_or(LONGEST_WAIT_MS);
            let first = next_event(&mut pump, wait_ms, devices.has_controller());
            self.app.pass_time(self.now_ms());
            let events: Vec<_> = first.into_iter().chain(pump.poll_iter()).collect();
            let drops = events.iter().filter(|it| matches!(it, SdlEvent::DropFile { .. })).count();
            if drops > 1 {
                self.app.handle(Input::Several(drops));
            }
            for event in events {
                self.app.set_date(date());
                let input = self.translate(&event, &mut devices, &pump)?;
                transcript.count(&event, input.is_some_and(|input| self.app.handle(input)));
                if self.serve().is_break() {
                    return Ok(());
                }
            }
            if let Some(input) = devices.repeat(self.now_ms()) {
                self.app.handle(input);
            }
            // What the user did is shown before the engine goes on.
            flow = self.settle(&pump)?;
            if flow.is_continue() {
                let slice = Instant::now();
                while self.app.work(self.now_ms()) && slice.elapsed() < SLICE {}
                flow = self.settle(&pump)?;
            }
            self.speaker.rest(self.now_ms());
        }
        Ok(())
    }

    fn translate(
        &mut self,
        event: &SdlEvent,
        devices: &mut Devices,
        pump: &EventPump,
    ) -> Result<Option<Input>, String> {
        if let SdlEvent::Window {
            win_event: Exposed | SizeChanged(..) | DisplayChanged(_), ..
        } = event
        {
            let (width, height) = self.window.renew(pump)?;
            self.window.own_size().into_iter().for_each(|size| self.app.remember_window(size));
            self.app.handle(Input::Density(self.window.scale()));
            return Ok(Some(Input::Resize(width, height)));
        }
        // Whoever changes the theme does it in another window.
        if let SdlEvent::Window { win_event: FocusGained, .. } = event {
            theme::ask(&self.sdl.event()?, Duration::ZERO);
        } else if let Some(is_dark) = theme::answer(event) {
            self.app.receive(Event::SystemTheme { is_dark });
        }
        Ok(devices.translate(event, self.window.density(), self.now_ms()))
    }

    /// Serves the game and shows it. What is on show has been stored, and so survives a kill.
    fn settle(&mut self, pump: &EventPump) -> Result<ControlFlow<()>, String> {
        let flow = self.serve();
        self.window.show(&mut self.app, pump)?;
        Ok(flow)
    }

    fn serve(&mut self) -> ControlFlow<()> {
        while let Some(report) = self.readers.finished() {
            self.app.receive(Event::Read(report));
        }
        while let Some(request) = self.app.next_request() {
            let now_ms = self.now_ms();
            match request {
                Request::Store(job) => {
                    self.app.receive(Event::Stored(self.folder.alone(|it| job.run(it))))
                }
                Request::Look(path) => self.app.receive(Event::Found(files::look(&path))),
                Request::Read(job) => {
                    if let Some(report) = self.readers.start(job) {
                        self.app.receive(Event::Read(report));
                    }
                }
                Request::Write(path, bytes) => {
                    let written = stackstone_files::replace(&path, &bytes, Flush::Now);
                    self.app.receive(Event::Written(written));
                }
                Request::Fonts(letters) => {
                    for (file, index) in self.fonts.covering(&letters) {
                        self.app.receive(Event::Font(file, index));
                    }
                }
                Request::Sound(sound) => self.speaker.play(sound, now_ms),
                Request::Copy(text) => {
                    if let Err(error) = self.video.clipboard().set_clipboard_text(&text) {
                        self.app.receive(Event::Failed(error));
                    }
                }
                Request::Paste => drop(self.app.handle(Input::Paste(clipboard(&self.video)))),
                Request::FullScreen => self.window.toggle_full_screen(),
                Request::Quit => return ControlFlow::Break(()),
                Request::Choose => unreachable!("only a page is asked that"),
            }
        }
        ControlFlow::Continue(())
    }
}

fn host() -> Host {
    let mut host = Host::default();
    host.locale = sys_locale::get_locales().collect::<Vec<_>>().join(":");
    host.seed = RandomState::new().hash_one(0);
    host.home = dirs::home_dir();
    let folders = [dirs::document_dir(), dirs::home_dir(), env::current_dir().ok()];
    host.folders = folders.into_iter().flatten().collect();
    host.date = date();
    host.cores = std::thread::available_parallelism().map_or(1, usize::from);
    host
}

fn date() -> String {
    chrono::Local::now().naive_local().to_string()
}

fn start_sdl() -> Result<(Sdl, VideoSubsystem), String> {
    let no_display = |cause: String| {
        format!("there is no display to open a window on ({cause}); stackstone-cli needs none")
    };
    for (hint, value) in [
        ("SDL_APP_NAME", "Stackstone"),
        ("SDL_IME_SHOW_UI", "1"),
        ("SDL_MOUSE_DOUBLE_CLICK_RADIUS", "12"),
        ("SDL_VIDEO_ALLOW_SCREENSAVER", "1"),
        ("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0"),
    ] {
        sdl2::hint::set(hint, value);
    }
    let sdl = sdl2::init()?;
    let video = sdl.video().map_err(no_display)?;
    let driver = video.current_video_driver();
    // SDL falls back on a driver that shows nothing. That will do only if it was asked for.
    if matches!(driver, "offscreen" | "dummy" | "evdev")
        && !env::var("SDL_VIDEODRIVER").is_ok_and(|asked| asked == driver)
    {
        return Err(no_display("neither X11 nor Wayland answers".into()));
    }
    Ok((sdl, video))
}

fn clipboard(_running: &VideoSubsystem) -> String {
    // `sdl2` panics on a clipboard that is not UTF-8, such as a GBK record.
    // SAFETY: video is running; SDL returns a string that is ours to free, or null.
    unsafe {
        let raw = sdl2::sys::SDL_GetClipboardText();
        let text =
            (!raw.is_null()).then(|| std::ffi::CStr::from_ptr(raw).to_string_lossy().into_owned());
        sdl2::sys::SDL_free(raw.cast());
        text.unwrap_or_default()
    }
}

fn next_event(pump: &mut EventPump, wait_ms: u64, has_controller: bool) -> Option<SdlEvent> {
    match wait_ms {
        0 => None,
        _ if has_controller => {
            thread::sleep(Duration::from_millis(wait_ms.min(CONTROLLER_POLL_MS)));
            None
        }
        _ => pump.wait_event_timeout(wait_ms.min(LONGEST_WAIT_MS) as u32),
    }
}
