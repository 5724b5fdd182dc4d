//! A game, and what is said of it.

use std::collections::BTreeMap;

use stackstone_engine::{Colour, Game, Point};

use crate::{board::stones, decision::Decision};

/// One line of a game, with its players and comments. A [`Tree`](crate::Tree) holds the rest too.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The rule, the size, the set-up and the main line.
    pub game: Game,
    /// Black's name; empty where it is not known.
    pub black: String,
    /// White's name; empty where it is not known.
    pub white: String,
    /// Comments, by the number of the move that they follow. The one at 0 is on the whole game.
    pub comments: BTreeMap<usize, String>,
    /// The result, where the board does not show it.
    pub decision: Option<Decision>,
}

impl Record {
    /// A record of the game alone.
    pub fn new(game: Game) -> Self {
        let (black, white) = Default::default();
        Self { game, black, white, comments: BTreeMap::new(), decision: None }
    }

    /// Adds a paragraph to the comment after a number of moves.
    pub(crate) fn add_comment(&mut self, moves: usize, text: &str) {
        let text = text.replace(|c: char| c.is_control() && c != '\n', " ");
        if !text.trim().is_empty() {
            let comment = self.comments.entry(moves).or_default();
            if !comment.is_empty() {
                comment.push('\n');
            }
            comment.push_str(text.trim());
        }
    }
}

/// Each move or pass, with the side that made it.
pub(crate) fn turns(game: &Game) -> impl Iterator<Item = (Colour, Option<Point>)> {
    let first = game.start_position().to_move();
    [first, first.opponent()].into_iter().cycle().zip(game.moves())
}

/// Black's and White's stones by turns, set-up first, for as long as each side has one.
pub(crate) fn alternate(game: &Game) -> Vec<Point> {
    let start = game.start_position();
    let mut sides = [Colour::Black, Colour::White].map(|colour| {
        let played = turns(game).filter_map(move |(side, point)| point.filter(|_| side == colour));
        stones(&start, colour).chain(played)
    });
    (0..).map_while(|turn: usize| sides[turn % 2].next()).collect()
}
