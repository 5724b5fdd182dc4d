//! Drawing in units: boxes, lines, stones and icons.

use super::Ui;
use crate::{
    Program,
    draw::{Rect, Rgba, Shade, Shape, Xy},
};

/// An icon as runs of joined points, in units from its centre.
pub type Strokes = &'static [&'static [(i8, i8)]];

pub(super) const CROSS: Strokes = &[&[(-5, -5), (5, 5)], &[(-5, 5), (5, -5)]];
pub(super) const LEFT: Strokes = &[&[(2, -4), (-2, 0), (2, 4)]];
pub(super) const RIGHT: Strokes = &[&[(-2, -4), (2, 0), (-2, 4)]];
pub(super) const DOWN: Strokes = &[&[(-4, -2), (0, 2), (4, -2)]];

impl<P: Program> Ui<'_, P> {
    /// One of the program's icons.
    pub fn icon(&mut self, icon: P::Icon, centre: Xy, colour: Rgba) {
        P::draw_icon(self, icon, centre, colour);
    }

    /// An icon of the caller's own.
    pub fn strokes(&mut self, strokes: Strokes, centre: Xy, colour: Rgba) {
        let zoom = if self.is_phone() { 1.15 } else { 1.0 };
        let at =
            |(x, y): (i8, i8)| (centre.0 + zoom * f32::from(x), centre.1 + zoom * f32::from(y));
        for pair in strokes.iter().flat_map(|stroke| stroke.windows(2)) {
            self.line(at(pair[0]), at(pair[1]), 1.6 * zoom, colour);
        }
    }

    /// A rectangle in whole pixels.
    pub fn pixels(&self, rect: Rect) -> Rect {
        let snap = |units: f32| (units * self.frame.scale).round();
        let (x, y) = (snap(rect.x), snap(rect.y));
        Rect::new(x, y, (snap(rect.right()) - x).max(1.0), (snap(rect.bottom()) - y).max(1.0))
    }

    pub(super) fn place(&self, (x, y): Xy) -> Xy {
        (x * self.frame.scale, y * self.frame.scale)
    }

    /// A rectangle of one colour, whose corners have this radius.
    pub fn fill(&mut self, rect: Rect, radius: f32, colour: Rgba) {
        let (rect, radius) = (self.pixels(rect), radius * self.frame.scale);
        self.frame.shapes.push(Shape::Fill { rect, radius, colour });
    }

    /// A border inside a rectangle's edge.
    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, colour: Rgba) {
        let (rect, radius) = (self.pixels(rect), radius * self.frame.scale);
        let width = (width * self.frame.scale).round().max(1.0);
        self.frame.shapes.push(Shape::Outline { rect, radius, width, colour });
    }

    /// The shadow of a rectangle that is then drawn over it.
    pub fn shadow(&mut self, rect: Rect, radius: f32, blur: f32, strength: f32) {
        let (rect, scale) = (self.pixels(rect.moved(0.0, blur / 3.0)), self.frame.scale);
        let (radius, blur) = ((radius + blur / 2.0) * scale, blur * scale);
        let colour = Rgba::hex(0x140c02).faded(strength);
        self.frame.shapes.push(Shape::Shadow { rect, radius, blur, colour });
    }

    /// A filled circle.
    pub fn disc(&mut self, centre: Xy, radius: f32, colour: Rgba) {
        let radius = radius * self.frame.scale;
        let rect = Rect::around(self.place(centre), 2.0 * radius, 2.0 * radius);
        self.frame.shapes.push(Shape::Fill { rect, radius, colour });
    }

    /// A circle's border, inside its radius.
    pub fn ring(&mut self, centre: Xy, radius: f32, width: f32, colour: Rgba) {
        let (radius, width) = (radius * self.frame.scale, width * self.frame.scale);
        let rect = Rect::around(self.place(centre), 2.0 * radius, 2.0 * radius);
        self.frame.shapes.push(Shape::Outline { rect, radius, width, colour });
    }

    /// A line with round ends.
    pub fn line(&mut self, from: Xy, to: Xy, width: f32, colour: Rgba) {
        let (from, to, width) = (self.place(from), self.place(to), width * self.frame.scale);
        self.frame.shapes.push(Shape::Line { from, to, width, colour });
    }

    /// Fills from a line that runs rightwards down to the height `floor`.
    pub fn under(&mut self, from: Xy, to: Xy, floor: f32, colour: Rgba) {
        let (from, to) = (self.place(from), self.place(to));
        let floor = (floor * self.frame.scale).round();
        self.frame.shapes.push(Shape::Under { from, to, floor, colour });
    }

    /// A side's stone, with its shadow.
    pub fn stone(&mut self, centre: Xy, radius: f32, side: P::Side, opacity: f32) {
        self.shaded_stone(centre, radius, P::shade(side), opacity);
    }

    fn shaded_stone(&mut self, centre: Xy, radius: f32, shade: Shade, opacity: f32) {
        // Half pixels are as fine as a grid needs, and keep the sprites few.
        let (x, y) = self.place(centre);
        let centre = ((x * 2.0).round() / 2.0, (y * 2.0).round() / 2.0);
        let (radius, opacity) = (radius * self.frame.scale, (opacity * 255.0) as u8);
        self.frame.shapes.push(Shape::Stone { centre, radius, shade, opacity });
    }

    /// A dark stone lying on a light one, for either side.
    pub fn stone_pair(&mut self, (x, y): Xy, radius: f32) {
        self.shaded_token((x + 0.4 * radius, y), radius, Shade::Light);
        self.shaded_token((x - 0.7 * radius, y), radius, Shade::Dark);
    }

    /// A stone on the panel, ringed so that it shows against either theme.
    pub fn token(&mut self, centre: Xy, radius: f32, side: P::Side) {
        self.shaded_token(centre, radius, P::shade(side));
    }

    fn shaded_token(&mut self, centre: Xy, radius: f32, shade: Shade) {
        let whole = |units: f32| (units * self.frame.scale).round() / self.frame.scale;
        let centre = (whole(centre.0), whole(centre.1));
        self.shaded_stone(centre, radius, shade, 1.0);
        self.ring(centre, radius + 0.4, 0.9, self.theme.faint.faded(0.5));
    }
}
