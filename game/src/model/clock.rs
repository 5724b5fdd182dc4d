//! Game clocks with an increment.

use serde::{Deserialize, Serialize};
use stackstone_engine::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    pub minutes: u16,
    pub increment_seconds: u16,
}

impl TimeControl {
    pub fn increment_ms(self) -> u32 {
        u32::from(self.increment_seconds) * 1000
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clock {
    pub control: TimeControl,
    /// What both sides had left after each number of moves, so that undo gives time back.
    left_ms: Vec<[u32; 2]>,
}

impl Clock {
    pub fn new(control: TimeControl) -> Self {
        Self { control, left_ms: Vec::new() }
    }

    fn both(&self, ply: usize) -> [u32; 2] {
        let full = [u32::from(self.control.minutes) * 60_000; 2];
        self.left_ms.get(ply).or(self.left_ms.last()).copied().unwrap_or(full)
    }

    pub fn left_ms(&self, ply: usize, colour: Colour) -> u32 {
        self.both(ply)[colour as usize]
    }

    fn time_mut(&mut self, ply: usize, colour: Colour) -> &mut u32 {
        self.left_ms.resize(self.left_ms.len().max(ply + 1), self.both(ply));
        &mut self.left_ms[ply][colour as usize]
    }

    /// The times after later moves stay, for redo.
    pub fn spend(&mut self, ply: usize, colour: Colour, ms: u32) {
        let left = self.time_mut(ply, colour);
        *left = left.saturating_sub(ms);
    }

    pub fn reset(&mut self) {
        self.left_ms.clear();
    }

    pub fn forget_after(&mut self, ply: usize) {
        self.left_ms.truncate(ply + 1);
    }

    /// Notes that `colour` has made the move that follows `ply` others.
    pub fn press(&mut self, ply: usize, colour: Colour, earns_increment: bool) {
        let gain = if earns_increment { self.control.increment_ms() } else { 0 };
        self.forget_after(ply);
        *self.time_mut(ply + 1, colour) = self.left_ms(ply, colour).saturating_add(gain);
    }
}
