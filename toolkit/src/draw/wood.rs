//! Wood grain, made from noise.

use super::{
    Bounds, Rect, Rgba,
    canvas::{Canvas, coverage, distance_to},
};

/// A wood's darkest and lightest colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timber(pub Rgba, pub Rgba);

/// The grain of the last board drawn: a shade for each pixel.
#[derive(Default)]
pub(super) struct Grain {
    size: (usize, usize),
    shades: Vec<u8>,
}

/// Smooth noise from -1 to 1, with about one turn for each unit of `at`.
fn noise(seed: u32, at: f32) -> f32 {
    let lattice = |step: i32| {
        let hash = (step as u32 ^ seed.wrapping_mul(0x9e37_79b9)).wrapping_mul(0x85eb_ca6b);
        ((hash ^ hash >> 15).wrapping_mul(0xc2b2_ae35) >> 16) as f32 / 32768.0 - 1.0
    };
    let (step, part) = (at.floor() as i32, at - at.floor());
    lattice(step) + (lattice(step + 1) - lattice(step)) * part * part * (3.0 - 2.0 * part)
}

impl Grain {
    /// Growth rings run down the board and drift sideways. The noise is all in tables of one row or
    /// one column, so that a pixel costs two look-ups.
    fn grow(&mut self, (width, height): (usize, usize)) {
        const STEPS: usize = 4096;
        let table = |count: usize, value: &dyn Fn(f32) -> f32| -> Vec<f32> {
            (0..count).map(|index| value(index as f32 / count as f32)).collect()
        };
        let rings = table(STEPS, &|u| {
            let late_wood = noise(1, u * 95.0 + 2.0 * noise(2, u * 14.0)).max(0.0).powi(2);
            0.6 + 0.16 * noise(3, u * 6.0) + 0.08 * noise(4, u * 31.0) - 0.26 * late_wood
        });
        let fibres = table(STEPS, &|u| noise(5, u * 620.0));
        let sway = table(width, &|u| noise(6, u * 3.0));
        let phase = table(width, &|u| noise(7, u * 260.0));
        self.size = (width, height);
        self.shades = Vec::with_capacity(width * height);
        for row in 0..height {
            let v = row as f32 / height as f32;
            let (drift, bend) = (0.05 + 0.004 * noise(8, v * 3.0), 0.014 * noise(9, v * 2.2));
            let (fleck, light) = (0.05 * noise(10, v * 13.0), 0.1 * (0.5 - v));
            self.shades.extend(sway.iter().zip(&phase).enumerate().map(
                |(column, (sway, phase))| {
                    let u = 0.9 * column as f32 / width as f32 + drift + bend * sway;
                    let step = (u * STEPS as f32) as usize % STEPS;
                    ((rings[step] + 0.06 * fibres[step] + fleck * phase + light) * 255.0) as u8
                },
            ));
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, rect: Rect, radius: f32, timber: Timber) {
        let area = Bounds::of(rect, 0.0);
        let size = (area.x.len(), area.y.len());
        if size != self.size {
            self.grow(size);
        }
        let palette: [_; 256] =
            std::array::from_fn(|shade| timber.0.towards(timber.1, shade as f32 / 255.0).pixel());
        let corner = radius.ceil() as usize * size.0;
        let straight = corner..self.shades.len().saturating_sub(corner);
        canvas.stamp(&area, |index| {
            let colour = palette[usize::from(self.shades[index])];
            if straight.contains(&index) {
                return (colour, 255);
            }
            let (x, y) = ((index % size.0) as f32, (index / size.0) as f32);
            let edge = distance_to(rect, radius, (rect.x + x + 0.5, rect.y + y + 0.5));
            (colour, (coverage(edge) * 255.0) as u8)
        });
    }
}
