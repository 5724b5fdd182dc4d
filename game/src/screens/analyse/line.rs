//! A line of play as the analysis shows it, and how it goes into the tree.

use stackstone_engine::{Point, Position, Symmetry};
use stackstone_records::{Move, NodeId};

use crate::{
    language::{Language, texts},
    model::{Change, Document, ProofMove, Variation},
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
        let rounded = (self.permille + 5) / 10;
        if self.win_in.is_some() { rounded } else { rounded.clamp(1, 99) }
    }

    pub fn as_proof(&self) -> impl Iterator<Item = ProofMove> {
        let step = |(ply, &point)| ProofMove { ply, point: Some(point), repeats: false };
        (1..).zip(&self.moves).map(step)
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

/// Adds moves to the tree at the cursor, after a pass if they are the other side's. The cursor stays,
/// and the first of their lines is listed. It returns how many moves are new.
pub fn graft(
    document: &mut Document,
    language: Language,
    passes: bool,
    moves: impl IntoIterator<Item = ProofMove>,
) -> usize {
    let (ply, to_move) = (document.ply(), document.position().to_move());
    let (mut added, mut first_line) = (0, Vec::new());
    document.annotate(Change::Major, |tree, cursor| {
        let mut path = vec![cursor];
        let pass = passes.then_some(ProofMove { ply: 1, point: None, repeats: false });
        let shifted =
            moves.into_iter().map(|it| ProofMove { ply: it.ply + pass.iter().len(), ..it });
        for ProofMove { ply, point, repeats } in pass.into_iter().chain(shifted) {
            path.truncate(ply);
            let colour = if ply % 2 == 1 { to_move } else { to_move.opponent() };
            let (parent, played) = (path[ply - 1], Move { colour, point });
            let is_new = tree.children(parent).all(|child| tree.move_at(child) != Some(played));
            let node = tree.add_move(parent, played).expect("the point is on the board");
            if is_new && repeats {
                tree.set_comment(node, language.say(texts::analyse_another_line));
            } else if is_new && point.is_none() && ply > 1 {
                tree.set_comment(node, language.say(texts::analyse_any_other_move));
            }
            if first_line.len() + 1 == ply && first_line.last().unwrap_or(&cursor) == &parent {
                first_line.push(node);
            }
            added += usize::from(is_new);
            path.push(node);
        }
    });
    first_line.last().into_iter().for_each(|&leaf: &NodeId| document.show(leaf));
    document.go_to(ply);
    added
}
