//! Turns a list of shapes into pixels, in software.

mod canvas;
mod fonts;
mod geometry;
mod lettering;
mod painter;
mod shape;
mod stone;
mod wood;

pub use canvas::{Bounds, Rgba};
pub use fonts::{Fonts, Weight};
pub use geometry::{Rect, Xy};
pub use lettering::{Lettering, Run};
pub use painter::Painter;
pub use shape::Shape;
pub use stone::Shade;
pub use wood::Timber;
