//! A line of play as the analysis shows it.

use stackstone_engine::{Point, Position, Symmetry};
use stackstone_review::percent;

use crate::{
    language::{Language, say},
    model::Variation,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// At least one.
    pub moves: Vec<Point>,
    /// For whoever makes the first move, as are the plies to a proven end.
    pub permille: u16,
    pub win_in: Option<i32>,
}

impl From<Variation> for Line {
    fn from(Variation { score, moves }: Variation) -> Self {
        Self { moves, permille: score.win_permille(), win_in: score.win_in() }
    }
}

impl Line {
    /// This line as it looks one move earlier, to the other side.
    pub fn after(mut self, point: Point) -> Self {
        self.moves.insert(0, point);
        let win_in = self.win_in.map(|plies| -(plies + plies.signum()));
        Self { permille: 1000 - self.permille, win_in, ..self }
    }

    /// The plies of its win, if it is one.
    pub fn win(&self) -> Option<i32> {
        self.win_in.filter(|&plies| plies > 0)
    }

    pub fn is_lost(&self) -> bool {
        self.permille == 0
    }

    /// Only what is proven is shown as 0 or 100.
    pub fn percent(&self) -> u16 {
        if self.win_in.is_some() { self.permille / 10 } else { percent(self.permille) }
    }

    /// Its worth in a word or a number, to stand on a point.
    pub fn badge(&self, language: Language) -> String {
        match self.win_in {
            Some(1..) => say!(language, analyse_win),
            Some(_) => say!(language, analyse_loss),
            None => format!("{}%", self.percent()),
        }
    }
}

/// A point, and those that a symmetry of the position makes the same move.
pub fn images(position: &Position, point: Point) -> Vec<Point> {
    let image = |symmetry: &Symmetry, point| symmetry.apply(point, position.size());
    let holds = |it: &&Symmetry| {
        position.points().all(|at| position.stone(at) == position.stone(image(it, at)))
    };
    let mut images: Vec<_> =
        Symmetry::ALL.iter().filter(holds).map(|it| image(it, point)).collect();
    images.sort();
    images.dedup();
    images
}
