//! A screenshot, and what can be read from it.

use std::{fs::File, io::BufReader, path::Path};

use embedded_graphics::{
    image::GetPixel,
    pixelcolor::{BinaryColor, Rgb888},
    prelude::*,
    primitives::Rectangle,
};
use stackstone_engine::{Colour, Position};
use stackstone_ports::handheld::{Cell, Label, Mark, Skin};

/// A screen's pixels.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    width: usize,
    pixels: Vec<Rgb888>,
}

/// Emulators differ in how they widen five bits to eight.
pub(crate) fn is_alike(one: Rgb888, other: Rgb888) -> bool {
    (one.into_storage() ^ other.into_storage()) & 0xf8_f8f8 == 0
}

impl Picture {
    /// A black screen.
    pub fn new(size: Size) -> Self {
        let pixels = vec![Rgb888::BLACK; (size.width * size.height) as usize];
        Self { width: size.width as usize, pixels }
    }

    /// Reads a binary PPM in which each of the screen's pixels is `scale` wide and high.
    pub fn from_ppm(ppm: &[u8], scale: usize) -> Self {
        let parts: Vec<_> = ppm.splitn(5, u8::is_ascii_whitespace).collect();
        let width: usize = str::from_utf8(parts[1]).unwrap().parse().unwrap();
        let rows = parts[4].chunks(3 * width).step_by(scale);
        let pixels = rows.flat_map(|row| row.chunks(3).step_by(scale));
        let pixels = pixels.map(|rgb| Rgb888::new(rgb[0], rgb[1], rgb[2])).collect();
        Self { width: width / scale, pixels }
    }

    /// Reads a PNG of three bytes a pixel.
    pub fn from_png(path: &Path) -> Self {
        let mut png =
            png::Decoder::new(BufReader::new(File::open(path).unwrap())).read_info().unwrap();
        let mut bytes = vec![0; png.output_buffer_size().unwrap()];
        let width = png.next_frame(&mut bytes).unwrap().width as usize;
        Self { width, pixels: bytes.chunks(3).map(|it| Rgb888::new(it[0], it[1], it[2])).collect() }
    }

    /// Writes a PNG, `scale` times as wide and high.
    pub fn save(&self, path: &Path, scale: usize) {
        let (width, height) = (self.width * scale, self.pixels.len() / self.width * scale);
        let rows = self.pixels.chunks(self.width).flat_map(|row| {
            let wide = row.iter().flat_map(|at| [at.r(), at.g(), at.b()].repeat(scale));
            wide.collect::<Vec<_>>().repeat(scale)
        });
        let mut png = png::Encoder::new(File::create(path).unwrap(), width as u32, height as u32);
        png.set_color(png::ColorType::Rgb);
        png.write_header().unwrap().write_image_data(&rows.collect::<Vec<_>>()).unwrap();
    }

    fn index(&self, at: Point) -> usize {
        assert!((0..self.width as i32).contains(&at.x), "{at} is off the screen");
        usize::try_from(at.y).unwrap() * self.width + at.x as usize
    }

    /// The colour of a pixel.
    pub fn get(&self, at: Point) -> Rgb888 {
        self.pixels[self.index(at)]
    }

    /// Colours a pixel.
    pub fn set(&mut self, at: Point, colour: Rgb888) {
        let index = self.index(at);
        self.pixels[index] = colour;
    }

    /// The words at a label, with `?` for what is no letter.
    pub fn read(&self, label: Label) -> String {
        let (font, size) = (label.font, label.font.character_size);
        let letters_a_row = font.image.size().width / size.width;
        let letter = |column: usize| {
            let corner = label.at + Point::new(column as i32 * size.width as i32, 0);
            // No letter that the game uses has ink in its top right corner.
            let ground = self.get(corner + Point::new(size.width as i32 - 1, 0));
            let is_there = |&letter: &char| {
                let index = font.glyph_mapping.index(letter) as u32;
                let (column, row) = (index % letters_a_row, index / letters_a_row);
                let glyph = Point::new((column * size.width) as i32, (row * size.height) as i32);
                Rectangle::new(Point::zero(), size).points().all(|at| {
                    let has_ink = font.image.pixel(glyph + at) == Some(BinaryColor::On);
                    has_ink == (self.get(corner + at) != ground)
                })
            };
            (' '..='~').find(is_there).unwrap_or('?')
        };
        (0..label.columns).map(letter).collect::<String>().trim().to_owned()
    }

    /// What each point of a board like `position`'s shows; `None` if any is not a whole cell.
    pub fn cells<C: PixelColor + Into<Rgb888>>(
        &self,
        skin: &Skin<C>,
        position: &Position,
    ) -> Option<Vec<(stackstone_engine::Point, Cell)>> {
        let grid = skin.grid(position.size());
        let square = Rectangle::new(Point::zero(), Size::new_equal(grid.side as u32));
        let read = |point| {
            let is_there = |&cell: &Cell| {
                let (tile, corner) = (grid.tile(point, cell), grid.corner(point));
                let colour = |at: Point| (skin.palette)(skin.ink(&tile, at.x, at.y)).into();
                square.points().all(|at| is_alike(self.get(corner + at), colour(at)))
            };
            Some((point, every_cell().find(is_there)?))
        };
        position.points().map(read).collect()
    }
}

/// All that a cell can show, the plainest first.
pub fn every_cell() -> impl Iterator<Item = Cell> {
    let empty = [None, Some(Mark::Foul)].map(|mark| (None, mark));
    let stones = [Colour::Black, Colour::White].into_iter().flat_map(|colour| {
        [None, Some(Mark::Last), Some(Mark::Winning)].map(|mark| (Some(colour), mark))
    });
    empty.into_iter().chain(stones).flat_map(|(stone, mark)| {
        [(false, false), (true, false), (false, true), (true, true)]
            .map(|(cursor_row, cursor_column)| Cell { stone, mark, cursor_row, cursor_column })
    })
}
