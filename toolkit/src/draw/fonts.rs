//! Type: the built-in fonts, and the host's for whatever else users write.

use std::collections::HashMap;

use ab_glyph::{Font, FontRef, PxScale, point};

use super::{
    Bounds, Rect, Rgba,
    canvas::Canvas,
    lettering::{Letterer, Lettering},
};

const MOST_GLYPHS: usize = 2000;
/// How far down its size a line's baseline lies, so that capitals and hanzi look centred.
const BASELINE: f32 = 0.87;
/// Glyphs are placed to this fraction of a pixel.
const PHASES: f32 = 3.0;
/// Letters that have no bold form are widened by this share of their size.
const BOLD_SPREAD: f32 = 0.045;

/// How heavy type is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    /// For most text.
    Regular,
    /// For headings.
    Bold,
}

#[derive(Default)]
struct Glyph {
    /// Measured from the pen's place on the baseline.
    bounds: Bounds,
    cover: Vec<u8>,
}

struct Family {
    /// Empty unless it is a script's.
    script: &'static str,
    regular: FontRef<'static>,
    bold: Option<FontRef<'static>>,
}

impl Family {
    fn has(&self, letter: char) -> bool {
        self.regular.glyph_id(letter).0 != 0
    }

    /// The face for a letter, and whether it has that weight.
    fn face(&self, letter: char, weight: Weight) -> (&FontRef<'static>, bool) {
        match &self.bold {
            Some(bold) if weight == Weight::Bold && bold.glyph_id(letter).0 != 0 => (bold, true),
            _ => (&self.regular, weight == Weight::Regular),
        }
    }
}

/// Measures and draws text.
pub struct Fonts {
    /// In the order in which they are tried: the main one, the scripts', and the host's.
    families: Vec<Family>,
    /// Characters that no face has, and that the host has not been asked for.
    missing: String,
    /// A character's family, and its width at size 1.
    metrics: HashMap<(char, Weight), (usize, f32)>,
    glyphs: HashMap<(char, Weight, u32, u8), Glyph>,
    letterer: Option<Letterer>,
}

impl Fonts {
    /// From the files of a regular and a bold font. It panics if either is no font.
    pub fn new(regular: &'static [u8], bold: &'static [u8]) -> Self {
        let face = |bytes| FontRef::try_from_slice(bytes).expect("a built-in font is sound");
        let families = vec![Family { script: "", regular: face(regular), bold: Some(face(bold)) }];
        let (missing, metrics, glyphs, letterer) = Default::default();
        Self { families, missing, metrics, glyphs, letterer }
    }

    /// With the host's lettering, if it has any, for what the built-in fonts lack.
    pub fn with(self, lettering: Option<Box<dyn Lettering>>) -> Self {
        Self { letterer: lettering.map(Letterer::new), ..self }
    }

    /// The width of one line, in the units of `size`.
    pub fn width(&mut self, text: &str, size: f32, weight: Weight) -> f32 {
        let (mut width, mut rest) = (0.0, text);
        while !rest.is_empty() {
            let (own, foreign);
            (own, foreign, rest) = self.split(rest);
            width += own.chars().map(|letter| self.metrics(letter, weight).1).sum::<f32>();
            width += self.foreign_width(foreign, weight);
        }
        width * size
    }

    /// Cuts text into what the faces set, then a run for the host's lettering, and the rest. A run
    /// takes in the spaces and marks between its words, so that those keep their order.
    fn split<'t>(&self, text: &'t str) -> (&'t str, &'t str, &'t str) {
        let is_foreign = |letter: char| !letter.is_ascii() && self.family_with(letter).is_none();
        let start = self.letterer.as_ref().and_then(|_| text.find(is_foreign));
        let (own, rest) = text.split_at(start.unwrap_or(text.len()));
        let end = rest.find(|letter: char| letter.is_alphabetic() && !is_foreign(letter));
        let run = rest[..end.unwrap_or(rest.len())].trim_end_matches(|letter| !is_foreign(letter));
        (own, run, &rest[run.len()..])
    }

    fn foreign_width(&mut self, run: &str, weight: Weight) -> f32 {
        let letterer = self.letterer.as_mut().filter(|_| !run.is_empty());
        letterer.map_or(0.0, |letterer| letterer.width(run, weight))
    }

    fn metrics(&mut self, letter: char, weight: Weight) -> (usize, f32) {
        if let Some(&known) = self.metrics.get(&(letter, weight)) {
            return known;
        }
        let found = self.family_with(letter);
        self.missing.extend((found.is_none() && self.letterer.is_none()).then_some(letter));
        let index = found.unwrap_or(0);
        let (face, _) = self.families[index].face(letter, weight);
        let width = face.h_advance_unscaled(face.glyph_id(letter)) / em(face);
        *self.metrics.entry((letter, weight)).or_insert((index, width))
    }

    fn family_with(&self, letter: char) -> Option<usize> {
        self.families.iter().position(|family| family.has(letter))
    }

    /// The characters that were wanted in vain since the last call.
    pub fn take_missing(&mut self) -> String {
        std::mem::take(&mut self.missing)
    }

    /// Adds the face at `index` of a font file, for characters that the others lack.
    pub fn add(&mut self, file: &'static [u8], index: u32) {
        let Ok(regular) = FontRef::try_from_slice_and_index(file, index) else { return };
        let family = Family { script: "", regular, bold: None };
        self.metrics.retain(|&(letter, _), _| !family.has(letter));
        self.glyphs.clear();
        self.families.push(family);
    }

    /// Adds a script's font, ahead of the other scripts': a collection of a regular face, and perhaps
    /// a bold one. Anything else is ignored.
    pub fn add_script(&mut self, script: &'static str, file: &'static [u8]) {
        let face = |index| FontRef::try_from_slice_and_index(file, index).ok();
        let Some(regular) = face(0) else { return };
        self.families.insert(1, Family { script, regular, bold: face(1) });
        self.forget();
    }

    /// Puts a script ahead of the others, since Chinese and Japanese draw the same characters
    /// differently. It says whether that changed the order.
    pub fn prefer(&mut self, script: &str) -> bool {
        let Some(place @ 2..) = self.families.iter().position(|it| it.script == script) else {
            return false;
        };
        self.families[1..=place].rotate_right(1);
        self.forget();
        true
    }

    fn forget(&mut self) {
        self.metrics.clear();
        self.glyphs.clear();
    }

    pub(super) fn draw(
        &mut self,
        canvas: &mut Canvas,
        rect: Rect,
        weight: Weight,
        colour: Rgba,
        text: &str,
    ) {
        let (size, mut pen, mut rest) = (rect.h, rect.x, text);
        let (style, baseline) = ((size, weight, colour), (rect.y + size * BASELINE).round() as i32);
        while !rest.is_empty() {
            let (own, foreign);
            (own, foreign, rest) = self.split(rest);
            pen = self.draw_glyphs(canvas, (pen, baseline), style, own);
            if let Some(letterer) = self.letterer.as_mut().filter(|_| !foreign.is_empty()) {
                letterer.draw(canvas, (pen.round() as i32, baseline), style, foreign);
            }
            pen += self.foreign_width(foreign, weight) * size;
        }
    }

    /// Returns where the pen ends.
    fn draw_glyphs(
        &mut self,
        canvas: &mut Canvas,
        (mut pen, baseline): (f32, i32),
        (size, weight, colour): (f32, Weight, Rgba),
        text: &str,
    ) -> f32 {
        if self.glyphs.len() > MOST_GLYPHS {
            self.glyphs.clear();
        }
        for letter in text.chars() {
            let (family, width) = self.metrics(letter, weight);
            let (left, phase) = (pen.floor() as i32, ((pen - pen.floor()) * PHASES) as u8);
            let Glyph { bounds, cover } =
                self.glyphs.entry((letter, weight, size.to_bits(), phase)).or_insert_with(|| {
                    let (face, has_weight) = self.families[family].face(letter, weight);
                    let glyph = rasterise(face, letter, size, phase);
                    if has_weight { glyph } else { thickened(&glyph, size * BOLD_SPREAD) }
                });
            let x = bounds.x.start + left..bounds.x.end + left;
            let y = bounds.y.start + baseline..bounds.y.end + baseline;
            canvas.stamp(&Bounds { x, y }, |index| {
                (colour.pixel(), (u16::from(cover[index]) * u16::from(colour.0[3]) / 255) as u8)
            });
            pen += width * size;
        }
        pen
    }
}

fn em(face: &FontRef) -> f32 {
    face.units_per_em().unwrap_or(1000.0)
}

fn rasterise(face: &FontRef, letter: char, size: f32, phase: u8) -> Glyph {
    let scale = PxScale::from(size * face.height_unscaled() / em(face));
    let at = point(f32::from(phase) / PHASES, 0.0);
    let glyph = face.glyph_id(letter).with_scale_and_position(scale, at);
    let Some(outline) = face.outline_glyph(glyph) else { return Glyph::default() };
    let ab_glyph::Rect { min, max } = outline.px_bounds();
    let bounds = Bounds { x: min.x as i32..max.x as i32, y: min.y as i32..max.y as i32 };
    let mut cover = vec![0; bounds.x.len() * bounds.y.len()];
    // Unhinted stems are spread over two pixels, and look faint unless they are darkened.
    outline.draw(|x, y, share| {
        cover[y as usize * bounds.x.len() + x as usize] = (share.powf(0.8) * 255.0) as u8;
    });
    Glyph { bounds, cover }
}

/// The glyph smeared to the right by `spread` pixels.
fn thickened(Glyph { bounds, cover }: &Glyph, spread: f32) -> Glyph {
    let (width, more) = (bounds.x.len(), spread.ceil() as usize);
    let mut thick = vec![0u8; (width + more) * bounds.y.len()];
    for (row, thick) in cover.chunks(width.max(1)).zip(thick.chunks_mut(width + more)) {
        for shift in 0..=more {
            let share = (spread + 1.0 - shift as f32).min(1.0);
            for (&from, to) in row.iter().zip(&mut thick[shift..]) {
                *to = to.saturating_add((f32::from(from) * share) as u8);
            }
        }
    }
    let x = bounds.x.start..bounds.x.end + more as i32;
    Glyph { bounds: Bounds { x, y: bounds.y.clone() }, cover: thick }
}
