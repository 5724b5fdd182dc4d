//! What counts as a mistake, and how it is put.

use stackstone_engine::{Colour, Outcome, Point, Rule};
use stackstone_records::{NodeId, Tree};

use crate::{
    language::{Language, say},
    model::{BEST, RATING, Variation},
};

/// A move that loses this much of the chance of winning, in thousandths, is a mistake.
const COSTLY: u16 = 200;
/// Walking into a forced loss is no mistake where the chance was below this anyway.
const HOPELESS: u16 = 100;

/// A position's worth to the side to move.
#[derive(Clone, Copy, Debug)]
pub struct Rating {
    pub to_move: Colour,
    pub permille: u16,
    /// Plies to a proven win, negative for a loss, and 0 at the end of the game.
    pub win_in: Option<i32>,
    pub best: Option<Point>,
    /// Whether it comes from the longer search.
    pub close: bool,
}

impl Rating {
    pub fn of(best: Option<Point>, line: Option<&Variation>, to_move: Colour, close: bool) -> Self {
        let score = line.map(|line| line.score);
        let permille = score.map_or(500, |score| score.win_permille());
        Self { to_move, permille, win_in: score.and_then(|score| score.win_in()), best, close }
    }

    pub fn of_end(outcome: Outcome, to_move: Colour) -> Self {
        let permille =
            outcome.winner().map_or(500, |winner| if winner == to_move { 1000 } else { 0 });
        Self { to_move, permille, win_in: outcome.winner().map(|_| 0), best: None, close: true }
    }

    /// Puts it in the tree, as in `renju black 620 - close`, so that it is kept with the game.
    pub fn write(self, tree: &mut Tree, node: NodeId) {
        let side = if self.to_move == Colour::Black { "black" } else { "white" };
        let win_in = self.win_in.map_or("-".into(), |plies| plies.to_string());
        let look = if self.close { "close" } else { "glance" };
        tree.set_private(
            node,
            RATING,
            &format!("{} {side} {} {win_in} {look}", tree.rule(), self.permille),
        );
        tree.set_private_points(node, BEST, self.best.as_slice());
    }

    /// A rating from under another rule is none.
    pub fn read(tree: &Tree, node: NodeId) -> Option<Self> {
        let text = tree.private(node, RATING);
        let [rule, side, permille, win_in, look] = text.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        (rule.parse::<Rule>().ok()? == tree.rule()).then_some(Self {
            to_move: if side == "black" { Colour::Black } else { Colour::White },
            permille: permille.parse().ok().filter(|&it| it <= 1000)?,
            win_in: win_in.parse::<i16>().ok().map(i32::from),
            best: tree.private_points(node, BEST).pop(),
            close: look == "close",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    MissedWin {
        plies: i32,
    },
    /// The opponent then wins in so many plies, starting at `reply`; with none, it was a foul.
    AllowedWin {
        plies: i32,
        reply: Option<Point>,
    },
    LostGround {
        from: u16,
        to: u16,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub fault: Fault,
    pub better: Point,
}

impl Mistake {
    /// `after` is the opponent's view, since the turn has passed.
    pub fn find(before: Rating, played: Point, after: Rating) -> Option<Self> {
        let better = before.best.filter(|&best| best != played)?;
        let (from, to) = (before.permille, 1000 - after.permille);
        let fault = match (before.win_in, after.win_in) {
            (Some(1), _) if after.win_in != Some(0) => Fault::MissedWin { plies: 1 },
            (Some(plies @ 1..), _) if to < 1000 => Fault::MissedWin { plies },
            (None, Some(plies)) if to == 0 && from >= HOPELESS => {
                Fault::AllowedWin { plies, reply: after.best }
            }
            _ if from >= to + COSTLY => Fault::LostGround { from, to },
            _ => return None,
        };
        Some(Self { fault, better })
    }

    pub fn is_decisive(self) -> bool {
        !matches!(self.fault, Fault::LostGround { .. })
    }

    pub fn explain(self, language: Language, mover: Colour) -> String {
        let (side, other, better) =
            (language.colour(mover), language.colour(mover.opponent()), self.better);
        let length = match self.fault {
            Fault::MissedWin { plies } | Fault::AllowedWin { plies, .. } => {
                language.win_length(plies)
            }
            Fault::LostGround { .. } => String::new(),
        };
        match self.fault {
            Fault::MissedWin { plies: 1 } => say!(
                language,
                "{side} missed five in a row at {better}.",
                "{side}错过了 {better} 的五连。"
            ),
            Fault::MissedWin { .. } => say!(
                language,
                "{side} missed a win in {length}, starting at {better}.",
                "{side}错过了从 {better} 开始的 {length}必胜。"
            ),
            Fault::AllowedWin { reply: None, .. } => {
                say!(
                    language,
                    "A foul, which loses. Better was {better}.",
                    "禁手判负。应下 {better}。"
                )
            }
            Fault::AllowedWin { plies: 1, .. } => {
                say!(
                    language,
                    "{side} had to block the four at {better}.",
                    "{side}必须在 {better} 挡住冲四。"
                )
            }
            Fault::AllowedWin { reply: Some(reply), .. } if reply == better => say!(
                language,
                "This lets {other} win in {length}. {side} should have taken {better} first.",
                "这手棋让{other} {length}必胜。{side}应先占 {better}。"
            ),
            Fault::AllowedWin { reply: Some(reply), .. } => say!(
                language,
                "This lets {other} win in {length}, starting at {reply}. Better was {better}.",
                "这手棋让{other}从 {reply} 起 {length}必胜。应下 {better}。"
            ),
            Fault::LostGround { from, to } => {
                let (from, to) = ((from + 5) / 10, (to + 5) / 10);
                say!(
                    language,
                    "{side}'s chances fell from {from}% to {to}%. Better was {better}.",
                    "{side}的胜率从 {from}% 降到 {to}%。应下 {better}。"
                )
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mistakes_are_told_from_sound_and_hopeless_moves() {
        let [best, other] = ["j9", "a1"].map(|name| name.parse::<Point>().unwrap());
        let rating = |permille, win_in| Rating {
            to_move: Colour::Black,
            permille,
            win_in,
            best: Some(best),
            close: true,
        };
        let fault =
            |before, played, after| Mistake::find(before, played, after).map(|found| found.fault);
        let (even, winning, losing) =
            (rating(500, None), rating(1000, Some(7)), rating(0, Some(-8)));
        assert_eq!(fault(winning, other, even), Some(Fault::MissedWin { plies: 7 }));
        assert_eq!(
            fault(even, other, winning),
            Some(Fault::AllowedWin { plies: 7, reply: Some(best) })
        );
        assert_eq!(
            fault(even, other, rating(800, None)),
            Some(Fault::LostGround { from: 500, to: 200 })
        );
        assert_eq!(fault(winning, other, losing), None, "a slower win");
        assert_eq!(fault(losing, other, winning), None, "lost already");
        assert_eq!(fault(even, best, winning), None, "the engine's own move");
        assert_eq!(fault(rating(1000, Some(1)), other, rating(0, Some(0))), None, "another five");
        let words =
            Mistake::find(winning, other, even).unwrap().explain(Language::English, Colour::Black);
        assert_eq!(words, "Black missed a win in 4 moves, starting at j9.");
    }
}
