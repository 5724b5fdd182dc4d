//! The moves worth trying in a position: the best few by point score, best first.

use heapless::VecView;

use super::{board::Board, breadth::Width, point_score::PointScore};
use crate::{Point, Position};

#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    pub(super) point: Point,
    /// Of two equal scores, the nearer to the centre goes first.
    distance: u16,
    /// The point score, but for a move that wins at once.
    score: i32,
}

impl Candidate {
    fn beats(&self, other: &Self) -> bool {
        self.score > other.score || self.score == other.score && self.distance < other.distance
    }
}

/// A point score of the user's, which stands in for the player's.
type OwnScore<'a> = &'a dyn Fn(&Position, Point) -> i32;

/// Adds the best points for the side to move to the end of `list`, which may grow to `longest`.
/// It adds none only where every empty point is a foul.
pub(super) fn append(
    list: &mut VecView<Candidate>,
    longest: usize,
    board: &Board,
    (scoring, own): (PointScore, Option<OwnScore>),
    width: Width,
) {
    let position = board.position();
    let (us, first) = (position.to_move(), list.len());
    let end = match width {
        _ if position.stone_count() == 0 => first + 1,
        Width::All => longest,
        Width::Best(count) => longest.min(first + usize::from(count)),
    };
    position.points().filter(|&point| position.is_vacant(point)).for_each(|point| {
        let mut score = match own {
            Some(score) => score(position, point).min(i32::MAX - 1),
            None => scoring.of(board, point),
        };
        // Our five ends the game, so it goes before a block of theirs.
        if (own.is_some() || score >= scoring.five()) && board.makes_five(point, us) {
            score = i32::MAX;
        }
        let (across, up) = position.centre().offset_to(point);
        let candidate = Candidate { point, score, distance: (across * across + up * up) as u16 };

        // An insertion sort, which needs neither recursion nor more memory than it keeps.
        let mut place = list.len();
        while place > first && candidate.beats(&list[place - 1]) {
            place -= 1;
        }
        let pointless = width == Width::All && score <= 0 && place > first;
        if place < end && !pointless && !position.is_foul_for(point, us) {
            list.truncate(end - 1);
            let _ = list.insert(place, candidate);
        }
    });
    // One point that scores nothing is kept only for want of any other.
    while width == Width::All && list.len() > first + 1 && list[list.len() - 1].score <= 0 {
        list.pop();
    }
}

/// The move of a side that has only fouls left.
pub(super) fn any_empty_point(position: &Position) -> Option<Point> {
    position.points().find(|&point| position.is_vacant(point))
}
