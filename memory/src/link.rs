//! Makes a position and the one after a move agree.

use stackstone_engine::Point;
use stackstone_records::Folding;
use stackstone_review::{Rating, Worth};

use crate::knowledge::{Knowledge, Known};

/// A move, and the position that it is made in.
#[derive(Clone, Copy)]
pub(crate) struct Link {
    pub parent: Folding,
    pub point: Point,
}

pub(crate) fn unfold(folding: &Folding, rating: &Rating) -> Rating {
    Rating { worth: rating.worth, line: rating.line.iter().map(|&it| folding.unfold(it)).collect() }
}

pub(crate) fn fold(folding: &Folding, rating: &Rating) -> Rating {
    Rating { worth: rating.worth, line: folding.fold_line(&rating.line) }
}

impl Link {
    pub fn child(&self) -> Folding {
        self.parent.after(self.point)
    }

    /// What the parent's search tells of the child, whose best move is the next of the line.
    pub fn hand_down(&self, parent: &Knowledge, child: &Knowledge) -> Option<Knowledge> {
        let known = parent.find(self.parent.fold(self.point)).filter(|it| !it.is_corrected)?;
        let Rating { worth, line } = unfold(&self.parent, &known.rating);
        let (worth, depth) = (worth.for_opponent()?, known.depth.saturating_sub(1));
        let is_news = match child.value().filter(|it| it.0.worth.plies.is_some()) {
            Some((proven, _)) => worth.plies.is_some() && worth.plies < proven.worth.plies,
            // An estimate that a deeper search has only capped is no value to hand on.
            None => worth.plies.is_some() || depth > child.depth() && known.depth >= parent.depth(),
        };
        if !is_news {
            None
        } else if line.len() > 1 {
            // The line may start with a twin of the move, which leads to an image of the child.
            let rest = fold(&self.parent.after(line[0]), &Rating { worth, line: line[1..].into() });
            Some(Knowledge::of_search(vec![rest], depth, true))
        } else {
            worth.is_lost().then(|| Knowledge { lost_in: worth.plies, ..Knowledge::default() })
        }
    }

    /// What the child tells of the move. Once the parent's line has been handed down, the child knows
    /// all that the parent does of it, and so has the last word.
    pub fn back_up(&self, parent: &Knowledge, child: &Knowledge) -> Option<Knowledge> {
        let (value, depth) = child.value()?;
        let rating = fold(&self.parent, &unfold(&self.child(), &value).for_move(self.point));
        let mut depth = depth.saturating_add(1);
        if let Some(old) = parent.find(rating.line[0]) {
            let is_better_known = old.is_corrected || child.depth() >= old.depth.saturating_sub(1);
            let is_same = old.rating.worth == rating.worth && old.depth >= depth;
            if is_same || !(is_better_known || is_proven(rating.worth)) {
                return None;
            }
            depth = depth.max(old.depth);
        }
        let moves = vec![Known { rating, depth, is_corrected: true }];
        Some(Knowledge { moves, ..Knowledge::default() })
    }
}

fn is_proven(worth: Worth) -> bool {
    worth.plies.is_some()
}
