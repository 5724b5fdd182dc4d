//! What the trainer needs of the engine's inner workings. None of it is stable.

#![expect(missing_docs, reason = "each item is documented where the engine defines it")]

use super::{
    Desktop, Engine,
    board::Danger,
    buffers::Lend,
    evaluation::{self, Evaluator},
    ordering::{self, Context},
    weights::{self, Weights},
};
use crate::{Colour, Error, Limits, Point, Position, Rule, TableEntry, pattern, score};

pub const SHAPES: usize = pattern::SHAPES;
pub const FORCES: usize = pattern::FORCES;
pub const SETS: usize = weights::SETS;
pub const HIDDEN: usize = evaluation::HIDDEN;
pub const LINEAR: usize = evaluation::LINEAR;
pub const NARROW: usize = evaluation::NARROW;
pub const WIDE: usize = evaluation::WIDE;
pub const ACTIVATION_BITS: u32 = evaluation::ACTIVATION_BITS;
pub const WEIGHT_BITS: u32 = evaluation::WEIGHT_BITS;
pub const ROW_BIAS: i16 = evaluation::ROW_BIAS;
pub const MAX_FACTOR: i16 = evaluation::MAX_FACTOR;
pub const ORDERING_LENGTH: usize = ordering::SET_LENGTH;
pub const ORDERING_FEATURES: usize = ordering::FEATURES;
pub const POINTS_PER_LOGIT: i32 = score::POINTS_PER_LOGIT;

/// The four line classes of each shape.
pub fn shape_lines() -> &'static [[u8; 4]] {
    &pattern::SHAPE_LINES
}

pub fn set_of(rule: Rule, colour: Colour) -> usize {
    weights::set_of(rule, colour)
}

/// An engine with weights that are given at run time.
pub struct Trainee<'a> {
    pub engine: Engine<Desktop>,
    weights: Weights<'a>,
}

impl<'a> Trainee<'a> {
    /// `None` where a file has the wrong length.
    pub fn new(lanes: usize, evaluation: &'a [u8], ordering: &'a [u8]) -> Option<Self> {
        let weights = Weights { lanes, evaluation, ordering };
        weights.is_whole().then_some(Self { engine: Engine::new(), weights })
    }

    /// Searches to the limits, with no clock.
    pub fn search(
        &mut self,
        position: &Position,
        limits: Limits,
        table: &mut [TableEntry],
    ) -> Result<(), Error> {
        self.engine.start_with(&self.weights, position, limits)?;
        let _ = self.engine.buffers.parts().step(&self.weights, table, u32::MAX, 0);
        Ok(())
    }

    /// The evaluation of a position, in the engine's own arithmetic.
    pub fn evaluate(&mut self, position: &Position) -> i16 {
        let parts = self.engine.buffers.parts();
        parts.walk.board.reset(position, 0);
        let mut evaluator = Evaluator::new(&self.weights, position.rule(), parts.sums);
        evaluator.reset(parts.walk.board);
        evaluator.value(parts.walk.board, 0)
    }
}

/// The inputs of the evaluation and the move ordering, move by move through a game.
#[derive(Default)]
pub struct Inputs(Engine<Desktop>);

impl Inputs {
    pub fn reset(&mut self, position: &Position) {
        self.0.buffers.parts().walk.board.reset(position, 0);
    }

    pub fn play(&mut self, point: Point) {
        self.0.buffers.parts().walk.board.make(point);
    }

    /// Whether the search would evaluate this position and choose among its moves.
    pub fn is_open(&mut self) -> bool {
        let board = self.0.buffers.parts().walk.board;
        board.danger() != Danger::Four && board.win_at_sight().is_none()
    }

    /// The shape of each point, for one colour.
    pub fn shapes(&self, colour: Colour) -> impl Iterator<Item = usize> {
        let board = self.0.buffers.view().board;
        board.position().points().map(move |point| board.pattern(point, colour).shape())
    }

    pub fn threat_term(&self) -> usize {
        evaluation::threat_term(self.0.buffers.view().board)
    }

    /// Calls `visit` with each move that the search would list, and its ordering weights.
    pub fn for_each_move(&self, mut visit: impl FnMut(Point, [usize; ORDERING_FEATURES])) {
        let board = self.0.buffers.view().board;
        let context = Context::of(board);
        ordering::for_each_candidate(board, board.danger(), true, |point, patterns| {
            visit(point, context.features(point, patterns));
        });
    }
}
