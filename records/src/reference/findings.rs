//! What a reference has on one position. Every point is on the board that was asked about.

use stackstone_engine::{Colour, Point, Rule, Symmetry};

use crate::decision::Decision;

/// What a [`Reference`](super::Reference) has on a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    /// Whether any line or variation reaches the position.
    pub is_known: bool,
    /// How many games were searched: those on a board of this size, under this rule or none stated.
    pub searched: usize,
    /// Where no game states the position's rule, those of every rule are searched. This is the first's.
    pub other_rule: Option<Rule>,
    /// The moves from here, the most played first, and otherwise in the file's order.
    pub replies: Vec<Reply>,
    /// The text on points.
    pub labels: Vec<(Point, String)>,
    /// The first few comments that differ.
    pub comments: Vec<Comment>,
    /// The games whose main lines come here, in the file's order.
    pub games: Vec<Occurrence>,
    /// How those ended.
    pub tally: Tally,
}

/// A move from a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reply {
    /// Its point, and then any others that the position's symmetry makes the same move. A pass has
    /// none.
    pub points: Vec<Point>,
    /// The games in whose main lines it was played.
    pub tally: Tally,
    /// How many nodes follow it, in all lines.
    pub nodes_below: usize,
    /// The first line of the first comment on it.
    pub title: String,
}

/// A comment on a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comment {
    /// What it says.
    pub text: String,
    /// Whether it was written for a turned or mirrored board, so that points which it names lie
    /// elsewhere.
    pub is_turned: bool,
}

/// Where a game reaches a position. [`Reference::game_at`](super::Reference::game_at) opens it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Occurrence {
    pub(super) game: u32,
    /// Counted from the game's root.
    pub(super) node: u32,
    pub(super) symmetry: Symmetry,
}

impl Occurrence {
    /// Which game of the reference it is, from 0.
    pub fn game(self) -> usize {
        self.game as usize
    }
}

/// How some games ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// All of them, also those with no result.
    pub games: u32,
    /// Those that Black won.
    pub black_wins: u32,
    /// Those that White won.
    pub white_wins: u32,
    /// Those that were drawn.
    pub draws: u32,
}

impl Tally {
    /// A side's share of the points in percent, with a draw as half; `None` if no game has a result.
    pub fn score(&self, side: Colour) -> Option<u32> {
        let wins = if side == Colour::Black { self.black_wins } else { self.white_wins };
        let decided = self.black_wins + self.white_wins + self.draws;
        (100 * wins + 50 * self.draws + decided / 2).checked_div(decided)
    }

    pub(super) fn count(&mut self, result: Option<Decision>) {
        let winner = result.map(Decision::winner);
        self.games += 1;
        self.black_wins += u32::from(winner == Some(Some(Colour::Black)));
        self.white_wins += u32::from(winner == Some(Some(Colour::White)));
        self.draws += u32::from(winner == Some(None));
    }
}
