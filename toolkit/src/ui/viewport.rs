//! Which layout a window of some size gets, and how large its units are.

use crate::draw::Rect;

/// In points: the least window for the desktop's layout, and the least that a phone's needs before
/// it has to shrink.
const DESKTOP: (f32, f32) = (640.0, 480.0);
const UPRIGHT: (f32, f32) = (320.0, 440.0);
const SIDEWAYS: (f32, f32) = (520.0, 250.0);
/// An upright window that is larger than this, as a tablet is, has larger units.
const LARGE_UPRIGHT: (f32, f32) = (430.0, 800.0);
/// A window that is so many times as high as wide is upright, however large.
const TALL: f32 = 1.2;

/// Which layout the window has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    /// For a mouse, with the panel beside the board.
    #[default]
    Desktop,
    /// A phone's, with the panel under the board.
    Upright,
    /// A phone's, with the panel beside the board.
    Sideways,
}

/// The picture that a host wants.
#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    /// In pixels.
    pub size: (u32, u32),
    /// Pixels to a point.
    pub density: f32,
    /// The rows of pixels that an on-screen keyboard hides.
    pub covered: u32,
}

impl Viewport {
    /// How many times the window holds a size in points.
    fn holds(&self, (width, height): (f32, f32)) -> f32 {
        (self.size.0 as f32 / width).min(self.size.1 as f32 / height) / self.density
    }

    /// The layout that suits it.
    pub fn format(&self) -> Format {
        let shape = self.size.1 as f32 / self.size.0 as f32;
        // A host rounds its size to whole pixels.
        if self.holds(DESKTOP) > 0.995 && shape < TALL {
            Format::Desktop
        } else if shape < 1.0 && self.holds(SIDEWAYS) > self.holds(UPRIGHT).min(0.995) {
            Format::Sideways
        } else {
            Format::Upright
        }
    }

    /// Pixels to a unit. On a phone a unit is a point. On a desktop it grows more slowly than the
    /// window, which leaves a large one more board.
    pub fn scale(&self) -> f32 {
        let points = match self.format() {
            Format::Desktop => 0.86 + 0.47 * (self.holds(DESKTOP) - 1.0),
            Format::Upright => self.holds(UPRIGHT).min(self.holds(LARGE_UPRIGHT).max(1.0)),
            Format::Sideways => self.holds(SIDEWAYS).min(1.0),
        };
        points * self.density
    }

    /// The whole window, in units.
    pub fn window(&self) -> Rect {
        Rect::new(0.0, 0.0, self.size.0 as f32 / self.scale(), self.size.1 as f32 / self.scale())
    }

    /// What the keyboard leaves of it.
    pub fn uncovered(&self) -> Rect {
        Rect { h: self.size.1.saturating_sub(self.covered) as f32 / self.scale(), ..self.window() }
    }
}
