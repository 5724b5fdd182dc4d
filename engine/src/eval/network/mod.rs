//! The point network, which corrects the shape evaluation of a position and scores its moves.
//!
//! The stones along a point's four lines, and its shapes, give it a signal, a gain, and a kernel for
//! each line. The kernels weigh the signals of the other points on those lines, and the gain scales
//! their sum into the point's response. So the stones themselves decide which neighbours matter.
//!
//! The signals and responses, pooled over the board, feed a hidden layer. One head turns that into the
//! correction and its doubt. The other turns it into a weight for each of them, by which the points are scored as
//! moves. All of it is integer arithmetic, which every target computes alike.

mod cache;
mod correction_history;
mod features;
mod layers;
pub(crate) mod layout;
pub(crate) mod line_rows;
mod region;
#[cfg(test)]
mod tests;
mod verdict;

use cache::Cache;
use correction_history::CorrectionHistory;
#[cfg(feature = "training")]
pub(crate) use features::line_rows_at;
use features::{CELLS, Features};
use layers::Response;
use layout::{BOTH, HIDDEN, NetworkWeights};
use region::{EMPTY_LIST, PointList};
pub(crate) use verdict::{Doubt, Verdict};

use super::{
    ordering,
    ordering::{Context, SCORE_BITS},
    shapes,
};
use crate::{
    Point,
    board::{Board, Danger, Key},
    rules::point_set::ROWS,
    tree::frame::Candidate,
};

/// Added to the score of a move far from every stone, where the network does not look.
const DISTANT_MOVE_SCORE: i16 = -(16 << SCORE_BITS);

/// The network's entry points, compiled for one set of vector instructions.
#[derive(Clone, Copy, Debug)]
pub struct Instructions {
    run_layers: fn(&mut Network, &[u8], &Board),
    score_moves: fn(&mut Network, &[u8], &Board, usize),
}

/// Closures take on the target features of the function that they are written in.
macro_rules! compiled_here {
    () => {
        Instructions {
            run_layers: |network, file, board| network.run_layers(file, board),
            score_moves: |network, file, board, count| network.score_moves(file, board, count),
        }
    };
}

impl Instructions {
    /// Those that every processor of the target has, such as SSE2 or NEON.
    pub fn baseline() -> Self {
        compiled_here!()
    }

    /// AVX2, with the bit instructions that came with it.
    ///
    /// # Safety
    /// The processor must have them.
    #[cfg(all(feature = "host", target_arch = "x86_64"))]
    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    pub fn avx2() -> Self {
        compiled_here!()
    }
}

/// What the network keeps from one position to the next.
pub(crate) struct Network {
    features: Features,
    /// The position that the responses, the hidden layer and the verdict are those of.
    key: Key,
    responses: [Response; CELLS],
    hidden: [i16; HIDDEN],
    verdict: Verdict,
    cache: Cache,
    /// The verdict at each ply of the line being searched, or the guess that stood in for it.
    pub(crate) verdicts: [Verdict; 1 << u8::BITS],
    /// The evaluation at each ply, before the history is added.
    pub(crate) estimates: [i16; 1 << u8::BITS],
    /// How far the table's move outscores the others, at each ply.
    pub(crate) table_move_leads: [i16; 1 << u8::BITS],
    pub(crate) history: CorrectionHistory,
    /// How often the layers have run, and moves have been scored.
    #[cfg(feature = "training")]
    pub(crate) uses: [u64; 2],
    points: PointList,
    moves: [Candidate; ROWS * ROWS],
    /// `None` until the first search, which keeps a new engine all zeros.
    pub(crate) instructions: Option<Instructions>,
}

impl Network {
    pub(crate) const UNSET: Self = Self {
        features: Features::UNSET,
        key: Key::ZERO,
        responses: [Response([0; BOTH]); CELLS],
        hidden: [0; HIDDEN],
        verdict: Verdict::ZERO,
        cache: Cache::EMPTY,
        verdicts: [Verdict::ZERO; 1 << u8::BITS],
        estimates: [0; 1 << u8::BITS],
        table_move_leads: [0; 1 << u8::BITS],
        history: CorrectionHistory::EMPTY,
        #[cfg(feature = "training")]
        uses: [0; 2],
        points: EMPTY_LIST,
        moves: [Candidate { point: Point::NONE, score: 0 }; ROWS * ROWS],
        instructions: None,
    };

    /// Forgets the last search, for one that starts from `board`.
    pub(crate) fn reset(&mut self, file: &[u8], board: &Board) {
        self.features.reset(board);
        self.cache.clear();
        self.history.clear();
        self.verdicts[0] = Verdict::ZERO;
        (self.instructions.get_or_insert_with(Instructions::baseline).run_layers)(
            self, file, board,
        );
    }

    #[inline]
    pub(crate) fn verdict(&mut self, file: &[u8], board: &Board) -> Verdict {
        self.cache.find(board.key()).unwrap_or_else(|| {
            self.catch_up(file, board);
            self.cache.store(self.key, self.verdict);
            self.verdict
        })
    }

    #[inline]
    pub(crate) fn is_at(&self, board: &Board) -> bool {
        self.key == board.key()
    }

    #[inline]
    fn catch_up(&mut self, file: &[u8], board: &Board) {
        if let Some(instructions) = self.instructions.filter(|_| !self.is_at(board)) {
            (instructions.run_layers)(self, file, board);
        }
    }

    /// The moves of [`ordering::for_each_candidate`], each with its score.
    #[inline]
    pub(crate) fn moves(
        &mut self,
        file: &[u8],
        board: &Board,
        danger: Danger,
        widely: bool,
    ) -> &[Candidate] {
        self.catch_up(file, board);
        let mut count = 0;
        ordering::for_each_candidate(board, danger, widely, |point, _| {
            self.moves[count].point = point;
            count += 1;
        });
        if let Some(instructions) = self.instructions {
            (instructions.score_moves)(self, file, board, count);
        }
        &self.moves[..count]
    }

    #[inline(always)]
    fn run_layers(&mut self, file: &[u8], board: &Board) {
        let (position, own) = (board.position(), board.to_move());
        let Some(weights) = NetworkWeights::of(file, position.rule()) else { return };
        self.features.update(&weights, board);
        let set = &weights.sets[own as usize];
        let active = self.features.active.list(position.size(), &mut self.points);
        let threats = shapes::threat_term(board);
        let points = (active, &mut self.responses);
        self.hidden = layers::hidden_layer(&self.features, set, own, points, threats);
        let [value, downside, upside] = set.value_weights;
        let output = |weights| layers::output(weights, &self.hidden);
        self.verdict = Verdict::of([output(value), output(downside), output(upside)]);
        self.key = board.key();
        #[cfg(feature = "training")]
        {
            self.uses[0] += 1;
        }
    }

    /// Scores the first `count` moves.
    #[inline(always)]
    fn score_moves(&mut self, file: &[u8], board: &Board, count: usize) {
        let Some(weights) = NetworkWeights::of(file, board.position().rule()) else { return };
        #[cfg(feature = "training")]
        {
            self.uses[1] += 1;
        }
        let (own, context) = (board.to_move(), Context::of(board));
        let set = &weights.sets[own as usize];
        let policy = layers::policy(set, own, &self.hidden);
        for Candidate { point, score } in &mut self.moves[..count] {
            *score = context.score(set.ordering, *point, board.patterns(*point));
            *score += if self.features.active.contains(*point) {
                layers::move_score(&self.features, &self.responses, &policy, *point)
            } else {
                DISTANT_MOVE_SCORE
            };
        }
    }
}
