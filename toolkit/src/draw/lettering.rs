//! Text that a host sets for the game, where it has no font file to lend.

use std::collections::HashMap;

use super::{Bounds, Rgba, Weight, canvas::Canvas};

/// So many widths, and so many pictures, are remembered.
const MOST_WIDTHS: usize = 20_000;
const MOST_PICTURES: usize = 100;
/// How far ink may reach beyond a run's ends and above its baseline, in shares of the size. Both
/// lie within the bounds of a [`Shape::Text`](super::Shape::Text).
const OVERHANG: f32 = 0.8;
const ASCENT: f32 = 1.4;
const DESCENT: f32 = 0.7;

/// Sets the text that the built-in fonts lack. It gets whole runs of such text, and so can join
/// letters and put them in right-to-left order.
pub trait Lettering {
    /// The width of the text at size 1.
    fn width(&mut self, text: &str, bold: bool) -> f32;

    /// A picture of the run: red, green, blue and opacity for each pixel, row by row.
    fn draw(&mut self, run: &Run) -> Vec<u8>;
}

/// Text for [`Lettering`] to draw. Lengths are in pixels.
#[derive(Debug, serde::Serialize)]
#[non_exhaustive]
pub struct Run<'a> {
    /// The characters.
    pub text: &'a str,
    /// The size of the type.
    pub size: f32,
    /// Whether it is bold.
    pub bold: bool,
    /// Red, green and blue.
    pub colour: [u8; 3],
    /// The picture's width and height.
    pub picture: (i32, i32),
    /// Where the left end of the baseline lies in the picture.
    pub pen: (i32, i32),
    /// The text is to be no wider than this.
    pub room: f32,
}

type PictureKey = (String, Weight, u32, [u8; 3]);

/// A host's lettering, and what it has answered.
pub struct Letterer {
    lettering: Box<dyn Lettering>,
    widths: HashMap<(String, Weight), f32>,
    pictures: HashMap<PictureKey, Vec<u8>>,
}

impl Letterer {
    pub fn new(lettering: Box<dyn Lettering>) -> Self {
        Self { lettering, widths: HashMap::new(), pictures: HashMap::new() }
    }

    /// At size 1. Lines are broken letter by letter, so a run is never wider than its letters.
    pub fn width(&mut self, text: &str, weight: Weight) -> f32 {
        let apart = text.chars().map(|it| self.measure(it.into(), weight)).sum::<f32>();
        self.measure(text.into(), weight).min(apart)
    }

    fn measure(&mut self, text: String, weight: Weight) -> f32 {
        if self.widths.len() > MOST_WIDTHS {
            self.widths.clear();
        }
        let measure = |key: &(String, Weight)| self.lettering.width(&key.0, weight == Weight::Bold);
        *self.widths.entry((text, weight)).or_insert_with_key(measure)
    }

    /// `at` is the left end of the baseline.
    pub(super) fn draw(
        &mut self,
        canvas: &mut Canvas,
        at: (i32, i32),
        (size, weight, Rgba([r, g, b, opacity])): (f32, Weight, Rgba),
        text: &str,
    ) {
        if self.pictures.len() > MOST_PICTURES {
            self.pictures.clear();
        }
        let room = self.width(text, weight) * size;
        let pen = ((OVERHANG * size) as i32, (ASCENT * size) as i32);
        let picture = (room as i32 + 2 * pen.0 + 1, pen.1 + (DESCENT * size) as i32 + 1);
        let (bold, colour) = (weight == Weight::Bold, [r, g, b]);
        let run = Run { text, size, bold, colour, picture, pen, room };
        let key = (text.into(), weight, size.to_bits(), colour);
        let pixels = self.pictures.entry(key).or_insert_with(|| self.lettering.draw(&run));
        let (pixels, (left, top)) = (pixels.as_chunks().0, (at.0 - pen.0, at.1 - pen.1));
        let bounds = Bounds { x: left..left + picture.0, y: top..top + picture.1 };
        canvas.stamp(&bounds, |index| {
            let ink = Rgba(pixels.get(index).copied().unwrap_or_default());
            (ink.pixel(), (u16::from(ink.0[3]) * u16::from(opacity) / 255) as u8)
        });
    }
}
