//! Stones: lit from the upper left, each with its shadow.

use std::collections::HashMap;

use super::{
    Bounds, Rect, Xy,
    canvas::{Canvas, coverage},
};

/// Sprites are dropped when there are this many, as after the window has been dragged larger.
const MOST_SPRITES: usize = 32;

/// What a stone is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shade {
    /// Slate.
    Dark,
    /// Shell.
    Light,
}

/// A stone's pictures by its shade, its radius and where its centre lies within a pixel.
#[derive(Default)]
pub(super) struct Sprites(HashMap<(Shade, [u32; 3]), Vec<[u8; 4]>>);

pub(super) fn bounds(centre: Xy, radius: f32) -> Bounds {
    let reach = (radius * 1.4).ceil() + 1.0;
    Bounds::of(Rect::around((centre.0.floor(), centre.1.floor()), 0.0, 0.0), reach)
}

impl Sprites {
    pub fn draw(&mut self, canvas: &mut Canvas, at: Xy, radius: f32, shade: Shade, opacity: u8) {
        if self.0.len() >= MOST_SPRITES {
            self.0.clear();
        }
        let area = bounds(at, radius);
        let inner = (at.0 - area.x.start as f32, at.1 - area.y.start as f32);
        let key = (shade, [radius, inner.0, inner.1].map(f32::to_bits));
        let sprite = self.0.entry(key).or_insert_with(|| {
            let side = area.x.len();
            let offset = |index: usize, centre: f32| (index as f32 + 0.5 - centre) / radius;
            let place = |index| (offset(index % side, inner.0), offset(index / side, inner.1));
            (0..side * side).map(|index| pixel(place(index), radius, shade)).collect()
        });
        canvas.stamp(&area, |index| {
            let [b, g, r, a] = sprite[index];
            ([b, g, r, 255], (u16::from(a) * u16::from(opacity) / 255) as u8)
        });
    }
}

/// Blue, green, red and opacity at a place measured in radii from the stone's centre.
fn pixel((x, y): Xy, radius: f32, shade: Shade) -> [u8; 4] {
    let from = |cx: f32, cy: f32| (x - cx).hypot(y - cy);
    let body = coverage((from(0.0, 0.0) - 1.0) * radius);
    let falloff = ((1.2 - from(0.07, 0.13)) / 0.42).clamp(0.0, 1.0);
    let shadow = 0.42 * falloff * falloff * (3.0 - 2.0 * falloff);
    let gleam = |spread: f32| (-(from(-0.34, -0.40) / spread).powi(2)).exp();
    let rim = from(0.0, 0.0).min(1.0).powi(6);
    let (light, tint) = match shade {
        Shade::Dark => (20.0 + 40.0 * gleam(0.85) + 62.0 * gleam(0.33), [1.12, 1.03, 1.0]),
        Shade::Light => (208.0 + 47.0 * gleam(1.25) - 26.0 * rim, [0.96, 0.99, 1.0]),
    };
    let opacity = body + shadow * (1.0 - body);
    let [b, g, r] = tint.map(|tint| (light * tint * body / opacity.max(1e-6)) as u8);
    [b, g, r, (opacity * 255.0 + 0.5) as u8]
}
