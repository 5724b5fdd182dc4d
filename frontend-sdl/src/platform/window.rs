//! The window, and keeping it up to date.

use sdl2::{EventPump, VideoSubsystem, rect::Rect, surface::Surface, video::FullscreenType};
use stackstone_engine::Colour;

use super::output::{FORMAT, Output};
use crate::{
    draw::{self, Bounds, Fonts, Painter, Shape},
    interface::Interface,
    ui::Theme,
};

const SMALLEST: (u32, u32) = (640, 480);
const USUAL: (u32, u32) = (1040, 720);
/// On a display with more lines than this the window opens larger, in proportion.
const USUAL_DISPLAY_HEIGHT: f32 = 1080.0;

pub struct Window {
    output: Output,
    painter: Painter,
    /// Whether the window may have lost what it was given.
    invalid: bool,
    density: f32,
}

impl Window {
    pub fn open(video: &VideoSubsystem) -> Result<Self, String> {
        let output = Output::new(|| build(video), &video.sdl().event_pump()?)?;
        Ok(Self { output, painter: Painter::default(), invalid: true, density: 1.0 })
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
    pub fn show(&mut self, interface: &mut Interface, pump: &EventPump) -> Result<(), String> {
        interface.refresh();
        let (width, height) = interface.size;
        let whole = Bounds { x: 0..width as i32, y: 0..height as i32 };
        let painted = interface.paint(&mut self.painter);
        let changed = if std::mem::take(&mut self.invalid) { Some(whole) } else { painted };
        let Some(Bounds { x, y }) = changed else { return Ok(()) };
        let area = Rect::new(x.start, y.start, x.len() as u32, y.len() as u32);
        let picture = surface(&mut self.painter, interface.size)?;
        self.output.show(&picture, area, pump)
    }
}

fn surface(painter: &mut Painter, (width, height): (u32, u32)) -> Result<Surface<'_>, String> {
    Surface::from_data(painter.bytes(), width, height, 4 * width, FORMAT)
}

fn build(video: &VideoSubsystem) -> Result<sdl2::video::Window, String> {
    let room = video.display_usable_bounds(0).map_or(USUAL, |bounds| bounds.size());
    let growth = (room.1 as f32 / USUAL_DISPLAY_HEIGHT).max(1.0);
    let fit = |usual: u32, room: u32| ((usual as f32 * growth) as u32).min(room);
    let mut builder = video.window("Stackstone", fit(USUAL.0, room.0), fit(USUAL.1, room.1));
    builder.position_centered().resizable().allow_highdpi();
    let mut window = builder.build().map_err(|error| error.to_string())?;
    let least = (SMALLEST.0.min(room.0), SMALLEST.1.min(room.1));
    window.set_minimum_size(least.0, least.1).map_err(|error| error.to_string())?;
    window.set_icon(surface(&mut icon(), (64, 64))?);
    Ok(window)
}

fn icon() -> Painter {
    let rect = draw::Rect::new(0.0, 0.0, 64.0, 64.0);
    let stone = |at, colour| Shape::Stone { centre: (at, at), radius: 16.0, colour, opacity: 255 };
    let wood = Shape::Wood { rect, radius: 0.0, timber: Theme::LIGHT.timber };
    let shapes = [wood, stone(40.0, Colour::White), stone(23.0, Colour::Black)];
    let mut painter = Painter::default();
    painter.paint((64, 64), &shapes, &mut Fonts::new());
    painter
}
