//! Milliseconds from a hardware counter.

/// Turns a 32-bit counter that ticks `HZ` times a second into milliseconds. Both wrap, but at
/// different times, so the counter must be read at least once in each of its turns.
#[derive(Default)]
pub struct Clock<const HZ: u32> {
    seconds: u32,
    /// The counter when the current second began.
    second_began: u32,
}

impl<const HZ: u32> Clock<HZ> {
    /// The time at which the counter reads `ticks`.
    pub fn ms(&mut self, ticks: u32) -> u32 {
        const { assert!(HZ.is_multiple_of(1000) || HZ <= u32::MAX / 1000) };
        while ticks.wrapping_sub(self.second_began) >= HZ {
            self.second_began = self.second_began.wrapping_add(HZ);
            self.seconds = self.seconds.wrapping_add(1);
        }
        let rest = ticks.wrapping_sub(self.second_began);
        let ms = if HZ.is_multiple_of(1000) { rest / (HZ / 1000) } else { rest * 1000 / HZ };
        self.seconds.wrapping_mul(1000).wrapping_add(ms)
    }
}

#[cfg(test)]
mod tests {
    use super::Clock;

    fn keeps_time<const HZ: u32>() {
        let mut clock = Clock::<HZ>::default();
        for ticks in (0..3 << 32).step_by(123_456_789) {
            let exact: u64 = ticks * 1000 / u64::from(HZ);
            assert_eq!(clock.ms(ticks as u32), exact as u32);
        }
    }

    #[test]
    fn runs_on_when_the_counter_wraps() {
        keeps_time::<16_384>();
        keeps_time::<10_000_000>();
    }
}
