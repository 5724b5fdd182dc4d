//! The window, and keeping it up to date.

use sdl2::{EventPump, VideoSubsystem, rect::Rect, surface::Surface, video::FullscreenType};
use stackstone_game::{App, Bounds, ICON_SIDE, icon};

use crate::{
    output::{FORMAT, Output},
    system,
};

const SMALLEST: (u32, u32) = (360, 360);
const USUAL: (u32, u32) = (1040, 720);
/// On a display with more lines than this the window opens larger, in proportion.
const USUAL_DISPLAY_HEIGHT: f32 = 1080.0;
/// The most of a display that a first window takes, which leaves room for its title bar.
const LARGEST_SHARE: f32 = 0.9;
/// A display with no more lines than this has none to spare, and the window takes it all.
const SMALL_DISPLAY_HEIGHT: u32 = 600;
/// SDL's drivers that have windows. The rest, such as a handheld's, have only the whole display.
const DESKTOP_DRIVERS: [&str; 6] = ["cocoa", "dummy", "offscreen", "wayland", "windows", "x11"];

pub struct Window {
    output: Output,
    /// Whether the window may have lost what it was given.
    invalid: bool,
    density: f32,
    /// Where an input method was last told that the caret is.
    caret: Option<Bounds>,
}

impl Window {
    /// `size` is the one that it had last time.
    pub fn open(video: &VideoSubsystem, size: Option<(u32, u32)>) -> Result<Self, String> {
        let output = Output::new(|| build(video, size), &video.sdl().event_pump()?)?;
        Ok(Self { output, invalid: true, density: 1.0, caret: None })
    }

    /// Takes it that the window has lost its picture, and returns its size in pixels.
    pub fn renew(&mut self, pump: &EventPump) -> Result<(u32, u32), String> {
        self.invalid = true;
        let size = self.output.renew(pump)?;
        self.density = size.0 as f32 / self.output.window().size().0.max(1) as f32;
        Ok(size)
    }

    /// Pixels to one of the points that the mouse is measured in.
    pub fn density(&self) -> f32 {
        self.density
    }

    /// Pixels to one of the user's points, on the display that the window is on.
    pub fn scale(&mut self) -> f32 {
        let window = self.output.window();
        self.density * system::zoom(window.subsystem(), window.display_index().unwrap_or(0))
    }

    /// The size to open at next time; `None` in full screen.
    pub fn own_size(&mut self) -> Option<(u32, u32)> {
        let window = self.output.window();
        (window.fullscreen_state() == FullscreenType::Off).then(|| window.size())
    }

    /// An input method would swallow the shortcuts, so text is on only while there is a caret.
    pub fn take_text(&mut self, video: &VideoSubsystem, caret: Option<Bounds>) {
        let text = video.text_input();
        if let Some(Bounds { x, y }) = caret.as_ref().filter(|_| caret != self.caret) {
            let points = |pixels: i32| (pixels as f32 / self.density) as i32;
            let height = points(y.end - y.start) as u32;
            text.set_rect(Rect::new(points(x.start), points(y.start), 1, height));
        }
        match (text.is_active(), caret.is_some()) {
            (false, true) => text.start(),
            (true, false) => text.stop(),
            _ => {}
        }
        self.caret = caret;
    }

    pub fn toggle_full_screen(&mut self) {
        let windowed = self.output.window().fullscreen_state() == FullscreenType::Off;
        // A desktop that refuses leaves the window as it was, which is all there is to do.
        let _ = self.output.window().set_fullscreen(if windowed {
            FullscreenType::Desktop
        } else {
            FullscreenType::Off
        });
    }

    /// Brings the window up to date. It costs nothing if nothing has changed.
    pub fn show(&mut self, app: &mut App, pump: &EventPump) -> Result<(), String> {
        let painted = app.paint();
        let (pixels, (width, height)) = app.pixels();
        let whole = Bounds { x: 0..width as i32, y: 0..height as i32 };
        let changed = if std::mem::take(&mut self.invalid) { Some(whole) } else { painted };
        let Some(Bounds { x, y }) = changed else { return Ok(()) };
        let area = Rect::new(x.start, y.start, x.len() as u32, y.len() as u32);
        let picture = surface(pixels, (width, height))?;
        self.output.show(&picture, area, pump)
    }
}

fn surface(pixels: &mut [u8], (width, height): (u32, u32)) -> Result<Surface<'_>, String> {
    Surface::from_data(pixels, width, height, 4 * width, FORMAT)
}

fn build(video: &VideoSubsystem, size: Option<(u32, u32)>) -> Result<sdl2::video::Window, String> {
    let room = video.display_usable_bounds(0).map_or(USUAL, |bounds| bounds.size());
    let zoom = system::zoom(video, 0);
    let zoomed = |points, most: u32| most.min((points as f32 * zoom) as u32);
    let least = (zoomed(SMALLEST.0, room.0), zoomed(SMALLEST.1, room.1));
    let growth = (room.1 as f32 / USUAL_DISPLAY_HEIGHT).max(zoom);
    let share = if room.1 > SMALL_DISPLAY_HEIGHT { LARGEST_SHARE } else { 1.0 };
    let grown = |usual, most| (usual as f32 * growth).min(most as f32 * share) as u32;
    let (width, height) = size.unwrap_or((grown(USUAL.0, room.0), grown(USUAL.1, room.1)));
    let (width, height) = (width.clamp(least.0, room.0), height.clamp(least.1, room.1));
    let mut builder = video.window("Stackstone", width, height);
    builder.position_centered().resizable().allow_highdpi();
    if !DESKTOP_DRIVERS.contains(&video.current_video_driver()) {
        builder.fullscreen_desktop();
    }
    let mut window = builder.build().map_err(|error| error.to_string())?;
    window.set_minimum_size(least.0, least.1).map_err(|error| error.to_string())?;
    window.set_icon(surface(&mut icon(), (ICON_SIDE, ICON_SIDE))?);
    Ok(window)
}
