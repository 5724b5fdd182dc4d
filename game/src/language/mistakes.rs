//! A review's verdicts in words.

use stackstone_review::{Fault, Mistake, percent};

use super::{Language, say, winners_moves};

impl Language {
    pub(crate) fn mistake(self, mistake: &Mistake) -> String {
        let (side, other, better) = (mistake.mover, mistake.mover.opponent(), mistake.better());
        let length = |plies: u16| winners_moves(plies.into());
        match mistake.fault {
            Fault::MissedWin { plies: 1 } => say!(self, verdict_missed_five, side, better),
            Fault::MissedWin { plies } => {
                say!(self, verdict_missed_win, side, length = length(plies), better)
            }
            Fault::AllowedWin { reply: None, .. } => say!(self, verdict_foul, better),
            Fault::AllowedWin { plies: 1, reply } if reply == Some(better) => {
                say!(self, verdict_unblocked_four, side, better)
            }
            Fault::AllowedWin { plies, reply } if reply == Some(better) => {
                say!(self, verdict_left_key_point, other, length = length(plies), side, better)
            }
            Fault::AllowedWin { plies, reply: Some(reply) } => {
                say!(self, verdict_allowed_win, other, length = length(plies), reply, better)
            }
            Fault::HastenedLoss { plies, reply } => say!(
                self,
                verdict_hastened_loss,
                other,
                length = length(plies),
                reply,
                side,
                better
            ),
            Fault::LostGround { from, to } => say!(
                self,
                verdict_lost_ground,
                side,
                from = percent(from),
                to = percent(to),
                better
            ),
            Fault::Unbalanced { lead } => {
                say!(self, verdict_unbalanced, lead = percent(lead), better)
            }
        }
    }
}
