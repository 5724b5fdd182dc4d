//! The window and its main loop: all that touches SDL.

mod devices;
mod output;
mod sound;
mod transcript;
mod window;

use std::{
    thread,
    time::{Duration, Instant},
};

use sdl2::{
    EventPump, Sdl, VideoSubsystem,
    event::{
        Event,
        WindowEvent::{DisplayChanged, Exposed, SizeChanged},
    },
};

use self::{devices::Devices, sound::Speaker, transcript::Transcript, window::Window};
use crate::{
    app::{App, Effect},
    interface::{Input, Interface},
};

/// How long the engine runs between looks at the input.
const SLICE: Duration = Duration::from_millis(4);
/// With a controller attached SDL's own wait polls every millisecond, which drains a battery.
const CONTROLLER_POLL_MS: u64 = 12;
const LONGEST_WAIT_MS: u64 = 60_000;

pub struct Desktop {
    sdl: Sdl,
    video: VideoSubsystem,
    window: Window,
}

impl Desktop {
    /// Opens the window, or says why there can be none.
    pub fn open() -> Result<Self, String> {
        let no_display = |cause: String| {
            format!("there is no display to open a window on ({cause}); stackstone-cli needs none")
        };
        for (hint, value) in [
            ("SDL_APP_NAME", "Stackstone"),
            ("SDL_MOUSE_DOUBLE_CLICK_RADIUS", "4"),
            ("SDL_VIDEO_ALLOW_SCREENSAVER", "1"),
            ("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0"),
            ("SDL_WINDOWS_DPI_SCALING", "1"),
        ] {
            sdl2::hint::set(hint, value);
        }
        let sdl = sdl2::init()?;
        let video = sdl.video().map_err(no_display)?;
        let driver = video.current_video_driver();
        // SDL falls back on a driver that shows nothing. That will do only if it was asked for.
        if matches!(driver, "offscreen" | "dummy" | "evdev")
            && !std::env::var("SDL_VIDEODRIVER").is_ok_and(|asked| asked == driver)
        {
            return Err(no_display("neither X11 nor Wayland answers".into()));
        }
        Ok(Self { window: Window::open(&video)?, sdl, video })
    }

    pub fn run(mut self, app: App) -> Result<(), String> {
        let mut pump = self.sdl.event_pump()?;
        let mut interface = Interface::new(app, self.window.renew(&pump)?);
        let mut transcript = Transcript::new();
        self.window.show(&mut interface, &pump)?;
        // After the first frame, since looking for controllers can be slow.
        let mut devices = Devices::new(&self.sdl);
        let mut speaker = Speaker::new(&self.sdl);
        let began = Instant::now();
        let now_ms = || began.elapsed().as_millis() as u64;
        loop {
            transcript.write(&interface);
            self.take_text(interface.takes_text());
            let waits =
                [interface.app.idle_ms(), devices.idle_ms(now_ms()), speaker.idle_ms(now_ms())];
            let wait_ms = waits.into_iter().flatten().min().unwrap_or(LONGEST_WAIT_MS);
            let first = next_event(&mut pump, wait_ms, devices.has_controller());
            interface.app.pass_time(now_ms());
            for event in first.into_iter().chain(pump.poll_iter().collect::<Vec<_>>()) {
                let input = match event {
                    Event::Window {
                        win_event: Exposed | SizeChanged(..) | DisplayChanged(_),
                        ..
                    } => {
                        let (width, height) = self.window.renew(&pump)?;
                        Some(Input::Resize(width, height))
                    }
                    _ => devices.translate(
                        &event,
                        self.window.density(),
                        interface.takes_text(),
                        now_ms(),
                    ),
                };
                transcript.count(&event, input.as_ref());
                input.into_iter().for_each(|input| interface.handle(input));
            }
            devices.repeat(now_ms()).into_iter().for_each(|input| interface.handle(input));
            // What the user did is shown before the engine goes on.
            self.window.show(&mut interface, &pump)?;
            work(&mut interface.app, now_ms);
            for effect in std::mem::take(&mut interface.app.effects) {
                match effect {
                    Effect::Sound(sound) => speaker.play(sound, now_ms()),
                    Effect::Copy(text) => {
                        if let Err(error) = self.video.clipboard().set_clipboard_text(&text) {
                            interface.app.tell(error);
                        }
                    }
                    Effect::Paste => interface.handle(Input::Paste(self.clipboard())),
                    Effect::FullScreen => self.window.toggle_full_screen(),
                    Effect::Quit => return Ok(()),
                }
            }
            self.window.show(&mut interface, &pump)?;
            speaker.rest(now_ms());
        }
    }

    fn clipboard(&self) -> String {
        // `sdl2` panics on a clipboard that is not UTF-8, such as a GBK record.
        // SAFETY: video is running; SDL returns a string that is ours to free, or null.
        unsafe {
            let raw = sdl2::sys::SDL_GetClipboardText();
            let text = (!raw.is_null())
                .then(|| std::ffi::CStr::from_ptr(raw).to_string_lossy().into_owned());
            sdl2::sys::SDL_free(raw.cast());
            text.unwrap_or_default()
        }
    }

    /// An input method would swallow the shortcuts, so text is on only where it is wanted.
    fn take_text(&self, wanted: bool) {
        let text = self.video.text_input();
        match (text.is_active(), wanted) {
            (false, true) => text.start(),
            (true, false) => text.stop(),
            _ => {}
        }
    }
}

/// Runs the engine until there is something to show, or it is time to look at the input.
fn work(app: &mut App, now_ms: impl Fn() -> u64) {
    let began = Instant::now();
    loop {
        app.tick(now_ms());
        if app.changed || app.idle_ms() != Some(0) || began.elapsed() >= SLICE {
            return;
        }
    }
}

fn next_event(pump: &mut EventPump, wait_ms: u64, has_controller: bool) -> Option<Event> {
    match wait_ms {
        0 => None,
        _ if has_controller => {
            thread::sleep(Duration::from_millis(wait_ms.min(CONTROLLER_POLL_MS)));
            None
        }
        _ => pump.wait_event_timeout(wait_ms.min(LONGEST_WAIT_MS) as u32),
    }
}
