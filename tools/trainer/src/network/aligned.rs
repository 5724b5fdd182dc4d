//! Rows of floats that start on a cache line, so that no vector load or store straddles two.

use std::ops::{Deref, DerefMut};

const CACHE_LINE: usize = 64;

pub struct AlignedRows<const WIDTH: usize> {
    floats: Vec<f32>,
    start: usize,
    rows: usize,
}

impl<const WIDTH: usize> AlignedRows<WIDTH> {
    pub fn zeros(rows: usize) -> Self {
        let floats = vec![0.0; rows * WIDTH + CACHE_LINE / size_of::<f32>()];
        Self { start: floats.as_ptr().align_offset(CACHE_LINE), floats, rows }
    }
}

impl<const WIDTH: usize> Deref for AlignedRows<WIDTH> {
    type Target = [[f32; WIDTH]];

    fn deref(&self) -> &Self::Target {
        &self.floats[self.start..].as_chunks().0[..self.rows]
    }
}

impl<const WIDTH: usize> DerefMut for AlignedRows<WIDTH> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.floats[self.start..].as_chunks_mut().0[..self.rows]
    }
}
