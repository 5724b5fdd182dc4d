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

    /// Makes `ply` the latest moment, and returns a side's time at it.
    fn latest(&mut self, ply: usize, colour: Colour) -> &mut u32 {
        self.left_ms.resize(ply + 1, self.both(ply));
        &mut self.left_ms[ply][colour as usize]
    }

    pub fn spend(&mut self, ply: usize, colour: Colour, ms: u32) {
        let left = self.latest(ply, colour);
        *left = left.saturating_sub(ms);
    }

    /// Notes that `colour` has made the move that follows `ply` others.
    pub fn press(&mut self, ply: usize, colour: Colour, earns_increment: bool) {
        let gain = if earns_increment { self.control.increment_ms() } else { 0 };
        let left = self.latest(ply, colour).saturating_add(gain);
        *self.latest(ply + 1, colour) = left;
    }
}
