//! What the memory of positions knows better than a review.
//!
//! A review reads nothing from the memory, so that it is the same on any machine. Where later analysis
//! has come to differ, that is shown beside it.

use stackstone_engine::{Colour, Position};
use stackstone_memory::Memory;
use stackstone_review::{Fault, Mistake, Review, Worth};

use crate::model::Model;

/// Chances that are nearer than so many thousandths agree.
const AGREEMENT: u16 = 100;

#[derive(Default)]
pub struct Deeper {
    /// For each place of the line, with the side to move.
    pub worths: Vec<Option<(Worth, Colour)>>,
    /// The places whose mistakes no longer hold.
    pub overruled: Vec<usize>,
}

impl Deeper {
    pub fn of(review: &Review, Model { contest, memory, .. }: &Model) -> Self {
        let (mut game, mut deeper) =
            (contest.document.game_at(contest.document.last_ply()), Self::default());
        let mut positions = vec![game.position().clone()];
        for ply in (0..contest.document.last_ply()).rev() {
            // A place that only sets up stones or holds notes is no move to take back.
            let is_move =
                contest.document.tree().move_at(contest.document.line()[ply + 1]).is_some();
            if !(is_move && game.undo()) {
                game = contest.document.game_at(ply);
            }
            positions.push(game.position().clone());
        }
        positions.reverse();
        let differing = |(ply, position): (usize, &Position)| {
            let ((own, to_move), known) = (review.worth(ply)?, memory.value(position)?.0.worth);
            let is_newly_proven = known.plies.is_some() && own.plies.is_none();
            let has_moved =
                own.plies.is_none() && own.permille.abs_diff(known.permille) >= AGREEMENT;
            (is_newly_proven || has_moved).then_some((known, to_move))
        };
        deeper.worths = positions.iter().enumerate().map(differing).collect();
        let overruled =
            review.mistakes().filter(|(ply, it)| is_overruled(it, &positions[ply - 1], memory));
        deeper.overruled = overruled.map(|(ply, _)| ply).collect();
        deeper
    }
}

fn is_overruled(mistake: &Mistake, before: &Position, memory: &Memory) -> bool {
    let worths = [mistake.better(), mistake.played].map(|point| memory.worth_of(before, point));
    let [Some(better), Some(played)] = worths else { return false };
    match mistake.fault {
        Fault::MissedWin { plies } => played.is_won() && plies > 1,
        Fault::AllowedWin { reply, .. } => better.is_lost() && reply.is_some(),
        Fault::HastenedLoss { .. } => better <= played,
        Fault::LostGround { .. } => better.permille < played.permille + AGREEMENT,
        Fault::Unbalanced { .. } => {
            better.permille.abs_diff(500) + AGREEMENT > played.permille.abs_diff(500)
        }
    }
}
