//! What the trainer needs of the engine's inner workings. None of it is stable.

mod inputs;

pub use inputs::{Inputs, Outlook};

pub use super::loan::unpack_shapes;
use super::{Desktop, Engine, buffers::Buffer, profile::Capacities};
use crate::{
    Colour, Error, Limits, Point, Position, Progress, Rule, TableEntry,
    board::Board,
    eval::{
        ordering, shapes,
        shapes::{ShapeEvaluator, layers, layout, layout::ShapeWeights},
        weight_sets,
        weights::Weights,
    },
    patterns,
    player::{observer::Unobserved, score},
    search::{Evaluator, NetworkEvaluator, Tuning},
    tree::{frame::Frame, value, walk::Walk},
};

pub const SHAPES: usize = patterns::SHAPES;
pub const FORCES: usize = patterns::FORCES;
pub const SETS: usize = weight_sets::SETS;
pub const SLIM: usize = layout::SLIM;
pub const NARROW: usize = layout::NARROW;
pub const WIDE: usize = layout::WIDE;
pub const ACTIVATION_BITS: u32 = shapes::ACTIVATION_BITS;
pub const WEIGHT_BITS: u32 = layers::WEIGHT_BITS;
pub const ROW_BIAS: i16 = shapes::ROW_BIAS;
pub const MAX_FACTOR: i16 = layers::MAX_FACTOR;
pub const ORDERING_LENGTH: usize = ordering::SET_LENGTH;
pub const ORDERING_FEATURES: usize = ordering::FEATURES;
pub const SCORE_BITS: u32 = ordering::SCORE_BITS;
pub const POINTS_PER_LOGIT: i32 = score::POINTS_PER_LOGIT;
pub const MAX_ESTIMATE: i32 = value::MAX_ESTIMATE as i32;

/// The time of a run of the network, and of scoring a node's moves with it, in quarters of a node.
const RUN_COST: u64 = 14;
const LIST_COST: u64 = 6;

/// The point network's shape and scales.
pub mod network {
    use crate::eval::network::{layout, line_rows};

    macro_rules! publish {
        ($($module:ident::$name:ident: $type:ty,)*) => { $(pub const $name: $type = $module::$name;)* };
    }
    publish! {
        layout::HEADER: [u8; 32], layout::LANES: usize, layout::POINT_FEATURES: usize,
        layout::POOLED: usize, layout::HIDDEN: usize, layout::ORDERING_BYTES: usize,
        layout::ROW_BITS: u32, layout::SIGNAL_BITS: u32, layout::FEATURE_BITS: u32,
        layout::UNIT_BITS: u32, layout::WEIGHT_BITS: u32, layout::POOL_SHIFT: u32,
        layout::MAX_FEATURE: i16, layout::MAX_UNIT: i16, layout::MAX_WEIGHT: i16,
        layout::OUTPUTS: usize, layout::BOTH: usize, layout::SIGNAL: usize, layout::GAIN: usize, layout::KERNEL: usize,
        layout::SIGNAL_REACH: usize, layout::MAX_GAIN: i16, layout::MAX_KERNEL: i16,
        line_rows::LINE_REACH: usize, line_rows::LINE_ROWS: usize,
    }

    /// The row of a line, from its middle cell and its halves: two bits a cell, the nearest lowest.
    pub fn line_row(centre: usize, halves: [usize; 2]) -> usize {
        line_rows::line_row(centre, halves.map(line_rows::half_state))
    }
}

/// The four line classes of each shape.
pub fn shape_lines() -> &'static [[u8; 4]] {
    &patterns::SHAPE_LINES
}

pub const fn hidden_units(lanes: usize) -> usize {
    layout::hidden_units(lanes)
}

pub fn shares_rows(lanes: usize) -> bool {
    layout::shares_rows(lanes)
}

pub fn set_of(rule: Rule, colour: Colour) -> usize {
    weight_sets::set_of(rule, colour)
}

/// An engine with weights and numbers that are given at run time.
pub struct Trainee<'a> {
    pub engine: Engine<Desktop>,
    weights: Weights<'a>,
    tuning: Tuning,
}

/// With the built-in weights. `Box::default` makes it in place, where a constructor that could fail
/// would leave several copies on the call stack.
impl Default for Trainee<'_> {
    fn default() -> Self {
        Self { engine: Engine::new(), weights: Desktop::WEIGHTS, tuning: Tuning::FOR_NETWORK }
    }
}

impl<'a> Trainee<'a> {
    /// `None` where a file has the wrong shape. With no network it plays by the shape evaluation.
    pub fn load(
        &mut self,
        lanes: usize,
        (quads, words): &'a (impl AsRef<[u32]>, impl AsRef<[i16]>),
        ordering: &'a [u8],
        network: Option<&'a [u8]>,
    ) -> Option<()> {
        let evaluation = ShapeWeights { quads: quads.as_ref(), words: words.as_ref() };
        let weights = Weights { lanes, evaluation, ordering, network };
        let tuning = if network.is_some() { Tuning::FOR_NETWORK } else { Tuning::FOR_SHAPES };
        weights.is_whole().then(|| (self.weights, self.tuning) = (weights, tuning))
    }

    /// Each of the numbers that the search uses, and its name.
    pub fn numbers(&mut self) -> impl Iterator<Item = (&'static str, &mut i32)> {
        self.tuning.numbers()
    }

    /// Searches to the limits, with no clock.
    pub fn search(
        &mut self,
        position: &Position,
        limits: Limits,
        table: &mut [TableEntry],
    ) -> Result<(), Error> {
        let weights = self.weights;
        self.engine.start_with(&weights, position, limits)?;
        let _ = self.step(table, u32::MAX);
        Ok(())
    }

    /// Searches until its nodes, and the network's work counted in nodes, add up to `effort`. That
    /// stands in for a clock, and gives the same games on any machine.
    pub fn search_by_effort(
        &mut self,
        position: &Position,
        effort: u64,
        table: &mut [TableEntry],
    ) -> Result<(), Error> {
        let weights = self.weights;
        let spent = |engine: &Engine<Desktop>| {
            let [runs, lists] = engine.network[0].network.uses;
            engine.nodes + (runs * RUN_COST + lists * LIST_COST) / 4
        };
        self.engine.start_with(&weights, position, Limits::new())?;
        let end = spent(&self.engine) + effort;
        let mut progress = Progress::Pending;
        while progress == Progress::Pending && spent(&self.engine) < end {
            progress = self.step(table, 16);
        }
        Ok(())
    }

    /// The evaluation of a position and the scores of its moves, in the engine's own arithmetic.
    pub fn evaluate(&mut self, position: &Position, visit: impl FnMut(Point, i16)) -> i16 {
        fn ask(mut it: impl Evaluator, walk: Walk, visit: impl FnMut(Point, i16)) -> i16 {
            it.for_each_move(walk.board, &Frame { ply: 1, ..*walk.node }, visit);
            it.value(walk.board, walk.node)
        }
        let weights = self.weights;
        let _ = self.engine.start_with(&weights, position, Limits::new());
        let mut workspace = self.engine.workspace();
        let network = workspace.take_network(&weights);
        let shapes = weights.shape_evaluator(position.rule(), workspace.accumulators);
        match network {
            None => ask(shapes, workspace.walk, visit),
            Some((search, file)) => {
                let network = (&mut search.network, file);
                ask(NetworkEvaluator::new(shapes, network, &self.tuning), workspace.walk, visit)
            }
        }
    }

    /// The shape evaluation of the position that `inputs` has reached, which the network adds to.
    pub fn shape_value(&mut self, inputs: &Inputs) -> i16 {
        let (board, accumulators) = (inputs.board(), self.engine.accumulators.get_mut());
        let mut shapes = self.weights.shape_evaluator(board.position().rule(), accumulators);
        shapes.reset(board);
        shapes.value_at(board, 0)
    }

    fn step(&mut self, table: &mut [TableEntry], nodes: u32) -> Progress {
        let (mut workspace, weights, tuning) =
            (self.engine.workspace(), &self.weights, &self.tuning);
        match workspace.take_network(weights) {
            Some(network) => {
                workspace.step_by_network(weights, network, tuning, table.into(), nodes, 0)
            }
            None => {
                let evaluator = |shapes| Retuned { shapes, tuning };
                workspace.search(weights, table.into(), &mut Unobserved, evaluator).step(nodes, 0)
            }
        }
    }
}

/// The shape evaluation with other numbers. Its own are constants, which keeps firmware small.
struct Retuned<'a> {
    shapes: ShapeEvaluator<'a>,
    tuning: &'a Tuning,
}

impl Evaluator for Retuned<'_> {
    fn tuning(&self) -> &Tuning {
        self.tuning
    }

    fn advance(&mut self, board: &Board, ply: usize) {
        self.shapes.advance(board, ply);
    }

    fn value(&mut self, board: &Board, node: &Frame) -> i16 {
        self.shapes.value(board, node)
    }

    fn for_each_move(&mut self, board: &Board, node: &Frame, visit: impl FnMut(Point, i16)) {
        self.shapes.for_each_move(board, node, visit);
    }
}
