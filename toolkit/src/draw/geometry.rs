//! Places and rectangles, and cutting a layout out of them.

/// A place: to the right, and down.
pub type Xy = (f32, f32);

/// A rectangle. Layouts are cut out of one, strip by strip.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// Its left edge.
    pub x: f32,
    /// Its top edge.
    pub y: f32,
    /// Its width.
    pub w: f32,
    /// Its height.
    pub h: f32,
}

impl Rect {
    /// From its left, top, width and height.
    pub const fn new(x: f32, y: f32, w: f32, h: f32) -> Self {
        Self { x, y, w, h }
    }

    /// From its centre, width and height.
    pub fn around((x, y): Xy, w: f32, h: f32) -> Self {
        Self::new(x - w / 2.0, y - h / 2.0, w, h)
    }

    /// From two opposite corners.
    pub fn spanning(a: Xy, b: Xy) -> Self {
        Self::new(a.0.min(b.0), a.1.min(b.1), (a.0 - b.0).abs(), (a.1 - b.1).abs())
    }

    /// Its right edge.
    pub fn right(self) -> f32 {
        self.x + self.w
    }

    /// Its bottom edge.
    pub fn bottom(self) -> f32 {
        self.y + self.h
    }

    /// Its middle.
    pub fn centre(self) -> Xy {
        (self.x + self.w / 2.0, self.y + self.h / 2.0)
    }

    /// The right and bottom edges are outside.
    pub fn contains(self, (x, y): Xy) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    /// Smaller by `x` at the left and right and by `y` at the top and bottom.
    pub fn inset(self, x: f32, y: f32) -> Self {
        Self::around(self.centre(), (self.w - 2.0 * x).max(0.0), (self.h - 2.0 * y).max(0.0))
    }

    /// So much to the right, and down.
    pub fn moved(self, x: f32, y: f32) -> Self {
        Self { x: self.x + x, y: self.y + y, ..self }
    }

    /// Takes a strip off the top and returns it. The other cuts do the same at their sides.
    pub fn cut_top(&mut self, h: f32) -> Self {
        let strip = Self { h: h.min(self.h), ..*self };
        self.y += strip.h;
        self.h -= strip.h;
        strip
    }

    /// Takes a strip off the bottom.
    pub fn cut_bottom(&mut self, h: f32) -> Self {
        let h = h.min(self.h);
        self.h -= h;
        Self { y: self.bottom(), h, ..*self }
    }

    /// Takes a strip off the left.
    pub fn cut_left(&mut self, w: f32) -> Self {
        let strip = Self { w: w.min(self.w), ..*self };
        self.x += strip.w;
        self.w -= strip.w;
        strip
    }

    /// Takes a strip off the right.
    pub fn cut_right(&mut self, w: f32) -> Self {
        let w = w.min(self.w);
        self.w -= w;
        Self { x: self.right(), w, ..*self }
    }

    /// One of `count` equal columns with `gap` between them.
    pub fn column(self, index: usize, count: usize, gap: f32) -> Self {
        let pitch = (self.w + gap) / count as f32;
        Self { x: self.x + pitch * index as f32, w: pitch - gap, ..self }
    }

    /// All of `N` equal columns.
    pub fn columns<const N: usize>(self, gap: f32) -> [Self; N] {
        std::array::from_fn(|index| self.column(index, N, gap))
    }
}
