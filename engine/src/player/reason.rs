//! Why the search does what it does.

use crate::{Point, Score, Technique};

/// A decision of [`Engine`](crate::Engine), with the numbers that made it.
///
/// Scores are MAX's, as in a [`Node`](crate::Node). Depths are in eighths of a ply, and the scores
/// of moves in sixteenths of a logit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant's text names its fields")]
pub enum Reason {
    /// The root is searched `plies` deep.
    Iteration { plies: u32 },
    /// The root's window is narrowed to where its value is expected.
    Aspiration,
    /// The root's `value` fell outside its window, so it is searched again with a wider one.
    WindowMissed { value: Score },

    /// The threats on the board win within `plies` for the side to move.
    WinAtSight { plies: u32 },
    /// The board is full.
    BoardFull,
    /// A win is known already that nothing here could make quicker.
    QuickerWinKnown,
    /// The table has a value from a search of `depth` that answers this node's question.
    TableHit { depth: i32 },
    /// The static evaluation is `value`.
    Evaluation { value: Score },
    /// Of the evaluation, `correction` points come from the point network.
    Network { correction: i32 },
    /// The `estimate` is at least `margin` better for the side to move than its opponent allows.
    ReverseFutility { estimate: Score, margin: i32 },
    /// No depth is left.
    Horizon,
    /// In a search of fours alone, the side to move tries the one at `point`.
    Four { point: Point },
    /// In a search of fours alone, the side to move blocks one at `point`.
    Block { point: Point },
    /// No series of fours wins from here, so the evaluation stands.
    NoWinByFours,

    /// `point` is tried first, since it was best here before.
    TableMove { point: Point },
    /// The history of cut-offs adds `bonus` to the score of `point`.
    History { point: Point, bonus: i32 },
    /// `point` refuted the opponent's previous try, which adds `bonus` to its score.
    Killer { point: Point, bonus: i32 },
    /// `point` answers a threat, and so takes only `cost` from the depth.
    Extension { point: Point, cost: i32 },
    /// `point` is only asked whether it beats the best so far.
    NullWindow { point: Point },
    /// `point` is this node's move number `rank`, and is searched `by` less deep.
    Reduction { point: Point, rank: u32, by: i32 },
    /// The reduced search of `point` gave a `value` that beats the best so far, so it is searched
    /// again at its full depth.
    FullDepth { point: Point, value: Score },
    /// The null window said that `point` is better, so it is searched again to learn by how much.
    FullWindow { point: Point },

    /// The node has tried `tried` moves, which is all that its depth allows.
    MoveCount { tried: u32 },
    /// The next move's score is `gap` behind the first's, which is more than the `limit`.
    UnlikelyMoves { gap: i32, limit: i32 },
    /// Every move that has not been tried loses to the opponent's threat.
    OnlyAnswers,
    /// All `frames` of the node stack are in use, so the search can go no deeper.
    StackFull { frames: u32 },
    /// The move arena is full, and this node's list has room for only `listed` moves.
    ArenaFull { listed: u32 },

    /// The solver follows `point`, as the move that looks cheapest to settle for the side to move.
    /// `proof` estimates the work to prove a win after it, and `disproof` the work to rule one out.
    ProofNumbers { point: Point, proof: u32, disproof: u32 },
    /// The node's numbers have grown so that another looks cheaper, and it is left for later.
    Postponed { proof: u32, disproof: u32 },
    /// The defender passes, to see whether the attacker's quiet move threatens a win by fours.
    Pass,
    /// The attacker wins from this node against every defence.
    Proven,
    /// The attacker has no forced win from this node.
    Disproven,
    /// No win from this node lies within the plies, the moves or the memory allowed just now.
    OutOfReach,
    /// The solver begins again with more plies or more quiet moves, for a win within `plies`.
    Restart { plies: u32 },
}

impl Reason {
    /// The technique that this comes from, where that can be switched off.
    pub const fn technique(self) -> Option<Technique> {
        Some(match self {
            Self::TableHit { .. } | Self::TableMove { .. } => Technique::Table,
            Self::Aspiration | Self::WindowMissed { .. } => Technique::Aspiration,
            Self::NullWindow { .. } | Self::FullWindow { .. } => Technique::NullWindows,
            Self::History { .. } => Technique::History,
            Self::Killer { .. } => Technique::Killer,
            Self::Extension { .. } => Technique::Extensions,
            Self::Four { .. } | Self::Block { .. } | Self::NoWinByFours => Technique::Fours,
            Self::ReverseFutility { .. } => Technique::ReverseFutility,
            Self::Reduction { .. } | Self::FullDepth { .. } => Technique::Reductions,
            Self::MoveCount { .. } => Technique::MoveCount,
            Self::UnlikelyMoves { .. } => Technique::UnlikelyMoves,
            Self::Network { .. } => Technique::Network,
            _ => return None,
        })
    }
}
