//! The user's strength at puzzles, on Elo's scale.

const FIRST: f32 = 800.0;
const LOWEST: f32 = 400.0;
/// The most that the first puzzle can change it. That falls with each further one, so a strong
/// player is soon given hard puzzles, and the rating then steadies.
const FIRST_STAKE: f32 = 240.0;
const LEAST_STAKE: f32 = 32.0;
/// After so many puzzles the stake has halved.
const HALVING: f32 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub value: i32,
    /// How many puzzles it rests on.
    pub count: u32,
}

impl Default for Rating {
    fn default() -> Self {
        Self { value: FIRST as i32, count: 0 }
    }
}

impl Rating {
    pub fn after(self, difficulty: u16, has_solved: bool) -> Self {
        let value = self.value as f32;
        let expected = 1.0 / (1.0 + 10f32.powf((f32::from(difficulty) - value) / 400.0));
        let stake = (FIRST_STAKE * HALVING / (HALVING + self.count as f32)).max(LEAST_STAKE);
        let value = value + stake * (f32::from(u8::from(has_solved)) - expected);
        Self { value: value.max(LOWEST).round() as i32, count: self.count + 1 }
    }
}

#[cfg(test)]
mod tests {
    use super::Rating;

    #[test]
    fn it_finds_a_players_level_and_stays_there() {
        for level in [700, 1200, 1900] {
            let mut rating = Rating::default();
            for count in 1..=200 {
                rating = rating.after(rating.value as u16, rating.value <= level);
                assert!(count < 30 || (rating.value - level).abs() < 40, "{level} {rating:?}");
            }
        }
    }

    #[test]
    fn a_hard_puzzle_gains_more_and_costs_less() {
        let change = |difficulty, solved| Rating::default().after(difficulty, solved).value - 800;
        assert_eq!([change(800, true), change(800, false)], [120, -120]);
        assert_eq!([change(1200, true), change(1200, false)], [218, -22]);
    }
}
