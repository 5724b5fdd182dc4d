//! Getting pixels on to a window.

use sdl2::{
    EventPump, hint,
    pixels::PixelFormatEnum,
    rect::Rect,
    render::{Texture, WindowCanvas},
    surface::SurfaceRef,
    video::Window,
};

/// The painter's blue, green, red and spare bytes.
pub const FORMAT: PixelFormatEnum = if cfg!(target_endian = "little") {
    PixelFormatEnum::RGB888
} else {
    PixelFormatEnum::BGRX8888
};

pub enum Output {
    /// The window system's own buffer, which needs no OpenGL and so some 100 MiB less.
    Direct(Window),
    /// For Wayland, macOS and bare consoles, which have no such buffer or none at full density.
    Accelerated(WindowCanvas, Option<Texture>),
}

impl Output {
    pub fn new(
        build: impl Fn() -> Result<Window, String>,
        pump: &EventPump,
    ) -> Result<Self, String> {
        hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
        let window = build()?;
        if window.surface(pump).is_ok_and(|surface| surface.size() == window.drawable_size()) {
            return Ok(Self::Direct(window));
        }
        drop(window);
        let canvas = build()?.into_canvas().build().map_err(|error| error.to_string())?;
        Ok(Self::Accelerated(canvas, None))
    }

    pub fn window(&mut self) -> &mut Window {
        match self {
            Self::Direct(window) => window,
            Self::Accelerated(canvas, _) => canvas.window_mut(),
        }
    }

    /// Starts afresh at the window's present size, and returns that in pixels.
    pub fn renew(&mut self, pump: &EventPump) -> Result<(u32, u32), String> {
        match self {
            Self::Direct(window) => Ok(window.surface(pump)?.size()),
            Self::Accelerated(canvas, texture) => {
                let (width, height) = canvas.output_size()?;
                let new = canvas.create_texture_streaming(FORMAT, width, height);
                if let Some(old) = texture.replace(new.map_err(|error| error.to_string())?) {
                    // SAFETY: the canvas that made it still lives.
                    unsafe { old.destroy() };
                }
                Ok((width, height))
            }
        }
    }

    /// Shows a picture of the size last returned, of which only `area` has changed.
    pub fn show(
        &mut self,
        picture: &SurfaceRef,
        area: Rect,
        pump: &EventPump,
    ) -> Result<(), String> {
        match self {
            Self::Direct(window) => {
                let mut target = window.surface(pump)?;
                picture.blit(area, &mut target, area)?;
                target.update_window_rects(area.intersection(target.rect()).as_slice())
            }
            Self::Accelerated(canvas, Some(texture)) => {
                let pitch = picture.pitch() as usize;
                let first = area.y() as usize * pitch + area.x() as usize * 4;
                let updated =
                    picture.with_lock(|bytes| texture.update(area, &bytes[first..], pitch));
                updated.map_err(|error| error.to_string())?;
                canvas.copy(texture, None, None)?;
                canvas.present();
                Ok(())
            }
            Self::Accelerated(_, None) => Ok(()),
        }
    }
}
