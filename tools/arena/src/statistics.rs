//! Elo with its error, and the sequential test, both over pairs of games.
//!
//! The two games of an opening are not independent, so a pair counts as one trial with five
//! possible results.

use std::{fmt, str::FromStr};

/// Standard deviations on each side of a 95% interval.
const Z_95: f64 = 1.96;
/// The chance of each kind of wrong verdict.
const RISK: f64 = 0.05;
/// Pairs of each result that are added in estimating the variance, which a short run of equal
/// results would otherwise put at zero.
const PRIOR_PAIRS: f64 = 0.2;

/// How many pairs gave the first engine 0, ½, 1, 1½ and 2 points.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pairs(pub [u32; 5]);

impl Pairs {
    /// The mean score, and that mean's variance; `None` before the first pair.
    fn estimate(self) -> Option<(f64, f64)> {
        let results =
            || (0..).zip(self.0).map(|(at, count)| (f64::from(at) / 4.0, f64::from(count)));
        let count =
            Some(results().map(|(_, count)| count).sum::<f64>()).filter(|&sum| sum > 0.0)?;
        let mean = results().map(|(score, count)| score * count).sum::<f64>() / count;
        let squares =
            results().map(|(score, count)| (count + PRIOR_PAIRS) * (score - mean).powi(2));
        Some((mean, squares.sum::<f64>() / (count + 5.0 * PRIOR_PAIRS) / count))
    }

    /// The half-width of the score's 95% interval.
    pub fn score_error(self) -> Option<f64> {
        self.estimate().map(|(_, variance)| Z_95 * variance.sqrt())
    }

    pub fn elo(self) -> Option<Elo> {
        let ((mean, _), error) = (self.estimate()?, self.score_error()?);
        Some(Elo { value: elo(mean), low: elo(mean - error), high: elo(mean + error) })
    }
}

/// A difference in strength with its 95% interval. Any of them may be infinite.
pub struct Elo {
    value: f64,
    low: f64,
    high: f64,
}

impl fmt::Display for Elo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:+.0} ({:+.0} to {:+.0})", self.value, self.low, self.high)
    }
}

fn elo(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    400.0 * (score / (1.0 - score)).log10()
}

fn score(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

/// A sequential probability ratio test: is the first engine's gain `elo1` rather than `elo0`?
#[derive(Clone, Copy, Debug)]
pub struct Sprt {
    elo0: f64,
    elo1: f64,
}

impl Default for Sprt {
    fn default() -> Self {
        Self { elo0: 0.0, elo1: 10.0 }
    }
}

impl FromStr for Sprt {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |text: &str| text.trim().parse().ok().filter(|elo: &f64| elo.is_finite());
        let bounds = text.split_once(',').and_then(|(low, high)| number(low).zip(number(high)));
        let sprt = bounds.filter(|(low, high)| low < high).map(|(elo0, elo1)| Self { elo0, elo1 });
        sprt.ok_or("expected two gains in Elo, the lower first, such as 0,10")
    }
}

impl Sprt {
    /// The log-likelihood ratio, with the mean score taken as normally distributed.
    pub fn ratio(self, pairs: Pairs) -> f64 {
        let (low, high) = (score(self.elo0), score(self.elo1));
        let ratio = |(mean, variance)| (high - low) * (2.0 * mean - low - high) / (2.0 * variance);
        pairs.estimate().map_or(0.0, ratio)
    }

    fn bound() -> f64 {
        ((1.0 - RISK) / RISK).ln()
    }

    /// Whether the higher gain is accepted; `None` while more games are needed.
    pub fn verdict(self, pairs: Pairs) -> Option<bool> {
        let ratio = self.ratio(pairs);
        (ratio.abs() >= Self::bound()).then_some(ratio > 0.0)
    }

    pub fn describe(self, pairs: Pairs) -> String {
        let verdict = match self.verdict(pairs) {
            Some(true) => "passed",
            Some(false) => "failed",
            None => "undecided",
        };
        let (Self { elo0, elo1 }, ratio, bound) = (self, self.ratio(pairs), Self::bound());
        format!("{verdict}: {elo1:+} against {elo0:+} Elo, log ratio {ratio:+.2} of ±{bound:.2}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_points_in_four_is_191_elo() {
        // Scores of 0.5 and 1 alike have a deviation of 0.25, so 10,000 pairs give ±0.0049.
        let pairs = Pairs([0, 0, 5_000, 0, 5_000]);
        assert!((pairs.score_error().unwrap() - 0.0049).abs() < 1e-5);
        assert_eq!(pairs.elo().unwrap().to_string(), "+191 (+186 to +195)");
    }

    #[test]
    fn a_clean_sweep_has_a_floor_but_no_ceiling() {
        let elo = Pairs([0, 0, 0, 0, 10]).elo().unwrap();
        assert!(elo.low.is_finite() && elo.low > 0.0 && elo.high.is_infinite());
        assert!(Pairs::default().elo().is_none());
    }

    #[test]
    fn the_test_waits_for_evidence() {
        let sprt = Sprt::default();
        assert_eq!(sprt.verdict(Pairs([0, 0, 0, 0, 3])), None);
        assert_eq!(sprt.verdict(Pairs([25, 0, 50, 0, 25])), None);
        assert_eq!(sprt.verdict(Pairs([2_500, 0, 5_000, 0, 2_500])), Some(false));
        assert_eq!(sprt.verdict(Pairs([200, 0, 500, 0, 300])), Some(true));
    }

    #[test]
    fn the_test_errs_about_as_often_as_it_says() {
        let sprt: Sprt = "0,40".parse().unwrap();
        let mut state = 1u64;
        let mut wins = |chance: f64| {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            usize::from(((state >> 40) as f64) < chance * f64::from(1 << 24))
        };
        for (gain, truth) in [(0.0, false), (40.0, true)] {
            let wrong = (0..400).filter(|_| {
                let mut pairs = Pairs::default();
                while sprt.verdict(pairs).is_none() {
                    pairs.0[2 * (wins(score(gain)) + wins(score(gain)))] += 1;
                }
                sprt.verdict(pairs) != Some(truth)
            });
            assert!((8..=36).contains(&wrong.count()), "at a gain of {gain}");
        }
    }
}
