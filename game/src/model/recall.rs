//! What passes between the engine's jobs and the memory of positions.

use stackstone_engine::{Point, Position};
use stackstone_memory::{Memory, Search};
use stackstone_records::Folding;
use stackstone_review::{Finding, Rating, Run};

use super::brain::{Thought, Variation};

impl From<&Variation> for Rating {
    fn from(Variation { score, moves }: &Variation) -> Self {
        Self { worth: (*score).into(), line: moves.clone() }
    }
}

impl From<Rating> for Variation {
    fn from(Rating { worth, line }: Rating) -> Self {
        Self { score: worth.into(), moves: line }
    }
}

pub fn note_search(
    memory: &mut Memory,
    position: &Position,
    left_out: &[Point],
    thought: &Thought,
) {
    let lines: Vec<_> = thought.lines.iter().map(Rating::from).collect();
    memory.note(position, Search { lines: &lines, depth: thought.depth, left_out });
}

pub fn note_review(memory: &mut Memory, finding: &Finding) {
    for Run { position, left_out, rating, depth } in &finding.runs {
        let lines = std::slice::from_ref(rating);
        memory.note(position, Search { lines, depth: *depth, left_out });
    }
}

/// Whether the memory knows a move from further down than a search of this depth can see.
pub fn is_beyond(memory: &Memory, position: &Position, point: Point, depth: u32) -> bool {
    memory.of_move(position, point).is_some_and(|known| {
        known.rating.worth.is_lost() || known.is_corrected && u32::from(known.depth) > depth
    })
}

/// The search's best move and its twins, if the memory knows it to be worse than the search thinks.
/// Searching on with it would tell nothing of the best move that is left.
pub fn overrated(
    memory: &Memory,
    position: &Position,
    thought: &Thought,
    depth: u32,
) -> Option<Vec<Point>> {
    let best = thought.lines.first().filter(|line| line.score.win_in().is_none())?;
    let (point, folding) = (best.moves[0], Folding::of(position));
    let worth = memory.worth_of(position, point)?;
    let is_in_the_way = match memory.value(position) {
        Some((value, _)) => worth.is_lost() && !value.worth.is_lost(),
        None => true,
    };
    (is_in_the_way && is_beyond(memory, position, point, depth))
        .then(|| folding.unfold_all(folding.fold(point)))
}

/// The known moves that are not left out, the best first, each with its depth.
pub fn lines(memory: &Memory, position: &Position, left_out: &[Point]) -> Vec<(Variation, u32)> {
    let folding = Folding::of(position);
    let left_out: Vec<_> = left_out.iter().map(|&point| folding.fold(point)).collect();
    let known = memory.lines(position).into_iter();
    let open = known.filter(|known| !left_out.contains(&folding.fold(known.rating.line[0])));
    open.map(|known| (known.rating.into(), known.depth.into())).collect()
}

/// A finished search, with the best that is known in the place of its own lines.
pub fn deepen(
    memory: &Memory,
    position: &Position,
    left_out: &[Point],
    mut thought: Thought,
) -> Thought {
    let mut known = lines(memory, position, left_out);
    // An obvious move is given with no line, and then stands unless the position has a value.
    let is_enough = !thought.lines.is_empty() || memory.value(position).is_some();
    known.truncate(thought.lines.len().max(1));
    if let Some((best, depth)) = known.first().filter(|_| is_enough) {
        (thought.best, thought.depth) = (Some(best.moves[0]), thought.depth.max(*depth));
        thought.lines = known.into_iter().map(|(line, _)| line).collect();
    }
    thought
}
