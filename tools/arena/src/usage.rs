//! The time and memory that a program takes.

/// What one side used, in a game or in many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    pub moves: u64,
    pub used_us: u64,
    pub longest_us: u64,
    /// Moves that came after their limit, but within the tolerance.
    pub late: u64,
    pub cpu_us: u64,
    pub peak_kib: u64,
}

impl Usage {
    pub fn add(&mut self, other: &Self) {
        self.moves = self.moves.saturating_add(other.moves);
        self.used_us = self.used_us.saturating_add(other.used_us);
        self.longest_us = self.longest_us.max(other.longest_us);
        self.late = self.late.saturating_add(other.late);
        self.cpu_us = self.cpu_us.saturating_add(other.cpu_us);
        self.peak_kib = self.peak_kib.max(other.peak_kib);
    }
}
