//! Pixels, and smooth shapes drawn from their distance functions.

use std::ops::Range;

use super::{Rect, Xy};

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgba(pub [u8; 4]);

impl Rgba {
    /// An opaque colour, written as `0xrrggbb`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self([r, g, b, 255])
    }

    /// The colour at a share of its opacity.
    pub fn faded(self, share: f32) -> Self {
        let [r, g, b, a] = self.0;
        Self([r, g, b, (f32::from(a) * share + 0.5) as u8])
    }

    /// The colour that lies `share` of the way to `other`.
    pub fn towards(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|i| {
            let (from, to) = (f32::from(self.0[i]), f32::from(other.0[i]));
            (from + (to - from) * share + 0.5) as u8
        }))
    }

    /// Blue, green, red: the order of nearly every display, so that showing a frame is a copy.
    pub(super) fn pixel(self) -> [u8; 4] {
        let [r, g, b, _] = self.0;
        [b, g, r, 255]
    }
}

/// A rectangle of whole pixels.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bounds {
    /// Its columns.
    pub x: Range<i32>,
    /// Its rows, from the top.
    pub y: Range<i32>,
}

impl Bounds {
    /// Every pixel within `margin` of `rect`.
    pub(super) fn of(rect: Rect, margin: f32) -> Self {
        let span = |from: f32, to: f32| (from - margin).floor() as i32..(to + margin).ceil() as i32;
        Self { x: span(rect.x, rect.right()), y: span(rect.y, rect.bottom()) }
    }

    pub(super) fn overlap(&self, other: &Self) -> Option<Self> {
        let span = |a: &Range<i32>, b: &Range<i32>| a.start.max(b.start)..a.end.min(b.end);
        let overlap = Self { x: span(&self.x, &other.x), y: span(&self.y, &other.y) };
        (!overlap.x.is_empty() && !overlap.y.is_empty()).then_some(overlap)
    }

    pub(super) fn union(self, other: Self) -> Self {
        let span = |a: Range<i32>, b: Range<i32>| a.start.min(b.start)..a.end.max(b.end);
        Self { x: span(self.x, other.x), y: span(self.y, other.y) }
    }
}

#[derive(Default)]
pub(super) struct Canvas {
    pub pixels: Vec<[u8; 4]>,
    pub width: usize,
    /// Nothing outside this is touched. It lies within the canvas.
    pub clip: Bounds,
}

/// The share of a pixel that a shape covers, from the signed distance to the shape's edge.
pub(super) fn coverage(distance: f32) -> f32 {
    (0.5 - distance).clamp(0.0, 1.0)
}

/// The signed distance from a place to a rounded rectangle, negative inside.
pub(super) fn distance_to(rect: Rect, radius: f32, (x, y): Xy) -> f32 {
    let (cx, cy) = rect.centre();
    let dx = (x - cx).abs() - rect.w / 2.0 + radius;
    let dy = (y - cy).abs() - rect.h / 2.0 + radius;
    if dx > 0.0 && dy > 0.0 { (dx * dx + dy * dy).sqrt() - radius } else { dx.max(dy) - radius }
}

#[inline(always)]
pub(super) fn blend(pixel: &mut [u8; 4], over: [u8; 4], opacity: u8) {
    // Two channels at a time, each in its own half of a word.
    const LANES: u32 = 0x00ff_00ff;
    let (under, over) = (u32::from_le_bytes(*pixel), u32::from_le_bytes(over));
    let share = u32::from(opacity) + u32::from(opacity >> 7);
    let mix = |a: u32, b: u32| ((a & LANES) * (256 - share) + (b & LANES) * share) >> 8 & LANES;
    *pixel = (mix(under, over) | mix(under >> 8, over >> 8) << 8).to_le_bytes();
}

impl Canvas {
    pub fn row(&mut self, y: i32, x: Range<i32>) -> &mut [[u8; 4]] {
        let start = y as usize * self.width;
        &mut self.pixels[start + x.start as usize..start + x.end as usize]
    }

    /// Blends a colour over `bounds`, by what `cover` gives for each pixel's centre.
    pub fn shade(&mut self, bounds: &Bounds, colour: Rgba, cover: impl Fn(Xy) -> f32) {
        let Some(area) = bounds.overlap(&self.clip) else { return };
        for y in area.y {
            for (x, pixel) in area.x.clone().zip(self.row(y, area.x.clone())) {
                let share = cover((x as f32 + 0.5, y as f32 + 0.5));
                blend(pixel, colour.pixel(), (f32::from(colour.0[3]) * share + 0.5) as u8);
            }
        }
    }

    /// Shades by the distance to a rounded rectangle. `cover` is constant beyond `reach` of its
    /// edge, so that the middle of each row needs one distance only.
    pub fn rounded(
        &mut self,
        (rect, radius): (Rect, f32),
        reach: f32,
        colour: Rgba,
        cover: impl Fn(f32) -> f32,
    ) {
        let radius = radius.min(rect.w / 2.0).min(rect.h / 2.0);
        let Some(area) = Bounds::of(rect, reach).overlap(&self.clip) else { return };
        let at = |place| cover(distance_to(rect, radius, place));
        let from = ((rect.x + radius + reach).ceil() as i32).clamp(area.x.start, area.x.end);
        let to = ((rect.right() - radius - reach).floor() as i32).clamp(from, area.x.end);
        self.shade(&Bounds { x: area.x.start..from, y: area.y.clone() }, colour, at);
        self.shade(&Bounds { x: to..area.x.end, y: area.y.clone() }, colour, at);
        for y in area.y {
            let opacity = colour.faded(at((rect.centre().0, y as f32 + 0.5))).0[3];
            let (row, over) = (self.row(y, from..to), colour.pixel());
            match opacity {
                0 => {}
                255 => row.fill(over),
                _ => row.iter_mut().for_each(|pixel| blend(pixel, over, opacity)),
            }
        }
    }

    /// Blends a picture over `bounds`. `source` gives its pixels, row by row, with their opacity.
    pub fn stamp(&mut self, bounds: &Bounds, source: impl Fn(usize) -> ([u8; 4], u8)) {
        let Some(area) = bounds.overlap(&self.clip) else { return };
        let skipped = (area.x.start - bounds.x.start) as usize;
        for y in area.y {
            let first = (y - bounds.y.start) as usize * bounds.x.len() + skipped;
            for (index, pixel) in (first..).zip(self.row(y, area.x.clone())) {
                match source(index) {
                    (_, 0) => {}
                    (over, 255) => *pixel = over,
                    (over, opacity) => blend(pixel, over, opacity),
                }
            }
        }
    }
}
