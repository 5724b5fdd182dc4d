//! What a position or a move is worth.

use std::cmp::Ordering;

use stackstone_engine::{Game, Point, Score};

const SURE: u16 = 1000;

/// An estimated chance in whole percent. 0 and 100 are kept for what is proven.
pub fn percent(permille: u16) -> u16 {
    ((permille + 5) / 10).clamp(1, 99)
}

/// A position's worth to the side to move. More is better, and a quicker win is more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Worth {
    /// The chance of winning in thousandths, a draw counting as half.
    pub permille: u16,
    /// Both sides' moves to the end, where a win or a loss is proven.
    pub plies: Option<u16>,
}

impl Worth {
    pub(crate) const EVEN: Self = Self::estimate(SURE / 2);

    /// A chance that is not proven.
    pub const fn estimate(permille: u16) -> Self {
        Self { permille, plies: None }
    }

    /// A loss within so many plies.
    pub const fn lost_in(plies: u16) -> Self {
        Self { permille: 0, plies: Some(plies) }
    }

    /// Whether the side to move has a proven win.
    pub fn is_won(self) -> bool {
        self.plies.is_some() && self.permille == SURE
    }

    /// Whether its opponent has.
    pub fn is_lost(self) -> bool {
        self.plies.is_some() && self.permille == 0
    }

    /// The worth of the move that led here, to the side that made it.
    pub(crate) fn for_mover(self) -> Self {
        Self { permille: SURE - self.permille, plies: self.plies.map(|it| it.saturating_add(1)) }
    }

    /// Given the worth of a move, that of the position after it. There is none after a five or a foul.
    pub fn for_opponent(self) -> Option<Self> {
        let plies = self.plies.map(|it| it.saturating_sub(1));
        (plies != Some(0)).then_some(Self { permille: SURE - self.permille, plies })
    }

    /// The worth to someone whose opponent will pick the better colour.
    pub(crate) fn before_swap(self) -> Self {
        Self::estimate(self.permille.min(SURE - self.permille))
    }

    fn rank(self) -> (u16, i32) {
        let plies = self.plies.map_or(0, |plies| i32::from(u16::MAX - plies) + 1);
        (self.permille, if self.is_won() { plies } else { -plies })
    }
}

impl From<Score> for Worth {
    fn from(score: Score) -> Self {
        let plies = score.win_in().map(|plies| plies.unsigned_abs() as u16);
        Self { permille: score.win_permille(), plies }
    }
}

impl From<Worth> for Score {
    fn from(worth: Worth) -> Self {
        if let Some(plies) = worth.plies {
            let plies = plies.min(i16::MAX as u16) as i16;
            return Self::ending_in(if worth.is_won() { plies } else { -plies });
        }
        let sign = if worth.permille < SURE / 2 { -1 } else { 1 };
        let lead = |permille: u16| permille.abs_diff(SURE / 2);
        let mut scores = (0..=i16::MAX).map(|value| Self::estimate(sign * i32::from(value)));
        scores
            .find(|it| lead(it.win_permille()) >= lead(worth.permille).min(SURE / 2 - 1))
            .unwrap_or(Self::estimate(0))
    }
}

impl Ord for Worth {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Worth {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// A worth, and the play behind it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rating {
    /// To the side to move.
    pub worth: Worth,
    /// Both sides' best moves. There are none at the end of a game.
    pub line: Vec<Point>,
}

impl Rating {
    /// `None` unless the game is over.
    pub(crate) fn of_end(game: &Game) -> Option<Self> {
        let worth = game.outcome()?.winner().map_or(Worth::EVEN, |winner| {
            let permille = if winner == game.position().to_move() { SURE } else { 0 };
            Worth { permille, plies: Some(0) }
        });
        Some(Self { worth, line: Vec::new() })
    }

    /// The rating of the move that led here.
    #[must_use]
    pub fn for_move(&self, point: Point) -> Self {
        Self { worth: self.worth.for_mover(), line: [&[point], &self.line[..]].concat() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_score_keeps_its_worth_on_the_way_back() {
        let proofs = [1, 7, -2, -40].map(Score::ending_in);
        for score in (-1600..1600).step_by(7).map(Score::estimate).chain(proofs) {
            assert_eq!(Worth::from(Score::from(Worth::from(score))), score.into());
        }
        assert!(proofs[0].value() > proofs[1].value() && proofs[2].value() < proofs[3].value());
    }
}
