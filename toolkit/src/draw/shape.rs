//! What a frame is made of. Every length here is in pixels.

use super::{Bounds, Rect, Rgba, Shade, Timber, Weight, Xy, stone};

/// One thing to paint. `radius` rounds a rectangle's corners.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the fields say no more than their names")]
pub enum Shape {
    /// A rectangle of one colour.
    Fill { rect: Rect, radius: f32, colour: Rgba },
    /// A border inside the rectangle's edge.
    Outline { rect: Rect, radius: f32, width: f32, colour: Rgba },
    /// A soft edge, to be covered by whatever casts it.
    Shadow { rect: Rect, radius: f32, blur: f32, colour: Rgba },
    /// A line with round ends.
    Line { from: Xy, to: Xy, width: f32, colour: Rgba },
    /// The area from a line that runs rightwards down to the height `floor`.
    Under { from: Xy, to: Xy, floor: f32, colour: Rgba },
    /// A rectangle of wood.
    Wood { rect: Rect, radius: f32, timber: Timber },
    /// A round stone, with its shadow.
    Stone { centre: Xy, radius: f32, shade: Shade, opacity: u8 },
    /// `rect` is as high as the type's size, and as wide as the text.
    Text { rect: Rect, weight: Weight, colour: Rgba, text: String },
    /// The shapes up to the next `Unclip` are seen only within this rectangle.
    Clip(Rect),
    /// It repeats the rectangle, so that two lists that end alike are also clipped alike.
    Unclip(Rect),
}

impl Shape {
    /// Every pixel that the shape may touch.
    pub(super) fn bounds(&self) -> Bounds {
        match *self {
            Self::Fill { rect, .. } | Self::Outline { rect, .. } | Self::Wood { rect, .. } => {
                Bounds::of(rect, 1.0)
            }
            Self::Shadow { rect, blur, .. } => Bounds::of(rect, 2.0 * blur + 1.0),
            Self::Line { from, to, width, .. } => {
                Bounds::of(Rect::spanning(from, to), width / 2.0 + 1.0)
            }
            Self::Under { from, to, floor, .. } => {
                Bounds::of(Rect::spanning((from.0, from.1.min(to.1)), (to.0, floor)), 0.0)
            }
            Self::Stone { centre, radius, .. } => stone::bounds(centre, radius),
            Self::Text { rect, .. } => Bounds::of(rect, rect.h),
            Self::Clip(rect) | Self::Unclip(rect) => Bounds::of(rect, 0.0),
        }
    }
}
