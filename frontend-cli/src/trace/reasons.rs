//! The search's reasons, in words and as JSON.

use serde_json::{Value, json};
use stackstone_engine::Reason;

/// A depth in eighths of a ply, as plies.
pub fn plies(eighths: i32) -> f64 {
    f64::from(eighths) / 8.0
}

pub struct Explanation {
    pub name: &'static str,
    pub text: String,
    numbers: Value,
}

impl Explanation {
    pub fn json(&self) -> Value {
        let mut object = self.numbers.clone();
        (object["name"], object["text"]) = (self.name.into(), self.text.as_str().into());
        object
    }
}

/// The name, the sentence, and then each of the sentence's fields with its value for JSON.
macro_rules! explained {
    ($name:literal, $text:literal $(, $field:ident = $number:expr)*) => {
        Explanation { name: $name, text: format!($text), numbers: json!({ $(stringify!($field): $number),* }) }
    };
}

#[rustfmt::skip]
pub fn explain(reason: Reason) -> Explanation {
    use Reason::*;
    match reason {
        Iteration { plies } =>
            explained!("iteration", "search to depth {plies}", plies = plies),
        Aspiration =>
            explained!("aspiration", "look only near the last iteration's value"),
        WindowMissed { value } =>
            explained!("window-missed", "{value} is outside the window, so widen it", value = value.value()),
        WinAtSight { plies } =>
            explained!("win-at-sight", "the threats on the board win within {plies} plies", plies = plies),
        BoardFull =>
            explained!("board-full", "a draw"),
        QuickerWinKnown =>
            explained!("quicker-win-known", "no win here could be quicker than one that is known"),
        TableHit { depth } => {
            let depth = plies(depth);
            explained!("table-hit", "the table has the answer, from a search of depth {depth}", depth = depth)
        }
        Evaluation { value } =>
            explained!("evaluation", "the board is worth {value}", value = value.value()),
        Network { correction } =>
            explained!("network", "{correction:+} of that comes from the point network", correction = correction),
        ReverseFutility { estimate, margin } => explained!(
            "reverse-futility", "{estimate} is at least {margin} past the opponent's bound, so stop",
            estimate = estimate.value(), margin = margin
        ),
        Horizon =>
            explained!("horizon", "no depth is left"),
        Four { point } =>
            explained!("four", "{point} makes a four, which may lead to a win", point = point.to_string()),
        Block { point } =>
            explained!("block", "{point} blocks the four", point = point.to_string()),
        NoWinByFours =>
            explained!("no-win-by-fours", "no series of fours wins, so the evaluation stands"),
        TableMove { point } =>
            explained!("table-move", "{point} was best here before", point = point.to_string()),
        History { point, bonus } => explained!(
            "history", "{point} has caused cut-offs, which adds {bonus} to its score",
            point = point.to_string(), bonus = bonus
        ),
        Killer { point, bonus } => explained!(
            "killer", "{point} refuted an earlier move, which adds {bonus} to its score",
            point = point.to_string(), bonus = bonus
        ),
        Extension { point, cost } => {
            let cost = plies(cost);
            explained!("extension", "{point} is forcing or forced, and costs only {cost} of the depth", point = point.to_string(), cost = cost)
        }
        NullWindow { point } =>
            explained!("null-window", "ask only whether {point} is better", point = point.to_string()),
        Reduction { point, rank, by } => {
            let by = plies(by);
            explained!("reduction", "{point} is move {rank}, so take {by} off its depth", point = point.to_string(), rank = rank, by = by)
        }
        FullDepth { point, value } => explained!(
            "full-depth", "{point} gave {value} when reduced, so search it again at its full depth",
            point = point.to_string(), value = value.value()
        ),
        FullWindow { point } =>
            explained!("full-window", "{point} is better, so search it again to learn by how much", point = point.to_string()),
        MoveCount { tried } =>
            explained!("move-count", "{tried} moves are all that this depth allows", tried = tried),
        UnlikelyMoves { gap, limit } => explained!(
            "unlikely-moves", "the next move's score is {gap} behind the first's, and the limit is {limit}",
            gap = gap, limit = limit
        ),
        OnlyAnswers =>
            explained!("only-answers", "every other move loses to the threat"),
        StackFull { frames } =>
            explained!("stack-full", "all {frames} frames are in use, so go no deeper", frames = frames),
        ArenaFull { listed } =>
            explained!("arena-full", "the arena has room for only {listed} of this node's moves", listed = listed),
        ProofNumbers { point, proof, disproof } => explained!(
            "proof-numbers", "{point} looks cheapest, with {proof} to prove and {disproof} to disprove",
            point = point.to_string(), proof = proof, disproof = disproof
        ),
        Postponed { proof, disproof } => explained!(
            "postponed", "with {proof} to prove and {disproof} to disprove, another node is now cheaper",
            proof = proof, disproof = disproof
        ),
        Pass =>
            explained!("pass", "let the defender pass, to see whether a win by fours is threatened"),
        Proven =>
            explained!("proven", "the attacker wins against every defence"),
        Disproven =>
            explained!("disproven", "the attacker has no forced win"),
        OutOfReach =>
            explained!("out-of-reach", "no win lies within the plies, moves and memory allowed just now"),
        Restart { plies } =>
            explained!("restart", "begin again more widely, for a win within {plies} plies", plies = plies),
    }
}
