//! The search's events and reasons, in words and numbers.

use stackstone_engine::{EventKind, Point, Reason, Score};

/// A [`Reason`], as `stackstone-cli trace` gives it.
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    /// What the reason is called, such as `table-hit`.
    pub name: &'static str,
    /// The reason in English.
    pub text: String,
    /// Each number or point in that text, with its name.
    pub facts: Vec<(&'static str, Fact)>,
}

/// One of the things that decided a [`Reason`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fact {
    /// A value or a count.
    Number(i64),
    /// A depth.
    Plies(f64),
    /// A move.
    Point(Point),
}

/// A depth of the engine's, which counts eighths of a ply, as plies.
pub fn plies(eighths: i32) -> f64 {
    f64::from(eighths) / 8.0
}

/// What an event is called, the move of the node's that it is about, and the value that it gives.
pub fn describe(kind: EventKind) -> (&'static str, Option<Point>, Option<Score>) {
    match kind {
        EventKind::Enter => ("enter", None, None),
        EventKind::Leaf(value) => ("leaf", None, Some(value)),
        EventKind::BoundRaised(by) => ("bound", Some(by), None),
        EventKind::CutOff(by) => ("cutoff", Some(by), None),
        EventKind::Pruned(point) => ("pruned", Some(point), None),
        EventKind::Return(value) => ("return", None, Some(value)),
    }
}

/// The name, the sentence, and then each of the sentence's fields with its fact.
macro_rules! explained {
    ($name:literal, $text:literal $(, $field:ident = $fact:expr)*) => {
        Explanation { name: $name, text: format!($text), facts: vec![$((stringify!($field), $fact)),*] }
    };
}

fn number(number: impl Into<i64>) -> Fact {
    Fact::Number(number.into())
}

/// Puts a reason into words.
#[rustfmt::skip]
pub fn explain(reason: Reason) -> Explanation {
    use Reason::*;
    match reason {
        Iteration { plies } =>
            explained!("iteration", "search to depth {plies}", plies = number(plies)),
        Aspiration =>
            explained!("aspiration", "look only near the last iteration's value"),
        WindowMissed { value } =>
            explained!("window-missed", "{value} is outside the window, so widen it", value = number(value.value())),
        WinAtSight { plies } =>
            explained!("win-at-sight", "the threats on the board win within {plies} plies", plies = number(plies)),
        BoardFull =>
            explained!("board-full", "a draw"),
        QuickerWinKnown =>
            explained!("quicker-win-known", "no win here could be quicker than one that is known"),
        TableHit { depth } => {
            let depth = plies(depth);
            explained!("table-hit", "the table has the answer, from a search of depth {depth}", depth = Fact::Plies(depth))
        }
        Evaluation { value } =>
            explained!("evaluation", "the board is worth {value}", value = number(value.value())),
        Network { correction } =>
            explained!("network", "{correction:+} of the evaluation comes from the point network", correction = number(correction)),
        ReverseFutility { estimate, margin } => explained!(
            "reverse-futility", "{estimate} is at least {margin} past the opponent's bound, so stop",
            estimate = number(estimate.value()), margin = number(margin)
        ),
        Horizon =>
            explained!("horizon", "no depth is left"),
        Four { point } =>
            explained!("four", "{point} makes a four, which may lead to a win", point = Fact::Point(point)),
        Block { point } =>
            explained!("block", "{point} blocks the four", point = Fact::Point(point)),
        NoWinByFours =>
            explained!("no-win-by-fours", "no series of fours wins, so the evaluation stands"),
        TableMove { point } =>
            explained!("table-move", "{point} was best here before", point = Fact::Point(point)),
        History { point, bonus } => explained!(
            "history", "{point} has caused cut-offs, which adds {bonus} to its score",
            point = Fact::Point(point), bonus = number(bonus)
        ),
        Killer { point, bonus } => explained!(
            "killer", "{point} refuted an earlier move, which adds {bonus} to its score",
            point = Fact::Point(point), bonus = number(bonus)
        ),
        Extension { point, cost } => {
            let cost = plies(cost);
            explained!("extension", "{point} is forcing or forced, and costs only {cost} of the depth", point = Fact::Point(point), cost = Fact::Plies(cost))
        }
        NullWindow { point } =>
            explained!("null-window", "ask only whether {point} is better", point = Fact::Point(point)),
        Reduction { point, rank, by } => {
            let by = plies(by);
            explained!("reduction", "{point} is move {rank}, so take {by} off its depth", point = Fact::Point(point), rank = number(rank), by = Fact::Plies(by))
        }
        FullDepth { point, value } => explained!(
            "full-depth", "{point} gave {value} when reduced, so search it again at its full depth",
            point = Fact::Point(point), value = number(value.value())
        ),
        FullWindow { point } =>
            explained!("full-window", "{point} is better, so search it again to learn by how much", point = Fact::Point(point)),
        MoveCount { tried } =>
            explained!("move-count", "{tried} moves are all that this depth allows", tried = number(tried)),
        UnlikelyMoves { gap, limit } => explained!(
            "unlikely-moves", "the next move's score is {gap} behind the first's, and the limit is {limit}",
            gap = number(gap), limit = number(limit)
        ),
        OnlyAnswers =>
            explained!("only-answers", "every other move loses to the threat"),
        StackFull { frames } =>
            explained!("stack-full", "all {frames} frames are in use, so go no deeper", frames = number(frames)),
        ArenaFull { listed } =>
            explained!("arena-full", "the arena has room for only {listed} of this node's moves", listed = number(listed)),
        ProofNumbers { point, proof, disproof } => explained!(
            "proof-numbers", "{point} looks cheapest, with {proof} to prove and {disproof} to disprove",
            point = Fact::Point(point), proof = number(proof), disproof = number(disproof)
        ),
        Postponed { proof, disproof } => explained!(
            "postponed", "with {proof} to prove and {disproof} to disprove, another node is now cheaper",
            proof = number(proof), disproof = number(disproof)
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
            explained!("restart", "begin again more widely, for a win within {plies} plies", plies = number(plies)),
    }
}
