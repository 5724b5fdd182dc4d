//! Paints frames, and of each only the part that differs from the last.

use super::{
    Bounds, Fonts, Rect, Shape,
    canvas::{Canvas, coverage},
    stone::Sprites,
    wood::Grain,
};

/// Holds the pixels, and the shapes that they show.
#[derive(Default)]
pub struct Painter {
    canvas: Canvas,
    size: (u32, u32),
    shown: Vec<Shape>,
    sprites: Sprites,
    grain: Grain,
}

impl Painter {
    /// Brings the pixels up to date, and returns those that may have changed. The first shape
    /// must cover them all.
    pub fn paint(
        &mut self,
        size: (u32, u32),
        shapes: &[Shape],
        fonts: &mut Fonts,
    ) -> Option<Bounds> {
        if size != self.size {
            self.size = size;
            self.canvas.width = size.0 as usize;
            self.canvas.pixels = vec![[0; 4]; size.0 as usize * size.1 as usize];
            self.shown.clear();
        }
        let whole = Bounds { x: 0..size.0 as i32, y: 0..size.1 as i32 };
        let changed = difference(&self.shown, shapes)?.overlap(&whole);
        self.shown = shapes.to_vec();
        let changed = changed?;
        self.canvas.clip = changed.clone();
        for shape in shapes {
            match shape {
                Shape::Clip(_) => {
                    self.canvas.clip = shape.bounds().overlap(&changed).unwrap_or_default()
                }
                Shape::Unclip(_) => self.canvas.clip = changed.clone(),
                _ if shape.bounds().overlap(&self.canvas.clip).is_some() => self.draw(shape, fonts),
                _ => {}
            }
        }
        Some(changed)
    }

    /// Has the next frame painted whole, as when a new font changes how the same text looks.
    pub fn forget(&mut self) {
        self.shown.clear();
    }

    /// The width and height of what was painted last.
    pub fn size(&self) -> (u32, u32) {
        self.size
    }

    /// Blue, green, red and a spare byte for each pixel, row by row.
    pub fn bytes(&mut self) -> &mut [u8] {
        self.canvas.pixels.as_flattened_mut()
    }

    /// The pixels as a PNG file.
    pub fn png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let rgb: Vec<u8> = self.canvas.pixels.iter().flat_map(|&[b, g, r, _]| [r, g, b]).collect();
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.size.0, self.size.1);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&rgb)?;
        writer.finish()?;
        Ok(file)
    }

    fn draw(&mut self, shape: &Shape, fonts: &mut Fonts) {
        let canvas = &mut self.canvas;
        match *shape {
            Shape::Fill { rect, radius, colour } => {
                canvas.rounded((rect, radius), 1.0, colour, coverage);
            }
            Shape::Outline { rect, radius, width, colour } => {
                let border = |distance| coverage(distance) - coverage(distance + width);
                canvas.rounded((rect, radius), width + 1.0, colour, border);
            }
            Shape::Shadow { rect, radius, blur, colour } => {
                canvas.rounded((rect, radius), 2.0 * blur + 1.0, colour, |distance| {
                    let share = (0.5 - distance / (2.0 * blur)).clamp(0.0, 1.0);
                    if distance < -2.0 * blur { 0.0 } else { share * share }
                });
            }
            Shape::Line { from, to, width, colour } => {
                let (dx, dy) = (to.0 - from.0, to.1 - from.1);
                let length_squared = (dx * dx + dy * dy).max(f32::EPSILON);
                canvas.shade(&shape.bounds(), colour, |(x, y)| {
                    let (x, y) = (x - from.0, y - from.1);
                    let along = ((x * dx + y * dy) / length_squared).clamp(0.0, 1.0);
                    let (x, y) = (x - along * dx, y - along * dy);
                    coverage((x * x + y * y).sqrt() - width / 2.0)
                });
            }
            Shape::Under { from, to, floor, colour } => {
                let span = Rect::new(from.0, 0.0, to.0 - from.0, floor);
                canvas.shade(&shape.bounds(), colour, |(x, y)| {
                    let top = from.1 + (to.1 - from.1) * (x - from.0) / span.w;
                    if span.contains((x, y)) { coverage(top - y) } else { 0.0 }
                });
            }
            Shape::Wood { rect, radius, timber } => self.grain.draw(canvas, rect, radius, timber),
            Shape::Stone { centre, radius, shade, opacity } => {
                self.sprites.draw(canvas, centre, radius, shade, opacity);
            }
            Shape::Text { rect, weight, colour, ref text } => {
                fonts.draw(canvas, rect, weight, colour, text);
            }
            Shape::Clip(_) | Shape::Unclip(_) => {}
        }
    }
}

/// The bounds of what lies between the two lists' common beginning and their common end.
fn difference(old: &[Shape], new: &[Shape]) -> Option<Bounds> {
    let start = old.iter().zip(new).take_while(|(a, b)| a == b).count();
    let (old, new) = (&old[start..], &new[start..]);
    let end = old.iter().rev().zip(new.iter().rev()).take_while(|(a, b)| a == b).count();
    let (old, new) = (&old[..old.len() - end], &new[..new.len() - end]);
    old.iter().chain(new).map(Shape::bounds).reduce(Bounds::union)
}
